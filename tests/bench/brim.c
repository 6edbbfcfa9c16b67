/* The most memory that honest use takes at the default limits, on one core. */
#include <sched.h>

#include "core/api/limits.h"
#include "daemon/limits.h"
#include "net/transport/limits.h"
#include "term/canvas.h"
#include "tests/bench/challengers.h"
#include "tests/bench/parties.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum {
    LARGE_WINDOWS = CROWDED_TERMINALS + PARTY_SIZE - CROWDED_TERMINALS % PARTY_SIZE,
    SMALL_WINDOWS = DEFAULT_MAX_TERMINALS + PARTY_SIZE - LARGE_WINDOWS,
    TABLES = 6000,
    EXPERTS = 50,
    NEWCOMERS = 20,
    MOVES_A_SECOND = 5000,
};

static void keep_to_one_core(void)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET((size_t)sched_getcpu(), &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/* Each has a password hashed, and asks for a search that fills a worker's table. */
static void bring_newcomers(struct guest newcomers[NEWCOMERS], int port)
{
    for (struct guest *guest = newcomers; guest < newcomers + NEWCOMERS; guest++) {
        crowd_connect(guest, port);
        crowd_say(guest, "{\"type\":\"register\",\"password\":\"long enough\"}\n"
                         "{\"type\":\"analyse\",\"game\":\"connect4\",\"moves\":[],\"ms\":2000}\n");
    }
}

static void see_off_newcomers(struct guest newcomers[NEWCOMERS])
{
    for (struct guest *guest = newcomers; guest < newcomers + NEWCOMERS; guest++) {
        stream_await(&guest->stream, "\"best\":");
        crowd_disconnect(guest);
    }
}

static void keep_all_busy(int port)
{
    struct crowd crowd = crowd_new();
    struct samples waits_ms = {0};
    struct guest newcomers[NEWCOMERS] = {0};
    struct tables *tables = tables_open(&crowd, AT_BGSERVER, port, TABLES);
    struct challengers *challengers = challengers_start(&crowd, port, EXPERTS, &waits_ms);
    bring_newcomers(newcomers, port);
    tables_pace(tables, ROUND_MOVES, MOVES_A_SECOND, &waits_ms);
    see_off_newcomers(newcomers);
    challengers_stop(challengers);
    tables_close(tables);
    samples_free(&waits_ms);
    crowd_free(&crowd);
}

static double measure_peak_mb(void)
{
    struct server *server = server_new();
    server->prepare = keep_to_one_core;
    server_launch(server, TRUSTING);
    struct parties *large = parties_seat(server->port, LARGE_WINDOWS,
                                         (struct window){CANVAS_MAX_COLS, CANVAS_MAX_ROWS});
    struct parties *small =
        parties_seat(server->port, SMALL_WINDOWS, (struct window){CROWDED_COLS, CROWDED_ROWS});
    keep_all_busy(server->port);
    double peak_mb = (double)server_status_kib(server, "VmHWM") / 1024;
    parties_leave(small);
    parties_leave(large);
    server_finish(server);
    return peak_mb;
}

void brim_of_default_limits(size_t runs)
{
    struct samples peaks_mb = {0};
    for (size_t run = 0; run < runs; run++)
        samples_add(&peaks_mb, measure_peak_mb());
    samples_judge(&peaks_mb, "peak resident memory, MB", 512);
}
