/* Telling a room's people. Each distinct message is built once, however many receive it. */
#ifndef CORE_REFEREE_PUBLISH_H
#define CORE_REFEREE_PUBLISH_H

#include "core/rooms/room.h"

/* Sends the `room` and `state` events that have changed. */
void publish_changes(struct room *room);
/* Sends what one member is owed. */
void publish_owed(struct member *member);

/* Sends what has changed to one member, who will be gone when the others are told. */
void publish_ahead(struct member *member);

/* Opens an event that names the room, as session_event does. */
struct buf *publish_begin(const struct room *room, const char *type);
/* Ends such an event and sends it to everyone in the room. */
void publish_to_all(const struct room *room, struct buf *event);

/* Tells a connection that the server has given its player that seat. */
void publish_paired(const struct member *member, struct session *to);
/* Sends a whole event to one player, or keeps it for their return if the room's policy has that. */
void publish_to_one(const struct room *room, struct player *player, const struct buf *event);
/* In such a room, keeps the result of the round that has just ended for those who are away. */
void publish_ending(const struct room *room);

/* Tells the invited player of the challenge, or that it no longer stands. */
void publish_challenge(const struct room *room);
void publish_withdrawal(const struct room *room);

#endif
