/* The limits of players, rooms and requests. They are set well
 * above honest use; docs/operating.md lists them. */
#ifndef CORE_API_LIMITS_H
#define CORE_API_LIMITS_H

#include "base/bucket.h"
#include "base/time_units.h"

/* Defaults of struct core_config. */
enum {
    DEFAULT_GRACE_S = 120,
    DEFAULT_IDLE_S = 30 * 60,
    DEFAULT_MAX_CONNECTIONS = 16384,
    DEFAULT_MAX_ROOMS = 10000,
};

/* Connections. */
enum {
    MAX_CONNECTIONS_BY_ADDRESS = 512,
    LOGIN_WITHIN_MS = 2 * MINUTE_MS,
    MAX_FAILURES_BY_CONNECTION = 10, /* wrong passwords, and guesses past their rate */
    MAX_THROTTLES = 100000,          /* rate limits remembered; the oldest makes way */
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
    MAX_CLOCK_DAYS = 14,
    MAX_SLOW_BY_PLAYER = 50,             /* of MAX_ROOMS_BY_PLAYER, those with a clock of days */
    MAX_SLOW_ROOMS = 20000,              /* apart from --max-rooms */
    KEEP_SLOW_ROOM_S = 14 * DAY_S,       /* with no round running */
    SLOW_LEAST_LEFT_MS = 60 * MINUTE_MS, /* after a restart */
    MIN_CHALLENGE_S = 10,
    MAX_KEPT_BYTES = 48 * 1024,      /* of events, for an account that is away */
    MAX_KEPT_CHAT_BYTES = 32 * 1024, /* of which half is for talk in its rooms alone */
    MAX_KEPT_FROM_ONE = 20,
    MAX_SEEKS = 1000,
    SKIP_ABSENT_MS = 15 * SECOND_MS,
    KEEP_UNAWAITED_MS = DAY_MS, /* a seat that nobody else is waiting on */
    SEEK_OFFERS_BOT_MS = 20 * SECOND_MS,
    PAGE_ROWS = 50,
    LISTED_WATCHERS = 10,
};

/* Tournaments. Those that are over count toward none of these. */
enum {
    MAX_TOURNAMENTS = 1000,
    MAX_TOURNAMENTS_BY_ADDRESS = 100,
    MAX_TOURNAMENTS_BY_PLAYER = 32, /* organised, entered or followed */
    SAFE_ONCE_STARTED = 10,         /* of an address's, which never make way for another's */
    BOARDS_SHARE = 2,     /* no board opens while boards have one in this many of --max-rooms */
    BOT_BOARDS_SHARE = 4, /* the same, for a board with only built-in bots */
    MAX_BOT_BOARDS_BY_ADDRESS = 64,
    MAX_SWISS_ENTRANTS = 512,
    MAX_ROUND_ROBIN_ENTRANTS = 100,
    MAX_TOURNAMENT_BOTS = 32,
    MAX_SWISS_STAGES = 50,
    MAX_PAIRING_GAMES = 100,
    MAX_FORFEITS = 2, /* in a row, and then an entrant is withdrawn */
    DEFAULT_PAUSE_S = 20,
    MAX_PAUSE_S = 7 * DAY_S,
    MAX_STARTS_AHEAD_S = 60 * DAY_S,
    MAX_UNSTARTED_S = 14 * DAY_S, /* of one that has no time to start */
    TITLE_MAX_BYTES = 80,
    TEAM_NAME_MAX_BYTES = 40,
    PROMPTLY_TOLD_TIES = 32, /* more people than this hear of small changes once a second */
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

/* By connection. */
#define CHAT_RATE RATE(20, 1000) /* also offers, hints and challenges */

/* By address. */
#define CONNECT_RATE RATE(2000, 20)
#define LOGIN_RATE RATE(2000, 100)
#define ADDRESS_CHAT_RATE RATE(500, 20) /* a whole burst fits in OUTPUT_MAX_BYTES */
#define REGISTER_RATE RATE(300, 60000)
#define TOURNAMENT_RATE RATE(300, 10000)
#define GUESS_RATE RATE(100, 1000)           /* wrong tokens and private codes */
#define PASSWORD_RATE RATE(400, 1000)        /* wrong passwords; past it, attempts wait */
#define ACCOUNT_PASSWORD_RATE RATE(10, 2000) /* the same, for one account */

#endif
