/* Every limit of the server, apart from those of the wire itself (proto/wire.h). They are set well
 * above honest use; docs/operating.md lists them. */
#ifndef CORE_API_LIMITS_H
#define CORE_API_LIMITS_H

#include "base/bucket.h"

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    DAY_MS = 24 * 60 * MINUTE_MS,
    DAY_S = DAY_MS / SECOND_MS,
};

/* Defaults of flags. */
enum {
    DEFAULT_GRACE_S = 120,
    DEFAULT_IDLE_S = 30 * 60,
    DEFAULT_MAX_CONNECTIONS = 16384,
    DEFAULT_MAX_TERMINALS = 4096,
    DEFAULT_MAX_ROOMS = 10000,
    DEFAULT_MAX_DATA_MB = 4096,
    DEFAULT_MAX_WORKERS = 2, /* and no more than there are cores */
    MAX_WORKERS = 64,
};

/* Connections. */
enum {
    MAX_CONNECTIONS_BY_ADDRESS = 512,
    LOGIN_WITHIN_MS = 2 * MINUTE_MS,
    OUTPUT_BEHIND_BYTES = 64 * 1024,       /* past this, requests wait and watchers skip states */
    OUTPUT_MAX_BYTES = 1024 * 1024,        /* past this, the connection is dropped */
    OUTPUT_TOTAL_BYTES = 96 * 1024 * 1024, /* past this in all, so is any over an equal share */
    MAX_FAILURES_BY_CONNECTION = 10,       /* wrong passwords, and guesses past their rate */
    MAX_THROTTLES = 100000,                /* rate limits remembered; the oldest makes way */
};

/* People with no client, each of whom has a screen in the server's memory. One who comes while the
 * server is crowded, by both of the first two measures, is drawn no larger than the last two. */
enum {
    CROWDED_TERMINALS = 512,
    CROWDED_TERMINALS_SHARE = 8, /* this fraction of --max-terminals */
    CROWDED_COLS = 80,
    CROWDED_ROWS = 24,
};

/* Fair shares. While an address has more than one of these waiting, its next turn waits too. */
enum {
    SHARE_REPLY_BYTES = 256 * 1024, /* of messages that wait for the disk */
    SHARE_BROADCAST_BYTES =
        1024 * 1024,                   /* of those for watchers and the like, until all are sent */
    SHARE_STORE_US = 20 * 1000,        /* of the store's work on its records */
    SHARE_JOB_BYTES = 8 * 1024 * 1024, /* of jobs; less, if need be, to stay within the next */
    ALL_JOB_BYTES = 64 * 1024 * 1024,
    /* Of output that its own connections have not read. Past the first, any with some is behind,
     * and past the second, any over an equal share is dropped. */
    SHARE_UNREAD_BEHIND_BYTES = 8 * 1024 * 1024,
    SHARE_UNREAD_MAX_BYTES = 32 * 1024 * 1024,
};

/* The loop and its sockets. */
enum {
    HANDSHAKE_WITHIN_MS = 10 * SECOND_MS,
    CLOSE_WITHIN_MS = 10 * SECOND_MS,    /* to take the last output and hang up */
    HELD_INPUT_CHECK_MS = 2 * SECOND_MS, /* between looks at a socket that is not being read */
    SHUTDOWN_WITHIN_MS = 3 * SECOND_MS,
    MAX_CLOSING = 1024,        /* connections; a new one displaces the oldest */
    RESERVED_DESCRIPTORS = 32, /* for all but connections */
    KERNEL_UNSENT_BYTES = 32 * 1024,
    SUBNEGOTIATION_MAX_BYTES = 1024, /* of telnet */
    ACCEPTS_PER_PASS = 64,
    TURNS_SLICE_US = 1000,  /* of a pass; after it the loop looks at its sockets again */
    SLICE_US_BY_SOCKET = 4, /* more for each that is ready, since looking costs by the socket */
    BROADCAST_SLICE_US = 1000,
    STALL_MS = 500,             /* a loop or a commit that is this late stops the core's clock */
    READ_BYTES_PER_TURN = 4096, /* this and the next are by connection */
    REQUESTS_PER_TURN = 32,
    BATCH_MAX_RECORDS = 8192, /* past either of these, nobody is read until the disk catches up */
    BATCH_MAX_OUTPUT_BYTES = 8 * 1024 * 1024,
    GATHER_AFTER_RECORDS = 4, /* in one batch; the next begins no sooner than GATHER_MS after it */
    GATHER_MS = 2,
    RUSH_RECORDS = 1000, /* in one batch; the memory that a rush took is returned after it */
    RUSH_OVER_MS = SECOND_MS,
};

/* Players and rooms. */
enum {
    TOKEN_LIFE_S = 30 * DAY_S,
    RENEW_EVERY_S = 60 * 60, /* between looks at the tokens of those who are connected */
    MAX_TOKENS_BY_PLAYER = 8,
    MAX_ACCOUNTS = 200000,
    MAX_IGNORED = 100,
    MAX_SANCTIONS = 500,
    MAX_SANCTION_S = 10 * 365 * DAY_S,
    MAX_ROOMS_BY_PLAYER = 64,
    MAX_ROOMS_BY_ADDRESS = 2000,
    MAX_WATCHERS = 5000,
    MAX_BARRED = 32,                /* by room; the oldest bar is lifted for a new one */
    BAR_ADDRESS_MS = 2 * MINUTE_MS, /* against a removed guest who returns as another */
    MAX_ROUND_PLAYERS = 64,         /* who have had a seat in one round */
    MAX_CLOCK_S = DAY_S,
    MAX_SEEKS = 1000,
    SKIP_ABSENT_MS = 15 * SECOND_MS,
    KEEP_UNAWAITED_MS = DAY_MS, /* a seat that nobody else is waiting on */
    SEEK_OFFERS_BOT_MS = 20 * SECOND_MS,
    PAGE_ROWS = 50,
    LISTED_WATCHERS = 10,
};

/* Work off the loop. */
enum {
    BOT_THINK_MS = 800,
    ANALYSE_DEFAULT_MS = 1000,
    ANALYSE_MAX_MS = 5000,
    REVIEW_MS = 3000,
    PASSWORD_HASH_PASSES = 2, /* Argon2id */
    PASSWORD_HASH_BYTES = 32 * 1024 * 1024,
};

#define RATE(at_once, then_every_ms)                                                               \
    ((struct rate){.burst = (at_once), .every_us = (int64_t)((then_every_ms)*1000)})

/* By connection. */
#define CHAT_RATE RATE(20, 1000) /* also offers, hints and challenges */

/* By address. */
#define CONNECT_RATE RATE(2000, 20)
#define LOGIN_RATE RATE(2000, 100)
#define ADDRESS_CHAT_RATE RATE(500, 20) /* a whole burst fits in OUTPUT_MAX_BYTES */
#define REGISTER_RATE RATE(300, 60000)
#define GUESS_RATE RATE(100, 1000)           /* wrong tokens and private codes */
#define PASSWORD_RATE RATE(400, 1000)        /* wrong passwords; past it, attempts wait */
#define ACCOUNT_PASSWORD_RATE RATE(10, 2000) /* the same, for one account */

#define LOG_RATE RATE(1000, 1000) /* lines, by event */

#endif
