/* One room and its watchers: how often a state is serialised, and what each copy costs to send. */
#include "base/alloc.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"
#include "tests/support/test.h"

enum {
    WATCHERS = 2000,
    ROUNDS = 20,
    POSITIONS = ROUNDS * (ROUND_MOVES + 1), /* each round's empty board is one */
};

struct watcher {
    struct guest guest;
    int states;
};

struct findings {
    struct samples built, sent, cpu_us;
};

static void hear(struct guest *guest, struct span line)
{
    CONTAINER_OF(guest, struct watcher, guest)->states += crowd_is_state(line);
}

static void await_states(struct crowd *crowd, const struct watcher *watchers, int states)
{
    for (size_t i = 0; i < WATCHERS; i++) {
        while (watchers[i].states < states)
            crowd_listen(crowd, NEVER);
        assert_int_equal(watchers[i].states, states);
    }
}

static struct watcher *gather(struct crowd *crowd, int port, const char *room)
{
    struct watcher *watchers = alloc_zeroed(WATCHERS, sizeof *watchers);
    for (size_t i = 0; i < WATCHERS; i++) {
        struct guest *guest = &watchers[i].guest;
        guest->hear = hear;
        crowd_connect(guest, port);
        crowd_say(guest, "{\"type\":\"watch\",\"room\":\"%s\"}\n", room);
        crowd_enter(crowd, guest);
    }
    await_states(crowd, watchers, 1);
    return watchers;
}

static void measure(struct findings *findings)
{
    struct server *server = server_start(TRUSTING_WITH_METRICS);
    struct crowd crowd = crowd_new();
    struct tables *table = tables_open(&crowd, AT_BGSERVER, server->port, 1);
    struct watcher *watchers = gather(&crowd, server->port, tables_first_room(table));

    double built = scrape_real(server, "bgserver_states_built_total");
    double sent = scrape_real(server, "bgserver_states_sent_total");
    double cpu_us = subject_cpu_us(server->child);
    tables_race(table, ROUNDS * ROUND_MOVES);
    await_states(&crowd, watchers, 1 + POSITIONS);
    cpu_us = subject_cpu_us(server->child) - cpu_us;
    built = scrape_real(server, "bgserver_states_built_total") - built;
    sent = scrape_real(server, "bgserver_states_sent_total") - sent;
    samples_add(&findings->built, built / POSITIONS);
    samples_add(&findings->sent, sent / POSITIONS);
    samples_add(&findings->cpu_us, cpu_us / sent);

    for (size_t i = 0; i < WATCHERS; i++)
        crowd_disconnect(&watchers[i].guest);
    free(watchers);
    tables_close(table);
    crowd_free(&crowd);
    server_finish(server);
}

void audience_of_one_room(size_t runs)
{
    struct findings findings = {0};
    for (size_t run = 0; run < runs; run++)
        measure(&findings);
    samples_report(&findings.cpu_us, "CPU for each state sent, us");
    samples_report(&findings.sent, "states sent for each position");
    samples_judge(&findings.built, "states built for each position", 1);
}
