#include "core/api/core.h"

#include <string.h>

#include "base/alloc.h"
#include "core/dispatch/call.h"
#include "core/dispatch/may.h"
#include "core/lobby/exclusive.h"
#include "core/lobby/lobby_chat.h"
#include "core/lobby/presence.h"
#include "core/lobby/room_list.h"
#include "core/players/name.h"
#include "core/players/player_record.h"
#include "core/players/renewal.h"
#include "core/players/sanction.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/referee/room_record.h"
#include "core/referee/turn.h"
#include "core/requests/attach.h"
#include "core/requests/table.h"
#include "core/rooms/room_id.h"
#include "core/runtime/driver.h"
#include "core/runtime/throttle.h"
#include "core/tournaments/tournaments.h"
#include "proto/json_write.h"

enum { CALENDAR_SLACK_S = MINUTE_S };

struct core_config core_default_config(void)
{
    return (struct core_config){
        .grace_ms = DEFAULT_GRACE_S * SECOND_MS,
        .idle_ms = DEFAULT_IDLE_S * SECOND_MS,
        .max_connections = DEFAULT_MAX_CONNECTIONS,
        .max_rooms = DEFAULT_MAX_ROOMS,
        .password_passes = PASSWORD_HASH_PASSES,
        .password_bytes = PASSWORD_HASH_BYTES,
    };
}

static const struct room_observer *const observers[] = {&may_observer,         &room_list_observer,
                                                        &lobby_chat_observer,  &exclusive_observer,
                                                        &tournaments_observer, NULL};

struct core *core_new(const struct core_config *config, const struct core_driver *driver,
                      struct moment now)
{
    struct core *core = alloc_zeroed(1, sizeof *core);
    core->config = *config;
    core->driver = *driver;
    core->requests = request_table;
    core->observers = observers;
    core->now = now;
    core->calendar_s = now.unix_s - now.ms / SECOND_MS;
    core->lobby.seeks_made = now.unix_s * MAX_SEEKS; /* so that no id comes again after a restart */
    core->players.renewal.due_s = now.unix_s + RENEW_EVERY_S;
    uint64_t seed = driver_random(core);
    core->players.names.seed = core->players.accounts.seed = core->runtime.addresses.seed =
        core->runtime.throttles.seed = seed;
    return core;
}

static int by_time_unattended(const void *a, const void *b)
{
    const struct room *first = *(void *const *)a, *second = *(void *const *)b;
    int64_t order = first->unattended.since_s - second->unattended.since_s;
    return order ? (order > 0) - (order < 0) : strcmp(first->id, second->id);
}

/* Those unattended longest are visited first. `visit` may close its room. */
static void each_room(struct core *core, void (*visit)(struct room *room))
{
    struct vec rooms = {0};
    size_t cursor = 0;
    for (struct room *room; (room = map_next(&core->rooms.by_id, &cursor));)
        vec_push(&rooms, room);
    if (rooms.count > 0)
        qsort(rooms.items, rooms.count, sizeof *rooms.items, by_time_unattended);
    for (size_t i = 0; i < rooms.count; i++)
        visit(rooms.items[i]);
    vec_free(&rooms);
}

static void free_buffers(struct core *core)
{
    struct scratch *scratch = &core->scratch;
    struct buf *const buffers[] = {&scratch->event, &scratch->record, &scratch->reply,
                                   &scratch->room,  &scratch->mover,  &core->runtime.held};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buf_free(buffers[i]);
    for (size_t i = 0; i < COUNT_OF(scratch->states); i++)
        buf_free(&scratch->states[i]);
}

void core_free(struct core *core)
{
    assert(core->runtime.sessions.count == 0 && core->runtime.tasks.count == 0);
    tournaments_free(core);
    each_room(core, room_free);
    player_sweep(core);
    assert(core->players.by_key.count == 0 && core->runtime.addresses.count == 0);
    struct map *const maps[] = {
        &core->runtime.addresses, &core->runtime.throttles, &core->players.sanctions,
        &core->players.by_key,    &core->players.tokens,    &core->players.names,
        &core->players.accounts,  &core->players.withheld,  &core->rooms.by_id};
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        map_free_values(maps[i]);
    vec_free(&core->lobby.online);
    vec_free(&core->lobby.listed);
    vec_free(&core->lobby.seeks);
    timers_free(&core->runtime.timers);
    free_buffers(core);
    free(core);
}

void core_restore_setting(struct core *core, const char *key, const char *body)
{
    if (!room_id_restore(core, key, body) && !name_restore_operator(core, key, body))
        sanction_restore(core, body);
}

void core_restore_account(struct core *core, player_id id, const char *name)
{
    name_register(core, id, name);
}

void core_restore_player(struct core *core, player_id id, const char *body)
{
    player_load(core, id, body);
}

const char *core_restore_room(struct core *core, const char *id, const char *body,
                              const char *moves)
{
    return room_record_restore(core, id, body, moves);
}

/* A clock of days runs by the calendar, which is `unseen_ms` ahead of where the core had it. */
static void follow_calendar(struct room *room, int64_t unseen_ms)
{
    int team = round_team_to_move(&room->round);
    if (team < 0 || !room->round.clocks.rule.over_days)
        return;
    clocks_catch_up(&room->round.clocks, (size_t)team, unseen_ms, room->core->now.ms);
    room->changes |= CHANGED_STATE;
}

const char *core_restore_tournament(struct core *core, const char *body, const char *parts)
{
    return tournaments_restore(core, body, parts);
}

static void reopen(struct room *room)
{
    if (!tournaments_reclaim(room)) {
        referee_close(room, "closed");
        return;
    }
    if (!room->round.clocks.rule.over_days)
        room->round.clocks.since_ms = room->core->now.ms;
    follow_calendar(room, 0);
    if (!room->unattended.since_s) /* its people are given time to come back */
        room->unattended.spared_until_ms = room->core->now.ms + room->core->config.grace_ms;
    referee_run(room);
}

void core_restored(struct core *core, struct moment now)
{
    core->now = now;
    size_t cursor = 0;
    for (struct player *player; (player = map_next(&core->players.by_key, &cursor));)
        player->away_since_ms = now.ms;
    each_room(core, reopen);
    tournaments_resume(core);
    player_sweep(core);
}

bool core_appoint_operator(struct core *core, const char *name)
{
    struct account *account = name_account(core, name);
    if (account)
        account->is_operator = account->is_by_flag = true;
    return account != NULL;
}

void core_withhold_name(struct core *core, const char *name)
{
    if (map_get(&core->players.withheld, name))
        return;
    char *copy = alloc_text(name);
    map_put(&core->players.withheld, copy, copy);
}

/* How far the calendar has run ahead, as it does when it is set, or the machine sleeps or stalls.
 */
static int64_t calendar_lead_s(const struct core *core)
{
    return core->now.unix_s - core->now.ms / SECOND_MS - core->calendar_s;
}

static void follow_jump(struct room *room)
{
    int64_t unseen_ms = calendar_lead_s(room->core) * SECOND_MS;
    follow_calendar(room, unseen_ms);
    if (room->closing.at_ms != NEVER)
        room->closing.at_ms -= unseen_ms;
    referee_run(room);
}

void core_tick(struct core *core, struct moment now)
{
    core->now = now;
    if (llabs(calendar_lead_s(core)) > CALENDAR_SLACK_S) {
        each_room(core, follow_jump);
        core->calendar_s += calendar_lead_s(core);
    }
    renewal_schedule(core);
    if (core_deadline_ms(core) > now.ms)
        return;
    timers_fire(&core->runtime.timers, now.ms);
    player_sweep(core);
}

int64_t core_deadline_ms(const struct core *core)
{
    return core->stopping ? NEVER : timers_next_ms(&core->runtime.timers);
}

static void greet(struct session *session)
{
    struct buf *hello = session_event(session->core, "hello");
    json_int(hello, "protocol", PROTOCOL_VERSION);
    json_string(hello, "text", "Welcome! Press Enter to play.");
    json_end_message(hello);
    session_send(session, hello);
    presence_await_login(session);
}

static void say_goodbye(struct session *session)
{
    presence_dismiss(
        session, CODE_SHUTDOWN,
        "The server is shutting down. Your games are saved, and go on when it is back.");
}

static struct session *open_session(struct core *core, void *link, const char *address,
                                    bool trusted)
{
    struct session *session = alloc_zeroed(1, sizeof *session);
    *session = (struct session){
        .core = core, .link = link, .address = address_get(core, address), .trusted = trusted};
    session->address->connections++;
    list_append(&core->runtime.sessions, &session->in_core, session);
    return session;
}

struct session *core_connect(struct core *core, void *link, const char *address, bool trusted)
{
    struct session *session = open_session(core, link, address, trusted);
    if (core->stopping)
        say_goodbye(session);
    else if (core->runtime.sessions.count > core->config.max_connections)
        presence_dismiss(session, CODE_TOO_MANY, "The server is full; try again later.");
    else if (!trusted && session->address->connections > MAX_CONNECTIONS_BY_ADDRESS)
        presence_dismiss(session, CODE_TOO_MANY, "Your address has too many connections open.");
    else if (!throttle_take(session, "connect", CONNECT_RATE))
        presence_dismiss(session, CODE_RATE_LIMITED, "Your address is connecting too often.");
    else
        greet(session);
    return session;
}

void core_describe(const struct session *session, struct buf *out)
{
    attach_describe(session, out);
}

struct session *core_attach(struct core *core, void *link, const char *address, bool trusted,
                            const char *record)
{
    struct session *session = open_session(core, link, address, trusted);
    presence_await_login(session);
    attach_begin(session, record);
    player_sweep(core);
    return session;
}

void core_name_payer(const char *address, bool trusted, char payer[ADDRESS_SIZE])
{
    if (trusted || !address_canonical(address, payer))
        payer[0] = '\0';
}

void core_disconnect(struct session *session)
{
    struct core *core = session->core;
    session->closing = true;
    presence_end(session);
    list_remove(&core->runtime.sessions, &session->in_core);
    session->address->connections--;
    address_release(core, session->address);
    free(session);
    player_sweep(core);
}

static bool is_blank(const char *line, size_t len)
{
    while (len > 0 && (line[len - 1] == ' ' || line[len - 1] == '\t' || line[len - 1] == '\r'))
        len--;
    return len == 0;
}

void core_request(struct session *session, const char *line, size_t len)
{
    assert(!session->parked);
    if (session->closing || is_blank(line, len))
        return;
    call_begin(session, line, len);
    player_sweep(session->core);
}

bool core_is_waiting(const struct session *session)
{
    return session->parked != NULL;
}

void core_caught_up(struct session *session)
{
    if (!session->player)
        return;
    LIST_EACH (struct member, member, &session->player->memberships, of_player)
        publish_owed(member);
}

void core_dismiss(struct session *session, enum code code, const char *message)
{
    presence_dismiss(session, code, message);
}

void core_job_done(struct core *core, struct job *job)
{
    task_done(job);
    player_sweep(core);
}

/* Each is deleted by way of a blank player, which stays in memory as long as an earlier query might
 * bring the guest back. */
void core_drop_guests(struct core *core, const player_id *ids, size_t count)
{
    for (size_t i = 0; i < count && !core->stopping; i++)
        if (!player_find(core, ids[i]))
            player_delete(player_new(core, ids[i]));
    player_sweep(core);
}

/* A crash refunds the turn that it interrupts; an orderly stop need not. */
static void save_clock(struct room *room)
{
    if (!room_is_playing(room) || !clocks_are_on(&room->round.clocks) ||
        room->round.clocks.rule.over_days)
        return;
    turn_stop_clock(room);
    room->changes |= CHANGED_RECORD;
    room_record_changes(room);
}

void core_shut_down(struct core *core)
{
    core->stopping = true;
    each_room(core, save_clock);
    LIST_EACH (struct session, session, &core->runtime.sessions, in_core)
        say_goodbye(session);
    task_cancel_all(core);
}

struct core_counters core_counters(const struct core *core)
{
    struct core_counters counters = core->counters;
    counters.connections = core->runtime.sessions.count;
    counters.players = core->lobby.online.count;
    counters.rooms = core->rooms.by_id.count;
    return counters;
}
