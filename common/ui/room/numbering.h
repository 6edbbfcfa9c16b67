/* How a round's moves are numbered for people. In most games each has a number of its own. Where
 * the view says so, as in chess, a move and its reply share one, and the reply is written "17...".
 * A `move` below counts single moves from 1, as the protocol does. */
#ifndef UI_ROOM_NUMBERING_H
#define UI_ROOM_NUMBERING_H

#include "base/buf.h"
#include "ui/room/view.h"

/* A zeroed one numbers each move. */
struct numbering {
    bool paired;
    int before; /* single moves before the round's first, if it began from a set-up position */
};

/* From the view after that many moves, which may be NULL. */
struct numbering numbering_of(const struct ui_view *view, int moves_made);

int numbering_number(struct numbering numbering, int move);
bool numbering_is_reply(struct numbering numbering, int move);
/* Adds "17" or "17...". */
void numbering_write(struct numbering numbering, int move, struct buf *out);
/* Reads those and "17.", and "0" for the start; -1 for anything else. */
int numbering_read(struct numbering numbering, const char *text);

#endif
