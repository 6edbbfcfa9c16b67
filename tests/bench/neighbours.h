/* Rooms at an address of their own that play at a steady pace. They have a thread to themselves,
 * so that they wait only for the server, and not for the rest of the generator. */
#ifndef TESTS_BENCH_NEIGHBOURS_H
#define TESTS_BENCH_NEIGHBOURS_H

#include <stdint.h>

struct neighbours;

struct neighbours *neighbours_seat(int port);
void neighbours_start(struct neighbours *neighbours);
/* Returns how many states they were sent since the start. */
int64_t neighbours_stop(struct neighbours *neighbours);
/* Frees them, and returns the p99 from a move to the opponent, in ms. */
double neighbours_leave(struct neighbours *neighbours);

#endif
