/* The wording that both modes share. Each function adds to `out`, with no line end. */
#ifndef UI_ROOM_PHRASE_H
#define UI_ROOM_PHRASE_H

#include "ui/room/room.h"

struct ui_grid;
struct ui_spot;

/* "X", "White". */
void phrase_side(const char *side, struct buf *out);
/* "ada", "the easy bot". */
void phrase_person(const char *name, bool bot, struct buf *out);
/* "ada", "ada and bob", "the easy bot", "Player 2" at a shared keyboard, "Team 2" if empty. */
void phrase_team(const struct ui_room *room, int team, struct buf *out);
/* "Team 1 (X): ada (1512), bob (away for 20 s), 1 free place". */
void phrase_lineup(const struct ui_room *room, int team, int64_t now_ms, struct buf *out);
/* Whether a grid is small enough for people to call its cells by number. */
bool phrase_numbers_cells(const struct ui_grid *grid);
/* That number for the cell with which a move begins; 0 if there is none. */
size_t phrase_cell_number(const struct ui_view *view, const char *move);
/* The move, and on a numbered grid its cell too: "b2 (cell 5)". The view may be NULL. */
void phrase_move(const struct ui_view *view, const char *move, struct buf *out);
/* "Alder Row (alder), $50, 2 here": what it has of a name, a price and a stack. */
void phrase_spot(const struct ui_spot *spot, struct buf *out);
/* "1st", "2nd"; for a place among at most ROOM_MAX_TEAMS. */
void phrase_place(int place, struct buf *out);
/* "Congratulations, ada! X wins with a line." or "The board is full: stalemate." */
void phrase_result(const struct ui_room *room, struct buf *out);
/* "Round 2: ada won with a line.", or by side "Round 2: X won with a line." */
void phrase_last_result(const struct ui_room *room, bool by_side, struct buf *out);
/* "ada 2, bob 1, drawn 1". */
void phrase_score(const struct ui_room *room, struct buf *out);
/* "The series goes to ada, 2 to 1." or "The series is tied, 1 to 1." */
void phrase_series(const struct ui_room *room, struct buf *out);
/* What the room is waiting for, whatever its status: "Waiting for bob (O) to move." */
void phrase_waiting(const struct ui_room *room, struct buf *out);
/* "bob offers a draw." */
void phrase_offer(const struct ui_room *room, struct buf *out);
/* "4:05", "1:00:00"; rounded up, so that 0:00 means that time is out. */
void phrase_clock(int64_t ms, struct buf *out);
/* "40 s", "2 min", "24 h". */
void phrase_duration(int64_t ms, struct buf *out);
/* "1 round", "2 rounds". */
void phrase_count(int64_t count, const char *noun, struct buf *out);
/* Gives a capital to what was added from `start` on, unless it begins with a name. */
void phrase_begin_sentence(struct buf *out, size_t start);

#endif
