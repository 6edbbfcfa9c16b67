/* Connections that begin a TLS handshake, and start over as soon as the server has answered. By
 * then it has agreed a key and signed, while they have only sent the same bytes again. */
#ifndef TESTS_BENCH_GREEDY_HANDSHAKES_H
#define TESTS_BENCH_GREEDY_HANDSHAKES_H

#include "tests/bench/crowd.h"
#include "tests/bench/greedy/tally.h"

struct handshakes;

struct handshakes *handshakes_begin(struct crowd *crowd, int port, struct tally *tally);
void handshakes_end(struct handshakes *handshakes);

#endif
