/* The list of public rooms, and who is following it. */
#ifndef CORE_LOBBY_ROOM_LIST_H
#define CORE_LOBBY_ROOM_LIST_H

#include "core/rooms/observer.h"
#include "core/runtime/session.h"

extern const struct room_observer room_list_observer;

/* Adds the page of entries that follows serial `after`. */
void room_list_write_page(const struct core *core, int64_t after, struct buf *out);
/* Starts or stops the session's `lobby` events. */
void room_list_follow(struct session *session, bool on);
/* Ends an event, and sends it to those sessions, unless they are behind. */
void room_list_tell_followers(const struct core *core, struct buf *event);

#endif
