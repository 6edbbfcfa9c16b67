/* The `state` event. */
#ifndef CORE_REFEREE_STATE_JSON_H
#define CORE_REFEREE_STATE_JSON_H

#include "core/rooms/room.h"

/* The whole line, as a side, or with SIDE_NONE a spectator, may see it. */
void state_json_write(const struct room *room, int viewer, struct buf *out);
/* A copy of such a line with the legal moves added, for the player who must move. */
void state_json_write_with_legal(const struct room *room, const struct buf *line, struct buf *out);

#endif
