/* A cluster on this one machine, with every player at a node that does not lead. */
#include <signal.h>
#include <stdio.h>

#include "core/api/limits.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"
#include "tests/support/cluster.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

enum {
    USUAL_ROOMS = 500,
    TURN_MOVES = 45000,
    MEASURED_TURNS = 5,
    MEASURED_MOVES = MEASURED_TURNS * TURN_MOVES,
    PACED_MOVES_A_SECOND = 2000,
    PACED_S = 5,
    ATTENDED_ROOMS = 7500, /* as many as the generator has descriptors for */
};

enum payer { LEADER, OTHER_NODES, REDIS, POSTGRES, PAYERS };

struct setting {
    struct cluster *cluster; /* NULL for a single server */
    struct server *leader;
    struct crowd crowd;
    struct tables *tables;
    double cpu_us[PAYERS];
};

static bool can_run(void)
{
    bool is_installed = cluster_is_installed();
    if (!is_installed)
        puts("  skipped: it needs PostgreSQL and Redis, which `make cluster` installs");
    return is_installed;
}

static void open_single(struct setting *setting)
{
    *setting = (struct setting){.leader = server_start(TRUSTING), .crowd = crowd_new()};
    setting->tables = tables_open(&setting->crowd, AT_BGSERVER, setting->leader->port, USUAL_ROOMS);
}

static void open_cluster(struct setting *setting, struct cluster *cluster, size_t nodes,
                         size_t rooms)
{
    *setting = (struct setting){
        .cluster = cluster, .leader = cluster_add_node(cluster), .crowd = crowd_new()};
    int ports[CLUSTER_MAX_NODES];
    for (size_t i = 0; i + 1 < nodes; i++)
        ports[i] = cluster_add_node(cluster)->port;
    setting->tables = tables_open_across(&setting->crowd, ports, nodes - 1, rooms);
}

static void close_setting(struct setting *setting)
{
    tables_close(setting->tables);
    crowd_free(&setting->crowd);
    if (setting->cluster)
        cluster_finish(setting->cluster);
    else
        server_finish(setting->leader);
}

/* Adds what each has used so far, times `factor`. */
static void add_cpu(struct setting *setting, double factor)
{
    const struct cluster *cluster = setting->cluster;
    tables_await_store(setting->tables);
    setting->cpu_us[LEADER] += factor * subject_cpu_us(setting->leader->child);
    if (!cluster)
        return;
    for (size_t i = 1; i < cluster->node_count; i++)
        setting->cpu_us[OTHER_NODES] += factor * subject_cpu_us(cluster->nodes[i]->child);
    setting->cpu_us[REDIS] += factor * subject_cpu_us(cluster->redis);
    setting->cpu_us[POSTGRES] += factor * subject_family_cpu_us(cluster_postgres_pid(cluster));
}

static double whole_cpu_us(const struct setting *setting)
{
    double sum = 0;
    for (size_t i = 0; i < PAYERS; i++)
        sum += setting->cpu_us[i];
    return sum;
}

static void race_by_turns(struct setting *settings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        tables_race(settings[i].tables, TURN_MOVES / USUAL_ROOMS);
        add_cpu(&settings[i], -1.0 / MEASURED_MOVES);
    }
    for (size_t turn = 0; turn < MEASURED_TURNS * count; turn++)
        tables_race(settings[turn % count].tables, TURN_MOVES / USUAL_ROOMS);
    for (size_t i = 0; i < count; i++) {
        add_cpu(&settings[i], 1.0 / MEASURED_MOVES);
        close_setting(&settings[i]);
    }
}

static void report_payers(struct samples payers[PAYERS], const char *title)
{
    static const char *const names[PAYERS] = {"  the leader", "  the other nodes", "  Redis",
                                              "  PostgreSQL"};
    printf("  CPU a move with %s nodes, us:\n", title);
    for (size_t i = 0; i < PAYERS; i++)
        samples_report(&payers[i], names[i]);
}

void cluster_cost_of_move(size_t runs)
{
    if (!can_run())
        return;
    struct samples single_us = {0}, two_us[PAYERS] = {0}, four_us[PAYERS] = {0};
    struct samples two_ratios = {0}, four_ratios = {0}, spreads = {0}, wholes = {0};
    for (size_t run = 0; run < runs; run++) {
        struct setting all[3], *single = &all[0], *two = &all[1], *four = &all[2];
        open_single(single);
        open_cluster(two, cluster_new(), 2, USUAL_ROOMS);
        open_cluster(four, cluster_new(), 4, USUAL_ROOMS);
        race_by_turns(all, COUNT_OF(all));
        samples_add(&single_us, single->cpu_us[LEADER]);
        for (size_t i = 0; i < PAYERS; i++) {
            samples_add(&two_us[i], two->cpu_us[i]);
            samples_add(&four_us[i], four->cpu_us[i]);
        }
        double growth = four->cpu_us[LEADER] / two->cpu_us[LEADER];
        samples_add(&two_ratios, two->cpu_us[LEADER] / single->cpu_us[LEADER]);
        samples_add(&four_ratios, four->cpu_us[LEADER] / single->cpu_us[LEADER]);
        samples_add(&spreads, MAX(growth, 1 / growth));
        samples_add(&wholes, whole_cpu_us(four) / whole_cpu_us(single));
    }
    samples_report(&single_us, "a single server's CPU a move, us");
    report_payers(two_us, "two");
    report_payers(four_us, "four");
    samples_report(&wholes, "all of the four over a single server");
    samples_judge(&two_ratios, "the leader of two over a single server", 0.5);
    samples_judge(&four_ratios, "the leader of four over a single server", 0.5);
    samples_judge(&spreads, "the dearer of those over the other", 1.2);
}

void cluster_latency(size_t runs)
{
    if (!can_run())
        return;
    struct samples p50_ms = {0}, p99_ms = {0}, leader_cores = {0}, all_cores = {0}, stalls_ms = {0};
    struct setting three;
    open_cluster(&three, cluster_new(), 3, USUAL_ROOMS);
    for (size_t run = 0; run < runs; run++) {
        struct samples waits_ms = {0};
        memset(three.cpu_us, 0, sizeof three.cpu_us);
        add_cpu(&three, -1e-6 / PACED_S);
        double late_ms = tables_pace(three.tables, PACED_S * PACED_MOVES_A_SECOND / USUAL_ROOMS,
                                     PACED_MOVES_A_SECOND, &waits_ms);
        add_cpu(&three, 1e-6 / PACED_S);
        samples_add(&stalls_ms, late_ms);
        samples_add(&leader_cores, three.cpu_us[LEADER]);
        samples_add(&all_cores, whole_cpu_us(&three));
        samples_add(&p50_ms, samples_percentile(&waits_ms, 50));
        samples_add(&p99_ms, samples_percentile(&waits_ms, 99));
        samples_free(&waits_ms);
    }
    close_setting(&three);
    samples_report(&leader_cores, "cores that the leader uses");
    samples_report(&all_cores, "cores that the whole cluster uses");
    samples_report(&stalls_ms, "the generator's own longest stall, ms");
    samples_report(&p50_ms, "from move to opponent, p50, ms");
    samples_judge(&p99_ms, "from move to opponent, p99, ms", 15);
}

static struct cluster *cluster_with_rooms(int rooms)
{
    struct cluster *cluster = cluster_new();
    struct server *seeded = server_new();
    subject_seed_rooms(seeded, rooms);
    struct child *copy =
        child_start((struct child_options){.argv = WORDS("bgserver", "--data", seeded->data,
                                                         "--copy-to-postgres", cluster->conninfo)});
    child_expect_exit(copy, 0);
    child_free(copy);
    server_finish(seeded);
    return cluster;
}

/* From the signal until a move, sent once the leader can no longer take it, is acknowledged. The
 * mover connects last, and so is the last of its node to be attached again. */
static double measure_pause_ms(int signal, int rooms)
{
    int attended = MIN(rooms - 1, ATTENDED_ROOMS);
    struct setting three;
    open_cluster(&three, cluster_with_rooms(rooms - attended - 1), 3, (size_t)attended);
    struct peer *mover = peer_login(three.cluster->nodes[2]->port, "mover");
    const char *room =
        json_get_string(peer_ok(mover, "{'type':'create','game':'tictactoe'}"), "room", "");
    peer_ok(mover, "{'type':'join','room':'%s','team':2}", room);
    assert_int_equal(scrape_value(three.leader, "bgserver_rooms"), rooms);

    int64_t start_us = clock_us();
    child_signal(three.leader->child, signal);
    if (signal == SIGTERM)
        child_await_error(three.leader->child, "event=stopping");
    peer_ok(mover, "{'type':'move','room':'%s','move':'b2'}", room);
    double pause_ms = (double)(clock_us() - start_us) / 1000;

    if (signal == SIGSTOP)
        server_kill(three.leader);
    else
        child_wait(three.leader->child);
    assert_int_equal(scrape_value(cluster_await_leader(three.cluster), "bgserver_rooms"), rooms);
    peer_close(mover);
    close_setting(&three);
    return pause_ms;
}

static void judge_pause(size_t runs, int signal, int rooms, const char *what, double most_ms)
{
    struct samples pauses_ms = {0};
    for (size_t run = 0; run < runs; run++)
        samples_add(&pauses_ms, measure_pause_ms(signal, rooms));
    samples_judge(&pauses_ms, what, most_ms);
}

void cluster_failover(size_t runs)
{
    if (!can_run())
        return;
    judge_pause(runs, SIGKILL, DEFAULT_MAX_ROOMS, "the pause after a kill, ms", 5000);
    judge_pause(runs, SIGSTOP, DEFAULT_MAX_ROOMS, "the pause after a freeze, ms", 5000);
}

void cluster_hand_over(size_t runs)
{
    if (!can_run())
        return;
    judge_pause(runs, SIGTERM, USUAL_ROOMS, "the pause with 500 rooms, ms", 1000);
    judge_pause(runs, SIGTERM, DEFAULT_MAX_ROOMS, "the pause with 10,000, ms", 1000);
}
