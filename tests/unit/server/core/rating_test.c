/* Ratings, and pairing by them. */
#include <math.h>

#include "core/api/glicko.h"
#include "core/players/player_record.h"
#include "games/registry.h"
#include "tests/support/back_end.h"
#include "tests/support/scene.h"

#define RATED TICTACTOE ",'rated':true"

TEST(glickmans_worked_example)
{
    const struct glicko_game games[] = {
        {.opponent = {.rating = 1400, .deviation = 30}, .score = 1},
        {.opponent = {.rating = 1550, .deviation = 100}, .score = 0},
        {.opponent = {.rating = 1700, .deviation = 300}, .score = 0},
    };
    struct glicko before = {.rating = 1500, .deviation = 200, .volatility = 0.06};
    struct glicko after = glicko_update(before, games, COUNT_OF(games));
    assert_true(fabs(after.rating - 1464.06) < 0.015);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(after.volatility >= 0.05999 && after.volatility < 0.06);
}

TEST(no_run_of_upsets_takes_a_rating_out_of_bounds)
{
    struct glicko own = glicko_initial();
    for (int i = 0; i < 10000; i++) {
        double gap = i % 2 ? 1000 : -1000;
        struct glicko_game upset = {.opponent = {.rating = own.rating + gap, .deviation = 30},
                                    .score = i % 2};
        own = glicko_update(own, &upset, 1);
        assert_true(own.rating >= 0 && own.rating <= 5000 && own.volatility < 1);
    }
}

STAGE_TEST(a_damaged_rating_is_brought_within_bounds)
{
    const char *ratings = "{\"tictactoe\":{\"rating\":1e99,\"volatility\":-1}}";
    struct buf body = {0};
    buf_printf(&body, "{\"name\":\"ada\",\"ratings\":%s}", ratings);
    struct player *ada = player_load(stage->core, 1, body.data);
    struct glicko loaded = player_glicko(ada, registry_find("tictactoe"));
    struct glicko_game loss = {.opponent = glicko_initial()};
    struct glicko after = glicko_update(loaded, &loss, 1);
    assert_true(loaded.rating <= 5000 && loaded.volatility > 0);
    assert_true(after.rating > 1500 && after.rating < loaded.rating);
    buf_free(&body);
}

static int64_t change_of(const struct peer *peer)
{
    return json_get_int(peer_latest(peer, "rating"), "change", 0);
}

STAGE_TEST(a_rated_round_counts_once_and_survives_a_restart)
{
    struct duel duel = scene_duel(stage, RATED);
    scene_refused(duel.ada, "forbidden", "hint", duel.room);
    peer_refused(duel.ada, "forbidden", "{'type':'analyse'," TICTACTOE ",'moves':[]}");
    scene_play(stage, duel.room, X_WINS);
    assert_latest(duel.ada, "rating", "{'rating':1662,'change':162}");
    assert_latest(duel.ada, "room", "{'ratings':{'ada':1662,'bob':1338}}");
    stage_restart(stage, 0);
    struct peer *eve = scene_guest(stage, "eve");
    assert_message(peer_ok(eve, "{'type':'leaders'," TICTACTOE "}"),
                   "{'leaders':[{'name':'ada','rating':1662,'deviation':290,'rounds':1},{}]}");
    assert_message(peer_ok(eve, "{'type':'profile','name':'Bob'}"),
                   "{'name':'bob','games':[{'game':'tictactoe','lost':1,'rating':1338}]}");
}

STAGE_TEST(only_distinct_accounts_sit_in_a_rated_room)
{
    struct peer *ada = scene_account(stage, "ada");
    const char *room = scene_room(ada, RATED);
    peer_refused(ada, "forbidden", "{'type':'join','room':'%s','team':2}", room);
    peer_refused(ada, "forbidden", "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    scene_refused(scene_guest(stage, "guest"), "forbidden", "join", room);
}

STAGE_TEST(two_losses_at_the_same_time_both_count)
{
    struct duel duel = scene_duel(stage, RATED);
    const char *other = scene_room(scene_account(stage, "cy"), RATED);
    scene_join(duel.bob, other, 2);
    scene_open(stage, duel.room);
    scene_open(stage, other);
    scene_do(duel.bob, "resign", duel.room);
    scene_do(duel.bob, "resign", other);
    assert_true(change_of(duel.bob) < 0);
    assert_latest(duel.bob, "rating", "{'rating':%d}", 1338 + (int)change_of(duel.bob));
}

STAGE_TEST(leaving_a_team_dodges_no_loss_and_earns_no_win)
{
    struct duel duel = scene_duel(stage, RATED ",'team_size':2");
    struct peer *winner = scene_account(stage, "winner");
    struct peer *loser = scene_account(stage, "loser");
    scene_join(winner, duel.room, 1);
    scene_join(loser, duel.room, 2);
    scene_open(stage, duel.room);
    scene_do(winner, "leave", duel.room);
    scene_do(loser, "leave", duel.room);
    scene_refused(scene_account(stage, "ringer"), "forbidden", "join", duel.room);
    scene_do(duel.bob, "resign", duel.room);
    assert_int_equal(change_of(duel.ada), 162);
    assert_true(change_of(loser) == -162);
    assert_null(peer_latest(winner, "rating"));
    assert_message(peer_ok(winner, "{'type':'profile'}"), "{'games':[]}");
    assert_message(peer_ok(loser, "{'type':'profile'}"), "{'games':[{'lost':1}]}");
}

STAGE_TEST(with_three_teams_each_is_rated_by_its_place)
{
    struct duel duel = scene_duel(stage, "'game':'ludo','options':{'players':3},'rated':true");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 3);
    scene_open(stage, duel.room);
    scene_do(duel.ada, "resign", duel.room);
    scene_do(duel.bob, "resign", duel.room);
    assert_true(change_of(duel.ada) < 0 && change_of(cy) > 0);
    assert_latest(duel.bob, "rating", "{'change':0}");
}

STAGE_TEST(a_team_that_resigned_has_lost_though_the_others_draw)
{
    struct duel duel = scene_duel(stage, "'game':'ludo','options':{'players':3},'rated':true");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 3);
    scene_open(stage, duel.room);
    scene_do(duel.ada, "resign", duel.room);
    scene_do(duel.bob, "draw", duel.room);
    scene_do(cy, "draw", duel.room);
    assert_true(change_of(duel.ada) < 0);
    assert_message(peer_ok(duel.ada, "{'type':'profile'}"), "{'games':[{'drawn':0,'lost':1}]}");
    assert_message(peer_ok(cy, "{'type':'profile'}"), "{'games':[{'drawn':1,'lost':0}]}");
}

STAGE_TEST(a_rating_cannot_be_drained_from_someone_who_is_away)
{
    struct duel duel = scene_duel(stage, RATED ",'rounds':100,'clock':{'per_move':1}");
    stage_disconnect(duel.bob);
    stage_pass(stage, MINUTE_MS);
    assert_latest(duel.ada, "state", "{'round':1,'status':'over'}");
    scene_refused(duel.ada, "forbidden", "start", duel.room);
    peer_refused(duel.ada, "forbidden", "{'type':'configure','room':'%s','rounds':9}", duel.room);
    assert_latest(scene_resume(stage, duel.bob), "state", "{'round':2}");
}

STAGE_TEST(pairing_prefers_near_ratings_and_widens_with_the_wait)
{
    struct duel duel = scene_duel(stage, RATED);
    scene_play(stage, duel.room, X_WINS);
    peer_ok(duel.ada, "{'type':'seek'," TICTACTOE "}");
    peer_ok(duel.bob, "{'type':'seek'," TICTACTOE ",'options':{'size':3}}");
    stage_pass(stage, 8 * SECOND_MS); /* 324 points apart */
    assert_null(peer_latest(duel.ada, "paired"));
    stage_pass(stage, SECOND_MS);
    const char *room = json_get_string(peer_latest(duel.ada, "paired"), "room", "");
    assert_latest(duel.bob, "state", "{'room':'%s','status':'playing'}", room);
}

STAGE_TEST(a_seek_that_nobody_shares_is_offered_a_bot)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *gone = scene_guest(stage, "gone");
    peer_ok(gone, "{'type':'seek'," TICTACTOE "}");
    stage_disconnect(gone);
    peer_ok(scene_guest(stage, "bob"), "{'type':'seek'," TICTACTOE ",'clock':{'seconds':60}}");
    peer_ok(ada, "{'type':'seek'," TICTACTOE "}");
    stage_pass(stage, 3 * SEEK_OFFERS_BOT_MS);
    assert_int_equal(peer_count(ada, "{'type':'unpaired','game':'tictactoe'}"), 1);
    peer_ok(scene_guest(stage, "cy"), "{'type':'seek'," TICTACTOE "}");
    assert_non_null(peer_latest(ada, "paired"));
}

STAGE_TEST(an_unrated_round_gives_no_rating_and_each_game_has_its_own)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_play(stage, duel.room, X_WINS);
    const char *unrated = scene_room(duel.ada, TICTACTOE);
    scene_do(duel.bob, "join", unrated);
    scene_do(duel.bob, "resign", unrated);
    assert_int_equal(peer_count(duel.ada, "{'type':'rating'}"), 1);
    assert_null(json_get(peer_latest(duel.ada, "room"), "ratings"));

    scene_do(duel.bob, "watch", scene_room(duel.ada, "'game':'gomoku','rated':true"));
    assert_latest(duel.bob, "room", "{'ratings':{'ada':1500}}");
    assert_null(json_get(json_get(peer_latest(duel.bob, "room"), "ratings"), "bob"));
}

STAGE_TEST(a_draw_between_equals_moves_neither_rating)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_open(stage, duel.room);
    scene_do(duel.ada, "draw", duel.room);
    scene_do(duel.bob, "draw", duel.room);
    assert_latest(duel.ada, "rating", "{'change':0}");
    assert_latest(duel.bob, "rating", "{'change':0}");
}

STAGE_TEST(an_upset_earns_more_than_a_win_between_equals)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true,'rounds':2");
    scene_open(stage, duel.room);
    scene_do(duel.bob, "resign", duel.room);
    int64_t between_equals = json_get_int(peer_latest(duel.ada, "rating"), "change", 0);
    scene_open(stage, duel.room);
    scene_do(duel.ada, "resign", duel.room);
    int64_t upset = json_get_int(peer_latest(duel.bob, "rating"), "change", 0);
    /* By Glickman's formulas: for two newcomers, and then for 1338 beating 1662. */
    assert_int_equal(between_equals, 162);
    assert_int_equal(upset, 229);
    assert_latest(duel.ada, "rating", "{'change':%d}", (int)-upset);
}

STAGE_TEST(a_rated_result_does_not_bring_back_a_deleted_account)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true,'team_size':2");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 2);
    scene_do(duel.ada, "start", duel.room);
    scene_open(stage, duel.room);
    peer_ok(cy, "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    stage_restart(stage, 0);
    struct peer *bob = scene_resume(stage, duel.bob);
    scene_do(bob, "resign", duel.room);
    assert_message(peer_ok(bob, "{'type':'leaders'," TICTACTOE "}"),
                   "{'leaders':[{'name':'ada'},{'name':'bob'}]}");
    assert_message(scene_do(bob, "history", duel.room),
                   "{'rated':true,'players':[['ada'],['bob','cy']]}");
}

STAGE_TEST(one_who_left_the_team_earns_no_win_by_watching)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true,'team_size':2");
    struct peer *cy = scene_account(stage, "cy");
    scene_join(cy, duel.room, 1);
    scene_do(duel.ada, "start", duel.room);
    scene_open(stage, duel.room);
    scene_do(cy, "leave", duel.room);
    scene_do(cy, "watch", duel.room);
    scene_do(duel.bob, "resign", duel.room);
    assert_non_null(peer_latest(duel.ada, "rating"));
    assert_null(peer_latest(cy, "rating"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_worked_example),
        cmocka_unit_test(no_run_of_upsets_takes_a_rating_out_of_bounds),
        cmocka_unit_test(a_damaged_rating_is_brought_within_bounds),
        cmocka_unit_test(a_rated_round_counts_once_and_survives_a_restart),
        cmocka_unit_test(only_distinct_accounts_sit_in_a_rated_room),
        cmocka_unit_test(two_losses_at_the_same_time_both_count),
        cmocka_unit_test(leaving_a_team_dodges_no_loss_and_earns_no_win),
        cmocka_unit_test(with_three_teams_each_is_rated_by_its_place),
        cmocka_unit_test(a_team_that_resigned_has_lost_though_the_others_draw),
        cmocka_unit_test(a_rating_cannot_be_drained_from_someone_who_is_away),
        cmocka_unit_test(pairing_prefers_near_ratings_and_widens_with_the_wait),
        cmocka_unit_test(a_seek_that_nobody_shares_is_offered_a_bot),
        cmocka_unit_test(an_unrated_round_gives_no_rating_and_each_game_has_its_own),
        cmocka_unit_test(a_draw_between_equals_moves_neither_rating),
        cmocka_unit_test(an_upset_earns_more_than_a_win_between_equals),
        cmocka_unit_test(a_rated_result_does_not_bring_back_a_deleted_account),
        cmocka_unit_test(one_who_left_the_team_earns_no_win_by_watching),
    };
    return back_end_run_on_both(tests);
}
