/* What the interface shows of tournaments, and what their events may not disturb. */
#include "base/time_units.h"
#include "tests/support/puppet.h"
#include "tests/support/test.h"

#define WITH_TOURNAMENTS PUPPET_GAMES ",'tournament_settings':[]"
#define CUP "'tournament':'t1','title':'Cup','game':'noughts','organiser':'eve','stage':1"
#define FINAL_TABLE                                                                                \
    CUP ",'status':'over','standings':[{'rank':1,'name':'bob','half_points':5},"                   \
        "{'rank':2,'name':'ada','half_points':1}]"

static const char *show_page(struct puppet *puppet, const char *reply)
{
    puppet_type(puppet, "tournament t1\n");
    puppet_grant(puppet, "{'type':'tournament_follow'}", "");
    puppet_grant(puppet, "{'type':'tournament'}", reply);
    return puppet_shown(puppet);
}

TEST(a_board_that_closes_leaves_a_password_hidden)
{
    struct puppet *puppet = puppet_offered(RAW, WITH_TOURNAMENTS);
    puppet_hear(puppet, "{'type':'paired','room':'r1','tournament':'t1'}");
    puppet_hear_room(puppet, "'ada'", "'bob'", "'tournament':'t1'");
    puppet_type(puppet, "register\r");
    puppet_type(puppet, "long en");
    puppet_hear(puppet, "{'type':'left','room':'r1','reason':'closed'}");
    puppet_grant(puppet, "{'type':'tournament_follow'}", "");
    puppet_grant(puppet, "{'type':'tournament'}", CUP);
    assert_true(ui_wants_secret(puppet->ui));
    puppet_type(puppet, "ough\r");
    puppet_type(puppet, "long enough\r");
    puppet_grant(puppet, "{'type':'register','password':'long enough'}", "");
    puppet_type(puppet, "\x10");
    assert_lacks(puppet_shown(puppet), "long en");
    puppet_free(puppet);
}

TEST(an_export_that_is_too_long_for_a_page_says_so)
{
    struct buf reply = {0};
    buf_add_text(&reply, "'next':'1','text':'");
    for (int line = 0; line < 400; line++)
        buf_printf(&reply, "%069d\\n", line);
    buf_add_char(&reply, '\'');
    struct puppet *puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    puppet_type(puppet, "tournament t1 export rounds\n");
    while (puppet_request(puppet))
        puppet_grant(puppet, "{'type':'tournament_export'}", reply.data);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "in bgclient: save rounds t1");
    assert_contains(shown, "The rest is too long to show here.");

    puppet_type(puppet, "tournament t1 export rounds\n");
    puppet_grant(puppet, "{'type':'tournament_export'}", "'text':'short'");
    assert_lacks(puppet_shown(puppet), "too long");
    puppet_free(puppet);
    buf_free(&reply);
}

/* Returns how long it was until the list was asked for. */
static int64_t await_refresh(struct puppet *puppet, int64_t *now_ms)
{
    assert_null(puppet_request(puppet));
    int64_t waited_ms = ui_deadline_ms(puppet->ui) - *now_ms;
    *now_ms += waited_ms;
    ui_tick(puppet->ui, *now_ms);
    puppet_grant(puppet, "{'type':'tournaments'}", "'tournaments':[{" CUP "}]");
    return waited_ms;
}

TEST(home_asks_for_new_tournaments_and_less_often_while_nobody_types)
{
    struct puppet *puppet = puppet_offered(RAW, WITH_TOURNAMENTS);
    assert_true(ui_deadline_ms(puppet->ui) == NEVER);
    puppet_type(puppet, "screen\r");
    while (puppet_request(puppet))
        puppet_grant(puppet, "{}", "");
    assert_lacks(puppet_shown(puppet), "Cup");
    int64_t now_ms = 0;
    assert_int_equal(await_refresh(puppet, &now_ms), 15 * SECOND_MS);
    assert_contains(puppet_shown(puppet), "Cup");
    while (now_ms < 600 * SECOND_MS)
        await_refresh(puppet, &now_ms);
    assert_int_equal(await_refresh(puppet, &now_ms), 120 * SECOND_MS);
    puppet_type(puppet, "\t");
    assert_int_equal(await_refresh(puppet, &now_ms), 15 * SECOND_MS);
    puppet_type(puppet, "help\r");
    puppet_grant(puppet, "{'type':'lobby','on':false}", "");
    assert_null(puppet_request(puppet));
    assert_true(ui_deadline_ms(puppet->ui) == NEVER);
    puppet_free(puppet);
}

TEST(the_winner_is_told_at_the_end_and_stands_on_the_page)
{
    struct puppet *puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    puppet_hear(puppet, "{'type':'tournament'," CUP ",'status':'playing','you':'ada'}");
    puppet_hear(puppet, "{'type':'tournament'," CUP ",'status':'over','you':'ada'}");
    puppet_grant(puppet, "{'type':'tournament','tournament':'t1'}", FINAL_TABLE);
    assert_contains(puppet_shown(puppet), "Cup: bob wins, with 2.5 points.");
    assert_contains(show_page(puppet, FINAL_TABLE), "bob wins, with 2.5 points.");
    puppet_free(puppet);
    puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    assert_lacks(show_page(puppet, FINAL_TABLE ",'cancelled':true"), "wins");
    puppet_free(puppet);
    puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    assert_contains(show_page(puppet, CUP ",'status':'over','standings':[{'rank':1,'name':'bob','"
                                          "half_points':2},{'rank':2,'half_points':2}]"),
                    "bob wins on tie-breaks, with 1 point.");
    puppet_free(puppet);
}

TEST(the_longest_title_is_shown_whole)
{
    struct buf reply = {0};
    buf_printf(&reply, "'tournament':'t1','title':'%079dZ'", 0);
    struct puppet *puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    assert_contains(show_page(puppet, reply.data), "Z: ");
    puppet_free(puppet);
    buf_free(&reply);
}

TEST(removing_is_offered_to_whoever_the_server_lets_manage)
{
    struct puppet *puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    assert_contains(show_page(puppet, CUP ",'entrants':2,'may':['tournament_cancel']"),
                    "tournament remove");
    puppet_free(puppet);
    puppet = puppet_offered(PIPE, WITH_TOURNAMENTS);
    assert_lacks(show_page(puppet, CUP ",'entrants':2,'may':['tournament_leave']"),
                 "tournament remove");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_that_closes_leaves_a_password_hidden),
        cmocka_unit_test(an_export_that_is_too_long_for_a_page_says_so),
        cmocka_unit_test(home_asks_for_new_tournaments_and_less_often_while_nobody_types),
        cmocka_unit_test(the_winner_is_told_at_the_end_and_stands_on_the_page),
        cmocka_unit_test(the_longest_title_is_shown_whole),
        cmocka_unit_test(removing_is_offered_to_whoever_the_server_lets_manage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
