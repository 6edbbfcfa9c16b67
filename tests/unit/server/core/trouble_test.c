/* Trouble at the server, such as a restart, a wait or a lack of memory, costs no player anything.
 */
#include <sys/resource.h>

#include "tests/support/scene.h"

#define TEN_SECONDS TICTACTOE ",'clock':{'seconds':10}"

STAGE_TEST(a_move_that_waits_for_the_server_is_timed_from_its_arrival)
{
    struct duel duel = scene_duel(stage, TEN_SECONDS);
    stage_pass(stage, 4 * SECOND_MS);
    stage_delay_input(duel.ada);
    stage_pass(stage, 20 * SECOND_MS);
    scene_play(stage, duel.room, "a1");
    assert_latest(duel.bob, "state", "{'status':'playing','clocks_ms':[6000,10000]}");
}

STAGE_TEST(input_that_came_in_time_and_was_no_move_only_puts_the_timeout_off)
{
    struct duel duel = scene_duel(stage, TEN_SECONDS);
    stage_delay_input(duel.ada);
    stage_pass(stage, 11 * SECOND_MS);
    peer_ok(duel.ada, "{'type':'ping'}");
    peer_refused(duel.ada, "not_playing", "{'type':'move','room':'%s','move':'a1'}", duel.room);
    stage_pass(stage, SECOND_MS);
    assert_latest(duel.bob, "state", "{'result':{'winners':[2],'reason':'timeout'}}");
}

STAGE_TEST(a_turn_with_no_clock_is_not_lost_while_its_move_waits)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    stage_pass(stage, IDLE_MS - 1);
    stage_delay_input(duel.ada);
    stage_pass(stage, SECOND_MS);
    scene_play(stage, duel.room, "a1");
    assert_latest(duel.bob, "state", "{'status':'playing','move_count':1}");
}

STAGE_TEST(a_token_does_not_expire_while_its_owner_is_connected)
{
    struct peer *silent[200];
    for (size_t i = 0; i < COUNT_OF(silent); i++)
        silent[i] = scene_numbered_guest(stage, i);
    stage_pass(stage, 31LL * DAY_MS);
    stage_restart(stage, 0);
    for (size_t i = 0; i < COUNT_OF(silent); i++)
        scene_resume(stage, silent[i]);

    stage_move_calendar(stage, 31 * DAY_S);
    stage_restart(stage, 0);
    scene_resume(stage, silent[0]);
}

STAGE_TEST(restarts_keep_the_order_in_which_rooms_were_abandoned)
{
    enum { ABANDONED = 6 };
    stage->config.max_rooms = ABANDONED + 1;
    stage_restart(stage, 0);
    struct duel live = scene_duel(stage, TICTACTOE);
    const char *rooms[ABANDONED];
    for (size_t i = 0; i < ABANDONED; i++) {
        struct peer *host = scene_numbered_guest(stage, i);
        rooms[i] = scene_room(host, TICTACTOE);
        stage_disconnect(host);
        stage_pass(stage, SECOND_MS);
    }
    stage_restart(stage, 0);
    stage_restart(stage, 0);
    struct peer *cy = scene_guest(stage, "cy");
    for (size_t i = 0; i < ABANDONED; i++) {
        scene_room(cy, TICTACTOE);
        scene_refused(cy, "no_such_room", "watch", rooms[i]);
    }
    peer_refused(cy, "too_many", "{'type':'create'," TICTACTOE "}");
    assert_latest(scene_resume(stage, live.ada), "state", "{'status':'playing'}");
}

STAGE_TEST(a_room_that_nobody_returns_to_after_a_restart_makes_way_in_the_end)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct peer *ada = scene_guest(stage, "ada");
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'easy'}", scene_room(ada, TICTACTOE));
    stage_restart(stage, 0);
    stage_pass(stage, GRACE_MS);
    scene_room(scene_guest(stage, "bob"), TICTACTOE);
    assert_contains(buf_text(&stage->log), "room_evicted");
}

STAGE_TEST(a_restart_remembers_which_address_made_each_room)
{
    struct peer *host = NULL;
    for (size_t i = 0; i < MAX_ROOMS_BY_ADDRESS; i++) {
        if (i % MAX_ROOMS_BY_PLAYER == 0)
            host = scene_numbered_guest(stage, i);
        scene_room(host, TICTACTOE);
    }
    stage_restart(stage, 0);
    peer_refused(scene_guest(stage, "more"), "too_many", "{'type':'create'," TICTACTOE "}");
    struct peer *other = stage_connect(stage, "198.51.100.7");
    peer_ok(other, "{'type':'login','name':'other'}");
    scene_room(other, TICTACTOE);
}

STAGE_TEST(takebacks_through_a_long_round_are_stored_and_retrace_it)
{
    enum { MOVES = 70 };
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, "'game':'tictactoe','options':{'size':19,'line':19}");
    scene_join(ada, room, 2);
    const cJSON *states[MOVES];
    for (size_t move = 0; move < MOVES; move++) {
        states[move] = peer_latest(ada, "state");
        scene_play(stage, room, "*");
    }
    for (size_t move = MOVES; move-- > 0;) {
        scene_do(ada, "takeback", room);
        if (move % 3 == 0) {
            stage_restart(stage, 0);
            ada = scene_resume(stage, ada);
        }
        const cJSON *now = peer_latest(ada, "state");
        assert_true(cJSON_Compare(json_get(now, "view"), json_get(states[move], "view"), true));
        assert_string_equal(json_get_string(now, "last", ""),
                            json_get_string(states[move], "last", ""));
    }
}

STAGE_TEST(what_a_request_stores_does_not_grow_with_the_round)
{
    struct duel duel = scene_duel(stage, "'game':'tictactoe','options':{'size':19,'line':19}");
    size_t bytes[2];
    for (size_t i = 0; i < COUNT_OF(bytes); i++) {
        for (int move = 0; move < 100; move++)
            scene_play(stage, duel.room, "*");
        size_t before = stage->recorded_bytes;
        scene_do(duel.ada, "takeback", duel.room);
        scene_do(duel.bob, "takeback", duel.room);
        bytes[i] = stage->recorded_bytes - before;
    }
    assert_in_range(bytes[1], 1, bytes[0] + 10);
}

/* Argon2id cannot map the memory that this hash asks for. */
TEST(a_right_password_is_not_called_wrong_for_want_of_memory)
{
#ifdef __SANITIZE_ADDRESS__
    skip_test("AddressSanitizer ends a process that cannot map memory.");
#endif
    static const char login[] = "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}";
    struct stage *stage = stage_open(1);
    stage->config.password_bytes = PASSWORD_HASH_BYTES;
    stage_restart(stage, 0);
    scene_account(stage, "ada");
    struct peer *peer = stage_connect(stage, STAGE_ADDRESS);
    stage_hold_jobs(stage, true);
    peer_send(peer, login);

    struct job *job = list_first(&stage->jobs);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max}), 0);
    job->run(job, NULL);
    assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
    list_remove(&stage->jobs, &job->queued);
    core_job_done(stage->core, job);
    stage_hold_jobs(stage, false);

    assert_message(peer_reply(peer), "{'code':'unavailable'}");
    peer_ok(peer, login);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_that_waits_for_the_server_is_timed_from_its_arrival),
        cmocka_unit_test(input_that_came_in_time_and_was_no_move_only_puts_the_timeout_off),
        cmocka_unit_test(a_turn_with_no_clock_is_not_lost_while_its_move_waits),
        cmocka_unit_test(a_token_does_not_expire_while_its_owner_is_connected),
        cmocka_unit_test(restarts_keep_the_order_in_which_rooms_were_abandoned),
        cmocka_unit_test(a_room_that_nobody_returns_to_after_a_restart_makes_way_in_the_end),
        cmocka_unit_test(a_restart_remembers_which_address_made_each_room),
        cmocka_unit_test(takebacks_through_a_long_round_are_stored_and_retrace_it),
        cmocka_unit_test(what_a_request_stores_does_not_grow_with_the_round),
        cmocka_unit_test(a_right_password_is_not_called_wrong_for_want_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
