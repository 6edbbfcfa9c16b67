/* Text as a list of words, with spaces or commas between them. Letter case never matters. */
#ifndef UI_BASE_WORDS_H
#define UI_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buf.h"

/* Takes a word off the front of `*text`, cut to `size`, and the spaces after it. False at the end,
 * where `word` is empty. */
bool words_take(const char **text, char *word, size_t size);
/* False, with `word` empty, past the end. */
bool words_at(const char *text, size_t index, char *word, size_t size);
size_t words_count(const char *text);
/* -1 if it is not there. */
int words_index(const char *text, const char *word);
/* Adds "a, b or c". */
void words_offer(const char *text, struct buf *out);

bool words_equal(const char *one, const char *other);
bool words_start_with(const char *text, const char *start);
bool words_mean_yes(const char *word);
bool words_mean_no(const char *word);
/* Reads a span such as 90s, 10m, 2h or 7d; a bare number is seconds. */
bool words_to_seconds(const char *word, int64_t *seconds);
/* How many slips of the finger make one word of the other: a letter added, dropped or changed, or
 * two swapped. */
size_t words_distance(const char *one, const char *other);

#endif
