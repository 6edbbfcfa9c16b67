/* People who have no client, and whose screens the server therefore draws. They come in parties,
 * each to the rooms of one program that hosts and watches. */
#ifndef TESTS_BENCH_PARTIES_H
#define TESTS_BENCH_PARTIES_H

#include "tests/bench/terminals.h"

enum { PARTY_SIZE = 100 };

struct parties;

/* Seats a multiple of PARTY_SIZE at tic-tac-toe, in full screen, and has each make a move. */
struct parties *parties_seat(int port, size_t people, struct window window);
void parties_leave(struct parties *parties);

#endif
