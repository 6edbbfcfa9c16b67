/* Faults in a real cluster, one after another, under the checked load of company.h. Every kind
 * comes in turn, and the first of each strikes the leader. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>

#include "base/text.h"
#include "tests/cluster/company.h"
#include "tests/support/test.h"

enum {
    NODES = 3,
    MOST_GAMES = 100,
    MOST_CALM_MS = 500,
    CUT_AFTER_MS = 1500, /* as by a proxy's health check */
    FROZEN_MS = 3500,    /* longer than a lease, and than the leader waits for a node */
    SHORT_OUTAGE_MS = 200,
    LONG_OUTAGE_MS = 8000, /* longer than ALLOWED_SECONDS */
};

struct chaos {
    struct cluster *cluster;
    struct company *company;
    struct rng rng;
    bool is_first_lap;
    size_t at_leader;
};

static bool one_in(struct chaos *chaos, size_t count)
{
    return rng_below(&chaos->rng, count) == 0;
}

static struct server *pick_victim(struct chaos *chaos)
{
    struct server *leader = cluster_await_leader(chaos->cluster);
    struct server *victim = chaos->is_first_lap || one_in(chaos, 2)
                                ? leader
                                : chaos->cluster->nodes[rng_below(&chaos->rng, NODES)];
    chaos->at_leader += victim == leader;
    chaos->company->shunned = victim;
    company_play(chaos->company, 50);
    return victim;
}

static void play_until_exit(struct chaos *chaos, struct child *child, int status)
{
    siginfo_t ended = {0};
    for (int64_t end_ms = clock_ms() + PATIENCE_MS; !ended.si_pid && clock_ms() < end_ms;) {
        company_step(chaos->company);
        waitid(P_PID, (id_t)child->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    child_expect_exit(child, status);
}

static void end_node(struct chaos *chaos, int signal, int status)
{
    struct company *company = chaos->company;
    struct server *victim = pick_victim(chaos);
    for (size_t i = 0; i < company->count; i++)
        company->players[i].may_be_cut |= company->players[i].node == victim;
    child_signal(victim->child, signal);
    play_until_exit(chaos, victim->child, status);
    company_play(company, 100);
    company_await_progress(company);
    cluster_launch(chaos->cluster, victim);
}

static void kill_node(struct chaos *chaos)
{
    end_node(chaos, SIGKILL, 128 + SIGKILL);
}

static void stop_node(struct chaos *chaos)
{
    end_node(chaos, SIGTERM, 0);
}

/* Half of its players go elsewhere, and the rest wait for it. */
static void freeze_node(struct chaos *chaos)
{
    struct company *company = chaos->company;
    struct server *victim = pick_victim(chaos);
    child_signal(victim->child, SIGSTOP);
    company_play(company, CUT_AFTER_MS);
    for (size_t i = 0; i < company->count; i++)
        if (company->players[i].node == victim && one_in(chaos, 2))
            player_disconnect(&company->players[i]);
    company_play(company, FROZEN_MS - CUT_AFTER_MS);
    child_signal(victim->child, SIGCONT);
}

static void sit_out(struct chaos *chaos)
{
    company_play(chaos->company,
                 chaos->is_first_lap || one_in(chaos, 5) ? LONG_OUTAGE_MS : SHORT_OUTAGE_MS);
}

static void steer_postgres(struct chaos *chaos, const char *verb, const char *mode)
{
    struct child *script = cluster_begin_postgres(chaos->cluster, verb, mode);
    play_until_exit(chaos, script, 0);
    child_free(script);
}

static void restart_postgres(struct chaos *chaos)
{
    steer_postgres(chaos, "stop", one_in(chaos, 3) ? "fast" : "immediate");
    sit_out(chaos);
    steer_postgres(chaos, "start", NULL);
}

static void restart_redis(struct chaos *chaos)
{
    cluster_kill_redis(chaos->cluster);
    sit_out(chaos);
    cluster_start_redis(chaos->cluster);
}

static const struct fault {
    const char *name;
    void (*strike)(struct chaos *chaos);
} faults[] = {
    {"kill", kill_node},
    {"freeze", freeze_node},
    {"SIGTERM", stop_node},
    {"restart of PostgreSQL", restart_postgres},
    {"restart of Redis", restart_redis},
};

static int64_t setting(const char *name, int64_t usual)
{
    const char *text = getenv(name);
    if (text && text[0] && !text_to_int(text, 1, INT32_MAX, &usual))
        stop_test("%s must be a positive number", name);
    return usual;
}

static void suffer(struct chaos *chaos, size_t number)
{
    const struct fault *fault = &faults[number % COUNT_OF(faults)];
    chaos->is_first_lap = number < COUNT_OF(faults);
    company_play(chaos->company, (int64_t)rng_below(&chaos->rng, MOST_CALM_MS));
    print_message("%zu: %s\n", number + 1, fault->name);
    fflush(stdout);
    fault->strike(chaos);
    chaos->company->shunned = NULL;
    company_await_progress(chaos->company);
    company_check_seek(chaos->company);
}

TEST(no_fault_loses_a_move_or_scores_a_round_twice)
{
    cluster_require();
    int64_t count = setting("FAULTS", COUNT_OF(faults)), seed = setting("SEED", time(NULL));
    print_message("SEED=%" PRId64 "\n", seed);
    struct chaos chaos = {.cluster = cluster_new(), .rng = {(uint64_t)seed}};
    chaos.cluster->flags = WORDS("--grace", ALLOWED_SECONDS);
    for (size_t i = 0; i < NODES; i++)
        cluster_add_node(chaos.cluster);
    chaos.company = company_new(chaos.cluster, rng_next(&chaos.rng), MIN(2 * count, MOST_GAMES));
    company_await_progress(chaos.company);
    for (size_t number = 0; number < (size_t)count; number++)
        suffer(&chaos, number);
    company_audit(chaos.company);

    const struct stakes *stakes = &chaos.company->stakes;
    print_message("%" PRId64 " faults, %zu of them at the leader, in %zu moves and %zu rounds; "
                  "%zu replies were lost\n",
                  count, chaos.at_leader, stakes->ledger.moves, stakes->ledger.rounds.count,
                  stakes->lost_replies);
    company_free(chaos.company);
    cluster_finish(chaos.cluster);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_fault_loses_a_move_or_scores_a_round_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
