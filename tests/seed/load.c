/* Measures the store alone, under the records of rooms that play 3 x 3 round after round, at up to
 * 40,000 moves a second: the CPU of its threads for each move, and how long a commit takes. On
 * PostgreSQL it first measures the restore of what is there. */
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "os/clock.h"
#include "store/thread.h"
#include "tests/support/database.h"
#include "tests/support/stored.h"

enum { ROOM_BYTES = 500, ROUND_MOVES = 9, ROOM_ID_SIZE = 16, MOVE_EVERY_US = 25 };

#define DRAWN_ROUND "b2,a1,c1,a3,a2,c2,b1,b3,c3"

struct table {
    char id[ROOM_ID_SIZE];
    player_id players[2];
    int64_t round;
    size_t moves;
};

struct load {
    struct stored_loop loop;
    struct table *tables;
    int64_t table_count, batch_count, batch_moves;
    char room_body[ROOM_BYTES + 1];
    int64_t *waits_us;
};

static void set_tables(struct load *load)
{
    struct rng rng = {(uint64_t)clock_us()};
    struct buf batch = {0};
    memset(load->room_body, 'r', ROOM_BYTES);
    load->tables = alloc_zeroed((size_t)load->table_count, sizeof *load->tables);
    for (struct table *table = load->tables; table < load->tables + load->table_count; table++) {
        snprintf(table->id, sizeof table->id, "%013" PRIx64, rng_next(&rng) >> 12);
        table->moves = rng_below(&rng, ROUND_MOVES);
        for (size_t i = 0; i < COUNT_OF(table->players); i++) {
            table->players[i] = rng_next(&rng) >> 1;
            records_add_guest(&batch, table->players[i], NEVER);
        }
    }
    stepped_record(load->loop.store, &batch);
    struct job applied = {.query = {.kind = QUERY_RESULTS, .results = {0}}};
    stored_ask(&load->loop, &applied);
}

static void play_move(const struct load *load, struct table *table, struct buf *batch)
{
    char move[MOVE_TEXT_SIZE];
    snprintf(move, sizeof move, "%zu b2", table->moves);
    records_add(batch, RECORD_MOVE, table->id, move);
    if (++table->moves < ROUND_MOVES)
        return;
    table->moves = 0;
    struct past_round round =
        records_round(table->id, ++table->round, table->players[0], table->players[1]);
    records_add_round(batch, &round, DRAWN_ROUND);
    records_add(batch, RECORD_ROOM, table->id, load->room_body);
    records_add(batch, RECORD_ROOM, table->id, load->room_body);
}

static void play(struct load *load)
{
    int64_t moves = 0;
    int64_t start_us = clock_us();
    for (int64_t i = 0; i < load->batch_count; i++) {
        struct buf batch = {0};
        for (int64_t k = 0; k < load->batch_moves; k++)
            play_move(load, &load->tables[moves++ % load->table_count], &batch);
        stepped_record(load->loop.store, &batch);
        int64_t early_us = start_us + moves * MOVE_EVERY_US - clock_us();
        if (early_us > 0)
            usleep((useconds_t)early_us);
        int64_t began_us = clock_us();
        if (stored_flush(&load->loop).failure)
            abort();
        load->waits_us[i] = clock_us() - began_us;
    }
}

static double cpu_us(clockid_t clock)
{
    struct timespec used;
    clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

static double store_cpu_us(void)
{
    return cpu_us(CLOCK_PROCESS_CPUTIME_ID) - cpu_us(CLOCK_THREAD_CPUTIME_ID);
}

static int ascending(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void report(struct load *load, double used_us)
{
    int64_t count = load->batch_count;
    qsort(load->waits_us, (size_t)count, sizeof *load->waits_us, ascending);
    printf("%.2f us of CPU a move; a commit waits %" PRId64 " us (p50), %" PRId64 " (p99), %" PRId64
           " (most)\n",
           used_us / (double)(count * load->batch_moves), load->waits_us[count / 2],
           load->waits_us[count * 99 / 100], load->waits_us[count - 1]);
}

static uint64_t no_chance(void *context)
{
    (void)context;
    return 0;
}

/* Returns the node that it leads as. */
static struct contender *restore_from_postgres(struct load *load, const struct store_config *config,
                                               const char *conninfo)
{
    struct contender *node = contender_new(conninfo, "load", LONG_TERM_MS);
    struct core_config core_config = core_default_config();
    struct core *core =
        core_new(&core_config, &(struct core_driver){.random = no_chance}, (struct moment){0});
    load->loop.store = postgres_store_open(node->lease, contender_win(node), config);
    struct buf why = {0};
    int64_t began_ms = clock_ms();
    double before_us = cpu_us(CLOCK_THREAD_CPUTIME_ID);
    if (!store_start(load->loop.store, core, &why))
        stop_test("%s", buf_text(&why));
    printf("%zu rooms restored in %" PRId64 " ms, with %.0f ms of CPU here\n",
           core_counters(core).rooms, clock_ms() - began_ms,
           (cpu_us(CLOCK_THREAD_CPUTIME_ID) - before_us) / 1e3);
    core_free(core);
    return node;
}

int main(int argc, char **argv)
{
    struct load load = {0};
    if (argc != 5 || !text_to_int(argv[2], 1, 100000, &load.table_count) ||
        !text_to_int(argv[3], 1, 1000000, &load.batch_count) ||
        !text_to_int(argv[4], 1, 100000, &load.batch_moves) || sodium_init() < 0) {
        fputs("usage: load DIR|CONNINFO ROOMS BATCHES MOVES_BY_BATCH\n", stderr);
        return 2;
    }
    load.waits_us = alloc_zeroed((size_t)load.batch_count, sizeof *load.waits_us);
    struct store_config config = stored_config(&load.loop, argv[1]);
    struct contender *node = NULL;
    if (strchr(argv[1], '='))
        node = restore_from_postgres(&load, &config, argv[1]);
    else
        stored_start(&load.loop, &config);
    set_tables(&load);
    double before_us = store_cpu_us();
    play(&load);
    report(&load, store_cpu_us() - before_us);
    store_close(load.loop.store);
    if (node)
        lease_resign(node->lease);
    contender_free(node);
    free(load.tables);
    free(load.waits_us);
    return 0;
}
