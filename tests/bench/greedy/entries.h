/* The loads that one address tries, as data. Every row of the request table needs an entry. */
#ifndef TESTS_BENCH_GREEDY_ENTRIES_H
#define TESTS_BENCH_GREEDY_ENTRIES_H

#include <stdbool.h>

#include "tests/bench/greedy/part.h"

/* What is set up before a load. Those that an entry names are made in this order. */
enum scene {
    WARM_TABLES = 1 << 0, /* the workers have searched, so their tables are resident */
    LONG_ROUND = 1 << 1,  /* the host has made LONG_ROUND_MOVES at one keyboard */
    RESIGNED = 1 << 2,    /* and has ended that round, and left team 2 */
    BOT_SEATED = 1 << 3,  /* to an easy bot */
    FULL_ROOM = 1 << 4,   /* the host and the TEAMMATES play a series */
    WATCHERS = 1 << 5,    /* all the others watch the host's one room */
    /* The host has both teams in 64 series of chess, and all the others watch them all. */
    WATCHED_ROOMS = 1 << 6,
    STARTED = 1 << 7,       /* and they have begun */
    OWN_ROOMS = 1 << 8,     /* each guest has a public room of chess, and both its teams */
    OWN_ROUNDS = 1 << 9,    /* and has begun a round */
    FULL_TEAMS = 1 << 10,   /* a page of public rooms, with 40 seats taken in each */
    NO_ROOM_LEFT = 1 << 11, /* the OWNERS have all the rooms that an address may */
    EASY_BOTS = 1 << 12,    /* the same, each with a series of two bots that is yet to start */
    EXPERT_BOTS = 1 << 13,
    LEARNER_BOTS = 1 << 14, /* on 289 sizes of board */
    SHORT_CLOCKS = 1 << 15, /* the same, with no bots and a second for each move */
    IGNORING = 1 << 16,     /* each guest ignores 100 names that are much like the guests' own */
    SANCTIONS = 1 << 17,    /* all but one of the mutes and bans that there may be */
    LOOKING = 1 << 18,      /* all the others have `lobby` on */
    MENUS = 1 << 19,        /* 200 telnet users from other addresses are at the home screen */
    LARGE_SWISS = 1 << 20,  /* the host organises one, and all the others have entered */
    SWISS_STARTED = 1 << 21,
    LONG_TABLE = 1 << 22, /* the host's round robin of the most entrants, who have all withdrawn */
    BOT_TOURNAMENTS = 1 << 23, /* all that an address may have, each with the most built-in bots */
};

enum traffic { REQUESTS, UNREAD_REQUESTS, TYPING, HANDSHAKES };

struct entry {
    /* Words with + or - between them. It stands for each request that it both names and pours. */
    const char *name;
    struct part load;
    unsigned scenes;
    enum traffic traffic;
    bool hashes; /* passwords, so that Argon2's memory is not counted as growth */
};

/* NULL past the last. */
const struct entry *entries_at(size_t index);

#endif
