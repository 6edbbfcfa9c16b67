#include "bots/strength.h"

#include "bots/expert.h"

/* The row below the first strength is only lapsed into: it does not consider the reply. The arena
 * shows whether the rows are evenly spaced; chess is very sensitive to blur. */
static const struct strength {
    struct analysis (*search)(struct search *search, const void *state);
    uint64_t nodes;
    unsigned lapse_percent;
    struct sight sight;
} strengths[BOT_FULL_STRENGTH + 1] = {
    {expert_estimate, 100, 0, {.depth = 1, .horizon = 1, .blur = 0.6, .haste_percent = 80}},
    {expert_estimate, 300, 20, {.depth = 1, .horizon = 4, .blur = 0.6, .haste_percent = 40}},
    {expert_estimate, 600, 35, {.depth = 4, .horizon = 5, .blur = 0.6, .haste_percent = 20}},
    {expert_estimate, 4000, 22, {.depth = 6, .horizon = 8, .blur = 0.44, .haste_percent = 10}},
    {expert_search, 200000, 27, {.blur = 0.15}},
    {expert_search, UINT64_MAX, 0, {0}},
};

move_t strength_choose(int strength, struct search *search, const void *state)
{
    assert(strength >= 1 && strength <= BOT_FULL_STRENGTH);
    const struct strength *row = &strengths[strength];
    while (row->lapse_percent > 0 && rng_below(&search->rng, 100) < row->lapse_percent)
        row--;
    search->sight = row->sight;
    budget_narrow(&search->budget, row->nodes);
    return row->search(search, state).best;
}
