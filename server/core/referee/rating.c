#include "core/referee/rating.h"

#include <math.h>

#include "core/players/player_record.h"
#include "proto/json_write.h"

static struct glicko team_glicko(const struct round *round, size_t team)
{
    struct glicko sum = {0};
    double count = 0;
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        if (entrant->team != team || !entrant->player)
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

static void announce(const struct room *room, const struct player *player, double before,
                     double after)
{
    struct buf *event = session_event(room->core, "rating");
    json_string(event, "room", room->id);
    json_string(event, "game", room->round.variant.game->id);
    json_int(event, "rating", lround(after));
    json_int(event, "change", lround(after) - lround(before));
    json_end_message(event);
    session_send(player->session, event);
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
    if (!(member && member->teams) && after.rating > before.rating)
        return;

    struct player_rating *rating = player_add_rating(player, round->variant.game->id);
    rating->glicko = after;
    rating->rounds++;
    player_save(player);
    announce(room, player, before.rating, after.rating);
}

void rating_apply(struct room *room)
{
    const struct round *round = &room->round;
    struct glicko teams[GAME_MAX_SIDES];
    for (size_t team = 0; team < round->lineup.count; team++)
        teams[team] = team_glicko(round, team);
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        if (entrant->player && !entrant->player->deleted)
            rate_entrant(room, entrant, teams);
    }
}
