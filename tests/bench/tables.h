/* Two-player rooms of 3 x 3 that repeat a nine-move draw, as a series. Each is at a different point
 * of its round. Every reply and state from bgserver is checked. */
#ifndef TESTS_BENCH_TABLES_H
#define TESTS_BENCH_TABLES_H

#include "tests/bench/crowd.h"
#include "tests/bench/samples.h"

enum { ROUND_MOVES = 9, ROUND_POSITIONS = ROUND_MOVES + 1 };

enum venue { AT_BGSERVER, AT_RELAY };

struct tables;

struct tables *tables_open(struct crowd *crowd, enum venue venue, int port, size_t count);
/* At bgserver, with the seats dealt out among those ports. */
struct tables *tables_open_across(struct crowd *crowd, const int *ports, size_t port_count,
                                  size_t count);
void tables_close(struct tables *tables);

const char *tables_first_room(const struct tables *tables);

/* Each table makes that many moves, each as soon as it has heard of the one before. */
void tables_race(struct tables *tables, int64_t moves_each);
/* The same at a fixed rate in all. A wait runs from when a move was due, even if it had to be sent
 * late, until the opponent hears of it. Returns the most that this program itself was late, in ms,
 * which shows a pause of the whole machine. */
double tables_pace(struct tables *tables, int64_t moves_each, int64_t moves_a_second,
                   struct samples *waits_ms);
/* Waits until bgserver has archived and folded all that was played. */
void tables_await_store(struct tables *tables);

#endif
