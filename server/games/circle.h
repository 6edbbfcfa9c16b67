/* Sides that take turns in order, and from which some may retire: what games for more than two
 * share. It is flat, so it can be part of a game's state. */
#ifndef GAMES_CIRCLE_H
#define GAMES_CIRCLE_H

#include "games/game.h"

struct circle {
    uint8_t sides; /* that began the round */
    uint8_t turn;
    uint8_t retired;                    /* how many */
    uint8_t retired_as[GAME_MAX_SIDES]; /* 1 for the first to go, and so on; 0 while playing */
};

static inline bool circle_is_playing(const struct circle *circle, int side)
{
    return circle->retired_as[side] == 0;
}

static inline int circle_playing_count(const struct circle *circle)
{
    return circle->sides - circle->retired;
}

/* Gives the turn to the next side that is playing. */
void circle_pass_turn(struct circle *circle);
/* Takes a side out, and tells whether it had the turn, which then passes. */
bool circle_retire(struct circle *circle, int side);

/* Gives out places: the highest score first, equal scores sharing, and then those who retired, the
 * first to go last. If all would come first, it is a draw. */
void circle_rank(const struct circle *circle, const int scores[GAME_MAX_SIDES],
                 struct outcome *outcome);
/* For `evaluate`: a side's share of the chances, where a lead of 1 makes a side e times as likely
 * to win as another. */
double circle_share(const struct circle *circle, const double strengths[GAME_MAX_SIDES], int side);

#endif
