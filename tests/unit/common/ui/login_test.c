/* Names, tokens and passwords, and getting a lost connection back. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

#define TOKEN "aaaaa.bbbbb.ccccc.ddddd"
#define IS_ACCOUNT "'code':'name_taken','field':'password','message':'An account.'"

TEST(a_newcomer_is_welcomed_and_asked_until_the_name_will_do)
{
    struct puppet *puppet = puppet_new((struct ui_config){.hosted = true});
    const char *welcome = puppet_shown(puppet);
    assert_contains(welcome, "Noughts and Crosses or Snap");
    assert_contains(welcome, "What is your name? ");
    puppet_type(puppet, "\nhelp\n");
    assert_contains(puppet_shown(puppet), "Type any name");
    puppet_type(puppet, "bob\n");
    puppet_refuse(puppet, "{'name':'bob'}", "'code':'name_taken','message':'bob is in use.'");
    assert_contains(puppet_shown(puppet), "bob is in use.\r\nWhat is your name? ");
    puppet_type(puppet, "bot\n");
    puppet_grant(puppet, "{'type':'login','name':'bot'}", "'name':'bot','token':'" TOKEN "'");
    const char *home = puppet_shown(puppet);
    assert_contains(home, "Your token is " TOKEN);
    assert_contains(home, "  6. Watch a room\r\n");
    assert_string_equal(ui_token(puppet->ui), TOKEN);
    puppet_free(puppet);
}

TEST(a_token_typed_as_the_name_resumes)
{
    struct puppet *puppet = puppet_new((struct ui_config){.hosted = true});
    puppet_type(puppet, TOKEN "\n");
    puppet_grant(puppet, "{'type':'resume','token':'" TOKEN "'}", "'name':'ada','rooms':['r1']");
    puppet_hear_room(puppet, "'ada'", "'bob'", "");
    puppet_hear_turn(puppet, 4, 1);
    assert_contains(puppet_shown(puppet), "ada, Player X Enter your move: ");
    assert_string_equal(ui_token(puppet->ui), TOKEN);
    puppet_free(puppet);
}

TEST(join_at_the_name_prompt_waits_for_the_name)
{
    struct puppet *puppet = puppet_new((struct ui_config){0});
    puppet_type(puppet, "join r1\nada\n");
    puppet_grant(puppet, "{'type':'login'}", "'name':'ada','token':'t.t'");
    puppet_grant(puppet, "{'type':'join','room':'r1'}", "'room':'r1','team':2");
    puppet_free(puppet);
}

TEST(json_at_the_name_prompt_is_passed_on_only_by_a_hosted_interface)
{
    struct puppet *puppet = puppet_new((struct ui_config){.hosted = true});
    puppet_type(puppet, " {\"type\":\"who\"}\nrest");
    assert_int_equal(ui_status(puppet->ui), UI_JSON);
    assert_string_equal(json_get_string(puppet_request(puppet), "type", ""), "who");
    assert_string_equal(buf_text(&puppet->typed), "rest");
    puppet_free(puppet);

    puppet = puppet_new((struct ui_config){0});
    puppet_type(puppet, "{}\n");
    puppet_refuse(puppet, "{'type':'login','name':'{}'}", "'code':'bad_name'");
    puppet_free(puppet);
}

TEST(a_password_is_neither_shown_nor_recalled_and_the_warning_comes_once)
{
    struct puppet *puppet = puppet_new((struct ui_config){.terminal = RAW, .line_mode = true});
    puppet_type(puppet, "ada\rhunter2 wrong\r");
    puppet_refuse(puppet, "{'type':'login'}", IS_ACCOUNT);
    puppet_refuse(puppet, "{'password':'hunter2 wrong'}", "'code':'bad_password','message':'No.'");
    const char *first = puppet_shown(puppet);
    assert_contains(first, "not encrypted");
    assert_lacks(strstr(first, "not encrypted") + 1, "not encrypted");
    assert_lacks(first, "hunter");
    assert_true(ui_wants_secret(puppet->ui));

    puppet_type(puppet, " hunter2 right ");
    assert_string_equal(puppet_shown(puppet), "");
    puppet_type(puppet, "\r");
    puppet_grant(puppet, "{'name':'ada','password':' hunter2 right '}",
                 "'name':'ada','token':'t.t','account':true");
    assert_false(ui_wants_secret(puppet->ui));
    puppet_type(puppet, "back\r");
    puppet_shown(puppet);
    puppet_type(puppet, "\x1b[A\x1b[A\x1b[A");
    assert_string_equal(puppet_shown(puppet), "back");
    puppet_free(puppet);
}

TEST(an_encrypted_connection_has_no_warning)
{
    struct puppet *puppet = puppet_new((struct ui_config){.encrypted = true, .name = "ada"});
    puppet_refuse(puppet, "{'type':'login'}", IS_ACCOUNT);
    assert_lacks(puppet_shown(puppet), "encrypted");
    assert_true(ui_wants_secret(puppet->ui));
    puppet_free(puppet);
}

TEST(a_new_password_is_asked_for_twice_and_never_taken_from_the_command)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "register x\nregister\nlong enough\nlong enuff\nregister\nshort\n");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "Type it as: register");
    assert_contains(shown, "differ");
    assert_contains(shown, "8 to 256");
    assert_lacks(shown, "long en");
    puppet_type(puppet, "register\nlong enough\nlong enough\n");
    puppet_grant(puppet, "{'type':'register','password':'long enough'}", "");
    puppet_type(puppet, "password\nlong enough\neven longer\neven longer\n");
    puppet_grant(puppet, "{'type':'password','old':'long enough','password':'even longer'}",
                 "'token':'new.token'");
    assert_string_equal(ui_token(puppet->ui), "new.token");
    puppet_type(puppet, "logout\n");
    puppet_grant(puppet, "{'type':'logout'}", "");
    assert_contains(puppet_shown(puppet), "What is your name?");
    assert_string_equal(ui_token(puppet->ui), "");
    puppet_free(puppet);
}

TEST(a_void_token_falls_back_on_the_name_and_any_other_refusal_keeps_it)
{
    struct ui_config config = {.name = "ada", .token = TOKEN};
    struct puppet *puppet = puppet_new(config);
    puppet_refuse(puppet, "{'type':'resume'}", "'code':'bad_token'");
    assert_string_equal(ui_token(puppet->ui), "");
    puppet_grant(puppet, "{'type':'login','name':'ada'}", "'name':'ada','token':'t.t'");
    puppet_free(puppet);

    puppet = puppet_new(config);
    puppet_refuse(puppet, "{'type':'resume'}", "'code':'banned','message':'Banned.'");
    assert_int_equal(ui_status(puppet->ui), UI_FAILED);
    assert_string_equal(ui_token(puppet->ui), TOKEN);
    puppet_free(puppet);
}

TEST(a_script_whose_name_is_refused_fails)
{
    struct puppet *puppet = puppet_new((struct ui_config){.terminal = PIPE, .name = "ada"});
    puppet_type(puppet, "1\n");
    puppet_refuse(puppet, "{'type':'login'}", "'code':'name_taken','message':'In use.'");
    assert_int_equal(ui_status(puppet->ui), UI_FAILED);
    assert_contains(puppet_last_words(puppet), "In use.\n");
    puppet_free(puppet);
}

static void reconnect(struct puppet *puppet, const char *rooms)
{
    puppet_disconnect(puppet);
    ui_reconnected(puppet->ui);
    puppet_grant(puppet, "{'type':'games'}", PUPPET_GAMES);
    puppet_grant(puppet, "{'type':'resume','token':'to.ken'}", rooms);
}

TEST(a_move_in_flight_is_not_sent_again)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_type(puppet, "b2\n");
    assert_non_null(puppet_request(puppet));
    reconnect(puppet, "'name':'ada','rooms':['r1']");
    puppet_hear_turn(puppet, 1, 1);
    assert_null(puppet_request(puppet));
    assert_contains(puppet_shown(puppet), "Connected again.\r\nada, Player X Enter your move: ");
    puppet_free(puppet);
}

TEST(watching_and_seeking_go_on_after_a_reconnect)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "seek snap 3+2\n\nwatch r1\n");
    puppet_grant(puppet, "{'type':'seek'}", "");
    puppet_grant(puppet, "{'type':'watch'}", "'room':'r1'");
    puppet_hear_room(puppet, "'cy'", "'bob'", "");
    reconnect(puppet, "'name':'ada','rooms':[]");
    puppet_grant(puppet, "{'type':'watch','room':'r1'}", "'room':'r1'");
    puppet_grant(puppet, "{'type':'seek','game':'snap','clock':{'seconds':180}}", "");
    puppet_free(puppet);
}

TEST(a_seat_that_was_lost_meanwhile_is_reported)
{
    struct puppet *puppet = puppet_in_round(COOKED, 2);
    reconnect(puppet, "'name':'ada2','rooms':[]");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "so you are ada2");
    assert_contains(shown, "no longer in room r1");
    assert_contains(shown, "Choose 1-");
    puppet_free(puppet);
}

TEST(a_password_typed_across_a_reconnect_stays_a_password)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "register\nlong enough\n");
    puppet_disconnect(puppet);
    puppet_type(puppet, "long enough\n");
    assert_null(puppet_request(puppet));
    reconnect(puppet, "'name':'ada','rooms':[]");
    puppet_grant(puppet, "{'type':'register','password':'long enough'}", "");
    assert_lacks(puppet_shown(puppet), "long enough");
    puppet_free(puppet);
}

TEST(only_a_final_bye_ends_it)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_hear(puppet, "{'type':'bye','code':'shutdown','message':'Restarting.'}");
    assert_int_equal(ui_status(puppet->ui), UI_RUNNING);
    puppet_hear(puppet, "{'type':'bye','code':'replaced','message':'Elsewhere.'}");
    assert_int_equal(ui_status(puppet->ui), UI_FAILED);
    assert_contains(puppet_last_words(puppet), "Restarting.\r\nElsewhere.\r\n");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_is_welcomed_and_asked_until_the_name_will_do),
        cmocka_unit_test(a_token_typed_as_the_name_resumes),
        cmocka_unit_test(join_at_the_name_prompt_waits_for_the_name),
        cmocka_unit_test(json_at_the_name_prompt_is_passed_on_only_by_a_hosted_interface),
        cmocka_unit_test(a_password_is_neither_shown_nor_recalled_and_the_warning_comes_once),
        cmocka_unit_test(an_encrypted_connection_has_no_warning),
        cmocka_unit_test(a_new_password_is_asked_for_twice_and_never_taken_from_the_command),
        cmocka_unit_test(a_void_token_falls_back_on_the_name_and_any_other_refusal_keeps_it),
        cmocka_unit_test(a_script_whose_name_is_refused_fails),
        cmocka_unit_test(a_move_in_flight_is_not_sent_again),
        cmocka_unit_test(watching_and_seeking_go_on_after_a_reconnect),
        cmocka_unit_test(a_seat_that_was_lost_meanwhile_is_reported),
        cmocka_unit_test(a_password_typed_across_a_reconnect_stays_a_password),
        cmocka_unit_test(only_a_final_bye_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
