#include "tests/bench/tables.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "tests/support/test.h"

enum { OPENED_AT_ONCE = 100, PLAY_WITHIN_US = 120 * 1000 * 1000 };

static const char draw[ROUND_MOVES][sizeof "a1"] = {"b2", "a1", "c1", "a3", "a2",
                                                    "c2", "b1", "b3", "c3"};

struct seat {
    struct guest guest;
    struct table *table;
    int64_t heard; /* moves */
    int64_t seq;
    bool has_turn;
};

/* A round has an odd number of moves and then the sides swap, so the seats always alternate. */
struct table {
    struct tables *all;
    struct seat seats[2];
    char room[CROWD_ROOM_SIZE];
    int64_t sent, allowed; /* moves */
    int64_t due_us;        /* of the next to be heard of */
};

struct tables {
    struct crowd *crowd;
    struct table *at;
    size_t count;
    int64_t owed_states, owed_replies;
    struct samples *waits_ms; /* while pacing */
    int64_t period_us;        /* between the moves of one table */
    bool gets_replies;
};

static void move_if_allowed(struct table *table)
{
    struct seat *seat = &table->seats[table->sent % 2];
    if (!seat->has_turn || table->sent == table->allowed)
        return;
    seat->has_turn = false;
    crowd_say(&seat->guest,
              "{\"type\":\"move\",\"room\":\"%s\",\"move\":\"%s\",\"seq\":%" PRId64 "}\n",
              table->room, draw[table->sent++ % ROUND_MOVES], seat->seq);
}

static void allow(struct table *table, int64_t moves)
{
    table->allowed += moves;
    table->all->owed_states += 2 * moves;
    table->all->owed_replies += table->all->gets_replies ? moves : 0;
    move_if_allowed(table);
}

static bool is_next(const struct seat *seat)
{
    return seat == &seat->table->seats[seat->heard % 2];
}

static void note_move(struct seat *seat)
{
    struct table *table = seat->table;
    seat->heard++;
    table->all->owed_states--;
    if (table->all->waits_ms && is_next(seat)) {
        samples_add(table->all->waits_ms, (double)(clock_us() - table->due_us) / 1000);
        table->due_us += table->all->period_us;
    }
}

static void hear_relay(struct guest *guest, struct span line)
{
    struct seat *seat = CONTAINER_OF(guest, struct seat, guest);
    crowd_expect(crowd_is_state(line), "a state", line);
    note_move(seat);
    seat->has_turn = is_next(seat);
    move_if_allowed(seat->table);
}

static void hear_state(struct seat *seat, struct span line)
{
    const char *seq = crowd_find(line, "\"seq\":"), *last = crowd_find(line, "\"last\":\"");
    crowd_expect(seq && strtoll(seq, NULL, 10) == ++seat->seq, "the next seq", line);
    if (last) {
        crowd_expect(memcmp(last, draw[seat->heard % ROUND_MOVES], 2) == 0, "our move", line);
        note_move(seat);
    }
    if (last && seat->heard % ROUND_MOVES == 0) {
        crowd_expect(crowd_find(line, "\"winners\":[]") != NULL, "a draw", line);
    } else if (is_next(seat)) {
        crowd_expect(crowd_find(line, "\"legal\":[") != NULL, "legal moves", line);
        seat->has_turn = true;
        move_if_allowed(seat->table);
    }
}

static void hear_bgserver(struct guest *guest, struct span line)
{
    struct seat *seat = CONTAINER_OF(guest, struct seat, guest);
    if (crowd_is_state(line))
        hear_state(seat, line);
    else if (crowd_is_ok(line))
        seat->table->all->owed_replies--;
}

static void await_what_is_owed(struct tables *tables)
{
    int64_t deadline_us = clock_us() + PLAY_WITHIN_US;
    while (tables->owed_states != 0 || tables->owed_replies != 0) {
        if (clock_us() > deadline_us)
            stop_test("the moves are taking too long");
        crowd_listen(tables->crowd, NEVER);
    }
}

static void enter(struct table *table, void (*hear)(struct guest *, struct span))
{
    for (struct seat *seat = table->seats; seat < table->seats + 2; seat++) {
        seat->table = table;
        seat->guest.hear = hear;
        crowd_enter(table->all->crowd, &seat->guest);
    }
}

static void open_at_relay(struct table *first, const struct table *end, int port)
{
    for (struct table *table = first; table < end; table++) {
        table->seats[0].guest.stream = stream_connect(port, NULL);
        table->seats[1].guest.stream = stream_connect(port, NULL);
        table->seats[0].has_turn = true;
        enter(table, hear_relay);
    }
}

/* Step by step for all, so that they share commits. */
static void open_at_bgserver(struct table *first, const struct table *end, const int *ports,
                             size_t port_count)
{
    size_t dealt = 0;
    for (struct table *table = first; table < end; table++) {
        const struct crowd *crowd = table->all->crowd;
        for (struct seat *seat = table->seats; seat < table->seats + 2; seat++)
            (crowd->by_websocket ? crowd_connect_by_websocket : crowd_connect_from)(
                &seat->guest, ports[dealt++ % port_count], crowd->source);
        crowd_say(&table->seats[0].guest,
                  "{\"type\":\"create\",\"game\":\"tictactoe\",\"rounds\":10000}\n");
    }
    for (struct table *table = first; table < end; table++) {
        crowd_await_room(&table->seats[0].guest, table->room);
        crowd_say(&table->seats[1].guest, "{\"type\":\"join\",\"room\":\"%s\"}\n", table->room);
    }
    for (struct table *table = first; table < end; table++) {
        crowd_await_room(&table->seats[1].guest, table->room);
        enter(table, hear_bgserver);
    }
}

static struct tables *open_at(struct crowd *crowd, enum venue venue, const int *ports,
                              size_t port_count, size_t count)
{
    struct tables *tables = alloc_zeroed(1, sizeof *tables);
    *tables = (struct tables){
        .crowd = crowd,
        .at = alloc_zeroed(count, sizeof *tables->at),
        .count = count,
        .gets_replies = venue == AT_BGSERVER,
    };
    for (size_t i = 0; i < count; i++)
        tables->at[i].all = tables;
    for (size_t i = 0; i < count; i += OPENED_AT_ONCE) {
        struct table *end = tables->at + MIN(i + OPENED_AT_ONCE, count);
        if (venue == AT_RELAY)
            open_at_relay(&tables->at[i], end, ports[0]);
        else
            open_at_bgserver(&tables->at[i], end, ports, port_count);
    }
    for (size_t i = 0; i < count; i++)
        allow(&tables->at[i], (int64_t)(i % ROUND_MOVES));
    await_what_is_owed(tables);
    return tables;
}

struct tables *tables_open(struct crowd *crowd, enum venue venue, int port, size_t count)
{
    return open_at(crowd, venue, &port, 1, count);
}

struct tables *tables_open_across(struct crowd *crowd, const int *ports, size_t port_count,
                                  size_t count)
{
    return open_at(crowd, AT_BGSERVER, ports, port_count, count);
}

void tables_close(struct tables *tables)
{
    for (size_t i = 0; i < tables->count; i++) {
        crowd_disconnect(&tables->at[i].seats[0].guest);
        crowd_disconnect(&tables->at[i].seats[1].guest);
    }
    free(tables->at);
    free(tables);
}

const char *tables_first_room(const struct tables *tables)
{
    return tables->at[0].room;
}

void tables_race(struct tables *tables, int64_t moves_each)
{
    for (size_t i = 0; i < tables->count; i++)
        allow(&tables->at[i], moves_each);
    await_what_is_owed(tables);
}

double tables_pace(struct tables *tables, int64_t moves_each, int64_t moves_a_second,
                   struct samples *waits_ms)
{
    int64_t count = (int64_t)tables->count;
    int64_t every_us = 1000000 / moves_a_second, start_us = clock_us(), late_us = 0;
    tables->waits_ms = waits_ms;
    tables->period_us = count * every_us;
    for (int64_t move = 0; move < count * moves_each; move++) {
        int64_t due_us = start_us + move * every_us;
        while (clock_us() < due_us)
            crowd_listen(tables->crowd, due_us);
        int64_t now_us = clock_us();
        late_us = MAX(late_us, now_us - due_us);
        if (move < count)
            tables->at[move].due_us = due_us;
        allow(&tables->at[move % count], 1);
    }
    await_what_is_owed(tables);
    tables->waits_ms = NULL;
    return (double)late_us / 1000;
}

/* A player's results can be told only from a journal that is applied in full. */
void tables_await_store(struct tables *tables)
{
    if (!tables->gets_replies)
        return;
    crowd_say(&tables->at[0].seats[0].guest, "{\"type\":\"profile\"}\n");
    tables->owed_replies++;
    await_what_is_owed(tables);
}
