/* Whom an operator's acts reach, and when they are refused. */
#include "tests/support/scene.h"

#define RESET "{'type':'reset','name':'%s'}"
#define LOGIN "{'type':'login','name':'%s'}"

STAGE_TEST(an_act_needs_one_target_who_is_no_operator)
{
    static const char *const acts[] = {"mute", "ban", "unmute", "unban", "disconnect"};
    static const struct {
        const char *target, *code;
    } cases[] = {
        {"", "bad_request"},
        {",'name':'ada','address':'" ELSEWHERE "'", "bad_request"},
        {",'address':'example'", "bad_request"},
        {",'address':'2001:db8::/32'", "bad_request"},
        {",'name':'a b'", "bad_name"},
        {",'name':'OP2'", "forbidden"},
    };
    struct peer *op = scene_operator(stage, "op");
    scene_operator(stage, "op2");
    for (size_t act = 0; act < COUNT_OF(acts); act++)
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            peer_refused(op, cases[i].code, "{'type':'%s'%s}", acts[act], cases[i].target);
    assert_message(peer_ok(op, "{'type':'sanctions'}"), "{'sanctions':[]}");
}

STAGE_TEST(a_network_is_unbanned_as_it_is_listed)
{
    struct peer *op = scene_operator(stage, "op");
    peer_ok(op, "{'type':'ban','address':'2001:db8::7'}");
    const cJSON *ban = json_first(peer_ok(op, "{'type':'sanctions'}"), "sanctions");
    assert_null(json_get(ban, "until"));
    peer_ok(op, "{'type':'unban','address':'%s'}", json_get_string(ban, "target", ""));
    scene_log_in(stage_connect(stage, "2001:db8::7"), "ada");
}

STAGE_TEST(a_disconnect_by_name_takes_that_player_alone)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *stranger = stage_connect(stage, STAGE_ADDRESS);
    struct duel duel = scene_duel(stage, TICTACTOE);
    peer_ok(op, "{'type':'disconnect','name':'bob','reason':'spam'}");
    peer_await_bye(duel.bob, "kicked");
    assert_says(peer_latest(duel.bob, "bye"), "you: spam");
    peer_refused(op, "no_such_player", "{'type':'disconnect','name':'bob'}");
    peer_refused(op, "no_such_player", "{'type':'disconnect','name':'nobody'}");
    peer_ok(duel.ada, "{'type':'ping'}");
    peer_ok(stranger, "{'type':'ping'}");
}

STAGE_TEST(a_disconnect_by_address_takes_all_there_but_operators)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *stranger = stage_connect(stage, STAGE_ADDRESS);
    struct peer *distant = stage_connect(stage, ELSEWHERE);
    peer_ok(op, "{'type':'disconnect','address':'" STAGE_ADDRESS "'}");
    peer_await_bye(stranger, "kicked");
    assert_says(peer_latest(stranger, "bye"), "disconnected you.");
    peer_ok(op, "{'type':'ping'}");
    peer_ok(distant, "{'type':'ping'}");
}

STAGE_TEST(a_ban_that_has_run_out_is_neither_kept_nor_listed_nor_lifted)
{
    struct peer *op = scene_operator(stage, "op");
    peer_ok(op, "{'type':'ban','address':'" ELSEWHERE "','seconds':60}");
    assert_says(peer_refused(stage_connect(stage, ELSEWHERE), "banned", LOGIN, "ada"),
                "banned on this server for another 1 min.");
    stage_pass(stage, MINUTE_MS);
    scene_log_in(stage_connect(stage, ELSEWHERE), "ada");
    assert_message(peer_ok(op, "{'type':'sanctions'}"), "{'sanctions':[]}");
    peer_refused(op, "no_such_player", "{'type':'unban','address':'" ELSEWHERE "'}");
}

STAGE_TEST(a_mute_stops_private_words_and_challenges_too)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *ada = scene_guest(stage, "ada");
    peer_ok(op, "{'type':'mute','name':'ada'}");
    assert_says(peer_refused(ada, "forbidden", "{'type':'tell','name':'op','text':'hi'}"),
                "muted on this server.");
    peer_refused(ada, "forbidden", "{'type':'challenge','name':'op'," TICTACTOE "}");
}

STAGE_TEST(past_the_limit_a_sanction_waits_for_one_to_run_out)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < MAX_SANCTIONS; i++)
        peer_ok(op, "{'type':'mute','name':'p%zu','seconds':%zu}", i, i + 1);
    peer_refused(op, "too_many", "{'type':'ban','name':'ada'}");
    peer_ok(ada, "{'type':'ping'}");
    stage_pass(stage, SECOND_MS);
    peer_ok(op, "{'type':'ban','name':'ada'}");
    peer_refused(op, "too_many", "{'type':'ban','name':'bob'}");
}

STAGE_TEST(a_reset_is_for_an_account_that_is_no_operators_online_or_not)
{
    struct peer *op = scene_operator(stage, "op");
    scene_guest(stage, "guest");
    stage_disconnect(scene_account(stage, "ada"));
    peer_refused(op, "no_such_player", RESET, "nobody");
    peer_refused(op, "no_such_player", RESET, "guest");
    peer_refused(op, "forbidden", RESET, "op");
    const char *password = json_get_string(peer_ok(op, RESET, "ada"), "password", "");
    peer_ok(stage_connect(stage, STAGE_ADDRESS), "{'type':'login','name':'ada','password':'%s'}",
            password);
}

STAGE_TEST(an_announcement_reaches_only_those_logged_in)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *stranger = stage_connect(stage, STAGE_ADDRESS);
    peer_ok(op, "{'type':'announce','text':'tea'}");
    assert_latest(op, "notice", "{'text':'tea'}");
    assert_null(peer_latest(stranger, "notice"));
}

STAGE_TEST(the_operators_role_is_granted_and_revoked_at_once_and_is_stored)
{
    struct peer *ada = scene_account(stage, "ada"), *bob = scene_account(stage, "bob");
    struct peer *op = scene_operator(stage, "op");
    scene_guest(stage, "guest");
    peer_refused(op, "no_such_player", "{'type':'grant','name':'guest'}");
    peer_refused(op, "forbidden", "{'type':'revoke','name':'op'}");
    peer_ok(op, "{'type':'grant','name':'ADA'}");
    assert_latest(ada, "role", "{'operator':true}");
    peer_ok(ada, "{'type':'grant','name':'bob'}");
    assert_message(peer_ok(ada, "{'type':'revoke','name':'op'}"), "{'until_restart':true}");
    peer_refused(op, "forbidden", "{'type':'sanctions'}");
    peer_refused(op, "forbidden", "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
    peer_ok(bob, "{'type':'revoke','name':'ada'}");
    stage_restart(stage, 0);
    peer_refused(scene_resume(stage, ada), "forbidden", "{'type':'sanctions'}");
    peer_ok(scene_resume(stage, bob), "{'type':'sanctions'}");
}

STAGE_TEST(a_name_that_awaits_its_appointment_cannot_be_registered)
{
    core_withhold_name(stage->core, "Root");
    peer_refused(scene_guest(stage, "root"), "forbidden",
                 "{'type':'register','password':'" SCENE_PASSWORD "'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_act_needs_one_target_who_is_no_operator),
        cmocka_unit_test(a_network_is_unbanned_as_it_is_listed),
        cmocka_unit_test(a_disconnect_by_name_takes_that_player_alone),
        cmocka_unit_test(a_disconnect_by_address_takes_all_there_but_operators),
        cmocka_unit_test(a_ban_that_has_run_out_is_neither_kept_nor_listed_nor_lifted),
        cmocka_unit_test(a_mute_stops_private_words_and_challenges_too),
        cmocka_unit_test(past_the_limit_a_sanction_waits_for_one_to_run_out),
        cmocka_unit_test(a_reset_is_for_an_account_that_is_no_operators_online_or_not),
        cmocka_unit_test(an_announcement_reaches_only_those_logged_in),
        cmocka_unit_test(the_operators_role_is_granted_and_revoked_at_once_and_is_stored),
        cmocka_unit_test(a_name_that_awaits_its_appointment_cannot_be_registered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
