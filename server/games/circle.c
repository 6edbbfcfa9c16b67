#include "games/circle.h"

#include <math.h>

void circle_pass_turn(struct circle *circle)
{
    do
        circle->turn = (uint8_t)((circle->turn + 1) % circle->sides);
    while (!circle_is_playing(circle, circle->turn));
}

bool circle_retire(struct circle *circle, int side)
{
    if (!circle_is_playing(circle, side) || circle_playing_count(circle) == 1)
        return false;
    circle->retired_as[side] = ++circle->retired;
    if (circle->turn != side)
        return false;
    circle_pass_turn(circle);
    return true;
}

static int place_of(const struct circle *circle, const int scores[GAME_MAX_SIDES], int side)
{
    if (!circle_is_playing(circle, side))
        return circle->sides + 1 - circle->retired_as[side];
    int place = 1;
    for (int other = 0; other < circle->sides; other++)
        place += circle_is_playing(circle, other) && scores[other] > scores[side];
    return place;
}

void circle_rank(const struct circle *circle, const int scores[GAME_MAX_SIDES],
                 struct outcome *outcome)
{
    bool all_first = true;
    for (int side = 0; side < circle->sides; side++) {
        outcome->place[side] = (uint8_t)place_of(circle, scores, side);
        all_first &= outcome->place[side] == 1;
    }
    if (all_first)
        memset(outcome->place, 0, sizeof outcome->place);
}

double circle_share(const struct circle *circle, const double strengths[GAME_MAX_SIDES], int side)
{
    if (!circle_is_playing(circle, side))
        return 0;
    double total = 0;
    for (int other = 0; other < circle->sides; other++)
        if (circle_is_playing(circle, other))
            total += exp(strengths[other] - strengths[side]);
    return 1 / total;
}
