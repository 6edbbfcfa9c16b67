/* Stored tournaments that are damaged, or that disagree with the stored rooms. */
#include "tests/support/contest.h"
#include "tests/support/stepped.h"

#define BOT(number) "{'name':'b" #number "','members':[{'bot':'easy','number':" #number "}]}\n"

#define SOUND                                                                                      \
    "{'id':'cup','terms':{'game':'tictactoe','format':'swiss','rounds':2},'stage':1,'stages':2,"   \
    "'playing':true}\n"                                                                            \
    "e00000 " BOT(1) "e00001 " BOT(2) "m00000 1 1 0 0 0 0 0 0 0 1 0 0 0 0 \n"

/* Restores the sound one with `wrong` in place of `right`, and returns what the core says. */
static const char *restore(struct stage *stage, const char *right, const char *wrong)
{
    const char *at = strstr(SOUND, right);
    assert_non_null(at);
    struct buf text = {0};
    buf_add(&text, SOUND, strlen(SOUND) - strlen(at));
    buf_printf(&text, "%s%s", wrong, at + strlen(right));
    for (char *quote = text.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    char *parts = text.data;
    const char *heading = strsep(&parts, "\n");
    const char *fault = core_restore_tournament(stage->core, heading, parts);
    buf_free(&text);
    return fault;
}

STAGE_TEST(a_damaged_one_is_refused_whole)
{
    static const char *const damage[][2] = {
        {"'cup'", "'c p'"},
        {"tictactoe", "nonesuch"},
        {"'playing'", "'over'"},
        {"'stage':1", "'stage':2"},
        {"e00001", "e00002"},
        {"'easy'", "'clever'"},
        {"m00000 1", "m00000 0"},
        {"m00000 1 1 0", "m00000 1 1 1"},
        {"0 1 0 0 0 0 \n", "0 2 0 0 0 0 \n"},
        {"0 1 0 0 0 0 \n", "0 0 0 0 0 0 \n"},
        {"0 1 0 0 0 0 \n", "0 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++)
        assert_non_null(restore(stage, damage[i][0], damage[i][1]));
    assert_null(restore(stage, "", ""));
    assert_non_null(restore(stage, "", ""));
}

STAGE_TEST(a_board_whose_room_is_lost_is_seated_again_for_the_rounds_that_are_left)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN ",'games':2", 2);
    scene_play(stage, contest_board(contest.entrants[0]), X_WINS);
    stepped_apply(stage->store);
    stepped_sql(stage->store, "DELETE FROM rooms");
    contest_restart(&contest, 0);
    assert_latest(contest.entrants[0], "state", "{'rounds_left':0,'turn':{'player':'p1'}}");
    contest_play(&contest);
    assert_message(contest_view(&contest), "{'status':'over','boards':[{'half_points':[2,2]}]}");
}

STAGE_TEST(boards_whose_tournament_is_lost_are_closed)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN, 2);
    stepped_apply(stage->store);
    stepped_sql(stage->store, "DELETE FROM tournaments");
    contest_restart(&contest, 0);
    assert_int_equal(core_counters(stage->core).rooms, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_one_is_refused_whole),
        cmocka_unit_test(a_board_whose_room_is_lost_is_seated_again_for_the_rounds_that_are_left),
        cmocka_unit_test(boards_whose_tournament_is_lost_are_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
