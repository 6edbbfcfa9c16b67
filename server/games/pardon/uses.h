/* What the side to move may do with the card that it has drawn. */
#ifndef GAMES_PARDON_USES_H
#define GAMES_PARDON_USES_H

#include "games/pardon/pardon.h"

struct uses {
    size_t count;
    struct pawn_move at[TRACK_PAWNS]; /* the most is a ten: forward, or a swap with any rival */
};

/* All that the card offers one pawn of the side to move, whether or not something is in the way. */
struct uses uses_of_card(const struct pardon *game, int pawn);
/* Why one of those is not legal, to follow the pawn's name; NULL if it is. */
const char *uses_obstacle(const struct pardon *game, struct pawn_move use);
/* Adds the legal uses as moves, which may be none. A stack's are those of its top pawn. */
void uses_add_legal(const struct pardon *game, struct move_list *moves);
/* What a legal use leaves of a seven for another pawn. */
int uses_steps_left(const struct pardon *game, struct pawn_move use);

/* A side's move is a use, with four bits for each of its parts. */
enum { USE_PASS = 0 };

move_t use_to_move(struct pawn_move use);
struct pawn_move use_of_move(move_t move);

#endif
