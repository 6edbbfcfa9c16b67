/* Portable Game Notation, which every chess program reads. */
#ifndef GAMES_CHESS_PGN_H
#define GAMES_CHESS_PGN_H

#include "games/game.h"

/* Adds one round in export format, ending with an empty line so that another can follow. */
void pgn_write(const struct game_record *record, struct buf *out);

#endif
