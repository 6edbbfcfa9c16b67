/* What some of the greedy address's connections send, to set a scene or as a load. */
#ifndef TESTS_BENCH_GREEDY_PART_H
#define TESTS_BENCH_GREEDY_PART_H

#include <stddef.h>

/* The connections are called hands. There are a few fewer than an address may have, as one that
 * reconnects can be counted twice for a moment. */
enum {
    HAND_COUNT = 500,
    ACCOUNT_COUNT = 64, /* the last, after the operator */
    FIRST_ACCOUNT = HAND_COUNT - ACCOUNT_COUNT,
    OPERATOR_HAND = FIRST_ACCOUNT - 1,
    OWNER_COUNT = 400,
    ROOMS_BY_OWNER = 5,
    LONG_ROUND_MOVES = 3100,
    PART_MAX_LINES = 6,
};

#define HANDS(from, how_many) .first = (from), .count = (how_many)
#define EVERYONE HANDS(0, HAND_COUNT)
#define HOST HANDS(0, 1)
#define OTHERS HANDS(1, HAND_COUNT - 1)
#define GUESTS HANDS(1, OPERATOR_HAND - 1)
#define TEAMMATES HANDS(1, 15)
#define OWNERS HANDS(1, OWNER_COUNT)
#define OPERATOR HANDS(OPERATOR_HAND, 1)
#define ORGANISERS HANDS(1, MAX_TOURNAMENTS_BY_ADDRESS)
#define ACCOUNTS HANDS(FIRST_ACCOUNT, ACCOUNT_COUNT)

#define LINES(...) .lines = {__VA_ARGS__}
/* A request about the host's tournament. */
#define IN_CUP(type) type " 'tournament':'$room'"
#define NEW_CUP(terms) "tournament_create 'game':'chess','pause':0," terms

/* In place of a line: waits for the replies so far, hangs up, and connects again. */
#define REDIAL "redial"

/* Each hand sends the lines in turn, lap after lap, and does not wait for replies. A line is a
 * request's type and then its fields, with ' for ": "join 'room':'$room'". script.c lists the
 * words that begin with $. */
struct part {
    size_t first, count; /* hands */
    const char *lines[PART_MAX_LINES];
    size_t laps;         /* by default, more than there is time for */
    const char *answer;  /* the code that each line must get at least once, if not `ok` */
    const char *may_get; /* other codes, of errors and byes, with spaces between them */
    const char *event;   /* text that must be heard as many times as `events` says */
    size_t events;
};

#endif
