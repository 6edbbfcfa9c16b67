/* What the files of the cluster's simulator share. */
#ifndef TESTS_SIM_NODES_WORLD_H
#define TESTS_SIM_NODES_WORLD_H

#include "cluster/edge.h"
#include "cluster/hub.h"
#include "cluster/limits.h"
#include "tests/sim/dice.h"
#include "tests/sim/message.h"
#include "tests/sim/nodes/nodes.h"
#include "tests/support/stepped.h"

enum { NODES = 3, TABLES = 3, CLIENTS = 3 * TABLES + 1, FIRST_UNIX_S = 1800000000 };

struct node {
    struct world *world;
    char name[NODE_NAME_SIZE];
    struct edge *edge;
    struct leader *leader; /* NULL while it stands by */
    struct list inbox;     /* of struct letter */
    int64_t frozen_until_ms,
        cut_until_ms;       /* it does not run; it cannot reach the bus or the database */
    int64_t unfit_since_ms; /* since when it has been either, or NEVER */
    bool is_stopping;
};

/* What everyone together has been told of one room. */
struct table {
    char room[ROOM_ID_MAX_LEN + 1];
    struct vec positions; /* a text for each seq, or NULL */
};

enum part { PART_HOST, PART_GUEST, PART_WATCHER, PART_SEEKER };

struct client {
    struct world *world;
    size_t number;
    enum part part;
    struct table *table;
    char token[TOKEN_MAX_LEN + 1];

    /* Of its present connection. */
    struct node *node; /* NULL if it has none */
    void *session;
    bool is_greeted, is_logged_in, is_settled, is_hung_up;
    cJSON *asked;

    cJSON *room, *state;
    int64_t answered_seq;  /* of the last state in which it has made its move */
    int64_t committed_seq; /* the same, by the word of a `bye` */
    bool has_audited;
};

struct world {
    struct rng rng;
    struct report *report;
    enum planted_bug bug;
    int64_t now_ms;
    bool is_calm,
        is_auditing; /* no more disasters or moves; and then everyone asks how things stand */

    struct node nodes[NODES];
    uint64_t nodes_made;
    int64_t bus_down_until_ms, database_down_until_ms;
    size_t loss_odds, parcel_bytes;

    struct store *store;
    struct vec marks;    /* of struct stored_mark */
    struct list commits; /* on their way to the database */
    struct {
        uint64_t epoch;
        char holder[NODE_NAME_SIZE];
        int64_t until_ms;
    } lease;

    struct table tables[TABLES];
    struct client clients[CLIENTS];
};

#define WORLD_EXPECT(world, holds, rule, format, ...)                                              \
    report_check((world)->report, holds, rule, "at %lld ms, " format, (long long)(world)->now_ms,  \
                 __VA_ARGS__)

/* bus.c */
struct post bus_post(struct node *node);
bool bus_reaches(const struct node *node);
void bus_deliver(struct node *node);
void bus_drop_inbox(struct node *node);

/* leader.c */
/* Takes or renews the lease, and does a pass of the leader's work. */
void leader_run(struct node *node);
void leader_receive(struct node *node, const struct envelope *envelope);
void leader_hand_over(struct node *node);
/* As if its process had ended. */
void leader_drop(struct node *node);
/* The database's side: applies the commits that are due, if they pass the fence. */
void leader_commit_all(struct world *world);
/* Checks that what is stored can be restored. */
void leader_check_store(struct world *world);
void leader_free_stored(struct world *world);

/* client.c */
struct core_driver client_connections(void);
void client_act(struct client *client);
void client_disconnect(struct client *client);
/* Once all is calm and has been asked: checks that it ended up where it should. */
void client_check_at_end(const struct client *client);

#endif
