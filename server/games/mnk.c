#include "games/mnk.h"

const struct game_ending mnk_endings[] = {
    {"line", .how = "with a line"},
    {"full", .how = "on a full board", .drawn = "The board is full: it is a stalemate."},
    {0},
};

void mnk_start(struct mnk *mnk, int rows, int cols, struct line_rule rule, int first_side)
{
    board_start(&mnk->board, rows, cols);
    mnk->rule = rule;
    mnk->turn = (int8_t)first_side;
    mnk->winner = SIDE_NONE;
}

struct view_grid *mnk_add_grid(const struct mnk *mnk, const struct view_symbol *legend,
                               struct view *view)
{
    struct view_grid *grid = board_view(&mnk->board, legend, view);
    if (mnk->winner != SIDE_NONE)
        board_view_lines(&mnk->board, mnk->rule, grid);
    return grid;
}

int mnk_actor(const void *state)
{
    const struct mnk *mnk = state;
    return mnk->turn;
}

void mnk_outcome(const void *state, struct outcome *outcome)
{
    const struct mnk *mnk = state;
    outcome->reason = mnk->winner == SIDE_NONE ? "full" : "line";
    if (mnk->winner != SIDE_NONE)
        outcome->place[mnk->winner] = 1;
}

void mnk_legal(const void *state, struct move_list *moves)
{
    const struct mnk *mnk = state;
    int area = board_area(&mnk->board);
    for (int cell = 0; cell < area; cell++)
        if (mnk->board.cells[cell] == MARK_NONE)
            move_list_add(moves, cell);
}

void mnk_apply(void *state, move_t cell)
{
    struct mnk *mnk = state;
    board_put(&mnk->board, cell, board_mark_of(mnk->turn));
    if (board_last_made_line(&mnk->board, mnk->rule))
        mnk->winner = mnk->turn;
    bool over = mnk->winner != SIDE_NONE || board_is_full(&mnk->board);
    mnk->turn = (int8_t)(over ? SIDE_NONE : 1 - mnk->turn);
}

void mnk_move_text(const void *state, move_t cell, char text[MOVE_TEXT_SIZE])
{
    const struct mnk *mnk = state;
    board_cell_text(&mnk->board, cell, text);
}

bool mnk_parse(const void *state, const char *typed, move_t *cell, struct buf *why)
{
    const struct mnk *mnk = state;
    return board_parse_empty_cell(&mnk->board, typed, cell, why);
}

uint64_t mnk_fingerprint(const void *state)
{
    const struct mnk *mnk = state;
    return board_fingerprint(&mnk->board, SYMMETRY_ALL, (uint64_t)mnk->turn);
}

int mnk_cell_taken(const void *state, move_t cell)
{
    (void)state;
    return cell;
}
