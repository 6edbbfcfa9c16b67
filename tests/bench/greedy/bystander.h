/* Honest players at another address, who time what they ask for. They have a thread to themselves,
 * so that they wait only for the server, and not for the rest of the generator. */
#ifndef TESTS_BENCH_GREEDY_BYSTANDER_H
#define TESTS_BENCH_GREEDY_BYSTANDER_H

#include <stdbool.h>
#include <stdint.h>

enum wait { WAIT_MOVE, WAIT_BOT, WAIT_QUERY, WAIT_COUNT };

enum { BYSTANDER_ASKS_US = 2 * 1000 * 1000 };

struct bystander;

struct bystander *bystander_seat(int port);
/* It asks for BYSTANDER_ASKS_US. What is unanswered a second after that counts as answered then. */
void bystander_start(struct bystander *bystander);
bool bystander_is_done(const struct bystander *bystander);
/* Waits until it is done, and frees it. */
void bystander_leave(struct bystander *bystander, double p99_ms[WAIT_COUNT]);

#endif
