/* Each of a room's invariants can fail: a sound room is damaged in one place, and put right. */
#include "core/rooms/room.h"
#include "games/registry.h"
#include "tests/sim/checks.h"
#include "tests/support/scene.h"

/* "" for a sound core. */
static void assert_finds(const struct core *core, const char *fault)
{
    struct report report = {0};
    check_rooms(&report, core);
    assert_contains(buf_text(&report.why), fault);
    assert_int_equal(report.broken, *fault ? RULE_ROOMS : RULE_NONE);
    report_free(&report);
}

#define ASSERT_CAUGHT(field, wrong, fault)                                                         \
    do {                                                                                           \
        __typeof__(field) right = (field);                                                         \
        (field) = (wrong);                                                                         \
        assert_finds(stage->core, fault);                                                          \
        (field) = right;                                                                           \
        assert_finds(stage->core, "");                                                             \
    } while (0)

static struct room *room_of(const struct stage *stage, const char *id)
{
    return map_get(&stage->core->rooms.by_id, id);
}

/* Ada, who is to move, and a bot play Bob on a clock, and Eve watches. */
static struct room *busy_room(struct stage *stage)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'team_size':2,'clock':{'seconds':60}");
    scene_bot(duel.ada, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    scene_do(scene_guest(stage, "eve"), "watch", duel.room);
    return room_of(stage, duel.room);
}

STAGE_TEST(damage_to_members_is_caught)
{
    struct room *room = busy_room(stage);
    struct member *ada = room->host;
    struct member *eve = list_item(room->members.last);
    ASSERT_CAUGHT(eve->room, room_of(stage, scene_room(scene_guest(stage, "cy"), TICTACTOE)),
                  "belongs to another room");
    ASSERT_CAUGHT(eve->player->memberships, (struct list){0}, "not in their player's list");
    ASSERT_CAUGHT(eve->player->deleted, true, "player is gone");
    ASSERT_CAUGHT(ada->teams, 2, "teams are not their seats");
    ASSERT_CAUGHT(eve->player->session, NULL, "a watcher is away");
    ASSERT_CAUGHT(eve->wants_again, true, "a watcher has a vote");
    ASSERT_CAUGHT(room->watcher_count, 0, "watchers are miscounted");
    ASSERT_CAUGHT(room->host, NULL, "host is not a member");
    ASSERT_CAUGHT(room->invited, eve->player, "invitation is not in its player's list");
    ASSERT_CAUGHT(eve->player->holds, 0, "could be freed");
}

STAGE_TEST(damage_to_seats_is_caught)
{
    struct room *room = busy_room(stage);
    struct seat *bot = &room->teams[0].seats[1];
    struct member stranger = {0};
    ASSERT_CAUGHT(room->team_count, 1, "teams are not the sides");
    ASSERT_CAUGHT(room->settings.team_size, 1, "over its size");
    ASSERT_CAUGHT(room->teams[1].cursor, 1, "cursor is out of range");
    ASSERT_CAUGHT(bot->serial, room->teams[1].seats[0].serial, "serial is not its own");
    ASSERT_CAUGHT(bot->member, &stranger, "person is not a member");
    ASSERT_CAUGHT(bot->member, room->host, "sits twice");
    ASSERT_CAUGHT(room->settings.rated, true, "a bot has a rated seat");
}

STAGE_TEST(damage_to_a_round_is_caught)
{
    struct room *room = busy_room(stage);
    struct round *round = &room->round;
    ASSERT_CAUGHT(round->number, 0, "rounds are miscounted");
    ASSERT_CAUGHT(round->status, STATUS_OVER, "the status and the result disagree");
    ASSERT_CAUGHT(room->variant.game, registry_find("gomoku"), "of another game");
    ASSERT_CAUGHT(round->out, 2, "no opponent");
    ASSERT_CAUGHT(round->entrants.count, 1, "not in the round");
    ASSERT_CAUGHT(room->teams[0].cursor, 1, "not the seat to move");
    ASSERT_CAUGHT(room->turn.seq, 0, "not the seat to move");
}

STAGE_TEST(a_round_that_cannot_go_on_is_caught)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *id = scene_room(ada, "'game':'ludo','options':{'players':3},'team':3");
    stage_hold_jobs(stage, true);
    for (int team = 1; team <= 2; team++)
        scene_bot(ada, id, team);
    struct room *room = room_of(stage, id);
    ASSERT_CAUGHT(room->bot_task, NULL, "is not thinking");
    ASSERT_CAUGHT(room->teams[1].count, 0, "an empty team plays on");
    ASSERT_CAUGHT(room->round.out, 1, "no team is to move");
}

STAGE_TEST(damage_to_a_waiting_room_is_caught)
{
    struct peer *ada = scene_guest(stage, "ada");
    scene_guest(stage, "bob");
    const cJSON *ok = peer_ok(ada, "{'type':'challenge','name':'bob'," TICTACTOE "}");
    struct room *room = room_of(stage, json_get_string(ok, "room", ""));
    ASSERT_CAUGHT(room->settings.rated, true, "a guest has a rated seat");
    ASSERT_CAUGHT(room->round.offer.agreed, 1, "outlives its round");
    ASSERT_CAUGHT(room->invited, NULL, "an invitation that is not theirs");
    ASSERT_CAUGHT(room->invited->memberships, room->host->player->memberships,
                  "a place that is not theirs");
}

STAGE_TEST(a_shared_keyboard_beside_another_person_is_caught)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'team_size':2");
    scene_bot(duel.ada, duel.room, 2);
    struct room *room = room_of(stage, duel.room);
    struct member *ada = room->host;
    room->teams[1].seats[1].member = ada;
    ada->teams = 3;
    assert_finds(stage->core, "a keyboard is shared");
}

STAGE_TEST(an_invitation_during_a_round_is_caught)
{
    struct room *room = busy_room(stage);
    const struct member *eve = list_item(room->members.last);
    room_invite(room, eve->player);
    assert_finds(stage->core, "an invitation stands");
}

STAGE_TEST(damage_to_timers_and_counts_is_caught)
{
    struct room *room = busy_room(stage);
    ASSERT_CAUGHT(room->timer.due.position, 0, "has no timer");
    ASSERT_CAUGHT(room->timer.due.key, room->timer.due.key + 1, "has no timer");
    ASSERT_CAUGHT(room->changes, CHANGED_RECORD, "neither published nor saved");
    ASSERT_CAUGHT(stage->core->rooms.unattended.first, &(struct link){.item = room}, "unattended");
    ASSERT_CAUGHT(room->settings.is_private, true, "not the public ones");
    ASSERT_CAUGHT(room->address->rooms, 0, "rooms of " STAGE_ADDRESS);
    ASSERT_CAUGHT(room->address->connections, 1, "connections of " STAGE_ADDRESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_to_members_is_caught),
        cmocka_unit_test(damage_to_seats_is_caught),
        cmocka_unit_test(damage_to_a_round_is_caught),
        cmocka_unit_test(a_round_that_cannot_go_on_is_caught),
        cmocka_unit_test(damage_to_a_waiting_room_is_caught),
        cmocka_unit_test(a_shared_keyboard_beside_another_person_is_caught),
        cmocka_unit_test(an_invitation_during_a_round_is_caught),
        cmocka_unit_test(damage_to_timers_and_counts_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
