/* What engines say and are told, and the time that they are given. */
#include "client/engine/dialect.h"

#include "base/alloc.h"
#include "tests/support/child.h"
#include "tests/support/test.h"

struct reading {
    const char *line;
    enum remark_kind kind;
    const char *text;
};

static void check_readings(const struct dialect *dialect, const struct reading *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct remark remark = dialect->read(cases[i].line);
        if (remark.kind != cases[i].kind || strcmp(remark.text, cases[i].text) != 0)
            stop_test("\"%s\" was read as %d, \"%s\"", cases[i].line, remark.kind, remark.text);
    }
}

TEST(uci_lines_are_read)
{
    static const struct reading cases[] = {
        {"", REMARK_NONE, ""},
        {"Stockfish 15.1 by the Stockfish developers", REMARK_NONE, ""},
        {"info depth 9 pv e2e4 error", REMARK_NONE, ""},
        {"id author somebody", REMARK_NONE, ""},
        {"bestmoves e2e4", REMARK_NONE, ""},
        {"id  name GNU Chess 6 ", REMARK_NAME, "GNU Chess 6"},
        {"option name Clear Hash type button", REMARK_OPTION, "Clear Hash"},
        {"uciok", REMARK_INTRODUCED, ""},
        {"\treadyok ", REMARK_READY, ""},
        {"bestmove e2e4 ponder e7e5", REMARK_MOVE, "e2 e4"},
        {"bestmove a7a8Q", REMARK_MOVE, "a7 a8 q"},
        {"bestmove 0000", REMARK_MOVE, "0000"},
        {"bestmove e2e4e5", REMARK_MOVE, "e2e4e5"},
        {"bestmove", REMARK_MOVE, ""},
        {"info string ERROR: no net", REMARK_ERROR, "info string ERROR: no net"},
    };
    check_readings(&uci_dialect, cases, COUNT_OF(cases));
    struct remark option =
        uci_dialect.read("option name Contempt type spin default 0 min -9 max 8");
    assert_true(option.min == -9 && option.max == 8);
}

TEST(gomocup_lines_are_read)
{
    static const struct reading cases[] = {
        {"", REMARK_NONE, ""},
        {"MESSAGE 7,7", REMARK_NONE, ""},
        {"DEBUG name=\"x\"", REMARK_NONE, ""},
        {"UNKNOWN command", REMARK_NONE, ""},
        {"2026, by somebody", REMARK_NONE, ""},
        {"name=\"Pela\", version=\"7.9\"", REMARK_NAME, "Pela"},
        {"ok", REMARK_READY, ""},
        {"0,0", REMARK_MOVE, "a1"},
        {" 8 , 14 ", REMARK_MOVE, "i15"},
        {"SUGGEST 1,2", REMARK_MOVE, "b3"},
        {"-1,-1", REMARK_MOVE, "-1,-1"},
        {"26,0", REMARK_MOVE, "26,0"},
        {"1,2,3", REMARK_MOVE, "1,2,3"},
        {"ERROR bad size", REMARK_ERROR, "ERROR bad size"},
    };
    check_readings(&gomocup_dialect, cases, COUNT_OF(cases));
}

static struct vec listed(const char *const *words)
{
    struct vec list = {0};
    for (; *words; words++)
        vec_push(&list, alloc_text(*words));
    return list;
}

static void check_turn(const struct dialect *dialect, struct turn turn, const char *const *played,
                       const char *expected)
{
    struct vec moves = listed(played);
    struct buf out = {0};
    turn.moves = &moves;
    dialect->write_turn(&turn, false, &out);
    assert_contains(out.data, expected);
    buf_free(&out);
    vec_free_items(&moves);
}

TEST(uci_is_given_the_setup_and_each_sides_own_clock)
{
    struct turn turn = {.setup = "8/P7/8/8/8/8/8/k1K5 w - - 0 1",
                        .side = "black",
                        .pace = PACE_BANKED,
                        .own_ms = 5,
                        .other_ms = 7,
                        .increment_ms = 2};
    check_turn(&uci_dialect, turn, WORDS("a7 a8 r"),
               "position fen 8/P7/8/8/8/8/8/k1K5 w - - 0 1 moves a7a8r\n"
               "go wtime 7 btime 5 winc 2 binc 2\n");
    turn.side = "white";
    turn.setup = "";
    check_turn(&uci_dialect, turn, WORDS(NULL), "position startpos\ngo wtime 5 btime 7 ");
}

TEST(gomocup_is_told_whose_each_stone_is)
{
    struct turn turn = {0};
    check_turn(&gomocup_dialect, turn, WORDS(NULL), "\nBEGIN\n");
    check_turn(&gomocup_dialect, turn, WORDS("a1", "b10"), "\nBOARD\n0,0,1\n1,9,2\nDONE\n");
    check_turn(&gomocup_dialect, turn, WORDS("a1", "b1", "c1"), "\n0,0,2\n1,0,1\n2,0,2\nDONE\n");
}

static void check_settings(const char *const *given, const char *expected)
{
    struct vec settings = listed(given);
    struct buf out = {0};
    uci_dialect.write_settings(&settings, &out);
    assert_string_equal(out.data, expected);
    buf_free(&out);
    vec_free_items(&settings);
}

TEST(an_elo_limits_the_strength_unless_that_is_set_too)
{
    check_settings(
        WORDS("uci_elo=1500", "Clear Hash="),
        "setoption name UCI_LimitStrength value true\nsetoption name uci_elo value 1500\n"
        "setoption name Clear Hash\nisready\n");
    check_settings(WORDS("UCI_LimitStrength=false", "UCI_Elo=1500"),
                   "setoption name UCI_LimitStrength value false\n"
                   "setoption name UCI_Elo value 1500\nisready\n");
}

TEST(a_move_always_has_some_time_and_never_all_of_the_clock)
{
    for (int64_t left_ms = 2; left_ms < 100000; left_ms += left_ms / 3 + 1) {
        struct turn turn = {.pace = PACE_PER_MOVE, .own_ms = left_ms};
        assert_in_range(turn_limit_ms(&turn, 0), MAX(left_ms / 2, left_ms - 1000), left_ms - 1);
        assert_in_range(turn_limit_ms(&turn, 50), 1, MIN(50, left_ms - 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uci_lines_are_read),
        cmocka_unit_test(gomocup_lines_are_read),
        cmocka_unit_test(uci_is_given_the_setup_and_each_sides_own_clock),
        cmocka_unit_test(gomocup_is_told_whose_each_stone_is),
        cmocka_unit_test(an_elo_limits_the_strength_unless_that_is_set_too),
        cmocka_unit_test(a_move_always_has_some_time_and_never_all_of_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
