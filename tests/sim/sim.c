#include "tests/sim/sim.h"

#include "core/world.h"
#include "tests/sim/actor.h"
#include "tests/sim/checks.h"
#include "tests/sim/dice.h"
#include "tests/sim/jobs.h"

enum { STEPS = 3000, STEP_MS = 300, AUDIT_ODDS = 150, LULL_ODDS = 700, SETTLING_STEPS = 20000 };

/* The odds against each of these at a step; like the cast's tastes, they differ by seed. */
struct weather {
    size_t commit, job, outage;
};

struct sim {
    struct rng rng;
    struct weather weather;
    struct witness witness;
    struct stage stage;
    struct cast cast;
};

static struct weather draw_weather(struct rng *rng)
{
    static const size_t delays[] = {1, 1, 2, 6};
    static const size_t outages[] = {150, 600, 600, 3000};
    struct weather weather = {.commit = ANY_OF(rng, delays)};
    weather.job = ANY_OF(rng, delays);
    weather.outage = ANY_OF(rng, outages);
    return weather;
}

static void suffer_outage(struct sim *sim)
{
    static const int64_t downtimes_ms[] = {0, 5000, 100000, 60 * MINUTE_MS};
    struct stage *stage = &sim->stage;
    bool orderly = one_in(&sim->rng, 4);
    report_count(stage->report, "server", orderly ? "shutdowns" : "crashes");
    if (orderly)
        stage_shut_down(stage);
    else
        stage_crash(stage);
    witness_audit(&sim->witness);
    stage_start(stage, ANY_OF(&sim->rng, downtimes_ms));
}

static void serve_channels(struct sim *sim)
{
    struct stage *stage = &sim->stage;
    for (size_t i = stage->open.count; i > 0; i--)
        if (!one_in(&sim->rng, 3))
            stage_serve(stage, stage->open.items[i - 1]);
}

static void take_step(struct sim *sim)
{
    struct rng *rng = &sim->rng;
    struct stage *stage = &sim->stage;
    int64_t longest_ms = one_in(rng, LULL_ODDS) ? 3 * MINUTE_MS : STEP_MS;
    stage_pass_time(stage, between(rng, 0, longest_ms));
    for (size_t i = 0; i < sim->cast.count; i += 4)
        actor_act(&sim->cast.actors[rng_below(rng, sim->cast.count)]);
    serve_channels(sim);
    for (size_t i = stage->errands.count; i > 0; i--)
        if (one_in(rng, sim->weather.job))
            jobs_advance(stage);
    core_appoint_operator(stage->core, OPERATOR_NAME);
    if (one_in(rng, sim->weather.outage))
        suffer_outage(sim);
    else if (one_in(rng, sim->weather.commit))
        stage_commit(stage);
    if (one_in(rng, AUDIT_ODDS))
        witness_audit(&sim->witness);
}

static void finish_jobs(struct stage *stage)
{
    for (int step = 0; stage->errands.count > 0 && step < SETTLING_STEPS; step++) {
        jobs_advance(stage);
        stage_commit(stage);
    }
    stage_commit(stage);
}

/* Nothing on the wire shows players or tasks in memory, so this one check looks inside. */
static void check_nothing_is_left(struct stage *stage)
{
    const struct core *core = stage->core;
    report_check(stage->report,
                 core->rooms.count + core->players.count + core->tasks.count + core->names.count +
                         core->tokens.count + core->origins.count + core->seeks.count ==
                     0,
                 RULE_LEAKS, "%zu rooms, %zu players and %zu tasks are left", core->rooms.count,
                 core->players.count, core->tasks.count);
    report_check(stage->report, core_deadline_ms(core) == NEVER, RULE_LEAKS, "a timer is left");
}

static void wind_down(struct sim *sim)
{
    struct stage *stage = &sim->stage;
    finish_jobs(stage);
    witness_expect_replies(&sim->witness);
    while (stage->open.count > 0)
        stage_disconnect(stage, stage->open.items[0]);
    stage_pass_time(stage, KEEP_UNAWAITED_MS);
    finish_jobs(stage);
    check_nothing_is_left(stage);
    stage_crash(stage);
    stage_start(stage, 0);
    check_nothing_is_left(stage);
    check_results_are_stored(&sim->witness);
}

bool sim_run(uint64_t seed, enum fault fault, struct report *report)
{
    struct sim sim = {.rng = {rng_mix(seed)}};
    sim.weather = draw_weather(&sim.rng);
    witness_init(&sim.witness, report);
    stage_init(&sim.stage, &sim.witness, rng_next(&sim.rng), fault);
    cast_init(&sim.cast, &sim.stage, rng_next(&sim.rng));

    stage_start(&sim.stage, 0);
    for (int step = 0; step < STEPS && !report->broken; step++)
        take_step(&sim);
    if (!report->broken)
        wind_down(&sim);
    stage_crash(&sim.stage);
    report_count(report, "server", "lives");

    cast_free(&sim.cast);
    stage_free(&sim.stage);
    witness_free(&sim.witness);
    return !report->broken;
}

void sim_explain(uint64_t seed, const struct report *report, struct buf *out)
{
    buf_printf(out,
               "Seed %" PRIu64 " breaks the rule of %s: %s\n"
               "To see it again: make sim SEED=%" PRIu64 " SECONDS=0 TRACE=1\n",
               seed, report_rule_name(report->broken), buf_text(&report->why), seed);
}
