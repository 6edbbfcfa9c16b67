#include "games/transcript.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

#define RACE "?3,r1,?2,b1,?4,!2,?6,r1,?1"

TEST(steps_of_each_kind_are_written_as_they_were_read)
{
    static const enum step_kind kinds[] = {STEP_CHANCE, STEP_MOVE,   STEP_CHANCE,
                                           STEP_MOVE,   STEP_CHANCE, STEP_RETIRE,
                                           STEP_CHANCE, STEP_MOVE,   STEP_CHANCE};
    struct variant variant = variants_named("ludo players=3");
    struct buf written = {0};
    struct replay replay = replay_begin(&variant, RACE);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(replay_next(&replay));
        assert_int_equal(replay.step.kind, kinds[i]);
        transcript_add(&written, &replay.step);
    }
    assert_false(replay_next(&replay));
    assert_int_equal(replay.moves, 3);
    assert_true(replay_end(&replay));
    assert_string_equal(buf_text(&written), RACE);
    buf_free(&written);
}

TEST(seeking_stops_after_the_chance_that_follows_a_move)
{
    static const char *const prefixes[] = {"?3", "?3,r1,?2", "?3,r1,?2,b1,?4,!2,?6", RACE};
    struct variant variant = variants_named("ludo players=3");
    struct replay replay = replay_begin(&variant, RACE);
    for (size_t moves = 0; moves < COUNT_OF(prefixes); moves++) {
        void *expected = variants_position(&variant, prefixes[moves]);
        assert_true(replay_seek(&replay, moves));
        assert_memory_equal(replay.state, expected, variant.game->state_size);
        free(expected);
    }
    assert_false(replay_seek(&replay, COUNT_OF(prefixes)));
    assert_true(replay_end(&replay));
}

TEST(a_replay_stops_at_the_first_step_that_cannot_be_taken)
{
    static const char *const cases[][3] = {
        /* variant, transcript, what is left unread */
        {"tictactoe", "b2,b2,a1", "b2,a1"},
        {"tictactoe", "b2,,a1", ",a1"},
        {"tictactoe", "?b2", "?b2"},
        {"tictactoe", "b2,!0", "!0"},
        {"tictactoe", "a1,a2,b1,b2,c1,c2", "c2"},
        {"tictactoe", "b2                               ", "b2                               "},
        {"ludo players=3", "3", "3"},
        {"ludo players=3", "?7", "?7"},
        {"ludo players=3", "?3,?3", "?3"},
        {"ludo players=3", "?3,!3", "!3"},
        {"ludo players=3", "?3,!", "!"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct variant variant = variants_named(cases[i][0]);
        struct replay replay = replay_begin(&variant, cases[i][1]);
        while (replay_next(&replay))
            continue;
        assert_string_equal(replay.rest, cases[i][2]);
        assert_false(replay_end(&replay));
    }
}

TEST(an_empty_transcript_is_the_starting_position)
{
    struct variant variant = variants_named("chess");
    struct replay replay = replay_begin(&variant, "");
    assert_true(replay_seek(&replay, 0));
    assert_int_equal(variant.game->actor(replay.state), 0);
    assert_true(replay_end(&replay));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_of_each_kind_are_written_as_they_were_read),
        cmocka_unit_test(seeking_stops_after_the_chance_that_follows_a_move),
        cmocka_unit_test(a_replay_stops_at_the_first_step_that_cannot_be_taken),
        cmocka_unit_test(an_empty_transcript_is_the_starting_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
