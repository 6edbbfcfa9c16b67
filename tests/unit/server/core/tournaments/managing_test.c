/* Making, entering, leaving, correcting, listing and exporting tournaments. */
#include "tests/support/back_end.h"
#include "tests/support/contest.h"

static void assert_bad(struct peer *peer, const char *code, const char *field, const char *terms)
{
    assert_message(peer_refused(peer, code, "{'type':'tournament_create',%s}", terms),
                   "{'field':'%s'}", field);
}

STAGE_TEST(bad_terms_are_refused_by_name)
{
    struct peer *ada = scene_guest(stage, "ada");
    assert_bad(ada, "bad_option", "format", TICTACTOE ",'format':'knockout'");
    assert_bad(ada, "bad_option", "rounds", TICTACTOE ",'format':'swiss'");
    assert_bad(ada, "bad_option", "rounds", ROUND_ROBIN ",'rounds':3");
    assert_bad(ada, "bad_option", "games", ROUND_ROBIN ",'games':0");
    assert_bad(ada, "bad_option", "starts", ROUND_ROBIN ",'starts':60");
    assert_bad(ada, "bad_option", "starts", ROUND_ROBIN ",'starts':1800000000000");
    assert_bad(ada, "bad_option", "players",
               "'game':'ludo','options':{'players':3},'format':'round-robin'");
    assert_bad(ada, "bad_request", "title", ROUND_ROBIN ",'title':'a\\u001b[2J'");
    peer_refused(ada, "too_long", "{'type':'tournament_create'," ROUND_ROBIN ",'title':'%081d'}",
                 0);
    peer_refused(ada, "no_such_tournament", "{'type':'tournament','tournament':'none'}");
    peer_refused(ada, "no_such_tournament", "{'type':'tournament','tournament':'%040d'}", 0);
    assert_message(peer_ok(ada, "{'type':'tournaments'}"), "{'tournaments':[]}");
}

STAGE_TEST(only_the_organiser_manages_it_and_may_says_so)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'title':' Cup '", 1);
    struct peer *entrant = contest.entrants[0];
    contest_refused(&contest, contest.organiser, "forbidden", "tournament_start", "");
    contest_do(&contest, contest.organiser, "tournament_bot", "'level':'expert','strength':2");
    assert_message(
        contest_view(&contest),
        "{'title':'Cup','entrants':2,'may':['tournament_join','tournament_bot',"
        "'tournament_start','tournament_cancel','tournament_follow','tournament_export']}");
    assert_message(
        contest_do(&contest, entrant, "tournament", ""),
        "{'you':'p0','may':['tournament_leave','tournament_follow','tournament_export']}");
    contest_refused(&contest, entrant, "forbidden", "tournament_start", "");
    contest_refused(&contest, entrant, "forbidden", "tournament_cancel", "");
    contest_refused(&contest, entrant, "forbidden", "tournament_bot", "'level':'easy'");
    contest_refused(&contest, entrant, "forbidden", "tournament_leave", "'name':'level 2 bot'");
    contest_do(&contest, contest.organiser, "tournament_start", "");
    contest_refused(&contest, contest.organiser, "forbidden", "tournament_start", "");
    contest_refused(&contest, contest.organiser, "forbidden", "tournament_join", "");
    contest_refused(&contest, entrant, "forbidden", "tournament_result",
                    "'stage':1,'board':1,'half_points':[2,0]");
}

STAGE_TEST(entering_twice_is_entering_once_and_leaving_early_leaves_no_trace)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN, 3);
    contest_do(&contest, contest.entrants[0], "tournament_join", "");
    contest_do(&contest, contest.entrants[1], "tournament_leave", "");
    contest_refused(&contest, contest.entrants[1], "forbidden", "tournament_leave", "");
    contest_restart(&contest, 0);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    contest_play(&contest);
    assert_message(contest_view(&contest),
                   "{'status':'over','entrants':2,'standings':[{'name':'p0'},{'name':'p2'}]}");
    assert_null(peer_latest(contest.entrants[1], "tournament"));
}

STAGE_TEST(stages_that_are_missed_by_coming_late_or_leaving_show_as_absent)
{
    struct contest contest = contest_start(stage, TICTACTOE ",'format':'swiss','rounds':3", 3);
    contest.entrants[contest.count++] = scene_guest(stage, "late");
    contest_do(&contest, contest.entrants[3], "tournament_join", "");
    contest_play(&contest);
    contest_do(&contest, contest.entrants[0], "tournament_leave", "");
    assert_latest(contest.entrants[0], "tournament", "{'you':'p0','withdrawn':true}");
    stage_pass(stage, DEFAULT_PAUSE_S * SECOND_MS);
    contest_do(&contest, contest.entrants[0], "tournament_join", "");
    contest_play(&contest);
    stage_pass(stage, DEFAULT_PAUSE_S * SECOND_MS);
    assert_message(contest_standing(&contest, "late"),
                   "{'results':[{'kind':'absent','half_points':0},{},{'kind':'playing'}]}");
    assert_message(contest_standing(&contest, "p0"),
                   "{'results':[{},{'kind':'absent','half_points':0},{'kind':'playing'}]}");
    contest_refused(&contest, contest.organiser, "forbidden", "tournament_join", "");
}

STAGE_TEST(someone_who_is_removed_forfeits_and_stays_out)
{
    struct contest contest = contest_create(stage, SWISS(3), 5);
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'P4'");
    contest_refused(&contest, contest.organiser, "no_such_player", "tournament_leave",
                    "'name':'p4'");
    contest_do(&contest, contest.organiser, "tournament_start", "");
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'p3'");
    assert_latest(contest.entrants[3], "left", "{'reason':'closed'}");
    contest_restart(&contest, 0);
    contest_refused(&contest, contest.entrants[3], "forbidden", "tournament_join", "");
    contest_refused(&contest, contest.entrants[4], "forbidden", "tournament_join", "");
    contest_play(&contest);
    assert_message(contest_standing(&contest, "p3"),
                   "{'withdrawn':true,'results':[{'kind':'forfeit'},{'kind':'absent'},{}]}");
}

STAGE_TEST(a_guest_keeps_their_name_between_boards_and_until_the_end)
{
    struct contest contest = contest_start(stage, TICTACTOE ",'format':'swiss','rounds':2", 2);
    contest_play(&contest);
    stage_disconnect(contest.entrants[0]);
    contest_restart(&contest, 0);
    struct peer *other = stage_connect(stage, ELSEWHERE);
    peer_refused(other, "name_taken", "{'type':'login','name':'p0'}");
    stage_pass(stage, DEFAULT_PAUSE_S * SECOND_MS);
    contest.entrants[0] = scene_resume(stage, contest.entrants[0]);
    contest_play(&contest);
    assert_message(contest_standing(&contest, "p0"), "{'won':1,'lost':1}");
    stage_disconnect(contest.entrants[0]);
    scene_log_in(other, "p0");
}

STAGE_TEST(those_who_came_and_went_are_forgotten_and_take_no_name_at_a_restart)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'private':true", 0);
    for (size_t i = 0; i < 8; i++) {
        struct peer *namesake = scene_guest(stage, "ada");
        contest_do(&contest, namesake, "tournament_join", "");
        contest_do(&contest, namesake, "tournament_leave", "");
        assert_message(peer_ok(namesake, "{'type':'tournaments'}"), "{'tournaments':[]}");
        stage_disconnect(namesake);
    }
    struct peer *ada = scene_guest(stage, "ada");
    contest_do(&contest, ada, "tournament_join", "");
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, ada), "ok", "{'name':'ada'}");
}

STAGE_TEST(it_runs_to_its_end_when_accounts_are_deleted)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'rated':true", 4);
    peer_ok(contest.organiser, "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    peer_ok(contest.entrants[3], "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    contest.organiser = scene_guest(stage, "org");
    contest.count = 3;
    contest_restart(&contest, 0);
    contest_refused(&contest, contest.organiser, "forbidden", "tournament_cancel", "");
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over'}");
    assert_message(contest_standing(&contest, "p3"), "{'withdrawn':true,'lost':3}");
}

static struct contest start_teams(struct stage *stage, const char *terms)
{
    struct contest contest = contest_create(stage, terms, 0);
    for (; contest.count < 3; contest.count++) {
        struct peer *peer = contest.entrants[contest.count] =
            scene_numbered_guest(stage, contest.count);
        contest_refused(&contest, peer, "bad_request", "tournament_join", "");
        contest_do(&contest, peer, "tournament_join",
                   (const char *[]){"'team':'Red Team'", "'team':'red team '",
                                    "'team':'=1,\\u00222\\u0022'"}[contest.count]);
    }
    contest_refused(&contest, contest.organiser, "room_full", "tournament_join",
                    "'team':'Red Team'");
    contest_do(&contest, contest.organiser, "tournament_start", "");
    return contest;
}

STAGE_TEST(a_team_takes_turns_by_the_move_and_plays_on_when_one_leaves)
{
    struct contest contest = start_teams(stage, ROUND_ROBIN ",'team_size':2");
    scene_play(stage, contest_board(contest.entrants[0]), "a1,a2");
    assert_string_equal(scene_turn(contest.entrants[2]), "p1");
    contest_do(&contest, contest.entrants[0], "tournament_leave", "");
    contest_play(&contest);
    assert_message(contest_standing(&contest, "Red Team"),
                   "{'members':['p1'],'results':[{'kind':'played'}]}");
}

STAGE_TEST(a_member_who_is_removed_from_a_team_stays_out)
{
    struct contest contest = start_teams(stage, ROUND_ROBIN ",'team_size':2");
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'p1'");
    contest_restart(&contest, 0);
    contest_refused(&contest, contest.entrants[1], "forbidden", "tournament_join",
                    "'team':'Red Team'");
    contest_do(&contest, contest.organiser, "tournament_join", "'team':'Red Team'");
    assert_message(contest_view(&contest), "{'entrants':2,'you':'Red Team'}");
}

STAGE_TEST(a_team_takes_turns_by_the_round_and_its_name_is_no_formula)
{
    struct contest contest =
        start_teams(stage, ROUND_ROBIN ",'team_size':2,'rotation':'round','games':2");
    contest_play(&contest);
    for (size_t i = 0; i < 2; i++)
        assert_true(peer_count(contest.entrants[2], "{'turn':{'player':'p%zu'}}", i) >= 3);
    struct buf csv = {0};
    contest_export(&contest, "csv", &csv);
    assert_string_equal(csv.data, "rank,name,members,points,won,drawn,lost,byes,buchholz,sonneborn_"
                                  "berger,withdrawn,round 1\r\n"
                                  "1,Red Team,\"p0, p1\",1,1,0,1,0,1,1,no,1 v #2\r\n"
                                  "2,\"'=1,\"\"2\"\"\",p2,1,1,0,1,0,1,1,no,1 v #1\r\n");
    buf_free(&csv);
}

STAGE_TEST(a_result_is_corrected_while_it_is_played_and_after_the_end)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'games':2", 2);
    static const char *const wrong[] = {
        "'stage':2,'board':1,'half_points':[2,0]",  "'stage':1,'board':2,'half_points':[2,0]",
        "'stage':1,'board':1,'half_points':[3,2]",  "'stage':1,'board':1,'half_points':[2]",
        "'stage':1,'board':1,'half_points':[-1,2]", "'stage':1,'board':1,'half_points':[1.5,0]"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        contest_refused(&contest, contest.organiser, "bad_request", "tournament_result", wrong[i]);
    contest_do(&contest, contest.organiser, "tournament_result",
               "'stage':1,'board':1,'half_points':[4,0]");
    assert_latest(contest.entrants[0], "left", "{'reason':'closed'}");
    contest_do(&contest, contest.organiser, "tournament_result",
               "'stage':1,'board':1,'half_points':[1,3]");
    contest_restart(&contest, 0);
    assert_message(contest_view(&contest),
                   "{'status':'over','boards':[{'corrected':true}],"
                   "'standings':[{'name':'p1','won':1,'drawn':1,'lost':0},{'half_points':1}]}");
}

STAGE_TEST(cancelling_closes_the_boards_and_tells_followers)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN, 4);
    struct peer *follower = scene_guest(stage, "fan"), *former = scene_guest(stage, "former");
    contest_do(&contest, follower, "tournament_follow", "'on':true");
    contest_do(&contest, former, "tournament_follow", "'on':true");
    contest_do(&contest, former, "tournament_follow", "'on':false");
    contest_do(&contest, contest.organiser, "tournament_cancel", "");
    assert_latest(follower, "tournament", "{'status':'over','cancelled':true}");
    assert_null(peer_latest(former, "tournament"));
    assert_int_equal(core_counters(stage->core).rooms, 0);
    contest_refused(&contest, follower, "forbidden", "tournament_join", "");
}

STAGE_TEST(a_private_one_is_listed_only_for_its_own_and_its_codes_open_its_rounds)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'private':true", 2);
    const char *board = contest_board(contest.entrants[0]);
    struct peer *stranger = scene_guest(stage, "eve");
    assert_message(peer_ok(stranger, "{'type':'rooms'}"), "{'rooms':[]}");
    contest_play(&contest);
    assert_message(peer_ok(stranger, "{'type':'tournaments'}"), "{'tournaments':[]}");
    scene_do(stranger, "history", board);
    assert_message(peer_ok(stranger, "{'type':'past','room':'%s'}", board), "{'rounds':[{}]}");
    assert_message(contest_do(&contest, stranger, "past", ""), "{'rounds':[{'room':'%s'}]}", board);
    assert_message(peer_ok(stranger, "{'type':'past','name':'p0'}"), "{'rounds':[]}");
    assert_message(peer_ok(stranger, "{'type':'past'," TICTACTOE "}"), "{'rounds':[]}");
    assert_message(peer_ok(contest.entrants[1], "{'type':'tournaments'}"),
                   "{'tournaments':[{'tournament':'%s','status':'over','entrants':2}]}",
                   contest.id);
    assert_message(scene_do(contest.organiser, "history", board), "{'tournament':'%s'}",
                   contest.id);
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

STAGE_TEST(every_round_is_exported_once_over_several_pages)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'games':20,'title':'Cup'", 3);
    contest_play(&contest);
    struct buf text = {0};
    contest_export(&contest, "rounds", &text);
    assert_int_equal(occurrences(text.data, "Won by"), 60);
    assert_int_equal(occurrences(text.data, "Cup, round 3\n"), 20);
    assert_int_equal(occurrences(text.data, ", round 11, "), 3);
    buf_free(&text);
}

STAGE_TEST(chess_is_exported_as_pgn_with_the_title_escaped)
{
    struct contest contest = contest_start(
        stage, "'game':'chess','format':'round-robin','games':3,'title':'The \\u0022Cup\\u0022'",
        2);
    scene_play(stage, contest_board(contest.entrants[0]), "f3,e5,g4,Qh4,f3,e5,g4,Qh4,e4");
    struct buf text = {0};
    contest_export(&contest, "rounds", &text);
    assert_contains(text.data, "Qh4# 0-1\n\n[Event \"The \\\"Cup\\\"\"]\n");
    assert_contains(text.data, "[Round \"1.2\"]\n[White \"p1\"]");
    assert_int_equal(occurrences(text.data, "[Event"), 2);
    buf_free(&text);
}

STAGE_TEST(a_member_who_is_removed_from_a_board_is_told_so)
{
    struct contest contest = start_teams(stage, ROUND_ROBIN ",'team_size':2");
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'p1'");
    assert_latest(contest.entrants[1], "left", "{'reason':'kicked'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_terms_are_refused_by_name),
        cmocka_unit_test(only_the_organiser_manages_it_and_may_says_so),
        cmocka_unit_test(entering_twice_is_entering_once_and_leaving_early_leaves_no_trace),
        cmocka_unit_test(stages_that_are_missed_by_coming_late_or_leaving_show_as_absent),
        cmocka_unit_test(someone_who_is_removed_forfeits_and_stays_out),
        cmocka_unit_test(a_guest_keeps_their_name_between_boards_and_until_the_end),
        cmocka_unit_test(those_who_came_and_went_are_forgotten_and_take_no_name_at_a_restart),
        cmocka_unit_test(it_runs_to_its_end_when_accounts_are_deleted),
        cmocka_unit_test(a_team_takes_turns_by_the_move_and_plays_on_when_one_leaves),
        cmocka_unit_test(a_member_who_is_removed_from_a_team_stays_out),
        cmocka_unit_test(a_team_takes_turns_by_the_round_and_its_name_is_no_formula),
        cmocka_unit_test(a_result_is_corrected_while_it_is_played_and_after_the_end),
        cmocka_unit_test(cancelling_closes_the_boards_and_tells_followers),
        cmocka_unit_test(a_private_one_is_listed_only_for_its_own_and_its_codes_open_its_rounds),
        cmocka_unit_test(every_round_is_exported_once_over_several_pages),
        cmocka_unit_test(chess_is_exported_as_pgn_with_the_title_escaped),
        cmocka_unit_test(a_member_who_is_removed_from_a_board_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
