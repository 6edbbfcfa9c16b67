/* The expert in chess, on solved Connect Four positions, and over a few rounds. */
#include <limits.h>

#include "bots/table.h"
#include "games/chess/chess.h"
#include "games/chess/movegen.h"
#include "games/play.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static struct chess chess_from(const char *fen)
{
    struct chess chess = {0};
    assert_true(chess_start_from(&chess, fen));
    return chess;
}

/* Whether every reply allows a mate in one. */
static bool is_mated_next(const void *state)
{
    struct move_list replies;
    play_legal(&chess_game, state, &replies);
    size_t mated = 0;
    for (size_t i = 0; i < replies.count; i++) {
        void *after = bots_after(&chess_game, state, replies.at[i]);
        mated += bots_count_wins(&chess_game, after) > 0;
        free(after);
    }
    return mated > 0 && mated == replies.count;
}

TEST(it_finds_mates_in_two)
{
    static const char *const fens[] = {
        "kbK5/pp6/1P6/8/8/8/8/R7 w - -",
        "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq -",
        "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -",
        "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -",
        "8/8/8/8/8/5k2/r7/7K b - -",
    };
    struct variant variant = variants_named("chess");
    struct effort effort = {.workspace = *fixture, .nodes = 100000};
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        struct chess chess = chess_from(fens[i]);
        struct analysis analysis = bot_analyse(&variant, &chess, i, &effort);
        assert_int_equal(analysis.proof, PROOF_WIN);
        chess_game.apply(&chess, analysis.best);
        assert_true(is_mated_next(&chess));
        assert_int_equal(bot_analyse(&variant, &chess, i, &effort).proof, PROOF_LOSS);
    }
}

/* What the side to move can win by captures on the board, each side free to stop. */
static int material_to_gain(const struct position *position, int captures)
{
    static const int values[] = {[PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    struct move_list moves;
    movegen_legal(position, &moves);
    int best = 0;
    for (size_t i = 0; i < moves.count && captures > 0; i++) {
        enum piece_type victim = position_victim(position, moves.at[i]);
        if (victim == NO_PIECE)
            continue;
        struct position next = *position;
        position_play(&next, moves.at[i]);
        int gain = values[victim] - material_to_gain(&next, captures - 1);
        best = MAX(best, gain);
    }
    return best;
}

TEST(it_does_not_hang_pieces)
{
    static const char *const fens[] = {
        /* A knight, a queen and a bishop under attack; then a defended pawn as bait. */
        "rnbqkbnr/pppp1ppp/8/8/4p3/5NP1/PPPPPP1P/RNBQKB1R w KQkq -",
        "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq -",
        "r1bqkbnr/2pp1ppp/p1n5/1p2p3/B3P3/5N2/PPPP1PPP/RNBQK2R w KQkq -",
        "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq -",
    };
    struct variant variant = variants_named("chess");
    struct effort effort = {.workspace = *fixture, .nodes = 10000};
    for (size_t i = 0; i < 4 * COUNT_OF(fens); i++) {
        struct chess chess = chess_from(fens[i / 4]);
        chess_game.apply(&chess, bot_choose(bot_of(BOT_EXPERT), &variant, &chess, i, &effort));
        assert_in_range(material_to_gain(&chess.position, 4), 0, 1);
    }
}

TEST(a_large_lead_is_no_proof)
{
    struct variant variant = variants_named("chess");
    struct chess chess = chess_from("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
    struct effort effort = {.workspace = *fixture, .nodes = 20000};
    assert_int_equal(bot_analyse(&variant, &chess, 1, &effort).proof, PROOF_NONE);
}

TEST(it_mates_a_lone_king_with_a_rook)
{
    struct variant variant = variants_named("chess");
    struct chess chess = chess_from("8/8/8/4k3/8/8/8/R3K3 w - -");
    struct effort effort = {.workspace = *fixture, .nodes = 10000};
    for (uint64_t seed = 0; chess.ending == CHESS_PLAYING; seed++)
        chess_game.apply(&chess, bot_choose(bot_of(BOT_EXPERT), &variant, &chess, seed, &effort));
    assert_int_equal(chess.ending, CHESS_CHECKMATE);
}

static bool count_look(void *looks)
{
    return ++*(int *)looks > 1000;
}

TEST(it_answers_at_once_when_the_move_is_forced_or_proven)
{
    static const struct {
        const char *variant, *transcript, *move;
    } cases[] = {
        {"gomoku", "a1,h8,b1,h9,c1,j10,d1", "e1"},
        {"connect4", "1,2,1,2,1", "1"},
        {"connect4", "3,3,4,4,1,7", "2"},
        {"connect4 rows=10 cols=10", "1,2,1,2,1", "1"},
        {"order-chaos", "a1 x,b1 x,c1 x,f6 o,d1 x", "e1 o"},
        {"chess", "e2 e4,f7 f6,d1 h5", "g7 g6"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int looks = 0;
        struct effort effort = {.workspace = *fixture, .expired = count_look, .context = &looks};
        struct variant variant = variants_named(cases[i].variant);
        void *state = variants_position(&variant, cases[i].transcript);
        move_t move = bot_choose(bot_of(BOT_EXPERT), &variant, state, 1, &effort);
        bots_assert_move(variant.game, state, move, cases[i].move);
        assert_in_range(looks, 1, 10);
        free(state);
    }
}

static void check_solved_set(const char *name, size_t lines, const struct effort *effort)
{
    const char *folder = getenv("BG_TEST_DATA");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/connect4/Test_%s", folder ? folder : "../shared/data", name);
    FILE *file = fopen(path, "r");
    if (!file) {
        print_message("Skipped: there is no %s; BG_TEST_DATA names the data folder.\n", path);
        skip();
        return;
    }
    struct variant variant = variants_named("connect4");
    for (size_t line = 0; line < lines; line++) {
        struct solved_position solved;
        assert_true(bots_read_solved(file, &variant, &solved));
        struct analysis analysis = bot_analyse(&variant, solved.state, line, effort);
        assert_int_equal(analysis.proof, solved.proof);
        assert_int_equal(bots_proof_after(&variant, solved.state, analysis.best, effort),
                         solved.proof);
        free(solved.state);
    }
    fclose(file);
}

TEST(it_proves_solved_connect_four_positions)
{
    struct effort effort = {.workspace = *fixture, .nodes = 20000000};
    check_solved_set("L3_R1", 500, &effort);
    check_solved_set("L2_R1", 200, &effort);
    check_solved_set("L2_R2", 30, &effort);
    check_solved_set("L1_R1", 50, &effort);
    check_solved_set("L1_R2", 3, &effort);
}

TEST(it_beats_advanced)
{
    static const char *const names[] = {"gomoku", "connect4", "connect4 rows=8 cols=8",
                                        "order-chaos", "chess"};
    struct rng rng = {7};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        struct bots_table table = {
            .variant = &variant,
            .bots = {bot_of(BOT_EXPERT), bot_of(BOT_ADVANCED)},
            .effort = {.workspace = *fixture, .nodes = 10000},
        };
        for (int round = 0; round < 2; round++)
            assert_int_equal(bots_play_round(&table, &rng, NULL).place[0], 1);
    }
}

TEST(the_table_forgets_even_when_its_eras_come_round)
{
    struct table table = {0};
    table_forget(&table);
    table_store(&table, (struct table_entry){.key = 42, .score = 7});
    const struct table_entry *entry = table_find(&table, 42);
    assert_true(entry && entry->score == 7);
    for (int era = 0; era <= UINT16_MAX + 1; era++) {
        table_forget(&table);
        assert_null(table_find(&table, 42));
        assert_null(table_find(&table, 0));
    }
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_mates_in_two),
        cmocka_unit_test(it_does_not_hang_pieces),
        cmocka_unit_test(a_large_lead_is_no_proof),
        cmocka_unit_test(it_mates_a_lone_king_with_a_rook),
        cmocka_unit_test(it_answers_at_once_when_the_move_is_forced_or_proven),
        cmocka_unit_test(it_proves_solved_connect_four_positions),
        cmocka_unit_test(it_beats_advanced),
        cmocka_unit_test(the_table_forgets_even_when_its_eras_come_round),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
