#include "core/rooms/member_set.h"

bool company_has(const struct company *company, const struct member *member)
{
    for (size_t i = 0; i < company->count; i++)
        if (company->members[i] == member)
            return true;
    return false;
}

void company_add(struct company *company, struct member *member)
{
    if (member && !company_has(company, member))
        company->members[company->count++] = member;
}

void company_gather(const struct room *room, struct company *company)
{
    company->count = 0;
    company_add(company, room->host);
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (size_t i = 0; i < team->count; i++)
            company_add(company, team->seats[i].member);
}
