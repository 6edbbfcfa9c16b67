/* Events that are kept, and stored, for an account that is away. */
#ifndef CORE_PLAYERS_KEPT_H
#define CORE_PLAYERS_KEPT_H

#include "core/players/player.h"

/* Sends a whole event to the player, or keeps it; the oldest make way past MAX_KEPT_BYTES. */
void kept_send(struct player *player, const struct buf *event);
/* Whether one more `chat` from that sender can be kept. Chat never pushes out other events. */
bool kept_has_room_for_chat(const struct player *player, const struct player *from,
                            bool is_in_room);
/* Sends all that was kept to a player who is back. */
void kept_deliver(struct player *player);

#endif
