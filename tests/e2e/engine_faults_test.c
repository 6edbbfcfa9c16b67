/* bgengine with an engine that misbehaves. Every test ends by checking that no process is left. */
#include <signal.h>

#include "tests/support/bgengine.h"
#include "tests/support/test.h"

static void expect_complaint(struct bout *bout, const char *complaint)
{
    child_expect_exit(bout->fish, 1);
    assert_contains(child_errors(bout->fish), complaint);
}

/* Ada has opened with e4, and the engine is on its first act. */
static struct bout begin_chess(const char *const *acts)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess'");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room, "--move-time", "20"), acts);
    bout_move(&bout, "e2 e4");
    return bout;
}

TEST(chatter_is_skipped_and_a_move_after_stop_or_an_error_is_played)
{
    struct bout bout =
        begin_chess(WORDS("say:\\ninfo string bestmove a7a6\\nhi\\n bestmove e7e5\\r",
                          "late:bestmove b8c6 ponder f1b5", "say:ERROR no book\\nbestmove g8f6"));
    bout_await_move(&bout, "e7 e5");
    bout_move(&bout, "g1 f3");
    bout_await_move(&bout, "b8 c6");
    bout_move(&bout, "f1 c4");
    bout_await_move(&bout, "g8 f6");
    assert_contains(child_errors(bout.fish), "The engine said \"ERROR no book\".");
    assert_lacks(child_errors(bout.fish), "Starting it again");
    bout_finish(&bout);
}

TEST(a_fault_is_named_and_a_fresh_engine_plays_on)
{
    static const char *const cases[][2] = {
        {"say:bestmove (none)", "answered \"(none)\", which is not a legal move"},
        {"say:bestmove e7e4", "answered \"e7 e4\", which is not a legal move"},
        {"say:bestmove \\033[2J", "answered \"?[2J\""},
        {"die", "exited with status 3"},
        {"crash", "died of signal 9"},
        {"mute", "closed its output"},
        {"flood", "wrote a line with no end"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct bout bout = begin_chess(WORDS(cases[i][0], "say:bestmove e7e5"));
        bout_await_move(&bout, "e7 e5");
        assert_contains(child_errors(bout.fish), cases[i][1]);
        assert_contains(child_errors(bout.fish), "Starting it again.");
        bout_finish(&bout);
    }
}

TEST(an_engine_that_hangs_and_then_only_complains_resigns)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'gomoku'");
    bout_run_scripted(
        &bout, WORDS("--gomocup", "--room", bout.room, "--move-time", "1", "--timeout", "2500"),
        WORDS("hang", "say:ERROR out of memory"));
    bout_move(&bout, "h8");
    peer_await(bout.ada, "{'type':'chat','from':'fish'}");
    peer_await(bout.ada, "{'type':'state','result':{'winners':[1],'reason':'resigned'}}");
    expect_complaint(&bout, "The engine hung: it did not move in time. Starting it again.");
    assert_contains(child_errors(bout.fish), "after it said \"ERROR out of memory\". Resigning");
    bout_finish(&bout);
}

TEST(an_engine_that_lets_its_clock_run_out_is_blamed)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess','team':2,'clock':{'per_move':1},'rounds':1");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room), WORDS("hang"));
    expect_complaint(&bout, "hung or was too slow: its clock ran out");
    bout_finish(&bout);
}

TEST(an_engine_that_dies_whenever_it_is_ready_is_not_started_for_ever)
{
    struct bout bout = bout_begin();
    bout_run(&bout, WORDS("--gomocup"), WORDS("echo", "OK"));
    expect_complaint(&bout, "status 0. Starting it again.");
    bout_finish(&bout);
}

TEST(a_challenge_that_breaks_the_engine_costs_only_that_round)
{
    struct bout bout = bout_begin();
    bout_run_scripted(&bout, WORDS("--gomocup"), WORDS("say:7,7", "say:99,-1", "say:0,1"));
    bout_await_login(&bout);
    bout_challenge(&bout, "'game':'gomoku'");
    bout_move(&bout, "h8");
    peer_await(bout.ada, "{'type':'state','result':{'reason':'resigned'}}");
    assert_contains(child_errors(bout.fish), "answered \"h8\"");
    assert_contains(child_errors(bout.fish), "answered \"99,-1\"");
    bout_challenge(&bout, "'game':'gomoku'");
    bout_move(&bout, "h8");
    bout_await_move(&bout, "a2");
    bout_finish(&bout);
}

TEST(an_engine_that_drops_input_after_its_move_is_waited_for)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'gomoku'");
    bout_run_scripted(&bout, WORDS("--gomocup", "--room", bout.room), WORDS("deaf:0,0", "say:1,0"));
    bout_move(&bout, "h8");
    bout_move(&bout, "i8");
    bout_await_move(&bout, "b1");
    assert_contains(child_errors(bout.fish), "heard DONE\nheard ABOUT\n");
    assert_contains(child_errors(bout.fish),
                    "heard INFO timeout_match 0\nheard INFO timeout_turn 1000\n"
                    "heard INFO time_left 2147483647\nheard TURN 8,7\n");
    bout_finish(&bout);
}

TEST(the_answer_to_a_position_that_was_taken_back_is_not_played)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess'");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room, "--move-time", "600000"),
                      WORDS("late:bestmove e7e5", "say:bestmove d7d5"));
    bout_move(&bout, "e2 e4");
    child_await_error(bout.fish, "heard go");
    peer_ok(bout.ada, "{'type':'takeback','room':'%s'}", bout.room);
    bout_move(&bout, "d2 d4");
    bout_await_move(&bout, "d7 d5");
    assert_contains(child_errors(bout.fish), "heard position startpos moves d2d4\n");
    bout_finish(&bout);
}

TEST(nothing_is_left_of_a_stubborn_engine_however_bgengine_ends)
{
    static const int signals[] = {SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct bout bout = begin_chess(WORDS("stubborn:bestmove e7e5"));
        bout_await_move(&bout, "e7 e5");
        child_signal(bout.fish, signals[i]);
        child_expect_exit(bout.fish, 128 + signals[i]);
        bout_finish(&bout);
    }
}

TEST(an_engine_that_cannot_start_is_reported_before_any_login)
{
    struct bout bout = bout_begin();
    bout_run(&bout, WORDS("--uci"), WORDS("/no/such/engine"));
    expect_complaint(&bout, "/no/such/engine cannot be run: No such file");
    bout_run(&bout, WORDS("--gomocup"), WORDS("false"));
    expect_complaint(&bout, "exited with status 1");
    bout_run(&bout, WORDS("--uci", "--timeout", "50"), WORDS("cat"));
    expect_complaint(&bout, "hung, or does not speak UCI");
    bout_run_scripted(&bout, WORDS("--uci", "--option", "Hash=1"), WORDS("hang"));
    expect_complaint(&bout, "has no option \"Hash\"");
    bout_run_scripted(&bout, WORDS("--uci", "--option", "level=10"), WORDS("hang"));
    expect_complaint(&bout, "takes Level from 1 to 9");
    assert_string_equal(buf_text(&bout.fish->output.received), "");
    bout_finish(&bout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chatter_is_skipped_and_a_move_after_stop_or_an_error_is_played),
        cmocka_unit_test(a_fault_is_named_and_a_fresh_engine_plays_on),
        cmocka_unit_test(an_engine_that_hangs_and_then_only_complains_resigns),
        cmocka_unit_test(an_engine_that_lets_its_clock_run_out_is_blamed),
        cmocka_unit_test(an_engine_that_dies_whenever_it_is_ready_is_not_started_for_ever),
        cmocka_unit_test(a_challenge_that_breaks_the_engine_costs_only_that_round),
        cmocka_unit_test(an_engine_that_drops_input_after_its_move_is_waited_for),
        cmocka_unit_test(the_answer_to_a_position_that_was_taken_back_is_not_played),
        cmocka_unit_test(nothing_is_left_of_a_stubborn_engine_however_bgengine_ends),
        cmocka_unit_test(an_engine_that_cannot_start_is_reported_before_any_login),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
