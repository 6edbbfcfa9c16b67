/* Nobody wins, loses or is pestered by a gap in the rules. */
#include "tests/support/scene.h"
#include <math.h>

#define RATED TICTACTOE ",'rated':true"
#define CHESS "'game':'chess'"

static void assert_unrated(struct duel duel)
{
    assert_latest(duel.ada, "rating", "{'rating':1500,'change':0}");
    assert_latest(duel.bob, "rating", "{'rating':1500,'change':0}");
    assert_message(peer_ok(duel.bob, "{'type':'leaders'," TICTACTOE "}"), "{'leaders':[]}");
}

STAGE_TEST(a_round_in_which_a_team_never_moved_is_not_rated_however_it_ends)
{
    struct duel duel = scene_duel(stage, RATED ",'rounds':4,'clock':{'per_move':5}");
    scene_play(stage, duel.room, "a1");
    stage_pass(stage, 5000);
    assert_unrated(duel);
    scene_do(duel.ada, "resign", duel.room);
    assert_unrated(duel);
    scene_do(duel.ada, "draw", duel.room);
    scene_do(duel.bob, "draw", duel.room);
    assert_unrated(duel);
    scene_do(duel.ada, "leave", duel.room);
    assert_unrated(duel);
    assert_int_equal(peer_count(duel.bob, "{'type':'rating'}"), 4);
}

STAGE_TEST(an_aborted_round_counts_nowhere_and_is_played_again_with_the_same_sides)
{
    struct duel duel = scene_duel(stage, RATED ",'rounds':3");
    scene_play(stage, duel.room, "a1");
    assert_latest(duel.ada, "state", "{'abortable':true}");
    scene_do(duel.bob, "abort", duel.room);
    const char *result = "{'result':{'winners':[],'reason':'closed','aborted':true,'void':true}}";
    assert_latest(duel.ada, "state", "%s", result);
    assert_latest(duel.ada, "room",
                  "{'status':'over','draws':0,'teams':[{'score':0},{'score':0}]}");
    assert_unrated(duel);
    assert_message(peer_ok(duel.ada, "{'type':'stats'," TICTACTOE "}"), "{'rounds':0}");
    assert_message(peer_ok(duel.ada, "{'type':'profile'}"), "{'games':[]}");
    assert_message(peer_ok(duel.ada, "{'type':'past'}"), "{'rounds':[%s]}", result);

    scene_do(duel.ada, "again", duel.room);
    scene_do(duel.bob, "again", duel.room);
    scene_play(stage, duel.room, "a1,a2");
    assert_latest(duel.ada, "state", "{'round':2,'sides':['x','o']}");
    assert_null(json_get(peer_latest(duel.ada, "state"), "abortable"));
    scene_refused(duel.bob, "forbidden", "abort", duel.room);
}

STAGE_TEST(after_round_1_a_rated_start_is_only_a_vote)
{
    struct duel duel = scene_duel(stage, RATED);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.ada, "start", duel.room);
    assert_latest(duel.bob, "room", "{'round':1,'again':['ada']}");
    scene_do(duel.bob, "again", duel.room);
    assert_latest(duel.bob, "state", "{'round':2}");
}

STAGE_TEST(whoever_sits_a_rated_round_out_is_not_rated_and_decides_nothing)
{
    struct duel duel = scene_duel(stage, RATED ",'team_size':2,'rotation':'round'");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    bool ada_plays = strcmp(scene_turn(cy), "ada") == 0;
    struct peer *playing = ada_plays ? duel.ada : cy, *benched = ada_plays ? cy : duel.ada;
    scene_refused(benched, "forbidden", "resign", duel.room);
    scene_refused(benched, "forbidden", "draw", duel.room);
    scene_do(duel.bob, "draw", duel.room);
    scene_refused(benched, "forbidden", "decline", duel.room);
    scene_play(stage, duel.room, X_WINS);
    assert_latest(playing, "rating", "{'change':162,'provisional':true}");
    assert_latest(benched, "rating", "{'rating':1500,'change':0}");
}

STAGE_TEST(running_out_of_time_draws_only_against_a_side_that_cannot_mate)
{
    /* White, who is to move, runs out. */
    static const struct {
        const char *pieces;
        bool draws;
    } cases[] = {
        {"7k/8/8/8/8/8/P7/K7", true},    {"6nk/8/8/8/8/8/8/KQQ5", true},
        {"6nk/8/8/8/8/8/8/KR6", false},  {"6nk/8/8/8/8/8/P7/K7", false},
        {"5nnk/8/8/8/8/8/8/KQ6", false}, {"4b1bk/8/8/8/8/8/8/KBR5", true},
        {"6bk/8/8/8/8/8/8/KRB5", false}, {"5bbk/8/8/8/8/8/8/KQ6", false},
        {"6bk/8/8/8/8/8/8/KN6", false},  {"6bk/8/8/8/8/8/1P6/K7", false},
        {"7k/7p/8/8/8/8/8/K7", false},
    };
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *made =
            peer_ok(ada, "{'type':'create'," CHESS ",'clock':{'seconds':1},'setup':'%s w - -'}",
                    cases[i].pieces);
        scene_do(bob, "join", json_get_string(made, "room", ""));
        stage_pass(stage, SECOND_MS);
        assert_latest(bob, "state", "{'result':{'reason':'timeout','winners':[%s]}}",
                      cases[i].draws ? "" : "2");
    }
}

STAGE_TEST(a_refused_offer_must_wait_for_another_position)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1");
    const char *const kinds[] = {"draw", "takeback"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        scene_do(duel.ada, kinds[i], duel.room);
        scene_do(duel.bob, "decline", duel.room);
        scene_refused(duel.ada, "rate_limited", kinds[i], duel.room);
    }
    scene_play(stage, duel.room, "a2");
    scene_do(duel.ada, "draw", duel.room);
    scene_do(duel.bob, "takeback", duel.room);
    assert_latest(duel.ada, "lapsed", "{'kind':'draw','team':1}");
}

STAGE_TEST(someone_who_is_ignored_cannot_sit_in_a_rated_room)
{
    struct duel duel = scene_duel(stage, RATED ",'team_size':2");
    struct peer *pest = scene_account(stage, "pest");
    peer_ok(duel.bob, "{'type':'ignore','name':'PEST'}");
    scene_refused(pest, "forbidden", "join", duel.room);
    scene_do(pest, "watch", duel.room);
    scene_do(pest, "join", scene_room(duel.bob, TICTACTOE));
}

STAGE_TEST(while_a_rated_round_runs_watchers_talk_only_to_each_other)
{
    struct duel duel = scene_duel(stage, RATED);
    struct peer *cy = scene_guest(stage, "cy"), *dee = scene_guest(stage, "dee");
    scene_do(cy, "watch", duel.room);
    scene_do(dee, "watch", duel.room);
    peer_ok(cy, "{'type':'say','room':'%s','text':'try b2'}", duel.room);
    assert_latest(dee, "chat", "{'text':'try b2','watchers_only':true}");
    assert_null(peer_latest(duel.ada, "chat"));
    scene_play(stage, duel.room, X_WINS);
    peer_ok(cy, "{'type':'say','room':'%s','text':'well done'}", duel.room);
    assert_latest(duel.ada, "chat", "{'text':'well done'}");
}

STAGE_TEST(only_a_live_rated_round_bars_advice_on_its_game_elsewhere)
{
    struct duel duel = scene_duel(stage, RATED ",'clock':{'days':1}");
    const char *copy = scene_room(duel.ada, TICTACTOE),
               *other = scene_room(duel.ada, "'game':'connect4'");
    scene_join(duel.ada, copy, 2);
    scene_join(duel.ada, other, 2);
    scene_do(duel.ada, "hint", copy);
    peer_ok(duel.ada, "{'type':'analyse'," TICTACTOE ",'moves':[]}");
    scene_do(duel.bob, "join", scene_room(duel.ada, RATED));
    scene_refused(duel.ada, "forbidden", "hint", copy);
    scene_do(duel.ada, "hint", other);
}

static void play_rated_draws(struct stage *stage, struct duel duel, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        scene_open(stage, duel.room);
        scene_do(duel.ada, "draw", duel.room);
        scene_do(duel.bob, "draw", duel.room);
        stage_pass(stage, SECOND_MS);
    }
}

static const cJSON *first_leader(struct peer *peer)
{
    return json_first(peer_ok(peer, "{'type':'leaders'," TICTACTOE "}"), "leaders");
}

STAGE_TEST(a_settled_rating_becomes_provisional_again_with_idle_time)
{
    struct duel duel = scene_duel(stage, RATED ",'rounds':20");
    assert_latest(duel.ada, "room", "{'provisional':['ada','bob']}");
    play_rated_draws(stage, duel, 20);
    const cJSON *settled = first_leader(duel.ada);
    assert_null(json_get(settled, "provisional"));
    assert_null(json_get(peer_latest(duel.ada, "room"), "provisional"));

    stage_restart(stage, INT64_C(500) * DAY_MS);
    struct peer *eve = scene_guest(stage, "eve");
    /* Step 6 of Glickman's paper, for 100 periods at a volatility of 0.06. */
    double expected = hypot((double)json_get_int(settled, "deviation", 0), 173.7178 * 0.06 * 10);
    int64_t deviation = json_get_int(first_leader(eve), "deviation", 0);
    assert_in_range(deviation, expected - 1, expected + 2);
    assert_message(peer_ok(eve, "{'type':'profile','name':'ada'}"),
                   "{'games':[{'rating':1500,'deviation':%d,'provisional':true}]}", (int)deviation);
}

TEST(an_idle_leader_makes_way_for_those_beyond_the_page)
{
    struct query query = {.kind = QUERY_LEADERS, .leaders.now_s = INT64_C(1000) * DAY_S};
    struct leader_row row = {.name = "idle", .glicko = {2000, 50, 0.06}, .played_s = 1};
    assert_true(query_offer_leader(&query.leaders, row));
    row = (struct leader_row){
        .name = "active", .glicko = {1900, 50, 0.06}, .played_s = query.leaders.now_s};
    for (size_t i = 0; i < PAGE_ROWS; i++)
        assert_true(query_offer_leader(&query.leaders, row));
    assert_false(query_offer_leader(&query.leaders, row));
    assert_int_equal(query.leaders.rows.count, PAGE_ROWS);
    for (size_t i = 0; i < PAGE_ROWS; i++)
        assert_string_equal(((struct leader_row *)query.leaders.rows.items[i])->name, "active");
    query_free(&query);
}

STAGE_TEST(a_team_that_left_before_moving_does_not_keep_abort_open)
{
    struct duel duel = scene_duel(stage, "'game':'crazy-eights','options':{'players':3}");
    struct peer *cy = scene_guest(stage, "cy");
    scene_join(cy, duel.room, 3);
    scene_do(cy, "resign", duel.room);
    while (json_get_int(peer_latest(duel.ada, "state"), "mover", 0) != 2)
        scene_play(stage, duel.room, "*");
    scene_refused(duel.ada, "forbidden", "abort", duel.room);
}

/* Any legal move at all, which sooner or later ruins a side. */
static void play_recklessly(struct stage *stage, const char *room, struct peer *const *seats)
{
    const cJSON *turn = json_get(peer_latest(seats[0], "state"), "turn");
    assert_non_null(turn);
    const cJSON *legal =
        json_get(peer_latest(seats[json_get_int(turn, "team", 1) - 1], "state"), "legal");
    size_t index = rng_below(&stage->rng, (size_t)cJSON_GetArraySize(legal));
    scene_play(stage, room, cJSON_GetArrayItem(legal, (int)index)->valuestring);
}

STAGE_TEST(whoever_the_rules_put_out_ranks_behind_a_later_resignation_and_has_no_say)
{
    struct duel duel =
        scene_duel(stage, "'game':'landlord','options':{'players':3,'turns':100},'rounds':100");
    struct peer *seats[] = {duel.ada, duel.bob, scene_guest(stage, "cy")};
    scene_join(seats[2], duel.room, 3);
    const cJSON *out = NULL;
    while (!(out = json_first(peer_latest(duel.ada, "state"), "out")))
        play_recklessly(stage, duel.room, seats);
    int bankrupt = out->valueint - 1, resigner = (bankrupt + 1) % 3;
    stage_restart(stage, 0);
    scene_refused(scene_resume(stage, seats[bankrupt]), "forbidden", "draw", duel.room);
    struct peer *peer = scene_resume(stage, seats[resigner]);
    scene_do(peer, "resign", duel.room);
    const cJSON *latest = json_first(peer_ok(peer, "{'type':'past'}"), "rounds");
    const cJSON *places = json_get(json_get(latest, "result"), "places");
    assert_int_equal(cJSON_GetArrayItem(places, bankrupt)->valueint, 3);
    assert_int_equal(cJSON_GetArrayItem(places, resigner)->valueint, 2);
}

STAGE_TEST(a_teammate_who_is_removed_from_a_rated_round_shares_its_result_either_way)
{
    struct duel duel = scene_duel(stage, RATED ",'team_size':3");
    struct peer *cy = scene_account(stage, "cy"), *dee = scene_account(stage, "dee");
    scene_join(cy, duel.room, 1);
    scene_join(dee, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    scene_open(stage, duel.room);
    scene_kick(duel.ada, duel.room, "cy");
    stage_restart(stage, 0);
    struct peer *ada = scene_resume(stage, duel.ada), *bob = scene_resume(stage, duel.bob);
    cy = scene_resume(stage, cy);
    dee = scene_resume(stage, dee);
    scene_do(bob, "resign", duel.room);
    assert_true(json_get_int(peer_latest(cy, "rating"), "change", 0) > 0);
    assert_message(peer_ok(cy, "{'type':'profile'}"), "{'games':[{'won':1}]}");

    scene_do(ada, "again", duel.room);
    scene_do(bob, "again", duel.room);
    scene_do(dee, "again", duel.room);
    scene_open(stage, duel.room);
    scene_kick(ada, duel.room, "dee");
    scene_do(ada, "resign", duel.room);
    assert_true(json_get_int(peer_latest(dee, "rating"), "change", 0) < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_in_which_a_team_never_moved_is_not_rated_however_it_ends),
        cmocka_unit_test(an_aborted_round_counts_nowhere_and_is_played_again_with_the_same_sides),
        cmocka_unit_test(after_round_1_a_rated_start_is_only_a_vote),
        cmocka_unit_test(whoever_sits_a_rated_round_out_is_not_rated_and_decides_nothing),
        cmocka_unit_test(running_out_of_time_draws_only_against_a_side_that_cannot_mate),
        cmocka_unit_test(a_refused_offer_must_wait_for_another_position),
        cmocka_unit_test(someone_who_is_ignored_cannot_sit_in_a_rated_room),
        cmocka_unit_test(while_a_rated_round_runs_watchers_talk_only_to_each_other),
        cmocka_unit_test(only_a_live_rated_round_bars_advice_on_its_game_elsewhere),
        cmocka_unit_test(a_settled_rating_becomes_provisional_again_with_idle_time),
        cmocka_unit_test(an_idle_leader_makes_way_for_those_beyond_the_page),
        cmocka_unit_test(a_team_that_left_before_moving_does_not_keep_abort_open),
        cmocka_unit_test(whoever_the_rules_put_out_ranks_behind_a_later_resignation_and_has_no_say),
        cmocka_unit_test(a_teammate_who_is_removed_from_a_rated_round_shares_its_result_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
