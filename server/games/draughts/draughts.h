/* The state of a round of draughts, shared with the expert's search. */
#ifndef GAMES_DRAUGHTS_DRAUGHTS_H
#define GAMES_DRAUGHTS_DRAUGHTS_H

#include "games/draughts/position.h"

/* A piece jumps only over the inner squares of every other row, of which there are nine. */
enum { DRAUGHTS_MAX_JUMPS = 9 };

/* The last turn, or as much as has been played of this one, for the view to tell. */
struct draughts_news {
    uint8_t side;
    bool jumped, crowned;
    uint8_t length; /* of `path`; 0 before the first move */
    uint8_t path[DRAUGHTS_MAX_JUMPS + 1];
};

struct draughts {
    struct draughts_position position;
    struct draughts_news news;
};

extern const struct game draughts_game;

#endif
