/* Finding someone to play: who is paired with whom, challenges, and who is online. */
#include "tests/support/scene.h"

#define SEEK "{'type':'seek'," TICTACTOE "}"
#define CHALLENGE "{'type':'challenge','name':'%s'," TICTACTOE "}"

static size_t pairings(const struct peer *peer)
{
    return peer_count(peer, "{'type':'paired'}");
}

static void fill_rooms(struct peer *peer)
{
    for (size_t i = 0; i < MAX_ROOMS_BY_PLAYER; i++)
        scene_room(peer, TICTACTOE);
}

STAGE_TEST(seeks_that_differ_in_any_term_are_not_paired)
{
    static const char *const terms[] = {
        TICTACTOE,
        TICTACTOE ",'rated':true",
        TICTACTOE ",'options':{'size':4}",
        TICTACTOE ",'clock':{'seconds':60}",
        TICTACTOE ",'clock':{'seconds':61}",
        TICTACTOE ",'clock':{'seconds':60,'increment':1}",
        TICTACTOE ",'clock':{'per_move':60}",
        "'game':'gomoku'",
    };
    struct peer *ada = scene_account(stage, "ada");
    struct peer *bob = scene_account(stage, "bob");
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        peer_ok(ada, "{'type':'seek',%s}", terms[i]);
        for (size_t other = i + 1; other < COUNT_OF(terms); other++) {
            peer_ok(bob, "{'type':'seek',%s}", terms[other]);
            stage_pass(stage, SECOND_MS);
            assert_int_equal(pairings(ada), i);
        }
        peer_ok(bob, "{'type':'seek',%s}", terms[i]);
        assert_int_equal(pairings(ada), i + 1);
    }
}

STAGE_TEST(nobody_is_paired_with_one_whom_they_ignore)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    peer_ok(ada, "{'type':'ignore','name':'bob'}");
    struct peer *const seekers[] = {ada, bob, ada};
    for (size_t i = 0; i < COUNT_OF(seekers); i++)
        peer_ok(seekers[i], SEEK);
    stage_pass(stage, SECOND_MS);
    assert_int_equal(pairings(ada), 0);
    peer_ok(ada, "{'type':'unignore','name':'bob'}");
    peer_ok(ada, SEEK);
    assert_int_equal(pairings(ada), 1);
}

STAGE_TEST(a_seeker_who_has_filled_their_rooms_is_passed_over)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    peer_ok(ada, SEEK);
    fill_rooms(ada);
    peer_ok(bob, SEEK);
    stage_pass(stage, SECOND_MS);
    assert_int_equal(pairings(ada), 0);
    peer_refused(ada, "too_many", SEEK);
    peer_ok(scene_guest(stage, "cy"), SEEK);
    assert_int_equal(pairings(bob), 1);
}

STAGE_TEST(seekers_wait_until_the_server_has_space_for_their_room)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *cy = scene_guest(stage, "cy");
    const char *room = scene_room(cy, TICTACTOE);
    peer_ok(ada, SEEK);
    peer_ok(scene_guest(stage, "bob"), SEEK);
    assert_int_equal(pairings(ada), 0);
    peer_refused(ada, "too_many", CHALLENGE, "bob");
    scene_do(cy, "leave", room);
    stage_pass(stage, SECOND_MS);
    assert_int_equal(pairings(ada), 1);
}

STAGE_TEST(of_two_who_suit_the_nearer_rating_is_paired)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_play(stage, duel.room, X_WINS);
    struct peer *cy = scene_account(stage, "cy");
    struct peer *const seekers[] = {duel.bob, cy, duel.ada};
    peer_ok(cy, "{'type':'ignore','name':'bob'}");
    peer_ok(duel.ada, "{'type':'ignore','name':'bob'}");
    peer_ok(duel.ada, "{'type':'ignore','name':'cy'}");
    for (size_t i = 0; i < COUNT_OF(seekers); i++)
        peer_ok(seekers[i], SEEK);
    stage_pass(stage, MINUTE_MS);
    peer_ok(scene_account(stage, "dee"), SEEK);
    assert_int_equal(pairings(cy), 1);
}

STAGE_TEST(a_bot_is_not_offered_early)
{
    struct peer *ada = scene_guest(stage, "ada");
    peer_ok(ada, SEEK);
    stage_pass(stage, SEEK_OFFERS_BOT_MS - 1);
    assert_null(peer_latest(ada, "unpaired"));
    stage_pass(stage, SECOND_MS);
    assert_non_null(peer_latest(ada, "unpaired"));
}

STAGE_TEST(only_so_many_seek_and_one_of_them_may_still_change_terms)
{
    struct peer *last = NULL;
    for (size_t i = 0; i < MAX_SEEKS; i++) {
        last = scene_trusted_guest(stage, i);
        peer_ok(last, "{'type':'seek'," TICTACTOE ",'clock':{'seconds':%zu}}", i + 1);
    }
    peer_refused(scene_trusted_guest(stage, MAX_SEEKS), "too_many", SEEK);
    peer_ok(last, SEEK);
}

STAGE_TEST(rated_seeks_and_challenges_are_between_accounts)
{
    struct peer *ada = scene_account(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    const char *rated = TICTACTOE ",'rated':true";
    assert_says(peer_refused(bob, "forbidden", "{'type':'seek',%s}", rated), "register first");
    peer_refused(bob, "forbidden", "{'type':'challenge','name':'ada',%s}", rated);
    assert_says(peer_refused(ada, "forbidden", "{'type':'challenge','name':'bob',%s}", rated),
                "bob is a guest");
    peer_refused(bob, "forbidden", "{'type':'create',%s}", rated);
    peer_ok(bob, "{'type':'create','watch':true,%s}", rated);
}

STAGE_TEST(a_challenge_is_for_someone_else_who_is_online_and_is_made_once)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    peer_refused(duel.ada, "forbidden", CHALLENGE, "ada");
    peer_ok(duel.ada, CHALLENGE, "bob");
    assert_says(peer_refused(duel.ada, "forbidden", CHALLENGE, "bob"), "already");
    stage_disconnect(duel.ada);
    peer_refused(duel.bob, "no_such_player", CHALLENGE, "ada");
}

STAGE_TEST(a_player_has_only_so_many_challenges_waiting)
{
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < MAX_ROOMS_BY_PLAYER; i++)
        peer_ok(scene_numbered_guest(stage, i), CHALLENGE, "ada");
    peer_refused(scene_guest(stage, "bob"), "too_many", CHALLENGE, "ada");
    assert_int_equal(peer_count(ada, "{'type':'challenge'}"), MAX_ROOMS_BY_PLAYER);
}

STAGE_TEST(a_challenge_stands_when_a_watcher_comes_and_goes)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    struct peer *eve = scene_guest(stage, "eve");
    const char *room = json_get_string(peer_ok(ada, CHALLENGE, "bob"), "room", "");
    scene_do(eve, "watch", room);
    scene_refused(eve, "forbidden", "decline", room);
    scene_do(eve, "leave", room);
    assert_latest(ada, "room", "{'invited':'bob'}");
    scene_do(bob, "join", room);
    assert_null(peer_latest(bob, "withdrawn"));
}

static const cJSON *first_online(struct peer *asker)
{
    return json_first(peer_ok(asker, "{'type':'who'}"), "players");
}

STAGE_TEST(who_tells_of_seats_and_not_of_watching)
{
    struct peer *eve = scene_guest(stage, "eve");
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_do(eve, "watch", duel.room);
    const cJSON *watcher = first_online(eve);
    assert_null(json_get(watcher, "playing"));
    assert_null(json_get(watcher, "room"));
    assert_message(watcher->next, "{'name':'ada','playing':true,'room':'%s'}", duel.room);
    scene_play(stage, duel.room, X_WINS);
    assert_null(json_get(first_online(eve)->next, "playing"));
}

STAGE_TEST(a_challenge_stands_when_a_third_player_sits_down)
{
    struct peer *ada = scene_guest(stage, "ada");
    scene_guest(stage, "bob");
    const cJSON *ok =
        peer_ok(ada, "{'type':'challenge','name':'bob','game':'ludo','options':{'players':3}}");
    scene_do(scene_guest(stage, "cy"), "join", json_get_string(ok, "room", ""));
    assert_latest(ada, "room", "{'invited':'bob','teams':[{},{'players':['cy']},{}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeks_that_differ_in_any_term_are_not_paired),
        cmocka_unit_test(nobody_is_paired_with_one_whom_they_ignore),
        cmocka_unit_test(a_seeker_who_has_filled_their_rooms_is_passed_over),
        cmocka_unit_test(seekers_wait_until_the_server_has_space_for_their_room),
        cmocka_unit_test(of_two_who_suit_the_nearer_rating_is_paired),
        cmocka_unit_test(a_bot_is_not_offered_early),
        cmocka_unit_test(only_so_many_seek_and_one_of_them_may_still_change_terms),
        cmocka_unit_test(rated_seeks_and_challenges_are_between_accounts),
        cmocka_unit_test(a_challenge_is_for_someone_else_who_is_online_and_is_made_once),
        cmocka_unit_test(a_player_has_only_so_many_challenges_waiting),
        cmocka_unit_test(a_challenge_stands_when_a_watcher_comes_and_goes),
        cmocka_unit_test(who_tells_of_seats_and_not_of_watching),
        cmocka_unit_test(a_challenge_stands_when_a_third_player_sits_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
