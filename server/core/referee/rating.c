#include "core/referee/rating.h"

#include <math.h>

#include "core/players/player_record.h"
#include "core/referee/publish.h"
#include "proto/json_write.h"

static struct glicko team_glicko(const struct round *round, size_t team, uint64_t rated)
{
    struct glicko sum = {0};
    double count = 0;
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        if (entrant->team != team || !entrant->player || !(rated >> i & 1))
            continue;
        struct glicko own = player_glicko(entrant->player, round->variant.game);
        sum.rating += own.rating;
        sum.deviation += own.deviation * own.deviation;
        count++;
    }
    if (count == 0)
        return glicko_initial();
    return (struct glicko){.rating = sum.rating / count, .deviation = sqrt(sum.deviation / count)};
}

static double score_against(const struct round *round, size_t team, size_t other)
{
    uint8_t own = round->place[lineup_side(round->lineup, team)];
    uint8_t theirs = round->place[lineup_side(round->lineup, other)];
    if (own == theirs)
        return 0.5;
    return own < theirs ? 1 : 0;
}

static void announce(const struct room *room, struct player *player, double before,
                     struct glicko after)
{
    struct buf *event = session_event(room->core, "rating");
    json_string(event, "room", room->id);
    json_string(event, "game", room->round.variant.game->id);
    json_int(event, "rating", lround(after.rating));
    json_int(event, "change", lround(after.rating) - lround(before));
    json_flag(event, "provisional", glicko_is_provisional(after));
    json_end_message(event);
    publish_to_one(room, player, event);
}

static void rate_entrant(struct room *room, const struct entrant *entrant,
                         const struct glicko *teams)
{
    const struct round *round = &room->round;
    struct glicko_game games[GAME_MAX_SIDES];
    size_t count = 0;
    for (size_t other = 0; other < round->lineup.count; other++)
        if (other != entrant->team)
            games[count++] = (struct glicko_game){
                .opponent = teams[other],
                .score = score_against(round, entrant->team, other),
            };

    struct player *player = entrant->player;
    struct glicko before = player_glicko(player, round->variant.game);
    struct glicko after = glicko_update(before, games, count);
    const struct member *member = room_find_member(room, player);
    bool has_left = !entrant->was_removed && !(member && member->teams);
    if (has_left && after.rating > before.rating)
        return;

    struct player_rating *rating = player_add_rating(player, round->variant.game->id);
    rating->glicko = after;
    rating->played_s = room->core->now.unix_s;
    rating->rounds++;
    player_save(player);
    announce(room, player, before.rating, after);
}

/* A bit for each entrant whose rating the round changes. */
static uint64_t rated_entrants(const struct room *room)
{
    const struct round *round = &room->round;
    if (!round_all_have_moved(round))
        return 0;
    if (room->settings.rotation != ROTATION_ROUND)
        return UINT64_MAX;
    uint64_t rated = 0;
    for (size_t move = 0; move < round->moves; move++)
        if (round_move(round, move)->entrant >= 0)
            rated |= UINT64_C(1) << round_move(round, move)->entrant;
    return rated;
}

void rating_apply(struct room *room)
{
    const struct round *round = &room->round;
    uint64_t rated = rated_entrants(room);
    struct glicko teams[GAME_MAX_SIDES];
    for (size_t team = 0; team < round->lineup.count; team++)
        teams[team] = team_glicko(round, team, rated);
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round_entrant(round, i);
        if (!entrant->player || entrant->player->deleted)
            continue;
        struct glicko as_it_is = player_glicko(entrant->player, round->variant.game);
        if (rated >> i & 1)
            rate_entrant(room, entrant, teams);
        else
            announce(room, entrant->player, as_it_is.rating, as_it_is);
    }
}
