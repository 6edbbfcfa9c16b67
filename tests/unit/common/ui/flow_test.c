/* Where a newcomer could slip: what is asked first, what is kept, and what is said. */
#include "term/keys.h"
#include "tests/support/puppet.h"
#include "tests/support/test.h"
#include "ui/model/feed.h"
#include "ui/room/room.h"
#include "ui/room/room_read.h"

#define WRONG_PASSWORD "'code':'bad_password','message':'Wrong.'"
#define TEAMS_OF_TWO "'status':'waiting','settings':{'team_size':2,'manual_start':true}"

/* A state of r1 with ada to move for that team. */
static void hear_state(struct puppet *puppet, int seq, int team, const char *members)
{
    puppet_hear(puppet,
                "{'type':'state','room':'r1','round':1,'seq':%d,'sides':['x','o'],"
                "'turn':{'team':%d,'player':'ada'},%s," PUPPET_EMPTY_BOARD "}",
                seq, team, members);
}

static void assert_asks(struct puppet *puppet, const char *line, const char *question)
{
    puppet_type(puppet, line);
    assert_null(puppet_request(puppet));
    assert_contains(puppet_shown(puppet), question);
}

static struct puppet *enter_room(const char *line, const char *reply)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, line);
    puppet_grant(puppet, "{'room':'r1'}", reply);
    return puppet;
}

TEST(a_password_that_is_typed_again_stays_hidden)
{
    struct puppet *puppet = puppet_at_home(RAW);
    assert_asks(puppet, "register\r", "at least 8 characters");
    const char *const tries[] = {"short\r", "long enough\r", "long enuff\r", "long enough\r"};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        puppet_type(puppet, tries[i]);
        assert_true(ui_wants_secret(puppet->ui));
    }
    puppet_type(puppet, "long enough\r");
    puppet_grant(puppet, "{'type':'register','password':'long enough'}", "");
    assert_lacks(puppet_shown(puppet), "long en");

    puppet_type(puppet, "password\r");
    puppet_type(puppet, "not the one\reven longer\r");
    puppet_type(puppet, "even longer\r");
    puppet_refuse(puppet, "{'type':'password'}", WRONG_PASSWORD);
    assert_true(ui_wants_secret(puppet->ui));
    assert_asks(puppet, "\r", "Nothing was changed.");

    puppet_type(puppet, "unregister\r");
    puppet_type(puppet, "not the one\r");
    puppet_refuse(puppet, "{'type':'unregister'}", WRONG_PASSWORD);
    assert_true(ui_wants_secret(puppet->ui));
    puppet_type(puppet, "\r");
    assert_false(ui_wants_secret(puppet->ui));
    puppet_free(puppet);
}

static struct puppet *with_a_seek_in_flight(void)
{
    struct puppet *puppet = puppet_at_home(RAW);
    puppet_type(puppet, "seek\r");
    puppet_type(puppet, "screen\r");
    puppet_type(puppet, "\r");
    return puppet;
}

TEST(a_lone_escape_waits_for_the_server_like_any_key)
{
    struct puppet *puppet = with_a_seek_in_flight();
    puppet_type(puppet, "\x1b");
    ui_tick(puppet->ui, KEYS_ESCAPE_MS);
    assert_true(ui_deadline_ms(puppet->ui) > KEYS_ESCAPE_MS);
    puppet_refuse(puppet, "{'type':'seek'}", "'message':'Not now.'");
    puppet_grant(puppet, "{'type':'lobby','on':true}", "");
    assert_lacks(puppet_shown(puppet), "Not now.");
    puppet_free(puppet);

    puppet = with_a_seek_in_flight();
    puppet_type(puppet, "\x1b");
    ui_tick(puppet->ui, KEYS_ESCAPE_MS);
    puppet_grant(puppet, "{'type':'seek'}", "");
    while (puppet_request(puppet))
        puppet_grant(puppet, "{}", "");
    puppet_type(puppet, "unseek\r");
    puppet_grant(puppet, "{'type':'unseek'}", "");
    puppet_free(puppet);
}

TEST(an_escape_that_waits_does_not_keep_the_player_from_leaving)
{
    struct puppet *puppet = with_a_seek_in_flight();
    puppet_type(puppet, "\x1b");
    ui_tick(puppet->ui, KEYS_ESCAPE_MS);
    puppet_type(puppet, "\x03");
    assert_int_equal(ui_status(puppet->ui), UI_QUIT);
    puppet_free(puppet);
}

TEST(a_seek_whose_form_an_event_has_closed_is_withdrawn)
{
    struct puppet *puppet = with_a_seek_in_flight();
    puppet_hear(puppet, "{'type':'paired','room':'r1','tournament':'t1'}");
    puppet_grant(puppet, "{'type':'seek'}", "");
    puppet_grant(puppet, "{'type':'unseek'}", "");
    puppet_free(puppet);
}

TEST(a_draw_at_one_keyboard_is_confirmed_and_names_the_plain_move)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_hear_room(puppet, "'ada'", "'ada'", "");
    assert_asks(puppet, "draw\n", "End the round as a draw?");
    puppet_type(puppet, "n\n");
    hear_state(puppet, 2, 1, "'legal':['qs','take']");
    assert_asks(puppet, "draw\n", "type take.");
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'draw','seq':2}", "");
    puppet_free(puppet);
}

TEST(quitting_a_live_round_asks_and_can_keep_the_seat)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    assert_asks(puppet, "quit\n", "quit keep");
    puppet_type(puppet, "quit keep\n");
    assert_null(puppet_request(puppet));
    assert_contains(puppet_last_words(puppet), "Your seat is kept");
    puppet_free(puppet);

    puppet = puppet_in_round(COOKED, 1);
    assert_asks(puppet, "quit\n", "Give up the round?");
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'leave'}", "");
    puppet_free(puppet);
}

TEST(leaving_a_bot_and_resigning_for_a_team_ask_first)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_hear_room(puppet, "'ada'", "'easy bot'", "");
    hear_state(puppet, 3, 1, "'move_count':2");
    assert_asks(puppet, "leave\n", "lose this round?");
    puppet_hear_room(puppet, "'ada','cy'", "'bob'", "");
    assert_asks(puppet, "resign\n", "whole team?");
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'resign'}", "");
    puppet_free(puppet);
}

TEST(a_script_is_asked_nothing)
{
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    hear_state(puppet, 3, 1, "'move_count':2,'legal':['take']");
    puppet_hear_room(puppet, "'ada','cy'", "'bob'", "");
    puppet_type(puppet, "draw\nresign\n");
    puppet_grant(puppet, "{'type':'draw'}", "");
    puppet_grant(puppet, "{'type':'resign'}", "");
    puppet_hear_room(puppet, "'ada'", "'bob'", "");
    puppet_type(puppet, "leave\nquit\n");
    puppet_grant(puppet, "{'type':'leave'}", "");
    puppet_grant(puppet, "{'type':'leave'}", "");
    puppet_free(puppet);
}

static const char *summary_of_leaving(struct puppet *puppet)
{
    puppet_type(puppet, "leave now\n");
    puppet_grant(puppet, "{'type':'leave'}", "");
    puppet_hear(puppet, "{'type':'left','room':'r1','teams':[{'score':0},{'score':1}]}");
    return puppet_shown(puppet);
}

TEST(a_round_left_before_moving_is_not_shown_as_lost)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    assert_lacks(summary_of_leaving(puppet), "Final score");
    puppet_free(puppet);
    puppet = puppet_in_round(COOKED, 1);
    hear_state(puppet, 3, 1, "'move_count':2");
    assert_contains(summary_of_leaving(puppet), "ada 0, bob 1");
    puppet_free(puppet);
}

TEST(the_full_screen_fetches_the_moves_that_it_missed)
{
    struct puppet *puppet = puppet_in_round(RAW, 1);
    hear_state(puppet, 4, 1, "'move_count':3,'last':'c3','mover':2");
    puppet_type(puppet, "screen\r");
    puppet_grant(puppet, "{'type':'history','room':'r1'}",
                 "'round':1,'moves':['early','later','c3'],'movers':[2,1,2]");
    assert_contains(puppet_shown(puppet), "early");
    assert_null(puppet_request(puppet));
    puppet_free(puppet);
}

static void read_json(struct ui_room *room, struct buf *text)
{
    cJSON *event = json_read(text->data, text->len, NULL);
    (json_get(event, "teams") ? ui_room_read : ui_room_read_state)(room, event, "ada", 0);
    cJSON_Delete(event);
    buf_clear(text);
}

TEST(every_note_since_the_last_turn_is_kept)
{
    enum { MOVES = 30 };
    struct ui_room *room = ui_room_new("r1");
    struct buf text = {0};
    buf_add_text(&text, "{\"teams\":[{\"players\":[\"ada\"]},{\"players\":[\"bob\"]}]}");
    read_json(room, &text);
    for (int seq = 1; seq <= MOVES; seq++) {
        buf_printf(
            &text,
            "{\"round\":1,\"seq\":%d,\"turn\":{\"team\":%d,\"player\":\"%s\"},"
            "\"view\":{\"zones\":[],\"notes\":[\"Roll %d moved a piece along the track.\"]}}",
            seq, seq == 2 ? 1 : 2, seq == 2 ? "ada" : "bob", seq);
        read_json(room, &text);
    }
    assert_int_equal(room->fresh_notes, MOVES - 2);
    assert_contains(buf_text(&room->notes), "Roll 3 ");
    buf_free(&text);
    ui_room_free(room);
}

TEST(the_notes_can_be_read_again)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_hear(puppet, "{'type':'state','room':'r1','round':1,'seq':2,'view':{'zones':[],'notes':["
                        "'Red rolled 6.']}}");
    puppet_shown(puppet);
    assert_asks(puppet, "notes\n", "Red rolled 6.");
    puppet_free(puppet);
}

TEST(a_panel_shows_its_own_room_and_no_stale_error)
{
    struct feed feed = {.room = "r1"};
    feed_add_in(&feed, "r2", FEED_CHAT, "elsewhere");
    assert_false(feed_shows(&feed, feed_at(&feed, 0)));
    feed_add_in(&feed, "r2", FEED_DIRECT_CHAT, "to you, in an earlier room");
    assert_false(feed_shows(&feed, feed_at(&feed, 0)));
    feed_add(&feed, FEED_INFO, "here");
    assert_true(feed_shows(&feed, feed_at(&feed, 0)));
    feed.room[0] = '\0';
    assert_false(feed_shows(&feed, feed_at(&feed, 0)));
    assert_true(feed_shows(&feed, feed_at(&feed, 1)));

    feed_add(&feed, FEED_ERROR, "old");
    feed_expire_errors(&feed);
    feed_add(&feed, FEED_ERROR, "new");
    assert_true(feed_shows(&feed, feed_at(&feed, 0)));
    assert_false(feed_shows(&feed, feed_at(&feed, 1)));
    feed_free(&feed);
}

TEST(a_full_team_points_to_swap_which_knows_the_names_of_bots)
{
    struct puppet *puppet = enter_room("join r1\n", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada','easy bot'", "'easy bot 2'", TEAMS_OF_TWO);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "switch 2");
    assert_contains(shown, "swap");
    puppet_type(puppet, "switch 2\n");
    puppet_refuse(puppet, "{'type':'switch'}", "'code':'room_full'");
    assert_contains(puppet_shown(puppet), "swap NAME");
    puppet_type(puppet, "swap easy bot 2\nswap\nopen 2\n");
    puppet_grant(puppet, "{'type':'swap','name':'easy bot 2'}", "");
    puppet_grant(puppet, "{'type':'swap','name':'easy bot','with':'easy bot 2'}", "");
    puppet_free(puppet);
}

TEST(watchers_and_challengers_get_advice_that_works)
{
    struct puppet *puppet = enter_room("watch r1\n", "'room':'r1'");
    puppet_hear_room(puppet, "'cy'", "'bob'", TEAMS_OF_TWO);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "join");
    assert_lacks(shown, "switch");
    puppet_hear_room(puppet, "'ada'", "", "'invited':'bob'");
    assert_contains(puppet_shown(puppet), "Type leave to withdraw it.");
    puppet_free(puppet);
}

TEST(statistics_start_from_the_last_game_and_can_be_changed)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_hear_room(puppet, "'ada'", "'easy bot'", "'options':{'size':4}");
    puppet_hear_turn(puppet, 2, 1);
    summary_of_leaving(puppet);
    puppet_type(puppet, "stats\n");
    puppet_grant(puppet, "{'type':'stats','options':{'size':4},'by':'all'}", "'rounds':1");
    assert_contains(puppet_shown(puppet), "too few rounds to say");
    puppet_type(puppet, "stats bots change\nsnap\n\n");
    puppet_grant(puppet, "{'type':'stats','game':'snap','by':'bots'}", "'rounds':0");
    puppet_type(puppet, "stats snap\n");
    puppet_grant(puppet, "{'type':'stats','game':'snap','by':'people'}", "'rounds':0");
    puppet_grant(puppet, "{'type':'stats','game':'snap','by':'all'}", "'rounds':2");
    assert_contains(puppet_shown(puppet), "2 rounds in all");
    puppet_free(puppet);
}

TEST(login_is_a_command_and_an_account_is_not_told_to_register)
{
    struct puppet *puppet = puppet_new((struct ui_config){0});
    assert_asks(puppet, "login\n", "asked for its password");
    puppet_type(puppet, "login ada\n");
    puppet_grant(puppet, "{'type':'login','name':'ada'}",
                 "'name':'ada','token':'t.t','account':true");
    puppet_type(puppet, "leaders\n");
    puppet_grant(puppet, "{'type':'leaders'}", "'leaders':[]");
    assert_contains(puppet_shown(puppet), "yet. Play a rated round.");
    assert_asks(puppet, "login bob\n", "Log out of ada");
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'logout'}", "");
    puppet_refuse(puppet, "{'type':'login','name':'bob'}", "'code':'banned','message':'Barred.'");
    puppet_hear(puppet, "{'type':'bye','code':'banned','message':'Barred.'}");
    const char *words = puppet_last_words(puppet);
    assert_contains(words, "Barred.");
    assert_lacks(strstr(words, "Barred.") + 1, "Barred.");
    puppet_free(puppet);
}

static void hear_series_round(struct puppet *puppet, int round, int ada, int bob)
{
    const char *state = "'type':'state','room':'r1','sides':['x','o']," PUPPET_EMPTY_BOARD;
    puppet_hear(puppet, "{%s,'round':%d,'seq':%d,'rounds_left':%d}", state, round, round * 10,
                round % 2);
    puppet_hear(puppet, "{%s,'round':%d,'seq':%d,'rounds_left':%d,'status':'over'}", state, round,
                round * 10 + 1, round % 2);
    puppet_hear(puppet,
                "{'type':'room','room':'r1','game':'noughts','settings':{'rounds':2},"
                "'teams':[{'players':['ada'],'score':%d},{'players':['bob'],'score':%d}]}",
                ada, bob);
}

TEST(each_series_ends_with_its_own_winner)
{
    struct puppet *puppet = enter_room("join r1\n", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "'bob'", "'settings':{'rounds':2}");
    hear_series_round(puppet, 1, 1, 0);
    assert_lacks(puppet_shown(puppet), "The series");
    hear_series_round(puppet, 2, 2, 0);
    assert_contains(puppet_shown(puppet), "The series goes to ada, 2 to 0.");
    hear_series_round(puppet, 3, 2, 1);
    hear_series_round(puppet, 4, 3, 1);
    assert_contains(puppet_shown(puppet), "The series is tied, 1 to 1.");
    puppet_free(puppet);
}

TEST(a_past_round_at_one_keyboard_is_between_numbered_players)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "past\nhistory r1\n");
    puppet_grant(puppet, "{'type':'past'}",
                 "'rounds':[{'room':'r1','game':'snap','team':1,"
                 "'players':[['ada'],['ada']],'result':{'winners':[2]}}]");
    puppet_grant(puppet, "{'type':'history'}", "'sides':['x','o'],'players':[['ada'],['ada']]");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "Player 1 vs Player 2");
    assert_contains(shown, "Player 1 (X) vs Player 2 (O)");
    assert_lacks(shown, "lost");
    puppet_free(puppet);
}

TEST(talk_without_say_is_told_of_say)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "hello everyone\n");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "begin your line with say");
    assert_lacks(shown, "Did you mean");
    assert_asks(puppet, "chalenge bob\n", "Did you mean challenge?");
    puppet_free(puppet);

    puppet = puppet_in_round(PIPE, 1);
    puppet_type(puppet, "nice move\n");
    puppet_refuse(puppet, "{'type':'move'}", "'message':'No such cell.'");
    assert_contains(puppet_shown(puppet), "No such cell. To talk");
    puppet_free(puppet);
}

TEST(the_banner_calls_no_round_a_draw_that_was_called_off)
{
    struct puppet *puppet = puppet_in_round(RAW, 1);
    hear_state(puppet, 2, 0, "'status':'over','result':{'winners':[],'reason':'abandoned'}");
    puppet_type(puppet, "screen\r");
    const char *shown = puppet_shown(puppet);
    assert_lacks(shown, "DRAW");
    assert_contains(shown, "NO RESULT");
    puppet_free(puppet);
}

TEST(a_later_page_of_rooms_to_watch_is_still_to_watch)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "watch\nmore\n1\n");
    puppet_grant(puppet, "{'type':'rooms'}", "'rooms':[],'next':'7'");
    puppet_grant(puppet, "{'type':'rooms','after':'7'}",
                 "'rooms':[{'room':'r1','game':'snap','free':1}]");
    puppet_grant(puppet, "{'type':'watch','room':'r1'}", "'room':'r1'");
    puppet_free(puppet);
}

TEST(a_bare_code_or_an_unknown_topic_is_told_what_to_do)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    assert_asks(puppet, "k7qm2x\n", "type: join k7qm2x");
    assert_asks(puppet, "help nope\n", "no topic or command \"nope\"");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_password_that_is_typed_again_stays_hidden),
        cmocka_unit_test(a_draw_at_one_keyboard_is_confirmed_and_names_the_plain_move),
        cmocka_unit_test(quitting_a_live_round_asks_and_can_keep_the_seat),
        cmocka_unit_test(leaving_a_bot_and_resigning_for_a_team_ask_first),
        cmocka_unit_test(a_script_is_asked_nothing),
        cmocka_unit_test(a_round_left_before_moving_is_not_shown_as_lost),
        cmocka_unit_test(the_full_screen_fetches_the_moves_that_it_missed),
        cmocka_unit_test(every_note_since_the_last_turn_is_kept),
        cmocka_unit_test(the_notes_can_be_read_again),
        cmocka_unit_test(a_panel_shows_its_own_room_and_no_stale_error),
        cmocka_unit_test(a_full_team_points_to_swap_which_knows_the_names_of_bots),
        cmocka_unit_test(watchers_and_challengers_get_advice_that_works),
        cmocka_unit_test(statistics_start_from_the_last_game_and_can_be_changed),
        cmocka_unit_test(login_is_a_command_and_an_account_is_not_told_to_register),
        cmocka_unit_test(each_series_ends_with_its_own_winner),
        cmocka_unit_test(a_past_round_at_one_keyboard_is_between_numbered_players),
        cmocka_unit_test(talk_without_say_is_told_of_say),
        cmocka_unit_test(the_banner_calls_no_round_a_draw_that_was_called_off),
        cmocka_unit_test(a_later_page_of_rooms_to_watch_is_still_to_watch),
        cmocka_unit_test(a_bare_code_or_an_unknown_topic_is_told_what_to_do),
        cmocka_unit_test(a_lone_escape_waits_for_the_server_like_any_key),
        cmocka_unit_test(an_escape_that_waits_does_not_keep_the_player_from_leaving),
        cmocka_unit_test(a_seek_whose_form_an_event_has_closed_is_withdrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
