/* What must be true of every room whenever the core is at rest. The wire shows a broken link or
 * count late or never, so these checks look inside. */
#include "core/rooms/deadline.h"
#include "core/rooms/seating.h"
#include "tests/sim/checks.h"

/* HOLDS uses the `report` and the `room` of the function that it is in. */
#define HOLDS(holds, what) report_check(report, holds, RULE_ROOMS, "in room %s: %s", room->id, what)

static bool list_has(const struct list *list, const void *item)
{
    for (const struct link *link = list->first; link; link = link->next)
        if (link->item == item)
            return true;
    return false;
}

static unsigned teams_seating(const struct room *room, const struct member *member)
{
    unsigned teams = 0;
    for (size_t team = 0; team < room->team_count; team++)
        if (team_find_member(&room->teams[team], member) >= 0)
            teams |= 1U << team;
    return teams;
}

static void check_member(struct report *report, const struct room *room,
                         const struct member *member)
{
    const struct player *player = member->player;
    HOLDS(member->room == room, "a member belongs to another room");
    HOLDS(room_find_member(room, player) == member, "a member is not in their player's list");
    HOLDS(player_find(room->core, player->id) == player && !player->deleted,
          "a member's player is gone");
    HOLDS(member->teams == teams_seating(room, member), "a member's teams are not their seats");
    HOLDS(member->teams || player->session || member == room->host, "a watcher is away");
    HOLDS(member->teams || !member->wants_again, "a watcher has a vote");
    HOLDS(__builtin_popcount(member->teams) < 2 || !seating_has_other_person(member, false),
          "a keyboard is shared beside another person");
    HOLDS(!member->teams || !room->settings.rated || player_is_account(player),
          "a guest has a rated seat");
}

static void check_members(struct report *report, const struct room *room)
{
    size_t watchers = 0;
    LIST_EACH (struct member, member, &room->members, in_room) {
        check_member(report, room, member);
        watchers += !member->teams;
    }
    HOLDS(room->watcher_count == watchers, "the watchers are miscounted");
    HOLDS(room->policy->has_host ? list_has(&room->members, room->host) : !room->host,
          "the host is not a member");
    HOLDS(!room->invited || list_has(&room->invited->invitations, room),
          "an invitation is not in its player's list");
}

static size_t seats_numbered(const struct room *room, uint32_t serial)
{
    size_t count = 0;
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++)
        for (size_t i = 0; i < team->count; i++)
            count += team->seats[i].serial == serial;
    return count;
}

static void check_seat(struct report *report, const struct room *room, const struct team *team,
                       int index)
{
    const struct seat *seat = &team->seats[index];
    HOLDS(seat->serial <= room->seats_made && seats_numbered(room, seat->serial) == 1,
          "a seat's serial is not its own");
    if (!seat->member) {
        HOLDS(!room->settings.rated, "a bot has a rated seat");
        return;
    }
    HOLDS(list_has(&room->members, seat->member), "a seat's person is not a member");
    HOLDS(team_find_member(team, seat->member) == index, "a person sits twice on a team");
}

static void check_teams(struct report *report, const struct room *room)
{
    HOLDS(room->team_count == variant_side_count(&room->variant), "the teams are not the sides");
    for (const struct team *team = room->teams; team < room->teams + room->team_count; team++) {
        HOLDS(team->count <= (size_t)room->settings.team_size, "a team is over its size");
        HOLDS(team->cursor < MAX(team->count, 1), "a cursor is out of range");
        for (int index = 0; index < (int)team->count; index++)
            check_seat(report, room, team, index);
    }
}

static bool has_entered(const struct round *round, const struct seat *seat, size_t team)
{
    const struct player *player = seat->member ? seat->member->player : NULL;
    for (size_t i = 0; i < round->entrants.count; i++) {
        const struct entrant *entrant = round->entrants.items[i];
        if (entrant->player == player && entrant->team == team)
            return true;
    }
    return false;
}

static void check_teams_in_round(struct report *report, const struct room *room)
{
    const struct round *round = &room->round;
    HOLDS(__builtin_popcount(round_teams_in(round)) > 1, "a round runs with no opponent");
    for (size_t index = 0; index < room->team_count; index++) {
        const struct team *team = &room->teams[index];
        HOLDS(team->count > 0 || round->out >> index & 1, "an empty team plays on");
        for (size_t i = 0; i < team->count; i++)
            HOLDS(has_entered(round, &team->seats[i], index), "a seat is not in the round");
    }
}

static void check_mover(struct report *report, const struct room *room)
{
    int team = round_team_to_move(&room->round);
    if (!HOLDS(team >= 0 && round_teams_in(&room->round) >> team & 1, "no team is to move"))
        return;
    const struct seat *mover = seating_actor(room);
    HOLDS(room->turn.seq == room->seq && room->turn.seat == mover->serial,
          "the announced mover is not the seat to move");
    HOLDS(mover->member || room->bot_task, "a bot is to move, and is not thinking");
}

static void check_round(struct report *report, const struct room *room)
{
    const struct round *round = &room->round;
    HOLDS((round->status == STATUS_WAITING) == (round->number == 0), "the rounds are miscounted");
    HOLDS((round->status == STATUS_OVER) == (round->reason[0] != '\0'),
          "the status and the result disagree");
    if (!room_is_playing(room)) {
        HOLDS(!round->offer.agreed && !room->bot_task, "an offer or a search outlives its round");
        return;
    }
    HOLDS(variant_equal(&round->variant, &room->variant), "the round is of another game");
    HOLDS(!room->invited, "an invitation stands during a round");
    check_teams_in_round(report, room);
    check_mover(report, room);
}

/* A timer may be early, as its owner looks again, but never late. */
static void check_upkeep(struct report *report, const struct room *room)
{
    int64_t wake_ms = room->timer.due.position ? room->timer.due.key : NEVER;
    HOLDS(wake_ms <= deadline_next_ms(room), "a deadline has no timer");
    HOLDS(room->changes == 0, "a change is neither published nor saved");
    bool spared = !room->policy->evictable || room->unattended.spared_until_ms > 0;
    HOLDS(list_has(&room->core->rooms.unattended, room) != (spared || room_is_attended(room)),
          "the list of unattended rooms is wrong");
}

/* In this order, and no further than the first fault: each part relies on those before it. */
static void check_room(struct report *report, const struct room *room)
{
    static void (*const parts[])(struct report *, const struct room *) = {
        check_teams, check_members, check_round, check_upkeep};
    for (size_t i = 0; i < COUNT_OF(parts) && !report->broken; i++)
        parts[i](report, room);
}

static void check_player(struct report *report, const struct player *player)
{
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        const struct room *room = member->room;
        HOLDS(member->player == player && map_get(&player->core->rooms.by_id, room->id) == room &&
                  list_has(&room->members, member),
              "a player lists a place that is not theirs");
    }
    LIST_EACH (struct room, room, &player->invitations, invitation)
        HOLDS(room->invited == player, "a player lists an invitation that is not theirs");
    report_check(report, player->holds >= player->memberships.count + player->invitations.count,
                 RULE_ROOMS, "%s could be freed while in a room", player->name);
}

static void check_address(struct report *report, const struct core *core,
                          const struct address *address)
{
    size_t rooms = 0, connections = 0, cursor = 0;
    for (const struct room *room; (room = map_next(&core->rooms.by_id, &cursor));)
        rooms += room->address == address;
    LIST_EACH (struct session, session, &core->runtime.sessions, in_core)
        connections += session->address == address;
    report_check(report, address->rooms == rooms, RULE_ROOMS, "the rooms of %s are miscounted",
                 address->name);
    report_check(report, address->connections == connections, RULE_ROOMS,
                 "the connections of %s are miscounted", address->name);
}

void check_rooms(struct report *report, const struct core *core)
{
    size_t listed = 0, cursor = 0;
    for (const struct room *room; (room = map_next(&core->rooms.by_id, &cursor));) {
        check_room(report, room);
        listed += !room->settings.is_private;
    }
    report_check(report, core->lobby.listed.count == listed, RULE_ROOMS,
                 "the listed rooms are not the public ones");
    cursor = 0;
    for (const struct player *player; (player = map_next(&core->players.by_key, &cursor));)
        check_player(report, player);
    cursor = 0;
    for (const struct address *address; (address = map_next(&core->runtime.addresses, &cursor));)
        check_address(report, core, address);
}
