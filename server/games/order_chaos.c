/* Order and Chaos, by Stephen Sniderman's rules of 1981. */
#include "games/order_chaos.h"

#include "base/text.h"

enum { EXACT };

static void start(void *state, const struct game_options *options)
{
    struct order_chaos *game = state;
    board_start(&game->board, ORDER_CHAOS_SPAN, ORDER_CHAOS_SPAN);
    game->rule = (struct line_rule){.length = ORDER_CHAOS_LINE, .exact = options->value[EXACT]};
    game->winner = SIDE_NONE;
}

static int actor(const void *state)
{
    const struct order_chaos *game = state;
    return game->winner == SIDE_NONE ? game->board.filled % 2 : SIDE_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct order_chaos *game = state;
    for (int cell = 0; cell < board_area(&game->board); cell++) {
        if (game->board.cells[cell] != MARK_NONE)
            continue;
        move_list_add(moves, order_chaos_move(cell, MARK_X));
        move_list_add(moves, order_chaos_move(cell, MARK_O));
    }
}

/* Whether the five cells from there are on the board and do not yet hold both marks. */
static bool is_open(const struct board *board, int row, int col, int row_step, int col_step)
{
    int reach = ORDER_CHAOS_LINE - 1;
    if (!board_has(board, row + reach * row_step, col + reach * col_step))
        return false;
    unsigned marks = 0;
    for (int i = 0; i <= reach; i++)
        marks |= board_at(board, row + i * row_step, col + i * col_step);
    return marks != (MARK_X | MARK_O);
}

static bool has_open_stretch(const struct board *board)
{
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (is_open(board, row, col, 0, 1) || is_open(board, row, col, 1, 0) ||
                is_open(board, row, col, 1, 1) || is_open(board, row, col, 1, -1))
                return true;
    return false;
}

static void apply(void *state, move_t move)
{
    struct order_chaos *game = state;
    board_put(&game->board, order_chaos_cell(move), order_chaos_mark(move));
    if (board_last_made_line(&game->board, game->rule))
        game->winner = SIDE_ORDER;
    else if (board_is_full(&game->board) || !has_open_stretch(&game->board))
        game->winner = SIDE_CHAOS;
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct order_chaos *game = state;
    outcome->place[game->winner] = 1;
    if (game->winner == SIDE_ORDER)
        outcome->reason = "line";
    else
        outcome->reason = board_is_full(&game->board) ? "full" : "blocked";
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct order_chaos *game = state;
    size_t len = board_cell_text(&game->board, order_chaos_cell(move), text);
    text_copy(text + len, MOVE_TEXT_SIZE - len, order_chaos_mark(move) == MARK_X ? " x" : " o");
}

static enum mark mark_named(char letter)
{
    letter = text_lower_char(letter);
    if (letter == 'x')
        return MARK_X;
    return letter == 'o' ? MARK_O : MARK_NONE;
}

/* Takes the mark off either end, with what separates it from the cell. No column is called x or o.
 */
static enum mark split_mark(const char *typed, char cell[TYPED_MOVE_SIZE])
{
    enum mark mark = mark_named(typed[0]);
    if (mark != MARK_NONE) {
        text_copy(cell, TYPED_MOVE_SIZE, typed + 1 + strspn(typed + 1, ", "));
        return mark;
    }
    text_copy(cell, TYPED_MOVE_SIZE, typed);
    size_t len = strlen(cell);
    mark = mark_named(cell[len - 1]);
    if (mark != MARK_NONE)
        do
            cell[--len] = '\0';
        while (len > 0 && strchr(", ", cell[len - 1]));
    return mark;
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct order_chaos *game = state;
    char text[TYPED_MOVE_SIZE];
    enum mark mark = split_mark(typed, text);
    int cell;
    if (!board_parse_empty_cell(&game->board, text, &cell, why)) {
        if (mark == MARK_NONE)
            buf_add_text(why, " Add the mark, x or o, as in c3 x.");
        return false;
    }
    if (mark == MARK_NONE) {
        board_cell_text(&game->board, cell, text);
        buf_printf(why, "Say which mark to put there: %s x or %s o.", text, text);
        return false;
    }
    *move = order_chaos_move(cell, mark);
    return true;
}

static void view(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    const struct order_chaos *game = state;
    struct view_grid *grid = board_view(&game->board, board_crosses_and_rings, view);
    if (game->winner == SIDE_ORDER)
        board_view_lines(&game->board, game->rule, grid);
    view_add_choice(view, "x", "X");
    view_add_choice(view, "o", "O");
}

/* Neither mark belongs to a side, so exchanging them is a symmetry too. */
static uint64_t fingerprint(const void *state)
{
    const struct order_chaos *game = state;
    struct board exchanged = game->board;
    for (int cell = 0; cell < board_area(&exchanged); cell++)
        if (exchanged.cells[cell] != MARK_NONE)
            exchanged.cells[cell] ^= MARK_X | MARK_O;
    uint64_t as_is = board_fingerprint(&game->board, SYMMETRY_ALL, 0);
    uint64_t other = board_fingerprint(&exchanged, SYMMETRY_ALL, 0);
    return MIN(as_is, other);
}

static int cell_taken(const void *state, move_t move)
{
    (void)state;
    return order_chaos_cell(move);
}

const struct game order_chaos_game = {
    .id = "order-chaos",
    .title = "Order and Chaos",
    .rules = "On a 6 x 6 board, Order and Chaos take turns to put either an X or an O on an empty "
             "cell. Order begins, and wins when five like marks stand in a line, across, down or "
             "diagonally, whoever placed the last. Six count too, unless the option exact is on. "
             "Chaos wins once every stretch of five cells holds both marks, or the board is full. "
             "There is no draw.\n"
             "To move, type a cell and a mark: c3 x, 3,3 o or 15 x.\n",
    .rules_version = 1,
    .sides = {{"order", COLOR_CYAN}, {"chaos", COLOR_MAGENTA}},
    .options = {[EXACT] = {.name = "exact",
                           .help = "Six in a row do not win",
                           .type = OPTION_BOOL}},
    .endings =
        (const struct game_ending[]){
            {"line", .how = "with a line"},
            {"full", .how = "on a full board"},
            {"blocked", .how = "as the game is blocked"},
            {0},
        },
    .state_size = sizeof(struct order_chaos),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = view,
    .parse = parse,
    .fingerprint = fingerprint,
    .cell_taken = cell_taken,
};
