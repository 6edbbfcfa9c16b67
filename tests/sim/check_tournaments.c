/* Nobody is stuck, paired twice or scored twice. Open tournaments are looked into after every step,
 * and at the end every stored one is counted again from the archive. */
#include "base/alloc.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/tournament_record.h"
#include "games/play.h"
#include "tests/sim/checks.h"

/* HOLDS uses the `report` and the `tournament` of the function that it is in. */
#define HOLDS(holds, what)                                                                         \
    report_check(report, holds, RULE_TOURNAMENTS, "in tournament %s: %s", tournament->id, what)

static size_t entrants_shared(const struct match *one, const struct match *other)
{
    size_t count = 0;
    for (size_t i = 0; i < (match_is_bye(one) ? 1 : 2); i++)
        count += one->seats[i].entrant == other->seats[0].entrant ||
                 one->seats[i].entrant == other->seats[1].entrant;
    return count;
}

static void check_pairings(struct report *report, const struct tournament *tournament)
{
    const struct match *end = tournament->matches + tournament->match_count;
    for (const struct match *match = tournament->matches; match < end; match++) {
        HOLDS(match->over || match->stage == tournament->stage,
              "a stage began before the last ended");
        for (const struct match *earlier = tournament->matches; earlier < match; earlier++) {
            size_t shared = entrants_shared(match, earlier);
            HOLDS(shared == 0 || earlier->stage < match->stage,
                  "someone is paired twice in a stage");
            HOLDS(shared < 2 || tournament->terms.format == FORMAT_SWISS, "two have met twice");
        }
    }
}

static void check_board(struct report *report, const struct tournament *tournament,
                        const struct match *match, const struct room *room)
{
    HOLDS(room_is_playing(room), "a board waits between rounds");
    HOLDS(room->round.number == match->played + 1, "a board's rounds are miscounted");
    LIST_EACH (struct member, member, &room->members, in_room) {
        size_t entrant = tournament_contestant_of(tournament, member->player->id);
        for (size_t team = 0; team < 2; team++)
            HOLDS(!(member->teams >> team & 1) || entrant == match->seats[team].entrant,
                  "someone has another entrant's seat");
    }
    for (size_t team = 0; team < 2; team++)
        HOLDS(room->teams[team].score == match->seats[team].won,
              "a board's score is not its room's");
}

/* Boards have deadlines of their own, which check_rooms holds them to. */
static void check_progress(struct report *report, const struct tournament *tournament)
{
    bool will_run = tournament->turn || tournament->pairing || tournament->timer.due.position;
    bool is_played = false;
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end; match++) {
        const struct room *room = boards_room(tournament, match);
        HOLDS(match->over || room || will_run, "a match will never be seated");
        HOLDS(!match->over || !room || tournament->turn, "a board outlives its match");
        if (room && !match->over) {
            check_board(report, tournament, match, room);
            is_played = true;
        }
    }
    HOLDS(will_run || is_played, "it waits for nothing");
}

void check_tournaments(struct report *report, const struct core *core)
{
    size_t cursor = 0;
    for (const struct tournament *open; (open = map_next(&core->tournaments, &cursor));) {
        check_pairings(report, open);
        check_progress(report, open);
    }
    cursor = 0;
    for (const struct room *room; (room = map_next(&core->rooms.by_id, &cursor));) {
        const struct tournament *tournament = tournament_find(core, room->tournament);
        report_check(report,
                     room->policy->has_host || (tournament && boards_match(tournament, room)),
                     RULE_TOURNAMENTS, "room %s is the board of no match", room->id);
    }
}

/* The rounds that each team won in a room, and how many rounds had a result. */
struct recount {
    int64_t won[2], rounds;
};

static struct recount recount_room(struct store *store, const char *room)
{
    struct recount recount = {0};
    for (int64_t number = 1;; number++) {
        struct query query = {.kind = QUERY_ROUND, .round.number = number};
        snprintf(query.round.room, sizeof query.round.room, "%s", room);
        stepped_ask(store, &query);
        const struct past_round *round = query.round.found;
        if (!round)
            return recount;
        recount.rounds += strcmp(round->reason, REASON_CLOSED) != 0;
        for (size_t team = 0; team < 2; team++)
            recount.won[team] += round->place[(team + round->shift) % 2] == 1;
        query_free(&query);
    }
}

/* A forfeit over the board is archived as one round, and scored as all that were left. */
static void check_score(struct witness *witness, const struct tournament *tournament,
                        const struct match *match)
{
    struct report *report = witness->report;
    struct recount recount = recount_room(witness->store, match->room);
    bool is_forfeit = match->seats[0].forfeited || match->seats[1].forfeited;
    HOLDS(recount.rounds == match->played + is_forfeit, "a match's rounds are not the archive's");
    for (size_t team = 0; team < 2; team++) {
        bool is_awarded = is_forfeit && !match->seats[team].forfeited;
        int64_t unplayed = is_awarded ? tournament->terms.games - recount.rounds : 0;
        HOLDS(match->seats[team].won == recount.won[team] + unplayed,
              "a score is not the archive's");
    }
    report_count(report, "checked", is_forfeit ? "forfeits recounted" : "matches recounted");
}

static void check_finished(struct witness *witness, const struct tournament *tournament)
{
    struct report *report = witness->report;
    HOLDS(tournament->status == STATUS_OVER, "it never ended");
    HOLDS(tournament->stage == tournament->stages || tournament->note[0],
          "it ended early, unexplained");
    check_pairings(report, tournament);
    for (size_t i = 0; i < tournament->match_count; i++) {
        const struct match *match = &tournament->matches[i];
        HOLDS(match->over, "a match never ended");
        if (match->room[0] && !match->corrected && !witness->prunes)
            check_score(witness, tournament, match);
    }
    if (tournament->stage > 1 && tournament->stage == tournament->stages)
        report_count(report, "checked",
                     tournament->terms.format == FORMAT_SWISS ? "whole Swisses"
                                                              : "whole round robins");
}

void check_tournaments_are_stored(struct witness *witness, struct core *core)
{
    size_t cursor = 0;
    for (const char *id; (id = map_next(&witness->tournaments, &cursor));) {
        struct query query = {.kind = QUERY_TOURNAMENT};
        snprintf(query.tournament.id, sizeof query.tournament.id, "%s", id);
        stepped_ask(witness->store, &query);
        struct tournament *stored = tournament_read(core, buf_text(&query.tournament.body),
                                                    buf_text(&query.tournament.parts));
        report_check(witness->report, stored || (witness->prunes && query.tournament.body.len == 0),
                     RULE_TOURNAMENTS, "tournament %s is not kept", id);
        if (stored) {
            check_finished(witness, stored);
            tournament_free(stored);
        }
        query_free(&query);
    }
}

void check_tournaments_note(const struct heard *heard)
{
    if (!is_type(heard->message, "ok") || !is_type(heard->request, "tournament_create"))
        return;
    char *id = alloc_text(text_at(heard->message, "tournament"));
    map_put(&heard->witness->tournaments, id, id);
}
