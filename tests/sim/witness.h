/* Watches every connection from outside, episode by episode, and holds the server to what
 * protocol.md promises. The checks themselves are in checks.h. */
#ifndef TESTS_SIM_WITNESS_H
#define TESTS_SIM_WITNESS_H

#include "tests/sim/episode.h"
#include "tests/sim/picture.h"
#include "tests/sim/report.h"
#include "tests/support/stepped.h"

/* An open connection. */
struct caller {
    size_t number;
    struct picture picture;
    bool is_asking;
    cJSON *request; /* NULL too if it is not JSON */
    bool behind;
};

struct witness {
    struct report *report;
    struct core_config config;
    struct store *store; /* the rig opens it */
    bool prunes;         /* so guests who are not in use may go, and so may rounds */

    struct vec callers;
    int64_t now_ms, unix_s;
    int64_t started_ms; /* when the server last started */
    bool stopped;       /* in an orderly way */
    int64_t crashes;
    int64_t rounds_recorded;

    /* The episode being watched, and the request that it has accepted, if any. */
    const struct episode *episode;
    cJSON *accepted;
    char accepted_from[NAME_MAX_LEN + 1];

    struct map ledgers;                /* ledger.c */
    struct map passes, holders, curbs; /* check_access.c */
    int64_t identities;
    struct map erased;      /* check_references.c */
    struct map tournaments; /* check_tournaments.c: ids */
};

void witness_init(struct witness *witness, struct report *report);
void witness_free(struct witness *witness);

/* Fills a new core from a store, which must set no room aside. */
void witness_restore(struct witness *witness, struct store *store, struct core *core);

void witness_episode(struct witness *witness, const struct episode *episode);
/* At any time: checks that nothing is overdue, and that a crash now would lose nothing. */
void witness_audit(struct witness *witness);
/* Once every job is back: checks that no request is unanswered. */
void witness_expect_replies(struct witness *witness);

#endif
