#include "core/referee/referee.h"

#include "core/referee/bot_turn.h"
#include "core/referee/publish.h"
#include "core/referee/result.h"
#include "core/referee/room_json.h"
#include "core/referee/room_record.h"
#include "core/rooms/deadline.h"
#include "core/rooms/observer.h"
#include "core/rooms/seating.h"
#include "core/rooms/unattended.h"
#include "core/runtime/driver.h"
#include "core/runtime/task.h"
#include "games/play.h"
#include "proto/json_write.h"

enum { RECHECK_MS = 10 };

static const char *const closing_reasons[] = {
    [CLOSING_UNUSED] = "closed", [CLOSING_EXPIRED] = "expired", [CLOSING_WITHDRAWN] = "withdrawn"};

static unsigned teams_emptied_by(const struct room *room, const struct member_set *leavers)
{
    unsigned emptied = 0;
    for (size_t index = 0; index < room->team_count; index++) {
        const struct team *team = &room->teams[index];
        size_t leaving = 0;
        for (size_t i = 0; i < team->count; i++)
            leaving += member_set_has(leavers, team->seats[i].member);
        if (leaving == team->count)
            emptied |= 1U << index;
    }
    return emptied;
}

static void say_farewell(const struct member *member, const char *reason)
{
    struct buf *event = publish_begin(member->room, "left");
    json_string(event, "reason", reason);
    room_json_write_summary(member->room, event);
    json_end_message(event);
    publish_to_one(member->room, member->player, event);
}

static void withdraw_invitation(struct room *room)
{
    if (!room->invited)
        return;
    publish_withdrawal(room);
    room_invite(room, NULL);
}

/* All at once, so that when both sides are gone neither wins; and the forfeit first, so that they
 * see the result, and the score that they are shown includes it. */
static void remove_all(struct room *room, const struct member_set *leavers, const char *reason)
{
    if (room_is_playing(room))
        result_forfeit(room, teams_emptied_by(room, leavers), REASON_ABANDONED);
    for (size_t i = 0; i < leavers->count && strcmp(reason, LEFT_BY_CHOICE) != 0; i++)
        publish_ahead(leavers->members[i]);
    if (member_set_has(leavers, room->host))
        withdraw_invitation(room);
    for (size_t i = 0; i < leavers->count; i++) {
        say_farewell(leavers->members[i], reason);
        seating_remove_person(leavers->members[i]);
        room_remove_member(leavers->members[i]);
    }
}

static void note_removal(const struct member *member)
{
    const struct round *round = &member->room->round;
    for (size_t i = 0; i < round->entrants.count; i++) {
        struct entrant *entrant = round->entrants.items[i];
        entrant->was_removed |=
            entrant->player == member->player && member->teams >> entrant->team & 1;
    }
}

void referee_remove(struct member *member, const char *reason)
{
    if (room_is_playing(member->room) && strcmp(reason, LEFT_BY_KICK) == 0)
        note_removal(member);
    remove_all(member->room, &(struct member_set){.count = 1, .members = {member}}, reason);
}

void referee_close(struct room *room, const char *reason)
{
    if (room_is_playing(room))
        result_draw(room, REASON_CLOSED);
    if (room->members.count > 0)
        publish_changes(room);
    LIST_EACH (struct member, member, &room->members, in_room)
        say_farewell(member, reason);
    withdraw_invitation(room);
    OBSERVERS_TELL(room->core, closed, room);
    driver_delete(room->core, RECORD_ROOM, room->id);
    room_free(room);
}

static bool every_team_has(const struct room *room, size_t count)
{
    for (size_t team = 0; team < room->team_count; team++)
        if (room->teams[team].count < count)
            return false;
    return true;
}

bool referee_can_start(const struct room *room)
{
    bool needs_all =
        room->settings.rated && room->policy->has_host && room->policy->absence_forfeits;
    for (size_t team = 0; needs_all && team < room->team_count; team++)
        if (seating_away(&room->teams[team], NEVER))
            return false;
    return every_team_has(room, 1);
}

static bool swaps_sides(const struct room *room)
{
    if (room->settings.sides != SIDES_AUTO)
        return room->settings.sides == SIDES_SWAP;
    return __builtin_popcount(seating_people_teams(room)) != 1;
}

static size_t next_shift(const struct room *room)
{
    const struct round *round = &room->round;
    if (round->number == 0)
        return room->side_choice == SIDE_BY_LOT
                   ? (size_t)(driver_random(room->core) % room->team_count)
                   : round->lineup.shift;
    bool advances = swaps_sides(room) && strcmp(round->reason, REASON_ABORTED) != 0;
    return round->lineup.shift + (advances ? 1 : 0);
}

void referee_start_round(struct room *room)
{
    struct round *round = &room->round;
    round_begin(round, &room->variant, next_shift(room));
    round->clocks = clocks_start(room->settings.clock, room->core->now.ms);
    round_roll(round, room->core);
    seating_enter_round(room);
    if (room->settings.rounds > 0)
        room->rounds_left = (room->rounds_left > 0 ? room->rounds_left : room->settings.rounds) - 1;
    withdraw_invitation(room);
    room_note_position(room);
    room_touch(room);
    OBSERVERS_TELL(room->core, round_began, room);
    if (round_team_to_move(round) < 0)
        result_by_rules(room); /* chance alone decided it */
}

static bool all_want_again(const struct room *room)
{
    struct member_set set;
    member_set_gather(room, &set);
    size_t votes = 0;
    for (size_t i = 0; i < set.count; i++) {
        const struct member *member = set.members[i];
        if (!member->teams || (!member->player->session && room->policy->absence_forfeits))
            continue;
        if (!member->wants_again)
            return false;
        votes++;
    }
    return votes > 0;
}

static bool round_is_due(const struct room *room)
{
    if (room_is_playing(room) || !referee_can_start(room) || room_is_closing(room))
        return false;
    if (room->round.status == STATUS_WAITING)
        return !room->settings.manual_start &&
               every_team_has(room, (size_t)room->settings.team_size);
    if (!room->policy->has_host) /* its maker's series does not wait for anyone */
        return room->rounds_left > 0;
    if (room->rounds_left == 0)
        return all_want_again(room);
    bool is_kept_up = !room->policy->absence_forfeits && round_all_have_moved(&room->round) &&
                      seating_people_teams(room);
    return is_kept_up || room_is_attended(room);
}

/* Notices a new position, or the same one passing to a teammate. */
static void follow_turn(struct room *room)
{
    if (deadline_skip_ms(room) <= room->core->now.ms)
        seating_skip(room);
    const struct seat *actor = seating_actor(room);
    uint32_t seat = actor ? actor->serial : 0;
    if (room->turn.seq == room->seq && room->turn.seat == seat)
        return;
    room->turn.seq = room->seq;
    room->turn.seat = seat;
    room->turn.since_ms = room->core->now.ms;
    room->changes |= CHANGED_STATE | CHANGED_TURN;
    bot_turn_begin(room);
}

static void enforce_deadlines(struct task *turn)
{
    struct room *room = turn->owner;
    int64_t now_ms = room->core->now.ms;
    if (room_is_closing(room)) {
        referee_close(room, closing_reasons[room->closing.cause]);
        return;
    }
    if (room->recount_ms <= now_ms) {
        room->recount_ms = NEVER;
        room->changes |= CHANGED_ROOM;
    }
    unattended_update(room);
    struct member_set overdue = deadline_overdue(room);
    if (deadline_may_be_met(room))
        room->recheck_ms = now_ms + RECHECK_MS;
    else if (deadline_clock_ms(room) <= now_ms)
        result_time_out(room);
    else if (overdue.count > 0)
        remove_all(room, &overdue, "idle");
    referee_run(room);
}

static void on_timer(struct timer *timer)
{
    struct room *room = CONTAINER_OF(timer, struct room, timer);
    task_await_turn(room->core, room_payer(room), room, &room->due_task, enforce_deadlines);
}

void referee_run(struct room *room)
{
    if (room->core->stopping)
        return;
    if (!room->host && room->policy->has_host) {
        referee_close(room, "closed");
        return;
    }
    bool entry_may_differ = room->changes & CHANGED_ROOM;
    while (round_is_due(room)) {
        if (room->round.status == STATUS_OVER)
            publish_changes(room); /* the result, before the next round replaces it */
        referee_start_round(room);
        entry_may_differ = true;
    }
    follow_turn(room);
    publish_changes(room);
    if (entry_may_differ) {
        OBSERVERS_TELL(room->core, changed, room);
        unattended_update(room);
    }
    room_record_changes(room);
    int64_t next_ms = deadline_next_ms(room);
    room->timer.fire = on_timer;
    timer_wake_by(&room->core->runtime.timers, &room->timer, MAX(next_ms, room->recheck_ms));
}

void referee_withdraw(struct room *room)
{
    withdraw_invitation(room);
    room->closing = (struct closing){.at_ms = room->core->now.ms, .cause = CLOSING_WITHDRAWN};
    referee_run(room);
}
