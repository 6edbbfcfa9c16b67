/* Gathers the lines of a terminal or a pipe that does its own editing. A zeroed one is ready. */
#ifndef UI_COOKED_H
#define UI_COOKED_H

#include <stdbool.h>

#include "base/buf.h"

struct cooked {
    struct buf text;
    bool after_cr;
    bool skipping; /* the rest of a line that was too long */
};

enum cooked_stop {
    COOKED_DRAINED,   /* every byte is taken */
    COOKED_LINE,      /* `text` is whole, and its end is the next byte: see cooked_accept */
    COOKED_TOO_LONG,  /* the line is dropped, up to its end */
    COOKED_INTERRUPT, /* Ctrl-C, or Ctrl-D on an empty line */
};

/* Takes bytes off the front until there is something to act on. */
enum cooked_stop cooked_read(struct cooked *cooked, const char **bytes, size_t *len);
/* Takes the end of the line too, and wipes the line, which may have been a password. */
void cooked_accept(struct cooked *cooked, const char **bytes, size_t *len);
/* Wipes and frees the line so far. */
void cooked_clear(struct cooked *cooked);

#endif
