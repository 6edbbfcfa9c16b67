/* What one viewer sees of a position, in terms that any client can draw without knowing the game.
 * A game builds it up from nothing, so a secret is shown only by being added. Pointers in it are to
 * constants. protocol.md gives its form on the wire.
 *
 * Whatever is added past a cap is counted as an overflow and left out, so that a game's slip fails
 * the tests and cannot stop a server. Each list has a spare last place to take it. */
#ifndef GAMES_VIEW_H
#define GAMES_VIEW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

enum {
    VIEW_MAX_SPAN = 19, /* rows or columns of a grid */
    VIEW_MAX_CELLS = VIEW_MAX_SPAN * VIEW_MAX_SPAN,
    VIEW_MAX_MARKED = 40,
    VIEW_MAX_SPOTS = 64,
    VIEW_MAX_ITEMS = 56,
    VIEW_MAX_ZONES = 12,
    VIEW_MAX_TABLE_ROWS = 32,
    VIEW_MAX_TABLE_COLS = 5,
    VIEW_MAX_CHOICES = 24,
    VIEW_MAX_VALUES = 8,
    VIEW_MAX_NOTES = 8,
    VIEW_WORD_SIZE = 8,
    VIEW_LABEL_SIZE = 24,
    VIEW_NOTE_SIZE = 64,
    VIEW_EMPTY = '.',
};

enum color {
    COLOR_NONE,
    COLOR_RED,
    COLOR_BLUE,
    COLOR_GREEN,
    COLOR_YELLOW,
    COLOR_MAGENTA,
    COLOR_CYAN,
    COLOR_WHITE,
    COLOR_BLACK,
};

/* What was left out for passing a cap. */
struct view_overflow {
    size_t count;
    const char *cap; /* the name of the last cap passed, such as "VIEW_MAX_SPOTS" */
};

/* What to draw where a cell has room for more than one character. */
enum shape { SHAPE_NONE, SHAPE_CROSS, SHAPE_RING, SHAPE_DISC };

/* What one character of a grid stands for. Symbols differ by `text`, never by colour alone. */
struct view_symbol {
    char key;
    const char *text;  /* one or two ASCII characters */
    const char *glyph; /* optional: the same width or less, for terminals with Unicode */
    enum color color;
    enum shape shape;
};

/* A button's caption, for a word of a move that is not clear by itself. */
struct view_choice {
    char word[VIEW_WORD_SIZE + 4];
    char label[VIEW_LABEL_SIZE];
};

enum axis { AXIS_NONE, AXIS_LETTERS, AXIS_NUMBERS };

/* The word that a click on a cell stands for: the column's label and the row's, the column's
 * alone, or only that of a spot there. */
enum grid_pick { PICK_CELL, PICK_COLUMN, PICK_SPOT };

enum grid_style { GRID_RULED, GRID_CHECKERED, GRID_PLAIN };

/* Cells are counted along the rows, as shown, from 0. */
struct cell_set {
    size_t count;
    uint16_t at[VIEW_MAX_MARKED];
};

/* Something at a cell that has a word of its own. The rest is optional. */
struct view_spot {
    char word[VIEW_WORD_SIZE];
    uint16_t cell;
    uint16_t count;             /* of the pieces stacked there */
    enum color color;           /* of its name */
    const char *name;           /* of the place */
    char price[VIEW_WORD_SIZE]; /* or any short figure to show with the name */
};

struct view_grid {
    char label[VIEW_LABEL_SIZE]; /* optional */
    bool secret;                 /* to be covered while a shared keyboard changes hands */
    size_t rows, cols;
    size_t block_rows, block_cols; /* optional: a divider is drawn after every so many */
    char cells[VIEW_MAX_CELLS];
    char ground[VIEW_MAX_CELLS]; /* optional: symbols under the pieces; ' ' is off the board */
    enum axis row_axis, col_axis;
    bool rows_reversed, cols_reversed; /* labels count from the bottom, or from the right */
    bool numbered;                     /* a cell's number, from 1, is a move too */
    enum grid_pick pick;
    enum grid_style style;
    struct cell_set last; /* touched by the last move */
    struct cell_set win;  /* decided the round */
    struct view_overflow overflow;
    size_t spot_count;
    struct view_spot spots[VIEW_MAX_SPOTS + 1]; /* last, as it is not cleared */
};

/* A card, a die or the like. */
struct view_item {
    char text[VIEW_WORD_SIZE];  /* ASCII; empty for one that lies face down */
    char glyph[VIEW_WORD_SIZE]; /* optional */
    char word[VIEW_WORD_SIZE];  /* optional: what a click on it stands for */
    enum color color;
};

struct view_row {
    char label[VIEW_LABEL_SIZE];
    bool secret; /* to be covered while a shared keyboard changes hands */
    struct view_overflow overflow;
    size_t count;
    struct view_item items[VIEW_MAX_ITEMS + 1];
};

struct view_table_row {
    char cells[VIEW_MAX_TABLE_COLS][VIEW_LABEL_SIZE];
    char word[VIEW_WORD_SIZE]; /* optional: what a click on it stands for */
    enum color color;          /* of its first cell */
    const char *side;          /* optional: the name of the side that it is about */
    struct view_overflow overflow;
};

/* Short texts in columns, such as each side's cash. */
struct view_table {
    const char *label;        /* optional */
    const char *const *heads; /* one for each column, and then NULL */
    struct view_overflow overflow;
    size_t count;
    struct view_table_row rows[VIEW_MAX_TABLE_ROWS + 1];
};

enum zone_kind { ZONE_GRID, ZONE_ROW, ZONE_TABLE };

struct view_zone {
    enum zone_kind kind;
    union {
        struct view_grid grid;
        struct view_row row;
        struct view_table table;
    };
};

struct view_value {
    char label[VIEW_LABEL_SIZE];
    char text[VIEW_LABEL_SIZE];
    const char *side;  /* optional: the name of the side that it is about */
    bool counts_moves; /* it is the number of the move to come; see `ply` */
};

struct view {
    const struct view_symbol *legend; /* ends with a zero key */
    struct view_overflow overflow;    /* not counting those within zones */
    size_t zone_count, value_count, note_count, choice_count;
    struct view_zone zones[VIEW_MAX_ZONES + 1];
    struct view_value values[VIEW_MAX_VALUES + 1];
    struct view_choice choices[VIEW_MAX_CHOICES + 1];
    char notes[VIEW_MAX_NOTES + 1][VIEW_NOTE_SIZE];
    /* Optional: the text of the legal move to make when there is nothing to decide, as a roll. */
    char usual[VIEW_LABEL_SIZE];
    char usual_label[VIEW_LABEL_SIZE]; /* optional: as people write it */
    /* Optional, where people number moves in pairs: how many single ones came before. Else -1. */
    int ply;
};

/* Empties a view, even an uninitialised one, without touching all of its bytes. */
void view_clear(struct view *view);
/* All that was left out of a view and of its zones. */
struct view_overflow view_total_overflow(const struct view *view);

/* An empty ruled grid whose cells are picked as a1, b1, ... from the top left. */
struct view_grid *view_add_grid(struct view *view, size_t rows, size_t cols);
/* Marks past VIEW_MAX_MARKED are dropped. */
void view_mark(struct cell_set *set, size_t cell);
struct view_spot *view_add_spot(struct view_grid *grid, const char *word, size_t cell);

struct view_row *view_add_row(struct view *view, const char *label);
struct view_item *view_add_item(struct view_row *row);

struct view_table *view_add_table(struct view *view, const char *label, const char *const *heads);
size_t view_table_cols(const struct view_table *table);
struct view_table_row *view_add_table_row(struct view_table *table);
PRINTF_LIKE(3, 4)
void view_set_cell(struct view_table_row *row, size_t col, const char *format, ...);

PRINTF_LIKE(3, 4)
void view_add_choice(struct view *view, const char *word, const char *format, ...);
PRINTF_LIKE(3, 4)
struct view_value *view_add_value(struct view *view, const char *label, const char *format, ...);
/* A sentence on the last move or on what followed it, oldest first. */
PRINTF_LIKE(2, 3) void view_add_note(struct view *view, const char *format, ...);

#endif
