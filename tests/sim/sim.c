#include "tests/sim/sim.h"

#include "core/runtime/core_state.h"
#include "tests/sim/actor.h"
#include "tests/sim/checks.h"
#include "tests/sim/dice.h"
#include "tests/sim/disk.h"
#include "tests/sim/jobs.h"

enum { STEPS = 3000, STEP_MS = 300, AUDIT_ODDS = 150, LULL_ODDS = 700, CATCH_UP_STEPS = 20000 };

enum { PRUNING_ODDS = 3 };

/* The odds against each of these at a step; like the cast's tastes, they differ by seed. */
struct weather {
    size_t commit, job, outage;
};

struct sim {
    struct rng rng;
    struct weather weather;
    struct witness witness;
    struct rig rig;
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
    struct rig *rig = &sim->rig;
    bool orderly = one_in(&sim->rng, 4);
    report_count(rig->report, "server", orderly ? "shutdowns" : "crashes");
    if (orderly)
        rig_shut_down(rig);
    else
        rig_crash(rig);
    witness_audit(&sim->witness);
    rig_start(rig, ANY_OF(&sim->rng, downtimes_ms));
}

static void serve_channels(struct sim *sim)
{
    struct rig *rig = &sim->rig;
    for (size_t i = rig->open.count; i > 0; i--)
        if (!one_in(&sim->rng, 3))
            rig_serve(rig, rig->open.items[i - 1]);
}

static void take_step(struct sim *sim)
{
    struct rng *rng = &sim->rng;
    struct rig *rig = &sim->rig;
    int64_t longest_ms = one_in(rng, LULL_ODDS) ? 3 * MINUTE_MS : STEP_MS;
    rig_pass_time(rig, between(rng, 0, longest_ms));
    for (size_t i = 0; i < sim->cast.count; i += 4)
        actor_act(&sim->cast.actors[rng_below(rng, sim->cast.count)]);
    serve_channels(sim);
    if (one_in(rng, sim->weather.job))
        disk_advance(rig);
    for (size_t i = rig->errands.count; i > 0; i--)
        if (one_in(rng, sim->weather.job))
            jobs_advance(rig);
    core_appoint_operator(rig->core, OPERATOR_NAME);
    if (one_in(rng, sim->weather.outage))
        suffer_outage(sim);
    else if (one_in(rng, sim->weather.commit))
        rig_commit(rig);
    check_rooms(rig->report, rig->core);
    check_tournaments(rig->report, rig->core);
    if (one_in(rng, AUDIT_ODDS))
        witness_audit(&sim->witness);
}

static void finish_jobs(struct rig *rig)
{
    for (int step = 0; rig->errands.count > 0 && step < CATCH_UP_STEPS; step++) {
        disk_advance(rig);
        jobs_advance(rig);
        rig_commit(rig);
    }
    rig_commit(rig);
}

/* Nothing on the wire shows players or tasks in memory, so this one check looks inside. */
static void check_nothing_is_left(struct rig *rig)
{
    const struct core *core = rig->core;
    report_check(rig->report,
                 core->rooms.by_id.count + core->players.by_key.count + core->runtime.tasks.count +
                         core->players.names.count + core->players.tokens.count +
                         core->runtime.addresses.count + core->lobby.seeks.count +
                         core->tournaments.count ==
                     0,
                 RULE_LEAKS, "%zu rooms, %zu players and %zu tasks are left",
                 core->rooms.by_id.count, core->players.by_key.count, core->runtime.tasks.count);
    report_check(rig->report, core_deadline_ms(core) == NEVER, RULE_LEAKS, "a timer is left");
}

static bool is_still_running(const struct core *core)
{
    return core->rooms.slow_count + core->tournaments.count > 0;
}

static void wind_down(struct sim *sim)
{
    /* A round or two run out of time, and then the room is unused for long enough. */
    enum { MOST_SLOW_DAYS = 2 * KEEP_SLOW_ROOM_S / DAY_S };
    struct rig *rig = &sim->rig;
    finish_jobs(rig);
    witness_expect_replies(&sim->witness);
    while (rig->open.count > 0)
        rig_disconnect(rig, rig->open.items[0]);
    for (int day = 0; day == 0 || (is_still_running(rig->core) && day < MOST_SLOW_DAYS); day++) {
        rig_pass_time(rig, KEEP_UNAWAITED_MS);
        finish_jobs(rig);
    }
    check_nothing_is_left(rig);
    rig_crash(rig);
    rig_start(rig, 0);
    check_nothing_is_left(rig);
    check_tournaments_are_stored(&sim->witness, rig->core);
    check_results_are_stored(&sim->witness);
}

bool sim_run(uint64_t seed, enum fault fault, struct report *report)
{
    struct sim sim = {.rng = {rng_mix(seed)}};
    sim.weather = draw_weather(&sim.rng);
    witness_init(&sim.witness, report);
    sim.witness.prunes = one_in(&sim.rng, PRUNING_ODDS);
    rig_init(&sim.rig, &sim.witness, rng_next(&sim.rng), fault);
    cast_init(&sim.cast, &sim.rig, rng_next(&sim.rng));

    rig_start(&sim.rig, 0);
    for (int step = 0; step < STEPS && !report->broken; step++)
        take_step(&sim);
    if (!report->broken)
        wind_down(&sim);
    rig_crash(&sim.rig);
    report_count(report, "server", "lives");

    cast_free(&sim.cast);
    rig_free(&sim.rig);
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
