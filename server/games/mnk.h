/* What tic-tac-toe, gomoku and Connect Four share: two sides take turns to put their mark on a
 * board, the first line wins, and a full board is a draw. This is the state of all three, and the
 * functions fit `struct game`. A move is a cell, except in Connect Four: a column, from 0. */
#ifndef GAMES_MNK_H
#define GAMES_MNK_H

#include "games/board.h"

struct mnk {
    struct line_rule rule;
    int8_t turn;   /* the side to move, or SIDE_NONE once the round is over */
    int8_t winner; /* or SIDE_NONE */
    struct board board;
};

extern const struct game_ending mnk_endings[];
extern const struct game tictactoe_game, gomoku_game, connect4_game;

void mnk_start(struct mnk *mnk, int rows, int cols, struct line_rule rule, int first_side);
/* Adds the board, with the winning lines marked. */
struct view_grid *mnk_add_grid(const struct mnk *mnk, const struct view_symbol *legend,
                               struct view *view);

int mnk_actor(const void *state);
void mnk_outcome(const void *state, struct outcome *outcome);

/* For games in which a move is a cell, and any empty one may be taken. */
void mnk_legal(const void *state, struct move_list *moves);
void mnk_apply(void *state, move_t cell);
void mnk_move_text(const void *state, move_t cell, char text[MOVE_TEXT_SIZE]);
bool mnk_parse(const void *state, const char *typed, move_t *cell, struct buf *why);
uint64_t mnk_fingerprint(const void *state);
int mnk_cell_taken(const void *state, move_t cell);

#endif
