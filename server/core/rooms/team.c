#include "core/rooms/team.h"
#include "base/alloc.h"

void team_add(struct team *team, struct seat seat)
{
    assert(team->count < TEAM_MAX_SIZE);
    team->seats = alloc_resize(team->seats, team->count + 1, sizeof seat);
    size_t index = team->cursor == 0 ? team->count : team->cursor++;
    memmove(team->seats + index + 1, team->seats + index, (team->count - index) * sizeof seat);
    team->seats[index] = seat;
    team->count++;
}

void team_remove(struct team *team, size_t index)
{
    assert(index < team->count);
    team->count--;
    memmove(team->seats + index, team->seats + index + 1,
            (team->count - index) * sizeof(struct seat));
    if (index < team->cursor)
        team->cursor--;
    if (team->cursor == team->count)
        team->cursor = 0;
}

int team_find_member(const struct team *team, const struct member *member)
{
    for (size_t i = 0; i < team->count; i++)
        if (team->seats[i].member == member)
            return (int)i;
    return -1;
}

static unsigned eligible(const struct team *team, unsigned absent)
{
    unsigned all = (1U << team->count) - 1;
    return all & ~absent ? all & ~absent : all;
}

void team_pass(struct team *team, unsigned absent)
{
    assert(team->count > 0);
    do
        team->cursor = (team->cursor + 1) % team->count;
    while (!(eligible(team, absent) >> team->cursor & 1));
}

static bool drawn_before(const struct seat *a, const struct seat *b)
{
    return a->played == b->played ? a->lot < b->lot : b->played;
}

size_t team_next_drawn(const struct team *team, unsigned absent)
{
    assert(team->count > 0);
    size_t next = team->count;
    for (size_t i = 0; i < team->count; i++)
        if (eligible(team, absent) >> i & 1 &&
            (next == team->count || drawn_before(&team->seats[i], &team->seats[next])))
            next = i;
    return next;
}

void team_draw(struct team *team, unsigned absent, uint32_t lot)
{
    team->cursor = team_next_drawn(team, absent);
    struct seat *drawn = &team->seats[team->cursor];
    bool all_have_played = drawn->played;
    for (size_t i = 0; all_have_played && i < team->count; i++)
        team->seats[i].played = false;
    drawn->played = true;
    drawn->lot = lot;
}
