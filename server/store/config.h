/* What the store is given, and what it reports: the types that its parts share with store.h. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "core/api/core.h"

struct store_config {
    const char *directory;
    int64_t max_bytes;
    /* These two are called on the store's threads. `wake` asks for a call of store_poll. */
    void *context;
    void (*wake)(void *context);
    void (*log)(void *context, enum log_level level, const char *event, const char *const *fields);
};

enum { PROPOSED_GUESTS_MAX = 32 };

/* Guests whom the store would be rid of. It deletes none itself, since only the core knows who is
 * in use: pass them to core_drop_guests before any other call into the core. */
struct proposed_guests {
    player_id ids[PROPOSED_GUESTS_MAX];
    size_t count;
};

struct store_news {
    bool committed;       /* the batch that was submitted is on disk */
    int64_t commit_us;    /* and took this long */
    const char *failure;  /* unless NULL, nothing more will ever be committed */
    struct list answered; /* jobs, by their `queued` link */
    struct proposed_guests guests;
};

#endif
