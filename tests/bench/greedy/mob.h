/* The programs of the greedy address, which is 127.0.0.1. They play one part at a time, for as
 * long as their crowd is listened to. */
#ifndef TESTS_BENCH_GREEDY_MOB_H
#define TESTS_BENCH_GREEDY_MOB_H

#include "core/api/limits.h"
#include "tests/bench/crowd.h"
#include "tests/bench/greedy/part.h"
#include "tests/bench/greedy/tally.h"

struct token_text {
    char text[TOKEN_MAX_LEN + 1];
};

struct hand {
    struct guest guest;
    struct mob *mob;
    size_t index;
    struct token_text token;
    char rooms[MAX_ROOMS_BY_PLAYER][CROWD_ROOM_SIZE]; /* a ring of those that it made */
    size_t rooms_made;
    char seek[CROWD_ROOM_SIZE];
    size_t sent, answered, steps; /* lines of the part, over all laps */
    struct buf unsent;
};

struct mob {
    struct crowd *crowd;
    int port;
    struct part part;
    size_t line_count;
    bool line_served[PART_MAX_LINES];
    size_t events;
    struct tally *tally;
    struct hand hands[HAND_COUNT];
};

/* Connects them all, and logs none in. Each part starts `tally` afresh. */
struct mob *mob_connect(struct crowd *crowd, int port, struct tally *tally);
void mob_free(struct mob *mob);

void mob_begin(struct mob *mob, const struct part *part);
/* Plays a part to its end, by default one lap, and fails on any surprise. */
void mob_play(struct mob *mob, struct part part);

#endif
