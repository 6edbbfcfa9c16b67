#include "tests/support/walk.h"

#include "base/alloc.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { STEPS_PER_RETIREMENT = 150 };

void *walk_copy(const struct walk *walk)
{
    return alloc_copy(walk->state, walk->game->state_size);
}

void walk_fail(const struct walk *walk, const char *broken)
{
    struct buf variant = {0};
    variant_format(walk->variant, &variant);
    stop_test("%s\nin %s\nafter \"%s\"", broken, buf_text(&variant), buf_text(&walk->transcript));
}

static struct step next_step(struct walk *walk)
{
    size_t playing = 0;
    for (size_t side = 0; side < walk->sides; side++)
        playing += !walk->retired[side];
    size_t side = rng_below(walk->rng, GAME_MAX_SIDES);
    if (playing > 2 && side < walk->sides && !walk->retired[side] &&
        rng_below(walk->rng, STEPS_PER_RETIREMENT) == 0) {
        walk_expect(walk, walk->game->retire);
        walk->retired[side] = true;
        return step_of_retirement((int)side);
    }
    walk_expect(walk, walk->moves.count > 0);
    move_t move = walk->actor == SIDE_CHANCE
                      ? play_chance(walk->game, walk->state, rng_next(walk->rng))
                      : walk->moves.at[rng_below(walk->rng, walk->moves.count)];
    return step_of_move(walk->game, walk->state, move);
}

/* Returns how many positions it saw. */
static size_t walk_round(const struct variant *variant, struct rng *rng, walk_check *check)
{
    void *state = variant_start(variant);
    struct walk walk = {
        .game = variant->game,
        .variant = variant,
        .sides = variant_side_count(variant),
        .state = state,
        .rng = rng,
    };
    size_t steps = 0;
    for (;; steps++) {
        walk.actor = walk.game->actor(state);
        play_legal(walk.game, state, &walk.moves);
        check(&walk);
        if (walk.actor == SIDE_NONE)
            break;
        walk_expect(&walk, steps < WALK_MAX_STEPS);
        struct step step = next_step(&walk);
        transcript_add(&walk.transcript, &step);
        step_apply(&step, walk.game, state);
    }
    buf_free(&walk.transcript);
    free(state);
    return steps + 1;
}

void walk_variant(const struct variant *variant, size_t positions, walk_check *check)
{
    struct rng rng = {positions};
    for (size_t seen = 0; seen < positions;)
        seen += walk_round(variant, &rng, check);
}

void walk_every_game(size_t positions_each, walk_check *check)
{
    struct variant_list variants;
    for (size_t i = 0; registry_game(i); i++) {
        variants_at_extremes(registry_game(i), &variants);
        for (size_t v = 0; v < variants.count; v++)
            walk_variant(&variants.at[v], positions_each, check);
    }
}
