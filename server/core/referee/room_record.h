/* Rooms to and from the store. A room's record is saved whenever anything but a move changes it,
 * and the moves of its round are stored one by one. So a save costs the same however long the round
 * is, and recovery does not depend on how requests are handled. */
#ifndef CORE_REFEREE_ROOM_RECORD_H
#define CORE_REFEREE_ROOM_RECORD_H

#include "core/rooms/room.h"

/* Records the moves that the store lacks, and with CHANGED_RECORD the rest of the room. */
void room_record_changes(struct room *room);

/* As core_restore_room. */
const char *room_record_restore(struct core *core, const char *id, const char *body,
                                const char *moves);

#endif
