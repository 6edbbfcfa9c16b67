#include "bots/budget.h"

/* A node takes between a tenth of a microsecond and one. */
enum { NODES_BETWEEN_LOOKS = 1024 };

void budget_look(struct budget *budget)
{
    const struct effort *effort = budget->effort;
    if (!budget->expired && effort->expired)
        budget->expired = effort->expired(effort->context);
    budget->spent = budget->expired || budget->used >= budget->limit;
    budget->next_look = budget->used + NODES_BETWEEN_LOOKS;
    if (!budget->spent)
        budget->next_look = MIN(budget->next_look, budget->limit);
}

struct budget budget_begin(const struct effort *effort)
{
    struct budget budget = {.effort = effort, .limit = effort->nodes ? effort->nodes : UINT64_MAX};
    budget_look(&budget);
    return budget;
}

static uint64_t nodes_left(const struct budget *budget)
{
    return budget->limit - MIN(budget->used, budget->limit);
}

uint64_t budget_narrow(struct budget *budget, uint64_t nodes)
{
    uint64_t limit = budget->limit;
    if (nodes < nodes_left(budget))
        budget->limit = budget->used + nodes;
    budget_look(budget);
    return limit;
}

void budget_restore(struct budget *budget, uint64_t limit)
{
    budget->limit = limit;
    budget_look(budget);
}

uint64_t budget_share(const struct budget *budget, unsigned percent, uint64_t most)
{
    return MIN(nodes_left(budget) / 100 * percent, most);
}

uint64_t budget_narrow_to_share(struct budget *budget, unsigned percent, uint64_t most)
{
    return budget_narrow(budget, budget_share(budget, percent, most));
}
