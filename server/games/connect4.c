/* Connect Four. A move is a column, from 0, and row 0 of the board is the top. */
#include <stdio.h>

#include "base/text.h"
#include "games/mnk.h"

enum { ROWS, COLS };
enum { LINE_LENGTH = 4, MAX_SPAN = 10, USUAL_ROWS = 6, USUAL_COLS = 7 };

static const struct view_symbol legend[] = {
    {.key = 'r', .text = "R", .glyph = "●", .color = COLOR_RED, .shape = SHAPE_DISC},
    {.key = 'y', .text = "Y", .glyph = "○", .color = COLOR_YELLOW, .shape = SHAPE_RING},
    {0},
};

static void start(void *state, const struct game_options *options)
{
    struct line_rule rule = {.length = LINE_LENGTH};
    mnk_start(state, options->value[ROWS], options->value[COLS], rule, 0);
}

static bool has_room(const struct board *board, int col)
{
    return board_at(board, 0, col) == MARK_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct mnk *mnk = state;
    for (int col = 0; col < mnk->board.cols; col++)
        if (has_room(&mnk->board, col))
            move_list_add(moves, col);
}

static int landing_cell(const void *state, move_t col)
{
    const struct mnk *mnk = state;
    int row = mnk->board.rows - 1;
    while (board_at(&mnk->board, row, col) != MARK_NONE)
        row--;
    return row * mnk->board.cols + col;
}

static void apply(void *state, move_t col)
{
    mnk_apply(state, landing_cell(state, col));
}

static void move_text(const void *state, move_t col, char text[MOVE_TEXT_SIZE])
{
    (void)state;
    snprintf(text, MOVE_TEXT_SIZE, "%d", col + 1);
}

static bool parse(const void *state, const char *typed, move_t *col, struct buf *why)
{
    const struct board *board = &((const struct mnk *)state)->board;
    int64_t number;
    if (!text_to_int(typed, INT64_MIN, INT64_MAX, &number)) {
        buf_printf(why, "That cannot be read as a column. Type a number from 1 to %d.",
                   board->cols);
        return false;
    }
    if (number < 1 || number > board->cols) {
        buf_printf(why, "That is off the board. Columns go from 1 to %d.", board->cols);
        return false;
    }
    *col = (move_t)number - 1;
    if (has_room(board, *col))
        return true;
    buf_printf(why, "Column %d is full. Choose another.", *col + 1);
    return false;
}

static void view(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    struct view_grid *grid = mnk_add_grid(state, legend, view);
    grid->row_axis = AXIS_NONE;
    grid->col_axis = AXIS_NUMBERS;
    grid->numbered = false;
    grid->pick = PICK_COLUMN;
}

static uint64_t fingerprint(const void *state)
{
    const struct mnk *mnk = state;
    return board_fingerprint(&mnk->board, SYMMETRY_MIRROR, (uint64_t)mnk->turn);
}

const struct game connect4_game = {
    .id = "connect4",
    .title = "Connect Four",
    .rules = "Red and Yellow take turns to drop a disc into a column, where it falls to the lowest "
             "empty cell. Red begins. The first with four discs in an unbroken line, across, down "
             "or diagonally, wins. A full board is a draw.\n"
             "To move, type a column's number (4).\n",
    .rules_version = 1,
    .sides = {{"red", COLOR_RED}, {"yellow", COLOR_YELLOW}},
    .options =
        {
            [ROWS] = {.name = "rows",
                      .help = "Rows of the board",
                      .type = OPTION_INT,
                      .min = LINE_LENGTH,
                      .max = MAX_SPAN,
                      .fallback = USUAL_ROWS},
            [COLS] = {.name = "cols",
                      .help = "Columns of the board",
                      .type = OPTION_INT,
                      .min = LINE_LENGTH,
                      .max = MAX_SPAN,
                      .fallback = USUAL_COLS},
        },
    .endings = mnk_endings,
    .state_size = sizeof(struct mnk),
    .start = start,
    .actor = mnk_actor,
    .legal = legal,
    .apply = apply,
    .outcome = mnk_outcome,
    .move_text = move_text,
    .view = view,
    .parse = parse,
    .fingerprint = fingerprint,
    .cell_taken = landing_cell,
};
