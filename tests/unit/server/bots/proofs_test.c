/* The expert's proofs, against brute force and against known values. */
#include <inttypes.h>

#include "base/alloc.h"
#include "base/map.h"
#include "bots/tree.h"
#include "games/mnk.h"
#include "games/play.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

/* What is known of the positions of one variant, by their fingerprints. */
struct note {
    char key[17];
    enum proof value;
};

static struct note *note_on(struct map *notes, const struct game *game, const void *state)
{
    struct note fresh = {0};
    snprintf(fresh.key, sizeof fresh.key, "%" PRIx64, game->fingerprint(state));
    struct note *note = map_get(notes, fresh.key);
    if (!note) {
        note = alloc_copy(&fresh, sizeof fresh);
        map_put(notes, note->key, note);
    }
    return note;
}

static enum proof true_value(struct map *notes, const struct game *game, const void *state);

static enum proof true_value_after(struct map *notes, const struct game *game, const void *state,
                                   move_t move)
{
    void *after = bots_after(game, state, move);
    enum proof value = proof_of_end(game, after, game->actor(state));
    if (value == PROOF_NONE)
        value = proof_reversed(true_value(notes, game, after));
    free(after);
    return value;
}

static enum proof true_value(struct map *notes, const struct game *game, const void *state)
{
    struct note *note = note_on(notes, game, state);
    if (note->value != PROOF_NONE)
        return note->value;
    struct move_list moves;
    play_legal(game, state, &moves);
    enum proof best = bots_count_wins(game, state) > 0 ? PROOF_WIN : PROOF_LOSS;
    for (size_t i = 0; i < moves.count && best != PROOF_WIN; i++) {
        enum proof value = true_value_after(notes, game, state, moves.at[i]);
        best = MAX(best, value);
    }
    return note->value = best;
}

static void assert_true_analysis(struct map *notes, const struct game *game, const void *state,
                                 struct analysis analysis)
{
    assert_int_equal(analysis.proof, true_value(notes, game, state));
    assert_int_equal(analysis.proof, true_value_after(notes, game, state, analysis.best));
}

/* Checks each position once, turned and flipped ones too, and returns how many there were. */
static size_t check_3x3_from(const struct variant *variant, const struct effort *effort,
                             struct map *notes, const struct mnk *mnk, bool seen[])
{
    size_t number = 0;
    for (size_t cell = 0; cell < 9; cell++)
        number = 3 * number + mnk->board.cells[cell];
    if (seen[number] || mnk->turn == SIDE_NONE)
        return 0;
    seen[number] = true;
    assert_true_analysis(notes, variant->game, mnk, bot_analyse(variant, mnk, number, effort));
    for (uint64_t seed = 0; seed < 4; seed++) {
        move_t move = bot_choose(bot_of(BOT_EXPERT), variant, mnk, seed, effort);
        assert_int_equal(true_value_after(notes, variant->game, mnk, move),
                         true_value(notes, variant->game, mnk));
    }
    struct move_list moves;
    play_legal(variant->game, mnk, &moves);
    size_t checked = 1;
    for (size_t i = 0; i < moves.count; i++) {
        struct mnk next = *mnk;
        mnk_apply(&next, moves.at[i]);
        checked += check_3x3_from(variant, effort, notes, &next, seen);
    }
    return checked;
}

TEST(on_3x3_it_never_loses_and_never_lets_a_win_slip_even_with_no_time)
{
    static bool seen[19683];
    struct variant variant = variants_named("tictactoe");
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    struct map notes = {0};
    struct mnk *start = variant_start(&variant);
    assert_int_equal(check_3x3_from(&variant, &effort, &notes, start, seen), 5478 - 958);
    free(start);
    map_free_values(&notes);
}

TEST(it_varies_between_equal_moves)
{
    struct variant variant = variants_named("tictactoe");
    struct effort effort = {.workspace = *fixture};
    void *start = variant_start(&variant);
    unsigned openings = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        openings |= 1U << bot_choose(bot_of(BOT_EXPERT), &variant, start, seed, &effort);
    assert_int_equal(openings, 0777);
    free(start);
}

TEST(it_proves_the_known_values_of_mnk_games)
{
    static const struct {
        const char *variant;
        enum proof value;
    } known[] = {
        {"tictactoe rows=4 cols=3 line=3", PROOF_WIN},
        {"tictactoe size=4 line=3", PROOF_WIN},
        {"tictactoe size=4 line=4", PROOF_DRAW},
        {"tictactoe rows=5 cols=4 line=4", PROOF_DRAW},
        {"tictactoe rows=6 cols=4 line=4", PROOF_DRAW},
        {"tictactoe size=5 line=4", PROOF_DRAW},
        {"tictactoe rows=6 cols=5 line=4", PROOF_WIN},
        {"tictactoe size=19", PROOF_DRAW},
    };
    struct effort effort = {.workspace = *fixture, .nodes = 5000000};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct variant variant = variants_named(known[i].variant);
        void *start = variant_start(&variant);
        assert_int_equal(bot_analyse(&variant, start, 1, &effort).proof, known[i].value);
        free(start);
    }
}

struct trial {
    struct variant variant;
    struct effort effort;
    int expert;
    struct map notes;
};

/* The worst that any line of play by the opponent brings the expert. */
static enum proof worst_result(struct trial *trial, const struct mnk *mnk)
{
    const struct game *game = trial->variant.game;
    if (mnk->turn == SIDE_NONE)
        return proof_of_end(game, mnk, trial->expert);
    struct note *note = note_on(&trial->notes, game, mnk);
    if (note->value != PROOF_NONE)
        return note->value;
    struct move_list moves = {0};
    if (mnk->turn == trial->expert)
        move_list_add(&moves,
                      bot_choose(bot_of(BOT_EXPERT), &trial->variant, mnk, 1, &trial->effort));
    else
        play_legal(game, mnk, &moves);
    enum proof worst = PROOF_WIN;
    for (size_t i = 0; i < moves.count; i++) {
        struct mnk next = *mnk;
        mnk_apply(&next, moves.at[i]);
        enum proof result = worst_result(trial, &next);
        worst = MIN(worst, result);
    }
    return note->value = worst;
}

TEST(it_achieves_the_known_values_against_every_line_of_play)
{
    static const struct {
        const char *variant;
        int expert;
        enum proof value;
    } known[] = {
        {"tictactoe rows=4 cols=3 line=3", 0, PROOF_WIN},
        {"tictactoe size=4 line=3", 0, PROOF_WIN},
        {"tictactoe size=4", 0, PROOF_DRAW},
        {"tictactoe size=4", 1, PROOF_DRAW},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct trial trial = {
            .variant = variants_named(known[i].variant),
            .effort = {.workspace = *fixture, .nodes = 100000},
            .expert = known[i].expert,
        };
        struct mnk *start = variant_start(&trial.variant);
        assert_int_equal(worst_result(&trial, start), known[i].value);
        free(start);
        map_free_values(&trial.notes);
    }
}

/* Random play that keeps clear of wins in one move; NULL if it cannot for that long. */
static void *quiet_position(const struct variant *variant, size_t steps, struct rng *rng)
{
    const struct game *game = variant->game;
    void *state = variant_start(variant);
    for (; steps > 0 && game->actor(state) != SIDE_NONE; steps--)
        game->apply(state, bot_choose(bot_of(BOT_ADVANCED), variant, state, rng_next(rng),
                                      &(struct effort){0}));
    if (game->actor(state) != SIDE_NONE)
        return state;
    free(state);
    return NULL;
}

/* With ample nodes there must be a proof; with few, whatever is claimed must still be true. */
static void check_ending(const struct variant *variant, const void *state, struct map *notes,
                         struct workspace *workspace)
{
    struct effort effort = {.workspace = workspace, .nodes = 1000000};
    assert_true_analysis(notes, variant->game, state, bot_analyse(variant, state, 1, &effort));
    for (effort.nodes = 1; effort.nodes < 5000; effort.nodes *= 4) {
        struct search search = search_begin(variant, PURPOSE_ANALYSIS, 1, &effort);
        struct analysis claims[] = {bot_analyse(variant, state, 1, &effort),
                                    tree_search(&search, state)};
        for (size_t i = 0; i < COUNT_OF(claims); i++)
            if (claims[i].proof != PROOF_NONE)
                assert_true_analysis(notes, variant->game, state, claims[i]);
    }
}

TEST(proofs_of_endings_agree_with_brute_force)
{
    static const struct {
        const char *variant;
        size_t steps;
    } endings[] = {
        {"tictactoe rows=3 cols=6 line=3", 4},
        {"tictactoe size=5 line=4", 16},
        {"gomoku size=6", 28},
        {"gomoku size=7 exact=1", 41},
        {"order-chaos", 30},
        {"order-chaos exact=1", 30},
        {"connect4", 30},
        {"connect4 rows=5 cols=4", 6},
        {"connect4 rows=4 cols=9", 26},
        {"connect4 rows=7 cols=4", 20},
    };
    struct rng rng = {5};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct variant variant = variants_named(endings[i].variant);
        struct map notes = {0};
        for (size_t checked = 0; checked < 30;) {
            void *state = quiet_position(&variant, endings[i].steps + checked % 2, &rng);
            if (!state)
                continue;
            check_ending(&variant, state, &notes, *fixture);
            checked++;
            free(state);
        }
        map_free_values(&notes);
    }
}

/* The search of threats leaves out most defences, so here every one is tried. */
static void check_every_defence(const struct variant *variant, const void *state,
                                const struct effort *effort)
{
    struct move_list moves;
    play_legal(variant->game, state, &moves);
    for (size_t i = 0; i < moves.count; i++)
        assert_int_equal(bots_proof_after(variant, state, moves.at[i], effort), PROOF_LOSS);
}

TEST(a_win_by_threats_holds_against_every_defence)
{
    static const char *const names[] = {"gomoku size=9", "gomoku size=9 exact=1"};
    struct effort brief = {.workspace = *fixture, .nodes = 2000};
    struct effort ample = {.workspace = *fixture, .nodes = 1000000};
    struct rng rng = {6};
    for (size_t wins = 0; wins < 40;) {
        struct variant variant = variants_named(names[wins % 2]);
        void *state = bots_random_position(&variant, 20, &rng);
        struct analysis analysis = bot_analyse(&variant, state, 1, &brief);
        if (analysis.proof == PROOF_WIN) {
            variant.game->apply(state, analysis.best);
            check_every_defence(&variant, state, &ample);
            wins++;
        }
        free(state);
    }
}

TEST(in_exact_gomoku_six_is_no_threat)
{
    const char *gap_makes_six = "a8,a1,b8,o1,c8,a15,e8,o15,f8";
    struct effort effort = {.workspace = *fixture, .nodes = 5000};
    struct variant usual = variants_named("gomoku"), exact = variants_named("gomoku exact=1");
    void *state = variants_position(&usual, gap_makes_six);
    move_t gap = bot_choose(bot_of(BOT_EXPERT), &usual, state, 1, &effort);
    bots_assert_move(usual.game, state, gap, "d8");
    free(state);
    state = variants_position(&exact, gap_makes_six);
    assert_int_not_equal(bot_choose(bot_of(BOT_EXPERT), &exact, state, 1, &effort), gap);
    free(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_3x3_it_never_loses_and_never_lets_a_win_slip_even_with_no_time),
        cmocka_unit_test(it_varies_between_equal_moves),
        cmocka_unit_test(it_proves_the_known_values_of_mnk_games),
        cmocka_unit_test(it_achieves_the_known_values_against_every_line_of_play),
        cmocka_unit_test(proofs_of_endings_agree_with_brute_force),
        cmocka_unit_test(a_win_by_threats_holds_against_every_defence),
        cmocka_unit_test(in_exact_gomoku_six_is_no_threat),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
