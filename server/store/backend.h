/* What a back end gives store.c. store.h describes each call. */
#ifndef STORE_BACKEND_H
#define STORE_BACKEND_H

#include "store/store.h"

struct store_ops {
    bool (*start)(struct store *store, struct core *core, struct buf *why);
    void (*close)(struct store *store);
    int64_t (*record)(struct store *store, const struct record *record);
    void (*ask)(struct store *store, struct job *job);
    int64_t (*recorded)(const struct store *store);
    int64_t (*applied)(const struct store *store);
    void (*hurry)(struct store *store);
    bool (*submit)(struct store *store);
    struct store_news (*poll)(struct store *store);
};

struct store {
    const struct store_ops *ops;
    void *backend; /* its own struct */
};

#endif
