#include "core/rooms/clocks.h"

#include "core/api/limits.h"

bool clock_rules_equal(const struct clock_rule *a, const struct clock_rule *b)
{
    return a->start_ms == b->start_ms && a->increment_ms == b->increment_ms &&
           a->per_move == b->per_move && a->over_days == b->over_days;
}

struct clocks clocks_start(struct clock_rule rule, int64_t now_ms)
{
    struct clocks clocks = {.rule = rule, .since_ms = now_ms};
    for (size_t team = 0; team < GAME_MAX_SIDES; team++)
        clocks.left_ms[team] = rule.start_ms;
    return clocks;
}

int64_t clocks_spent_ms(const struct clocks *clocks, int64_t now_ms)
{
    return now_ms - clocks->since_ms;
}

void clocks_charge(struct clocks *clocks, size_t team, int64_t spent_ms, int64_t now_ms)
{
    clocks->left_ms[team] = MAX(clocks->left_ms[team] - spent_ms, 0);
    clocks->since_ms = now_ms;
}

void clocks_reward(struct clocks *clocks, size_t team)
{
    if (clocks->rule.per_move) /* for all, as a takeback may have cut another's turn short */
        *clocks = clocks_start(clocks->rule, clocks->since_ms);
    else
        clocks->left_ms[team] += clocks->rule.increment_ms;
}

void clocks_reclaim(struct clocks *clocks, size_t team)
{
    int64_t spare_ms = MAX(clocks->left_ms[team] - SECOND_MS, 0);
    clocks->left_ms[team] -= MIN(clocks->rule.increment_ms, spare_ms);
}

void clocks_catch_up(struct clocks *clocks, size_t team, int64_t unseen_ms, int64_t now_ms)
{
    clocks->left_ms[team] = MAX(clocks->left_ms[team], (int64_t)SLOW_LEAST_LEFT_MS);
    int64_t earliest_ms = now_ms + SLOW_LEAST_LEFT_MS - clocks->left_ms[team];
    clocks->since_ms = MIN(MAX(clocks->since_ms - unseen_ms, earliest_ms), now_ms);
}

int64_t clocks_left_ms(const struct clocks *clocks, size_t team, int running, int64_t now_ms)
{
    int64_t spent_ms = (int)team == running ? clocks_spent_ms(clocks, now_ms) : 0;
    return MAX(clocks->left_ms[team] - spent_ms, 0);
}

int64_t clocks_deadline_ms(const struct clocks *clocks, size_t team)
{
    return clocks_are_on(clocks) ? clocks->since_ms + clocks->left_ms[team] : NEVER;
}
