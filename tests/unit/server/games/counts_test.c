/* The published counts of the games of lines. Those of chess are in chess_moves_test.c. */
#include "base/alloc.h"
#include "games/mnk.h"
#include "games/order_chaos.h"
#include "games/play.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

union any_state {
    struct mnk mnk;
    struct order_chaos order_chaos;
};

static uint64_t perft(const struct game *game, const void *state, int depth)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    if (depth == 1)
        return moves.count;
    uint64_t count = 0;
    for (size_t i = 0; i < moves.count; i++) {
        union any_state next;
        memcpy(&next, state, game->state_size);
        game->apply(&next, moves.at[i]);
        count += perft(game, &next, depth - 1);
    }
    return count;
}

static void expect_perft(const struct game *game, const uint64_t *counts, size_t depths)
{
    void *state = variants_position_in(game->id, "");
    for (size_t i = 0; i < depths; i++)
        assert_int_equal(perft(game, state, (int)i + 1), counts[i]);
    free(state);
}

TEST(order_and_chaos_perft)
{
    static const uint64_t counts[] = {72, 5040, 342720, 22619520};
    expect_perft(&order_chaos_game, counts, COUNT_OF(counts));
}

TEST(connect_four_perft)
{
    static const uint64_t counts[] = {7, 49, 343, 2401, 16807, 117649, 823536, 5673234};
    expect_perft(&connect4_game, counts, COUNT_OF(counts));
}

/* Counts rounds by the first side's place: 0 for a draw. */
static void count_rounds(const struct mnk *state, uint64_t by_place[3])
{
    struct move_list moves;
    play_legal(&tictactoe_game, state, &moves);
    if (moves.count == 0)
        by_place[play_outcome(&tictactoe_game, state, 2).place[0]]++;
    for (size_t i = 0; i < moves.count; i++) {
        struct mnk next = *state;
        tictactoe_game.apply(&next, moves.at[i]);
        count_rounds(&next, by_place);
    }
}

TEST(tic_tac_toe_has_255168_rounds) /* OEIS A061526 */
{
    uint64_t by_place[3] = {0};
    struct mnk *state = variants_position_in("tictactoe", "");
    count_rounds(state, by_place);
    assert_int_equal(by_place[0], 46080);
    assert_int_equal(by_place[1], 131184);
    assert_int_equal(by_place[2], 77904);
    free(state);
}

enum { SMALL_AREA = 16 };

/* Every position of a small board, each numbered by reading its cells in base 3. */
struct census {
    size_t cell_weight[SMALL_AREA + 1];
    uint8_t *seen; /* a bit for each number */
    uint64_t positions, final;
};

static void visit(struct census *census, const struct mnk *state, size_t number)
{
    struct move_list moves;
    play_legal(&tictactoe_game, state, &moves);
    census->seen[number / 8] |= (uint8_t)(1 << number % 8);
    census->positions++;
    census->final += moves.count == 0;
    for (size_t i = 0; i < moves.count; i++) {
        size_t next_number = number + census->cell_weight[moves.at[i]] * board_mark_of(state->turn);
        if (census->seen[next_number / 8] & 1 << next_number % 8)
            continue;
        struct mnk next = *state;
        tictactoe_game.apply(&next, moves.at[i]);
        visit(census, &next, next_number);
    }
}

static struct census census_of(const char *variant)
{
    struct census census = {.cell_weight = {1}};
    for (size_t cell = 1; cell <= SMALL_AREA; cell++)
        census.cell_weight[cell] = census.cell_weight[cell - 1] * 3;
    census.seen = alloc_zeroed(census.cell_weight[SMALL_AREA] / 8 + 1, 1);
    struct mnk *state = variants_position_in(variant, "");
    visit(&census, state, 0);
    free(state);
    free(census.seen);
    census.seen = NULL;
    return census;
}

TEST(positions_of_small_boards)
{
    assert_int_equal(census_of("tictactoe").positions, 5478);
    assert_int_equal(census_of("tictactoe").final, 958);
    assert_int_equal(census_of("tictactoe rows=4 cols=3").positions, 111973);
    assert_int_equal(census_of("tictactoe rows=3 cols=4 first=o").positions, 111973);
    assert_int_equal(census_of("tictactoe size=4 line=3").positions, 6036001);
    assert_int_equal(census_of("tictactoe size=4").positions, 9722011);
}

enum { SURVEY_SLOTS = 1 << 22, SURVEY_DEPTH = 10 };

/* Positions to a depth, told apart by a hash of their marks or else by their fingerprints. */
struct survey {
    const struct game *game;
    bool by_fingerprint;
    uint64_t *seen;
    uint64_t at_depth[SURVEY_DEPTH + 1];
};

static bool is_new(struct survey *survey, uint64_t hash)
{
    size_t slot = hash % SURVEY_SLOTS;
    while (survey->seen[slot] != 0 && survey->seen[slot] != hash)
        slot = (slot + 1) % SURVEY_SLOTS;
    bool found = survey->seen[slot] == hash;
    survey->seen[slot] = hash;
    return !found;
}

static void explore(struct survey *survey, const struct mnk *state, uint64_t hash)
{
    survey->at_depth[state->board.filled]++;
    if (state->board.filled == SURVEY_DEPTH)
        return;
    struct move_list moves;
    play_legal(survey->game, state, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        struct mnk next = *state;
        survey->game->apply(&next, moves.at[i]);
        uint64_t next_hash = survey->by_fingerprint
                                 ? survey->game->fingerprint(&next)
                                 : hash ^ rng_mix((uint64_t)next.board.last * 2 + 1 + !state->turn);
        if (is_new(survey, next_hash))
            explore(survey, &next, next_hash);
    }
}

static void expect_survey(struct survey survey, const uint64_t counts[SURVEY_DEPTH + 1])
{
    survey.seen = alloc_zeroed(SURVEY_SLOTS, sizeof *survey.seen);
    struct mnk *state = variants_position_in(survey.game->id, "");
    explore(&survey, state, 0);
    for (size_t depth = 0; depth <= SURVEY_DEPTH; depth++)
        assert_int_equal(survey.at_depth[depth], counts[depth]);
    free(state);
    free(survey.seen);
}

TEST(positions_of_connect_four) /* OEIS A212693 */
{
    static const uint64_t counts[] = {1,     7,     49,     238,    1120,   4263,
                                      16422, 54859, 184275, 558186, 1662623};
    expect_survey((struct survey){.game = &connect4_game}, counts);
}

TEST(fingerprints_sort_tic_tac_toe_into_its_765_essentially_different_positions)
{
    static const uint64_t counts[] = {1, 3, 12, 38, 108, 174, 204, 153, 57, 15, 0};
    expect_survey((struct survey){.game = &tictactoe_game, .by_fingerprint = true}, counts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(order_and_chaos_perft),
        cmocka_unit_test(connect_four_perft),
        cmocka_unit_test(tic_tac_toe_has_255168_rounds),
        cmocka_unit_test(positions_of_small_boards),
        cmocka_unit_test(positions_of_connect_four),
        cmocka_unit_test(
            fingerprints_sort_tic_tac_toe_into_its_765_essentially_different_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
