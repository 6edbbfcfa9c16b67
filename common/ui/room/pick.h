/* Builds a move word by word from the legal ones, which are each ended by a newline. What has been
 * picked so far is just text, such as "" or "e7 e8". Letter case does not matter. */
#ifndef UI_ROOM_PICK_H
#define UI_ROOM_PICK_H

#include <stdbool.h>
#include <stddef.h>

#include "ui/base/limits.h"

enum pick_result {
    PICK_REFUSED,  /* no legal move goes on so; nothing has changed */
    PICK_PARTIAL,  /* more words must follow */
    PICK_COMPLETE, /* `picked` is a legal move: play it with input_move */
};

enum pick_result pick_add(const char *legal, char picked[UI_MOVE_SIZE], const char *word);
/* Drops the last word; false if there was none. */
bool pick_back(char picked[UI_MOVE_SIZE]);
/* Whether `word` may follow. */
bool pick_allows(const char *legal, const char *picked, const char *word);
/* Gives each word that may follow, once, in the order of the moves; false at the end. Start
 * `cursor` at 0. */
bool pick_next(const char *legal, const char *picked, size_t *cursor, char word[UI_MOVE_SIZE]);
/* Whether `word` is one of the words of `move`, which may be NULL. */
bool pick_move_has(const char *move, const char *word);
bool pick_is_legal(const char *legal, const char *move);

#endif
