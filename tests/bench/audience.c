/* One room and its watchers: how often a state is serialised, what each copy costs to send, and
 * how long other rooms wait meanwhile. */
#include <stdio.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "tests/bench/neighbours.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"
#include "tests/bench/terminals.h"
#include "tests/support/test.h"

enum {
    WATCHERS = 2000,
    WATCHERS_BY_ADDRESS = 250,
    ROUNDS = 20,
    TELNET_ROUNDS = 4, /* a screen costs far more than a line */
    STILL_US = 200 * 1000,
};

struct watcher {
    struct guest guest;
    int heard; /* a program's states, or the pieces of output that reached a terminal */
};

struct audience {
    struct server *server;
    struct crowd crowd;
    struct tables *table;
    struct watcher *watchers;
    bool by_telnet;
    int positions; /* so far */
};

struct findings {
    struct samples built, sent, cpu_us, p99_ms, telnet_p99_ms;
};

static void hear_line(struct guest *guest, struct span line)
{
    CONTAINER_OF(guest, struct watcher, guest)->heard += crowd_is_state(line);
}

static void hear_screen(struct guest *guest, struct span bytes)
{
    if (bytes.len == 0)
        stop_test("the server closed a watcher's connection");
    CONTAINER_OF(guest, struct watcher, guest)->heard++;
}

/* A screen does not show how many states it was drawn from, so play_beside_neighbours checks the
 * server's own count. Here each must only have been drawn, by the time that all are still. */
static void await_screens(struct audience *audience)
{
    int64_t deadline_us = clock_us() + PATIENCE_MS * 1000;
    while (clock_us() < MIN(audience->crowd.heard_us + STILL_US, deadline_us))
        crowd_listen(&audience->crowd, audience->crowd.heard_us + STILL_US);
    for (struct watcher *at = audience->watchers; at < audience->watchers + WATCHERS; at++) {
        while (at->heard == 0)
            crowd_listen(&audience->crowd, NEVER);
        at->heard = 0;
    }
}

static void await_states(struct audience *audience)
{
    for (struct watcher *at = audience->watchers; at < audience->watchers + WATCHERS; at++) {
        while (at->heard < audience->positions)
            crowd_listen(&audience->crowd, NEVER);
        assert_int_equal(at->heard, audience->positions);
    }
}

static void admit(struct audience *audience, struct guest *guest, const char *source)
{
    const char *room = tables_first_room(audience->table);
    if (audience->by_telnet) {
        guest->hear_bytes = hear_screen;
        terminals_log_in(guest, 1, audience->server->port, source, (struct window){80, 24});
        crowd_say(guest, "watch %s\r", room);
        terminals_await(guest, 1, "watching");
    } else {
        guest->hear = hear_line;
        crowd_connect_from(guest, audience->server->port, source);
        crowd_say(guest, "{\"type\":\"watch\",\"room\":\"%s\"}\n", room);
    }
    crowd_enter(&audience->crowd, guest);
}

static void gather(struct audience *audience)
{
    audience->server = server_start(TRUSTING_WITH_METRICS);
    audience->crowd = crowd_new();
    audience->table = tables_open(&audience->crowd, AT_BGSERVER, audience->server->port, 1);
    audience->watchers = alloc_zeroed(WATCHERS, sizeof *audience->watchers);
    audience->positions = 1;
    for (int i = 0; i < WATCHERS; i++) {
        char source[sizeof "127.0.1.255"];
        snprintf(source, sizeof source, "127.0.1.%d", 1 + i / WATCHERS_BY_ADDRESS);
        admit(audience, &audience->watchers[i].guest, source);
    }
    if (!audience->by_telnet)
        await_states(audience);
}

static void disperse(struct audience *audience)
{
    for (size_t i = 0; i < WATCHERS; i++)
        crowd_disconnect(&audience->watchers[i].guest);
    free(audience->watchers);
    tables_close(audience->table);
    crowd_free(&audience->crowd);
    server_finish(audience->server);
}

/* Returns how many positions there were. */
static int play(struct audience *audience, int rounds)
{
    tables_race(audience->table, rounds * ROUND_MOVES);
    audience->positions += rounds * ROUND_POSITIONS;
    if (audience->by_telnet)
        await_screens(audience);
    else
        await_states(audience);
    return rounds * ROUND_POSITIONS;
}

static void play_alone(struct audience *audience, struct findings *findings)
{
    const struct server *server = audience->server;
    double built = scrape_real(server, "bgserver_states_built_total");
    double sent = scrape_real(server, "bgserver_states_sent_total");
    double cpu_us = subject_cpu_us(server->child);
    int positions = play(audience, ROUNDS);
    cpu_us = subject_cpu_us(server->child) - cpu_us;
    built = scrape_real(server, "bgserver_states_built_total") - built;
    sent = scrape_real(server, "bgserver_states_sent_total") - sent;
    samples_add(&findings->built, built / positions);
    samples_add(&findings->sent, sent / positions);
    samples_add(&findings->cpu_us, cpu_us / sent);
}

/* Returns the neighbours' p99. */
static double play_beside_neighbours(struct audience *audience, int rounds)
{
    struct neighbours *neighbours = neighbours_seat(audience->server->port);
    int64_t sent = scrape_value(audience->server, "bgserver_states_sent_total");
    neighbours_start(neighbours);
    sent += play(audience, rounds) * (WATCHERS + 2);
    sent += neighbours_stop(neighbours);
    scrape_await(audience->server, "bgserver_states_sent_total", sent);
    return neighbours_leave(neighbours);
}

void audience_of_one_room(size_t runs)
{
    struct findings findings = {0};
    for (size_t run = 0; run < runs; run++) {
        struct audience programs = {0}, people = {.by_telnet = true};
        gather(&programs);
        play_alone(&programs, &findings);
        samples_add(&findings.p99_ms, play_beside_neighbours(&programs, ROUNDS));
        disperse(&programs);
        gather(&people);
        samples_add(&findings.telnet_p99_ms, play_beside_neighbours(&people, TELNET_ROUNDS));
        disperse(&people);
    }
    samples_report(&findings.cpu_us, "CPU for each state sent, us");
    samples_report(&findings.sent, "states sent for each position");
    samples_judge(&findings.built, "states built for each position", 1);
    samples_judge(&findings.p99_ms, "a move in other rooms, p99, ms", 10);
    samples_judge(&findings.telnet_p99_ms, "the same with telnet watchers", 10);
}
