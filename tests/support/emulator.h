/* A terminal, emulated by libvterm, from which a test reads what a person would see. */
#ifndef TESTS_SUPPORT_EMULATOR_H
#define TESTS_SUPPORT_EMULATOR_H

#include <stdbool.h>
#include <vterm.h>

#include "base/buf.h"

#define PRESS_UP "\x1b[A"
#define PRESS_DOWN "\x1b[B"
#define PRESS_RIGHT "\x1b[C"
#define PRESS_LEFT "\x1b[D"

struct emulator {
    VTerm *vterm;
    int cols, rows;
    bool on_alternate_screen, reports_mouse, hides_cursor;
    int bells;
    struct buf replies; /* what it would send back, such as a cursor position */
    struct buf text;
    struct buf unfinished; /* the start of a character, which libvterm wants whole */
};

struct point {
    int x, y;
};

struct emulator *emulator_new(int cols, int rows);
void emulator_free(struct emulator *emulator);

void emulator_feed(struct emulator *emulator, const char *bytes, size_t len);
void emulator_resize(struct emulator *emulator, int cols, int rows);

/* The screen, with a newline after each row; valid until the next call. */
const char *emulator_text(struct emulator *emulator);
VTermScreenCell emulator_cell(const struct emulator *emulator, int x, int y);
struct point emulator_cursor(const struct emulator *emulator);
/* Where the text first stands; it fails the test if that is nowhere. */
struct point emulator_find(struct emulator *emulator, const char *text);

/* Where a cell such as "b2" is, going by the board's labels. */
struct point emulator_find_cell(struct emulator *emulator, const char *cell);
/* What the terminal sends for a click there, which is nothing unless it was asked to report them;
 * valid until the next call. */
const char *emulator_click(struct emulator *emulator, struct point point);

/* Asserts that every mode that a full screen sets is as it was. */
void assert_emulator_clean(struct emulator *emulator);

#endif
