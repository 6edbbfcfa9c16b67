/* Accounts and passwords. */
#include "core/players/name.h"
#include "tests/support/back_end.h"
#include "tests/support/scene.h"

#define REGISTER_ZEROS "{'type':'register','password':'%0*d'}"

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
    scene_open(stage, duel.room);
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

STAGE_TEST(an_account_registers_once_and_a_login_is_made_once)
{
    struct peer *ada = scene_account(stage, "ada");
    peer_refused(ada, "forbidden", "{'type':'register','password':'another horse'}");
    assert_says(peer_refused(ada, "forbidden", "{'type':'login','name':'bob'}"), "as ada");
}

STAGE_TEST(a_password_has_a_greatest_length)
{
    struct peer *ada = scene_guest(stage, "ada");
    peer_refused(ada, "bad_password", REGISTER_ZEROS, PASSWORD_MAX_BYTES + 1, 0);
    peer_ok(ada, REGISTER_ZEROS, PASSWORD_MAX_BYTES, 0);
}

STAGE_TEST(no_password_opens_the_name_of_a_guest_who_is_here)
{
    scene_guest(stage, "ada");
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "bad_password",
                 "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}");
}

STAGE_TEST(a_password_that_cannot_be_hashed_makes_no_account)
{
    stage->config.password_bytes = 1;
    stage_restart(stage, 0);
    struct peer *ada = scene_guest(stage, "ada");
    peer_refused(ada, "unavailable", "{'type':'register','password':'" SCENE_PASSWORD "'}");
    assert_null(json_get(peer_ok(ada, "{'type':'profile'}"), "account"));
}

/* The store answers a second `resume` before the owner logs out, and the core hears only after. */
STAGE_TEST(a_slow_answer_from_the_store_brings_back_no_revoked_token)
{
    struct peer *old = scene_account(stage, "ada");
    struct peer *owner = stage_connect(stage, STAGE_ADDRESS);
    struct peer *late = stage_connect(stage, STAGE_ADDRESS);
    stage_disconnect(old);
    stage_hold_jobs(stage, true);
    peer_send(owner, "{'type':'resume','token':'%s'}", old->token);
    peer_send(late, "{'type':'resume','token':'%s'}", old->token);
    stage_run_jobs_early(stage);
    stage_run_job(stage);
    assert_message(peer_reply(owner), "{'type':'ok'}");
    peer_ok(owner, "{'type':'logout'}");
    stage_hold_jobs(stage, false);
    assert_message(peer_reply(late), "{'type':'error','code':'bad_token'}");
}

STAGE_TEST(a_login_under_way_does_not_outlive_its_account)
{
    struct peer *ada = scene_account(stage, "ada");
    struct peer *late = stage_connect(stage, ELSEWHERE);
    stage_hold_jobs(stage, true);
    peer_send(ada, "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    peer_send(late, "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}");
    stage_hold_jobs(stage, false);
    assert_message(peer_reply(ada), "{'type':'ok'}");
    assert_message(peer_reply(late), "{'type':'error','code':'bad_password'}");
}

STAGE_TEST(one_token_too_many_displaces_the_one_longest_unused)
{
    struct peer *first = scene_account(stage, "ada");
    const char *tokens[MAX_TOKENS_BY_PLAYER];
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        stage_pass(stage, DAY_MS);
        scene_resume(stage, first);
        const cJSON *ok = peer_ok(stage_connect(stage, STAGE_ADDRESS),
                                  "{'type':'login','name':'ada','password':'" SCENE_PASSWORD "'}");
        tokens[i] = json_get_string(ok, "token", "");
    }
    scene_resume(stage, first);
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    peer_refused(ada, "bad_token", "{'type':'resume','token':'%s'}", tokens[0]);
    peer_ok(ada, "{'type':'resume','token':' %s '}", tokens[1]);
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
        cmocka_unit_test(an_account_registers_once_and_a_login_is_made_once),
        cmocka_unit_test(a_password_has_a_greatest_length),
        cmocka_unit_test(no_password_opens_the_name_of_a_guest_who_is_here),
        cmocka_unit_test(a_password_that_cannot_be_hashed_makes_no_account),
        cmocka_unit_test(a_slow_answer_from_the_store_brings_back_no_revoked_token),
        cmocka_unit_test(a_login_under_way_does_not_outlive_its_account),
        cmocka_unit_test(one_token_too_many_displaces_the_one_longest_unused),
    };
    return back_end_run_on_both(tests);
}
