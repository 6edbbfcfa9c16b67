/* The store of several servers: PostgreSQL holds the data, and the lease that names the one node
 * which may write it. Every call is for the loop's thread, and only store_start waits for the
 * database. No message holds the connection string or a password.
 *
 * Each node has one `struct lease`, and calls lease_try a few times a second. The one that wins
 * opens a store under its epoch, and calls lease_renew for as long as it is fit to lead. When the
 * store reports a failure, or `held_until_ms` passes, it resigns, abandons the store, waits for
 * its queries, closes it, and stands by again. */
#ifndef STORE_POSTGRES_POSTGRES_STORE_H
#define STORE_POSTGRES_POSTGRES_STORE_H

#include "store/store.h"

enum { LEASE_NODE_SIZE = 64, LEASE_WHY_SIZE = 400 };

struct lease_config {
    /* A libpq connection string. What it leaves out, such as the password, may come from libpq's
     * environment variables and files. */
    const char *conninfo;
    const char *node; /* an id that no other running node has */
    int64_t term_ms;  /* how long the lease lasts after each renewal */
    /* Called on the lease's thread, to ask for a call of lease_poll. */
    void *context;
    void (*wake)(void *context);
};

enum lease_fault {
    LEASE_SOUND,
    LEASE_UNREACHABLE, /* the database is down, silent or elsewhere; each request tries again */
    /* It answers, but will not have us: a wrong password, user or database. That may pass too, as
     * when it has no connection to spare or is still a replica. */
    LEASE_REFUSED,
    LEASE_NEWER_SCHEMA, /* this build can read who leads, and must not lead */
};

/* What the last request found. */
struct lease_state {
    enum lease_fault fault;
    char why[LEASE_WHY_SIZE]; /* of the fault, for the operator */

    /* These two stay as they were while the database cannot be read. */
    int64_t epoch;                /* grows each time that the lease is taken */
    char leader[LEASE_NODE_SIZE]; /* empty if the lease has run out or was given up */

    /* 0 unless this node has won `epoch`, and has not heard of losing it. Then no other can take
     * the lease before this time of clock_ms. */
    int64_t held_until_ms;
    int64_t migrated_to; /* the schema's new version, if winning `epoch` changed it; or 0 */
};

struct lease;

/* Reads the connection string, and connects at the first request. NULL, with `why`, if not. */
struct lease *lease_new(const struct lease_config *config, struct buf *why);
/* After its stores are closed. It waits for the request that is under way and for a lease_resign,
 * which takes a few seconds if the database is silent. */
void lease_free(struct lease *lease);

/* Requests. Each is answered by `wake`, and the same one made again meanwhile is served once. */

/* Only reads the lease. */
void lease_look(struct lease *lease);
/* Reads it, and takes it if it is free, cutting off a frozen holder. The winner migrates the schema
 * before it is told. While this node holds the lease, it is the same as lease_look. */
void lease_try(struct lease *lease);
/* Begins another term, unless the last has run out: then the lease is lost. */
void lease_renew(struct lease *lease);
/* Frees the lease for any node, this one too, to take under a new epoch. `held_until_ms` is 0 from
 * this call on, and a lease_try that is under way wins nothing. */
void lease_resign(struct lease *lease);

struct lease_state lease_poll(struct lease *lease);

/* A store whose every write succeeds only while `epoch` holds the lease. After a `failure` the last
 * batch may or may not be stored, which the next leader's marks tell; resign, and lead again only
 * with a new store. `config->directory` is not used.
 *
 * store_start connects, and keeps the lease alive while it restores. store_close waits for nothing,
 * so a batch that is being committed is left in doubt. */
struct store *postgres_store_open(struct lease *lease, int64_t epoch,
                                  const struct store_config *config);
/* Has the store fail now, so that its queries come back at once, even from a frozen database. */
void postgres_store_abandon(struct store *store, const char *why);

/* Sets a node's mark, which is any text; an empty one is deleted. It is stored in the transaction
 * of the next batch that has records, and causes no commit by itself. */
void postgres_store_mark(struct store *store, const char *node, const char *mark);

struct node_mark {
    char *node, *mark;
};

/* Every `struct node_mark` that store_start found. They last as long as the store. */
const struct vec *postgres_store_marks(const struct store *store);

#endif
