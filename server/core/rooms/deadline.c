#include "core/rooms/deadline.h"

#include "core/rooms/seating.h"

/* There is no hurry while a game is under way that nobody else is waiting on. */
static int64_t patience_ms(const struct member *member, int64_t usual_ms)
{
    const struct room *room = member->room;
    if (room->patience.ms > 0)
        return room->patience.ms;
    bool under_way = room_is_playing(room) || room->rounds_left > 0;
    return under_way && !seating_has_other_person(member, false)
               ? MAX(usual_ms, (int64_t)KEEP_UNAWAITED_MS)
               : usual_ms;
}

int64_t deadline_away_ms(const struct member *member)
{
    const struct player *player = member->player;
    if (player->session || !member->room->policy->absence_forfeits)
        return NEVER;
    return MAX(player->away_since_ms, member->room->patience.since_ms) +
           patience_ms(member, player->core->config.grace_ms);
}

static int64_t idle_ms(const struct room *room)
{
    const struct seat *actor = seating_actor(room);
    if (!actor || !actor->member || !room->policy->absence_forfeits)
        return NEVER;
    bool has_begun = room->round.moved >> round_team_to_move(&room->round) & 1;
    if (clocks_are_on(&room->round.clocks) && (has_begun || room->patience.ms == 0))
        return NEVER;
    return room->turn.since_ms + patience_ms(actor->member, room->core->config.idle_ms);
}

int64_t deadline_skip_ms(const struct room *room)
{
    const struct seat *actor = seating_actor(room);
    if (!actor || !actor->member || actor->member->player->session ||
        !room->policy->absence_forfeits)
        return NEVER;
    const struct team *team = &room->teams[round_team_to_move(&room->round)];
    bool all_away = (size_t)__builtin_popcount(seating_away(team, NEVER)) == team->count;
    return all_away ? NEVER : actor->member->player->away_since_ms + SKIP_ABSENT_MS;
}

int64_t deadline_clock_ms(const struct room *room)
{
    int team = round_team_to_move(&room->round);
    return team < 0 ? NEVER : clocks_deadline_ms(&room->round.clocks, (size_t)team);
}

bool deadline_may_be_met(const struct room *room)
{
    const struct seat *actor = seating_actor(room);
    int64_t due_ms = MIN(deadline_clock_ms(room), idle_ms(room));
    if (due_ms > room->core->now.ms || !actor->member || !actor->member->player->session)
        return false;
    return session_input_ms(actor->member->player->session) < due_ms;
}

int64_t deadline_next_ms(const struct room *room)
{
    int64_t spared_ms = room->unattended.spared_until_ms;
    const int64_t deadlines[] = {
        room->recount_ms,        spared_ms ? spared_ms : NEVER,
        deadline_clock_ms(room), deadline_skip_ms(room),
        idle_ms(room),           room_is_playing(room) ? NEVER : room->closing.at_ms};
    int64_t next_ms = NEVER;
    for (size_t i = 0; i < COUNT_OF(deadlines); i++)
        next_ms = MIN(next_ms, deadlines[i]);

    struct member_set set;
    member_set_gather(room, &set);
    for (size_t i = 0; i < set.count; i++) {
        int64_t expiry_ms = deadline_away_ms(set.members[i]);
        next_ms = MIN(next_ms, expiry_ms);
    }
    return next_ms;
}

struct member_set deadline_overdue(const struct room *room)
{
    int64_t now_ms = room->core->now.ms;
    struct member_set set;
    struct member_set overdue = {0};
    member_set_gather(room, &set);
    for (size_t i = 0; i < set.count; i++)
        if (deadline_away_ms(set.members[i]) <= now_ms)
            member_set_add(&overdue, set.members[i]);
    /* Someone may be silent only because they are waiting for those who are away. */
    if (overdue.count == 0 && idle_ms(room) <= now_ms)
        member_set_add(&overdue, seating_actor(room)->member);
    return overdue;
}
