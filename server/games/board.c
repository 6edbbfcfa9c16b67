#include "games/board.h"

#include <ctype.h>

#include "base/text.h"

const struct view_symbol board_crosses_and_rings[] = {
    {.key = 'x', .text = "X", .color = COLOR_BLUE, .shape = SHAPE_CROSS},
    {.key = 'o', .text = "O", .color = COLOR_RED, .shape = SHAPE_RING},
    {0},
};

/* A place on the board or off it, or a step between two. */
struct point {
    int row, col;
};

static const struct point directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

void board_start(struct board *board, int rows, int cols)
{
    assert(rows <= BOARD_MAX_SPAN && cols <= BOARD_MAX_SPAN);
    board->rows = (uint8_t)rows;
    board->cols = (uint8_t)cols;
    board->last = BOARD_NO_CELL;
}

void board_put(struct board *board, int cell, enum mark mark)
{
    assert(board->cells[cell] == MARK_NONE);
    board->cells[cell] = (uint8_t)mark;
    board->filled++;
    board->last = (int16_t)cell;
}

static struct point point_of(const struct board *board, int cell)
{
    return (struct point){cell / board->cols, cell % board->cols};
}

/* How many marks like the last one follow it without a gap. */
static int count_alike(const struct board *board, int row_step, int col_step)
{
    struct point at = point_of(board, board->last);
    enum mark mark = board->cells[board->last];
    int count = 0;
    while (board_at(board, at.row += row_step, at.col += col_step) == mark)
        count++;
    return count;
}

struct run {
    int first, stride, length;
};

static struct run run_through_last(const struct board *board, struct point step)
{
    int behind = count_alike(board, -step.row, -step.col);
    int stride = step.row * board->cols + step.col;
    return (struct run){
        .first = board->last - behind * stride,
        .stride = stride,
        .length = behind + 1 + count_alike(board, step.row, step.col),
    };
}

static bool is_line(struct run run, struct line_rule rule)
{
    return rule.exact ? run.length == rule.length : run.length >= rule.length;
}

bool board_last_made_line(const struct board *board, struct line_rule rule)
{
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        if (is_line(run_through_last(board, directions[i]), rule))
            return true;
    return false;
}

size_t board_cell_text(const struct board *board, int cell, char text[MOVE_TEXT_SIZE])
{
    struct point at = point_of(board, cell);
    int row_number = at.row + 1;
    size_t len = 0;
    text[len++] = (char)('a' + at.col);
    if (row_number >= 10)
        text[len++] = (char)('0' + row_number / 10);
    text[len++] = (char)('0' + row_number % 10);
    text[len] = '\0';
    return len;
}

static void skip_space(const char **rest)
{
    if (**rest == ' ')
        ++*rest;
}

static bool take_char(const char **rest, char wanted)
{
    if (**rest != wanted)
        return false;
    ++*rest;
    skip_space(rest);
    return true;
}

/* Gives a number less one, as people count from 1. A huge one comes out as merely too large. */
static bool take_index(const char **rest, int *index)
{
    if (!isdigit((unsigned char)**rest))
        return false;
    int number = 0;
    for (; isdigit((unsigned char)**rest); ++*rest)
        number = MIN(number * 10 + (**rest - '0'), BOARD_MAX_CELLS + 1);
    skip_space(rest);
    *index = number - 1;
    return true;
}

static bool take_point(const struct board *board, const char **rest, struct point *at)
{
    char letter = text_lower_char(**rest);
    if (letter >= 'a' && letter <= 'z') {
        at->col = letter - 'a';
        take_char(rest, **rest);
        return take_index(rest, &at->row);
    }
    if (!take_index(rest, &at->row))
        return false;
    if (take_char(rest, ',') || isdigit((unsigned char)**rest))
        return take_index(rest, &at->col);
    *at = point_of(board, at->row);
    return true;
}

static bool read_point(const struct board *board, const char *typed, struct point *at)
{
    bool bracketed = take_char(&typed, '(');
    return take_point(board, &typed, at) && take_char(&typed, ')') == bracketed && *typed == '\0';
}

bool board_parse_empty_cell(const struct board *board, const char *typed, int *cell,
                            struct buf *why)
{
    char name[MOVE_TEXT_SIZE];
    struct point at;
    if (!read_point(board, typed, &at)) {
        buf_add_text(why, "That cannot be read as a cell. Type its name (b1), its row and column "
                          "(1,2) or its number (2).");
        return false;
    }
    if (!board_has(board, at.row, at.col)) {
        board_cell_text(board, board_area(board) - 1, name);
        buf_printf(why, "That is off the board. Cells go from a1 to %s, 1,1 to %d,%d or 1 to %d.",
                   name, board->rows, board->cols, board_area(board));
        return false;
    }
    *cell = at.row * board->cols + at.col;
    if (board->cells[*cell] == MARK_NONE)
        return true;
    board_cell_text(board, *cell, name);
    buf_printf(why, "Cell %s (number %d) is already taken. Choose an empty one.", name, *cell + 1);
    return false;
}

struct view_grid *board_view(const struct board *board, const struct view_symbol *legend,
                             struct view *view)
{
    const char keys[] = {
        [MARK_NONE] = VIEW_EMPTY, [MARK_X] = legend[0].key, [MARK_O] = legend[1].key};
    view->legend = legend;
    struct view_grid *grid = view_add_grid(view, board->rows, board->cols);
    grid->numbered = true;
    for (int cell = 0; cell < board_area(board); cell++)
        grid->cells[cell] = keys[board->cells[cell]];
    if (board->last != BOARD_NO_CELL)
        view_mark(&grid->last, (size_t)board->last);
    return grid;
}

void board_view_lines(const struct board *board, struct line_rule rule, struct view_grid *grid)
{
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        struct run run = run_through_last(board, directions[i]);
        if (!is_line(run, rule))
            continue;
        bool has_last = grid->win.count > 0; /* where lines cross */
        for (int cell = run.first; run.length-- > 0; cell += run.stride)
            if (cell != board->last || !has_last)
                view_mark(&grid->win, (size_t)cell);
    }
}

/* Ordered so that the first 2 suit a mirror, the first 4 an oblong, and all 8 a square. */
enum { FLIP_COLS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, IMAGE_COUNT = 8 };

static int image_of(const struct board *board, struct point at, int image)
{
    int row = image & FLIP_ROWS ? board->rows - 1 - at.row : at.row;
    int col = image & FLIP_COLS ? board->cols - 1 - at.col : at.col;
    return image & TRANSPOSE ? col * board->cols + row : row * board->cols + col;
}

static int image_count(const struct board *board, enum symmetry symmetry)
{
    if (symmetry == SYMMETRY_MIRROR)
        return FLIP_ROWS;
    return board->rows == board->cols ? IMAGE_COUNT : TRANSPOSE;
}

uint64_t board_fingerprint(const struct board *board, enum symmetry symmetry, uint64_t extra)
{
    uint64_t hashes[IMAGE_COUNT] = {0};
    int images = image_count(board, symmetry);
    for (int cell = 0; cell < board_area(board); cell++) {
        if (board->cells[cell] == MARK_NONE)
            continue;
        struct point at = point_of(board, cell);
        for (int image = 0; image < images; image++)
            hashes[image] ^=
                rng_mix((uint64_t)image_of(board, at, image) << 2 | board->cells[cell]);
    }
    uint64_t least = hashes[0];
    for (int image = 1; image < images; image++)
        least = MIN(least, hashes[image]);
    return rng_mix(least + extra);
}
