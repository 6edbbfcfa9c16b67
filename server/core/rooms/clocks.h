/* The teams' clocks. They are read against the time, so nothing has to tick. */
#ifndef CORE_ROOMS_CLOCKS_H
#define CORE_ROOMS_CLOCKS_H

#include "games/game.h"

struct clocks {
    struct clock_rule rule;
    int64_t left_ms[GAME_MAX_SIDES]; /* by team, at `since_ms` */
    int64_t since_ms;
};

bool clock_rules_equal(const struct clock_rule *a, const struct clock_rule *b);

struct clocks clocks_start(struct clock_rule rule, int64_t now_ms);

static inline bool clocks_are_on(const struct clocks *clocks)
{
    return clocks->rule.start_ms > 0;
}

/* What the team to move has used since it was last charged, with or without a clock. */
int64_t clocks_spent_ms(const struct clocks *clocks, int64_t now_ms);
void clocks_charge(struct clocks *clocks, size_t team, int64_t spent_ms, int64_t now_ms);
/* Gives a team what finishing a turn earns. */
void clocks_reward(struct clocks *clocks, size_t team);

/* Takes back what a turn earned, but never the last second. */
void clocks_reclaim(struct clocks *clocks, size_t team);

/* For a clock of days, after a restart or a jump of the calendar: charges the team to move for time
 * that the server did not see go by, but leaves it SLOW_LEAST_LEFT_MS. */
void clocks_catch_up(struct clocks *clocks, size_t team, int64_t unseen_ms, int64_t now_ms);

/* What `team` has now, when the clock of `running` runs, or with -1 nobody's. */
int64_t clocks_left_ms(const struct clocks *clocks, size_t team, int running, int64_t now_ms);
/* When the team to move runs out, or NEVER. */
int64_t clocks_deadline_ms(const struct clocks *clocks, size_t team);

#endif
