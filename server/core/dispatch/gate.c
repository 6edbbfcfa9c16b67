#include "core/dispatch/gate.h"

#include <inttypes.h>

#include "core/players/name.h"
#include "core/rooms/deadline.h"
#include "core/rooms/room_id.h"
#include "core/rooms/seating.h"
#include "core/runtime/driver.h"
#include "core/runtime/throttle.h"

bool gate_refuse_failure(struct call *call, enum code code, const char *message)
{
    struct session *session = call->session;
    if (!session->trusted && ++session->failures >= MAX_FAILURES_BY_CONNECTION) {
        call->bye = CODE_RATE_LIMITED;
        DRIVER_LOG(call->core, LOG_LEVEL_WARN, "too_many_failures", "address",
                   session->address->name);
    }
    return call_refuse(call, code, "%s", message);
}

bool gate_refuse_guess(struct call *call, enum code code, const char *message)
{
    if (throttle_take(call->session, "guess", GUESS_RATE))
        return call_refuse(call, code, "%s", message);
    return gate_refuse_failure(call, CODE_RATE_LIMITED, "Too many wrong guesses; wait a minute.");
}

bool gate_refuse_room(struct call *call, const char *id)
{
    static const char message[] =
        "There is no such room. Check the code; the room may have closed.";
    return room_id_is_code(id) ? gate_refuse_guess(call, CODE_NO_SUCH_ROOM, message)
                               : call_refuse(call, CODE_NO_SUCH_ROOM, message);
}

bool gate_identify(struct call *call)
{
    const char *type = call_text(call, "type");
    if (!type)
        return refuse_field(&call->refusal, CODE_BAD_REQUEST, "type",
                            "A request needs a \"type\" that is a string, such as \"ping\".");
    call->request = request_find(call->core->requests, type);
    if (call->request)
        return true;
    struct quoted quoted = refusal_quote(type);
    return call_refuse(call, CODE_UNKNOWN_TYPE, "There is no request \"%s\".", quoted.text);
}

static bool check_login(struct call *call)
{
    enum role role = call->request->role;
    if (role == ROLE_STRANGER && call->player)
        return call_refuse(call, CODE_FORBIDDEN, "You are logged in already, as %s.",
                           call->player->name);
    return role == ROLE_ANYONE || role == ROLE_STRANGER || call->player ||
           call_refuse(call, CODE_NOT_LOGGED_IN, "Log in first.");
}

static bool find_room(struct call *call)
{
    const char *id = request_names_room(call->request) ? call_text(call, "room") : NULL;
    call->room = id ? map_get(&call->core->rooms.by_id, id) : NULL;
    if (call->room)
        room_prefetch(call->room);
    if (call->room && room_is_closing(call->room))
        call->room = NULL;
    call->member = call->room ? room_find_member(call->room, call->player) : NULL;
    return !id || call->room || gate_refuse_room(call, id);
}

static bool check_role(struct call *call)
{
    const struct member *member = call->member;
    const char *fault = "Nobody may do that.";
    switch (call->request->role) {
    case ROLE_ANYONE:
    case ROLE_STRANGER:
    case ROLE_USER:
        return true;
    case ROLE_ACCOUNT:
        fault = player_is_account(call->player) ? NULL : "That needs an account; register first.";
        break;
    case ROLE_OPERATOR:
        fault = name_is_operator(call->player) ? NULL : "Only an operator may do that.";
        break;
    case ROLE_MEMBER:
        fault = member ? NULL : "You are not in that room.";
        break;
    case ROLE_SEATED:
        fault = member && member->teams ? NULL : "You have no seat in that room.";
        break;
    case ROLE_HOST:
        fault = member && member == call->room->host ? NULL : "Only the room's host may do that.";
        break;
    }
    return !fault || call_refuse(call, CODE_FORBIDDEN, "%s", fault);
}

static bool check_seq(struct call *call)
{
    const struct room *room = call->room;
    return !room || json_get_int(call->args, "seq", room->seq) == room->seq ||
           call_refuse(call, CODE_STALE, "The position has changed; seq is now %" PRId64 ".",
                       room->seq);
}

/* The timeout itself may still be waiting for its turn. */
static bool came_too_late(const struct call *call)
{
    const struct room *room = call->room;
    int64_t due_ms = deadline_clock_ms(room);
    return due_ms <= call->core->now.ms &&
           call->member->teams >> round_team_to_move(&room->round) & 1 &&
           session_input_ms(call->session) >= due_ms;
}

static bool check_phase(struct call *call)
{
    enum phase phase = call->request->phase;
    const struct room *room = call->room;
    if (phase == PHASE_ANY)
        return true;
    assert(room && call->member);
    if (phase == PHASE_BETWEEN)
        return !room_is_playing(room) ||
               call_refuse(call, CODE_FORBIDDEN, "That must wait until the round is over.");
    if (!room_is_playing(room))
        return call_refuse(call, CODE_NOT_PLAYING, "No round is running.");
    if (came_too_late(call))
        return call_refuse(call, CODE_NOT_PLAYING, "Your time has run out.");
    if (!(call->member->teams & round_teams_in(&room->round)))
        return call_refuse(call, CODE_FORBIDDEN, "Your team is out of this round.");
    if (phase == PHASE_PLAYING || seating_actor(room)->member == call->member)
        return true;
    struct seat_name actor = seating_name(seating_actor(room));
    return call_refuse(call, CODE_NOT_YOUR_TURN, "It is not your turn: %s is to move.", actor.text);
}

static bool check_bar(struct call *call)
{
    const char *bar =
        call->room && call->request->barred ? call->request->barred(call->room) : NULL;
    return !bar || call_refuse(call, CODE_FORBIDDEN, "%s", bar);
}

bool gate_admit(struct call *call)
{
    static const char *const envelope[] = {"type", "id", NULL};
    struct field_set set;
    call->player = call->session->player;
    return check_login(call) &&
           field_check_all(call->args, request_fields(call->request, &set), envelope,
                           &call->refusal) &&
           find_room(call) && check_role(call) && check_seq(call) && check_phase(call) &&
           check_bar(call);
}
