/* Quick pairing: seats people who seek the same game, preferring near ratings. */
#ifndef CORE_LOBBY_PAIRING_H
#define CORE_LOBBY_PAIRING_H

#include "core/rooms/room.h"

/* Replaces the session's seek. */
void pairing_seek(struct session *session, const struct variant *variant,
                  const struct settings *settings);
void pairing_cancel(struct session *session);

#endif
