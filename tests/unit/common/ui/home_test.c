/* Finding one's way, and what the interface asks of a server that has more than the first did. */
#include <errno.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "tests/support/puppet.h"
#include "tests/support/test.h"
#include "ui/base/calendar.h"
#include "ui/session/base/request.h"
#include "ui/session/input.h"
#include "ui/session/life.h"

#define LATER_SERVER                                                                               \
    "'games':[{'game':'noughts','title':'Noughts','setup':'NEN','sides':[{'side':'x'},{'side':'o'" \
    "}]}],"                                                                                        \
    "'settings':[{'name':'clock','type':'clock','requests':['create','seek','challenge']}],"       \
    "'levels':[{'level':'easy'},{'level':'expert','strengths':[{'title':'Low'},{'title':'Middle'}" \
    ",{'title':'High'}]}]"

static void assert_answers(struct puppet *puppet, const char *line, const char *answer)
{
    puppet_type(puppet, line);
    assert_null(puppet_request(puppet));
    assert_contains(puppet_shown(puppet), answer);
}

TEST(a_games_name_leads_to_the_ways_to_play_it)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    assert_answers(puppet, "snap\n", "1. With friends");
    puppet_type(puppet, "1\n\n");
    puppet_grant(puppet, "{'type':'create','game':'snap'}", "'room':'r1'");
    puppet_free(puppet);
}

TEST(back_after_help_cancels_and_is_no_name)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    assert_answers(puppet, "create\n", "Press Enter to accept");
    assert_answers(puppet, "help\n", "back cancels");
    assert_answers(puppet, "back\n", "Choose 1-");
    assert_answers(puppet, "\n", "Choose 1-");
    puppet_free(puppet);
    puppet = puppet_at_home(PIPE);
    assert_answers(puppet, "create\nhelp\nback\n\n", "Choose 1-");
    puppet_free(puppet);
    puppet = puppet_new((struct ui_config){0});
    assert_answers(puppet, "help\nback\n", "name?");
    puppet_free(puppet);
}

TEST(back_closes_only_the_page_after_any_but_help)
{
    const struct ui_terminal terminals[] = {PIPE, COOKED};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct puppet *puppet = puppet_at_home(terminals[i]);
        puppet_type(puppet, "history r1 1\n");
        puppet_grant(puppet, "{'type':'history'}", "'room':'r1','moves':['a','b']");
        puppet_type(puppet, "export\n");
        puppet_grant(puppet, "{'type':'export'}", "'text':'a b'");
        puppet_type(puppet, "back\n");
        puppet_type(puppet, "next\n");
        puppet_grant(puppet, "{'type':'history','at':1}", "");
        puppet_free(puppet);
    }
}

TEST(who_takes_a_name_and_no_list_shows_protocol_text)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "who fay\nrooms fay\n");
    puppet_grant(puppet, "{'type':'profile','name':'fay'}", "'name':'fay','online':true");
    puppet_refuse(puppet, "{'type':'rooms'}", "'field':'after','message':'Protocol text.'");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "fay (guest, online)");
    assert_contains(shown, "There is no such page.");
    puppet_free(puppet);
}

TEST(a_request_that_the_server_cannot_read_is_not_awaited_for_ever)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "who\n");
    puppet_hear(puppet, "{'type':'error','code':'bad_json','message':'Unreadable.'}");
    cJSON_Delete(vec_remove(&puppet->requests, 0));
    assert_answers(puppet, "snap\n", "Play Snap");
    puppet_free(puppet);
}

TEST(a_reconnect_brings_the_new_catalog_and_keeps_the_open_form)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "seek 5 first o clock 5+3\n");
    puppet_disconnect(puppet);
    ui_reconnected(puppet->ui);
    puppet_grant(puppet, "{'type':'games'}",
                 "'games':[{'game':'whist','title':'Whist'},{'game':'noughts','options':["
                 "{'name':'size','type':'int','min':3,'max':9}]}],'levels':[],"
                 "'settings':[{'name':'clock','type':'clock','requests':['seek']}]");
    puppet_grant(puppet, "{'type':'resume'}", "'name':'ada'");
    puppet_type(puppet, "\n");
    puppet_grant(puppet,
                 "{'game':'noughts','options':{'size':5},'clock':{'seconds':300},'exclusive':true}",
                 "");
    assert_answers(puppet, "whist\n", "Play Whist");
    puppet_free(puppet);
}

TEST(the_first_release_is_sent_nothing_that_it_lacks)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "challenge bob\n");
    puppet_type(puppet, "\n");
    assert_int_equal(cJSON_GetArraySize(puppet_request(puppet)), 5); /* with its type and id */
    puppet_grant(puppet, "{'name':'bob','game':'noughts','options':{}}", "'room':'r1'");
    puppet_type(puppet, "tell bob hi\n");
    assert_null(json_get(puppet_request(puppet), "offline"));
    puppet_grant(puppet, "{'type':'tell'}", "");
    const char *const later[] = {"seeks\n",   "abort\n",    "organise\n",
                                 "enter x\n", "past bob\n", "grant bob\n"};
    for (size_t i = 0; i < COUNT_OF(later); i++)
        assert_answers(puppet, later[i], "too old");
    puppet_free(puppet);
}

TEST(a_later_server_is_asked_for_lots_expiry_and_one_live_round)
{
    static const struct {
        const char *line, *request, *absent;
    } cases[] = {
        {"challenge bob\n", "{'side':'random','expires':300,'exclusive':true}", "offline"},
        {"challenge bob me o public expires 30m\n", "{'side':'o','private':false,'expires':1800}",
         "team"},
        {"challenge bob 24h/move\n", "{'clock':{'days':1},'offline':true,'expires':604800}",
         "exclusive"},
        {"seek 3d/move\n", "{'clock':{'days':3}}", "exclusive"},
        {"create setup \"x=1: O, o\" 5+3\n", "{'setup':'x=1: O, o','clock':{'seconds':300}}",
         "side"},
        {"create nen a/b c\n", "{'setup':'a/b c'}", "clock"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = puppet_offered(COOKED, LATER_SERVER);
        puppet_type(puppet, cases[i].line);
        puppet_type(puppet, "\n");
        assert_null(json_get(puppet_request(puppet), cases[i].absent));
        puppet_grant(puppet, cases[i].request, "'room':'r1'");
        puppet_free(puppet);
    }
}

TEST(a_scripts_challenger_begins_as_it_did)
{
    struct puppet *puppet = puppet_offered(PIPE, LATER_SERVER);
    puppet_type(puppet, "challenge bob\n\nchallenge cy me random\n\n");
    puppet_grant(puppet, "{'name':'bob','side':'x'}", "'room':'r1'");
    puppet_hear_room(puppet, "'ada'", "", "");
    puppet_grant(puppet, "{'name':'cy','side':'random'}", "'room':'r2'");
    puppet_free(puppet);
}

static void play_computer(struct puppet *puppet, const char *line, const char *bot)
{
    puppet_type(puppet, line);
    puppet_grant(puppet, "{'type':'create'}", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "", "");
    puppet_grant(puppet, bot, "");
}

TEST(the_computer_begins_at_two_and_three_wins_bring_the_next)
{
    struct puppet *puppet = puppet_offered(COOKED, LATER_SERVER);
    play_computer(puppet, "computer\n\n", "{'level':'expert','strength':2}");
    puppet_hear_room(puppet, "'ada'", "'level 2 bot'",
                     "'bots':['level 2 bot'],'strengths':{'level 2 bot':2}");
    puppet_hear_turn(puppet, 1, 1);
    const int winners[] = {1, 2, 1, 1};
    for (int i = 0; i < (int)COUNT_OF(winners); i++) {
        assert_lacks(puppet_shown(puppet), "For level 3");
        puppet_hear(puppet,
                    "{'type':'state','room':'r1','round':%d,'seq':%d,'status':'over','result':{'"
                    "winners':[%d]}}",
                    i + 1, i + 2, winners[i]);
    }
    assert_contains(puppet_shown(puppet), "For level 3");
    play_computer(puppet, "computer\n\n", "{'strength':3}");
    play_computer(puppet, "computer 1\n\n", "{'strength':1}");
    play_computer(puppet, "play\n\n", "{'level':'easy'}");
    puppet_type(puppet, "bot expert\n");
    assert_null(json_get(puppet_request(puppet), "strength"));
    puppet_free(puppet);
}

TEST(the_bot_after_a_seek_is_the_computer_but_for_a_script_the_expert)
{
    const struct ui_terminal terminals[] = {PIPE, COOKED};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct puppet *puppet = puppet_offered(terminals[i], LATER_SERVER);
        puppet_type(puppet, "seek\n\n");
        puppet_grant(puppet, "{'type':'seek'}", "");
        puppet_hear(puppet, "{'type':'unpaired'}");
        puppet_type(puppet, "y\n");
        puppet_grant(puppet, "{'type':'unseek'}", "");
        puppet_type(puppet, "\n");
        puppet_grant(puppet, "{'type':'create'}", "'room':'r1','team':1");
        puppet_hear_room(puppet, "'ada'", "", "");
        assert_int_equal(json_get_int(puppet_request(puppet), "strength", 0),
                         terminals[i].piped ? 0 : 2);
        puppet_grant(puppet, "{'type':'bot','level':'expert'}", "");
        puppet_free(puppet);
    }
}

TEST(a_room_waits_for_the_player_only_while_it_wants_something)
{
    struct puppet *puppet = puppet_in_round(COOKED, 2);
    puppet_type(puppet, "menu\n");
    assert_contains(puppet_shown(puppet), "Your rooms and tournaments:");
    assert_lacks(puppet->shown.data, "Waiting for you");
    assert_answers(puppet, "waiting\n", "Nothing is.");
    assert_contains(puppet->shown.data, "1. Noughts and Crosses: Waiting for bob");
    puppet_hear_room(puppet, "'ada'", "'bob'",
                     "'status':'playing','round':1,'offer':{'kind':'draw','team':2,'agreed':[2]}");
    assert_answers(puppet, "menu\n",
                   "Waiting for you:\r\n  Noughts and Crosses: bob offers a draw");
    assert_lacks(puppet->shown.data, "Your rooms");
    puppet_free(puppet);
}

TEST(whoever_sits_a_round_out_is_told_when_they_play)
{
    const char *const cases[][2] = {
        {"'cy','ada'", "You sit this round out while cy plays. You play round 3."},
        {"'cy','dee'", "dee plays round 3, and you from round 4 on"},
        {"'ada','cy'", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = puppet_in_round(PIPE, 1);
        puppet_hear_room(puppet, "'ada','cy','dee'", "'bob'",
                         "'settings':{'team_size':3,'rotation':'round'}");
        puppet_hear(puppet, "{'type':'state','room':'r1','round':2,'seq':9,'order':[[%s],['bob']]}",
                    cases[i][0]);
        if (cases[i][1])
            assert_contains(puppet_shown(puppet), cases[i][1]);
        else
            assert_lacks(puppet_shown(puppet), "You sit");
        puppet_free(puppet);
    }
}

TEST(provisional_ratings_are_marked_and_listed_last)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "leaders\n");
    puppet_grant(puppet, "{'type':'leaders'}",
                 "'leaders':[{'name':'newcomer','rating':1900,'provisional':true},{'name':'regular'"
                 ",'rating':1600}]");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "1  regular");
    assert_contains(strstr(shown, "2  newcomer"), "1900?");
    puppet_free(puppet);
}

TEST(what_lapses_ends_or_changes_a_role_is_told)
{
    const char *const cases[][2] = {
        {"'type':'lapsed','room':'r1','kind':'draw','team':2", "The draw offer of bob has lapsed."},
        {"'type':'left','room':'r1','reason':'expired'", "challenge has expired"},
        {"'type':'left','room':'r9','reason':'declined','missed':9",
         "[r9] Your challenge was declined."},
        {"'type':'seek_ended'", "seek is withdrawn"},
        {"'type':'role','operator':true", "You are an operator now."},
        {"'type':'chat','room':'r1','from':'cy','text':'hi','watchers_only':true",
         "<cy to the watchers> hi"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = puppet_in_round(PIPE, 1);
        puppet_hear(puppet, "{%s}", cases[i][0]);
        assert_contains(puppet_shown(puppet), cases[i][1]);
        puppet_free(puppet);
    }
}

static struct buf saved;

/* A disk on which only "old" exists. */
static int note_saving(const char *path, const char *bytes, size_t len, bool replace)
{
    if (strcmp(path, "old") == 0 && !replace)
        return EEXIST;
    buf_printf(&saved, "%s=%.*s;", path, (int)len, bytes);
    return 0;
}

static struct puppet *with_disk(void)
{
    struct puppet *puppet = puppet_new((struct ui_config){.name = "ada", .saver = note_saving});
    puppet_grant(puppet, "{'type':'login'}", "'name':'ada','token':'to.ken'");
    return puppet;
}

TEST(a_path_comes_only_from_what_is_typed)
{
    struct ui_session *session = session_new(&(struct ui_config){.saver = note_saving}, 0);
    text_copy(session->model.name, sizeof session->model.name, "ada");
    request_abandon(session);
    input_command(session, "save r1 1 to theirs");
    assert_int_equal(session->requests.len, 0);
    assert_int_equal(session->model.question.kind, QUESTION_TEXT);
    input_line(session, "mine");
    cJSON *reply = cJSON_CreateObject();
    cJSON_AddNumberToObject(reply, "id", (double)session->last_id);
    cJSON_AddStringToObject(reply, "text", "moves");
    request_answered(session, reply, true);
    assert_string_equal(buf_text(&saved), "mine=moves;");
    cJSON_Delete(reply);
    buf_free(&saved);
    session_free(session);
}

TEST(a_file_is_replaced_only_after_a_yes)
{
    struct puppet *puppet = with_disk();
    const char *const answers[] = {"n\n", "y\n"};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        puppet_type(puppet, "save r1 2 to old\n");
        puppet_grant(puppet, "{'type':'export','room':'r1','round':2}", "'text':'moves'");
        assert_contains(puppet_shown(puppet), "Replace it?");
        assert_int_equal(saved.len, 0);
        puppet_type(puppet, answers[i]);
    }
    assert_string_equal(buf_text(&saved), "old=moves;");
    buf_free(&saved);
    puppet_free(puppet);
}

TEST(a_list_is_saved_through_its_pages_and_past_a_round_that_cannot_be_read)
{
    struct puppet *puppet = with_disk();
    puppet_type(puppet, "save past to my rounds\n");
    puppet_grant(puppet, "{'type':'past'}",
                 "'rounds':[{'room':'a','round':1},{'room':'b','round':1}],'next':'7'");
    puppet_grant(puppet, "{'room':'a'}", "'text':'A'");
    puppet_refuse(puppet, "{'room':'b'}", "'code':'unavailable'");
    puppet_grant(puppet, "{'type':'past','after':'7'}", "'rounds':[{'room':'c','round':3}]");
    puppet_grant(puppet, "{'room':'c','round':3}", "'text':'C'");
    assert_string_equal(buf_text(&saved), "my rounds=A\nC;");
    assert_contains(puppet_shown(puppet), "could not give 1 round more");
    buf_free(&saved);
    puppet_free(puppet);
}

/* The second of its two rounds is refused. */
static struct puppet *save_in_part(struct ui_terminal terminal, const char *line)
{
    struct puppet *puppet =
        puppet_new((struct ui_config){.terminal = terminal, .name = "ada", .saver = note_saving});
    puppet_grant(puppet, "{'type':'login'}", "'name':'ada','token':'to.ken'");
    puppet_type(puppet, line);
    puppet_grant(puppet, "{'type':'past'}",
                 "'rounds':[{'room':'a','round':1},{'room':'b','round':1}]");
    puppet_grant(puppet, "{'room':'a'}", "'text':'A'");
    puppet_refuse(puppet, "{'room':'b'}", "'code':'unavailable'");
    return puppet;
}

TEST(a_list_that_lacks_a_round_fails_a_script_and_replaces_no_file_unasked)
{
    struct puppet *puppet = save_in_part(PIPE, "save past to old\n");
    assert_int_equal(ui_status(puppet->ui), UI_FAILED);
    assert_contains(puppet_last_words(puppet), "1 round, so the file is left as it was.");
    puppet_free(puppet);
    puppet = save_in_part(COOKED, "save past to old\n");
    assert_contains(puppet_shown(puppet), "Some rounds are missing, and old exists.");
    puppet_free(puppet);
    puppet = save_in_part(PIPE, "save past to new\n");
    assert_int_equal(ui_status(puppet->ui), UI_FAILED);
    assert_contains(puppet_last_words(puppet), "Saved 1 round to new.");
    assert_string_equal(buf_text(&saved), "new=A;");
    buf_free(&saved);
    puppet_free(puppet);
}

TEST(a_start_is_a_span_a_time_of_day_or_a_date_in_the_local_zone)
{
    enum { NOW_S = 1800000000 }; /* 2027-01-15 09:00 in this zone */
    static const struct {
        const char *text;
        int64_t minutes; /* from now; 0 if it is refused */
    } cases[] = {{"20m", 20}, {"19:30", 630}, {"8:00", 1380},          {"2027-01-16T09:05", 1445},
                 {"20", 0},   {"25:00", 0},   {"2027-01-14T09:00", 0}, {"2027-02-31T09:00", 0},
                 {"", 0}};
    setenv("TZ", "CET-1", 1);
    tzset();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t time_s;
        bool read = calendar_parse(cases[i].text, NOW_S, &time_s);
        assert_int_equal(read ? (time_s - NOW_S) / 60 : 0, cases[i].minutes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_name_leads_to_the_ways_to_play_it),
        cmocka_unit_test(back_after_help_cancels_and_is_no_name),
        cmocka_unit_test(who_takes_a_name_and_no_list_shows_protocol_text),
        cmocka_unit_test(a_request_that_the_server_cannot_read_is_not_awaited_for_ever),
        cmocka_unit_test(a_reconnect_brings_the_new_catalog_and_keeps_the_open_form),
        cmocka_unit_test(the_first_release_is_sent_nothing_that_it_lacks),
        cmocka_unit_test(a_later_server_is_asked_for_lots_expiry_and_one_live_round),
        cmocka_unit_test(a_scripts_challenger_begins_as_it_did),
        cmocka_unit_test(the_computer_begins_at_two_and_three_wins_bring_the_next),
        cmocka_unit_test(whoever_sits_a_round_out_is_told_when_they_play),
        cmocka_unit_test(provisional_ratings_are_marked_and_listed_last),
        cmocka_unit_test(what_lapses_ends_or_changes_a_role_is_told),
        cmocka_unit_test(a_path_comes_only_from_what_is_typed),
        cmocka_unit_test(a_file_is_replaced_only_after_a_yes),
        cmocka_unit_test(a_list_is_saved_through_its_pages_and_past_a_round_that_cannot_be_read),
        cmocka_unit_test(a_start_is_a_span_a_time_of_day_or_a_date_in_the_local_zone),
        cmocka_unit_test(back_closes_only_the_page_after_any_but_help),
        cmocka_unit_test(the_bot_after_a_seek_is_the_computer_but_for_a_script_the_expert),
        cmocka_unit_test(a_room_waits_for_the_player_only_while_it_wants_something),
        cmocka_unit_test(a_list_that_lacks_a_round_fails_a_script_and_replaces_no_file_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
