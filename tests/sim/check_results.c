/* Every round ends with one result, which is scored, rated, archived and counted once. */
#include "base/alloc.h"
#include "core/wire/game_json.h"
#include "games/play.h"
#include "games/registry.h"
#include "games/transcript.h"
#include "proto/json_write.h"
#include "tests/sim/ledger.h"

static bool is_void(const cJSON *result)
{
    return !json_first(result, "winners") &&
           (says(result, "reason", "closed") || says(result, "reason", "abandoned"));
}

static void check_rating(const struct heard *heard)
{
    const cJSON *result = json_get(heard->message, "result");
    bool counts = json_get_bool(json_get(heard->sight->room, "settings"), "rated") &&
                  (!is_void(result) || json_get(result, "aborted"));
    EXPECT(heard, heard->sight->ratings == (counts ? 1 : 0), RULE_RESULTS,
           "a round is rated once if its room is, and otherwise not at all");
}

/* Only where the ledger has every result. */
static void check_score(const struct heard *heard)
{
    const cJSON *room = heard->sight->room;
    struct ledger *ledger = ledger_of(heard->witness, heard->room);
    int64_t draws = 0;
    int64_t wins[GAME_MAX_SIDES + 1] = {0};
    for (int64_t number = 1; number <= int_at(room, "round"); number++) {
        const cJSON *result = number == int_at(room, "round")
                                  ? json_get(heard->message, "result")
                                  : ledger_round(ledger, number)->result;
        if (!result)
            return;
        draws += !json_first(result, "winners") && !is_void(result);
        EACH_IN (winner, result, "winners")
            wins[winner->valueint]++;
    }
    EXPECT(heard, int_at(room, "draws") == draws, RULE_RESULTS, "the draws are miscounted");
    /* A later team's score goes if the room turns to a game with fewer sides. */
    for (int team = 0; team < 2; team++)
        EXPECT(heard, int_at(item_at(room, "teams", team), "score") == wins[team + 1], RULE_RESULTS,
               "the score is not the sum of the results");
}

static void check_history(const struct heard *heard)
{
    struct ledger *ledger = ledger_of(heard->witness, heard->room);
    const struct known_round *round = ledger_round(ledger, int_at(heard->message, "round"));
    const cJSON *result = json_get(heard->message, "result");
    if (!result)
        return; /* it may have moved on, or back, while the answer was being made */
    size_t index = 0;
    EACH_IN (move, heard->message, "moves")
        EXPECT(heard, ledger_allows_move(round, index++, move->valuestring), RULE_RESULTS,
               "history has another move than was seen");
    EXPECT(heard, !round->result || cJSON_Compare(result, round->result, true), RULE_RESULTS,
           "history has another result than was seen");
}

void check_results(const struct heard *heard)
{
    const cJSON *message = heard->message;
    if (is_type(message, "ok") && is_type(heard->request, "history"))
        check_history(heard);
    if (is_next_state(heard) && is_playing(heard->sight->state) && !is_playing(message)) {
        check_rating(heard);
        check_score(heard);
    }
}

/* What the archive adds up to. */
struct totals {
    int64_t rounds;
    struct report by_variant, rated_by_player;
    struct vec variants; /* their texts */
};

static bool has_result(const struct past_round *past, const struct variant *variant,
                       const cJSON *seen)
{
    struct outcome outcome = past_round_outcome(past);
    struct lineup lineup = {.count = variant_side_count(variant), .shift = past->shift};
    struct buf json = {0};
    json_object(&json, NULL);
    game_json_write_result(variant->game, &outcome, lineup, &json);
    json_end_object(&json);
    cJSON *stored = json_read(json.data, json.len, NULL);
    bool same = cJSON_Compare(json_get(stored, "result"), seen, true);
    cJSON_Delete(stored);
    buf_free(&json);
    return same;
}

static bool has_moves(struct report *report, const struct variant *variant, const char *transcript,
                      const struct known_round *seen)
{
    bool same = true;
    struct replay replay = replay_begin(variant, transcript);
    while (replay_next(&replay))
        if (replay.step.kind == STEP_MOVE) {
            same = same && ledger_allows_move(seen, replay.moves, replay.step.text);
            report_count(report, "moves", variant->game->id);
        }
    same = same &&
           (seen->result ? replay.moves == seen->moves.count : replay.moves >= seen->moves.count);
    return replay_end(&replay) && same;
}

static void add_to_totals(struct totals *totals, const struct past_round *past, const char *game)
{
    struct outcome outcome = past_round_outcome(past);
    totals->rounds++;
    if (outcome_is_void(&outcome))
        return;
    if (report_counted(&totals->by_variant, "", past->variant) == 0)
        vec_push(&totals->variants, alloc_text(past->variant));
    report_count(&totals->by_variant, "", past->variant);
    for (size_t i = 0; past->rated && i < past->player_count; i++)
        report_count(&totals->rated_by_player, past->players[i].name, game);
}

/* False if the archive has no such round. */
static bool check_stored_round(struct witness *witness, struct ledger *ledger, int64_t number,
                               struct totals *totals)
{
    struct query query = {.kind = QUERY_ROUND, .round = {.number = number}};
    memcpy(query.round.room, ledger->id, sizeof ledger->id);
    stepped_ask(witness->store, &query);
    const struct past_round *past = query.round.found;
    struct variant variant;
    bool found = past && variant_parse(&variant, past->variant);
    if (found) {
        const struct known_round *seen = ledger_round(ledger, number);
        report_check(
            witness->report,
            has_moves(witness->report, &variant, buf_text(&query.round.transcript), seen) &&
                (!seen->result || has_result(past, &variant, seen->result)),
            RULE_RESULTS, "round %" PRId64 " of room %s is not archived as it was seen", number,
            ledger->id);
        add_to_totals(totals, past, variant.game->id);
        report_count(witness->report, "rounds", variant.game->id);
        report_count(witness->report, "endings", past->reason);
    }
    query_free(&query);
    return found;
}

static void check_stored_rounds(struct witness *witness, struct ledger *ledger,
                                struct totals *totals)
{
    bool found = true;
    for (int64_t number = 1; found || (size_t)number <= ledger->rounds.count; number++) {
        found = check_stored_round(witness, ledger, number, totals);
        report_check(
            witness->report, found || witness->prunes || (size_t)number > ledger->rounds.count,
            RULE_RESULTS, "round %" PRId64 " of room %s is not archived", number, ledger->id);
    }
}

/* Only pruning may leave the archive with fewer rounds than were counted. */
static bool is_all_kept(const struct witness *witness, int64_t archived, int64_t counted)
{
    return archived == counted || (witness->prunes && archived < counted);
}

static void check_statistics(struct witness *witness, const struct totals *totals, const char *text)
{
    struct query query = {.kind = QUERY_STATS, .stats = {.by = BY_ALL}};
    variant_parse(&query.stats.variant, text);
    stepped_ask(witness->store, &query);
    int64_t archived = report_counted(&totals->by_variant, "", text);
    report_check(witness->report, is_all_kept(witness, archived, query.stats.rounds), RULE_RESULTS,
                 "the statistics of %s count %" PRId64 " rounds, and the archive %" PRId64, text,
                 query.stats.rounds, archived);
    query_free(&query);
}

/* Someone who left a team that then won is not rated, so this is only a bound. */
static void check_leaders(struct witness *witness, const struct totals *totals, const char *game)
{
    struct query query = {.kind = QUERY_LEADERS, .leaders = {.game = registry_find(game)}};
    stepped_ask(witness->store, &query);
    for (size_t i = 0; i < query.leaders.rows.count; i++) {
        const struct leader_row *row = query.leaders.rows.items[i];
        report_check(witness->report,
                     row->rounds <= report_counted(&totals->rated_by_player, row->name, game),
                     RULE_RESULTS, "%s is rated for more rounds than they played", row->name);
    }
    query_free(&query);
}

void check_results_are_stored(struct witness *witness)
{
    struct totals totals = {0};
    size_t cursor = 0;
    for (struct ledger *ledger; (ledger = map_next(&witness->ledgers, &cursor));)
        check_stored_rounds(witness, ledger, &totals);
    report_check(witness->report, is_all_kept(witness, totals.rounds, witness->rounds_recorded),
                 RULE_RESULTS, "%" PRId64 " rounds have ended %" PRId64 " times", totals.rounds,
                 witness->rounds_recorded);
    for (size_t i = 0; i < totals.variants.count; i++)
        check_statistics(witness, &totals, totals.variants.items[i]);
    for (size_t i = 0; registry_game(i); i++)
        check_leaders(witness, &totals, registry_game(i)->id);
    report_free(&totals.by_variant);
    report_free(&totals.rated_by_player);
    vec_free_items(&totals.variants);
}
