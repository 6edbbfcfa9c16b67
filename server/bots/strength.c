#include "bots/strength.h"

#include "bots/expert.h"

/* The row below the first strength is only lapsed into: it does not consider the reply. */
static const struct strength {
    struct analysis (*search)(struct search *search, const void *state);
    struct sight sight;
    uint64_t nodes;
    unsigned lapse_percent;
} strengths[BOT_FULL_STRENGTH + 1] = {
    {expert_estimate, {.depth = 1, .horizon = 1, .blur = 1.05}, .nodes = 100},
    {expert_estimate, {.depth = 1, .horizon = 4, .blur = 1.05}, .nodes = 300, .lapse_percent = 20},
    {expert_estimate, {.depth = 4, .horizon = 5, .blur = 0.9}, .nodes = 600, .lapse_percent = 25},
    {expert_estimate, {.depth = 6, .horizon = 8, .blur = 0.55}, .nodes = 4000, .lapse_percent = 27},
    {expert_search, {.blur = 0.5}, .nodes = 200000, .lapse_percent = 38},
    {expert_search, .nodes = UINT64_MAX},
};

move_t strength_choose(int strength, struct search *search, const void *state)
{
    assert(strength >= 1 && strength <= BOT_FULL_STRENGTH);
    const struct strength *row = &strengths[strength];
    while (row->lapse_percent > 0 && rng_below(&search->rng, 100) < row->lapse_percent)
        row--;
    search->sight = row->sight;
    search->sight.hasty = row != &strengths[strength];
    budget_narrow(&search->budget, row->nodes);
    return row->search(search, state).best;
}
