#include "tests/bench/neighbours.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/alloc.h"
#include "tests/bench/tables.h"
#include "tests/support/test.h"

enum { ROOMS = 20, MOVES_A_SECOND = 500, MAX_ROUNDS = 500 };

struct neighbours {
    struct crowd crowd;
    struct tables *tables;
    struct samples waits_ms;
    pthread_t thread;
    atomic_bool stopping;
    int64_t rounds; /* in each room */
};

struct neighbours *neighbours_seat(int port)
{
    struct neighbours *neighbours = alloc_zeroed(1, sizeof *neighbours);
    neighbours->crowd = crowd_new();
    neighbours->crowd.source = "127.0.0.2";
    neighbours->tables = tables_open(&neighbours->crowd, AT_BGSERVER, port, ROOMS);
    return neighbours;
}

/* Whole rounds, so that the number of states is known. */
static void *play(void *context)
{
    struct neighbours *neighbours = context;
    do
        tables_pace(neighbours->tables, ROUND_MOVES, MOVES_A_SECOND, &neighbours->waits_ms);
    while (++neighbours->rounds < MAX_ROUNDS && !neighbours->stopping);
    return NULL;
}

void neighbours_start(struct neighbours *neighbours)
{
    assert_int_equal(pthread_create(&neighbours->thread, NULL, play, neighbours), 0);
}

int64_t neighbours_stop(struct neighbours *neighbours)
{
    neighbours->stopping = true;
    pthread_join(neighbours->thread, NULL);
    return neighbours->rounds * ROUND_POSITIONS * ROOMS * 2;
}

double neighbours_leave(struct neighbours *neighbours)
{
    double p99_ms = samples_percentile(&neighbours->waits_ms, 99);
    samples_free(&neighbours->waits_ms);
    tables_close(neighbours->tables);
    crowd_free(&neighbours->crowd);
    free(neighbours);
    return p99_ms;
}
