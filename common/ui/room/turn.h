/* What the player can do on their turn, beyond the list in `legal`: the move that takes one key,
 * and the moves that are a word and any number of a range. */
#ifndef UI_ROOM_TURN_H
#define UI_ROOM_TURN_H

#include "ui/room/room.h"

/* The move for when there is nothing to decide; empty if there is none, or it is not their turn. */
const char *turn_usual_move(const struct ui_room *room);
/* NULL unless a number of a range may follow the word. */
const struct ui_amount *turn_amount(const struct ui_room *room, const char *word);
/* Whether what was typed is just a number, such as "135" or "$135", that can only be the amount for
 * the word picked so far, or with none picked for the turn's only amount. If so, writes that move.
 */
bool turn_complete_amount(const struct ui_room *room, const char *picked, const char *typed,
                          char move[UI_MOVE_SIZE]);

/* Adds "You can play pass or bid. After bid, add a number from 10 to 1500." */
void turn_describe(const struct ui_room *room, struct buf *out);
/* Adds a sentence and a newline for each amount. */
void turn_describe_amounts(const struct ui_room *room, struct buf *out);

#endif
