/* Turns of several moves, secret moves and amounts, as a room shows them. */
#include "tests/support/scene.h"

#define SEA_BATTLE "'game':'sea-battle'"

/* Ada and Cy against Bob. */
static struct duel start_teams(struct stage *stage, const char *terms)
{
    struct duel duel = scene_duel(stage, terms);
    scene_join(scene_guest(stage, "cy"), duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    return duel;
}

STAGE_TEST(within_a_turn_the_same_teammate_acts_and_no_increment_is_earned)
{
    struct duel duel =
        start_teams(stage, SEA_BATTLE ",'team_size':2,'clock':{'seconds':60,'increment':5}");
    scene_play(stage, duel.room, "a1 across,a2 across");
    stage_restart(stage, 0);
    struct peer *ada = scene_resume(stage, duel.ada);
    assert_latest(ada, "state", "{'turn':{'player':'ada','of':1},'clocks_ms':[60000,60000]}");
    scene_play(stage, duel.room, "random");
    assert_latest(ada, "state", "{'order':[['cy','ada'],['bob']],'clocks_ms':[65000,60000]}");
}

STAGE_TEST(a_time_for_each_move_is_for_the_whole_turn)
{
    struct duel duel = scene_duel(stage, SEA_BATTLE ",'clock':{'per_move':10}");
    stage_pass(stage, 6000);
    scene_play(stage, duel.room, "a1 across");
    stage_pass(stage, 4000);
    assert_latest(duel.bob, "state", "{'result':{'reason':'timeout','winners':[2]}}");
}

static int turn_of(const struct peer *peer)
{
    return (int)json_get_int(json_get(peer_latest(peer, "state"), "turn"), "of", 0);
}

STAGE_TEST(a_takeback_returns_to_the_start_of_the_turn)
{
    struct duel duel =
        start_teams(stage, "'game':'draughts','team_size':2,'clock':{'seconds':60,'increment':5}");
    const cJSON *start = NULL;
    while (turn_of(duel.ada) == 0) {
        start = peer_latest(duel.ada, "state");
        scene_play(stage, duel.room, "*");
    }
    struct peer *jumper = turn_of(duel.ada) == 1 ? duel.ada : duel.bob;
    for (int whole = 0; whole <= 1; whole++) {
        while (whole &&
               (turn_of(duel.ada) != 0 || json_get_int(peer_latest(duel.ada, "state"), "move_count",
                                                       0) == json_get_int(start, "move_count", 0)))
            scene_play(stage, duel.room, "*");
        scene_do(jumper, "takeback", duel.room);
        scene_do(jumper == duel.ada ? duel.bob : duel.ada, "takeback", duel.room);
        const char *const same[] = {"move_count", "turn", "order", "clocks_ms"};
        for (size_t i = 0; i < COUNT_OF(same); i++)
            assert_true(cJSON_Compare(json_get(peer_latest(duel.ada, "state"), same[i]),
                                      json_get(start, same[i]), true));
    }
}

STAGE_TEST(an_auction_takes_any_amount_and_turns_nobody_elses_rotation)
{
    struct duel duel =
        start_teams(stage, "'game':'landlord','team_size':2,'clock':{'seconds':60,'increment':5}");
    while (!(turn_of(duel.bob) == 2 && peer_count(duel.bob, "{'legal':['buy','auction']}") > 0))
        scene_play(stage, duel.room, "*");
    scene_play(stage, duel.room, "auction");
    const cJSON *before = peer_latest(duel.bob, "state");
    assert_message(before, "{'turn':{'team':1,'of':2}}");
    scene_play(stage, duel.room, "bid 137");
    const cJSON *after = peer_latest(duel.bob, "state");
    assert_message(after, "{'last':'bid 137','amounts':[{'word':'bid','min':147}]}");
    assert_int_equal(json_first(json_first(after, "amounts"), "samples")->valueint, 147);
    assert_true(cJSON_Compare(json_get(before, "order"), json_get(after, "order"), true));
    assert_true(cJSON_Compare(json_get(before, "clocks_ms"), json_get(after, "clocks_ms"), true));
}

static bool export_has(struct peer *peer, const char *room, const char *words)
{
    return strstr(json_get_string(scene_do(peer, "export", room), "text", ""), words) != NULL;
}

STAGE_TEST(a_secret_move_is_its_makers_until_the_round_is_over)
{
    struct duel duel = scene_duel(stage, SEA_BATTLE);
    struct peer *watcher = scene_guest(stage, "watcher");
    scene_do(watcher, "watch", duel.room);
    scene_play(stage, duel.room, "c3 down");
    assert_latest(duel.ada, "state", "{'last':'c3 down'}");
    assert_message(scene_do(duel.ada, "history", duel.room), "{'moves':['c3 down']}");
    assert_true(export_has(duel.ada, duel.room, "c3 down"));
    struct peer *const others[] = {duel.bob, watcher};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_latest(others[i], "state", "{'last':'flagship','last_label':'flagship'}");
        assert_message(scene_do(others[i], "history", duel.room),
                       "{'moves':['flagship'],'labels':['flagship']}");
        assert_false(export_has(others[i], duel.room, "down"));
    }

    scene_do(duel.ada, "resign", duel.room);
    const cJSON *state = peer_latest(watcher, "state");
    assert_message(state, "{'last':'c3 down'}");
    const cJSON *reds = json_first(json_get(state, "view"), "zones")->next;
    assert_string_equal(cJSON_GetArrayItem(json_get(reds, "cells"), 2)->valuestring, "..s.......");
    assert_true(export_has(duel.bob, duel.room, "c3 down"));
    assert_message(peer_ok(duel.bob, "{'type':'stats'," SEA_BATTLE "}"),
                   "{'openings':[{'move':'flagship'}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(within_a_turn_the_same_teammate_acts_and_no_increment_is_earned),
        cmocka_unit_test(a_time_for_each_move_is_for_the_whole_turn),
        cmocka_unit_test(a_takeback_returns_to_the_start_of_the_turn),
        cmocka_unit_test(an_auction_takes_any_amount_and_turns_nobody_elses_rotation),
        cmocka_unit_test(a_secret_move_is_its_makers_until_the_round_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
