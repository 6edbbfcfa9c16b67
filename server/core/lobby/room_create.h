/* Making a room: for the server itself, or for a player within the limits. */
#ifndef CORE_LOBBY_ROOM_CREATE_H
#define CORE_LOBBY_ROOM_CREATE_H

#include "core/rooms/room.h"

/* It has nobody in it. Seat its people, and then call referee_run. */
struct room *room_create(struct core *core, const struct variant *variant,
                         const struct settings *settings, const struct policy *policy);
/* A room whose host, the session's player, has no seat yet; or NULL. At a limit the room that has
 * been unattended longest is closed for it. */
struct room *room_create_for(struct session *session, const struct variant *variant,
                             const struct settings *settings, struct refusal *refusal);
/* Whether the limits allow the server one more room at that address's expense. With
 * `may_evict`, one may be closed for it. */
bool room_create_find_space(struct core *core, const struct policy *policy, const char *payer,
                            bool may_evict);
/* Whether the player may be in one more room. */
bool room_create_may_enter(const struct player *player, struct refusal *refusal);
/* Whether the player may sit in, or host, one more slow room. */
bool room_create_may_be_slow(const struct player *player, struct refusal *refusal);
/* Whether the server can take one more room of that policy; one may be closed for it. */
bool room_create_make_space(struct core *core, const struct policy *policy,
                            struct refusal *refusal);
/* That of a room with a host and those settings. */
const struct policy *room_create_policy(const struct settings *settings);

#endif
