/* Whole games in line mode against the real server: through piped bgclient, a plain socket, and
 * telnet on a pty. */
#include <stdio.h>
#include <sys/socket.h>

#include "games/registry.h"
#include "tests/support/bgclient.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#define X_WINS "1\n1,2\nb2\n3\n9\n"
#define STALEMATE "1\n2\n3\n5\n4\n6\n8\n7\n9\n"
#define AGAIN "play again? (y/n): "

static int start_server(void **fixture)
{
    *fixture = server_start(NULL);
    return 0;
}

static int finish_server(void **fixture)
{
    server_finish(*fixture);
    return 0;
}

static struct child *start_piped(const struct server *server)
{
    return bgclient_start((struct bgclient_options){.folder = server->folder,
                                                    .argv = WORDS("bgclient", server->address)});
}

/* Runs a script, and asserts that its output has those texts in order, and no escape code. */
static void assert_script(const struct server *server, const char *script, const char *const *texts)
{
    struct child *child = start_piped(server);
    child_send(child, script);
    child_end_input(child);
    for (; *texts; texts++)
        child_await(child, *texts);
    child_expect_exit(child, 0);
    assert_null(strpbrk(buf_text(&child->output.received), "\x1b\r"));
    child_free(child);
}

static void two_players_at_one_keyboard_play_on_and_get_a_summary(void **fixture)
{
    assert_script(*fixture, "ada\n99\n1\nfirst o\n\n1\n1\n0\n1,2\nb2\n3\n9\nY\n" STALEMATE "n\n",
                  WORDS("Welcome", "is not on the menu", "1. Two players", "3x3, first o",
                        "+--+--+--+\n|1 |2 |3 |\n", "Player O Enter your move: 1\n",
                        "already taken", "Player X Enter your move: 0\n",
                        "Player X Enter your move: 1,2\n", "+--+--+--+\n|O |X |3 |\n",
                        "Congratulations, Player 2!", AGAIN, "stalemate", AGAIN,
                        "after 2 rounds: Player 1: 0, Player 2: 1, drawn: 1.", "Goodbye"));
}

static void a_round_can_be_reviewed_stepped_through_exported_and_counted(void **fixture)
{
    assert_script(
        *fixture, "ada\n1\n\n" X_WINS "review\nlast\n\nexport\nn\npast\n1\n\n4\nback\nstats\n",
        WORDS("mistake at move 2", "turned a proven draw into a loss", "X won with a line",
              "The round as text", "Your past rounds", "The start of a round of 5 moves",
              "Move 1 of 5: X played a1.", "Move 4 of 5", "1 round between people",
              " 1 |100|100|100|", "Most popular opening: a1 (played in 1 round"));
}

/* The move that the prompt gives as its example, or else the first that `moves` lists. */
static void play_some_move(struct child *child, const char *prompt)
{
    const char *example = strstr(prompt, "(like ");
    if (example) {
        example += strlen("(like ");
    } else {
        child_send(child, "moves\n");
        child_await(child, "Your legal moves\n");
        example = child_await(child, "Enter your move: ");
    }
    char line[32];
    snprintf(line, sizeof line, "%.*s\n", (int)strcspn(example, "),\n"), example);
    child_send(child, line);
}

/* Waits for a prompt that ends the output, and returns its line. */
static const char *await_prompt(struct child *child)
{
    for (;;) {
        child_await(child, ": ");
        struct stream *output = &child->output;
        const char *line = (const char *)memrchr(output->received.data, '\n', output->seen) + 1;
        bool asks = strstr(line, "Enter your move") || strstr(line, AGAIN);
        if (asks && output->seen == output->received.len && !strchr(line, '\n'))
            return line;
    }
}

static void every_game_is_played_to_its_end_from_what_the_prompts_say(void **fixture)
{
    struct child *child = start_piped(*fixture);
    child_send(child, "ada\n");
    for (size_t i = 0; registry_game(i); i++) {
        char script[64];
        snprintf(script, sizeof script, "2\n%s\n\n", registry_game(i)->id);
        child_send(child, script);
        const char *prompt;
        while (!strstr(prompt = await_prompt(child), AGAIN))
            play_some_move(child, prompt);
        child_send(child, "n\n");
        child_await(child, "Final score after 1 round");
    }
    child_end_input(child);
    child_expect_exit(child, 0);
    child_free(child);
}

static const char *create_room(struct peer *host, const char *settings)
{
    return json_get_string(peer_ok(host, "{'type':'create','game':'tictactoe'%s}", settings),
                           "room", "");
}

static void a_script_in_one_packet_waits_for_its_turns(void **fixture)
{
    const struct server *server = *fixture;
    struct peer *bob = peer_login(server->port, "bob");
    const char *room = create_room(bob, "");
    struct stream ada = stream_connect(server->port, NULL);
    stream_send(&ada, "\nada\n5\n1\n4\n5\n6\nn\n");
    assert_int_equal(shutdown(ada.fd, SHUT_WR), 0);
    const char *const moves[] = {"1", "2", "9"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        peer_await(bob, "{'type':'state','move_count':%zu,'turn':{'player':'bob'}}", 2 * i);
        peer_ok(bob, "{'type':'move','room':'%s','move':'%s'}", room, moves[i]);
    }
    const char *transcript = stream_await_end(&ada);
    assert_contains(transcript, "ada, Player O Enter your move: 6\r\n");
    assert_contains(transcript, "Congratulations, ada!");
    assert_contains(transcript, "Final score after 1 round: bob 0, ada 1.");
    assert_lacks(transcript, "\x1b");
    stream_close(&ada);
    peer_close(bob);
}

static void a_token_brings_a_plain_socket_back_to_its_seat(void **fixture)
{
    const struct server *server = *fixture;
    struct stream first = stream_connect(server->port, NULL);
    stream_send(&first, "\nada\n1\n\n5\n");
    stream_await(&first, "Your token is ");
    char token[TOKEN_MAX_LEN + 2];
    snprintf(token, sizeof token, "%s", stream_await(&first, "\r"));
    stream_await(&first, "Player O Enter your move: ");
    stream_close(&first);

    struct stream second = stream_connect(server->port, NULL);
    stream_send(&second, "\n");
    stream_await(&second, "name? ");
    stream_send(&second, token);
    assert_contains(stream_await(&second, "Player O Enter your move: "), "|4 |X |6 |");
    stream_close(&second);
}

static struct child *start_telnet(const struct server *server)
{
    tool_require("telnet");
    char port[16];
    snprintf(port, sizeof port, "%d", server->port);
    struct child *telnet = child_start((struct child_options){
        .argv = WORDS("telnet", "127.0.0.1", port),
        .env = WORDS("TERM=xterm"),
        .cols = 80,
        .rows = 24,
    });
    child_await(telnet, "Press Enter to play");
    child_send(telnet, "\r");
    child_await(telnet, BGCLIENT_FULL_SCREEN);
    child_send(telnet, "line\r");
    child_await(telnet, "What is your name? ");
    return telnet;
}

static void say(struct child *child, const char *keys, const char *answer)
{
    child_send(child, keys);
    child_await(child, answer);
}

static void telnet_hosts_a_team_game_and_keeps_what_is_being_typed(void **fixture)
{
    const struct server *server = *fixture;
    struct child *ada = start_telnet(server);
    say(ada, "ada\r", "command: ");
    say(ada, "4\r", "A new room: Tic-tac-toe");
    say(ada, "teams 2\r", "2 players a team, a move each");
    say(ada, "\r", "Type start to begin");

    struct peer *bob = peer_login(server->port, "bob");
    const char *room =
        json_get_string(json_first(peer_ok(bob, "{'type':'rooms'}"), "rooms"), "room", "");
    peer_ok(bob, "{'type':'join','room':'%s'}", room);
    child_await(ada, "bob joined team 2.");
    say(ada, "bot easy 1\r", "Team 1 (X): ada, easy bot");
    say(ada, "start\r", "Next: bob for O, the easy bot for X");

    say(ada, "say good lu", "say good lu");
    peer_ok(bob, "{'type':'say','room':'%s','text':'hello'}", room);
    child_await(ada, "<bob> hello");
    child_await(ada, "ada, Player X Enter your move: say good lu");
    say(ada,
        "vk\x7f\x7f"
        "ck\r",
        "<ada> good luck");
    say(ada, "5\r", "Waiting for bob (O) to move.");
    peer_ok(bob, "{'type':'resign','room':'%s'}", room);
    child_await(ada, "Congratulations, ada and the easy bot! X wins by resignation.");
    say(ada, "quit\r", "Final score after 1 round");
    child_await(ada, "Connection closed");
    child_free(ada);
    peer_close(bob);
}

static void a_challenge_between_accounts_is_rated_and_shows_no_password(void **fixture)
{
    const struct server *server = *fixture;
    struct child *ada = start_telnet(server);
    say(ada, "ada\r", "command: ");
    say(ada, "register\r", "at least 8 characters): ");
    say(ada, "open sesame\r", "again: ");
    say(ada, "open sesame\r", "is now your account");

    struct child *bob = start_piped(server);
    child_send(bob, "bob\nregister\nswordfish\nswordfish\nchallenge ada rated 5+3\n\n5\n");
    child_await(ada, "bob challenges you to Tic-tac-toe, clock 5+3, rated, you play O.");
    say(ada, "accept\r", "Player O Enter your move: ");
    say(ada, "draw\r", "offers a draw");
    child_await(bob, "ada offers a draw. Type accept or decline.");
    say(bob, "accept\nleaders\n", "drawn by agreement");
    child_await(bob, "Your rating in Tic-tac-toe is now 1500");
    child_await(bob, "The leaders in Tic-tac-toe");
    child_await(ada, AGAIN);
    assert_lacks(buf_text(&ada->output.received), "sesame");
    assert_lacks(buf_text(&bob->output.received), "swordfish");
    child_free(ada);
    child_free(bob);
}

static void two_scripts_that_seek_the_same_are_paired_and_play(void **fixture)
{
    const struct server *server = *fixture;
    const char *const scripts[] = {"\nada\nseek connect4\n\n1\n1\n1\n1\n",
                                   "\nbob\nseek connect4\n\n2\n2\n2\n2\n"};
    struct stream players[COUNT_OF(scripts)];
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        players[i] = stream_connect(server->port, NULL);
        stream_send(&players[i], scripts[i]);
    }
    for (size_t i = 0; i < COUNT_OF(players); i++)
        assert_contains(stream_await(&players[i], "Red wins with a line."),
                        "An opponent is found.");
    for (size_t i = 0; i < COUNT_OF(players); i++)
        stream_close(&players[i]);
}

#define WITH_SERVER(test) cmocka_unit_test_setup_teardown(test, start_server, finish_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SERVER(two_players_at_one_keyboard_play_on_and_get_a_summary),
        WITH_SERVER(a_round_can_be_reviewed_stepped_through_exported_and_counted),
        WITH_SERVER(every_game_is_played_to_its_end_from_what_the_prompts_say),
        WITH_SERVER(a_script_in_one_packet_waits_for_its_turns),
        WITH_SERVER(a_token_brings_a_plain_socket_back_to_its_seat),
        WITH_SERVER(telnet_hosts_a_team_game_and_keeps_what_is_being_typed),
        WITH_SERVER(a_challenge_between_accounts_is_rated_and_shows_no_password),
        WITH_SERVER(two_scripts_that_seek_the_same_are_paired_and_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
