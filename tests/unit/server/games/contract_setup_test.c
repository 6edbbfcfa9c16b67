/* What game.h promises of positions as text, checked on every registered game that has them. */
#include "base/text.h"
#include "games/play.h"
#include "tests/support/test.h"
#include "tests/support/walk.h"

enum { POSITIONS = 2000 };

static size_t positions_read;

static void expect_same_moves(const struct walk *walk, const void *state)
{
    struct move_list moves;
    play_legal(walk->game, state, &moves);
    walk_expect(walk, walk->game->actor(state) == walk->actor && moves.count == walk->moves.count);
    walk_expect(walk, memcmp(moves.at, walk->moves.at, moves.count * sizeof *moves.at) == 0);
}

static void check_setup(const struct walk *walk)
{
    const struct game *game = walk->game;
    walk_expect(walk, !game->read_position == !game->write_position);
    walk_expect(walk, !game->read_position == !game->setup_notation);
    if (!game->write_position || walk->actor < 0)
        return;
    char text[SETUP_SIZE];
    game->write_position(walk->state, text);
    walk_expect(walk, text_is_printable(text) && !strpbrk(text, "\"\\"));

    struct variant variant = *walk->variant;
    struct buf why = {0};
    walk_expect(walk, variant_set_up(&variant, text, &why) && strcmp(variant.setup, text) == 0);
    void *state = variant_start(&variant);
    expect_same_moves(walk, state);
    free(state);
    buf_free(&why);
    positions_read++;
}

TEST(a_position_that_is_written_reads_back_with_the_same_moves)
{
    walk_every_game(POSITIONS, check_setup);
    assert_true(positions_read > POSITIONS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_that_is_written_reads_back_with_the_same_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
