#include "core/tournaments/tournament.h"

#include "base/alloc.h"
#include "base/text.h"
#include "core/runtime/task.h"

struct tournament *tournament_new(struct core *core, const char *id,
                                  const struct tournament_terms *terms)
{
    struct tournament *tournament = alloc_zeroed(1, sizeof *tournament);
    tournament->core = core;
    text_copy(tournament->id, sizeof tournament->id, id);
    tournament->terms = *terms;
    tournament->stages = terms->rounds;
    tournament->matches = alloc_zeroed(1, sizeof *tournament->matches);
    tournament->next_stage_ms = tournament->announce_ms = NEVER;
    return tournament;
}

static void free_tie(struct tie *tie)
{
    list_remove(&tie->tournament->ties, &tie->in_tournament);
    list_remove(&tie->player->ties, &tie->of_player);
    player_release(tie->player);
    free(tie);
}

void tournament_free(struct tournament *tournament)
{
    struct core *core = tournament->core;
    LIST_EACH (struct tie, tie, &tournament->ties, in_tournament)
        free_tie(tie);
    task_cancel(&tournament->turn);
    task_cancel(&tournament->pairing);
    timer_stop(&core->runtime.timers, &tournament->timer);
    if (tournament_find(core, tournament->id) == tournament)
        map_remove(&core->tournaments, tournament->id);
    vec_free_items(&tournament->contestants);
    free(tournament->matches);
    free(tournament);
}

static struct tie *tie_if_present(struct tournament *tournament, player_id id)
{
    struct player *player = id ? player_find(tournament->core, id) : NULL;
    return player && !player->deleted ? tournament_tie(tournament, player) : NULL;
}

void tournament_open(struct tournament *tournament)
{
    map_put(&tournament->core->tournaments, tournament->id, tournament);
    tie_if_present(tournament, tournament->organiser);
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        for (size_t i = 0; i < contestant->count && tournament_lists(contestant); i++) {
            struct tie *tie = tie_if_present(tournament, contestant->members[i].id);
            if (tie)
                tie->contestant = index;
        }
    }
}

struct tournament *tournament_find(const struct core *core, const char *id)
{
    return map_get(&core->tournaments, id);
}

size_t tournament_count_in(const struct tournament *tournament)
{
    size_t count = 0;
    for (size_t i = 0; i < tournament->contestants.count; i++)
        count += !tournament_contestant(tournament, i)->withdrawn;
    return count;
}

void tournament_count_entrants(struct tournament *tournament)
{
    tournament->entrant_count = 0;
    for (size_t i = 0; i < tournament->contestants.count; i++)
        tournament->entrant_count += tournament_lists(tournament_contestant(tournament, i));
}

size_t tournament_contestant_of(const struct tournament *tournament, player_id id)
{
    for (size_t index = 0; index < tournament->contestants.count; index++) {
        const struct contestant *contestant = tournament_contestant(tournament, index);
        for (size_t i = 0; i < contestant->count; i++)
            if (contestant->members[i].id == id && tournament_lists(contestant))
                return index;
    }
    return MATCH_NOBODY;
}

void tournament_add_matches(struct tournament *tournament, const struct match *matches,
                            size_t count)
{
    tournament->matches =
        alloc_resize(tournament->matches, tournament->match_count + count + 1, sizeof *matches);
    for (const struct match *match = matches; match < matches + count; match++) {
        tournament->matches[tournament->match_count++] = *match;
        for (size_t i = 0; i < (match_is_bye(match) ? 1 : 2); i++)
            tournament_contestant(tournament, match->seats[i].entrant)->was_paired = true;
    }
    tournament_count_entrants(tournament);
}

struct match_range tournament_stage(const struct tournament *tournament, int64_t stage)
{
    struct match *end = tournament->matches + tournament->match_count;
    while (end > tournament->matches && end[-1].stage > stage)
        end--;
    struct match *first = end;
    while (first > tournament->matches && first[-1].stage == stage)
        first--;
    return (struct match_range){.first = first, .end = end};
}

struct crosstable tournament_crosstable(const struct tournament *tournament)
{
    const struct tournament_terms *terms = &tournament->terms;
    return (struct crosstable){
        .matches = tournament->matches,
        .match_count = tournament->match_count,
        .entrant_count = tournament->contestants.count,
        .bye_half_points = terms->format == FORMAT_SWISS ? HALF_POINTS_BY_WIN * terms->games : 0,
    };
}

struct tie *tournament_find_tie(const struct tournament *tournament, const struct player *player)
{
    LIST_EACH (struct tie, tie, &player->ties, of_player)
        if (tie->tournament == tournament)
            return tie;
    return NULL;
}

struct tie *tournament_tie(struct tournament *tournament, struct player *player)
{
    struct tie *tie = tournament_find_tie(tournament, player);
    if (tie)
        return tie;
    tie = alloc_zeroed(1, sizeof *tie);
    tie->tournament = tournament;
    tie->player = player_hold(player);
    tie->contestant = MATCH_NOBODY;
    list_append(&tournament->ties, &tie->in_tournament, tie);
    list_append(&player->ties, &tie->of_player, tie);
    return tie;
}

void tournament_loosen_tie(struct tie *tie)
{
    if (!tie->follows && tie->contestant == MATCH_NOBODY &&
        tie->player->id != tie->tournament->organiser)
        free_tie(tie);
}

/* If each arrival in a crowd were announced to the whole crowd, filling a tournament would cost the
 * square of its size. */
void tournament_touch(struct tournament *tournament)
{
    if (tournament->ties.count > PROMPTLY_TOLD_TIES)
        tournament_touch_lightly(tournament);
    else
        tournament->announce_ms = tournament->core->now.ms;
}

void tournament_touch_lightly(struct tournament *tournament)
{
    tournament->announce_ms = MIN(tournament->announce_ms, tournament->core->now.ms + SECOND_MS);
}
