#include "core/tournaments/match.h"

struct match match_between(size_t first, size_t second)
{
    return (struct match){
        .seats = {{.entrant = (uint16_t)first}, {.entrant = (uint16_t)second}},
        .over = second == MATCH_NOBODY,
    };
}

void match_score_round(struct match *match, unsigned winners, int64_t games)
{
    for (size_t i = 0; i < 2; i++) {
        struct match_seat *seat = &match->seats[i];
        if (!winners)
            seat->drawn++;
        else if (winners >> i & 1)
            seat->won++;
        else
            seat->lost++;
    }
    match->over = ++match->played >= games;
}

void match_forfeit(struct match *match, unsigned seats, int64_t games)
{
    uint16_t left = (uint16_t)(games - match->played);
    for (size_t i = 0; i < 2; i++) {
        struct match_seat *seat = &match->seats[i];
        seat->forfeited = seats >> i & 1;
        if (seat->forfeited)
            seat->lost += left;
        else
            seat->won += left;
    }
    match->over = true;
}

void match_correct(struct match *match, const int64_t half_points[2], int64_t games)
{
    for (size_t i = 0; i < 2; i++) {
        struct match_seat *seat = &match->seats[i];
        seat->won = (uint16_t)(half_points[i] / HALF_POINTS_BY_WIN);
        seat->drawn = (uint16_t)(half_points[i] % HALF_POINTS_BY_WIN);
        seat->lost = (uint16_t)(games - seat->won - seat->drawn);
        seat->forfeited = false;
    }
    match->over = match->corrected = true;
}
