/* When the expert will not advise, or claims nothing. */
#include "tests/support/scene.h"

#define ANALYSE "{'type':'analyse','game':'%s','moves':[]}"

STAGE_TEST(a_hint_for_a_position_that_has_changed_is_stale)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1,b2");
    scene_do(duel.ada, "takeback", duel.room);
    stage_hold_jobs(stage, true);
    peer_send(duel.ada, "{'type':'hint','room':'%s'}", duel.room);
    peer_send(duel.bob, "{'type':'takeback','room':'%s'}", duel.room);
    stage_hold_jobs(stage, false);
    assert_latest(duel.ada, "state", "{'move_count':0,'turn':{'player':'ada'}}");
    assert_message(peer_reply(duel.ada), "{'type':'error','code':'stale'}");
    assert_null(peer_latest(duel.bob, "hint"));
}

STAGE_TEST(a_hint_for_a_room_that_has_closed_is_refused)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *op = scene_operator(stage, "op");
    stage_hold_jobs(stage, true);
    peer_send(duel.ada, "{'type':'hint','room':'%s'}", duel.room);
    scene_do(op, "close", duel.room);
    stage_hold_jobs(stage, false);
    assert_message(peer_reply(duel.ada), "{'type':'error','code':'no_such_room'}");
}

STAGE_TEST(hints_and_offers_of_a_draw_count_as_chat)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    for (int64_t i = 0; i < CHAT_RATE.burst; i++)
        peer_ok(duel.ada, "{'type':'say','text':'hi'}");
    scene_refused(duel.ada, "rate_limited", "hint", duel.room);
    scene_refused(duel.ada, "rate_limited", "draw", duel.room);
    scene_do(duel.bob, "draw", duel.room);
    scene_do(duel.ada, "draw", duel.room);
    assert_latest(duel.bob, "state", "{'result':{'reason':'agreed'}}");
}

STAGE_TEST(only_a_seat_in_a_running_rated_round_of_that_game_bars_analysis)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", duel.room);
    stage->search_nodes = 100;
    peer_refused(duel.ada, "forbidden", ANALYSE, "tictactoe");
    peer_ok(duel.ada, ANALYSE, "gomoku");
    peer_ok(eve, ANALYSE, "tictactoe");
    scene_do(duel.bob, "resign", duel.room);
    peer_ok(duel.ada, ANALYSE, "tictactoe");
}

STAGE_TEST(a_review_is_of_a_finished_round_with_no_chance)
{
    struct duel duel = scene_duel(stage, "'game':'ludo'");
    scene_refused(duel.ada, "forbidden", "review", duel.room);
    scene_do(duel.bob, "resign", duel.room);
    scene_refused(duel.ada, "bad_option", "review", duel.room);
}

STAGE_TEST(a_review_gives_estimates_and_a_graph)
{
    struct duel duel = scene_duel(stage, "'game':'chess'");
    static const char *const moves[] = {"f3", "e5", "g4", "Qh4"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        peer_ok(i % 2 ? duel.bob : duel.ada, "{'type':'move','room':'%s','move':'%s'}", duel.room,
                moves[i]);
    const cJSON *review = peer_ok(duel.bob, "{'type':'review','room':'%s'}", duel.room);
    assert_latest(duel.bob, "ok",
                  "{'mistakes':[],'graph':{'team':1},"
                  "'estimates':[{'at':2,'team':1,'move':'g2 g4','move_label':'g4','after':0}]}");
    const cJSON *chances = json_get(json_get(review, "graph"), "chances");
    assert_int_equal(cJSON_GetArraySize(chances), COUNT_OF(moves) + 1);
    assert_int_equal(cJSON_GetArrayItem(chances, 2)->valueint,
                     json_get_int(json_first(review, "estimates"), "before", -1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_for_a_position_that_has_changed_is_stale),
        cmocka_unit_test(a_hint_for_a_room_that_has_closed_is_refused),
        cmocka_unit_test(hints_and_offers_of_a_draw_count_as_chat),
        cmocka_unit_test(only_a_seat_in_a_running_rated_round_of_that_game_bars_analysis),
        cmocka_unit_test(a_review_is_of_a_finished_round_with_no_chance),
        cmocka_unit_test(a_review_gives_estimates_and_a_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
