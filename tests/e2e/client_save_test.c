/* What a script with no terminal can have bgclient save. */
#include "tests/support/bgclient.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

#define FEN "4k3/8/4K3/8/8/8/8/7R w - - 0 1"
#define LINES "programs=$(cd \"$BUILD\" && pwd) && cd \"$2\" && printf '%s\\n' "
#define TO_CLIENT " | \"$programs/bgclient\" \"$1\" --name ada"

static void assert_prints(const struct server *server, const char *command,
                          const char *const *parts)
{
    struct child *shell = bgclient_shell(server, command, 0);
    const char *rest = buf_text(&shell->output.received);
    for (; *parts; parts++) {
        assert_contains(rest, *parts);
        rest = strstr(rest, *parts);
    }
    child_free(shell);
}

TEST(a_round_from_a_position_and_a_list_are_saved)
{
    struct server *server = server_start(NULL);
    assert_prints(server,
                  LINES "'local chess setup " FEN "' '' position Rh8 'save to one.pgn' n "
                        "'local chess' '' f3 e5 g4 Qh4 n" TO_CLIENT " && cat one.pgn",
                  WORDS("The position in FEN\n" FEN, "Saved 1 round to one.pgn.",
                        "[FEN \"" FEN "\"]", "Rh8#"));
    assert_prints(server, LINES "'save past ada chess to one.pgn'" TO_CLIENT " && cat one.pgn",
                  WORDS("Saved 2 rounds", "Qh4#", "\n\n[Event", "Rh8#"));
    server_finish(server);
}

TEST(a_script_that_cannot_save_fails_and_leaves_no_file)
{
    const char *const commands[] = {
        LINES "'save nosuchroom to x'" TO_CLIENT,
        LINES "'save past to x'" TO_CLIENT,
        LINES "'save results nosuchcode to x'" TO_CLIENT,
        LINES "local '' 1 4 2 5 3 'save to x/y'" TO_CLIENT,
    };
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        child_free(bgclient_shell(server, commands[i], 1));
    child_free(bgclient_shell(server, "test ! -e \"$2/x\"", 0));
    server_finish(server);
}

TEST(a_tournament_is_made_awaited_and_saved)
{
    struct server *server = server_start(NULL);
    assert_prints(
        server,
        LINES
        "'organise games 2 pause 0 title Class' '' 'tournament bot 1' "
        "'tournament bot easy' 'tournament bot advanced' 'tournament start' 'tournament wait' "
        "'save results to r.csv' 'save rounds to r.txt' 'past tournament'" TO_CLIENT
        " && wc -l <r.csv && cat r.csv",
        WORDS("Your tournament's code is", "Class: over", "bye", "Saved it to r.csv",
              "Saved it to r.txt", "  6. ", "4\n", "level 1 bot"));
    server_finish(server);
}

TEST(a_lost_round_says_why)
{
    struct server *server = server_start(NULL);
    struct peer *bob = peer_login(server->port, "bob");
    const char *room =
        json_get_string(peer_ok(bob, "{'type':'create','game':'chess'}"), "room", "");
    peer_ok(bob, "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    peer_refused(bob, "illegal_move", "{'type':'move','room':'%s','move':'e2 e5'}", room);
    peer_ok(bob, "{'type':'resign','room':'%s'}", room);
    assert_prints(server, LINES "'past bob' 1" TO_CLIENT,
                  WORDS("bob vs easy bot (won)", "bob's last move, e2 e5, was refused: ", "menu: 1",
                        "e2 e5, was refused"));
    peer_close(bob);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_from_a_position_and_a_list_are_saved),
        cmocka_unit_test(a_script_that_cannot_save_fails_and_leaves_no_file),
        cmocka_unit_test(a_tournament_is_made_awaited_and_saved),
        cmocka_unit_test(a_lost_round_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
