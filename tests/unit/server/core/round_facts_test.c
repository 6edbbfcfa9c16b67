/* What a round keeps beside its moves, who may read it, and starting from a position. */
#include "tests/support/back_end.h"
#include "tests/support/scene.h"

#define CHESS "'game':'chess'"
#define ROOK_ENDING "6k1/8/6K1/8/8/8/8/R7 b - - 3 40"

static const char *exported(struct peer *peer, const char *room)
{
    return json_get_string(scene_do(peer, "export", room), "text", "");
}

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        stop_test("%s lacks %s", text, part);
}

static void close_room(struct duel duel)
{
    scene_do(duel.ada, "leave", duel.room);
    scene_do(duel.bob, "leave", duel.room);
}

STAGE_TEST(a_round_keeps_its_movers_times_clock_and_ratings)
{
    struct duel duel = scene_duel(
        stage, CHESS ",'rated':true,'team_size':2,'clock':{'seconds':300,'increment':3}");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    stage_pass(stage, 10000);
    scene_play(stage, duel.room, "f3,e5");
    stage_pass(stage, 2500);
    scene_play(stage, duel.room, "g4,Qh4");
    scene_do(cy, "leave", duel.room);
    close_room(duel);
    stage_restart(stage, 0);

    struct peer *eve = scene_guest(stage, "eve");
    assert_message(
        scene_do(eve, "history", duel.room),
        "{'played_by':['ada','bob','cy','bob'],'times_ms':[10000,0,2500,0],"
        "'clock':{'seconds':300,'increment':3},'ratings':{'ada':1500,'bob':1500,'cy':1500}}");
    const char *pgn = exported(eve, duel.room);
    assert_has(pgn, "[White \"ada:cy\"]");
    assert_has(pgn, "[TimeControl \"300+3\"]\n[WhiteElo \"1500\"]\n[BlackElo \"1500\"]");
    assert_has(pgn, "1. f3 {[%clk 0:04:53]} 1... e5 {[%clk 0:05:03]} 2. g4 {[%clk 0:04:53]}");
}

static size_t count_past(struct peer *peer, const char *filters)
{
    return (size_t)cJSON_GetArraySize(
        json_get(peer_ok(peer, "{'type':'past',%s}", filters), "rounds"));
}

STAGE_TEST(rounds_are_listed_by_player_game_and_room_for_those_who_may_read_them)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *teacher = scene_guest(stage, "teacher"), *eve = scene_guest(stage, "eve");
    scene_play(stage, duel.room, X_WINS);
    const char *class = scene_room(teacher, CHESS ",'private':true,'watch':true");
    scene_do(duel.bob, "join", class);
    scene_do(eve, "join", class);
    scene_do(eve, "resign", class);
    struct peer *const leavers[] = {teacher, duel.bob, eve};
    for (size_t i = 0; i < COUNT_OF(leavers); i++)
        scene_do(leavers[i], "leave", class);

    assert_int_equal(count_past(duel.ada, "'name':'BOB'"), 1);
    assert_int_equal(count_past(teacher, "'name':'bob'"), 2);
    assert_int_equal(count_past(teacher, "'name':'bob','game':'tictactoe'"), 1);
    assert_int_equal(count_past(teacher, CHESS), 1);
    assert_int_equal(count_past(duel.ada, CHESS), 0);
    assert_message(peer_ok(teacher, "{'type':'past','room':'%s'}", class),
                   "{'rounds':[{'game':'chess'}]}");
    assert_message(peer_ok(duel.ada, "{'type':'past','room':'%s'}", class), "{'rounds':[]}");
    scene_do(teacher, "export", class);
    scene_refused(duel.ada, "forbidden", "export", class);

    const char *const nowhere[] = {"'room':''", "'room':'a\\\" OR \\\"b'", "'room':'chess'",
                                   "'tournament':'*'"};
    for (size_t i = 0; i < COUNT_OF(nowhere); i++)
        assert_int_equal(count_past(duel.ada, nowhere[i]), 0);
    peer_refused(eve, "no_such_player", "{'type':'past','name':'nobody'}");
    peer_refused(eve, "bad_option", "{'type':'past','game':'go'}");
}

STAGE_TEST(a_lost_round_says_what_went_wrong_but_only_once_it_is_over)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    peer_refused(duel.ada, "illegal_move", "{'type':'move','room':'%s','move':'z9'}", duel.room);
    scene_play(stage, duel.room, "a1");
    peer_refused(duel.ada, "not_your_turn", "{'type':'move','room':'%s','move':'b2'}", duel.room);
    peer_refused(duel.bob, "bad_request", "{'type':'move','room':'%s','move':5}", duel.room);
    const cJSON *error = peer_refused(duel.bob, "illegal_move",
                                      "{'type':'move','room':'%s','move':'a1\\t'}", duel.room);
    assert_null(json_get(scene_do(duel.ada, "history", duel.room), "faults"));
    stage_disconnect(duel.bob);
    stage_pass(stage, GRACE_MS);
    stage_restart(stage, 0);

    struct peer *ada = scene_resume(stage, duel.ada);
    const cJSON *history = scene_do(ada, "history", duel.room);
    assert_message(
        history,
        "{'faults':[{'team':2,'player':'bob','kind':'refused','move':'a1?','message':'%s'},"
        "{'team':2,'kind':'disconnected'}]}",
        json_get_string(error, "message", ""));
    const cJSON *listed = json_first(peer_ok(ada, "{'type':'past'}"), "rounds");
    assert_true(cJSON_Compare(json_get(listed, "faults"), json_get(history, "faults"), true));
}

STAGE_TEST(a_round_from_a_position_is_kept_but_counts_nowhere)
{
    struct duel duel = scene_duel(stage, CHESS ",'setup':' 6k1/8/6K1/8/8/8/8/R7  b - - 3 40\\n'");
    assert_latest(duel.bob, "room", "{'setup':'" ROOK_ENDING "'}");
    scene_play(stage, duel.room, "Kh8");
    stage_restart(stage, 0);
    duel.ada = scene_resume(stage, duel.ada);
    duel.bob = scene_resume(stage, duel.bob);
    scene_play(stage, duel.room, "Ra8");
    close_room(duel);

    assert_message(scene_do(duel.ada, "history", duel.room),
                   "{'setup':'" ROOK_ENDING "','position':'R6k/8/6K1/8/8/8/8/8 b - - 5 41'}");
    assert_message(peer_ok(duel.ada, "{'type':'history','room':'%s','at':0}", duel.room),
                   "{'position':'" ROOK_ENDING "'}");
    assert_has(exported(duel.ada, duel.room),
               "[SetUp \"1\"]\n[FEN \"" ROOK_ENDING "\"]\n\n40... Kh8 41. Ra8# 1-0");
    assert_int_equal(count_past(duel.ada, CHESS), 1);
    assert_message(peer_ok(duel.ada, "{'type':'stats'," CHESS ",'by':'all'}"), "{'rounds':0}");
    assert_message(peer_ok(duel.ada, "{'type':'profile'}"), "{'games':[]}");
    assert_message(
        peer_ok(duel.ada, "{'type':'analyse'," CHESS ",'setup':'" ROOK_ENDING "','moves':['Kh8']}"),
        "{'best':'a1 a8','outcome':'win'}");
}

STAGE_TEST(a_bad_setup_is_refused_by_name_and_configure_clears_one)
{
    static const char *const terms[] = {
        CHESS ",'setup':'nonsense'",
        CHESS ",'setup':'R6k/8/6K1/8/8/8/8/8 b - -'",
        CHESS ",'setup':'R6k/8/6K1/8/8/8/8/8 w - -'",
        CHESS ",'rated':true,'setup':'" ROOK_ENDING "'",
        TICTACTOE ",'setup':'x../.../...'",
    };
    struct peer *ada = scene_account(stage, "ada");
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        assert_message(peer_refused(ada, "bad_option", "{'type':'create',%s}", terms[i]),
                       "{'field':'setup'}");
    const char *room = scene_room(ada, CHESS ",'setup':'" ROOK_ENDING "'");
    peer_ok(ada, "{'type':'configure','room':'%s','rounds':2}", room);
    assert_latest(ada, "room", "{'setup':'" ROOK_ENDING "'}");
    peer_ok(ada, "{'type':'configure','room':'%s','setup':''}", room);
    assert_null(json_get(peer_latest(ada, "room"), "setup"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_keeps_its_movers_times_clock_and_ratings),
        cmocka_unit_test(rounds_are_listed_by_player_game_and_room_for_those_who_may_read_them),
        cmocka_unit_test(a_lost_round_says_what_went_wrong_but_only_once_it_is_over),
        cmocka_unit_test(a_round_from_a_position_is_kept_but_counts_nowhere),
        cmocka_unit_test(a_bad_setup_is_refused_by_name_and_configure_clears_one),
    };
    return back_end_run_on_both(tests);
}
