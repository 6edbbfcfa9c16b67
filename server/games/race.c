#include "games/race.h"

#include "base/text.h"

const char *const race_titles[RACE_CORNERS] = {"Red", "Blue", "Green", "Yellow"};

const struct game_ending race_endings[] = {
    {"home", .how = "by getting home first"},
    {"limit", .how = "at the limit of play"},
    {0},
};

void race_piece_word(int side, int piece, char word[VIEW_WORD_SIZE])
{
    word[0] = text_lower_char(race_titles[side][0]);
    word[1] = (char)('1' + piece);
    word[2] = '\0';
}

size_t race_cell(int row, int col, int turns)
{
    if (turns == 0)
        return (size_t)row * RACE_SPAN + (size_t)col;
    return race_cell(col, RACE_SPAN - 1 - row, turns - 1);
}

struct view_grid *race_add_grid(struct view *view)
{
    struct view_grid *grid = view_add_grid(view, RACE_SPAN, RACE_SPAN);
    grid->row_axis = grid->col_axis = AXIS_NONE;
    grid->pick = PICK_SPOT;
    grid->style = GRID_PLAIN;
    memset(grid->ground, ' ', grid->rows * grid->cols);
    return grid;
}
