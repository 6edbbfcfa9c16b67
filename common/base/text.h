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
/* Finds the first character that is not printable; false if there is none. */
bool text_find_unprintable(const char *text, int32_t *character);
/* Drops the formatting characters that do no harm and are not missed, such as zero-width spaces,
 * soft hyphens and direction marks. Pasted text is full of them. */
void text_drop_invisible(char *text);

/* Whether it only chooses how the character before it is drawn, as a picture or as text. */
static inline bool text_char_is_variation(int32_t character)
{
    return character >= 0xfe00 && character <= 0xfe0f;
}

/* Columns on a terminal: 0, 1 or 2 for a character. */
size_t text_char_width(int32_t character);
size_t text_width(const char *text);
/* The bytes of the first grapheme cluster, which a reader takes for one character: a letter with
 * its marks, say. Its columns go to `*width`. */
size_t text_cluster(const char *text, size_t *width);

/* The bytes of the whole words that fit in that many columns; if none does, of as much of the first
 * as fits, and at least one cluster. */
size_t text_fit(const char *text, size_t cols);

/* Copies as many whole characters as fit in `size` bytes with the NUL. */
void text_copy(char *to, size_t size, const char *from);
/* The same, without the harmless invisible characters and with '?' for each other that is not
 * printable. For anyone else's text. */
void text_copy_printable(char *to, size_t size, const char *from);

/* Respells in ASCII, in place, each character that only stands for some: odd spaces and dashes,
 * full-width letters, chess figurines and suits. The harmless invisible ones are dropped. */
void text_respell(char *text);
/* The same for spaces alone. */
void text_respell_spaces(char *text);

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
