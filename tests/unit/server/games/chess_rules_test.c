/* How rounds of chess end, how moves are read and written, and what each side sees. */
#include "games/chess/chess.h"
#include "games/chess/fen.h"
#include "games/chess/notation.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

#define CASTLING "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTION "3r3k/4P3/8/8/8/8/8/K7 w - -"
#define PAWN_OR_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -"
#define THREE_QUEENS "1k6/8/8/8/4Q2Q/8/8/K6Q w - -"
#define EN_PASSANT "4k3/8/8/3pP3/8/8/8/4K3 w - d6"

static struct chess after(const char *fen, const char *moves)
{
    struct chess chess;
    assert_true(chess_start_from(&chess, fen));
    if (moves[0])
        moves_play(&chess_game, &chess, moves);
    return chess;
}

TEST(rounds_end_by_each_rule)
{
    static const struct {
        const char *fen, *moves, *places, *reason;
    } cases[] = {
        {FEN_START, "f3,e5,g4,Qh4#", "21", "checkmate"},
        {"7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", "00", "stalemate"},
        {"4k3/8/8/8/8/8/4r3/4K3 w - -", "Kxe2", "00", "material"},
        {"4k3/8/8/8/8/8/4r3/4K1N1 w - -", "Kxe2", "00", "material"},
        {"4kb2/8/8/8/8/8/4r3/2B1K3 w - -", "Kxe2", "00", "material"},
        {FEN_START, "Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8", "00", "repetition"},
        {FEN_START, "e4,Nf6,Nf3,Ng8,Ng1,Nf6,Nf3,Ng8,Ng1", "00", "repetition"},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", "00", "fifty"},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#", "12", "checkmate"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct chess chess = after(cases[i].fen, cases[i].moves);
        moves_expect_outcome(&chess_game, &chess, cases[i].places, cases[i].reason);
    }
}

TEST(rounds_go_on_just_short_of_a_draw)
{
    static const char *const cases[][2] = {
        {"2b1k3/8/8/8/8/8/4r3/2B1K3 w - -", "Kxe2"}, /* bishops on both colours */
        {"1n2k3/8/8/8/8/8/4r3/4K1N1 w - -", "Kxe2"},
        {"7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2"},
        {"7k/8/6K1/8/8/8/P7/R7 w - - 99 80", "a3"},
        {CASTLING, "Kd1,Kd8,Ke1,Ke8,Kd1,Kd8,Ke1,Ke8"}, /* the first time, they could castle */
        {EN_PASSANT, "Kd1,Kd8,Ke1,Ke8,Kd1,Kd8,Ke1,Ke8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(after(cases[i][0], cases[i][1]).ending, CHESS_PLAYING);
}

TEST(moves_are_read_as_people_type_them)
{
    static const char *const cases[][3] = {
        {FEN_START, "e4", "e2 e4"},         {FEN_START, "E2E4", "e2 e4"},
        {FEN_START, "e2-e4", "e2 e4"},      {FEN_START, "b4", "b2 b4"},
        {FEN_START, "B4", "b2 b4"},         {FEN_START, "Nf3!?", "g1 f3"},
        {FEN_START, "nf3", "g1 f3"},        {FEN_START, "N f3", "g1 f3"},
        {FEN_START, "Ng1-f3", "g1 f3"},     {FEN_START, "B1C3", "b1 c3"},
        {CASTLING, "O-O", "e1 g1"},         {CASTLING, "0-0-0", "e1 c1"},
        {CASTLING, "oo", "e1 g1"},          {CASTLING, "e1g1", "e1 g1"},
        {PROMOTION, "e8=Q+", "e7 e8 q"},    {PROMOTION, "e8n", "e7 e8 n"},
        {PROMOTION, "exd8=B", "e7 d8 b"},   {PROMOTION, "e7e8r", "e7 e8 r"},
        {EN_PASSANT, "exd6 e.p.", "e5 d6"}, {EN_PASSANT, "ed6", "e5 d6"},
        {PAWN_OR_BISHOP, "bxc3", "b2 c3"},  {PAWN_OR_BISHOP, "Bxc3", "d2 c3"},
        {PAWN_OR_BISHOP, "Bc3", "d2 c3"},   {PAWN_OR_BISHOP, "be3", "d2 e3"},
        {PAWN_OR_BISHOP, "B2C3", "b2 c3"},  {PAWN_OR_BISHOP, "bd2c3", "d2 c3"},
        {THREE_QUEENS, "qee1", "e4 e1"},    {THREE_QUEENS, "Q1e1", "h1 e1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct chess chess = after(cases[i][0], "");
        moves_expect_read(&chess_game, &chess, cases[i][1], cases[i][2]);
    }
}

TEST(refusals_say_what_is_wrong)
{
    static const char *const cases[][3] = {
        {FEN_START, "hello", "cannot be read"},
        {FEN_START, "e2 e9", "cannot be read"},
        {FEN_START, "e3 e4", "no piece on e3"},
        {FEN_START, "e7 e5", "The pawn on e7 is not yours"},
        {FEN_START, "g1 g3", "Your knight on g1 cannot move to g3"},
        {FEN_START, "Qh5", "No queen of yours can move to h5."},
        {FEN_START, "O-O", "cannot castle"},
        {FEN_START, "e4=Q", "Only a pawn that reaches the last rank"},
        {CASTLING, "0,0", "cannot be read"},
        {PROMOTION, "e8=K", "to q, r, b or n"},
        {PROMOTION, "e7 e8", "e8=Q+, e8=R+, e8=B or e8=N"},
        {PAWN_OR_BISHOP, "BXC3", "bxc3 or Bxc3"},
        {"4k3/8/8/8/8/1n6/1P1B4/4K3 w - -", "b2b4", "Your pawn on b2 cannot move to b4"},
        {"4k3/8/8/8/8/2n5/1P6/4K3 w - -", "Bxc3", "No bishop of yours"},
        {EN_PASSANT, "d6", "No pawn of yours can move to d6 that way."},
        {THREE_QUEENS, "Qe1", "Q1e1, Qee1 or Qh4e1"},
        {"4r2k/8/8/8/8/8/4N3/4K3 w - -", "Nc3", "leave your king in check"},
        {"5rk1/8/8/8/8/8/8/4K2R w K -", "O-O", "cannot castle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct chess chess = after(cases[i][0], "");
        moves_expect_refused(&chess_game, &chess, cases[i][1], cases[i][2]);
    }
}

static void check_algebraic(const struct walk *walk)
{
    const struct chess *chess = walk->state;
    for (size_t i = 0; i < walk->moves.count; i++) {
        char san[SAN_SIZE];
        char coordinates[MOVE_TEXT_SIZE];
        notation_san(&chess->position, walk->moves.at[i], san);
        notation_coordinates(walk->moves.at[i], coordinates);
        moves_expect_read(&chess_game, chess, san, coordinates);
    }
}

TEST(algebraic_notation_reads_back)
{
    struct variant variant = variants_named("chess");
    walk_variant(&variant, 4000, check_algebraic);
}

TEST(black_sees_the_board_from_the_other_side)
{
    struct chess chess = after(FEN_START, "e4");
    const char *from_white = "rnbqkbnr\npppppppp\n........\n........\n"
                             "....P...\n........\nPPPP.PPP\nRNBQKBNR\n"
                             "last 52 36\nwin\naxes 2 reversed 1,";
    views_expect(&chess_game, &chess, WHITE, from_white);
    views_expect(&chess_game, &chess, SIDE_NONE, from_white);
    views_expect(&chess_game, &chess, BLACK,
                 "RNBKQBNR\nPPP.PPPP\n........\n...P....\n"
                 "........\n........\npppppppp\nrnbkqbnr\n"
                 "last 11 27\nwin\naxes 2 1 reversed,");
}

TEST(the_view_tells_of_captures_and_checks)
{
    struct chess chess = after(FEN_START, "e4,d5,exd5,Qxd5,Nc3,Qxd2+");
    views_expect(&chess_game, &chess, WHITE,
                 "Move = 4\nWhite took = 1P\nBlack took = 2P\n"
                 "Black played Qxd2+.\nWhite is in check.\n");
    assert_true(chess_game.evaluate(&chess, BLACK) > 0.5);
    assert_true(chess_game.evaluate(&chess, WHITE) < 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_end_by_each_rule),
        cmocka_unit_test(rounds_go_on_just_short_of_a_draw),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(refusals_say_what_is_wrong),
        cmocka_unit_test(algebraic_notation_reads_back),
        cmocka_unit_test(black_sees_the_board_from_the_other_side),
        cmocka_unit_test(the_view_tells_of_captures_and_checks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
