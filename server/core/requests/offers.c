/* Draws and takebacks, which every team still playing must agree to. */
#include "core/referee/offer.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/referee/result.h"
#include "core/referee/turn.h"
#include "core/requests/chat_limits.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

static unsigned bot_teams(const struct room *room)
{
    return round_teams_in(&room->round) & ~seating_people_teams(room);
}

static bool is_on_offer(const struct room *room, enum offer_kind kind)
{
    return room->round.offer.agreed && room->round.offer.kind == kind;
}

static bool all_agree(const struct room *room)
{
    unsigned teams = round_teams_in(&room->round);
    return (room->round.offer.agreed & teams) == teams;
}

/* Joins the offer of that kind, or makes it in place of any other. */
static void agree(struct room *room, enum offer_kind kind, size_t asker, unsigned teams)
{
    struct offer *offer = &room->round.offer;
    if (!is_on_offer(room, kind)) {
        offer_lapse(room);
        *offer = (struct offer){.kind = kind, .team = asker};
    }
    if (teams & ~offer->agreed)
        room_touch(room);
    offer->agreed |= teams;
}

static bool may_offer(struct call *call, enum offer_kind kind, size_t asker)
{
    if (call->room->round.refused[kind] >> asker & 1)
        return call_refuse(call, CODE_RATE_LIMITED,
                           "That was refused in this position; ask again after a move.");
    return chat_limits_pace(call);
}

static const char *bars_draw(const struct room *room)
{
    return bot_teams(room) ? "Bots do not agree to draws; play on, or resign." : NULL;
}

static bool handle_draw(struct call *call)
{
    struct room *room = call->room;
    size_t asker = seating_acting_team(call->member);
    if (!seat_check_plays(call) ||
        (!is_on_offer(room, OFFER_DRAW) && !may_offer(call, OFFER_DRAW, asker)))
        return false;
    agree(room, OFFER_DRAW, asker, call->member->teams);
    if (all_agree(room))
        result_draw(room, "agreed");
    referee_run(room);
    return true;
}

/* At a shared keyboard it is whoever has just moved who wants it back. */
static size_t team_asking_back(const struct member *member)
{
    const struct round *round = &member->room->round;
    size_t mover = round->moves > 0 ? lineup_team(round->lineup, round->last.side) : 0;
    return member->teams >> mover & 1 ? mover : seating_acting_team(member);
}

static const char *bars_takeback(const struct room *room)
{
    const struct game *game = room->round.variant.game;
    if (room_forbids_help(room))
        return "There are no takebacks in a rated room or a tournament.";
    if (game->resample)
        return "There are no takebacks in this game: what has been seen cannot be hidden.";
    /* Only a turn of several moves can be taken back before its next roll. */
    return game->uses_chance && !game->turn_in_progress
               ? "There are no takebacks in this game: they would undo a roll."
               : NULL;
}

static bool handle_takeback(struct call *call)
{
    struct room *room = call->room;
    size_t asker = team_asking_back(call->member);
    unsigned willing = call->member->teams | bot_teams(room);
    bool asks_others = round_teams_in(&room->round) & ~willing;
    if (!is_on_offer(room, OFFER_TAKEBACK) &&
        !(turn_can_take_back(room, asker, &call->refusal) &&
          (!asks_others || may_offer(call, OFFER_TAKEBACK, asker))))
        return false;
    agree(room, OFFER_TAKEBACK, asker, willing);
    if (all_agree(room))
        turn_take_back(room, room->round.offer.team);
    referee_run(room);
    return true;
}

static bool offers_decline(const struct room *room)
{
    return room->round.offer.agreed != 0;
}

static bool handle_decline(struct call *call)
{
    struct room *room = call->room;
    if (room->invited == call->player) {
        referee_close(room, "declined");
        return true;
    }
    if (!call->member || !call->member->teams)
        return call_refuse(call, CODE_FORBIDDEN, "You have no seat in that room.");
    if (!room->round.offer.agreed || !(call->member->teams & round_teams_in(&room->round)))
        return call_refuse(call, CODE_FORBIDDEN, "There is no offer for you to decline.");
    if (!seat_check_plays(call))
        return false;

    struct buf *event = publish_begin(room, "declined");
    json_string(event, "player", call->player->name);
    json_string(event, "kind", offer_names[room->round.offer.kind]);
    publish_to_all(room, event);
    struct offer *offer = &room->round.offer;
    if (!(call->member->teams & offer->agreed))
        room->round.refused[offer->kind] |= offer->agreed;
    offer->agreed = 0;
    room_touch(room);
    referee_run(room);
    return true;
}

const struct request offer_requests[] = {
    {
        .name = "draw",
        .role = ROLE_SEATED,
        .phase = PHASE_PLAYING,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .barred = bars_draw,
        .handle = handle_draw,
    },
    {
        .name = "takeback",
        .role = ROLE_SEATED,
        .phase = PHASE_PLAYING,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .barred = bars_takeback,
        .handle = handle_takeback,
    },
    {
        .name = "decline",
        .role = ROLE_USER,
        .fields = FIELDS(ROOM_FIELD),
        .offered = offers_decline,
        .handle = handle_decline,
    },
    {0},
};
