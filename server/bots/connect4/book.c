#include "bots/connect4/book.h"

#include <string.h>

#include "base/util.h"

struct opening {
    char moves[21]; /* columns, from '1' */
    uint8_t discs, best, proof;
};

static const struct opening openings[] = {
#define OPENING(moves, proof, best) {moves, sizeof(moves) - 1, (best)-1, PROOF_##proof},
#include "bots/connect4/book.def"
#undef OPENING
};

void book_mirror(struct board *board)
{
    const struct board original = *board;
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            board->cells[row * board->cols + col] =
                original.cells[(row + 1) * board->cols - 1 - col];
}

int book_compare_with_mirror(const struct board *board)
{
    struct board image = *board;
    book_mirror(&image);
    return memcmp(image.cells, board->cells, (size_t)board_area(board));
}

static bool leads_to(const struct opening *opening, const struct board *board)
{
    if (opening->discs != board->filled)
        return false;
    int heights[BOOK_COLS] = {0};
    for (int i = 0; i < opening->discs; i++) {
        int col = opening->moves[i] - '1';
        if (board_at(board, BOOK_ROWS - ++heights[col], col) != board_mark_of(i % 2))
            return false;
    }
    return true;
}

struct analysis book_look_up(const struct board *board)
{
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (leads_to(&openings[i], board))
            return (struct analysis){.best = openings[i].best, .proof = openings[i].proof};
    return (struct analysis){0};
}
