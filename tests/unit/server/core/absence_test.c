/* Names, tokens, and what becomes of those who go away or fall silent. */
#include "core/players/token.h"
#include "tests/support/scene.h"

static const cJSON *try_login(struct stage *stage, const char *name)
{
    return peer_request(stage_connect(stage, STAGE_ADDRESS), "{'type':'login','name':'%s'}", name);
}

static const char *against_a_bot(struct peer *peer)
{
    const char *room = scene_room(peer, TICTACTOE);
    peer_ok(peer, "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    return room;
}

STAGE_TEST(look_alike_names_are_refused)
{
    scene_guest(stage, "Alice");
    assert_message(try_login(stage, "alice"), "{'code':'name_taken'}");
    const char *const wrong[] = {"\\u0410lice", "Ali\\u200bce", "",
                                 "a b",         "a.b",          "abcdefghijklmnopqrstu"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_message(try_login(stage, wrong[i]), "{'code':'bad_name'}");
}

STAGE_TEST(resuming_replaces_a_silent_connection_and_starts_no_forfeit)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *ada = scene_resume(stage, duel.ada);
    peer_await_bye(duel.ada, "replaced");
    assert_latest(ada, "ok", "{'name':'ada','rooms':['%s']}", duel.room);
    assert_latest(ada, "state", "{'seq':1,'turn':{'player':'ada'}}");
    stage_pass(stage, 2 * GRACE_MS);
    assert_int_equal(peer_count(duel.bob, "{'type':'room'}"), 1);
    scene_play(stage, duel.room, "a1");
}

STAGE_TEST(nothing_that_a_player_has_seen_serves_as_a_token)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    char hash_of_token[TOKEN_HASH_SIZE];
    token_hash(duel.ada->token, hash_of_token);
    const char *const tries[] = {"", " ", "ada", duel.room, hash_of_token};
    struct peer *eve = stage_connect(stage, STAGE_ADDRESS);
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        peer_refused(eve, "bad_token", "{'type':'resume','token':'%s'}", tries[i]);
}

STAGE_TEST(a_token_lasts_thirty_days_from_its_last_use)
{
    struct peer *ada = scene_guest(stage, "ada");
    stage_pass(stage, 40 * (int64_t)DAY_MS);
    stage_disconnect(ada);
    stage_pass(stage, 29 * (int64_t)DAY_MS);
    stage_disconnect(scene_resume(stage, ada));
    stage_pass(stage, 30 * (int64_t)DAY_MS);
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "bad_token", "{'type':'resume','token':'%s'}",
                 ada->token);
}

STAGE_TEST(a_name_is_kept_only_while_someone_waits_on_its_seat)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    stage_disconnect(duel.ada);
    stage_pass(stage, 20 * SECOND_MS);
    assert_contains(json_get_string(try_login(stage, "ada"), "message", ""), "free in 100 s");
    stage_pass(stage, 100 * SECOND_MS);
    assert_latest(duel.bob, "state", "{'result':{'winners':[2],'reason':'abandoned'}}");
    assert_message(try_login(stage, "ada"), "{'type':'ok','rooms':[]}");
    assert_latest(scene_resume(stage, duel.ada), "ok", "{'name':'ada2','rooms':[]}");
}

STAGE_TEST(taking_a_name_gives_neither_its_seats_nor_its_past)
{
    struct peer *old = scene_guest(stage, "abcdefghijklmnopqrst");
    const char *room = against_a_bot(old);
    scene_do(old, "resign", room);
    scene_do(old, "again", room);
    stage_disconnect(old);

    struct peer *newcomer = scene_guest(stage, "abcdefghijklmnopqrst");
    scene_refused(newcomer, "forbidden", "resign", room);
    assert_message(peer_ok(newcomer, "{'type':'past'}"), "{'rounds':[]}");
    old = scene_resume(stage, old);
    assert_latest(old, "ok", "{'name':'abcdefghijklmnopqrs2','rooms':['%s']}", room);
    assert_message(peer_ok(old, "{'type':'past'}"), "{'rounds':[{'round':1,'team':1}]}");
}

STAGE_TEST(silence_on_ones_turn_loses_the_seat)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    stage_pass(stage, IDLE_MS - 1);
    scene_play(stage, duel.room, "a1");
    stage_pass(stage, IDLE_MS - 1);
    assert_latest(duel.ada, "state", "{'status':'playing'}");
    stage_pass(stage, 1);
    assert_latest(duel.ada, "state", "{'result':{'winners':[1],'reason':'abandoned'}}");
    assert_latest(duel.bob, "state", "{'status':'over'}");
    assert_int_equal(peer_count(duel.ada, "{'type':'state','status':'over'}"), 1);
    assert_latest(duel.bob, "left", "{'reason':'idle'}");
}

STAGE_TEST(a_round_that_nobody_else_waits_on_keeps_for_a_day)
{
    struct peer *ada = scene_guest(stage, "ada");
    against_a_bot(ada);
    stage_disconnect(ada);
    stage_pass(stage, DAY_MS - 1);
    assert_int_equal(core_counters(stage->core).rooms, 1);
    stage_pass(stage, 1);
    assert_int_equal(core_counters(stage->core).rooms, 0);
}

STAGE_TEST(abandoned_rooms_leave_nothing_behind)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    const char *room = NULL;
    for (size_t i = 0; i < MAX_ROOMS_BY_PLAYER; i++)
        scene_join(bob, room = scene_room(ada, TICTACTOE), 2);
    stage_disconnect(ada);
    stage_disconnect(bob);
    stage_pass(stage, GRACE_MS);
    assert_int_equal(core_counters(stage->core).rooms, 0);
    assert_true(core_deadline_ms(stage->core) == NEVER);
    assert_message(scene_do(scene_resume(stage, ada), "history", room),
                   "{'result':{'winners':[],'reason':'abandoned'}}");
}

STAGE_TEST(downtime_counts_against_nobody)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.ada, "start", duel.room);
    scene_play(stage, duel.room, "b2,a1");
    stage_restart(stage, 3 * DAY_MS);
    stage_pass(stage, GRACE_MS - 1);

    struct peer *bob = scene_resume(stage, duel.bob);
    assert_true(cJSON_Compare(peer_latest(bob, "state"), peer_latest(duel.bob, "state"), true));
    assert_latest(bob, "room", "{'host':'ada','teams':[{'score':1},{'score':0}]}");
    stage_pass(stage, 1);
    assert_latest(bob, "state", "{'result':{'winners':[2]}}");
    assert_string_not_equal(scene_room(bob, TICTACTOE), duel.room);
}

STAGE_TEST(a_bot_that_was_thinking_moves_after_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = against_a_bot(ada);
    stage_hold_jobs(stage, true);
    scene_play(stage, room, "b2");
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, ada), "state", "{'move_count':2}");
}

STAGE_TEST(a_guest_whose_name_is_taken_resumes_under_a_number_that_is_free)
{
    struct peer *old = scene_guest(stage, "ada");
    stage_disconnect(old);
    stage_disconnect(scene_account(stage, "ada"));
    scene_guest(stage, "ada2");
    assert_latest(scene_resume(stage, old), "ok", "{'name':'ada3'}");
}

STAGE_TEST(a_name_is_not_kept_for_a_host_with_no_seat_or_against_the_absent)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *host = scene_guest(stage, "host");
    scene_join(duel.ada, scene_room(host, TICTACTOE ",'watch':true"), 1);
    stage_disconnect(host);
    scene_guest(stage, "host");
    stage_disconnect(duel.ada);
    stage_disconnect(duel.bob);
    scene_guest(stage, "bob");
}

STAGE_TEST(a_seat_in_a_room_where_nothing_is_under_way_has_only_the_grace)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    stage_disconnect(ada);
    stage_pass(stage, GRACE_MS);
    scene_refused(scene_guest(stage, "eve"), "no_such_room", "watch", room);
}

STAGE_TEST(an_orderly_stop_turns_newcomers_away_and_keeps_no_timer)
{
    scene_duel(stage, TICTACTOE);
    core_shut_down(stage->core);
    peer_await_bye(stage_connect(stage, STAGE_ADDRESS), "shutdown");
    assert_true(core_deadline_ms(stage->core) == NEVER);
}

STAGE_TEST(watchers_are_told_when_the_mover_loses_their_name)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *eve = scene_guest(stage, "eve");
    const char *room = scene_room(ada, TICTACTOE);
    scene_bot(ada, room, 2);
    scene_do(eve, "watch", room);
    stage_disconnect(ada);
    scene_guest(stage, "ada");
    assert_string_equal(scene_turn(eve), "ada2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(look_alike_names_are_refused),
        cmocka_unit_test(resuming_replaces_a_silent_connection_and_starts_no_forfeit),
        cmocka_unit_test(nothing_that_a_player_has_seen_serves_as_a_token),
        cmocka_unit_test(a_token_lasts_thirty_days_from_its_last_use),
        cmocka_unit_test(a_name_is_kept_only_while_someone_waits_on_its_seat),
        cmocka_unit_test(taking_a_name_gives_neither_its_seats_nor_its_past),
        cmocka_unit_test(silence_on_ones_turn_loses_the_seat),
        cmocka_unit_test(a_round_that_nobody_else_waits_on_keeps_for_a_day),
        cmocka_unit_test(abandoned_rooms_leave_nothing_behind),
        cmocka_unit_test(downtime_counts_against_nobody),
        cmocka_unit_test(a_bot_that_was_thinking_moves_after_a_restart),
        cmocka_unit_test(a_guest_whose_name_is_taken_resumes_under_a_number_that_is_free),
        cmocka_unit_test(a_name_is_not_kept_for_a_host_with_no_seat_or_against_the_absent),
        cmocka_unit_test(a_seat_in_a_room_where_nothing_is_under_way_has_only_the_grace),
        cmocka_unit_test(an_orderly_stop_turns_newcomers_away_and_keeps_no_timer),
        cmocka_unit_test(watchers_are_told_when_the_mover_loses_their_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
