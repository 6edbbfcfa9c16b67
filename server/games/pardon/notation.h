/* Pardon's cards, pawns and moves as text. */
#ifndef GAMES_PARDON_NOTATION_H
#define GAMES_PARDON_NOTATION_H

#include "games/pardon/pardon.h"

/* Such as "R1". */
struct pawn_name {
    char text[sizeof "R1"];
};

struct pawn_name pardon_pawn_name(int pawn);
/* Such as "7" or "Pardon". */
const char *pardon_card_name(int card);

/* The game's operations of those names. */
void pardon_move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE]);
void pardon_move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE]);
bool pardon_parse(const void *state, const char *typed, move_t *move, struct buf *why);

#endif
