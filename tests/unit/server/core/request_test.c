/* What every request goes through: its envelope, its fields and its reply. */
#include "tests/support/scene.h"

static const char *message_of(const cJSON *error)
{
    return json_get_string(error, "message", "");
}

STAGE_TEST(a_reply_carries_the_id_exactly)
{
    struct peer *peer = stage_connect(stage, STAGE_ADDRESS);
    assert_message(peer_ok(peer, "{'type':'ping','id':'x'}"), "{'id':'x'}");
    const cJSON *ok = peer_ok(peer, "{'type':'ping','id':-999999999999999}");
    assert_true(json_get_int(ok, "id", 0) == -999999999999999);
    assert_message(peer_refused(peer, "unknown_type", "{'type':'PING','id':7}"), "{'id':7}");
    assert_message(peer_refused(peer, "bad_request", "{'id':8}"), "{'id':8,'field':'type'}");

    const char *const wrong[] = {"1.5", "1000000000000000", "null", "[1]", "true"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        const cJSON *error = peer_refused(peer, "bad_request", "{'type':'ping','id':%s}", wrong[i]);
        assert_null(json_get(error, "id"));
    }
}

STAGE_TEST(blank_lines_get_no_reply_and_other_lines_one)
{
    struct peer *peer = stage_connect(stage, STAGE_ADDRESS);
    peer_send(peer, " \t");
    peer_refused(peer, "bad_json", "{'type':'ping'} x");
    peer_refused(peer, "bad_json", "[]");
    assert_int_equal(peer->messages.count, 3);
}

STAGE_TEST(a_wrong_field_is_named_with_what_it_must_be)
{
    static const struct {
        const char *members, *code, *field, *cause;
    } cases[] = {
        {TICTACTOE ",'colour':1", "bad_request", "colour", "there are: game, options"},
        {"'options':{}", "bad_request", "game", "missing"},
        {"'game':'go'", "bad_option", "game", "tictactoe"},
        {TICTACTOE ",'team_size':9", "bad_option", "team_size", "from 1 to 8"},
        {TICTACTOE ",'team_size':'2'", "bad_option", "team_size", "without quotes"},
        {TICTACTOE ",'rotation':'spin'", "bad_option", "rotation", "move, round"},
        {TICTACTOE ",'rounds':0", "bad_option", "rounds", "from 1 to 10000"},
        {TICTACTOE ",'team':3", "bad_request", "team", "from 1 to 2"},
        {TICTACTOE ",'options':{'size':2}", "bad_option", "size", "from 3 to 19"},
        {TICTACTOE ",'options':{'size':3.5}", "bad_option", "size", "from 3 to 19"},
        {TICTACTOE ",'options':{'size':'3'}", "bad_option", "size", "without quotes"},
        {TICTACTOE ",'options':{'first':'z'}", "bad_option", "first", "x or o"},
        {TICTACTOE ",'options':{'line':4}", "bad_option", "line", "3"},
        {"'game':'order-chaos','options':{'size':7}", "bad_option", "size", "exact"},
        {TICTACTOE ",'clock':{'seconds':9,'per_move':9}", "bad_option", "clock", "alone"},
        {TICTACTOE ",'clock':{'increment':9}", "bad_option", "clock", "seconds"},
        {TICTACTOE ",'clock':{'minutes':9}", "bad_request", "minutes", "seconds"},
    };
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *error =
            peer_refused(ada, cases[i].code, "{'type':'create',%s}", cases[i].members);
        assert_message(error, "{'field':'%s'}", cases[i].field);
        assert_contains(message_of(error), cases[i].cause);
    }
    assert_int_equal(core_counters(stage->core).rooms, 0);
    scene_room(ada, TICTACTOE ",'options':{'size':4.0}");
    assert_latest(ada, "room", "{'options':{'size':4,'rows':4,'cols':4,'line':4,'first':'x'}}");
}

STAGE_TEST(an_error_never_echoes_a_control_character)
{
    struct peer *peer = stage_connect(stage, STAGE_ADDRESS);
    assert_contains(message_of(peer_request(peer, "{'type':'a\\u001b[2J\\u009b'}")), "a?[2J?");
    assert_message(peer_request(peer, "{'type':'ping','\\u202ex\\n':1}"), "{'field':'?x?'}");
}

STAGE_TEST(the_reply_comes_before_the_events_that_it_causes)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    const char *const order[] = {"hello", "ok", "ok", "room", "state"};
    assert_int_equal(duel.bob->messages.count, COUNT_OF(order));
    for (size_t i = 0; i < COUNT_OF(order); i++)
        assert_message(duel.bob->messages.items[i], "{'type':'%s'}", order[i]);
}

STAGE_TEST(a_connection_that_closes_while_it_waits_is_forgotten)
{
    struct peer *ada = scene_guest(stage, "ada");
    stage_hold_jobs(stage, true);
    peer_send(ada, "{'type':'register','password':'" SCENE_PASSWORD "'}");
    stage_disconnect(ada);
    stage_hold_jobs(stage, false);
    scene_guest(stage, "ada");
}

STAGE_TEST(every_job_names_the_address_that_pays_for_it)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *other = stage_connect(stage, "2001:db8::7");
    peer_ok(other, "{'type':'login','name':'other'}");
    const char *room = scene_room(other, TICTACTOE ",'team':2");
    stage_hold_jobs(stage, true);
    peer_send(ada, "{'type':'past'}");
    peer_ok(other, "{'type':'bot','room':'%s','team':1,'level':'easy'}", room);
    const struct job *query = list_first(&stage->jobs), *move = list_item(stage->jobs.last);
    assert_string_equal(query->address, STAGE_ADDRESS);
    assert_string_equal(move->address, "2001:db8::/64");
}

STAGE_TEST(other_requests_name_their_wrong_fields_too)
{
    static const struct {
        const char *members, *code, *cause;
    } cases[] = {
        {"'lobby','on':'true'", "bad_request", "true or false, without quotes."},
        {"'lobby','on':1", "bad_request", "true or false."},
        {"'tell','name':1,'text':'hi'", "bad_request", "a string"},
        {"'stats'," TICTACTOE ",'by':1", "bad_request", "one of: people, bots, all."},
        {"'stats'," TICTACTOE ",'options':'big'", "bad_request", "an object."},
        {"'stats'," TICTACTOE ",'options':{'first':1}", "bad_option", "x or o."},
        {"'stats','game':'order-chaos','options':{'exact':1}", "bad_option", "true or false."},
        {"'analyse'," TICTACTOE ",'moves':'a1'", "bad_request", "an array of strings"},
        {"'analyse'," TICTACTOE ",'moves':['a1',2]", "bad_request", "an array of strings"},
        {"'history','room':'r1','at':-1", "bad_request", "a whole number from 0."},
        {"'history','room':'r1','at':1.5", "bad_request", "a whole number from 0."},
        {"'analyse','game':'go','moves':[]", "bad_option", "no game"},
        {"'stats','game':'go'", "bad_option", "no game"},
        {"'leaders','game':'go'", "bad_option", "no game"},
        {"'who','after':'x'", "bad_request", "an earlier reply"},
        {"'past','after':'x'", "bad_request", "an earlier reply"},
        {"'ignore','name':'a b'", "bad_name", "A name is"},
        {"'profile','name':'nobody'", "no_such_player", "nobody"},
        {"'tell','name':'nobody','text':'hi'", "no_such_player", "nobody"},
    };
    struct peer *ada = scene_guest(stage, "ada");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_says(peer_refused(ada, cases[i].code, "{'type':%s}", cases[i].members),
                    cases[i].cause);
}

STAGE_TEST(a_stranger_who_catches_up_is_owed_nothing)
{
    struct peer *stranger = stage_connect(stage, STAGE_ADDRESS);
    stage_set_behind(stranger, true);
    stage_set_behind(stranger, false);
    assert_int_equal(stranger->messages.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_carries_the_id_exactly),
        cmocka_unit_test(blank_lines_get_no_reply_and_other_lines_one),
        cmocka_unit_test(a_wrong_field_is_named_with_what_it_must_be),
        cmocka_unit_test(an_error_never_echoes_a_control_character),
        cmocka_unit_test(the_reply_comes_before_the_events_that_it_causes),
        cmocka_unit_test(a_connection_that_closes_while_it_waits_is_forgotten),
        cmocka_unit_test(every_job_names_the_address_that_pays_for_it),
        cmocka_unit_test(other_requests_name_their_wrong_fields_too),
        cmocka_unit_test(a_stranger_who_catches_up_is_owed_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
