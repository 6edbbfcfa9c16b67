/* Strings: UTF-8, what may safely reach a terminal, and copying and parsing within bounds. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Stands for bytes that are not UTF-8. */
enum { TEXT_INVALID = -1 };

/* Reads one character from `len` > 0 bytes and returns how many it took, at least 1. */
size_t text_decode(const char *bytes, size_t len, int32_t *character);

/* False for whatever could steer a terminal or disguise a line: controls, line and paragraph
 * separators, direction overrides and invisible formatting. Joiners, which emoji and several
 * scripts need, are printable. */
bool text_char_is_printable(int32_t character);
bool text_is_printable(const char *text);

/* Columns on a terminal: 0, 1 or 2 for a character. */
size_t text_char_width(int32_t character);
size_t text_width(const char *text);

/* The bytes of the whole words that fit in that many columns; if none does, of as much of the first
 * as fits, and at least one character. */
size_t text_fit(const char *text, size_t cols);

/* Copies as many whole characters as fit in `size` bytes with the NUL. */
void text_copy(char *to, size_t size, const char *from);
/* The same, with '?' for each character that is not printable. For anyone else's text. */
void text_copy_printable(char *to, size_t size, const char *from);

/* Reads text that is wholly a decimal integer from `min` to `max`. */
bool text_to_int(const char *text, int64_t min, int64_t max, int64_t *number);

/* Where `text` stands, in any letter case, in an array that ends with NULL; -1 if nowhere. */
int text_index(const char *const *choices, const char *text);

/* ASCII only, whatever the locale. */
static inline char text_lower_char(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

void text_lower(char *text);

#endif
