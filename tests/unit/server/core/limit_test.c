/* The limits that the core keeps. */
#include <inttypes.h>
#include <stdio.h>

#include "base/map.h"
#include "tests/support/scene.h"

STAGE_TEST(a_connection_must_log_in_in_time)
{
    struct peer *silent = stage_connect(stage, STAGE_ADDRESS);
    struct peer *ada = scene_guest(stage, "ada");
    stage_pass(stage, LOGIN_WITHIN_MS - 1);
    peer_ok(silent, "{'type':'ping'}");
    stage_pass(stage, 1);
    peer_await_bye(silent, "login_timeout");
    peer_ok(ada, "{'type':'ping'}");
}

STAGE_TEST(connections_are_limited_by_address_and_in_all)
{
    stage->config.max_connections = MAX_CONNECTIONS_BY_ADDRESS + 1;
    stage_restart(stage, 0);
    for (size_t i = 0; i < MAX_CONNECTIONS_BY_ADDRESS; i++)
        scene_numbered_guest(stage, i);
    peer_await_bye(stage_connect(stage, "::ffff:" STAGE_ADDRESS), "too_many");
    assert_non_null(peer_latest(stage_connect(stage, "198.51.100.1"), "hello"));
    peer_await_bye(stage_connect(stage, "198.51.100.2"), "too_many");
}

STAGE_TEST(chat_is_limited_and_recovers)
{
    struct peer *ada = scene_guest(stage, "ada");
    for (int64_t i = 0; i < CHAT_RATE.burst; i++)
        peer_ok(ada, "{'type':'say','text':'hi'}");
    peer_refused(ada, "rate_limited", "{'type':'say','text':'hi'}");
    stage_pass(stage, SECOND_MS);
    peer_ok(ada, "{'type':'say','text':'hi'}");
}

STAGE_TEST(many_connections_share_the_chat_rate_of_their_address)
{
    struct peer *pest = NULL;
    for (int64_t i = 0; i < ADDRESS_CHAT_RATE.burst; i++) {
        if (i % CHAT_RATE.burst == 0)
            pest = scene_numbered_guest(stage, (size_t)i);
        peer_ok(pest, "{'type':'tell','name':'p0','text':'hi'}");
    }
    peer_refused(scene_guest(stage, "more"), "rate_limited", "{'type':'say','text':'hi'}");
}

STAGE_TEST(coming_and_going_does_not_pile_up_on_a_player)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *pest = scene_guest(stage, "pest");
    size_t heard = duel.ada->messages.count;
    stage_set_behind(duel.ada, true);
    for (int i = 0; i < 500; i++) {
        scene_do(pest, "watch", duel.room);
        scene_do(pest, "leave", duel.room);
    }
    scene_do(pest, "watch", duel.room);
    stage_set_behind(duel.ada, false);
    assert_int_equal(duel.ada->messages.count, heard + 1);
    assert_latest(duel.ada, "room", "{'watchers':['pest']}");
}

STAGE_TEST(asking_another_person_for_a_takeback_counts_as_chat)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1");
    for (int64_t i = 0; i < CHAT_RATE.burst; i++) {
        scene_do(duel.ada, "takeback", duel.room);
        scene_do(duel.ada, "decline", duel.room);
    }
    scene_refused(duel.ada, "rate_limited", "takeback", duel.room);
}

STAGE_TEST(guessing_codes_ends_the_connection_and_the_right_code_still_works)
{
    const char *code = scene_room(scene_guest(stage, "ada"), TICTACTOE ",'private':true");
    struct peer *eve = scene_guest(stage, "eve");
    for (int64_t i = 0; i < GUESS_RATE.burst; i++)
        scene_refused(eve, "no_such_room", i % 2 ? "join" : "history", "aaaaaaaaaaaaa");
    for (int i = 0; i < MAX_FAILURES_BY_CONNECTION; i++)
        scene_refused(eve, "rate_limited", "watch", "aaaaaaaaaaaaa");
    peer_await_bye(eve, "rate_limited");
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "rate_limited",
                 "{'type':'resume','token':'x'}");
    scene_do(scene_guest(stage, "bob"), "join", code);
}

STAGE_TEST(a_player_is_in_only_so_many_rooms)
{
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < MAX_ROOMS_BY_PLAYER; i++)
        scene_room(ada, TICTACTOE);
    peer_refused(ada, "too_many", "{'type':'create'," TICTACTOE "}");
    scene_refused(ada, "too_many", "watch", scene_room(scene_guest(stage, "bob"), TICTACTOE));
}

STAGE_TEST(at_the_room_limit_the_oldest_unattended_room_closes)
{
    stage->config.max_rooms = 3;
    stage_restart(stage, 0);
    struct peer *hosts[3];
    const char *rooms[3];
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        rooms[i] = scene_room(hosts[i] = scene_numbered_guest(stage, i), TICTACTOE);
    peer_refused(hosts[0], "too_many", "{'type':'create'," TICTACTOE "}");
    stage_disconnect(hosts[1]);
    stage_disconnect(hosts[2]);
    scene_room(hosts[0], TICTACTOE);
    scene_refused(hosts[0], "no_such_room", "watch", rooms[1]);
    scene_do(hosts[0], "watch", rooms[2]);
}

STAGE_TEST(public_ids_are_never_reused)
{
    struct map seen = {0};
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < 1500; i++) {
        if (i % 500 == 0) {
            stage_restart(stage, 0);
            ada = scene_resume(stage, ada);
        }
        const char *room = scene_room(ada, TICTACTOE);
        assert_null(map_get(&seen, room));
        map_put(&seen, room, ada);
        scene_do(ada, "leave", room);
    }
    map_free(&seen);
}

STAGE_TEST(an_address_connects_only_so_fast)
{
    for (int64_t i = 0; i < CONNECT_RATE.burst; i++)
        stage_disconnect(stage_connect(stage, STAGE_ADDRESS));
    peer_await_bye(stage_connect(stage, STAGE_ADDRESS), "rate_limited");
    scene_log_in(stage_connect(stage, ELSEWHERE), "ada");
}

STAGE_TEST(an_address_logs_in_only_so_fast)
{
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    for (int64_t i = 0; i < LOGIN_RATE.burst; i++)
        peer_ok(scene_log_in(ada, "ada"), "{'type':'logout'}");
    peer_refused(ada, "rate_limited", "{'type':'login','name':'ada'}");
    scene_log_in(stage_connect(stage, ELSEWHERE), "ada");
}

#define REGISTER "{'type':'register','password':'" SCENE_PASSWORD "'}"

STAGE_TEST(an_address_makes_accounts_only_so_fast)
{
    for (int64_t i = 0; i < REGISTER_RATE.burst; i++)
        peer_ok(scene_numbered_guest(stage, (size_t)i), REGISTER);
    peer_refused(scene_guest(stage, "ada"), "rate_limited", REGISTER);
    peer_ok(scene_log_in(stage_connect(stage, ELSEWHERE), "bob"), REGISTER);
}

STAGE_TEST(a_server_has_only_so_many_accounts)
{
    for (player_id id = 1; id < MAX_ACCOUNTS; id++) {
        char name[NAME_MAX_LEN + 2];
        snprintf(name, sizeof name, "p%" PRIu64, id);
        core_restore_account(stage->core, id, name);
    }
    scene_account(stage, "ada");
    peer_refused(scene_guest(stage, "bob"), "too_many", REGISTER);
}

STAGE_TEST(at_its_limit_of_rooms_an_address_displaces_only_its_own_unattended)
{
    struct peer *distant = scene_log_in(stage_connect(stage, ELSEWHERE), "distant");
    const char *distant_room = scene_room(distant, TICTACTOE);
    struct peer *host = NULL;
    for (size_t i = 0; i < MAX_ROOMS_BY_ADDRESS; i++) {
        if (i % MAX_ROOMS_BY_PLAYER == 0)
            host = scene_numbered_guest(stage, i);
        scene_room(host, TICTACTOE);
    }
    stage_disconnect(distant);
    stage_pass(stage, SECOND_MS);
    struct peer *ada = scene_guest(stage, "ada");
    peer_refused(ada, "too_many", "{'type':'create'," TICTACTOE "}");
    scene_room(scene_trusted_guest(stage, 1), TICTACTOE);
    stage_disconnect(host);
    scene_room(ada, TICTACTOE);
    scene_do(ada, "watch", distant_room);
}

STAGE_TEST(a_trusted_address_chats_and_fails_without_limit)
{
    struct peer *ada = scene_trusted_guest(stage, 0);
    scene_account(stage, "bob");
    for (int64_t i = 0; i <= CHAT_RATE.burst; i++)
        peer_ok(ada, "{'type':'say','text':'hi'}");
    struct peer *forgetful = stage_connect_trusted(stage);
    for (int i = 0; i <= MAX_FAILURES_BY_CONNECTION; i++)
        peer_refused(forgetful, "bad_password", "{'type':'login','name':'bob','password':'x'}");
}

STAGE_TEST(a_mistyped_public_id_is_no_guess)
{
    struct peer *ada = scene_guest(stage, "ada");
    for (int64_t i = 0; i <= GUESS_RATE.burst; i++)
        scene_refused(ada, "no_such_room", "history", "aaaaaa");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connection_must_log_in_in_time),
        cmocka_unit_test(connections_are_limited_by_address_and_in_all),
        cmocka_unit_test(chat_is_limited_and_recovers),
        cmocka_unit_test(many_connections_share_the_chat_rate_of_their_address),
        cmocka_unit_test(coming_and_going_does_not_pile_up_on_a_player),
        cmocka_unit_test(asking_another_person_for_a_takeback_counts_as_chat),
        cmocka_unit_test(guessing_codes_ends_the_connection_and_the_right_code_still_works),
        cmocka_unit_test(a_player_is_in_only_so_many_rooms),
        cmocka_unit_test(at_the_room_limit_the_oldest_unattended_room_closes),
        cmocka_unit_test(public_ids_are_never_reused),
        cmocka_unit_test(an_address_connects_only_so_fast),
        cmocka_unit_test(an_address_logs_in_only_so_fast),
        cmocka_unit_test(an_address_makes_accounts_only_so_fast),
        cmocka_unit_test(a_server_has_only_so_many_accounts),
        cmocka_unit_test(at_its_limit_of_rooms_an_address_displaces_only_its_own_unattended),
        cmocka_unit_test(a_trusted_address_chats_and_fails_without_limit),
        cmocka_unit_test(a_mistyped_public_id_is_no_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
