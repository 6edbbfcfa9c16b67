/* A program's flags as one table, from which they are both read and explained. */
#ifndef OS_CMDLINE_H
#define OS_CMDLINE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buf.h"
#include "base/vec.h"

struct flag;

/* Stores `value` in `field`; or returns false and says what was wanted. */
typedef bool flag_reader(const struct flag *flag, void *field, const char *value, struct buf *why);

/* A table of these ends with an empty one. */
struct flag {
    const char *name;  /* without its dashes */
    const char *value; /* as the help shows it; NULL if it takes none */
    flag_reader *read;
    size_t field; /* its offset among the program's values */
    const char *help;
    int64_t max, usual; /* of a number; `usual` is its default, unless 0 */
};

/* For a bool; a `const char *`; a vec of those, to which a flag adds each time; and an int64_t. */
flag_reader cmdline_switch, cmdline_text, cmdline_texts, cmdline_number;

/* Reads `--flag value` and `--flag=value` from arguments that end with NULL, the program's name not
 * among them; -h is --help. Other words go to `words`, or are refused if that is NULL. Texts point
 * into the arguments. False, with a sentence in `why`, if they are wrong. */
bool cmdline_read(const struct flag *table, const char *const *arguments, void *values,
                  struct vec *words, struct buf *why);

/* A line for each flag. */
void cmdline_write_help(const struct flag *table, struct buf *out);

#endif
