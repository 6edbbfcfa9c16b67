/* What a cluster has told anyone of each round. Whatever contradicts it fails the test. A zeroed
 * one is empty. */
#ifndef TESTS_CLUSTER_LEDGER_H
#define TESTS_CLUSTER_LEDGER_H

#include "tests/support/peer.h"

enum { LEDGER_MAX_MOVES = 42, LEDGER_MOVE_SIZE = 4, LEDGER_MAX_PLAYERS = 32 };

struct told_round {
    char room[ROOM_ID_MAX_LEN + 1];
    int64_t number;
    char moves[LEDGER_MAX_MOVES][LEDGER_MOVE_SIZE]; /* empty where nobody was told */
    int64_t teams[LEDGER_MAX_PLAYERS];              /* by player; 0 for those who did not play */
    int64_t winner;                                 /* 0 for a draw */
    int64_t length;                                 /* 0 until it is over */
};

struct ledger {
    struct vec rounds;
    size_t moves;
};

struct tally {
    int64_t won, drawn, lost;
};

/* Returns the round that the state is of. */
struct told_round *ledger_note_state(struct ledger *ledger, const cJSON *state);
void ledger_note_move(struct ledger *ledger, struct told_round *round, int64_t index,
                      const char *move);

/* Once every round is over: holds each to its `history`, which also fills in its result. */
void ledger_audit(struct ledger *ledger, struct peer *auditor);
struct tally ledger_tally(const struct ledger *ledger, size_t player);
void ledger_free(struct ledger *ledger);

#endif
