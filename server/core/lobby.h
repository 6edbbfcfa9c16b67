/* The list of public rooms, and who is looking at it. */
#ifndef CORE_LOBBY_H
#define CORE_LOBBY_H

#include "core/room.h"

/* Adds the page of entries that follows serial `after`. */
void lobby_write_page(const struct core *core, int64_t after, struct buf *out);

/* Lists a room, if it is public. */
void lobby_add(struct room *room, int64_t serial);
/* Tells those who are looking, if the room's entry has changed. */
void lobby_update(struct room *room);
void lobby_note_closed(const struct room *room);

void lobby_look(struct session *session, bool on);
/* Puts the player in or out of the lobby's chat, after they connect, or enter or leave a room. */
void lobby_update_presence(const struct player *player);
void lobby_leave(struct session *session);

#endif
