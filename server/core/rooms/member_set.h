/* A set of a room's members, no larger than all who can have a seat and a host who has none. */
#ifndef CORE_ROOMS_MEMBER_SET_H
#define CORE_ROOMS_MEMBER_SET_H

#include "core/rooms/room.h"

struct company {
    size_t count;
    struct member *members[GAME_MAX_SIDES * TEAM_MAX_SIZE + 1];
};

bool company_has(const struct company *company, const struct member *member);
/* Does nothing for NULL, or for someone who is in it. */
void company_add(struct company *company, struct member *member);

/* Everyone who has a seat or hosts: those whom the room waits for while they are away. */
void company_gather(const struct room *room, struct company *company);

#endif
