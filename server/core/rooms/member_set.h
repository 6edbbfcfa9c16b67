/* A set of a room's members, no larger than all who can have a seat and a host who has none. */
#ifndef CORE_ROOMS_MEMBER_SET_H
#define CORE_ROOMS_MEMBER_SET_H

#include "core/rooms/room.h"

struct member_set {
    size_t count;
    struct member *members[GAME_MAX_SIDES * TEAM_MAX_SIZE + 1];
};

bool member_set_has(const struct member_set *set, const struct member *member);
/* Does nothing for NULL, or for someone who is in it. */
void member_set_add(struct member_set *set, struct member *member);

/* Everyone who has a seat or hosts: those whom the room waits for while they are away. */
void member_set_gather(const struct room *room, struct member_set *set);

#endif
