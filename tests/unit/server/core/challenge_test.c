/* The terms of challenges and seeks: exclusive ones, sides, expiry, and the list of open seeks. */
#include "tests/support/scene.h"

#define TIMED TICTACTOE ",'clock':{'seconds':600}"
#define EXCLUSIVE TIMED ",'exclusive':true"

static const char *challenge(struct peer *peer, const char *name, const char *terms)
{
    return json_get_string(peer_ok(peer, "{'type':'challenge','name':'%s',%s}", name, terms),
                           "room", "");
}

STAGE_TEST(a_timed_round_withdraws_exclusive_seeks_and_challenges_and_no_others)
{
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob");
    struct peer *cy = scene_guest(stage, "cy"), *dee = scene_guest(stage, "dee");
    const char *with_bob = challenge(ada, "bob", EXCLUSIVE),
               *with_cy = challenge(ada, "cy", EXCLUSIVE);
    const char *with_dee = challenge(ada, "dee", TIMED);
    peer_ok(ada, "{'type':'seek'," EXCLUSIVE "}");
    scene_do(bob, "join", scene_room(ada, TICTACTOE));
    assert_null(peer_latest(ada, "seek_ended"));

    scene_do(bob, "join", with_bob);
    assert_latest(ada, "seek_ended", "{'game':'tictactoe'}");
    assert_latest(cy, "withdrawn", "{'room':'%s'}", with_cy);
    scene_refused(cy, "no_such_room", "join", with_cy);
    stage_pass(stage, 1);
    assert_latest(ada, "left", "{'room':'%s','reason':'withdrawn'}", with_cy);
    assert_message(peer_ok(cy, "{'type':'seeks'}"), "{'seeks':[]}");
    scene_do(dee, "join", with_dee);
}

STAGE_TEST(a_challenger_picks_a_side_or_draws_lots)
{
    struct peer *ada = scene_trusted_guest(stage, 0), *bob = scene_trusted_guest(stage, 1);
    assert_says(peer_refused(ada, "bad_option",
                             "{'type':'challenge','name':'p1','game':'chess','side':'x'}"),
                "white, black, or random");
    const char *room = challenge(ada, "p1", "'game':'chess','side':'Black'");
    assert_latest(bob, "challenge", "{'side':'white'}");
    peer_refused(ada, "forbidden", "{'type':'switch','room':'%s','team':1}", room);
    scene_do(bob, "join", room);
    assert_string_equal(scene_turn(ada), "p1");

    size_t began = 0;
    for (size_t i = 0; i < 30; i++) {
        scene_do(bob, "join", challenge(ada, "p1", TICTACTOE ",'side':'random'"));
        began += strcmp(scene_turn(ada), "p0") == 0;
    }
    assert_latest(bob, "challenge", "{'side':'random'}");
    assert_in_range(began, 5, 25);
}

STAGE_TEST(a_public_challenge_is_listed_and_keeps_its_place)
{
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob"),
                *cy = scene_guest(stage, "cy");
    const char *room = challenge(ada, "bob", TICTACTOE ",'private':false");
    assert_message(peer_ok(cy, "{'type':'rooms'}"), "{'rooms':[{'room':'%s','free':0}]}", room);
    scene_refused(cy, "room_full", "join", room);
    scene_do(cy, "watch", room);
    scene_do(bob, "join", room);
    assert_latest(cy, "state", "{'status':'playing'}");
}

STAGE_TEST(a_challenge_expires_across_a_restart_unless_it_is_accepted)
{
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob"),
                *cy = scene_guest(stage, "cy");
    const char *ignored = challenge(ada, "bob", TICTACTOE ",'expires':60");
    assert_latest(bob, "challenge", "{'expires_ms':60000}");
    const char *accepted = challenge(ada, "cy", TICTACTOE ",'expires':60");
    scene_do(cy, "join", accepted);
    scene_do(cy, "resign", accepted);
    stage_restart(stage, 30000);
    ada = scene_resume(stage, ada);
    bob = scene_resume(stage, bob);
    stage_pass(stage, 29000);
    assert_null(peer_latest(ada, "left"));
    stage_pass(stage, 2000);
    assert_int_equal(peer_count(ada, "{'type':'left'}"), 1);
    assert_latest(ada, "left", "{'room':'%s','reason':'expired'}", ignored);
    assert_latest(bob, "withdrawn", "{'room':'%s'}", ignored);
}

static const char *latest_seek(const struct peer *follower)
{
    return json_get_string(peer_latest(follower, "seeking"), "seek", "");
}

STAGE_TEST(an_open_seek_is_listed_and_can_be_taken_once_whatever_the_ratings)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_play(stage, duel.room, X_WINS);
    struct peer *cy = scene_guest(stage, "cy");
    peer_ok(cy, "{'type':'lobby','on':true}");
    peer_ok(duel.ada, "{'type':'seek'," TICTACTOE ",'rated':true}");
    const char *seek = latest_seek(cy);
    assert_message(peer_ok(cy, "{'type':'seeks'}"),
                   "{'seeks':[{'seek':'%s','name':'ada','rating':1662,'provisional':true,'settings'"
                   ":{'rated':true}}]}",
                   seek);
    peer_refused(cy, "forbidden", "{'type':'take','seek':'%s'}", seek);
    peer_refused(duel.ada, "forbidden", "{'type':'take','seek':'%s'}", seek);
    peer_ok(duel.bob, "{'type':'take','seek':'%s'}", seek);
    assert_non_null(peer_latest(duel.ada, "paired"));
    assert_latest(cy, "seeking", "{'seek':'%s','closed':true}", seek);
    assert_int_equal(peer_count(cy, "{'type':'seeking'}"), 2);
    peer_refused(duel.bob, "stale", "{'type':'take','seek':'%s'}", seek);
}

STAGE_TEST(a_seek_cannot_be_taken_by_someone_whom_its_maker_ignores)
{
    struct peer *ada = scene_guest(stage, "ada"), *pest = scene_guest(stage, "pest");
    peer_ok(pest, "{'type':'lobby','on':true}");
    peer_ok(ada, "{'type':'ignore','name':'pest'}");
    peer_ok(ada, "{'type':'seek'," TICTACTOE "}");
    peer_refused(pest, "forbidden", "{'type':'take','seek':'%s'}", latest_seek(pest));
}

STAGE_TEST(taking_a_seek_for_three_waits_for_the_third)
{
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob");
    peer_ok(bob, "{'type':'lobby','on':true}");
    peer_ok(ada, "{'type':'seek','game':'ludo','options':{'players':3}}");
    peer_ok(bob, "{'type':'take','seek':'%s'}", latest_seek(bob));
    assert_null(peer_latest(bob, "paired"));
    peer_ok(scene_guest(stage, "cy"), "{'type':'take','seek':'%s'}", latest_seek(bob));
    assert_latest(ada, "state", "{'game':'ludo','status':'playing'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timed_round_withdraws_exclusive_seeks_and_challenges_and_no_others),
        cmocka_unit_test(a_challenger_picks_a_side_or_draws_lots),
        cmocka_unit_test(a_public_challenge_is_listed_and_keeps_its_place),
        cmocka_unit_test(a_challenge_expires_across_a_restart_unless_it_is_accepted),
        cmocka_unit_test(an_open_seek_is_listed_and_can_be_taken_once_whatever_the_ratings),
        cmocka_unit_test(a_seek_cannot_be_taken_by_someone_whom_its_maker_ignores),
        cmocka_unit_test(taking_a_seek_for_three_waits_for_the_third),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
