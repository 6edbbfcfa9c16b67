/* Squares and moves of draughts as text. */
#ifndef GAMES_DRAUGHTS_NOTATION_H
#define GAMES_DRAUGHTS_NOTATION_H

#include "games/draughts/position.h"

/* Such as "c3". */
struct square_name {
    char text[sizeof "c3"];
};

struct square_name draughts_square_name(int square);

/* A legal move's two squares with `sign` between them. */
void draughts_write_move(const struct draughts_position *position, move_t move, char sign,
                         char text[MOVE_TEXT_SIZE]);
/* Reads a legal move from "c3 d4", "c3-d4", "c3xe5" or "c3d4", or says in `why` what is wrong. */
bool draughts_read_move(const struct draughts_position *position, const char *typed, move_t *move,
                        struct buf *why);

#endif
