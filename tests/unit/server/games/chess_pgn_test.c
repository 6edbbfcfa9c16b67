/* Exported rounds, as an independent reader of PGN takes them. */
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/chess/chess.h"
#include "games/play.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/variants.h"
#include "tests/support/walk.h"

#define PGN_EXTRACT "pgn-extract"

static void write_round(const char *transcript, const struct outcome *outcome, struct buf *out)
{
    struct variant variant = variants_named("chess");
    struct game_record record = {
        .variant = &variant,
        .transcript = transcript,
        .names = {"ada", "bob \"b\\\", cyd"},
        .room = "k7qm2x",
        .round = 3,
        .date = "2000-01-31",
        .outcome = outcome,
    };
    chess_game.write_record(&record, out);
}

/* Runs pgn-extract, and gives all that it prints: its complaints, and the rounds as it would write
 * them itself. */
static void extract(const struct buf *pgn, struct buf *printed)
{
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    if (!in || !out)
        stop_test("no temporary file");
    assert_int_equal(pwrite(fileno(in), pgn->data, pgn->len, 0), pgn->len);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDERR_FILENO);
    char *arguments[] = {(char[]){PGN_EXTRACT}, (char[]){"--quiet"}, (char[]){"-s"}, NULL};
    pid_t child;
    int status;
    assert_int_equal(posix_spawnp(&child, PGN_EXTRACT, &actions, NULL, arguments, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    posix_spawn_file_actions_destroy(&actions);

    rewind(out);
    for (int byte; (byte = fgetc(out)) != EOF;)
        buf_add_char(printed, (char)byte);
    fclose(out);
    fclose(in);
}

/* Lines may break anywhere. */
static const char *unwrapped(struct buf *text)
{
    for (size_t i = 0; i < text->len; i++)
        if (text->data[i] == '\n')
            text->data[i] = ' ';
    return buf_text(text);
}

static void expect_agreement(const char *transcript, const struct outcome *outcome)
{
    struct buf pgn = {0};
    struct buf printed = {0};
    write_round(transcript, outcome, &pgn);
    write_round(transcript, outcome, &pgn); /* one can follow another */
    extract(&pgn, &printed);
    assert_string_equal(unwrapped(&printed), unwrapped(&pgn));
    buf_free(&printed);
    buf_free(&pgn);
}

TEST(a_round_is_written_in_export_format)
{
    struct buf pgn = {0};
    write_round("f2 f3,e7 e5,g2 g4,d8 h4", &(struct outcome){{2, 1}, "checkmate"}, &pgn);
    assert_string_equal(buf_text(&pgn), "[Event \"k7qm2x\"]\n"
                                        "[Site \"bgserver\"]\n"
                                        "[Date \"2000.01.31\"]\n"
                                        "[Round \"3\"]\n"
                                        "[White \"ada\"]\n"
                                        "[Black \"bob \\\"b\\\\\\\", cyd\"]\n"
                                        "[Result \"0-1\"]\n"
                                        "[Termination \"normal\"]\n"
                                        "\n"
                                        "1. f3 e5 2. g4 Qh4# 0-1\n"
                                        "\n");
    buf_free(&pgn);
}

TEST(a_round_that_was_called_off_is_no_draw)
{
    static const char *const reasons[] = {"closed", "abandoned"};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        struct buf pgn = {0};
        write_round("e2 e4", &(struct outcome){.reason = reasons[i]}, &pgn);
        assert_contains(buf_text(&pgn), "[Result \"*\"]\n[Termination \"abandoned\"]\n\n1. e4 *\n");
        buf_free(&pgn);
    }
}

TEST(rounds_that_end_off_the_board_are_read_without_complaint)
{
    tool_require("pgn-extract");
    const char *castled = "e2 e4,e7 e5,g1 f3,b8 c6,f1 c4,f8 c5,e1 g1";
    expect_agreement(castled, &(struct outcome){{1, 2}, "resigned"});
    expect_agreement(castled, &(struct outcome){{0, 0}, "agreed"});
    expect_agreement(castled, &(struct outcome){{1, 2}, "timeout"});
    expect_agreement(castled, &(struct outcome){{0, 0}, "closed"});
    expect_agreement(castled, NULL);
    expect_agreement("", &(struct outcome){{2, 1}, "abandoned"});
    expect_agreement("", NULL);
}

static void check_finished_round(const struct walk *walk)
{
    if (walk->actor != SIDE_NONE)
        return;
    struct outcome outcome = play_outcome(walk->game, walk->state, walk->sides);
    expect_agreement(buf_text(&walk->transcript), &outcome);
}

TEST(pgn_extract_writes_random_rounds_as_we_do)
{
    tool_require("pgn-extract");
    struct variant variant = variants_named("chess");
    walk_variant(&variant, 15000, check_finished_round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_written_in_export_format),
        cmocka_unit_test(a_round_that_was_called_off_is_no_draw),
        cmocka_unit_test(rounds_that_end_off_the_board_are_read_without_complaint),
        cmocka_unit_test(pgn_extract_writes_random_rounds_as_we_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
