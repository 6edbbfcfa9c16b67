/* The end of an offer that was neither accepted nor refused. */
#ifndef CORE_REFEREE_OFFER_H
#define CORE_REFEREE_OFFER_H

#include "core/rooms/room.h"

/* Drops the offer, if there is one, and tells the room. */
void offer_lapse(struct room *room);
/* The same, unless it is a draw that the team which has moved wants. */
void offer_follow_move(struct room *room, size_t team);

#endif
