/* Opening a room: finding space for it within the limits, and an id. */
#ifndef CORE_OPENING_H
#define CORE_OPENING_H

#include "core/room.h"

/* Whether the player may be in one more room. */
bool opening_has_place(const struct player *player, struct refusal *refusal);

/* A new room whose host, the session's player, has no seat yet; or NULL. At a limit the room that
 * has been unattended longest is closed for it. */
struct room *opening_create(struct session *session, const struct variant *variant,
                            const struct settings *settings, struct refusal *refusal);

/* Whether an id is long enough to be a private room's, and so to be worth guessing. */
bool opening_is_code(const char *id);

/* Takes a stored setting; false if it is someone else's. */
bool opening_restore(struct core *core, const char *key, const char *body);

#endif
