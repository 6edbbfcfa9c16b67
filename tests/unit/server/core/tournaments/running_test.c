/* Tournaments from start to end: seating, scoring, pauses, absences and restarts. */
#include "games/registry.h"
#include "tests/support/back_end.h"
#include "tests/support/contest.h"

enum { WAIT_MS = GRACE_MS };

STAGE_TEST(a_round_robin_seats_everyone_and_runs_to_its_table)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'games':2", 5);
    struct peer *seated = contest.entrants[1];
    peer_await(seated, "{'type':'paired','tournament':'%s'}", contest.id);
    assert_message(peer_next(seated), "{'type':'room','tournament':'%s','host':''}", contest.id);
    assert_message(peer_next(seated), "{'type':'state','rounds_left':1}");
    assert_message(contest_view(&contest),
                   "{'status':'playing','stage':1,'stages':5,'bye':'p0','boards':[{},{}]}");
    contest_play(&contest);

    assert_latest(seated, "tournament", "{'status':'over','you':'p1'}");
    assert_int_equal(peer_count(seated, "{'type':'left','reason':'closed'}"), 4);
    assert_int_equal(core_counters(stage->core).rooms, 0);
    assert_message(contest_standing(&contest, "p0"),
                   "{'rank':1,'half_points':8,'won':4,'drawn':0,'lost':4,'byes':1,'buchholz':32,"
                   "'sonneborn_berger':64,'results':[{'kind':'bye','half_points':0},"
                   "{'kind':'played','half_points':2},{},{},{}]}");
}

STAGE_TEST(a_swiss_bye_wins_every_round_and_goes_round)
{
    struct contest contest = contest_start(stage, SWISS(6) ",'games':2", 3);
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over','stage':6}");
    assert_message(contest_standing(&contest, "p2"), "{'half_points':16,'won':4,'byes':2}");
}

STAGE_TEST(built_in_bots_play_out_every_game)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN, 0);
    for (size_t i = 0; registry_game(i); i++) {
        const cJSON *made = peer_ok(
            contest.organiser, "{'type':'tournament_create','game':'%s','format':'round-robin'}",
            registry_game(i)->id);
        contest.id = json_get_string(made, "tournament", "");
        contest_do(&contest, contest.organiser, "tournament_bot", "'level':'easy'");
        assert_message(contest_do(&contest, contest.organiser, "tournament_bot", "'level':'easy'"),
                       "{'name':'easy bot 2'}");
        contest_do(&contest, contest.organiser, "tournament_start", "");
        assert_message(contest_view(&contest), "{'status':'over','standings':[{'bot':true,"
                                               "'results':[{'kind':'played'}]},{}]}");
    }
}

STAGE_TEST(the_pause_is_shown_and_outlasts_a_restart)
{
    struct contest contest = contest_start(stage, TICTACTOE ",'format':'round-robin'", 4);
    contest_play(&contest);
    assert_latest(contest.entrants[0], "tournament", "{'stage':1,'next_ms':20000}");
    stage_pass(stage, 19999);
    assert_message(contest_view(&contest), "{'stage':1,'next_ms':1}");
    contest_restart(&contest, DAY_MS);
    assert_latest(contest.entrants[0], "tournament", "{'stage':1,'next_ms':20000,'you':'p0'}");
    stage_pass(stage, 20000);
    assert_latest(contest.entrants[0], "state", "{'status':'playing'}");
    assert_null(json_get(contest_view(&contest), "next_ms"));
}

STAGE_TEST(a_long_pause_goes_on_by_the_calendar)
{
    struct contest contest =
        contest_start(stage, TICTACTOE ",'format':'round-robin','pause':3600", 3);
    contest_play(&contest);
    for (int minutes = 40; minutes > 0; minutes -= 20) {
        contest_restart(&contest, 20 * MINUTE_MS);
        assert_message(contest_view(&contest), "{'next_ms':%d}", minutes * MINUTE_MS);
    }
}

STAGE_TEST(an_unrated_board_has_no_help_either)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN, 2);
    const char *board = contest_board(contest.entrants[0]);
    scene_play(stage, board, "a1,a2");
    scene_refused(contest.entrants[0], "forbidden", "hint", board);
    scene_refused(contest.entrants[0], "forbidden", "takeback", board);
    peer_refused(contest.entrants[0], "forbidden", "{'type':'analyse'," TICTACTOE ",'moves':[]}");
    scene_do(contest.organiser, "watch", board);
    peer_ok(contest.organiser, "{'type':'say','room':'%s','text':'b2!'}", board);
    assert_latest(contest.organiser, "chat", "{'watchers_only':true}");
    assert_null(peer_latest(contest.entrants[0], "chat"));
}

STAGE_TEST(someone_who_leaves_while_being_paired_forfeits_and_can_come_back)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN, 4);
    stage_hold_jobs(stage, true);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    contest_do(&contest, contest.entrants[0], "tournament_leave", "");
    stage_hold_jobs(stage, false);
    contest_do(&contest, contest.entrants[0], "tournament_join", "");
    contest_play(&contest);
    assert_latest(contest.entrants[0], "tournament", "{'status':'over','you':'p0'}");
    assert_message(contest_standing(&contest, "p0"),
                   "{'results':[{'kind':'forfeit'},{'kind':'played'},{'kind':'played'}]}");
}

static struct contest create_for_later(struct stage *stage, size_t entrants)
{
    struct buf terms = {0};
    buf_printf(&terms, ROUND_ROBIN ",'starts':%lld", (long long)stage->now.unix_s + HOUR_S);
    struct contest contest = contest_create(stage, terms.data, entrants);
    buf_free(&terms);
    return contest;
}

STAGE_TEST(it_starts_at_its_time_though_the_organiser_has_gone)
{
    struct contest contest = create_for_later(stage, 2);
    peer_ok(contest.organiser, "{'type':'logout'}");
    contest.organiser = contest.entrants[0];
    contest_restart(&contest, 30 * MINUTE_MS);
    contest.organiser = contest.entrants[0];
    stage_pass(stage, 29 * MINUTE_MS);
    assert_message(contest_view(&contest), "{'status':'waiting','next_ms':60000}");
    stage_pass(stage, MINUTE_MS);
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over','organiser':'org','stage':1}");
}

STAGE_TEST(one_that_cannot_start_ends_and_says_why)
{
    struct contest timed = create_for_later(stage, 1), untimed = timed;
    untimed.id = json_get_string(
        peer_ok(timed.organiser, "{'type':'tournament_create'," ROUND_ROBIN "}"), "tournament", "");
    stage_pass(stage, 60 * MINUTE_MS);
    assert_contains(json_get_string(contest_view(&timed), "note", ""), "Fewer than two");
    assert_message(contest_view(&untimed), "{'status':'waiting'}");
    stage_pass(stage, (int64_t)MAX_UNSTARTED_S * SECOND_MS);
    assert_contains(json_get_string(contest_view(&untimed), "note", ""), "never started");
}

STAGE_TEST(someone_who_never_comes_forfeits_twice_and_is_withdrawn)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'games':3,'rated':true", 4);
    stage_disconnect(contest.entrants[3]);
    stage_pass(stage, 2 * WAIT_MS);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    for (int number = 1; number <= 2; number++) {
        contest_play(&contest);
        stage_pass(stage, WAIT_MS - 1);
        assert_message(contest_view(&contest), "{'stage':%d}", number);
        stage_pass(stage, 1);
    }
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over'}");
    assert_message(contest_standing(&contest, "p3"),
                   "{'rank':4,'withdrawn':true,'lost':9,'results':[{'kind':'forfeit'},"
                   "{'kind':'forfeit'},{'kind':'forfeit','half_points':0}]}");
}

STAGE_TEST(an_opponent_who_waits_without_moving_does_not_forfeit_too)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN, 2);
    stage_disconnect(contest.entrants[1]);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    assert_string_equal(scene_turn(contest.entrants[0]), "p0");
    stage_pass(stage, WAIT_MS);
    assert_message(contest_standing(&contest, "p0"), "{'half_points':2}");
}

STAGE_TEST(when_neither_comes_neither_scores)
{
    struct contest contest = contest_create(stage, SWISS(5), 2);
    stage_disconnect(contest.entrants[0]);
    stage_disconnect(contest.entrants[1]);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    stage_pass(stage, 2 * WAIT_MS);
    const cJSON *view = contest_view(&contest);
    assert_message(view, "{'status':'over','stage':2,'standings':[{'half_points':0,'lost':2},{}]}");
    assert_contains(json_get_string(view, "note", ""), "Fewer than two");
}

STAGE_TEST(silence_forfeits_the_rest_of_a_pairing_even_against_a_bot)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'games':10,'wait':7", 1);
    contest_do(&contest, contest.organiser, "tournament_bot", "'level':'easy'");
    contest_do(&contest, contest.organiser, "tournament_start", "");
    assert_true(contest_move(contest.entrants[0]));
    stage_pass(stage, 7 * SECOND_MS);
    assert_message(contest_standing(&contest, "easy bot"), "{'won':10,'half_points':20}");
}

STAGE_TEST(a_clock_takes_one_round_and_the_pairing_only_from_someone_who_has_not_moved)
{
    struct contest contest =
        contest_start(stage, ROUND_ROBIN ",'games':5,'clock':{'seconds':5}", 2);
    scene_play(stage, contest_board(contest.entrants[0]), "a1,a2");
    stage_pass(stage, 5 * SECOND_MS);
    assert_message(contest_standing(&contest, "p0"), "{'lost':1,'results':[{'kind':'playing'}]}");
    scene_play(stage, contest_board(contest.entrants[0]), "a1");
    stage_pass(stage, 5 * SECOND_MS);
    assert_message(contest_standing(&contest, "p0"), "{'lost':5,'results':[{'kind':'forfeit'}]}");
}

STAGE_TEST(with_a_long_clock_only_the_first_move_is_hurried)
{
    struct contest contest =
        contest_start(stage, ROUND_ROBIN ",'games':2,'clock':{'seconds':3600}", 2);
    scene_play(stage, contest_board(contest.entrants[0]), "a1,a2");
    stage_pass(stage, 2 * WAIT_MS);
    scene_play(stage, contest_board(contest.entrants[0]), "b1,b2,c1");
    stage_pass(stage, WAIT_MS);
    assert_message(contest_standing(&contest, "p0"), "{'won':2,'results':[{'kind':'forfeit'}]}");
}

STAGE_TEST(rounds_over_days_wait_for_those_who_are_away)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'clock':{'days':3}", 2);
    contest_refused(&contest, scene_guest(stage, "guest"), "forbidden", "tournament_join", "");
    contest_move(contest.entrants[0]);
    stage_disconnect(contest.entrants[1]);
    contest_restart(&contest, DAY_MS);
    stage_pass(stage, DAY_MS);
    assert_message(contest_view(&contest), "{'status':'playing'}");
    stage_pass(stage, DAY_MS);
    assert_message(contest_standing(&contest, "p0"), "{'won':1,'results':[{'kind':'forfeit'}]}");
}

STAGE_TEST(a_rated_board_is_rated_can_be_watched_and_cannot_be_aborted)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'rated':true", 2);
    const char *board = contest_board(contest.entrants[0]);
    scene_refused(contest.entrants[0], "forbidden", "abort", board);
    scene_do(contest.organiser, "watch", board);
    contest_play(&contest);
    assert_latest(contest.organiser, "state", "{'result':{'winners':[1]}}");
    assert_true(json_get_int(peer_latest(contest.entrants[0], "rating"), "change", 0) > 0);
}

STAGE_TEST(a_crash_after_every_move_changes_no_score)
{
    struct contest contest = contest_start(stage, SWISS(3) ",'games':2", 4);
    for (bool moved = true; moved;) {
        moved = false;
        for (size_t i = 0; i < contest.count; i++)
            moved |= contest_move(contest.entrants[i]);
        contest_restart(&contest, SECOND_MS);
    }
    assert_message(contest_view(&contest), "{'status':'over','standings':[{'won':3,'lost':3},"
                                           "{'won':3},{'won':3},{'won':3,'lost':3}]}");
}

STAGE_TEST(a_crash_between_a_result_and_the_next_pairing_loses_neither)
{
    struct contest contest = contest_start(stage, SWISS(2), 2);
    stage_hold_jobs(stage, true);
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'stage':1,'boards':[{'over':true}]}");
    stage->holding_jobs = false;
    contest_restart(&contest, 0);
    assert_int_equal(core_counters(stage->core).rooms, 1);
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over','standings':[{'won':1},{'won':1}]}");
}

STAGE_TEST(boards_wait_for_space)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct contest contest = contest_start(stage, ROUND_ROBIN, 6);
    assert_int_equal(core_counters(stage->core).rooms, 1);
    contest_play(&contest);
    assert_message(contest_standing(&contest, "p5"), "{'results':[{'kind':'played'},{},{},{},{}]}");
    assert_message(contest_view(&contest), "{'status':'over'}");
}

STAGE_TEST(a_board_that_an_operator_closes_keeps_its_score)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'games':3", 2);
    const char *board = contest_board(contest.entrants[0]);
    scene_play(stage, board, X_WINS);
    scene_do(scene_operator(stage, "root"), "close", board);
    assert_message(contest_view(&contest), "{'status':'over','boards':[{'half_points':[2,0]}]}");
}

TEST(what_a_result_records_does_not_grow_with_the_tournament)
{
    size_t bytes[2];
    for (size_t i = 0; i < 2; i++) {
        struct stage *own = stage_open(1);
        struct contest contest = contest_start(own, ROUND_ROBIN, i ? CONTEST_MAX_ENTRANTS : 4);
        size_t before = own->recorded_bytes;
        scene_do(contest.entrants[0], "resign", contest_board(contest.entrants[0]));
        bytes[i] = own->recorded_bytes - before;
        stage_close(own);
    }
    assert_in_range(bytes[1], 1, bytes[0] + 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_robin_seats_everyone_and_runs_to_its_table),
        cmocka_unit_test(a_swiss_bye_wins_every_round_and_goes_round),
        cmocka_unit_test(built_in_bots_play_out_every_game),
        cmocka_unit_test(the_pause_is_shown_and_outlasts_a_restart),
        cmocka_unit_test(a_long_pause_goes_on_by_the_calendar),
        cmocka_unit_test(an_unrated_board_has_no_help_either),
        cmocka_unit_test(someone_who_leaves_while_being_paired_forfeits_and_can_come_back),
        cmocka_unit_test(it_starts_at_its_time_though_the_organiser_has_gone),
        cmocka_unit_test(one_that_cannot_start_ends_and_says_why),
        cmocka_unit_test(someone_who_never_comes_forfeits_twice_and_is_withdrawn),
        cmocka_unit_test(an_opponent_who_waits_without_moving_does_not_forfeit_too),
        cmocka_unit_test(when_neither_comes_neither_scores),
        cmocka_unit_test(silence_forfeits_the_rest_of_a_pairing_even_against_a_bot),
        cmocka_unit_test(
            a_clock_takes_one_round_and_the_pairing_only_from_someone_who_has_not_moved),
        cmocka_unit_test(with_a_long_clock_only_the_first_move_is_hurried),
        cmocka_unit_test(rounds_over_days_wait_for_those_who_are_away),
        cmocka_unit_test(a_rated_board_is_rated_can_be_watched_and_cannot_be_aborted),
        cmocka_unit_test(a_crash_after_every_move_changes_no_score),
        cmocka_unit_test(a_crash_between_a_result_and_the_next_pairing_loses_neither),
        cmocka_unit_test(boards_wait_for_space),
        cmocka_unit_test(a_board_that_an_operator_closes_keeps_its_score),
        cmocka_unit_test(what_a_result_records_does_not_grow_with_the_tournament),
    };
    return back_end_run_on_both(tests);
}
