#include "core/referee/publish.h"

#include "core/players/kept.h"
#include "core/referee/room_json.h"
#include "core/referee/state_json.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

enum { EVENTS = CHANGED_ROOM | CHANGED_STATE | CHANGED_TURN };

/* The messages are built in the core's scratch buffers when first wanted; an empty one is not built
 * yet. */
static void forget_messages(struct scratch *scratch)
{
    buf_clear(&scratch->room);
    for (size_t i = 0; i < COUNT_OF(scratch->states); i++)
        buf_clear(&scratch->states[i]);
}

static const struct buf *room_message(const struct room *room)
{
    struct buf *message = &room->core->scratch.room;
    if (message->len == 0) {
        json_message(message, "room");
        room_json_write_event(room, message);
        json_end_message(message);
    }
    return message;
}

static const struct buf *state_message(const struct member *member)
{
    const struct room *room = member->room;
    struct scratch *scratch = &room->core->scratch;
    int viewer = room->round.variant.game->views_differ ? seating_viewing_side(member) : SIDE_NONE;
    struct buf *message = &scratch->states[viewer - SIDE_NONE];
    if (message->len == 0) {
        state_json_write(room, viewer, message);
        room->core->counters.states_built++;
    }
    const struct seat *actor = member->teams ? seating_actor(room) : NULL;
    if (!actor || actor->member != member)
        return message;
    buf_clear(&scratch->mover);
    state_json_write_with_legal(room, message, &scratch->mover);
    return &scratch->mover;
}

/* Someone who is behind gets the latest on catching up; but a player misses no turn. */
static bool can_wait(const struct member *member)
{
    return !member->teams || !(member->owed & CHANGED_TURN);
}

/* Players come before watchers, and a new turn before other news. */
static void send_to(const struct member *member, const struct buf *message)
{
    (can_wait(member) ? session_broadcast : session_send)(member->player->session, message);
}

static void send_owed(struct member *member)
{
    struct session *session = member->player->session;
    if (!session || !member->owed || (can_wait(member) && session_is_behind(session)))
        return;
    if (member->owed & CHANGED_ROOM)
        send_to(member, room_message(member->room));
    if (member->owed & CHANGED_STATE && member->room->round.status != STATUS_WAITING) {
        send_to(member, state_message(member));
        session->core->counters.states_sent++;
    }
    member->owed = 0;
}

void publish_changes(struct room *room)
{
    unsigned changed = room->changes & EVENTS;
    if (!changed)
        return;
    room->changes &= ~changed;
    forget_messages(&room->core->scratch);
    LIST_EACH (struct member, member, &room->members, in_room) {
        member->owed |= changed;
        send_owed(member);
    }
}

void publish_owed(struct member *member)
{
    forget_messages(&member->room->core->scratch);
    send_owed(member);
}

void publish_ahead(struct member *member)
{
    member->owed |= member->room->changes & EVENTS;
    publish_owed(member);
}

struct buf *publish_begin(const struct room *room, const char *type)
{
    struct buf *event = session_event(room->core, type);
    json_string(event, "room", room->id);
    return event;
}

void publish_to_all(const struct room *room, struct buf *event)
{
    json_end_message(event);
    LIST_EACH (struct member, member, &room->members, in_room)
        session_broadcast(member->player->session, event);
}

void publish_paired(const struct member *member, struct session *to)
{
    struct buf *event = publish_begin(member->room, "paired");
    json_int(event, "team", __builtin_ctz(member->teams) + 1);
    if (member->room->tournament[0])
        json_string(event, "tournament", member->room->tournament);
    json_end_message(event);
    session_send(to, event);
}

void publish_to_one(const struct room *room, struct player *player, const struct buf *event)
{
    if (player->session || room->policy->absence_forfeits)
        session_send(player->session, event);
    else
        kept_send(player, event);
}

void publish_ending(const struct room *room)
{
    const struct round *round = &room->round;
    if (room->policy->absence_forfeits)
        return;
    struct outcome outcome = round_outcome(round);
    LIST_EACH (struct member, member, &room->members, in_room) {
        if (!member->teams || member->player->session)
            continue;
        struct buf *event = publish_begin(room, "ended");
        json_int(event, "round", round->number);
        json_string(event, "game", round->variant.game->id);
        json_int(event, "team", __builtin_ctz(member->teams) + 1);
        room_json_write_players(room, event);
        game_json_write_result(round->variant.game, &outcome, round->lineup, event);
        json_end_message(event);
        kept_send(member->player, event);
    }
}

/* Someone who ignores the challenger hears nothing, and the challenger is not told so. */
static void send_to_invited(const struct room *room, struct buf *event)
{
    json_end_message(event);
    if (!player_ignores(room->invited, room->host->player))
        session_send(room->invited->session, event);
}

/* With more than two sides the invited player picks a team. */
static void write_invited_side(const struct room *room, struct buf *out)
{
    size_t free_team = room->teams[0].count == 0 ? 0 : 1;
    if (room->side_choice == SIDE_BY_LOT)
        json_string(out, "side", "random");
    else if (room->side_choice == SIDE_AS_PROMISED && room->team_count == 2)
        json_string(out, "side", room->variant.game->sides[free_team].name);
}

void publish_challenge(const struct room *room)
{
    struct buf *event = session_event(room->core, "challenge");
    room_json_write_terms(room, event);
    json_string(event, "from", room->host->player->name);
    write_invited_side(room, event);
    if (room->closing.at_ms != NEVER)
        json_int(event, "expires_ms", MAX(room->closing.at_ms - room->core->now.ms, 0));
    send_to_invited(room, event);
}

void publish_withdrawal(const struct room *room)
{
    send_to_invited(room, publish_begin(room, "withdrawn"));
}
