/* Quick pairing: seats people who seek the same game, preferring near ratings. */
#ifndef CORE_LOBBY_PAIRING_H
#define CORE_LOBBY_PAIRING_H

#include "core/lobby/seek_list.h"
#include "core/rooms/room.h"

/* Replaces the session's seek. */
void pairing_seek(struct session *session, const struct variant *variant,
                  const struct settings *settings, bool is_exclusive);
/* The same, on the terms of someone else's and with them, whatever their ratings. It stays open
 * only while the game lacks more players, or the server a room. */
void pairing_take(struct session *session, struct seek *chosen);
/* Whether the seek's maker can take another seat, and neither ignores the other. */
bool pairing_may_meet(const struct player *player, const struct seek *seek);
void pairing_cancel(struct session *session);

#endif
