/* Landlord's moves as they are stored, shown and typed. */
#ifndef GAMES_LANDLORD_WORDS_H
#define GAMES_LANDLORD_WORDS_H

#include "games/game.h"

/* The `move_text`, `move_label` and `parse` of a `struct landlord`. */
void landlord_move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE]);
void landlord_move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE]);
bool landlord_parse(const void *state, const char *typed, move_t *move, struct buf *why);

#endif
