#include "bots/lines/lines.h"

#include "base/alloc.h"

/* What a live stretch is worth, by its empty cells; each mark in it adds one more. */
static const int16_t WEIGHTS[] = {0, 300, 80, 20, 4};

static int cell_at(const struct board *board, int row, int col)
{
    return board_has(board, row, col) ? row * board->cols + col : BOARD_NO_CELL;
}

/* Changes the tallies for a live stretch that counted as `from` and now counts as `to`. */
static void retally_cells(struct lines *lines, const struct stretch *stretch, int mark,
                          struct cell_tally from, struct cell_tally to)
{
    struct cell_tally *tally = &lines->tally[mark][stretch->first];
    ptrdiff_t step = stretch->step;
    lines->total[mark].weight += to.weight - from.weight;
    for (int i = 0, length = lines->rule.length; i < length; i++) {
        struct cell_tally *cell = &tally[i * step];
        cell->weight = (int16_t)(cell->weight + to.weight - from.weight);
        cell->short_by_one = (int16_t)(cell->short_by_one + to.short_by_one - from.short_by_one);
        cell->short_by_two = (int16_t)(cell->short_by_two + to.short_by_two - from.short_by_two);
        cell->short_by_three =
            (int16_t)(cell->short_by_three + to.short_by_three - from.short_by_three);
    }
}

/* `sign` is 1 to count a stretch with that many empty cells in, and -1 to count it out. */
static void retally_board(struct lines *lines, int mark, int empty, int sign)
{
    lines->total[mark].short_by[empty] += sign;
    lines->total[mark].potential += sign * (LINES_CERTAIN >> empty);
}

static void set_alive(struct lines *lines, const struct stretch *stretch, int mark, bool alive)
{
    struct cell_tally share = lines->share[stretch->empty], none = {0};
    retally_cells(lines, stretch, mark, alive ? none : share, alive ? share : none);
    retally_board(lines, mark, stretch->empty, alive ? 1 : -1);
}

static void spoil(struct lines *lines, struct stretch *stretch, int mark, int sign)
{
    int before = stretch->spoilers[mark];
    stretch->spoilers[mark] = (uint8_t)(before + sign);
    if (before == 0 || before + sign == 0)
        set_alive(lines, stretch, mark, before != 0);
}

static void fill(struct lines *lines, struct stretch *stretch, int cell, int mark, int sign)
{
    int before = stretch->empty, after = before - sign;
    stretch->empty = (uint8_t)after;
    stretch->empty_sum = (int16_t)(stretch->empty_sum - sign * cell);
    if (stretch->spoilers[mark] > 0)
        return;
    retally_cells(lines, stretch, mark, lines->share[before], lines->share[after]);
    retally_board(lines, mark, before, -1);
    retally_board(lines, mark, after, 1);
}

static void note_change(struct lines *lines, int cell, int mark, int sign)
{
    const struct cell_links *links = &lines->links[cell];
    for (size_t i = 0; i < links->flank_count; i++)
        spoil(lines, &lines->stretches[links->flanked[i]], mark, sign);
    lines->taken[cell] = sign > 0;
    lines->filled += sign;
    lines->key ^= rng_mix((uint64_t)(2 * cell + mark) + UINT64_C(0x9e3779b97f4a7c15));
}

void lines_put(struct lines *lines, int cell, int mark)
{
    const struct cell_links *links = &lines->links[cell];
    for (size_t i = 0; i < links->through_count; i++) {
        struct stretch *stretch = &lines->stretches[links->through[i]];
        spoil(lines, stretch, 1 - mark, 1);
        fill(lines, stretch, cell, mark, 1);
    }
    note_change(lines, cell, mark, 1);
}

void lines_remove(struct lines *lines, int cell, int mark)
{
    const struct cell_links *links = &lines->links[cell];
    for (size_t i = 0; i < links->through_count; i++) {
        struct stretch *stretch = &lines->stretches[links->through[i]];
        fill(lines, stretch, cell, mark, -1);
        spoil(lines, stretch, 1 - mark, -1);
    }
    note_change(lines, cell, mark, -1);
}

static void add_stretch(struct lines *lines, const struct board *board, int row, int col,
                        int row_step, int col_step)
{
    int length = lines->rule.length;
    if (!board_has(board, row + (length - 1) * row_step, col + (length - 1) * col_step))
        return;
    uint16_t index = (uint16_t)lines->stretch_count++;
    struct stretch *stretch = &lines->stretches[index];
    *stretch = (struct stretch){
        .first = (int16_t)cell_at(board, row, col),
        .step = (int16_t)(row_step * board->cols + col_step),
        .flanks = {(int16_t)cell_at(board, row - row_step, col - col_step),
                   (int16_t)cell_at(board, row + length * row_step, col + length * col_step)},
        .empty = (uint8_t)length,
    };
    for (int i = 0, cell = stretch->first; i < length; i++, cell += stretch->step) {
        lines->links[cell].through[lines->links[cell].through_count++] = index;
        stretch->empty_sum = (int16_t)(stretch->empty_sum + cell);
    }
    for (size_t end = 0; end < 2 && lines->rule.exact; end++) {
        if (stretch->flanks[end] == BOARD_NO_CELL)
            continue;
        struct cell_links *links = &lines->links[stretch->flanks[end]];
        links->flanked[links->flank_count++] = index;
    }
    set_alive(lines, stretch, 0, true);
    set_alive(lines, stretch, 1, true);
}

static struct cell_tally share_of_stretch(int length, int empty)
{
    int weight = (size_t)empty < COUNT_OF(WEIGHTS) ? WEIGHTS[empty] : 1;
    return (struct cell_tally){
        .weight = (int16_t)(weight + length - empty),
        .short_by_one = (int16_t)(empty == 1),
        .short_by_two = (int16_t)(empty == 2),
        .short_by_three = (int16_t)(empty == 3),
    };
}

struct lines *lines_new(const struct board *board, struct line_rule rule)
{
    struct lines *lines = alloc_zeroed(1, sizeof *lines);
    lines->rows = board->rows;
    lines->cols = board->cols;
    lines->area = board_area(board);
    lines->rule = rule;
    for (int empty = 0; empty <= rule.length; empty++)
        lines->share[empty] = share_of_stretch(rule.length, empty);
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            add_stretch(lines, board, row, col, 0, 1);
            add_stretch(lines, board, row, col, 1, 0);
            add_stretch(lines, board, row, col, 1, 1);
            add_stretch(lines, board, row, col, 1, -1);
        }
    }
    for (int cell = 0; cell < lines->area; cell++)
        if (board->cells[cell] != MARK_NONE)
            lines_put(lines, cell, board->cells[cell] == MARK_O);
    return lines;
}

const struct stretch *lines_threat(const struct lines *lines, int mark)
{
    if (lines->total[mark].short_by[1] == 0)
        return NULL;
    int cell = 0;
    while (lines->tally[mark][cell].short_by_one == 0)
        cell++;
    for (const uint16_t *index = lines->links[cell].through;; index++) {
        const struct stretch *stretch = &lines->stretches[*index];
        if (stretch->empty == 1 && stretch->spoilers[mark] == 0)
            return stretch;
    }
}

size_t lines_threats_after(const struct lines *lines, int cell, int mark,
                           int threats[LINES_MAX_THROUGH_CELL])
{
    const struct cell_links *links = &lines->links[cell];
    size_t count = 0;
    for (size_t i = 0; i < links->through_count; i++) {
        const struct stretch *stretch = &lines->stretches[links->through[i]];
        if (stretch->empty != 2 || stretch->spoilers[mark] > 0)
            continue;
        threats[count] = stretch->empty_sum - cell;
        size_t same = 0;
        while (threats[same] != threats[count])
            same++;
        count += same == count;
    }
    return count;
}

int lines_next_fork(const struct lines *lines, int mark, int from)
{
    if (lines->total[mark].short_by[2] < 2)
        return BOARD_NO_CELL;
    int threats[LINES_MAX_THROUGH_CELL];
    for (int cell = from; cell < lines->area; cell++)
        if (lines->tally[mark][cell].short_by_two >= 2 && !lines->taken[cell] &&
            lines_threats_after(lines, cell, mark, threats) >= 2)
            return cell;
    return BOARD_NO_CELL;
}
