/* Runs the scenarios that are named, or all. A wrong reply stops it; a missed target is printed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/text.h"
#include "base/util.h"
#include "tests/bench/greedy/greedy.h"
#include "tests/bench/scenarios.h"

enum { USUAL_RUNS = 5, MAX_RUNS = 99, NEEDED_DESCRIPTORS = 17000, EXIT_USAGE = 2 };

static const struct scenario {
    const char *name;
    void (*run)(size_t runs);
    size_t max_runs; /* for those that hardly vary */
    const char *title;
} scenarios[] = {
    {"cpu", cost_of_move, MAX_RUNS, "500 rooms that play as fast as they can"},
    {"release", cost_over_release, MAX_RUNS, "the same, against the released server"},
    {"web-cpu", cost_of_websocket, MAX_RUNS, "the same over WebSocket"},
    {"rooms", cost_with_many_rooms, MAX_RUNS, "the same with 5,000 rooms"},
    {"history", cost_with_long_history, MAX_RUNS, "the same after 1,000,000 stored rounds"},
    {"memory", footprint_of_programs, 1, "15,000 seated JSON connections"},
    {"web-memory", footprint_of_websockets, 1, "15,000 seated WebSockets"},
    {"telnet", footprint_of_terminals, 1, "15,000 seated telnet users, full screen at 80 x 24"},
    {"idle", footprint_when_idle, 1, "15,000 seated connections that say nothing"},
    {"brim", brim_of_default_limits, 1,
     "the default limits reached on one core, with bots and logins"},
    {"slow", slow_rounds_at_start, MAX_RUNS, "starting with 10,000 open rounds over days"},
    {"latency", latency_under_load, MAX_RUNS, "5,000 moves a second offered in 500 rooms"},
    {"experts", latency_beside_experts, MAX_RUNS, "people play while 50 experts think"},
    {"watchers", audience_of_one_room, 1, "one room with 2,000 watchers"},
    {"class", classroom_without_trust, MAX_RUNS, "30 bots that play flat out behind one address"},
    {"swiss", swiss_of_500, 1, "pairing 500 entrants, for 50 stages"},
    {"cluster-cpu", cluster_cost_of_move, 1, "500 rooms flat out, at one server and at clusters"},
    {"cluster-latency", cluster_latency, MAX_RUNS, "2,000 moves a second offered to three nodes"},
    {"failover", cluster_failover, 2, "a leader is lost, with 10,000 rooms and 15,000 connections"},
    {"hand-over", cluster_hand_over, 2, "a leader gets SIGTERM"},
    {"greedy", greedy_all, 1, "a bystander beside the worst that one address can do"},
};

static const struct scenario *find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        if (strcmp(scenarios[i].name, name) == 0)
            return &scenarios[i];
    return NULL;
}

/* The entry that an argument such as "greedy/seek" names, or NULL. */
static const char *find_entry(const char *argument)
{
    static const char prefix[] = "greedy/";
    if (strncmp(argument, prefix, strlen(prefix)) != 0)
        return NULL;
    return greedy_knows(argument + strlen(prefix)) ? argument + strlen(prefix) : NULL;
}

static int show_usage(void)
{
    fputs("usage: bench [RUNS] [NAME | greedy/ENTRY]...\n", stderr);
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        fprintf(stderr, "  %-17s%s\n", scenarios[i].name, scenarios[i].title);
    return EXIT_USAGE;
}

static bool claim_descriptors(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_max >= NEEDED_DESCRIPTORS;
}

static void run(const struct scenario *scenario, size_t runs)
{
    printf("%s: %s\n", scenario->name, scenario->title);
    scenario->run(MIN(runs, scenario->max_runs));
}

int main(int argc, char **argv)
{
    int64_t runs = USUAL_RUNS;
    int first = argc > 1 && text_to_int(argv[1], 1, MAX_RUNS, &runs) ? 2 : 1;
    for (int i = first; i < argc; i++)
        if (!find(argv[i]) && !find_entry(argv[i]))
            return show_usage();
    if (!claim_descriptors())
        fprintf(stderr, "bench: the largest scenarios need `ulimit -Hn` of %d.\n",
                NEEDED_DESCRIPTORS);
    /* Or cmocka, whose assertions the helpers use, would not say why one failed. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    setvbuf(stdout, NULL, _IOLBF, 0);

    for (int i = first; i < argc; i++) {
        if (find(argv[i]))
            run(find(argv[i]), (size_t)runs);
        else
            greedy_named(find_entry(argv[i]));
    }
    for (size_t i = 0; first == argc && i < COUNT_OF(scenarios); i++)
        run(&scenarios[i], (size_t)runs);
    return EXIT_SUCCESS;
}
