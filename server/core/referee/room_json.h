/* What the `room` event and its relatives say. These add members to an open object. */
#ifndef CORE_REFEREE_ROOM_JSON_H
#define CORE_REFEREE_ROOM_JSON_H

#include "core/rooms/room.h"

void room_json_write_event(const struct room *room, struct buf *out);
/* For the lobby's list. */
void room_json_write_entry(const struct room *room, struct buf *out);
/* The names of those seated, by team. */
void room_json_write_players(const struct room *room, struct buf *out);
/* The score so far, for someone who leaves. */
void room_json_write_summary(const struct room *room, struct buf *out);
/* Which room it is, what it plays and how. */
void room_json_write_terms(const struct room *room, struct buf *out);

const char *room_json_status(enum status status);

#endif
