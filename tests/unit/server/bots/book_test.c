/* Connect Four's opening book. `make bench-openings` tries it in full. */
#include "bots/connect4/book.h"
#include "bots/search.h"
#include "games/mnk.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static struct mnk after(struct mnk mnk, move_t col)
{
    connect4_game.apply(&mnk, col);
    return mnk;
}

static struct mnk position_of(const char *columns)
{
    struct variant variant = variants_named("connect4");
    struct mnk mnk = {0};
    connect4_game.start(&mnk, &variant.options);
    for (; *columns; columns++)
        mnk = after(mnk, *columns - '1');
    return mnk;
}

static struct analysis at_once(void *workspace, struct mnk mnk)
{
    struct variant variant = variants_named("connect4");
    return bot_analyse(&variant, &mnk, 1, &(struct effort){workspace, .expired = bots_out_of_time});
}

TEST(the_first_moves_have_their_published_results)
{
    static const enum proof for_the_second[BOOK_COLS] = {
        PROOF_WIN, PROOF_WIN, PROOF_DRAW, PROOF_LOSS, PROOF_DRAW, PROOF_WIN, PROOF_WIN};
    for (move_t col = 0; col < BOOK_COLS; col++)
        assert_int_equal(at_once(*fixture, after(position_of(""), col)).proof, for_the_second[col]);
    assert_int_equal(at_once(*fixture, position_of("")).best, 3);
    assert_int_equal(at_once(*fixture, position_of("4444")).best, 3);
}

/* No move is better than the position's result, and the best one keeps it. */
static void check_lines(void *workspace, struct mnk mnk)
{
    struct analysis analysis = at_once(workspace, mnk);
    if (mnk.board.filled <= 2)
        assert_int_not_equal(analysis.proof, PROOF_NONE);
    for (move_t col = 0; col < BOOK_COLS && analysis.proof != PROOF_NONE; col++) {
        enum proof next = proof_reversed(at_once(workspace, after(mnk, col)).proof);
        assert_true(next <= analysis.proof);
        assert_true(col != analysis.best || next == analysis.proof || next == PROOF_NONE);
        if (mnk.board.filled < 4)
            check_lines(workspace, after(mnk, col));
    }
}

TEST(all_of_two_discs_is_proven_at_once_and_the_lines_agree)
{
    check_lines(*fixture, position_of(""));
}

TEST(the_solver_takes_over_where_the_book_ends)
{
    static const char *const replies[] = {"4444", "2636"};
    struct variant variant = variants_named("connect4");
    struct effort effort = {.workspace = *fixture, .nodes = BOOK_SOLVING_NODES};
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        struct mnk mnk = position_of("");
        for (const char *reply = replies[i];; reply++) {
            struct analysis analysis = bot_analyse(&variant, &mnk, i, &effort);
            assert_int_equal(analysis.proof, PROOF_WIN);
            mnk = after(mnk, analysis.best);
            if (!*reply || board_at(&mnk.board, 0, *reply - '1') != MARK_NONE)
                break;
            mnk = after(mnk, *reply - '1');
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_moves_have_their_published_results),
        cmocka_unit_test(all_of_two_discs_is_proven_at_once_and_the_lines_agree),
        cmocka_unit_test(the_solver_takes_over_where_the_book_ends),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
