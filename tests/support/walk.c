#include "tests/support/walk.h"

#include "base/alloc.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { STEPS_PER_RETIREMENT = 150, PLANTED_POSITIONS = 100 };

void *walk_copy(const struct walk *walk)
{
    return alloc_copy(walk->state, walk->game->state_size);
}

void *walk_after(const struct walk *walk, move_t move)
{
    void *after = walk_copy(walk);
    walk->game->apply(after, move);
    return after;
}

void walk_fail(const struct walk *walk, const char *broken)
{
    struct buf variant = {0};
    variant_format(walk->variant, &variant);
    stop_test("%s\nin %s\nafter \"%s\"", broken, buf_text(&variant), buf_text(&walk->transcript));
}

void walk_report(const struct walk *walk, const char *broken)
{
    if (!walk->findings)
        walk_fail(walk, broken);
    if (!strstr(buf_text(walk->findings), broken))
        buf_printf(walk->findings, "%s\n", broken);
}

static struct step next_step(struct walk *walk)
{
    size_t playing = 0;
    for (size_t side = 0; side < walk->sides; side++)
        playing += !walk->retired[side];
    size_t side = rng_below(walk->rng, GAME_MAX_SIDES);
    if (playing > 2 && side < walk->sides && !walk->retired[side] &&
        rng_below(walk->rng, STEPS_PER_RETIREMENT) == 0) {
        if (!walk->game->retire)
            walk_fail(walk, "a game of more than two sides has retire");
        walk->retired[side] = true;
        return step_of_retirement((int)side);
    }
    if (walk->moves.count == 0)
        walk_fail(walk, "whoever acts has a legal move");
    move_t move = walk->actor == SIDE_CHANCE
                      ? play_chance(walk->game, walk->state, rng_next(walk->rng))
                      : walk->moves.at[rng_below(walk->rng, walk->moves.count)];
    return step_of_move(walk->game, walk->state, move);
}

/* Returns how many positions it saw. */
static size_t walk_round(const struct variant *variant, struct rng *rng, walk_check *check,
                         struct buf *findings)
{
    void *state = variant_start(variant);
    struct walk walk = {
        .game = variant->game,
        .variant = variant,
        .sides = variant_side_count(variant),
        .state = state,
        .rng = rng,
        .findings = findings,
    };
    size_t steps = 0;
    for (;; steps++) {
        walk.actor = walk.game->actor(state);
        play_legal(walk.game, state, &walk.moves);
        check(&walk);
        if (walk.actor == SIDE_NONE)
            break;
        if (steps == WALK_MAX_STEPS)
            walk_fail(&walk, "every round ends");
        struct step step = next_step(&walk);
        transcript_add(&walk.transcript, &step);
        step_apply(&step, walk.game, state);
    }
    buf_free(&walk.transcript);
    free(state);
    return steps + 1;
}

static void walk_rounds(const struct variant *variant, size_t positions, walk_check *check,
                        struct buf *findings)
{
    struct rng rng = {positions};
    for (size_t seen = 0; seen < positions;)
        seen += walk_round(variant, &rng, check, findings);
}

void walk_variant(const struct variant *variant, size_t positions, walk_check *check)
{
    walk_rounds(variant, positions, check, NULL);
}

static void walk_game(const struct game *game, size_t positions_each, walk_check *check,
                      struct buf *findings)
{
    struct variant_list variants;
    variants_at_extremes(game, &variants);
    for (size_t i = 0; i < variants.count; i++)
        walk_rounds(&variants.at[i], positions_each, check, findings);
}

void walk_every_game(size_t positions_each, walk_check *check)
{
    for (size_t i = 0; registry_game(i); i++)
        walk_game(registry_game(i), positions_each, check, NULL);
    walk_game(&sale_game, positions_each, check, NULL);
}

void walk_expect_broken(const struct game *game, walk_check *check, const char *broken)
{
    struct buf findings = {0};
    walk_game(game, PLANTED_POSITIONS, check, &findings);
    assert_contains(buf_text(&findings), broken);
    buf_free(&findings);
}
