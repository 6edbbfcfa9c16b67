/* The CPU time that pairing a large Swiss takes, at its slowest stage. */
#include <time.h>

#include "base/alloc.h"
#include "core/tournaments/format.h"
#include "tests/bench/samples.h"
#include "tests/bench/scenarios.h"

enum { ENTRANTS = 500, MATCHES_BY_STAGE = ENTRANTS / 2 };

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Those with low numbers win more often, so that scores spread as they do among people. */
static void play(struct match *match, int64_t games, struct rng *rng)
{
    while (!match->over) {
        size_t first = match->seats[0].entrant + rng_below(rng, ENTRANTS);
        size_t second = match->seats[1].entrant + rng_below(rng, ENTRANTS);
        match_score_round(match, rng_below(rng, 5) == 0 ? 0 : 1 + (first > second), games);
    }
}

/* One entrant stays out of every other stage, so that half of them have a bye. */
static double slowest_stage_ms(int64_t games, uint64_t seed)
{
    struct rng rng = {seed};
    bool is_in[ENTRANTS];
    memset(is_in, true, sizeof is_in);
    struct match *matches =
        alloc_zeroed((size_t)MAX_SWISS_STAGES * MATCHES_BY_STAGE, sizeof *matches);
    struct pairing_problem problem = {.table = {matches, 0, ENTRANTS, HALF_POINTS_BY_WIN * games},
                                      .is_in = is_in};
    double slowest_ms = 0;
    for (size_t stage = 0; stage < MAX_SWISS_STAGES; stage++) {
        is_in[0] = stage % 2 == 0;
        problem.seed = rng_next(&rng);
        double start_ms = cpu_ms();
        size_t count = swiss_pair(&problem, matches + problem.table.match_count);
        double took_ms = cpu_ms() - start_ms;
        slowest_ms = MAX(slowest_ms, took_ms);
        for (; count > 0; count--)
            play(&matches[problem.table.match_count++], games, &rng);
    }
    free(matches);
    return slowest_ms;
}

void swiss_of_500(size_t runs)
{
    struct samples single = {0}, many = {0};
    for (size_t run = 0; run < runs; run++) {
        samples_add(&single, slowest_stage_ms(1, run));
        samples_add(&many, slowest_stage_ms(MAX_PAIRING_GAMES, run));
    }
    samples_judge(&single, "ms of CPU for the slowest stage, with 1 round a pairing", SECOND_MS);
    samples_judge(&many, "the same with 100", SECOND_MS);
}
