#include "core/lobby/exclusive.h"

#include "core/lobby/pairing.h"
#include "core/referee/referee.h"
#include "core/rooms/member_set.h"
#include "proto/json_write.h"

static void withdraw_seek(struct session *session)
{
    if (!session || !session->seek || !session->seek->is_exclusive)
        return;
    struct buf *event = session_event(session->core, "seek_ended");
    game_json_write_variant(&session->seek->variant, event);
    json_end_message(event);
    session_send(session, event);
    pairing_cancel(session);
}

static void withdraw_challenges(const struct player *player)
{
    LIST_EACH (struct member, member, &player->memberships, of_player)
        if (member == member->room->host && member->room->invited && member->room->is_exclusive)
            referee_withdraw(member->room);
}

static void on_round_began(struct room *room)
{
    if (!clocks_are_on(&room->round.clocks) || room->round.clocks.rule.over_days)
        return;
    struct member_set set;
    member_set_gather(room, &set);
    for (size_t i = 0; i < set.count; i++) {
        if (!set.members[i]->teams)
            continue;
        withdraw_seek(set.members[i]->player->session);
        withdraw_challenges(set.members[i]->player);
    }
}

const struct room_observer exclusive_observer = {.round_began = on_round_began};
