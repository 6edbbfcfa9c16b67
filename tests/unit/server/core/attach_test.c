/* A connection that outlives its core, by an attach record that may be a moment old. */
#include "tests/support/scene.h"

static struct peer *attach(struct stage *stage, struct buf *record)
{
    struct peer *peer = stage_attach(stage, record->data);
    buf_free(record);
    return peer;
}

STAGE_TEST(it_keeps_its_login_and_what_it_watched_sought_and_followed_and_gets_no_reply)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    const cJSON *made =
        peer_ok(duel.ada, "{'type':'tournament_create'," TICTACTOE ",'format':'round-robin'}");
    const char *cup = json_get_string(made, "tournament", "");
    struct peer *cy = scene_guest(stage, "cy");
    scene_do(cy, "watch", duel.room);
    peer_ok(cy, "{'type':'lobby','on':true}");
    peer_ok(cy, "{'type':'seek','game':'chess','clock':{'seconds':60}}");
    peer_ok(cy, "{'type':'tournament_follow','tournament':'%s','on':true}", cup);
    struct buf record = stage_describe(cy);
    stage_restart(stage, 0);

    cy = attach(stage, &record);
    assert_latest(cy, "state", "{'room':'%s'}", duel.room);
    assert_true(!peer_latest(cy, "hello") && !peer_latest(cy, "ok"));
    struct peer *dee = scene_guest(stage, "dee");
    peer_ok(dee, "{'type':'tournament_join','tournament':'%s'}", cup);
    peer_ok(dee, "{'type':'seek','game':'chess','clock':{'seconds':60}}");
    stage_pass(stage, SECOND_MS);
    assert_latest(cy, "tournament", "{'entrants':1}");
    assert_true(peer_latest(cy, "paired") && peer_latest(cy, "lobby"));
}

STAGE_TEST(one_that_had_not_logged_in_still_has_only_so_long)
{
    struct buf record = stage_describe(stage_connect(stage, STAGE_ADDRESS));
    struct peer *stranger = attach(stage, &record);
    peer_refused(stranger, "not_logged_in", "{'type':'who'}");
    stage_pass(stage, LOGIN_WITHIN_MS);
    assert_latest(stranger, "bye", "{'code':'login_timeout'}");
}

STAGE_TEST(it_takes_over_from_itself_with_nobody_told_but_yields_to_a_later_login)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct buf record = stage_describe(duel.ada);
    size_t heard = duel.bob->messages.count;
    assert_latest(stage_attach(stage, record.data), "state", "{'turn':{'player':'ada'}}");
    assert_int_equal(duel.bob->messages.count, heard);

    struct peer *later = scene_resume(stage, duel.ada);
    assert_latest(attach(stage, &record), "bye", "{'code':'replaced'}");
    peer_ok(later, "{'type':'ping'}");
}

STAGE_TEST(a_revoked_token_a_ban_or_a_damaged_record_ends_it)
{
    struct peer *ada = scene_account(stage, "ada"), *bob = scene_guest(stage, "bob");
    struct buf adas = stage_describe(ada), bobs = stage_describe(bob);
    peer_ok(ada, "{'type':'logout'}");
    peer_ok(scene_operator(stage, "op"), "{'type':'ban','name':'bob'}");
    assert_latest(attach(stage, &adas), "bye", "{'code':'shutdown'}");
    assert_latest(attach(stage, &bobs), "bye", "{'code':'banned'}");
    assert_latest(stage_attach(stage, "{\"login\":"), "bye", "{'code':'shutdown'}");
    assert_latest(stage_attach(stage, "{\"login\":5}"), "bye", "{'code':'shutdown'}");
}

STAGE_TEST(it_is_told_of_a_pairing_and_of_removals_that_it_missed)
{
    struct peer *ada = scene_guest(stage, "ada"), *host = scene_guest(stage, "host");
    const char *closed = scene_room(host, TICTACTOE), *barring = scene_room(host, TICTACTOE);
    scene_do(ada, "watch", closed);
    scene_do(ada, "watch", barring);
    peer_ok(ada, "{'type':'seek'," TICTACTOE "}");
    struct buf record = stage_describe(ada);
    scene_do(ada, "leave", closed);
    scene_do(host, "leave", closed);
    scene_kick(host, barring, "ada");
    peer_ok(host, "{'type':'seek'," TICTACTOE "}");
    stage_restart(stage, 0);

    ada = attach(stage, &record);
    assert_non_null(peer_latest(ada, "paired"));
    assert_int_equal(peer_count(ada, "{'type':'left','room':'%s','reason':'closed'}", closed), 1);
    assert_int_equal(peer_count(ada, "{'type':'left','room':'%s','reason':'kicked'}", barring), 1);
    assert_message(peer_ok(ada, "{'type':'seeks'}"), "{'seeks':[]}");
}

STAGE_TEST(a_record_as_version_1_of_the_envelopes_carries_it_is_read)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct buf own = stage_describe(scene_guest(stage, "cy")), record = {0};
    cJSON *json = json_read(own.data, own.len, NULL);
    buf_printf(
        &record,
        "{\"login\":{\"token\":\"%s\",\"order\":1,\"lobby\":true,\"rooms\":[\"%s\"],\"follows\":[],"
        "\"seek\":{\"game\":\"chess\",\"options\":{},\"settings\":{\"team_size\":1}}}}",
        json_get_string(json_get(json, "login"), "token", ""), duel.room);
    cJSON_Delete(json);
    buf_free(&own);
    stage_restart(stage, 0);
    struct peer *cy = attach(stage, &record);
    assert_latest(cy, "state", "{'room':'%s'}", duel.room);
    peer_ok(scene_guest(stage, "dee"), "{'type':'seek','game':'chess'}");
    stage_pass(stage, SECOND_MS);
    assert_true(peer_latest(cy, "paired") && peer_latest(cy, "lobby"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            it_keeps_its_login_and_what_it_watched_sought_and_followed_and_gets_no_reply),
        cmocka_unit_test(one_that_had_not_logged_in_still_has_only_so_long),
        cmocka_unit_test(it_takes_over_from_itself_with_nobody_told_but_yields_to_a_later_login),
        cmocka_unit_test(a_revoked_token_a_ban_or_a_damaged_record_ends_it),
        cmocka_unit_test(it_is_told_of_a_pairing_and_of_removals_that_it_missed),
        cmocka_unit_test(a_record_as_version_1_of_the_envelopes_carries_it_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
