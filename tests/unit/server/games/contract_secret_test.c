/* That two rounds which differ only in secrets look the same to others, checked on every registered
 * game, and on games with planted leaks to show that the checks can fail.
 *
 * Such rounds are made in two ways: by resampling a position into a twin, and by playing two steps
 * that a viewer cannot tell apart. The second way shows that `resample` misses no secret. */
#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/moves.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

enum { POSITIONS = 600, PAIRS_OF_STEPS = 4 };

static void *resampled(const struct walk *walk, const void *state, int viewer, uint64_t seed)
{
    struct rng rng = {seed};
    void *copy = alloc_copy(state, walk->game->state_size);
    walk->game->resample(copy, viewer, &rng);
    return copy;
}

static bool resample_alike(const struct walk *walk, const void *state, const void *twin, int viewer)
{
    uint64_t seed = rng_next(walk->rng);
    void *from_state = resampled(walk, state, viewer, seed);
    void *from_twin = resampled(walk, twin, viewer, seed);
    bool alike = memcmp(from_state, from_twin, walk->game->state_size) == 0;
    free(from_twin);
    free(from_state);
    return alike;
}

/* Adds all that the others learn from a side's move itself. */
static void add_public_move(const struct game *game, const void *state, move_t move,
                            struct buf *out)
{
    char text[MOVE_TEXT_SIZE];
    char label[MOVE_LABEL_SIZE] = "";
    if (!game->secret_text || !game->secret_text(state, move, text)) {
        game->move_text(state, move, text);
        play_label(game, state, move, label);
    }
    buf_printf(out, "%s (%s) %d\n", text, label,
               game->cell_taken ? game->cell_taken(state, move) : -1);
}

static bool same_in_public(const struct game *game, const void *state, move_t move,
                           const void *other_state, move_t other_move)
{
    struct buf a = {0};
    struct buf b = {0};
    add_public_move(game, state, move, &a);
    add_public_move(game, other_state, other_move, &b);
    bool same = strcmp(buf_text(&a), buf_text(&b)) == 0;
    buf_free(&a);
    buf_free(&b);
    return same;
}

/* Adds all that the side to move is told of its choice. */
static void add_choice(const struct game *game, const void *state, struct buf *out)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        char label[MOVE_LABEL_SIZE];
        game->move_text(state, moves.at[i], text);
        play_label(game, state, moves.at[i], label);
        buf_printf(out, "%d %s (%s)\n", moves.at[i], text, label);
    }
    struct amount_list amounts;
    play_amounts(game, state, &amounts);
    for (const struct amount *amount = amounts.at; amount < amounts.at + amounts.count; amount++)
        buf_printf(out, "%s %d %d %d\n", amount->word, amount->min, amount->max, amount->first);
}

static void check_same_choice(const struct walk *walk, const void *twin)
{
    struct buf choice = {0};
    struct buf twin_choice = {0};
    add_choice(walk->game, walk->state, &choice);
    add_choice(walk->game, twin, &twin_choice);
    walk_expect(walk, strcmp(buf_text(&choice), buf_text(&twin_choice)) == 0);
    buf_free(&choice);
    buf_free(&twin_choice);
}

/* Adds the answer to each step of the round so far, typed now. Those steps name the cards and cells
 * in play, secret ones too, and most are no longer legal. */
static void add_answers(const struct walk *walk, const void *state, struct buf *out)
{
    char *steps = alloc_text(buf_text(&walk->transcript));
    for (char *rest = steps; rest;) {
        const char *typed = strsep(&rest, ",");
        move_t move;
        if (play_read_move(walk->game, state, typed + (typed[0] == '?'), &move, out))
            buf_add_int(out, move);
        buf_add_char(out, '\n');
    }
    free(steps);
}

static void check_same_refusals(const struct walk *walk, const void *twin)
{
    struct buf answers = {0};
    struct buf twin_answers = {0};
    add_answers(walk, walk->state, &answers);
    add_answers(walk, twin, &twin_answers);
    walk_expect(walk, strcmp(buf_text(&answers), buf_text(&twin_answers)) == 0);
    buf_free(&answers);
    buf_free(&twin_answers);
}

static void check_same_public_moves(const struct walk *walk, const void *twin)
{
    for (size_t i = 0; i < walk->moves.count; i++) {
        move_t move = walk->moves.at[i];
        if (moves_is_legal(walk->game, twin, move))
            walk_expect(walk, same_in_public(walk->game, walk->state, move, twin, move));
    }
}

static bool same_turn(const struct game *game, const void *state, const void *twin)
{
    return game->actor(state) == game->actor(twin) &&
           play_turn_in_progress(game, state) == play_turn_in_progress(game, twin);
}

static void check_twins(const struct walk *walk)
{
    const struct game *game = walk->game;
    for (int viewer = SIDE_NONE; viewer < (int)walk->sides && game->resample; viewer++) {
        void *twin = resampled(walk, walk->state, viewer, rng_next(walk->rng));
        walk_expect(walk, same_turn(game, walk->state, twin));
        walk_expect(walk, views_alike(game, walk->state, viewer, twin, viewer));
        walk_expect(walk, resample_alike(walk, walk->state, twin, viewer));
        if (walk->actor >= 0)
            check_same_public_moves(walk, twin);
        if (walk->actor >= 0 && walk->actor == viewer) {
            check_same_choice(walk, twin);
            check_same_refusals(walk, twin);
        }
        free(twin);
    }
}

TEST(a_resampled_round_looks_the_same_and_keeps_no_trace_of_the_secrets)
{
    walk_every_game(POSITIONS, check_twins);
}

/* Two steps from one position. Nobody is told what chance does, so its steps are told apart by the
 * view alone; a side's are told apart by what is public of them, unless they end the round. */
static void check_pair(const struct walk *walk, move_t one, move_t other, int viewer)
{
    const struct game *game = walk->game;
    void *after = walk_after(walk, one);
    void *twin = walk_after(walk, other);
    bool look_alike =
        same_turn(game, after, twin) && views_alike(game, after, viewer, twin, viewer);
    bool differ_in_secrets = resample_alike(walk, after, twin, viewer);
    if (walk->actor == SIDE_CHANCE) {
        walk_expect(walk, !look_alike || differ_in_secrets);
    } else if (game->actor(after) != SIDE_NONE && game->actor(twin) != SIDE_NONE) {
        bool told_alike = same_in_public(game, walk->state, one, walk->state, other);
        walk_expect(walk, !told_alike || look_alike);
        walk_expect(walk, !told_alike || differ_in_secrets);
        walk_expect(walk, told_alike || !differ_in_secrets);
    }
    free(twin);
    free(after);
}

static void check_pairs(const struct walk *walk)
{
    for (int i = 0; i < PAIRS_OF_STEPS && walk->game->resample && walk->moves.count > 1; i++) {
        move_t one = walk->moves.at[rng_below(walk->rng, walk->moves.count)];
        move_t other = walk->moves.at[rng_below(walk->rng, walk->moves.count)];
        for (int viewer = SIDE_NONE; viewer < (int)walk->sides; viewer++)
            if (viewer != walk->actor)
                check_pair(walk, one, other, viewer);
    }
}

TEST(steps_that_differ_only_in_secrets_look_the_same)
{
    walk_every_game(POSITIONS, check_pairs);
}

static void check_secret_moves(const struct walk *walk)
{
    const struct game *game = walk->game;
    for (size_t i = 0; i < walk->moves.count && walk->actor >= 0 && game->secret_text; i++) {
        char text[MOVE_TEXT_SIZE] = "";
        if (!game->secret_text(walk->state, walk->moves.at[i], text))
            continue;
        walk_expect(walk, text[0] && text_is_printable(text));
        walk_expect(walk,
                    !game->cell_taken || game->cell_taken(walk->state, walk->moves.at[i]) < 0);
    }
}

TEST(a_secret_move_has_a_public_text_and_takes_no_cell)
{
    walk_every_game(POSITIONS, check_secret_moves);
}

/* The planted leaks all tell which hand the first side chose. */
static bool chose_left(const void *state)
{
    const struct sale *sale = state;
    return sale->hands[0] == SALE_LEFT;
}

static void view_with_a_telling_note(const void *state, int viewer, struct view *view)
{
    sale_game.view(state, viewer, view);
    view_add_note(view, "%s", chose_left(state) ? "Left." : "Not left.");
}

static void view_that_tells_spectators(const void *state, int viewer, struct view *view)
{
    sale_game.view(state, MAX(viewer, 0), view);
}

TEST(a_secret_in_a_view_is_caught)
{
    struct game game = sale_game;
    game.view = view_with_a_telling_note;
    walk_expect_broken(&game, check_twins, "views_alike");
    walk_expect_broken(&game, check_pairs, "!told_alike || look_alike");
    game.view = view_that_tells_spectators;
    walk_expect_broken(&game, check_twins, "views_alike");
}

static void telling_legal(const void *state, struct move_list *moves)
{
    sale_game.legal(state, moves);
    moves->count -= chose_left(state);
}

static void telling_amounts(const void *state, struct amount_list *amounts)
{
    sale_game.amounts(state, amounts);
    for (size_t i = 0; i < amounts->count; i++)
        amounts->at[i].max -= chose_left(state);
}

static bool telling_parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    buf_add_text(why, chose_left(state) ? "No." : "Not at all.");
    return play_find_move(&sale_game, state, typed, move);
}

static int telling_turn(const void *state)
{
    return chose_left(state) ? SIDE_NONE : sale_game.turn_in_progress(state);
}

TEST(a_secret_in_the_legal_moves_a_refusal_or_the_turn_is_caught)
{
    struct game game = sale_game;
    game.legal = telling_legal;
    walk_expect_broken(&game, check_twins, "twin_choice");
    game = sale_game;
    game.amounts = telling_amounts;
    walk_expect_broken(&game, check_twins, "twin_choice");
    game = sale_game;
    game.parse = telling_parse;
    walk_expect_broken(&game, check_twins, "twin_answers");
    game = sale_game;
    game.turn_in_progress = telling_turn;
    walk_expect_broken(&game, check_twins, "same_turn");
}

static bool telling_secret_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    bool secret = sale_game.secret_text(state, move, text);
    text_copy(text, MOVE_TEXT_SIZE, move == SALE_LEFT ? "" : "hidden");
    return secret;
}

static void telling_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    sale_game.move_text(state, move + chose_left(state), label);
}

static int telling_cell(const void *state, move_t move)
{
    (void)state;
    return move >= SALE_LEFT ? move - SALE_LEFT : -1;
}

TEST(a_secret_in_what_is_told_of_a_move_is_caught)
{
    struct game game = sale_game;
    game.secret_text = NULL;
    walk_expect_broken(&game, check_pairs, "told_alike || !differ_in_secrets");
    game.secret_text = telling_secret_text;
    walk_expect_broken(&game, check_pairs, "told_alike || !differ_in_secrets");
    walk_expect_broken(&game, check_secret_moves, "text[0]");
    game = sale_game;
    game.move_label = telling_label;
    walk_expect_broken(&game, check_twins, "same_in_public");
    game = sale_game;
    game.cell_taken = telling_cell;
    walk_expect_broken(&game, check_secret_moves, "cell_taken");
}

static void resample_nothing(void *state, int viewer, struct rng *rng)
{
    (void)state;
    (void)viewer;
    (void)rng;
}

static void resample_by_the_secret(void *state, int viewer, struct rng *rng)
{
    rng->state += chose_left(state);
    sale_game.resample(state, viewer, rng);
}

TEST(a_resample_that_keeps_a_secret_is_caught)
{
    struct game game = sale_game;
    game.resample = resample_by_the_secret;
    walk_expect_broken(&game, check_twins, "resample_alike");
    game.resample = resample_nothing;
    walk_expect_broken(&game, check_pairs, "!told_alike || differ_in_secrets");
    game = *registry_find("crazy-eights");
    game.resample = resample_nothing;
    walk_expect_broken(&game, check_pairs, "!look_alike || differ_in_secrets");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resampled_round_looks_the_same_and_keeps_no_trace_of_the_secrets),
        cmocka_unit_test(steps_that_differ_only_in_secrets_look_the_same),
        cmocka_unit_test(a_secret_move_has_a_public_text_and_takes_no_cell),
        cmocka_unit_test(a_secret_in_a_view_is_caught),
        cmocka_unit_test(a_secret_in_the_legal_moves_a_refusal_or_the_turn_is_caught),
        cmocka_unit_test(a_secret_in_what_is_told_of_a_move_is_caught),
        cmocka_unit_test(a_resample_that_keeps_a_secret_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
