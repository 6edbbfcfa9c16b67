/* Prints the longest CPU time for a move of each quick strength, playing itself in every game.
 * Fails if one is over the target. */
#include <stdlib.h>

#include "games/play.h"
#include "games/registry.h"
#include "tests/support/bots.h"
#include "tests/support/variants.h"

enum { QUICK_STRENGTHS = 3, TARGET_MS = 100, MOVES = 200 };

static double longest_move_ms(const struct variant *variant, struct bot bot,
                              const struct effort *effort)
{
    const struct game *game = variant->game;
    struct rng rng = {1};
    double longest_ms = 0;
    for (int moves = 0; moves < MOVES;) {
        void *state = variant_start(variant);
        for (int actor; moves < MOVES && (actor = game->actor(state)) != SIDE_NONE;) {
            double start_ms = bots_cpu_ms();
            game->apply(state, actor == SIDE_CHANCE
                                   ? play_chance(game, state, rng_next(&rng))
                                   : bot_choose(bot, variant, state, rng_next(&rng), effort));
            double taken_ms = bots_cpu_ms() - start_ms;
            longest_ms = MAX(longest_ms, taken_ms);
            moves += actor != SIDE_CHANCE;
        }
        free(state);
    }
    return longest_ms;
}

int main(void)
{
    struct effort effort = {.workspace = workspace_new()};
    bool met = true;
    puts("longest ms, at strength 1      2      3");
    for (size_t index = 0; registry_game(index); index++) {
        struct variant variant = variants_named(registry_game(index)->id);
        printf("%-18s", variant.game->id);
        for (int strength = 1; strength <= QUICK_STRENGTHS; strength++) {
            double ms =
                longest_move_ms(&variant, (struct bot){BOT_EXPERT, (uint8_t)strength}, &effort);
            printf(" %6.1f", ms);
            met &= ms < TARGET_MS;
        }
        putchar('\n');
    }
    workspace_free(effort.workspace);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
