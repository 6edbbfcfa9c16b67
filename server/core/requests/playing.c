/* Moving, resigning, aborting and asking for another round. */
#include "core/referee/referee.h"
#include "core/referee/result.h"
#include "core/referee/turn.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "core/rooms/faults.h"
#include "core/rooms/seating.h"
#include "games/play.h"

static bool handle_move(struct call *call)
{
    const struct round *round = &call->room->round;
    move_t move;
    if (!play_read_move(round->variant.game, round->state, call_text(call, "move"), &move,
                        &call->refusal.message)) {
        call->refusal.code = CODE_ILLEGAL_MOVE;
        return false;
    }
    int64_t arrived_ms = clocks_are_on(&round->clocks) ? session_input_ms(call->session) : NEVER;
    turn_play(call->room, move, MIN(arrived_ms, call->core->now.ms));
    referee_run(call->room);
    return true;
}

/* The gate may have refused it before it looked for the room. */
static void note_refused_move(const struct call *call)
{
    const char *id = call_text(call, "room");
    const struct room *room = id && call->player ? map_get(&call->core->rooms.by_id, id) : NULL;
    const struct member *member = room ? room_find_member(room, call->player) : NULL;
    if (member && room_is_playing(room) && member->teams & round_teams_in(&room->round))
        faults_note_refusal(member, json_get_string(call->args, "move", ""),
                            buf_text(&call->refusal.message));
}

static bool handle_resign(struct call *call)
{
    if (!seat_check_plays(call))
        return false;
    result_forfeit(call->room, 1U << seating_acting_team(call->member), "resigned");
    referee_run(call->room);
    return true;
}

static const char *bars_without_host(const struct room *room)
{
    return room->policy->has_host ? NULL : "The rounds of this room are not up to its players.";
}

static bool handle_abort(struct call *call)
{
    if (!round_can_be_aborted(&call->room->round))
        return call_refuse(
            call, CODE_FORBIDDEN,
            "Every team that is still in has moved, so it is too late to abort; you can resign.");
    result_abort(call->room);
    referee_run(call->room);
    return true;
}

static bool offers_again(const struct room *room)
{
    return room->round.status == STATUS_OVER;
}

static bool handle_again(struct call *call)
{
    if (call->room->round.status == STATUS_WAITING)
        return call_refuse(call, CODE_NOT_PLAYING, "The first round has not been played yet.");
    if (call->member->wants_again)
        return true;
    call->member->wants_again = true;
    room_touch(call->room);
    referee_run(call->room);
    return true;
}

const struct request playing_requests[] = {
    {
        .name = "move",
        .role = ROLE_SEATED,
        .phase = PHASE_OWN_TURN,
        .fields = FIELDS(ROOM_FIELD, NEEDS("move", FIELD_STRING), SEQ_FIELD),
        .handle = handle_move,
        .refused = note_refused_move,
    },
    {
        .name = "resign",
        .role = ROLE_SEATED,
        .phase = PHASE_PLAYING,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .handle = handle_resign,
    },
    {
        .name = "abort",
        .role = ROLE_SEATED,
        .phase = PHASE_PLAYING,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .barred = bars_without_host,
        .handle = handle_abort,
    },
    {
        .name = "again",
        .role = ROLE_SEATED,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .barred = bars_without_host,
        .offered = offers_again,
        .handle = handle_again,
    },
    {0},
};
