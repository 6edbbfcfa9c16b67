/* Tic-tac-toe on any board from 3 x 3 to 19 x 19, with any length of line. */
#include "games/mnk.h"

enum { SIZE, ROWS, COLS, LINE, FIRST };
enum { CLASSIC_SPAN = 3 };

/* Gives `rows` or `cols` the value of `size`. False if it was asked to be something else. */
static bool follow_size(struct game_options *options, int span)
{
    if (options->given[span] && options->value[span] != options->value[SIZE])
        return false;
    options->value[span] = options->value[SIZE];
    return true;
}

static int settle(struct game_options *options, struct buf *why)
{
    int *value = options->value;
    if (options->given[SIZE] && !(follow_size(options, ROWS) && follow_size(options, COLS))) {
        buf_add_text(why, "Give either size, for a square board, or rows and cols.");
        return SIZE;
    }
    value[SIZE] = value[ROWS] == value[COLS] ? value[ROWS] : OPTION_UNSET;

    int longer = MAX(value[ROWS], value[COLS]);
    if (!options->given[LINE])
        value[LINE] = MIN(value[ROWS], value[COLS]);
    if (value[LINE] > longer) {
        buf_printf(why, "On a %d x %d board, line can be at most %d.", value[ROWS], value[COLS],
                   longer);
        return LINE;
    }
    return -1;
}

static void start(void *state, const struct game_options *options)
{
    const int *value = options->value;
    struct line_rule rule = {.length = (uint8_t)value[LINE]};
    mnk_start(state, value[ROWS], value[COLS], rule, value[FIRST]);
}

static void view(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    mnk_add_grid(state, board_crosses_and_rings, view);
}

#define SPAN_OPTION(option_name, option_help, ...)                                                 \
    {                                                                                              \
        .name = (option_name), .help = (option_help), .type = OPTION_INT, .min = CLASSIC_SPAN,     \
        .max = BOARD_MAX_SPAN, __VA_ARGS__                                                         \
    }

const struct game tictactoe_game = {
    .id = "tictactoe",
    .title = "Tic-tac-toe",
    .rules = "X and O take turns to mark an empty cell. The first to make an unbroken line of "
             "their own marks, across, down or diagonally, wins. The line must be as long as the "
             "board's shorter side, unless the option line sets another length. A full board "
             "with no such line is a stalemate.\n"
             "To move, type a cell's name (b1), its row and column (1,2) or its number (2).\n",
    .rules_version = 1,
    .sides = {{"x", COLOR_BLUE}, {"o", COLOR_RED}},
    .options =
        {
            [SIZE] =
                SPAN_OPTION("size", "Rows and columns of a square board", .fallback = CLASSIC_SPAN),
            [ROWS] = SPAN_OPTION("rows", "Rows of the board", .fallback = CLASSIC_SPAN,
                                 .follows = "size"),
            [COLS] = SPAN_OPTION("cols", "Columns of the board", .fallback = CLASSIC_SPAN,
                                 .follows = "size"),
            [LINE] = SPAN_OPTION("line", "Marks in a row that win; by default, the shorter side",
                                 .fallback = OPTION_UNSET),
            [FIRST] = {.name = "first",
                       .help = "Who begins",
                       .type = OPTION_CHOICE,
                       .choices = (const char *const[]){"x", "o", NULL}},
        },
    .endings = mnk_endings,
    .state_size = sizeof(struct mnk),
    .start = start,
    .actor = mnk_actor,
    .legal = mnk_legal,
    .apply = mnk_apply,
    .outcome = mnk_outcome,
    .move_text = mnk_move_text,
    .view = view,
    .settle = settle,
    .parse = mnk_parse,
    .fingerprint = mnk_fingerprint,
    .cell_taken = mnk_cell_taken,
};
