/* A protocol `view`, checked and made compact. The server is not trusted: every string here is
 * printable and bounded, every cell is inside its grid, and no string is NULL. The names begin with
 * ui_view because the server links the games' views too. */
#ifndef UI_ROOM_VIEW_H
#define UI_ROOM_VIEW_H

#include "proto/json_read.h"

enum {
    UI_VIEW_MAX_SPAN = 26, /* rows or columns of a grid */
    UI_VIEW_MAX_ZONES = 12,
    UI_VIEW_MAX_LIST = 64,     /* of symbols, items, spots, values, notes or choices */
    UI_VIEW_MAX_BYTES = 32768, /* of it all */
    UI_VIEW_MAX_COLUMNS = 8,   /* of a table */
    UI_VIEW_AXIS_SIZE = 3,
    UI_VIEW_WORD_SIZE = 16,
    UI_VIEW_LABEL_SIZE = 32,
    UI_VIEW_NOTE_SIZE = 128,
    UI_VIEW_EMPTY = '.',
    UI_VIEW_OFF_BOARD = ' ',
};

enum ui_color {
    UI_COLOR_NONE,
    UI_COLOR_RED,
    UI_COLOR_BLUE,
    UI_COLOR_GREEN,
    UI_COLOR_YELLOW,
    UI_COLOR_MAGENTA,
    UI_COLOR_CYAN,
    UI_COLOR_WHITE,
    UI_COLOR_BLACK,
};

enum ui_shape { UI_SHAPE_NONE, UI_SHAPE_CROSS, UI_SHAPE_RING, UI_SHAPE_DISC };
enum ui_style { UI_STYLE_RULED, UI_STYLE_CHECKERED, UI_STYLE_PLAIN };
enum ui_pick { UI_PICK_CELL, UI_PICK_COLUMN, UI_PICK_SPOT };
enum ui_mark { UI_MARK_LAST = 1, UI_MARK_WIN = 2 };

struct ui_symbol {
    char key;
    char text[3];  /* one or two ASCII characters */
    char glyph[9]; /* at most two columns; the same as `text` if there is none */
    enum ui_color color;
    enum ui_shape shape;
};

struct ui_spot {
    const char *word;
    size_t cell;
    const char *name, *price; /* may be empty */
    enum ui_color color;      /* of its name */
    int count;                /* of the pieces stacked there; under 2 if it is no stack */
};

struct ui_grid {
    const char *label; /* may be empty */
    size_t rows, cols;
    size_t block_rows, block_cols; /* a divider follows every so many; 0 for none */
    const char *cells;             /* rows * cols keys */
    const char *ground;            /* the same, or NULL */
    const uint8_t *marks;          /* a set of enum ui_mark for each cell */
    char col_labels[UI_VIEW_MAX_SPAN][UI_VIEW_AXIS_SIZE]; /* empty if there are none */
    char row_labels[UI_VIEW_MAX_SPAN][UI_VIEW_AXIS_SIZE];
    enum ui_style style;
    enum ui_pick pick;
    bool numbered, secret;
    size_t spot_count;
    const struct ui_spot *spots;
};

struct ui_item {
    const char *text;  /* ASCII; empty if it lies face down */
    const char *glyph; /* the same as `text` if there is none */
    const char *word;  /* empty if it cannot be picked */
    enum ui_color color;
};

struct ui_row {
    const char *label;
    bool secret;
    size_t count;
    const struct ui_item *items;
};

struct ui_table_row {
    const char *cells[UI_VIEW_MAX_COLUMNS];
    const char *word;    /* empty if it cannot be picked */
    const char *side;    /* that it is about, or empty */
    enum ui_color color; /* of its first cell */
};

struct ui_table {
    const char *label; /* may be empty */
    size_t cols, count;
    struct ui_table_row heads;
    const struct ui_table_row *rows;
};

/* Exactly one is set. Zones of a kind that this version does not know are left out. */
struct ui_zone {
    const struct ui_grid *grid;
    const struct ui_row *row;
    const struct ui_table *table;
};

struct ui_value {
    const char *label, *text;
    const char *side; /* that it is about, or empty */
};

struct ui_choice {
    const char *word, *caption;
};

struct ui_view {
    size_t zone_count, symbol_count, value_count, note_count, choice_count;
    const struct ui_zone *zones;
    const struct ui_symbol *legend;
    const struct ui_value *values;
    const char *const *notes;
    const struct ui_choice *choices;
    const char *usual;       /* the move to make when there is nothing to decide, or empty */
    const char *usual_label; /* may be empty */
    int ply;                 /* -1 unless moves are numbered in pairs; see ui/room/numbering.h */
};

/* One block, to be released with free(); NULL if `json` is no view or is too large. */
struct ui_view *ui_view_parse(const cJSON *json);

/* The first grid, or NULL. */
const struct ui_grid *ui_view_grid(const struct ui_view *view);
/* Whether a row or a grid is hidden from other teams. The view may be NULL. */
bool ui_view_has_secret(const struct ui_view *view);
/* A key that is not in the legend stands for itself. */
struct ui_symbol ui_view_symbol(const struct ui_view *view, char key);
/* The caption for a word of a move, or for the usual move; or else the word. */
const char *ui_view_caption(const struct ui_view *view, const char *word);
/* Writes the word that a cell stands for. With spots there may be several, so this gives the
 * `nth`, from 0; false, and an empty word, if there is no such word. */
bool ui_view_cell_word(const struct ui_grid *grid, size_t cell, size_t nth,
                       char word[UI_VIEW_WORD_SIZE]);

/* Whether something that shows what it is, such as a cell or a card face up, stands for a word. */
bool ui_view_shows_word(const struct ui_view *view, const char *word);

/* The first spot on a cell, or NULL. */
const struct ui_spot *ui_grid_spot(const struct ui_grid *grid, size_t cell);
/* Whether any of its spots has a name. */
bool ui_grid_has_places(const struct ui_grid *grid);
/* Whether it makes sense upside down: it has no ground to point a way, and nothing falls in it. */
bool ui_grid_can_flip(const struct ui_grid *grid);

/* The rows or the columns of a grid, in the order in which they are shown. */
struct ui_axis {
    size_t count, block;
    bool reversed;
};

struct ui_axis ui_grid_rows(const struct ui_grid *grid, bool flipped);
struct ui_axis ui_grid_cols(const struct ui_grid *grid, bool flipped);
/* Which row or column is shown in that position. */
size_t ui_axis_index(struct ui_axis axis, size_t position);
/* How many dividers come before that position. */
size_t ui_axis_dividers(struct ui_axis axis, size_t position);
/* Whether one comes just before it. */
bool ui_axis_divides_at(struct ui_axis axis, size_t position);

/* A colour's name in the protocol; UI_COLOR_NONE for NULL or an unknown one. */
enum ui_color ui_view_color(const char *name);

#endif
