/* A client that plays at random, never waits, and checks all that it hears. It expects no error at
 * all: a request that is served twice would be refused the second time. */
#ifndef TESTS_CLUSTER_PLAYER_H
#define TESTS_CLUSTER_PLAYER_H

#include "base/rng.h"
#include "proto/framer.h"
#include "tests/cluster/ledger.h"
#include "tests/support/server.h"

enum part {
    PART_HOST,    /* of a series */
    PART_GUEST,   /* in one */
    PART_TYPIST,  /* the same, on the second team of Connect Four, through the hosted interface */
    PART_WATCHER, /* of one */
    PART_ENTRANT, /* of the tournament */
    PART_SEEKER,  /* seeks, plays a round, leaves, and seeks again */
    PART_LONER,   /* seeks what nobody else does */
};

/* What all the players share. */
struct stakes {
    struct ledger ledger;
    struct rng rng;
    const char *clock; /* for seeks, as JSON */
    bool is_closing;   /* nothing new is begun, and nobody stops to think */
    size_t lost_replies;
};

struct player {
    struct stakes *stakes;
    size_t index;
    enum part part;
    char name[sizeof "player99"], token[TOKEN_MAX_LEN + 1], room[ROOM_ID_MAX_LEN + 1];
    struct player *typist; /* their opponent, if that is one, to be told of its turns */

    struct server *node; /* NULL while not connected */
    bool may_be_cut;     /* as that node is being ended */
    struct stream stream;
    struct framer framer;
    int64_t sent, answered; /* requests, on this connection */

    int64_t seq;                   /* of the latest state of `room` */
    struct told_round *round;      /* which that is of */
    int64_t move_count;            /* in it */
    char move[LEDGER_MOVE_SIZE];   /* chosen, and not yet acknowledged */
    int64_t move_id, due_ms;       /* of its request once that is sent; when to send it */
    bool has_turn, has_heard_back; /* a typist's */

    int64_t progress_ms; /* when it last saw a new position */
    bool is_seeking, is_leaving, has_stopped_series, is_done;
};

/* Connects, and resumes by its token. */
void player_connect(struct player *player, struct server *node);
void player_disconnect(struct player *player);
/* Takes what has arrived, and sends what is due. It may be left disconnected. */
void player_act(struct player *player);

#endif
