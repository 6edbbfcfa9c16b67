#include "core/rooms/member_set.h"

bool member_set_has(const struct member_set *set, const struct member *member)
{
    for (size_t i = 0; i < set->count; i++)
        if (set->members[i] == member)
            return true;
    return false;
}

void member_set_add(struct member_set *set, struct member *member)
{
    if (member && !member_set_has(set, member))
        set->members[set->count++] = member;
}

void member_set_gather(const struct room *room, struct member_set *set)
{
    set->count = 0;
    member_set_add(set, room->host);
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (size_t i = 0; i < team->count; i++)
            member_set_add(set, team->seats[i].member);
}
