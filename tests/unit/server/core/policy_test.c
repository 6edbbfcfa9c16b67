/* Rooms that the server makes for itself, and what each policy says. */
#include "core/lobby/room_create.h"
#include "core/players/name.h"
#include "core/referee/referee.h"
#include "core/rooms/seating.h"
#include "tests/support/scene.h"
#include "tests/support/variants.h"

struct board {
    struct peer *ada, *bob;
    char id[ROOM_ID_MAX_LEN + 1];
};

static struct board open_board(struct stage *stage, enum policy_name policy)
{
    struct board board = {.ada = scene_guest(stage, "ada"), .bob = scene_guest(stage, "bob")};
    struct variant variant = variants_named("tictactoe");
    struct settings settings = settings_default();
    struct room *room = room_create(stage->core, &variant, &settings, policy_of(policy));
    seating_add_person(room_add_member(room, name_holder(stage->core, "ada")), 0);
    seating_add_person(room_add_member(room, name_holder(stage->core, "bob")), 1);
    referee_run(room);
    memcpy(board.id, room->id, sizeof board.id);
    return board;
}

STAGE_TEST(a_board_has_no_host_and_needs_its_tournament_after_a_restart)
{
    struct board board = open_board(stage, POLICY_BOARD);
    assert_latest(board.ada, "room", "{'host':'','status':'playing'}");
    scene_play(stage, board.id, X_WINS);
    assert_latest(board.ada, "room", "{'host':'','status':'over'}");
    scene_refused(board.ada, "forbidden", "start", board.id);
    scene_refused(board.ada, "forbidden", "again", board.id);
    stage_restart(stage, 0);
    scene_refused(scene_resume(stage, board.ada), "no_such_room", "watch", board.id);
}

STAGE_TEST(a_board_keeps_its_seats_and_stays_open_when_everyone_has_gone)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct board board = open_board(stage, POLICY_BOARD);
    stage_disconnect(board.bob);
    stage_pass(stage, GRACE_MS);
    assert_latest(board.ada, "state", "{'result':{'winners':[1],'reason':'abandoned'}}");
    scene_do(board.ada, "leave", board.id);
    struct peer *cy = scene_guest(stage, "cy");
    peer_refused(cy, "too_many", "{'type':'create'," TICTACTOE "}");
    scene_refused(cy, "room_full", "join", board.id);
    scene_do(cy, "watch", board.id);
    assert_latest(cy, "room", "{'host':''}");
}

STAGE_TEST(a_slow_room_outlasts_any_absence)
{
    struct board board = open_board(stage, POLICY_SLOW);
    stage_disconnect(board.ada);
    assert_null(json_get(json_first(peer_latest(board.bob, "room"), "away"), "left_ms"));
    stage_pass(stage, 3LL * DAY_MS);
    assert_latest(scene_resume(stage, board.ada), "state", "{'status':'playing'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_has_no_host_and_needs_its_tournament_after_a_restart),
        cmocka_unit_test(a_board_keeps_its_seats_and_stays_open_when_everyone_has_gone),
        cmocka_unit_test(a_slow_room_outlasts_any_absence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
