/* Each scenario measures one thing `runs` times, on fresh processes, and reports the median. */
#ifndef TESTS_BENCH_SCENARIOS_H
#define TESTS_BENCH_SCENARIOS_H

#include <stddef.h>

void cost_of_move(size_t runs);
void cost_over_release(size_t runs);
void cost_of_websocket(size_t runs);
void cost_with_many_rooms(size_t runs);
void cost_with_long_history(size_t runs);

void footprint_of_programs(size_t runs);
void footprint_of_websockets(size_t runs);
void footprint_when_idle(size_t runs);
void footprint_of_terminals(size_t runs);
void slow_rounds_at_start(size_t runs);
void brim_of_default_limits(size_t runs);

void latency_under_load(size_t runs);
void latency_beside_experts(size_t runs);

void audience_of_one_room(size_t runs);

void classroom_without_trust(size_t runs);

void swiss_of_500(size_t runs);

void cluster_cost_of_move(size_t runs);
void cluster_latency(size_t runs);
void cluster_failover(size_t runs);
void cluster_hand_over(size_t runs);

#endif
