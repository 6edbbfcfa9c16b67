/* Rooms to and from the store. A room is saved whole whenever anything but a move changes it, so
 * recovery is one snapshot and the moves since, and does not depend on how requests are handled. */
#ifndef CORE_ROOM_RECORD_H
#define CORE_ROOM_RECORD_H

#include "core/room.h"

void room_record_save(struct room *room);

/* As core_restore_room. */
const char *room_record_restore(struct core *core, const char *id, const char *body,
                                const char *moves);

#endif
