#include "bots/strength.h"

#include "bots/expert.h"

/* The row below the first strength is only lapsed into: it does not consider the reply. */
static const struct strength {
    struct analysis (*search)(struct search *search, const void *state);
    struct sight sight;
    uint64_t nodes;
    unsigned lapse_percent;
} strengths[BOT_FULL_STRENGTH + 1] = {
    {expert_estimate, {.depth = 1, .horizon = 1, .blur = 1.0}, .nodes = 100},
    {expert_estimate, {.depth = 1, .horizon = 2, .blur = 1.0}, .nodes = 300, .lapse_percent = 40},
    {expert_estimate, {.depth = 2, .horizon = 4, .blur = 0.6}, .nodes = 2000, .lapse_percent = 30},
    {expert_estimate, {.depth = 4, .horizon = 8, .blur = 0.3}, .nodes = 15000, .lapse_percent = 25},
    {expert_search, .nodes = 200000, .lapse_percent = 20},
    {expert_search, .nodes = UINT64_MAX},
};

move_t strength_choose(int strength, struct search *search, const void *state)
{
    assert(strength >= 1 && strength <= BOT_FULL_STRENGTH);
    const struct strength *row = &strengths[strength];
    bool lapses = row->lapse_percent > 0 && rng_below(&search->rng, 100) < row->lapse_percent;
    if (lapses)
        row--;
    search->sight = row->sight;
    search->sight.hasty = lapses;
    budget_narrow(&search->budget, row->nodes);
    return row->search(search, state).best;
}
