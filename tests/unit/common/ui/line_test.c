/* Line mode in a room: what is printed, what a line is taken for, and when it is taken. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

static void hear_end(struct puppet *puppet, const char *result)
{
    puppet_hear(puppet,
                "{'type':'state','room':'r1','round':1,'seq':9,'status':'over','sides':['x','o'],"
                "'result':%s," PUPPET_EMPTY_BOARD "}",
                result);
}

TEST(the_board_is_ruled_and_its_free_cells_numbered)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    puppet_hear(puppet, "{'type':'state','room':'r1','round':1,'seq':2,'sides':['x','o'],"
                        "'move_count':1,'last':'a1','mover':2,'turn':{'team':1,'player':'ada'},"
                        "'legal':['c1'],'view':{'legend':[{'key':'x','text':'X'},"
                        "{'key':'o','text':'O'}],'zones':[{'kind':'grid','cells':['ox.','...'],"
                        "'cols':'a b c','rows':'1 2','numbered':true}]}}");
    assert_string_equal(puppet_shown(puppet), "\nbob played a1 (cell 1).\n"
                                              "+--+--+--+\n"
                                              "|O |X |3 |\n"
                                              "+--+--+--+\n"
                                              "|4 |5 |6 |\n"
                                              "+--+--+--+\n"
                                              "ada, Player X Enter your move: ");
    puppet_free(puppet);
}

TEST(a_mistyped_command_is_suggested_and_a_mistyped_move_goes_to_the_server)
{
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    puppet_type(puppet, "resgin\n");
    assert_contains(puppet_shown(puppet), "Did you mean resign?");
    puppet_type(puppet, "resign or not\n");
    assert_null(puppet_request(puppet));
    const char *const moves[] = {"z9", "Nf3", "O-O", "qs", "(1, 2)", "xyzzy"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        puppet_type(puppet, moves[i]);
        puppet_type(puppet, "\n");
        assert_string_equal(json_get_string(puppet_request(puppet), "move", ""), moves[i]);
        puppet_refuse(puppet, "{'type':'move','room':'r1','seq':1}", "'message':'No such cell.'");
        assert_contains(puppet_shown(puppet), "No such cell.\nada, Player X Enter your move: ");
    }
    puppet_free(puppet);
}

static void hear_hand(struct puppet *puppet, int seq, int team, const char *card)
{
    puppet_hear(puppet,
                "{'type':'state','room':'r1','round':1,'seq':%d,'sides':['x','o'],"
                "'turn':{'team':%d,'player':'ada'},'legal':['%s','draw'],'view':{'zones':["
                "{'kind':'row','label':'Hand','secret':true,'items':[{'text':'%s'}]}]}}",
                seq, team, card, card);
}

TEST(a_legal_move_wins_over_a_command_unless_that_has_a_slash)
{
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    hear_hand(puppet, 2, 1, "7h");
    puppet_type(puppet, "draw\n/draw\n");
    puppet_grant(puppet, "{'type':'move','move':'draw'}", "");
    puppet_grant(puppet, "{'type':'draw','seq':2}", "");
    puppet_free(puppet);
}

TEST(at_one_keyboard_a_hand_is_covered_until_its_player_is_ready)
{
    struct puppet *puppet = puppet_in_round(RAW, 2);
    puppet_hear_room(puppet, "'ada'", "'ada'", "");
    hear_hand(puppet, 2, 1, "7h");
    puppet_type(puppet, "moves\rboard\r7\t\x15x\r");
    const char *covered = puppet_shown(puppet);
    assert_contains(covered, "Hand the keyboard to Player 1");
    assert_lacks(covered, "7h");
    assert_null(puppet_request(puppet));

    puppet_type(puppet, "\r");
    assert_contains(puppet_shown(puppet), "Hand: 7h");
    hear_hand(puppet, 3, 2, "Qs");
    const char *next = puppet_shown(puppet);
    assert_contains(next, "\x1b[2J");
    assert_contains(next, "Hand the keyboard to Player 2");
    assert_lacks(next, "Qs");
    puppet_free(puppet);
}

TEST(a_script_waits_for_its_turn_and_for_the_events_of_its_last_move)
{
    const struct ui_terminal terminals[] = {PIPE, COOKED, RAW};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct puppet *puppet = puppet_in_round(terminals[i], 1);
        puppet_type(puppet, "a1\r\nb2\r\n");
        puppet_grant(puppet, "{'move':'a1','seq':1}", "");
        assert_int_equal(puppet->requests.count, 1);
        puppet_hear_turn(puppet, 2, 2);
        assert_null(puppet_request(puppet));
        puppet_hear_turn(puppet, 3, 1);
        puppet_grant(puppet, "{'move':'b2','seq':3}", "");
        assert_null(puppet_request(puppet));
        assert_int_equal(puppet->typed.len, 0);
        puppet_free(puppet);
    }
}

TEST(a_person_out_of_turn_is_answered_and_a_script_can_still_talk)
{
    struct puppet *puppet = puppet_in_round(COOKED, 2);
    puppet_type(puppet, "a1\n");
    puppet_refuse(puppet, "{'type':'move'}", "'code':'not_your_turn'");
    puppet_free(puppet);

    puppet = puppet_in_round(PIPE, 2);
    puppet_type(puppet, "say well, hello\n");
    puppet_grant(puppet, "{'type':'say','room':'r1','text':'well, hello'}", "");
    puppet_free(puppet);
}

TEST(ctrl_c_gets_past_a_line_that_is_waiting)
{
    struct puppet *puppet = puppet_in_round(RAW, 2);
    puppet_type(puppet, "board\ra1\r");
    assert_int_equal(ui_status(puppet->ui), UI_RUNNING);
    puppet_type(puppet, "\x03");
    assert_int_equal(ui_status(puppet->ui), UI_QUIT);
    assert_null(puppet_request(puppet));
    puppet_free(puppet);
}

TEST(every_line_end_gives_one_line_even_a_byte_at_a_time)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    const char script[] = "say a\r\nsay b\r\0say c\rsay dx\b\n";
    const char *const said[] = {"{'text':'a'}", "{'text':'b'}", "{'text':'c'}", "{'text':'d'}"};
    size_t count = 0;
    for (size_t i = 0; i + 1 < sizeof script; i++) {
        assert_int_equal(ui_input(puppet->ui, &script[i], 1), 1);
        if (puppet_request(puppet) && count < COUNT_OF(said))
            puppet_grant(puppet, said[count++], "");
        assert_lacks(puppet_shown(puppet), "Two players");
    }
    assert_int_equal(count, COUNT_OF(said));
    puppet_free(puppet);
}

TEST(a_line_that_never_ends_is_refused_and_the_next_is_taken)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    for (int i = 0; i < 2000; i++)
        puppet_type(puppet, "say aaaaaaaaaaaaaaaa");
    assert_contains(puppet_shown(puppet), "too long");
    puppet_type(puppet, "\nsay hi\n");
    puppet_grant(puppet, "{'text':'hi'}", "");
    puppet_free(puppet);
}

TEST(a_message_does_not_destroy_what_is_being_typed)
{
    struct puppet *puppet = puppet_in_round(RAW, 1);
    puppet_type(puppet, "say helo\x1b[D");
    assert_string_equal(puppet_shown(puppet), "say helo\b");
    puppet_hear(puppet, "{'type':'chat','room':'r1','from':'bob','text':'hurry'}");
    assert_string_equal(puppet_shown(puppet),
                        "\r\x1b[K<bob> hurry\r\nada, Player X Enter your move: say helo\b");
    puppet_type(puppet, "l\r");
    puppet_grant(puppet, "{'type':'say','text':'hello'}", "");
    puppet_free(puppet);
}

TEST(tab_completes_commands_and_games)
{
    struct puppet *puppet = puppet_at_home(RAW);
    puppet_type(puppet, "lead\tsn\t\r");
    puppet_grant(puppet, "{'type':'leaders','game':'snap'}", "");
    puppet_free(puppet);
}

TEST(the_end_of_a_round_is_announced_and_yes_goes_on)
{
    const char *const cases[][3] = {
        {"{'winners':[2],'reason':'line'}", "Congratulations, bob! O wins with a line.", "y\n"},
        {"{'winners':[],'reason':'full'}", "stalemate", "Y\n"},
        {"{'winners':[1],'reason':'new_rule'}", "X wins (new rule).", "yes\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puppet *puppet = puppet_in_round(PIPE, 2);
        puppet_type(puppet, cases[i][2]);
        hear_end(puppet, cases[i][0]);
        puppet_grant(puppet, "{'type':'again','room':'r1','seq':9}", "");
        const char *shown = puppet_shown(puppet);
        assert_contains(shown, cases[i][1]);
        assert_contains(shown, "Do you want to play again? (y/n): ");
        puppet_free(puppet);
    }
}

TEST(no_leaves_with_a_summary)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    hear_end(puppet, "{'winners':[1],'reason':'line'}");
    puppet_type(puppet, "n\n");
    puppet_grant(puppet, "{'type':'leave','room':'r1'}", "");
    puppet_hear(puppet, "{'type':'left','room':'r1','teams':[{'score':2},{'score':1}]}");
    assert_contains(puppet_shown(puppet), "Final score after 3 rounds: ada 2, bob 1.");
    puppet_free(puppet);
}

TEST(leaving_a_round_against_a_person_asks_first)
{
    struct puppet *puppet = puppet_in_round(COOKED, 1);
    puppet_type(puppet, "leave\n");
    puppet_type(puppet, "n\n");
    puppet_type(puppet, "leave\n");
    assert_null(puppet_request(puppet));
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'leave'}", "");
    puppet_free(puppet);
}

TEST(the_end_of_input_keeps_a_running_round_and_takes_an_unfinished_line)
{
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    puppet_type(puppet, "a1");
    ui_input_ended(puppet->ui);
    puppet_grant(puppet, "{'move':'a1'}", "");
    assert_int_equal(ui_status(puppet->ui), UI_RUNNING);
    puppet_hear_turn(puppet, 2, 2);
    assert_null(puppet_request(puppet));
    assert_int_equal(ui_status(puppet->ui), UI_QUIT);
    puppet_free(puppet);
}

TEST(someone_who_joins_between_rounds_votes_at_once)
{
    struct puppet *puppet = puppet_at_home(PIPE);
    puppet_type(puppet, "join r1\n");
    puppet_grant(puppet, "{'type':'join'}", "'room':'r1','team':1");
    puppet_hear_room(puppet, "'ada'", "'bob'", "'status':'over','round':1");
    puppet_grant(puppet, "{'type':'again','room':'r1'}", "");
    puppet_free(puppet);
}

TEST(absence_is_told_with_its_times)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    puppet_hear_room(puppet, "'ada'", "'bob'", "'away':[{'name':'bob','ms':0,'left_ms':120000}]");
    assert_contains(puppet_shown(puppet), "bob lost the connection, and has 2 min to return.");
    ui_tick(puppet->ui, 25000);
    puppet_type(puppet, "board\n");
    assert_contains(puppet_shown(puppet), "bob has been away for 25 s.");
    puppet_hear_room(puppet, "'ada'", "'bob'", "");
    assert_contains(puppet_shown(puppet), "bob is back.");
    puppet_free(puppet);
}

TEST(the_learner_says_how_much_it_knows_whenever_that_changes)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    puppet_hear_room(puppet, "'ada'", "'bob'", "'learned':41");
    assert_contains(puppet_shown(puppet), "has learned from 41 rounds");
    puppet_hear_room(puppet, "'ada'", "'bob'", "'learned':41");
    assert_lacks(puppet_shown(puppet), "learned");
    puppet_free(puppet);
}

TEST(a_turn_in_another_room_is_told_and_moves_go_to_the_room_in_front)
{
    struct puppet *puppet = puppet_in_round(PIPE, 2);
    puppet_type(puppet, "watch r2\n");
    puppet_grant(puppet, "{'type':'watch'}", "'room':'r2'");
    puppet_hear_turn(puppet, 2, 1);
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "It is your turn in another room. Type: room r1");
    assert_lacks(shown, "+--+");
    puppet_type(puppet, "room\nb2\n");
    puppet_grant(puppet, "{'type':'move','room':'r1','seq':2}", "");
    puppet_free(puppet);
}

TEST(a_seek_that_nobody_answers_offers_a_bot_at_the_same_game)
{
    struct puppet *puppet = puppet_at_home(COOKED);
    puppet_type(puppet, "seek 5\n\n");
    puppet_grant(puppet, "{'type':'seek','options':{'size':5}}", "");
    puppet_hear(puppet, "{'type':'unpaired'}");
    assert_contains(puppet_shown(puppet), "Play a bot instead? (y/n): ");
    puppet_type(puppet, "y\n");
    puppet_grant(puppet, "{'type':'unseek'}", "");
    assert_contains(puppet_shown(puppet), "Against the advanced bot: Noughts and Crosses, 5x5");
    puppet_free(puppet);
}

TEST(commands_become_their_requests)
{
    const char *const cases[][2] = {
        {"team psst\n", "{'type':'say','room':'r1','team_only':true,'text':'psst'}"},
        {"tell bob hi there\n", "{'type':'tell','name':'bob','text':'hi there'}"},
        {"ignore bob\n", "{'type':'ignore','name':'bob'}"},
        {"undo\n", "{'type':'takeback','seq':1}"},
        {"bot Expert o\n", "{'type':'bot','level':'expert','team':2}"},
        {"kick easy bot\n", "{'type':'kick','name':'easy bot'}"},
        {"switch 2\n", "{'type':'switch','team':2}"},
        {"stop\n", "{'type':'stop','room':'r1'}"},
        {"history 3\n", "{'type':'history','room':'r1','round':3,'at':0}"},
        {"export k7 2\n", "{'type':'export','room':'k7','round':2}"},
        {"stats 4 bots\n", "{'type':'stats','game':'noughts','options':{'size':4},'by':'bots'}"},
        {"ban bob 2h rude words\n", "{'type':'ban','name':'bob','seconds':7200,"
                                    "'reason':'rude words'}"},
        {"mute ::1\n", "{'type':'mute','address':'::1'}"},
        {"announce Closing soon\n", "{'type':'announce','text':'Closing soon'}"},
    };
    struct puppet *puppet = puppet_in_round(PIPE, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        puppet_type(puppet, cases[i][0]);
        puppet_refuse(puppet, cases[i][1], "'message':'Not now.'");
        assert_contains(puppet_shown(puppet), "Not now.");
    }
    puppet_free(puppet);
}

TEST(the_lobby_is_followed_only_while_the_full_screen_is_at_home)
{
    struct puppet *puppet = puppet_at_home(RAW);
    assert_null(puppet_request(puppet));
    puppet_type(puppet, "screen\r");
    puppet_grant(puppet, "{'type':'lobby','on':true}", "");
    puppet_grant(puppet, "{'type':'rooms'}", "'rooms':[]");
    assert_contains(puppet_shown(puppet), "\x1b[?1049h");
    puppet_type(puppet, "line\r");
    puppet_grant(puppet, "{'type':'lobby','on':false}", "");
    const char *shown = puppet_shown(puppet);
    assert_contains(shown, "\x1b[?1049l");
    assert_contains(shown, "Choose 1-");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_ruled_and_its_free_cells_numbered),
        cmocka_unit_test(a_mistyped_command_is_suggested_and_a_mistyped_move_goes_to_the_server),
        cmocka_unit_test(a_legal_move_wins_over_a_command_unless_that_has_a_slash),
        cmocka_unit_test(at_one_keyboard_a_hand_is_covered_until_its_player_is_ready),
        cmocka_unit_test(a_script_waits_for_its_turn_and_for_the_events_of_its_last_move),
        cmocka_unit_test(a_person_out_of_turn_is_answered_and_a_script_can_still_talk),
        cmocka_unit_test(ctrl_c_gets_past_a_line_that_is_waiting),
        cmocka_unit_test(every_line_end_gives_one_line_even_a_byte_at_a_time),
        cmocka_unit_test(a_line_that_never_ends_is_refused_and_the_next_is_taken),
        cmocka_unit_test(a_message_does_not_destroy_what_is_being_typed),
        cmocka_unit_test(tab_completes_commands_and_games),
        cmocka_unit_test(the_end_of_a_round_is_announced_and_yes_goes_on),
        cmocka_unit_test(no_leaves_with_a_summary),
        cmocka_unit_test(leaving_a_round_against_a_person_asks_first),
        cmocka_unit_test(the_end_of_input_keeps_a_running_round_and_takes_an_unfinished_line),
        cmocka_unit_test(someone_who_joins_between_rounds_votes_at_once),
        cmocka_unit_test(absence_is_told_with_its_times),
        cmocka_unit_test(the_learner_says_how_much_it_knows_whenever_that_changes),
        cmocka_unit_test(a_turn_in_another_room_is_told_and_moves_go_to_the_room_in_front),
        cmocka_unit_test(a_seek_that_nobody_answers_offers_a_bot_at_the_same_game),
        cmocka_unit_test(commands_become_their_requests),
        cmocka_unit_test(the_lobby_is_followed_only_while_the_full_screen_is_at_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
