#include "core/rooms/room.h"

#include <strings.h>

#include "base/alloc.h"
#include "base/prefetch.h"
#include "base/text.h"
#include "core/rooms/observer.h"
#include "core/rooms/unattended.h"
#include "core/runtime/task.h"

struct room *room_new(struct core *core, const char *id, const struct variant *variant,
                      const struct settings *settings, const struct policy *policy)
{
    struct room *room = alloc_zeroed(1, sizeof *room);
    room->core = core;
    text_copy(room->id, sizeof room->id, id);
    room->settings = *settings;
    room_set_policy(room, policy);
    room->recount_ms = NEVER;
    room->learned = -1;
    room_set_variant(room, variant);
    map_put(&core->rooms.by_id, room->id, room);
    return room;
}

static void free_member(struct member *member)
{
    struct player *player = member->player;
    list_remove(&member->room->members, &member->in_room);
    list_remove(&player->memberships, &member->of_player);
    free(member);
    OBSERVERS_TELL(player->core, player_moved, player);
    player_release(player);
}

static void free_teams_from(struct room *room, size_t first)
{
    for (size_t team = first; team < room->team_count; team++)
        free(room->teams[team].seats);
}

void room_free(struct room *room)
{
    struct core *core = room->core;
    LIST_EACH (struct member, member, &room->members, in_room)
        free_member(member);
    room_invite(room, NULL);
    task_cancel(&room->bot_task);
    task_cancel(&room->due_task);
    timer_stop(&core->runtime.timers, &room->timer);
    unattended_forget(room);
    map_remove(&core->rooms.by_id, room->id);
    core->rooms.slow_count -= room->policy->is_slow;
    if (room->address) {
        room->address->rooms--;
        address_release(core, room->address);
    }
    round_free(&room->round);
    vec_free_items(&room->bars);
    free_teams_from(room, 0);
    free(room->teams);
    free(room);
}

void room_set_address(struct room *room, const char *address)
{
    room->address = address_get(room->core, address);
    room->address->rooms++;
}

const char *room_payer(const struct room *room)
{
    const struct session *session = room->host ? room->host->player->session : NULL;
    if (session)
        return session_payer(session);
    return room->address ? room->address->name : "";
}

void room_prefetch(const struct room *room)
{
    const struct round *round = &room->round;
    prefetch(room, sizeof *room);
    prefetch(room->teams, 2 * sizeof *room->teams);
    prefetch(room->members.first, sizeof(struct link));
    prefetch(room->members.last, sizeof(struct link));
    prefetch(round->state, CACHE_LINE_BYTES);
    prefetch(buf_text(&round->transcript) + round->transcript.len, 1);
    prefetch(buf_text(&round->played) + round->played.len, 1);
}

void room_note_position(struct room *room)
{
    room->seq++;
    room->changes |= CHANGED_STATE | CHANGED_TURN;
    memset(room->round.refused, 0, sizeof room->round.refused);
}

void room_set_policy(struct room *room, const struct policy *policy)
{
    if (room->policy)
        room->core->rooms.slow_count -= room->policy->is_slow;
    room->core->rooms.slow_count += policy->is_slow;
    room->policy = policy;
    room_reset_closing(room);
}

void room_reset_closing(struct room *room)
{
    bool lingers = room->policy->is_slow && room->policy->has_host;
    room->closing = (struct closing){
        .at_ms = lingers ? room->core->now.ms + (int64_t)KEEP_SLOW_ROOM_S * SECOND_MS : NEVER};
}

bool room_is_closing(const struct room *room)
{
    return !room_is_playing(room) && room->closing.at_ms <= room->core->now.ms;
}

void room_set_variant(struct room *room, const struct variant *variant)
{
    size_t count = variant_side_count(variant);
    free_teams_from(room, count);
    room->teams = alloc_resize(room->teams, count, sizeof *room->teams);
    for (size_t team = room->team_count; team < count; team++)
        room->teams[team] = (struct team){.seats = alloc_zeroed(1, sizeof(struct seat))};
    room->team_count = count;
    room->variant = *variant;
    room->learned = -1;
    room_touch(room);
}

/* If each arrival in a crowd were announced to the whole crowd, filling a room would cost the
 * square of its size; so past the few who are named, the count is sent once a second. */
static void note_watchers(struct room *room)
{
    if (room->watcher_count <= LISTED_WATCHERS)
        room->changes |= CHANGED_ROOM;
    else if (room->recount_ms == NEVER)
        room->recount_ms = room->core->now.ms + SECOND_MS;
}

void room_note_host(struct room *room, player_id id)
{
    struct hosts *hosts = &room->hosts;
    bool is_known = false;
    for (size_t i = 0; i < hosts->count; i++)
        is_known |= hosts->ids[i] == id;
    if (is_known || !room->settings.is_private)
        return;
    if (hosts->count == COUNT_OF(hosts->ids)) /* the second makes way */
        memmove(hosts->ids + 1, hosts->ids + 2, (--hosts->count - 1) * sizeof id);
    hosts->ids[hosts->count++] = id;
}

static void set_host(struct room *room, struct member *member)
{
    room->host = member;
    if (member)
        room_note_host(room, member->player->id);
}

struct member *room_add_member(struct room *room, struct player *player)
{
    struct member *member = alloc_zeroed(1, sizeof *member);
    member->room = room;
    member->player = player_hold(player);
    member->owed = CHANGED_ROOM | CHANGED_STATE;
    list_append(&room->members, &member->in_room, member);
    list_append(&player->memberships, &member->of_player, member);
    OBSERVERS_TELL(player->core, player_moved, player);
    room->watcher_count++;
    note_watchers(room);
    if (!room->host && room->policy->has_host)
        set_host(room, member);
    return member;
}

static int fitness_to_host(const struct member *member)
{
    return (member->teams ? 2 : 0) + (member->player->session ? 1 : 0);
}

static struct member *choose_host(const struct room *room)
{
    struct member *best = NULL;
    LIST_EACH (struct member, member, &room->members, in_room)
        if (!best || fitness_to_host(member) > fitness_to_host(best))
            best = member;
    return best;
}

void room_remove_member(struct member *member)
{
    struct room *room = member->room;
    bool was_host = room->host == member;
    assert(member->teams == 0);
    free_member(member);
    room->watcher_count--;
    note_watchers(room);
    if (was_host) {
        set_host(room, choose_host(room));
        room_touch(room);
    }
}

struct member *room_find_member(const struct room *room, const struct player *player)
{
    LIST_EACH (struct member, member, &player->memberships, of_player)
        if (member->room == room)
            return member;
    return NULL;
}

bool room_is_attended(const struct room *room)
{
    LIST_EACH (struct member, member, &room->members, in_room)
        if (member->player->session)
            return true;
    return false;
}

void room_bar(struct room *room, struct bar bar)
{
    if (room->bars.count == MAX_BARRED)
        free(vec_remove(&room->bars, 0));
    vec_push(&room->bars, alloc_copy(&bar, sizeof bar));
    room->changes |= CHANGED_RECORD;
}

struct bar room_bar_for(const struct player *player)
{
    struct bar bar = {.id = player->id, .after_login = player->core->lobby.logins};
    memcpy(bar.name, player->name, sizeof bar.name);
    if (player->session && !player->session->trusted) {
        memcpy(bar.address, player->session->address->name, sizeof bar.address);
        bar.address_until_ms = player->core->now.ms + BAR_ADDRESS_MS;
    }
    return bar;
}

static bool could_be_back(const struct bar *bar, const struct player *player)
{
    const struct session *session = player->session;
    return player->core->now.ms < bar->address_until_ms && !player_is_account(player) &&
           session->online.serial > bar->after_login &&
           strcmp(session->address->name, bar->address) == 0;
}

const struct bar *room_find_bar(const struct room *room, const struct player *player)
{
    for (size_t i = 0; i < room->bars.count; i++) {
        const struct bar *bar = room->bars.items[i];
        if (bar->id == player->id || strcasecmp(bar->name, player->name) == 0 ||
            could_be_back(bar, player))
            return bar;
    }
    return NULL;
}

void room_invite(struct room *room, struct player *player)
{
    if (room->invited) {
        list_remove(&room->invited->invitations, &room->invitation);
        player_release(room->invited);
    }
    room->invited = player ? player_hold(player) : NULL;
    if (player)
        list_append(&player->invitations, &room->invitation, room);
    room_touch(room);
}
