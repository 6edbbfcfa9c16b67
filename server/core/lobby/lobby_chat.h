/* Who hears the lobby's chat: whoever is in no room, or follows the list of rooms. */
#ifndef CORE_LOBBY_LOBBY_CHAT_H
#define CORE_LOBBY_LOBBY_CHAT_H

#include "core/rooms/observer.h"
#include "core/runtime/session.h"

extern const struct room_observer lobby_chat_observer;

/* After the session logs in or out, or starts or stops following. */
void lobby_chat_update(struct session *session);

#endif
