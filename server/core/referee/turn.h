/* Making a move, and taking it back: the position, the clock and the rotation change together. */
#ifndef CORE_REFEREE_TURN_H
#define CORE_REFEREE_TURN_H

#include "core/rooms/room.h"

/* Plays a legal move for the seat that must move, and whatever chance follows it. Its clock stops
 * at `made_ms`, which is when the move reached the server. */
void turn_play(struct room *room, move_t move, int64_t made_ms);
/* Does the same from stored steps; data format 1 has their time apart. False if they do not fit the
 * position. */
bool turn_replay(struct room *room, const char *steps, int64_t unstamped_ms);
/* If that side's turn is no longer under way, its clock earns a turn's reward and its rotation
 * moves on. Does nothing for SIDE_NONE. */
void turn_end_if_over(struct room *room, int side);

/* Charges the team to move for its time so far; for when its turn ends with no move. */
void turn_stop_clock(struct room *room);

/* Whether the team's last turn can be taken back, and if not, why. */
bool turn_can_take_back(const struct room *room, size_t team, struct refusal *refusal);
void turn_take_back(struct room *room, size_t team);

#endif
