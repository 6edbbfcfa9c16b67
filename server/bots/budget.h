/* Counts what a search spends against its effort. */
#ifndef BOTS_BUDGET_H
#define BOTS_BUDGET_H

#include "bots/bot.h"

struct budget {
    const struct effort *effort;
    uint64_t used;      /* nodes */
    uint64_t limit;     /* on `used` */
    uint64_t next_look; /* at the limit and the clock */
    bool expired;       /* for good, unlike a limit, which can be lifted */
    bool spent;
};

struct budget budget_begin(const struct effort *effort);

/* Holds one stage of a search to at most `nodes` more. Returns what budget_restore takes. */
uint64_t budget_narrow(struct budget *budget, uint64_t nodes);
void budget_restore(struct budget *budget, uint64_t limit);

/* That percentage of the nodes left, but no more than `most`, which is all that counts when only
 * the clock limits the search. */
uint64_t budget_share(const struct budget *budget, unsigned percent, uint64_t most);
uint64_t budget_narrow_to_share(struct budget *budget, unsigned percent, uint64_t most);

void budget_look(struct budget *budget);

/* False once the search must stop. */
static inline bool budget_spend(struct budget *budget, uint64_t nodes)
{
    budget->used += nodes;
    if (budget->used >= budget->next_look)
        budget_look(budget);
    return !budget->spent;
}

#endif
