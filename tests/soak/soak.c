/* Honest games beside pests, on a real server with its default limits. The first third of the run
 * warms it up; the last must then use no more memory or descriptors than the second. */
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "core/api/limits.h"
#include "daemon/limits.h"
#include "tests/soak/honest.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"

enum {
    DEFAULT_SECONDS = 540,
    FEWEST_SECONDS = 360, /* the store's buffers take two minutes to reach their size */
    MOST_SECONDS = 3600,
    CYCLE_MS = 500, /* keeps the honest address within its own rate limits */
    MOST_CYCLES = MOST_SECONDS * SECOND_MS / CYCLE_MS,
    MEMORY_NOISE_PERCENT = 5,
    DESCRIPTOR_NOISE_PERCENT = 10,
};

enum phase { PHASE_WARM_UP, PHASE_MIDDLE, PHASE_LAST, PHASE_COUNT };

struct series {
    size_t count;
    int64_t values[MOST_CYCLES];
};

struct usage {
    int64_t memory_kib, descriptors;
};

static int compare(const void *a, const void *b)
{
    int64_t one = *(const int64_t *)a, other = *(const int64_t *)b;
    return (one > other) - (one < other);
}

/* The ninth decile: memory dips by a third whenever those who never read are dropped together. */
static int64_t plateau(struct series *series)
{
    qsort(series->values, series->count, sizeof series->values[0], compare);
    return series->values[series->count * 9 / 10];
}

static struct usage run_phase(struct honest *honest, int64_t length_ms)
{
    const struct server *server = honest->server;
    struct series memory = {0}, descriptors = {0};
    int64_t end_ms = clock_ms() + length_ms;
    do {
        int64_t next_ms = clock_ms() + CYCLE_MS;
        honest_play_json(honest);
        honest_play_telnet(honest);
        int64_t spare_ms = next_ms - clock_ms();
        usleep((useconds_t)MAX(spare_ms, 0) * 1000);
        memory.values[memory.count++] = server_status_kib(server, "RssAnon");
        descriptors.values[descriptors.count++] = (int64_t)server_descriptors(server);
    } while (clock_ms() < end_ms && memory.count < MOST_CYCLES);
    return (struct usage){.memory_kib = plateau(&memory), .descriptors = plateau(&descriptors)};
}

static void report(const struct honest *honest)
{
    const struct server *server = honest->server;
    printf("honest: %zu rounds by JSON and %zu by telnet; %zu moves, seen by both players after "
           "%.1f ms on average and %lld ms at worst\n",
           honest->rounds, honest->telnet_rounds, honest->moves,
           (double)honest->waited_ms / (double)honest->moves, (long long)honest->longest_wait_ms);
    printf("server: %lld connections, %lld requests, %lld KiB resident at the peak\n",
           (long long)scrape_value(server, "bgserver_accepted_total"),
           (long long)scrape_value(server, "bgserver_requests_total"),
           (long long)server_status_kib(server, "VmHWM"));
}

static void expect_flat(const char *what, int64_t before, int64_t after, int64_t noise_percent)
{
    if (after > before + before * noise_percent / 100)
        stop_test("%s grew from %lld to %lld", what, (long long)before, (long long)after);
}

static void honest_games_go_on_and_the_server_stays_flat(void **seconds)
{
    static const char *const names[] = {"warm-up", "middle", "last"};
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct honest honest = {.server = server, .pests = pests_start(server->port)};
    struct usage used[PHASE_COUNT];
    for (size_t phase = 0; phase < PHASE_COUNT; phase++) {
        used[phase] = run_phase(&honest, *(const int64_t *)*seconds * SECOND_MS / PHASE_COUNT);
        printf("%-7s  %6lld KiB of private memory, %4lld descriptors, %5lld rooms\n", names[phase],
               (long long)used[phase].memory_kib, (long long)used[phase].descriptors,
               (long long)scrape_value(server, "bgserver_rooms"));
        fflush(stdout);
    }
    pests_stop(honest.pests);
    report(&honest);

    const struct usage *middle = &used[PHASE_MIDDLE], *last = &used[PHASE_LAST];
    expect_flat("memory", middle->memory_kib, last->memory_kib, MEMORY_NOISE_PERCENT);
    expect_flat("descriptors", middle->descriptors, last->descriptors, DESCRIPTOR_NOISE_PERCENT);
    scrape_await(server, "bgserver_sockets", 0);
    assert_in_range(server_descriptors(server), 1, RESERVED_DESCRIPTORS - 1);
    server_finish(server);
}

int main(int count, char **arguments)
{
    int64_t seconds = DEFAULT_SECONDS;
    if (count > 1 && !text_to_int(arguments[1], FEWEST_SECONDS, MOST_SECONDS, &seconds)) {
        fprintf(stderr, "A soak lasts from %d to %d seconds.\n", FEWEST_SECONDS, MOST_SECONDS);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(honest_games_go_on_and_the_server_stays_flat, &seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
