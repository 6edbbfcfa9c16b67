/* The move generator against the published counts, and the FEN reader that sets it up. */
#include "games/chess/fen.h"
#include "games/chess/movegen.h"
#include "tests/support/test.h"

static uint64_t perft(const struct position *position, int depth)
{
    struct move_list moves;
    movegen_legal(position, &moves);
    if (depth == 1)
        return moves.count;
    uint64_t count = 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct position after = *position;
        position_play(&after, moves.at[i]);
        count += perft(&after, depth - 1);
    }
    return count;
}

static struct position position_from(const char *fen)
{
    struct position position;
    if (!fen_read(&position, fen))
        stop_test("refused: %s", fen);
    return position;
}

TEST(perft_matches_on_the_standard_positions)
{
    static const struct {
        const char *fen;
        uint64_t counts[6];
    } cases[] = {
        {FEN_START, {20, 400, 8902, 197281, 4865609}},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
         {48, 2039, 97862, 4085603}},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", {14, 191, 2812, 43238, 674624}},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
         {6, 264, 9467, 422333}},
        {"r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1",
         {6, 264, 9467, 422333}},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379, 2103487}},
        {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
         {46, 2079, 89890}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct position position = position_from(cases[i].fen);
        for (int depth = 1; cases[i].counts[depth - 1] > 0; depth++)
            assert_int_equal(perft(&position, depth), cases[i].counts[depth - 1]);
    }
}

TEST(the_key_kept_move_by_move_is_that_of_the_position)
{
    struct rng rng = {1};
    for (int round = 0; round < 100; round++) {
        struct position position = position_from(FEN_START);
        struct move_list moves;
        for (int ply = 0; ply < 150 && movegen_any_legal(&position); ply++) {
            movegen_legal(&position, &moves);
            position_play(&position, moves.at[rng_below(&rng, moves.count)]);
            struct position afresh = position;
            position_complete(&afresh);
            assert_memory_equal(&afresh, &position, sizeof position);
        }
    }
}

TEST(keys_differ_by_turn_and_by_rights_that_can_be_used)
{
    static const struct {
        const char *a, *b;
        bool same;
    } cases[] = {
        {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 w - - 7 30", true},
        {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 b - -", false},
        {"4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/R3K3 w Q -", false},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - -", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", false},
        {"4k3/8/8/3p4/8/8/8/4K3 w - -", "4k3/8/8/3p4/8/8/8/4K3 w - d6", true},
        {"k3r3/8/8/3pP3/8/8/8/4K3 w - -", "k3r3/8/8/3pP3/8/8/8/4K3 w - d6", true}, /* pinned */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(position_from(cases[i].a).key == position_from(cases[i].b).key,
                         cases[i].same);
}

TEST(fen_that_is_malformed_or_unplayable_is_refused)
{
    static const char *const cases[] = {
        "",
        "4k3/8/8/8/8/8/8/4K3",
        "4k3/8/8/8/8/8/8/4K3 w -",
        "4k3/8/8/8/8/8/4K3 w - -",
        "4k3/8/8/8/8/8/8/4K3/8 w - -",
        "4k4/8/8/8/8/8/8/4K3 w - -",
        "4k2x/8/8/8/8/8/8/4K3 w - -",
        "8/8/8/8/8/8/8/4K3 w - -",
        "P3k3/8/8/8/8/8/8/4K3 w - -",
        "4k3/8/8/8/8/8/8/4K3 x - -",
        "4k3/8/8/8/8/8/8/4K3 w K -",
        "4k3/8/8/8/8/8/8/4K3 w - e6",
        "4k3/8/8/8/8/8/8/4K3 w - - 0",
        "4k3/8/8/8/8/8/8/4K3 w - - 101 1",
        "4k3/4R3/8/8/8/8/8/4K3 w - -",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct position position;
        if (fen_read(&position, cases[i]))
            stop_test("accepted: %s", cases[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_matches_on_the_standard_positions),
        cmocka_unit_test(the_key_kept_move_by_move_is_that_of_the_position),
        cmocka_unit_test(keys_differ_by_turn_and_by_rights_that_can_be_used),
        cmocka_unit_test(fen_that_is_malformed_or_unplayable_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
