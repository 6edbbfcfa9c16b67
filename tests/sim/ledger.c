#include "tests/sim/ledger.h"

#include "base/alloc.h"
#include "base/text.h"

struct ledger *ledger_of(struct witness *witness, const char *id)
{
    struct ledger *ledger = map_get(&witness->ledgers, id);
    if (!ledger) {
        ledger = alloc_zeroed(1, sizeof *ledger);
        text_copy(ledger->id, sizeof ledger->id, id);
        ledger->absence_ms = NEVER;
        map_put(&witness->ledgers, ledger->id, ledger);
    }
    return ledger;
}

struct known_round *ledger_round(struct ledger *ledger, int64_t number)
{
    while (ledger->rounds.count < (size_t)number)
        vec_push(&ledger->rounds, alloc_zeroed(1, sizeof(struct known_round)));
    return ledger->rounds.items[number - 1];
}

static void forget_draws(struct ledger *ledger)
{
    for (size_t team = 0; team < GAME_MAX_SIDES; team++)
        vec_free_items(&ledger->drawn[team]);
}

static void free_parts(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->rounds.count; i++) {
        struct known_round *round = ledger->rounds.items[i];
        vec_free_items(&round->moves);
        cJSON_Delete(round->result);
    }
    for (size_t i = 0; i < COUNT_OF(ledger->views); i++)
        cJSON_Delete(ledger->views[i]);
    forget_draws(ledger);
    vec_free_items(&ledger->rounds);
    vec_free_items(&ledger->barred);
    cJSON_Delete(ledger->room);
    cJSON_Delete(ledger->state);
}

void ledger_free_all(struct witness *witness)
{
    size_t cursor = 0;
    for (struct ledger *ledger; (ledger = map_next(&witness->ledgers, &cursor));)
        free_parts(ledger);
    map_free_values(&witness->ledgers);
}

bool ledger_allows_move(const struct known_round *round, size_t index, const char *text)
{
    const struct known_move *move = index < round->moves.count ? round->moves.items[index] : NULL;
    return !move || !move->text[0] || strcmp(move->text, text) == 0;
}

/* After this, the rotation owes nothing to what went before. */
static void note_new_seating(struct ledger *ledger, int64_t now_ms)
{
    ledger->reseated_ms = now_ms;
    forget_draws(ledger);
    if (ledger->rounds.count == 0)
        return;
    const struct vec *moves = &ledger_round(ledger, (int64_t)ledger->rounds.count)->moves;
    for (size_t i = 0; i < moves->count; i++)
        ((struct known_move *)moves->items[i])->player[0] = '\0';
}

void ledger_note_departure(struct witness *witness, const struct picture *picture)
{
    for (size_t i = 0; i < picture->sights.count; i++) {
        const struct sight *sight = picture->sights.items[i];
        struct ledger *ledger = ledger_of(witness, sight->id);
        if (sight_teams(sight, picture->name))
            ledger->absence_ms = MIN(ledger->absence_ms, witness->now_ms);
    }
}

static bool same_seating(const cJSON *room, const cJSON *other)
{
    int index = 0;
    EACH_IN (team, room, "teams")
        if (!cJSON_Compare(json_get(team, "players"),
                           json_get(item_at(other, "teams", index++), "players"), true))
            return false;
    return true;
}

static void replace(cJSON **slot, const cJSON *with)
{
    cJSON_Delete(*slot);
    *slot = cJSON_Duplicate(with, true);
}

static void take_room(struct ledger *ledger, const cJSON *room, int64_t now_ms)
{
    if (!same_seating(room, ledger->room))
        note_new_seating(ledger, now_ms);
    if (now_ms - ledger->absence_ms >= SKIP_ABSENT_MS)
        forget_draws(ledger);
    if (!json_get(room, "away"))
        ledger->absence_ms = NEVER;
    if (!cJSON_Compare(room, ledger->room, true))
        replace(&ledger->room, room);
}

static void take_moves(const struct heard *heard, struct known_round *round)
{
    const struct witness *witness = heard->witness;
    size_t count = (size_t)int_at(heard->message, "move_count");
    const char *last = may_be_masked(heard) ? "" : text_at(heard->message, "last");
    EXPECT(heard, count >= round->moves.count || is_type(witness->accepted, "takeback"),
           RULE_RECOVERY, "a move that was seen is gone");
    EXPECT(heard, !last[0] || ledger_allows_move(round, count - 1, last), RULE_RECOVERY,
           "a move that was seen has changed");
    while (round->moves.count > count)
        free(vec_remove(&round->moves, round->moves.count - 1));
    while (round->moves.count < count) {
        struct known_move *move = alloc_zeroed(1, sizeof *move);
        vec_push(&round->moves, move);
        if (round->moves.count < count)
            continue;
        text_copy(move->text, sizeof move->text, last);
        if (is_type(witness->accepted, "move"))
            text_copy(move->player, sizeof move->player, witness->accepted_from);
    }
}

static void take_result(const struct heard *heard, struct known_round *round)
{
    const cJSON *result = json_get(heard->message, "result");
    EXPECT(heard, !result == is_playing(heard->message), RULE_RESULTS, "status and result differ");
    EXPECT(heard, !round->result || cJSON_Compare(result, round->result, true), RULE_RESULTS,
           "the round had another result before");
    if (result && !round->result)
        replace(&round->result, result);
}

static bool same_position(const cJSON *state, const cJSON *other)
{
    bool last_may_differ = registry_find(text_at(state, "game"))->secret_text != NULL;
    return int_at(state, "round") == int_at(other, "round") &&
           int_at(state, "move_count") == int_at(other, "move_count") &&
           (last_may_differ || says(state, "last", text_at(other, "last"))) &&
           is_playing(state) == is_playing(other);
}

/* An episode can send each player several states in turn, but never one older than the last
 * episode's.
 */
static void take_state(const struct heard *heard, struct ledger *ledger)
{
    const struct witness *witness = heard->witness;
    const cJSON *state = heard->message;
    int64_t rise = int_at(state, "seq") - int_at(ledger->state, "seq");
    if (rise < 0) {
        EXPECT(heard, ledger->state_ms == witness->now_ms && ledger->crashes == witness->crashes,
               RULE_RECOVERY, "seq has gone back");
        return;
    }
    EXPECT(heard, rise > 0 || same_position(state, ledger->state), RULE_SEQ,
           "one seq stands for two positions");
    struct known_round *round = ledger_round(ledger, int_at(state, "round"));
    take_moves(heard, round);
    take_result(heard, round);
    if (rise > 0 || ledger->state_ms < witness->now_ms || ledger->crashes < witness->crashes)
        replace(&ledger->state, state);
    ledger->state_ms = witness->now_ms;
    ledger->state_s = witness->unix_s;
    ledger->crashes = witness->crashes;
}

void ledger_take(const struct heard *heard)
{
    const cJSON *message = heard->message;
    if (!heard->room[0] || is_type(message, "error"))
        return;
    struct ledger *ledger = ledger_of(heard->witness, heard->room);
    if (is_type(message, "state"))
        take_state(heard, ledger);
    else if (is_type(message, "room"))
        take_room(ledger, message, heard->witness->now_ms);
    else if (IS_ANY(heard->request, "join", "switch", "bot", "kick", "configure"))
        note_new_seating(ledger, heard->witness->now_ms);
}
