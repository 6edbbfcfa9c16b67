/* Gomoku: five in a row, with no limits on the opening. */
#include "games/mnk.h"

enum { SIZE, EXACT };
enum { LINE_LENGTH = 5, USUAL_SPAN = 15 };

static void start(void *state, const struct game_options *options)
{
    struct line_rule rule = {.length = LINE_LENGTH, .exact = options->value[EXACT]};
    mnk_start(state, options->value[SIZE], options->value[SIZE], rule, 0);
}

static void view(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    mnk_add_grid(state, board_crosses_and_rings, view)->style = GRID_PLAIN;
}

const struct game gomoku_game = {
    .id = "gomoku",
    .title = "Gomoku",
    .rules = "X and O take turns to mark an empty cell, and X begins. The first with five or more "
             "in an unbroken line, across, down or diagonally, wins. With the option exact, a line "
             "of six or more does not count. A full board is a draw.\n"
             "To move, type a cell's name (h8) or its row and column (8,8).\n",
    .rules_version = 1,
    .sides = {{"x", COLOR_BLUE}, {"o", COLOR_RED}},
    .options =
        {
            [SIZE] = {.name = "size",
                      .help = "Rows and columns of the board",
                      .type = OPTION_INT,
                      .min = LINE_LENGTH,
                      .max = BOARD_MAX_SPAN,
                      .fallback = USUAL_SPAN},
            [EXACT] = {.name = "exact",
                       .help = "Six or more in a row do not win",
                       .type = OPTION_BOOL},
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
    .parse = mnk_parse,
    .fingerprint = mnk_fingerprint,
    .cell_taken = mnk_cell_taken,
};
