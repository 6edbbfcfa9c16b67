/* The tables of chess endings, and the expert's use of them. */
#include "bots/chess/endings.h"
#include "games/chess/chess.h"
#include "games/chess/movegen.h"
#include "tests/support/bots.h"
#include "tests/support/endings.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static const enum piece_type types[] = {PAWN, ROOK, QUEEN};

TEST(the_wins_and_the_longest_mates_are_the_published_ones)
{
    static const struct {
        int wins, longest_moves;
    } published[] = {{124960, 28}, {175168, 16}, {144508, 10}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        int wins = 0, longest = 0;
        for (size_t placing = 0; placing < ENDINGS_PLACINGS; placing++) {
            struct position position;
            if (!endings_set_up(&position, WHITE, types[i], WHITE, placing))
                continue;
            struct ending ending = ending_look_up(&position);
            wins += ending.proof == PROOF_WIN;
            longest = MAX(longest, ending.plies);
        }
        assert_int_equal(wins, published[i].wins);
        assert_int_equal((longest + 1) / 2, published[i].longest_moves);
    }
}

/* Higher for a quicker win and for a slower loss. */
static int worth_of(struct ending ending)
{
    int worth = ending.proof == PROOF_DRAW ? 0 : 100 - ending.plies;
    return ending.proof == PROOF_WIN ? worth : -worth;
}

static int worth_by_moves(const struct position *position)
{
    struct move_list moves;
    movegen_legal(position, &moves);
    int best = moves.count > 0 || position_in_check(position, position->turn) ? -100 : 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct position next = *position;
        position_play(&next, moves.at[i]);
        struct ending reply = {.proof = PROOF_DRAW};
        if (!position_lacks_material(&next))
            reply = ending_look_up(&next);
        reply.plies++;
        best = MAX(best, -worth_of(reply));
    }
    return best;
}

TEST(each_entry_follows_from_the_legal_moves)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 30000; trial++) {
        struct position position;
        if (endings_set_up(&position, trial % 2, types[trial % 3], (int)rng_below(&rng, 2),
                           rng_below(&rng, ENDINGS_PLACINGS)))
            assert_int_equal(worth_of(ending_look_up(&position)), worth_by_moves(&position));
    }
}

static struct analysis analysis_of(void *workspace, const char *fen)
{
    struct variant variant = variants_named("chess");
    struct chess chess = {0};
    assert_true(chess_start_from(&chess, fen));
    return bot_analyse(&variant, &chess, 1, &(struct effort){workspace, .nodes = 20000});
}

TEST(the_expert_mates_in_the_fewest_moves_even_with_no_time)
{
    struct variant variant = variants_named("chess");
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    struct rng rng = {2};
    for (int trial = 0; trial < 30; trial++) {
        struct chess chess = {.position = endings_draw_won(trial % 2, types[trial % 3], &rng)};
        for (int left = ending_look_up(&chess.position).plies; left > 0; left--)
            chess_game.apply(
                &chess, bot_choose(bot_of(BOT_EXPERT), &variant, &chess, rng_next(&rng), &effort));
        assert_int_equal(chess.ending, CHESS_CHECKMATE);
    }
}

TEST(an_ending_is_proven_unless_fifty_moves_would_come_first)
{
    assert_int_equal(analysis_of(*fixture, "8/8/8/4k3/8/8/4PK2/8 w - -").proof, PROOF_WIN);
    assert_int_equal(analysis_of(*fixture, "8/8/8/4k3/8/8/4PK2/8 b - -").proof, PROOF_DRAW);
    assert_int_equal(analysis_of(*fixture, "8/8/8/4k3/8/8/8/R3K3 b - -").proof, PROOF_LOSS);
    assert_int_equal(analysis_of(*fixture, "8/8/8/4k3/8/8/8/R3K3 w - - 90 80").proof, PROOF_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wins_and_the_longest_mates_are_the_published_ones),
        cmocka_unit_test(each_entry_follows_from_the_legal_moves),
        cmocka_unit_test(the_expert_mates_in_the_fewest_moves_even_with_no_time),
        cmocka_unit_test(an_ending_is_proven_unless_fifty_moves_would_come_first),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
