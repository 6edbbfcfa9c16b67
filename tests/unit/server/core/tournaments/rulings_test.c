/* What an organiser's removals and corrections do to ratings, bars and runs of forfeits. */
#include "tests/support/back_end.h"
#include "tests/support/contest.h"

#define CORRECT(stage) "'stage':" #stage ",'board':1,'half_points':[1,1]"

enum { WAIT_MS = GRACE_MS };

STAGE_TEST(a_removal_forfeits_the_pairing_unrated_and_a_withdrawal_rated)
{
    struct contest contest = contest_start(stage, SWISS(1) ",'rated':true,'games':2", 4);
    struct peer *removed = contest.entrants[0], *leaver = contest.entrants[1];
    if (strcmp(contest_board(removed), contest_board(leaver)) == 0)
        leaver = contest.entrants[2];
    scene_open(stage, contest_board(removed));
    scene_open(stage, contest_board(leaver));
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'p0'");
    assert_message(contest_standing(&contest, "p0"), "{'lost':2}");
    for (size_t i = 0; i < contest.count; i++)
        assert_null(peer_latest(contest.entrants[i], "rating"));
    assert_null(json_get(scene_do(removed, "history", contest_board(removed)), "rated"));
    contest_do(&contest, leaver, "tournament_leave", "");
    assert_true(json_get_int(peer_latest(leaver, "rating"), "change", 0) < 0);
}

STAGE_TEST(an_organiser_cannot_cut_short_a_rated_round_of_their_own)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'rated':true,'games':3", 1);
    struct peer *organiser = contest.organiser;
    contest_do(&contest, organiser, "tournament_join", "");
    contest_do(&contest, organiser, "tournament_start", "");
    scene_open(stage, contest_board(organiser));
    contest_refused(&contest, organiser, "forbidden", "tournament_leave", "'name':'p0'");
    contest_refused(&contest, organiser, "forbidden", "tournament_leave", "'name':'org'");
    contest_refused(&contest, organiser, "forbidden", "tournament_result", CORRECT(1));
    assert_says(contest_refused(&contest, organiser, "forbidden", "tournament_cancel", ""),
                "resign first");
    scene_do(organiser, "resign", contest_board(organiser));
    contest_do(&contest, organiser, "tournament_cancel", "");
    assert_true(json_get_int(peer_latest(organiser, "rating"), "change", 0) < 0);
}

STAGE_TEST(the_members_of_a_removed_team_cannot_leave_their_bar_behind)
{
    struct contest contest = contest_create(stage, SWISS(3) ",'team_size':2", 0);
    static const char *const teams[] = {"'team':'a'", "'team':'a'", "'team':'b'", "'team':'c'"};
    for (; contest.count < COUNT_OF(teams); contest.count++) {
        contest.entrants[contest.count] = scene_numbered_guest(stage, contest.count);
        contest_do(&contest, contest.entrants[contest.count], "tournament_join",
                   teams[contest.count]);
    }
    contest_do(&contest, contest.organiser, "tournament_start", "");
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'a'");
    contest_do(&contest, contest.entrants[0], "tournament_leave", "");
    contest_refused(&contest, contest.entrants[0], "forbidden", "tournament_join", "'team':'b'");
}

/* Between p0 and p1, who has forfeited the first stage. The second has not begun. */
static struct contest forfeit_once(struct stage *stage)
{
    struct contest contest = contest_start(stage, TICTACTOE ",'format':'swiss','rounds':9", 2);
    scene_do(contest.entrants[1], "leave", contest_board(contest.entrants[1]));
    return contest;
}

static bool forfeits_and_is_withdrawn(const struct contest *contest)
{
    stage_pass(contest->stage, DEFAULT_PAUSE_S * SECOND_MS);
    scene_do(contest->entrants[1], "leave", contest_board(contest->entrants[1]));
    return json_get_bool(contest_standing(contest, "p1"), "withdrawn");
}

STAGE_TEST(a_corrected_forfeit_does_not_count_toward_withdrawal)
{
    struct contest contest = forfeit_once(stage);
    contest_do(&contest, contest.organiser, "tournament_result", CORRECT(1));
    contest_restart(&contest, 0);
    assert_false(forfeits_and_is_withdrawn(&contest));
    assert_true(forfeits_and_is_withdrawn(&contest));
}

STAGE_TEST(a_corrected_pairing_breaks_a_run_of_forfeits)
{
    struct contest contest = forfeit_once(stage);
    stage_pass(stage, DEFAULT_PAUSE_S * SECOND_MS);
    contest_do(&contest, contest.organiser, "tournament_result", CORRECT(2));
    assert_false(forfeits_and_is_withdrawn(&contest));
}

STAGE_TEST(a_correction_brings_back_someone_whom_forfeits_alone_had_withdrawn)
{
    struct contest contest = contest_start(stage, SWISS(9), 4);
    stage_disconnect(contest.entrants[3]);
    for (int i = 0; i < MAX_FORFEITS; i++) {
        contest_play(&contest);
        stage_pass(stage, WAIT_MS);
    }
    const cJSON *standing = contest_standing(&contest, "p3");
    assert_true(json_get_bool(standing, "withdrawn"));
    peer_ok(contest.organiser,
            "{'type':'tournament_result','tournament':'%s','stage':1,'board':%d,"
            "'half_points':[1,1]}",
            contest.id, (int)json_get_int(json_first(standing, "results"), "board", 0));
    assert_false(json_get_bool(contest_standing(&contest, "p3"), "withdrawn"));
}

STAGE_TEST(a_correction_after_the_end_is_told_to_the_entrants)
{
    struct contest contest = contest_start(stage, ROUND_ROBIN, 2);
    contest_play(&contest);
    stage_disconnect(contest.entrants[1]);
    static const char news[] = "{'type':'tournament','status':'over','you':'p0'}";
    size_t before = peer_count(contest.entrants[0], news);
    contest_do(&contest, contest.organiser, "tournament_result", CORRECT(1));
    contest_view(&contest);
    assert_int_equal(peer_count(contest.entrants[0], news), before + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_removal_forfeits_the_pairing_unrated_and_a_withdrawal_rated),
        cmocka_unit_test(an_organiser_cannot_cut_short_a_rated_round_of_their_own),
        cmocka_unit_test(the_members_of_a_removed_team_cannot_leave_their_bar_behind),
        cmocka_unit_test(a_corrected_forfeit_does_not_count_toward_withdrawal),
        cmocka_unit_test(a_corrected_pairing_breaks_a_run_of_forfeits),
        cmocka_unit_test(a_correction_brings_back_someone_whom_forfeits_alone_had_withdrawn),
        cmocka_unit_test(a_correction_after_the_end_is_told_to_the_entrants),
    };
    return back_end_run_on_both(tests);
}
