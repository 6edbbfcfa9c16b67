/* Rooms' ids: a serial number for a public room, and a secret code for a private one. */
#ifndef CORE_ROOMS_ROOM_ID_H
#define CORE_ROOMS_ROOM_ID_H

#include "core/runtime/core_state.h"

/* Writes a new id. Returns its serial, or 0 for a private room. */
int64_t room_id_make(struct core *core, bool is_private, char id[ROOM_ID_MAX_LEN + 1]);
/* Whether an id is long enough to be a private room's, and so to be worth guessing. */
bool room_id_is_code(const char *id);
/* Takes a stored setting; false if it is someone else's. */
bool room_id_restore(struct core *core, const char *key, const char *body);

#endif
