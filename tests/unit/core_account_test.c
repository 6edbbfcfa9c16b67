/* Accounts and passwords. */
#include "core/name.h"
#include "tests/support/scene.h"

#define ELSEWHERE "198.51.100.7"

static const cJSON *log_in(struct peer *peer, const char *password)
{
    return peer_request(peer, "{'type':'login','name':'ADA','password':'%s'}", password);
}

static void assert_revoked(struct stage *stage, const char *token)
{
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "bad_token", "{'type':'resume','token':'%s'}",
                 token);
}

STAGE_TEST(registering_keeps_the_rounds_and_the_name)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.ada, "leave", duel.room);
    peer_refused(duel.ada, "bad_password", "{'type':'register','password':'short'}");
    peer_ok(duel.ada, "{'type':'register','password':'" SCENE_PASSWORD "'}");
    stage_restart(stage, 0);

    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    assert_message(peer_refused(ada, "name_taken", "{'type':'login','name':'Ada'}"),
                   "{'field':'password'}");
    assert_message(log_in(ada, "wrong horse"), "{'code':'bad_password'}");
    assert_message(log_in(ada, ""), "{'code':'bad_password'}");
    assert_message(log_in(ada, SCENE_PASSWORD), "{'name':'ada','account':true}");
    assert_message(peer_ok(ada, "{'type':'profile'}"), "{'games':[{'won':1,'drawn':0,'lost':0}]}");
    assert_lacks(buf_text(&stage->log), "horse");
}

STAGE_TEST(a_guest_has_no_password)
{
    stage_disconnect(scene_guest(stage, "ada"));
    assert_message(log_in(stage_connect(stage, STAGE_ADDRESS), SCENE_PASSWORD),
                   "{'code':'bad_password'}");
}

static void guess_until_dismissed(struct stage *stage, const char *address)
{
    struct peer *thief = stage_connect(stage, address);
    for (int i = 0; i < MAX_FAILURES_BY_CONNECTION; i++)
        assert_message(log_in(thief, "wrong horse"), "{'code':'bad_password'}");
    peer_await_bye(thief, "rate_limited");
}

STAGE_TEST(guessing_elsewhere_does_not_hold_the_owner_up)
{
    scene_account(stage, "ada");
    guess_until_dismissed(stage, ELSEWHERE);
    for (int i = 0; i < 30; i++)
        assert_message(log_in(stage_connect(stage, STAGE_ADDRESS), SCENE_PASSWORD),
                       "{'type':'ok'}");
}

STAGE_TEST(past_the_rate_attempts_wait_and_the_owner_at_that_address_gets_in)
{
    scene_account(stage, "ada");
    guess_until_dismissed(stage, STAGE_ADDRESS);
    struct peer *thief = stage_connect(stage, STAGE_ADDRESS);
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    peer_send(thief, "{'type':'login','name':'ada','password':'wrong horse'}");
    peer_send(ada, "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}");
    stage_pass(stage, 1999);
    assert_int_equal(thief->messages.count + ada->messages.count, 2);
    stage_pass(stage, 1);
    assert_message(peer_reply(thief), "{'code':'bad_password'}");
    peer_send(thief, "{'type':'login','name':'ada','password':'wrong horse'}");
    stage_pass(stage, 2000);
    assert_message(peer_reply(ada), "{'type':'ok'}");
}

STAGE_TEST(changing_the_password_revokes_every_other_token)
{
    struct peer *old = scene_account(stage, "ada");
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    const char *second = json_get_string(log_in(ada, SCENE_PASSWORD), "token", "");
    peer_refused(ada, "bad_password",
                 "{'type':'password','old':'wrong horse','password':'staple99'}");
    const cJSON *ok =
        peer_ok(ada, "{'type':'password','old':'" SCENE_PASSWORD "','password':'staple99'}");
    stage_restart(stage, 0);
    assert_revoked(stage, old->token);
    assert_revoked(stage, second);
    peer_ok(stage_connect(stage, STAGE_ADDRESS), "{'type':'resume','token':'%s'}",
            json_get_string(ok, "token", ""));
    assert_message(log_in(stage_connect(stage, STAGE_ADDRESS), "staple99"), "{'type':'ok'}");
}

STAGE_TEST(a_login_under_way_does_not_outlive_a_new_password)
{
    struct peer *ada = scene_account(stage, "ada");
    struct peer *thief = stage_connect(stage, ELSEWHERE);
    stage_hold_jobs(stage, true);
    peer_send(ada, "{'type':'password','old':'" SCENE_PASSWORD "','password':'staple99'}");
    peer_send(thief, "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}");
    stage_hold_jobs(stage, false);
    assert_message(peer_reply(thief), "{'code':'bad_password'}");
}

STAGE_TEST(logging_out_revokes_this_token_or_all)
{
    struct peer *first = scene_account(stage, "ada");
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    const char *second = json_get_string(log_in(ada, SCENE_PASSWORD), "token", "");
    peer_ok(ada, "{'type':'logout'}");
    peer_refused(ada, "not_logged_in", "{'type':'who'}");
    assert_revoked(stage, second);
    scene_resume(stage, first);
    log_in(ada, SCENE_PASSWORD);
    peer_ok(ada, "{'type':'logout','everywhere':true}");
    assert_revoked(stage, first->token);
}

STAGE_TEST(a_deleted_account_leaves_its_opponents_history_whole)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_play(stage, duel.room, "a1");
    peer_refused(duel.ada, "bad_password", "{'type':'unregister','password':'wrong horse'}");
    peer_ok(duel.ada, "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    stage_restart(stage, 0);

    assert_revoked(stage, duel.ada->token);
    assert_message(peer_ok(scene_guest(stage, "ada"), "{'type':'past'}"), "{'rounds':[]}");
    struct peer *bob = scene_resume(stage, duel.bob);
    assert_message(peer_ok(bob, "{'type':'past'}"),
                   "{'rounds':[{'players':[['ada'],['bob']],'result':{'winners':[2]}}]}");
    assert_message(peer_ok(bob, "{'type':'leaders'," TICTACTOE "}"),
                   "{'leaders':[{'name':'bob'}]}");
}

STAGE_TEST(a_stored_name_that_is_too_long_displaces_no_account)
{
    scene_account(stage, "abcdefghijklmnopqrst");
    stage_restart(stage, 0);
    core_restore_account(stage->core, 7, "abcdefghijklmnopqrstu");
    assert_int_not_equal(name_account(stage->core, "abcdefghijklmnopqrst")->id, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(registering_keeps_the_rounds_and_the_name),
        cmocka_unit_test(a_guest_has_no_password),
        cmocka_unit_test(guessing_elsewhere_does_not_hold_the_owner_up),
        cmocka_unit_test(past_the_rate_attempts_wait_and_the_owner_at_that_address_gets_in),
        cmocka_unit_test(changing_the_password_revokes_every_other_token),
        cmocka_unit_test(a_login_under_way_does_not_outlive_a_new_password),
        cmocka_unit_test(logging_out_revokes_this_token_or_all),
        cmocka_unit_test(a_deleted_account_leaves_its_opponents_history_whole),
        cmocka_unit_test(a_stored_name_that_is_too_long_displaces_no_account),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
