/* The line of defaults: what can be typed there, and the request that comes of it. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

static struct puppet *at_setup(const char *script)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, script);
    return puppet;
}

TEST(each_way_to_start_states_its_defaults)
{
    const char *const cases[][2] = {
        {"1\n", "At this keyboard: Noughts and Crosses, 3x3, first x\n"},
        {"2\n", "Against the easy bot: Noughts and Crosses, 3x3, first x, you play X\n"},
        {"3\n", "Against the advanced bot: "},
        {"4\n", "A new room: Noughts and Crosses, 3x3, first x\n"},
        {"7\n", "Against the expert bot: "},
        {"8\n", "Quick pairing: Noughts and Crosses, 3x3, first x, no clock\n"},
        {"challenge bob snap\n", "Challenge bob: Snap, no clock\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = at_setup(cases[i][0]);
        assert_contains(puppet_shown(puppet), cases[i][1]);
        assert_null(puppet_request(puppet));
        puppet_free(puppet);
    }
}

TEST(changes_are_understood_however_they_are_put)
{
    const char *const cases[][2] = {
        {"4\nsize 4\n\n", "{'options':{'size':4}}"},
        {"4\n4\n\n", "{'options':{'size':4}}"},
        {"4\n4x4\ny\n", "{'options':{'size':4}}"},
        {"4\nSIZE=5, line 4\nline 3\ngo\n", "{'options':{'size':5,'line':3}}"},
        {"4\n4x5\n\n", "{'options':{'rows':4,'cols':5}}"},
        {"4\nsize 4\nrows 5\n\n", "{'options':{'rows':5,'cols':4}}"},
        {"4\nfirst O\n\n", "{'options':{'first':'o'}}"},
        {"4\ngame snap jokers\n\n", "{'game':'snap','options':{'jokers':true}}"},
        {"4\nsnap\nnoughts and crosses 6\n\n", "{'game':'noughts','options':{'size':6}}"},
        {"4\nteams 2 round\n\n", "{'team_size':2,'rotation':'round','manual_start':true}"},
        {"4\nme o\n\n", "{'team':2}"},
        {"4\nme watch rounds 10\n\n", "{'watch':true,'rounds':10}"},
        {"4\nclock 5+3 private rated\n\n",
         "{'clock':{'seconds':300,'increment':3},'private':true,'rated':true}"},
        {"create 2 players a team, a round each\n\n", "{'team_size':2,'rotation':'round'}"},
        {"create 4x4, you play O, 5 min + 3 s a move\n\n", "{'team':2,'clock':{'seconds':300}}"},
        {"create 3 rounds\n\n", "{'rounds':3}"},
        {"create 3 rounds 10\n\n", "{'options':{'size':3},'rounds':10}"},
        {"create snap teams 9 clock 3+2\n\n", "{'game':'snap','clock':{'seconds':180}}"},
        {"create 4 whatever 5 private\n\n", "{'options':{'size':4},'private':true}"},
        {"create 30s/move\n\n", "{'clock':{'per_move':30}}"},
        {"1\n\n", "{'private':true}"},
        {"2\n\n", "{'private':true}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = at_setup(cases[i][0]);
        puppet_grant(puppet, cases[i][1], "'room':'r1'");
        puppet_free(puppet);
    }
}

TEST(a_size_replaces_rows_and_columns)
{
    struct puppet *puppet = at_setup("4\n4x5\nsize 6\n\n");
    assert_int_equal(cJSON_GetArraySize(json_get(puppet_request(puppet), "options")), 1);
    puppet_grant(puppet, "{'options':{'size':6}}", "'room':'r1'");
    puppet_free(puppet);
}

TEST(a_bad_change_says_what_is_allowed_and_keeps_the_good_ones)
{
    struct puppet *puppet = at_setup("1\nfirst o size 20\n");
    assert_contains(puppet_shown(puppet), "For size, choose 3 to 19.\n\n"
                                          "At this keyboard: Noughts and Crosses, 3x3, first o\n");
    puppet_type(puppet, "teams 2\n");
    assert_contains(puppet_shown(puppet), "There is no \"teams\" here. You can set game, size,");
    puppet_type(puppet, "game whist\n");
    assert_contains(puppet_shown(puppet), "For game, choose noughts or snap.");
    puppet_free(puppet);
}

TEST(a_value_that_the_server_refuses_can_be_put_right)
{
    struct puppet *puppet = at_setup("4\nline 5\n\n");
    puppet_refuse(puppet, "{'type':'create'}",
                  "'code':'bad_option','field':'line','message':'Too long a line.'");
    assert_contains(puppet_shown(puppet), "Too long a line.\n\nA new room: ");
    puppet_type(puppet, "5\n\n");
    puppet_grant(puppet, "{'options':{'size':5,'line':5}}", "'room':'r1'");
    assert_contains(puppet_shown(puppet), "join r1");
    puppet_free(puppet);
}

TEST(the_empty_teams_of_a_new_room_are_filled)
{
    struct puppet *puppet = at_setup("3\nme o\n\n");
    puppet_grant(puppet, "{'type':'create','team':2}", "'room':'r1','team':2");
    puppet_hear_room(puppet, "", "'ada'", "");
    puppet_grant(puppet, "{'type':'bot','room':'r1','team':1,'level':'advanced'}", "");
    puppet_free(puppet);

    puppet = at_setup("1\n\n");
    puppet_grant(puppet, "{'type':'create'}", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "", "");
    puppet_grant(puppet, "{'type':'join','room':'r1','team':2}", "");
    puppet_free(puppet);
}

TEST(a_change_between_rounds_starts_from_the_room_but_drops_what_followed_from_its_size)
{
    struct puppet *puppet = at_setup("join r1\n");
    puppet_grant(puppet, "{'type':'join'}", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "",
                     "'options':{'size':5,'rows':5,'cols':5,'line':4,'first':'o'}");
    puppet_type(puppet, "change\n");
    assert_contains(puppet_shown(puppet), "Noughts and Crosses, 5x5, line 4, first o\n");
    puppet_type(puppet, "3\n\n");
    assert_null(json_get(json_get(puppet_request(puppet), "options"), "line"));
    puppet_grant(puppet, "{'type':'configure','options':{'size':3,'first':'o'}}", "");
    puppet_free(puppet);
}

TEST(a_change_can_bring_back_any_default)
{
    struct puppet *puppet = at_setup("join r1\n");
    puppet_grant(puppet, "{'type':'join'}", "'room':'r1','team':1");
    puppet_hear(
        puppet,
        "{'type':'room','room':'r1','game':'snap','host':'ada','teams':[{'players':['ada']}],"
        "'settings':{'team_size':2,'sides':'keep','manual_start':true,'clock':{'per_move':9}}}");
    puppet_type(puppet, "change sides auto teams 1\n\n");
    puppet_grant(puppet,
                 "{'type':'configure','sides':'auto','team_size':1,'manual_start':false,"
                 "'clock':{'per_move':9}}",
                 "");
    puppet_free(puppet);
}

TEST(a_setting_that_only_the_server_knows_is_offered_and_sent)
{
    struct puppet *puppet = puppet_offered(
        PIPE, PUPPET_GAMES ",'settings':[{'name':'stake','help':'Points',"
                           "'type':'int','min':1,'max':9,'default':1,'requests':['create']}]");
    puppet_type(puppet, "create stake 10\n");
    assert_contains(puppet_shown(puppet), "For stake, choose 1 to 9.");
    puppet_type(puppet, "stake 5\n\n");
    puppet_grant(puppet, "{'type':'create','stake':5}", "'room':'r1'");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_to_start_states_its_defaults),
        cmocka_unit_test(changes_are_understood_however_they_are_put),
        cmocka_unit_test(a_size_replaces_rows_and_columns),
        cmocka_unit_test(a_bad_change_says_what_is_allowed_and_keeps_the_good_ones),
        cmocka_unit_test(a_value_that_the_server_refuses_can_be_put_right),
        cmocka_unit_test(the_empty_teams_of_a_new_room_are_filled),
        cmocka_unit_test(
            a_change_between_rounds_starts_from_the_room_but_drops_what_followed_from_its_size),
        cmocka_unit_test(a_change_can_bring_back_any_default),
        cmocka_unit_test(a_setting_that_only_the_server_knows_is_offered_and_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
