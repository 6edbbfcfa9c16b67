/* What the server says so that clients need not know it. */
#include "tests/support/scene.h"

static bool lists(const struct peer *peer, const char *role, const char *request)
{
    const cJSON *item = json_first(json_get(peer_latest(peer, "room"), "may"), role);
    while (item && strcmp(item->valuestring, request) != 0)
        item = item->next;
    return item != NULL;
}

STAGE_TEST(may_follows_the_room_through_a_round)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    assert_latest(ada, "room", "{'may':{'player':['switch'],'host':['bot','configure','kick']}}");
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    assert_latest(ada, "room",
                  "{'bots':['easy bot'],'may':{'player':['resign','abort','takeback'],"
                  "'mover':['move','hint'],'host':['kick']}}");
    scene_do(ada, "resign", room);
    assert_latest(ada, "room",
                  "{'may':{'anyone':['watch','leave','say','review'],"
                  "'player':['again'],'host':['start','configure','kick','swap']}}");
}

STAGE_TEST(what_may_leaves_out_the_gate_refuses)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    assert_true(lists(duel.ada, "player", "draw"));
    assert_false(lists(duel.ada, "player", "takeback") || lists(duel.ada, "mover", "hint"));
    scene_refused(duel.ada, "forbidden", "hint", duel.room);
    scene_do(duel.ada, "draw", duel.room);
    assert_true(lists(duel.bob, "player", "draw") && lists(duel.bob, "anyone", "decline"));
}

STAGE_TEST(stopping_a_series_is_offered_until_it_is_done)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':3");
    assert_true(lists(duel.ada, "host", "stop"));
    scene_do(duel.ada, "stop", duel.room);
    assert_false(lists(duel.ada, "host", "stop"));
}

STAGE_TEST(moves_have_labels_where_people_write_them_otherwise)
{
    struct duel duel = scene_duel(stage, "'game':'chess'");
    scene_play(stage, duel.room, "f2 f3,e7 e5,g2 g4");
    assert_message(scene_do(duel.bob, "hint", duel.room), "{'move':'d8 h4','move_label':'Qh4#'}");
    scene_play(stage, duel.room, "d8 h4");
    stage_restart(stage, 0);
    struct peer *ada = scene_resume(stage, duel.ada);
    assert_latest(ada, "state",
                  "{'game':'chess','last':'d8 h4','last_label':'Qh4#',"
                  "'result':{'how':'by checkmate'}}");
    assert_message(scene_do(ada, "history", duel.room),
                   "{'labels':['f3','e5','g4','Qh4#'],'bots':[]}");
}

STAGE_TEST(a_result_says_how_it_came_about)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "b2,a1,c1,a3,a2,c2,b1,b3,c3");
    assert_latest(duel.ada, "state",
                  "{'result':{'how':'on a full board',"
                  "'sentence':'The board is full: it is a stalemate.'}}");
    assert_null(json_get(peer_latest(duel.ada, "state"), "last_label"));
}

/* A value other than the default, and the default, as a client would send them. */
static void describe_values(const cJSON *setting, struct buf *other, struct buf *usual)
{
    const char *type = json_get_string(setting, "type", "");
    char *printed = cJSON_PrintUnformatted(json_get(setting, "default"));
    buf_add_text(usual, printed ? printed : "{}");
    free(printed);
    if (strcmp(type, "int") == 0)
        buf_add_int(other, json_get_int(setting, "max", 0));
    else if (strcmp(type, "choice") == 0)
        buf_printf(other, "'%s'", json_first(setting, "choices")->next->valuestring);
    else
        buf_add_text(other, strcmp(type, "bool") == 0 ? "true" : "{'per_move':7}");
}

STAGE_TEST(every_setting_that_is_described_can_be_set_stored_and_cleared)
{
    struct peer *ada = scene_account(stage, "ada");
    const cJSON *setting = json_first(peer_ok(ada, "{'type':'games'}"), "settings");
    assert_non_null(setting);
    for (; setting; setting = setting->next) {
        const char *name = json_get_string(setting, "name", "");
        struct buf other = {0}, usual = {0};
        describe_values(setting, &other, &usual);
        const cJSON *ok = peer_ok(ada, "{'type':'create'," TICTACTOE ",'%s':%s}", name, other.data);
        const char *room = json_get_string(ok, "room", "");
        stage_restart(stage, 0);
        ada = scene_resume(stage, ada);
        assert_latest(ada, "room", "{'settings':{'%s':%s}}", name, other.data);

        const cJSON *second = json_first(setting, "requests")->next;
        bool changeable = second && strcmp(second->valuestring, "configure") == 0;
        assert_message(
            peer_request(ada, "{'type':'configure','room':'%s','%s':%s}", room, name, usual.data),
            changeable ? "{'type':'ok'}" : "{'code':'bad_request'}");
        assert_int_equal(cJSON_GetArraySize(json_get(peer_latest(ada, "room"), "settings")),
                         changeable ? 2 : 3);
        scene_do(ada, "leave", room);
        buf_free(&other);
        buf_free(&usual);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(may_follows_the_room_through_a_round),
        cmocka_unit_test(what_may_leaves_out_the_gate_refuses),
        cmocka_unit_test(stopping_a_series_is_offered_until_it_is_done),
        cmocka_unit_test(moves_have_labels_where_people_write_them_otherwise),
        cmocka_unit_test(a_result_says_how_it_came_about),
        cmocka_unit_test(every_setting_that_is_described_can_be_set_stored_and_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
