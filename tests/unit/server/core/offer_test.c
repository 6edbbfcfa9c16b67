/* Clocks, draws and takebacks. */
#include "tests/support/scene.h"

STAGE_TEST(a_bank_gains_its_increment_and_runs_out)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'seconds':10,'increment':2}");
    stage_pass(stage, 3000);
    scene_play(stage, duel.room, "a1");
    assert_latest(duel.bob, "state", "{'clocks_ms':[9000,10000]}");
    size_t heard = duel.bob->messages.count;
    stage_pass(stage, 9999);
    assert_int_equal(duel.bob->messages.count, heard);
    stage_pass(stage, 1);
    assert_latest(duel.bob, "state",
                  "{'clocks_ms':[9000,0],'result':{'winners':[1],'reason':'timeout'}}");
    scene_refused(duel.bob, "not_playing", "resign", duel.room);
    assert_message(peer_ok(duel.bob, "{'type':'stats'," TICTACTOE "}"), "{'rounds':1}");
}

STAGE_TEST(a_time_for_each_move_is_not_saved_up)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'per_move':5}");
    stage_pass(stage, 4000);
    scene_play(stage, duel.room, "a1,a2");
    assert_latest(duel.bob, "state", "{'clocks_ms':[5000,5000]}");
    stage_pass(stage, 5000);
    assert_latest(duel.bob, "state", "{'result':{'winners':[2],'reason':'timeout'}}");
}

STAGE_TEST(a_clocked_round_is_not_cut_short_for_silence)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'seconds':7200}");
    stage_pass(stage, 2 * IDLE_MS);
    assert_latest(duel.bob, "state", "{'status':'playing'}");
}

STAGE_TEST(clocks_stand_while_the_server_is_down_and_then_run)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'seconds':10}");
    stage_pass(stage, 1000);
    scene_do(duel.bob, "draw", duel.room);
    stage_pass(stage, 2000);
    scene_play(stage, duel.room, "a1");
    stage_restart(stage, DAY_MS);
    stage_pass(stage, 4000);
    struct peer *ada = scene_resume(stage, duel.ada);
    assert_latest(ada, "state", "{'clocks_ms':[7000,6000]}");
    stage_pass(stage, 6000);
    assert_latest(ada, "state", "{'result':{'reason':'timeout'}}");
}

STAGE_TEST(a_draw_needs_both_and_lapses_with_the_others_move)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_do(duel.ada, "draw", duel.room);
    scene_do(duel.ada, "draw", duel.room);
    assert_latest(duel.bob, "room", "{'offer':{'kind':'draw','team':1,'agreed':[1]}}");
    scene_play(stage, duel.room, "a1");
    stage_restart(stage, 0);
    duel.ada = scene_resume(stage, duel.ada);
    duel.bob = scene_resume(stage, duel.bob);
    assert_latest(duel.bob, "room", "{'offer':{'kind':'draw'}}");
    scene_play(stage, duel.room, "a2");
    assert_null(json_get(peer_latest(duel.bob, "room"), "offer"));
    assert_latest(duel.ada, "lapsed", "{'kind':'draw','team':1}");

    scene_do(duel.bob, "draw", duel.room);
    scene_do(duel.ada, "decline", duel.room);
    assert_latest(duel.bob, "declined", "{'player':'ada','kind':'draw'}");
    scene_do(duel.ada, "draw", duel.room);
    assert_latest(duel.bob, "state", "{'status':'playing','seq':3}");
    scene_do(duel.bob, "draw", duel.room);
    assert_latest(duel.bob, "state", "{'seq':4,'result':{'winners':[],'reason':'agreed'}}");
}

STAGE_TEST(a_takeback_returns_to_before_the_askers_move_and_refunds_no_time)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'seconds':10}");
    scene_refused(duel.ada, "forbidden", "takeback", duel.room);
    scene_play(stage, duel.room, "a1,a2");
    stage_pass(stage, 1000);
    scene_play(stage, duel.room, "b1");
    stage_pass(stage, 2000);
    scene_do(duel.bob, "takeback", duel.room);
    scene_do(duel.ada, "takeback", duel.room);
    assert_latest(duel.ada, "state",
                  "{'seq':5,'move_count':1,'last':'a1','turn':{'team':2},'clocks_ms':[9000,8000]}");
    scene_play(stage, duel.room, "b1");
    stage_restart(stage, 0);
    assert_message(scene_do(scene_resume(stage, duel.ada), "history", duel.room),
                   "{'moves':['a1','b1'],'movers':[1,2]}");
}

STAGE_TEST(a_takeback_takes_the_increments_back_too)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'seconds':10,'increment':5}");
    stage_pass(stage, 2000);
    scene_play(stage, duel.room, "a1,a2");
    scene_do(duel.ada, "takeback", duel.room);
    scene_do(duel.bob, "takeback", duel.room);
    assert_latest(duel.ada, "state", "{'clocks_ms':[8000,10000]}");
}

STAGE_TEST(the_turn_after_a_takeback_has_its_whole_time_for_a_move)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'clock':{'per_move':5}");
    scene_play(stage, duel.room, "a1");
    stage_pass(stage, 3000);
    scene_do(duel.ada, "takeback", duel.room);
    scene_do(duel.bob, "takeback", duel.room);
    assert_latest(duel.ada, "state", "{'clocks_ms':[5000,2000]}");
    scene_play(stage, duel.room, "b2");
    assert_latest(duel.bob, "state", "{'clocks_ms':[5000,5000]}");
}

TEST(a_takeback_never_rerolls_reveals_or_touches_a_rated_round)
{
    const char *const terms[] = {"'game':'ludo'", "'game':'crazy-eights'",
                                 TICTACTOE ",'rated':true"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct stage *stage = stage_open(1);
        struct duel duel = scene_duel(stage, terms[i]);
        scene_play(stage, duel.room, "*,*,*");
        scene_refused(duel.ada, "forbidden", "takeback", duel.room);
        scene_refused(duel.bob, "forbidden", "takeback", duel.room);
        stage_close(stage);
    }
}

STAGE_TEST(a_bot_grants_takebacks_but_no_draw_and_drops_its_late_answer)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'expert'}", room);
    scene_refused(ada, "forbidden", "draw", room);
    stage_hold_jobs(stage, true);
    scene_play(stage, room, "a1");
    scene_do(ada, "takeback", room);
    stage_hold_jobs(stage, false);
    assert_latest(ada, "state", "{'move_count':0,'seq':3}");
}

STAGE_TEST(at_one_keyboard_a_takeback_undoes_one_move)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    scene_join(ada, room, 2);
    scene_play(stage, room, "a1,a2,b1");
    scene_do(ada, "takeback", room);
    assert_latest(ada, "state", "{'move_count':2,'last':'a2'}");
}

STAGE_TEST(an_offer_of_one_kind_does_not_accept_the_other)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1,b2");
    scene_do(duel.ada, "draw", duel.room);
    scene_do(duel.bob, "takeback", duel.room);
    assert_latest(duel.ada, "room", "{'offer':{'kind':'takeback','team':2,'agreed':[2]}}");
    assert_latest(duel.ada, "state", "{'status':'playing','move_count':2}");
    size_t heard = duel.ada->messages.count;
    scene_do(duel.bob, "takeback", duel.room);
    assert_int_equal(duel.ada->messages.count, heard);
}

STAGE_TEST(a_takeback_that_has_lapsed_is_not_accepted)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1");
    scene_do(duel.ada, "takeback", duel.room);
    scene_do(duel.bob, "decline", duel.room);
    assert_says(peer_refused(duel.bob, "forbidden", "{'type':'takeback','room':'%s'}", duel.room),
                "no move to take back");
}

STAGE_TEST(only_a_team_still_playing_declines_and_only_what_is_on_offer)
{
    struct duel duel = scene_duel(stage, "'game':'ludo','options':{'players':3}");
    struct peer *cy = scene_guest(stage, "cy");
    struct peer *eve = scene_guest(stage, "eve");
    scene_join(cy, duel.room, 3);
    scene_do(cy, "resign", duel.room);
    scene_refused(duel.bob, "forbidden", "decline", duel.room);
    scene_do(duel.ada, "draw", duel.room);
    scene_refused(cy, "forbidden", "decline", duel.room);
    scene_refused(eve, "forbidden", "decline", duel.room);
    scene_do(eve, "watch", duel.room);
    assert_says(peer_refused(eve, "forbidden", "{'type':'decline','room':'%s'}", duel.room),
                "no seat");
    scene_do(duel.bob, "decline", duel.room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bank_gains_its_increment_and_runs_out),
        cmocka_unit_test(a_time_for_each_move_is_not_saved_up),
        cmocka_unit_test(a_clocked_round_is_not_cut_short_for_silence),
        cmocka_unit_test(clocks_stand_while_the_server_is_down_and_then_run),
        cmocka_unit_test(a_draw_needs_both_and_lapses_with_the_others_move),
        cmocka_unit_test(a_takeback_returns_to_before_the_askers_move_and_refunds_no_time),
        cmocka_unit_test(a_takeback_takes_the_increments_back_too),
        cmocka_unit_test(the_turn_after_a_takeback_has_its_whole_time_for_a_move),
        cmocka_unit_test(a_takeback_never_rerolls_reveals_or_touches_a_rated_round),
        cmocka_unit_test(a_bot_grants_takebacks_but_no_draw_and_drops_its_late_answer),
        cmocka_unit_test(at_one_keyboard_a_takeback_undoes_one_move),
        cmocka_unit_test(an_offer_of_one_kind_does_not_accept_the_other),
        cmocka_unit_test(a_takeback_that_has_lapsed_is_not_accepted),
        cmocka_unit_test(only_a_team_still_playing_declines_and_only_what_is_on_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
