#include "core/tournaments/tournaments.h"

#include <stdlib.h>

#include "core/tournaments/boards.h"
#include "core/tournaments/director.h"
#include "core/tournaments/roster.h"
#include "core/tournaments/tournament_json.h"
#include "core/tournaments/tournament_record.h"

/* The match that is still being played in a room, or NULL. */
static struct match *find_match(const struct room *room, struct tournament **tournament)
{
    *tournament = room->tournament[0] ? tournament_find(room->core, room->tournament) : NULL;
    struct match *match = *tournament ? boards_match(*tournament, room) : NULL;
    return match && !match->over ? match : NULL;
}

/* The score is recorded with the round, so that a crash keeps both or neither. */
static void on_round_ended(struct room *room)
{
    struct tournament *tournament;
    struct match *match = find_match(room, &tournament);
    if (!match)
        return;
    boards_count_round(tournament, match, room);
    director_wake(tournament);
}

/* Only an operator closes a board whose match is not over. */
static void on_closed(struct room *room)
{
    struct tournament *tournament;
    struct match *match = find_match(room, &tournament);
    if (!match)
        return;
    boards_break_off(tournament, match);
    director_wake(tournament);
}

static void on_arrived(struct player *player)
{
    LIST_EACH (struct tie, tie, &player->ties, of_player)
        tournament_json_tell(tie);
}

static void on_departed(struct player *player)
{
    LIST_EACH (struct tie, tie, &player->ties, of_player) {
        tie->follows = false;
        tournament_loosen_tie(tie);
    }
}

static void lose_organiser(struct tournament *tournament)
{
    tournament->organiser = 0;
    tournament_save_heading(tournament);
    if (tournament->status == STATUS_WAITING && !tournament->terms.starts_s)
        director_cancel(tournament, "Its organiser left before starting it.");
}

static void quit(struct tie *tie)
{
    struct tournament *tournament = tie->tournament;
    tie->follows = true; /* which keeps the tie until the end of this */
    if (tie->contestant != MATCH_NOBODY)
        roster_withdraw(tournament, roster_place_of(tie), false);
    if (tie->player->id == tournament->organiser)
        lose_organiser(tournament);
    tie->follows = false;
    tie->contestant = MATCH_NOBODY;
    tournament_loosen_tie(tie);
    director_run(tournament);
}

static void on_quitting(struct player *player)
{
    LIST_EACH (struct tie, tie, &player->ties, of_player)
        quit(tie);
}

const struct room_observer tournaments_observer = {
    .round_ended = on_round_ended,
    .closed = on_closed,
    .player_arrived = on_arrived,
    .player_departed = on_departed,
    .player_quitting = on_quitting,
};

const char *tournaments_restore(struct core *core, const char *body, const char *parts)
{
    struct tournament *tournament = tournament_read(core, body, parts);
    if (!tournament)
        return "it is damaged, or its game is unknown";
    if (tournament->status == STATUS_OVER || tournament_find(core, tournament->id)) {
        tournament_free(tournament);
        return "its heading is damaged";
    }
    tournament_open(tournament);
    return NULL;
}

bool tournaments_reclaim(struct room *room)
{
    struct tournament *tournament;
    bool is_played = find_match(room, &tournament) && room_is_playing(room);
    if (is_played)
        boards_adopt(tournament, room);
    return is_played || room->policy->has_host;
}

/* `visit` may free its tournament. */
static void each_tournament(struct core *core, void (*visit)(struct tournament *tournament))
{
    struct vec all = {0};
    size_t cursor = 0;
    for (struct tournament *tournament; (tournament = map_next(&core->tournaments, &cursor));)
        vec_push(&all, tournament);
    for (size_t i = 0; i < all.count; i++)
        visit(all.items[i]);
    vec_free(&all);
}

void tournaments_resume(struct core *core)
{
    each_tournament(core, boards_recount);
    each_tournament(core, director_run);
}

void tournaments_free(struct core *core)
{
    each_tournament(core, tournament_free);
    map_free(&core->tournaments);
}

size_t tournaments_count_from(const struct core *core, const char *address)
{
    size_t count = 0, cursor = 0;
    for (struct tournament *tournament; (tournament = map_next(&core->tournaments, &cursor));)
        count += strcmp(tournament->address, address) == 0;
    return count;
}

/* Of those that have started, the ones with more people weigh more; any outweighs the rest. */
static size_t weight(const struct tournament *tournament)
{
    return tournament->status == STATUS_WAITING ? 0 : 1 + tournament->ties.count;
}

/* Within an address, the last is the first to make way. */
static int by_address_then_claim(const void *a, const void *b)
{
    const struct tournament *one = *(void *const *)a, *other = *(void *const *)b;
    int order = strcmp(one->address, other->address);
    if (order)
        return order;
    if (weight(one) != weight(other))
        return weight(one) > weight(other) ? -1 : 1;
    return (one->created_s > other->created_s) - (one->created_s < other->created_s);
}

bool tournaments_make_way(struct core *core, const char *address)
{
    struct vec all = {0};
    size_t cursor = 0;
    for (struct tournament *open; (open = map_next(&core->tournaments, &cursor));)
        if (open->address[0])
            vec_push(&all, open);
    if (all.count > 0)
        qsort(all.items, all.count, sizeof *all.items, by_address_then_claim);

    struct tournament *last = NULL;
    size_t most = tournaments_count_from(core, address) + 1;
    for (size_t first = 0, i = 0; i < all.count; i++) {
        struct tournament *tournament = all.items[i];
        if (strcmp(tournament->address, ((struct tournament *)all.items[first])->address) != 0)
            first = i;
        size_t rank = i - first + 1;
        if (rank > most && (tournament->status == STATUS_WAITING || rank > SAFE_ONCE_STARTED)) {
            most = rank;
            last = tournament;
        }
    }
    vec_free(&all);
    if (!last)
        return false;
    director_cancel(last, "The server was full, and its address had the most tournaments.");
    director_run(last);
    return true;
}

bool tournaments_have_entered(const struct player *player)
{
    LIST_EACH (struct tie, tie, &player->ties, of_player)
        if (tie->contestant != MATCH_NOBODY)
            return true;
    return false;
}
