/* All that bgengine does in a room besides moving: it answers challenges, offers and votes for
 * another round, and leaves when nobody is left to play. */
#ifndef CLIENT_ENGINE_MANNERS_H
#define CLIENT_ENGINE_MANNERS_H

#include "client/engine/link.h"
#include "client/engine/orders.h"
#include "client/engine/seat.h"

/* Sends whatever the seats now call for, and has not been sent. */
void manners_tend(const struct vec *seats, const struct orders *orders, struct server_link *link);

/* Resigns the round, and tells the room that the engine is at fault. */
void manners_give_up(struct seat *seat, struct server_link *link);

#endif
