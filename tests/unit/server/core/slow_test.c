/* Rounds over days, and what is kept for those who are away. */
#include "tests/support/back_end.h"
#include "tests/support/scene.h"
#include <inttypes.h>

#define SLOW(days) TICTACTOE ",'clock':{'days':" #days "}"

static const int64_t DAY = DAY_MS, HOUR = DAY_MS / 24;

static void part(struct duel duel)
{
    stage_disconnect(duel.ada);
    stage_disconnect(duel.bob);
}

STAGE_TEST(a_slow_round_outlasts_absence_a_full_server_and_restarts)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct duel duel = scene_duel(stage, SLOW(7));
    stage_pass(stage, HOUR);
    scene_play(stage, duel.room, "a1");
    part(duel);
    stage_pass(stage, 2 * DAY);
    stage_restart(stage, DAY);
    scene_room(scene_guest(stage, "cy"), TICTACTOE);
    peer_refused(scene_guest(stage, "dee"), "too_many", "{'type':'create'," TICTACTOE "}");
    stage_pass(stage, 2 * DAY);
    stage_restart(stage, DAY);
    struct peer *bob = scene_resume(stage, duel.bob);
    assert_latest(bob, "room", "{'settings':{'clock':{'days':7}}}");
    assert_latest(bob, "state", "{'status':'playing','clocks_ms':[%" PRId64 ",%" PRId64 "]}",
                  7 * DAY, DAY);
    scene_play(stage, duel.room, "a2");
    assert_message(scene_do(bob, "history", duel.room), "{'times_ms':[%" PRId64 ",%" PRId64 "]}",
                   HOUR, 6 * DAY);
}

STAGE_TEST(a_restart_or_a_jump_of_the_calendar_leaves_an_hour)
{
    struct duel duel = scene_duel(stage, SLOW(2));
    stage_move_calendar(stage, DAY_S);
    stage_pass(stage, 0);
    assert_latest(duel.bob, "state", "{'clocks_ms':[%" PRId64 ",%" PRId64 "]}", DAY, 2 * DAY);
    stage_restart(stage, 9 * DAY);
    struct peer *bob = scene_resume(stage, duel.bob);
    assert_latest(bob, "state", "{'clocks_ms':[%" PRId64 ",%" PRId64 "]}", HOUR, 2 * DAY);
    stage_pass(stage, HOUR);
    assert_latest(bob, "state", "{'result':{'reason':'timeout','winners':[2]}}");
}

STAGE_TEST(time_runs_out_with_nobody_there_and_both_are_told_once)
{
    struct duel duel = scene_duel(stage, SLOW(1) ",'rated':true");
    scene_open(stage, duel.room);
    part(duel);
    stage_pass(stage, DAY);
    stage_restart(stage, 0);
    struct peer *ada = scene_resume(stage, duel.ada), *bob = scene_resume(stage, duel.bob);
    assert_latest(ada, "ended",
                  "{'team':1,'players':[['ada'],['bob']],'missed':%" PRId64
                  ",'result':{'reason':'timeout','winners':[2]}}",
                  stage->now.unix_s);
    assert_latest(bob, "ended", "{'room':'%s','round':1,'team':2}", duel.room);
    assert_latest(bob, "rating", "{'change':162}");
    stage_restart(stage, 0);
    assert_null(peer_latest(scene_resume(stage, duel.bob), "ended"));
}

STAGE_TEST(a_slow_room_waits_for_an_absent_teammate_and_for_absent_votes)
{
    struct duel duel = scene_duel(stage, SLOW(3) ",'team_size':2");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    stage_disconnect(duel.ada);
    stage_pass(stage, DAY);
    assert_string_equal(scene_turn(cy), "ada");
    scene_do(cy, "resign", duel.room);
    scene_do(cy, "again", duel.room);
    scene_do(duel.bob, "again", duel.room);
    assert_latest(cy, "state", "{'round':1}");
    stage_disconnect(duel.bob);
    scene_do(scene_resume(stage, duel.ada), "again", duel.room);
    assert_latest(cy, "state", "{'round':2}");
}

STAGE_TEST(a_slow_room_closes_after_two_weeks_with_no_round)
{
    struct duel duel = scene_duel(stage, SLOW(14));
    stage_pass(stage, 13 * DAY);
    scene_play(stage, duel.room, X_WINS);
    stage_pass(stage, 14 * DAY - HOUR);
    assert_null(peer_latest(duel.ada, "left"));
    stage_pass(stage, HOUR);
    assert_latest(duel.ada, "left", "{'reason':'closed'}");
}

STAGE_TEST(days_are_for_accounts_and_stand_alone)
{
    struct peer *ada = scene_account(stage, "ada"), *guest = scene_guest(stage, "guest");
    peer_refused(guest, "forbidden", "{'type':'create'," SLOW(1) "}");
    peer_refused(guest, "forbidden", "{'type':'create'," SLOW(1) ",'watch':true}");
    peer_refused(guest, "forbidden", "{'type':'seek'," SLOW(1) "}");
    scene_refused(guest, "forbidden", "join", scene_room(ada, SLOW(1)));
    peer_refused(ada, "bad_option", "{'type':'create'," SLOW(15) "}");
    peer_refused(ada, "bad_option",
                 "{'type':'create'," TICTACTOE ",'clock':{'days':1,'per_move':5}}");

    const char *room = scene_room(ada, TICTACTOE ",'manual_start':true");
    scene_do(guest, "join", room);
    peer_refused(ada, "forbidden", "{'type':'configure','room':'%s','clock':{'days':1}}", room);
    scene_do(guest, "leave", room);
    peer_ok(ada, "{'type':'configure','room':'%s','clock':{'days':1}}", room);
    stage_disconnect(ada);
    stage_pass(stage, DAY);
    scene_do(guest, "watch", room);
}

STAGE_TEST(an_account_has_a_limit_of_slow_rooms_that_leaves_space_for_others)
{
    struct peer *ada = scene_account(stage, "ada");
    for (size_t i = 0; i < MAX_SLOW_BY_PLAYER; i++)
        scene_room(ada, SLOW(1));
    peer_refused(ada, "too_many", "{'type':'create'," SLOW(1) "}");
    scene_refused(ada, "too_many", "join", scene_room(scene_account(stage, "bob"), SLOW(1)));
    const char *room = scene_room(ada, TICTACTOE);
    peer_refused(ada, "too_many", "{'type':'configure','room':'%s','clock':{'days':1}}", room);
}

STAGE_TEST(an_account_that_is_away_can_be_challenged_and_told_things)
{
    struct peer *ada = scene_account(stage, "ada"), *bob = scene_account(stage, "bob");
    stage_disconnect(bob);
    stage_disconnect(scene_guest(stage, "guest"));
    peer_refused(ada, "no_such_player", "{'type':'tell','name':'bob','text':'hi'}");
    peer_refused(ada, "no_such_player", "{'type':'challenge','name':'bob'," SLOW(1) "}");
    peer_refused(ada, "no_such_player",
                 "{'type':'tell','name':'guest','text':'hi','offline':true}");
    peer_ok(ada, "{'type':'tell','name':'BOB','text':'a \\\"game\\\"?','offline':true}");
    const cJSON *made =
        peer_ok(ada, "{'type':'challenge','name':'bob'," SLOW(1) ",'rated':true,'offline':true}");
    const char *room = json_get_string(made, "room", "");
    stage_restart(stage, DAY);

    bob = scene_resume(stage, bob);
    assert_latest(bob, "chat", "{'from':'ada','to':'bob','text':'a \\\"game\\\"?'}");
    assert_latest(bob, "challenge", "{'room':'%s','from':'ada'}", room);
    scene_do(bob, "join", room);
    peer_ok(bob, "{'type':'say','room':'%s','text':'good luck'}", room);
    ada = scene_resume(stage, ada);
    assert_string_equal(scene_turn(ada), "ada");
    assert_latest(ada, "chat", "{'room':'%s','text':'good luck'}", room);
}

STAGE_TEST(one_sender_cannot_fill_what_is_kept_and_an_ignored_one_leaves_nothing)
{
    struct peer *bob = scene_account(stage, "bob");
    peer_ok(bob, "{'type':'ignore','name':'p2'}");
    stage_disconnect(bob);
    const char *tell = "{'type':'tell','name':'bob','text':'hi','offline':true}";
    struct peer *pest = scene_trusted_guest(stage, 0);
    for (size_t i = 0; i < MAX_KEPT_FROM_ONE; i++)
        peer_ok(pest, "%s", tell);
    peer_refused(pest, "too_many", "%s", tell);
    peer_ok(scene_trusted_guest(stage, 1), "%s", tell);
    peer_ok(scene_trusted_guest(stage, 2), "%s", tell);
    assert_int_equal(peer_count(scene_resume(stage, bob), "{'type':'chat'}"),
                     MAX_KEPT_FROM_ONE + 1);
}

STAGE_TEST(a_slow_series_of_bots_alone_waits_for_someone_to_watch)
{
    struct peer *ada = scene_account(stage, "ada");
    const char *room = scene_room(ada, SLOW(1) ",'watch':true,'rounds':5");
    scene_bot(ada, room, 1);
    stage_hold_jobs(stage, true);
    scene_bot(ada, room, 2);
    stage_disconnect(ada);
    stage_hold_jobs(stage, false);
    assert_int_equal(core_counters(stage->core).rounds, 1);
}

STAGE_TEST(strangers_cannot_crowd_out_an_opponents_talk)
{
    struct duel duel = scene_duel(stage, SLOW(1));
    stage_disconnect(duel.bob);
    const char *code = "ok";
    for (size_t i = 0; strcmp(code, "ok") == 0; i++)
        code = json_get_string(
            peer_request(scene_trusted_guest(stage, i),
                         "{'type':'tell','name':'bob','offline':true,'text':'%0400d'}", 0),
            "code", "ok");
    assert_string_equal(code, "too_many");
    peer_ok(duel.ada, "{'type':'say','room':'%s','text':'your move'}", duel.room);
    assert_latest(scene_resume(stage, duel.bob), "chat", "{'text':'your move'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_round_outlasts_absence_a_full_server_and_restarts),
        cmocka_unit_test(a_restart_or_a_jump_of_the_calendar_leaves_an_hour),
        cmocka_unit_test(time_runs_out_with_nobody_there_and_both_are_told_once),
        cmocka_unit_test(a_slow_room_waits_for_an_absent_teammate_and_for_absent_votes),
        cmocka_unit_test(a_slow_room_closes_after_two_weeks_with_no_round),
        cmocka_unit_test(days_are_for_accounts_and_stand_alone),
        cmocka_unit_test(an_account_has_a_limit_of_slow_rooms_that_leaves_space_for_others),
        cmocka_unit_test(an_account_that_is_away_can_be_challenged_and_told_things),
        cmocka_unit_test(one_sender_cannot_fill_what_is_kept_and_an_ignored_one_leaves_nothing),
        cmocka_unit_test(a_slow_series_of_bots_alone_waits_for_someone_to_watch),
        cmocka_unit_test(strangers_cannot_crowd_out_an_opponents_talk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
