/* Chat, challenges and moderation. */
#include "tests/support/scene.h"

static size_t chats(const struct peer *peer)
{
    return peer_count(peer, "{'type':'chat'}");
}

STAGE_TEST(chat_reaches_its_room_team_or_person_and_nobody_else)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'team_size':2");
    struct peer *mate = scene_guest(stage, "mate");
    struct peer *watcher = scene_guest(stage, "watcher");
    struct peer *lobby = scene_guest(stage, "lobby");
    scene_join(mate, duel.room, 1);
    scene_do(watcher, "watch", duel.room);

    peer_ok(duel.ada, "{'type':'say','room':'%s','text':'plan','team_only':true}", duel.room);
    assert_latest(mate, "chat", "{'from':'ada','team_only':true,'text':'plan'}");
    assert_int_equal(chats(duel.bob) + chats(watcher), 0);
    peer_ok(watcher, "{'type':'say','room':'%s','text':'héllo 👩‍🚀'}", duel.room);
    assert_latest(duel.bob, "chat", "{'room':'%s','text':'héllo 👩‍🚀'}", duel.room);
    peer_ok(duel.ada, "{'type':'tell','name':'BOB','text':'psst'}");
    assert_latest(duel.bob, "chat", "{'from':'ada','to':'bob'}");
    assert_int_equal(chats(lobby), 0);
    peer_ok(duel.ada, "{'type':'say','text':'anyone?'}");
    assert_int_equal(chats(lobby), 1);
    assert_int_equal(chats(mate), 2);
    assert_int_equal(chats(duel.ada), 4);
}

STAGE_TEST(text_that_could_steer_a_terminal_is_refused)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *const wrong[] = {"\\u001b[2J", "a\\nb",   "a\\rb",   "\\u009b1m", "\\u007f",
                                 "\\u202eabc", "\\u2066", "\\u2028", "",          "  "};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        peer_refused(ada, "bad_request", "{'type':'say','text':'%s'}", wrong[i]);
    peer_refused(ada, "too_long", "{'type':'say','text':'%0*d'}", CHAT_MAX_BYTES + 1, 0);
    peer_ok(ada, "{'type':'say','text':'%0*d'}", CHAT_MAX_BYTES, 0);
    assert_int_equal(chats(ada), 1);
}

STAGE_TEST(ignoring_stops_chat_and_challenges_and_survives_a_restart)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    assert_message(peer_ok(duel.ada, "{'type':'ignore','name':'Bob'}"), "{'ignored':['Bob']}");
    stage_restart(stage, 0);
    struct peer *ada = scene_resume(stage, duel.ada);
    struct peer *bob = scene_resume(stage, duel.bob);
    assert_message(peer_ok(ada, "{'type':'ignore'}"), "{'ignored':['Bob']}");
    size_t heard = ada->messages.count;
    peer_ok(bob, "{'type':'say','room':'%s','text':'hi'}", duel.room);
    peer_ok(bob, "{'type':'tell','name':'ada','text':'hi'}");
    const cJSON *ok = peer_ok(bob, "{'type':'challenge','name':'ada'," TICTACTOE "}");
    scene_do(bob, "leave", json_get_string(ok, "room", ""));
    assert_int_equal(ada->messages.count, heard);
    peer_ok(ada, "{'type':'unignore','name':'bob'}");
    peer_ok(bob, "{'type':'tell','name':'ada','text':'hi'}");
    assert_int_equal(chats(ada), 1);
}

static const char *challenge(struct peer *peer)
{
    return json_get_string(peer_ok(peer, "{'type':'challenge','name':'bob'," TICTACTOE "}"), "room",
                           "");
}

STAGE_TEST(a_challenge_is_declined_withdrawn_or_accepted_after_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    peer_refused(ada, "no_such_player", "{'type':'challenge','name':'bob'," TICTACTOE "}");
    struct peer *bob = scene_guest(stage, "bob");
    scene_do(bob, "decline", challenge(ada));
    assert_latest(ada, "left", "{'reason':'declined'}");
    const char *room = challenge(ada);
    scene_do(ada, "leave", room);
    assert_latest(bob, "withdrawn", "{'room':'%s'}", room);

    room = challenge(ada);
    peer_refused(ada, "forbidden", "{'type':'configure','room':'%s','game':'chess'}", room);
    stage_restart(stage, 0);
    bob = scene_resume(stage, bob);
    assert_latest(bob, "challenge", "{'room':'%s','from':'ada','game':'tictactoe'}", room);
    scene_do(bob, "join", room);
    assert_latest(bob, "state", "{'status':'playing'}");
}

STAGE_TEST(a_challenger_is_told_when_the_invited_guest_loses_their_name)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    challenge(ada);
    stage_disconnect(bob);
    scene_guest(stage, "bob");
    assert_latest(ada, "room", "{'invited':'bob2'}");
}

STAGE_TEST(who_shows_private_rooms_to_nobody_and_addresses_to_operators)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'private':true");
    const cJSON *who = peer_ok(duel.bob, "{'type':'who'}");
    assert_message(who, "{'count':2,'players':[{'name':'ada','playing':true},{'name':'bob'}]}");
    assert_null(json_get(json_first(who, "players"), "room"));
    assert_null(json_get(json_first(who, "players"), "address"));
    who = peer_ok(scene_operator(stage, "op"), "{'type':'who'}");
    assert_message(json_first(who, "players"), "{'address':'" STAGE_ADDRESS "'}");
}

STAGE_TEST(a_mute_survives_a_restart_and_runs_out)
{
    struct peer *pest = scene_guest(stage, "pest");
    peer_ok(scene_operator(stage, "op"),
            "{'type':'mute','name':'Pest','seconds':600,'reason':'spam'}");
    assert_contains(buf_text(&stage->log),
                    "moderation act=mute operator=op target=Pest reason=spam");
    stage_restart(stage, 0);
    pest = scene_resume(stage, pest);
    const cJSON *error = peer_refused(pest, "forbidden", "{'type':'say','text':'hi'}");
    assert_contains(json_get_string(error, "message", ""), "10 min: spam");
    stage_pass(stage, 10 * MINUTE_MS);
    peer_ok(pest, "{'type':'say','text':'hi'}");
}

STAGE_TEST(a_ban_on_an_address_takes_its_whole_network_but_spares_operators)
{
    struct peer *op = scene_operator(stage, "op");
    struct peer *pest = stage_connect(stage, "2001:db8::1");
    peer_ok(op, "{'type':'ban','address':'2001:DB8::77'}");
    peer_await_bye(pest, "banned");
    pest = stage_connect(stage, "2001:db8::2:3");
    peer_refused(pest, "banned", "{'type':'login','name':'other'}");
    peer_await_bye(pest, "banned");
    peer_ok(stage_connect(stage, "2001:db8:0:1::1"), "{'type':'login','name':'neighbour'}");

    op = stage_connect(stage, "2001:db8::9");
    peer_ok(op, "{'type':'login','name':'op','password':'" SCENE_PASSWORD "'}");
    assert_message(peer_ok(op, "{'type':'sanctions'}"),
                   "{'sanctions':[{'target':'2001:db8::/64'}]}");
    peer_ok(op, "{'type':'unban','address':'2001:db8::/64'}");
    peer_ok(stage_connect(stage, "2001:db8::1"), "{'type':'login','name':'pest'}");
}

STAGE_TEST(a_banned_account_gets_in_by_neither_token_nor_password)
{
    struct peer *pest = scene_account(stage, "pest");
    peer_ok(scene_operator(stage, "op"), "{'type':'ban','name':'pest'}");
    peer_await_bye(pest, "banned");
    stage_restart(stage, 0);
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "banned", "{'type':'resume','token':'%s'}",
                 pest->token);
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "banned",
                 "{'type':'login','name':'pest','password':'" SCENE_PASSWORD "'}");
}

STAGE_TEST(an_operator_closes_a_room_resets_a_password_and_announces)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true,'private':true");
    struct peer *op = scene_operator(stage, "op");
    scene_do(op, "close", duel.room);
    assert_latest(duel.ada, "state", "{'result':{'winners':[],'reason':'closed'}}");
    assert_latest(duel.ada, "left", "{'reason':'closed','rounds':1,'draws':0}");
    assert_null(peer_latest(duel.ada, "rating"));

    const char *password =
        json_get_string(peer_ok(op, "{'type':'reset','name':'ada'}"), "password", "");
    peer_await_bye(duel.ada, "kicked");
    struct peer *ada = stage_connect(stage, STAGE_ADDRESS);
    peer_refused(ada, "bad_token", "{'type':'resume','token':'%s'}", duel.ada->token);
    peer_ok(ada, "{'type':'login','name':'ada','password':'%s'}", password);
    peer_ok(op, "{'type':'announce','text':'tea'}");
    assert_latest(duel.bob, "notice", "{'from':'op','text':'tea'}");
    assert_lacks(buf_text(&stage->log), password);
    assert_lacks(buf_text(&stage->log), duel.room);
}

STAGE_TEST(an_operators_name_cannot_pass_to_a_stranger)
{
    assert_false(core_appoint_operator(stage->core, "op"));
    struct peer *op = scene_operator(stage, "op");
    peer_refused(op, "forbidden", "{'type':'unregister','password':'" SCENE_PASSWORD "'}");
}

STAGE_TEST(a_rooms_chat_is_for_members_and_a_teams_for_those_seated)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *eve = scene_guest(stage, "eve");
    peer_refused(eve, "forbidden", "{'type':'say','room':'%s','text':'hi'}", duel.room);
    peer_refused(eve, "forbidden", "{'type':'say','team_only':true,'text':'hi'}");
    scene_do(eve, "watch", duel.room);
    peer_refused(eve, "forbidden", "{'type':'say','room':'%s','team_only':true,'text':'hi'}",
                 duel.room);
}

STAGE_TEST(a_name_is_ignored_once_and_only_so_many_are)
{
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < MAX_IGNORED; i++)
        peer_ok(ada, "{'type':'ignore','name':'p%zu'}", i);
    peer_ok(ada, "{'type':'ignore','name':'P0'}");
    peer_refused(ada, "too_many", "{'type':'ignore','name':'bob'}");
    const cJSON *ok = peer_ok(ada, "{'type':'unignore','name':'bob'}");
    assert_int_equal(cJSON_GetArraySize(json_get(ok, "ignored")), MAX_IGNORED);
    peer_ok(scene_guest(stage, "bob"), "{'type':'tell','name':'ada','text':'hi'}");
    assert_latest(ada, "chat", "{'from':'bob'}");
}

STAGE_TEST(harmless_invisible_marks_are_dropped_and_a_refusal_names_the_character)
{
    struct peer *ada = scene_guest(stage, "ada");
    peer_ok(ada, "{'type':'say','text':'well\\u200b played\\u200f a\\u200cb'}");
    assert_latest(ada, "chat", "{'text':'well played a\\u200cb'}");
    assert_says(peer_refused(ada, "bad_request", "{'type':'say','text':'a\\u202eb'}"), "U+202E");
    assert_says(peer_refused(ada, "bad_request", "{'type':'say','text':'\\u200b'}"), "empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chat_reaches_its_room_team_or_person_and_nobody_else),
        cmocka_unit_test(text_that_could_steer_a_terminal_is_refused),
        cmocka_unit_test(ignoring_stops_chat_and_challenges_and_survives_a_restart),
        cmocka_unit_test(a_challenge_is_declined_withdrawn_or_accepted_after_a_restart),
        cmocka_unit_test(a_challenger_is_told_when_the_invited_guest_loses_their_name),
        cmocka_unit_test(who_shows_private_rooms_to_nobody_and_addresses_to_operators),
        cmocka_unit_test(a_mute_survives_a_restart_and_runs_out),
        cmocka_unit_test(a_ban_on_an_address_takes_its_whole_network_but_spares_operators),
        cmocka_unit_test(a_banned_account_gets_in_by_neither_token_nor_password),
        cmocka_unit_test(an_operator_closes_a_room_resets_a_password_and_announces),
        cmocka_unit_test(an_operators_name_cannot_pass_to_a_stranger),
        cmocka_unit_test(a_rooms_chat_is_for_members_and_a_teams_for_those_seated),
        cmocka_unit_test(a_name_is_ignored_once_and_only_so_many_are),
        cmocka_unit_test(harmless_invisible_marks_are_dropped_and_a_refusal_names_the_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
