#include "store/backend.h"

bool store_start(struct store *store, struct core *core, struct buf *why)
{
    return store->ops->start(store, core, why);
}

void store_close(struct store *store)
{
    if (store)
        store->ops->close(store);
}

int64_t store_record(struct store *store, const struct record *record)
{
    return store->ops->record(store, record);
}

void store_ask(struct store *store, struct job *job)
{
    store->ops->ask(store, job);
}

int64_t store_recorded(const struct store *store)
{
    return store->ops->recorded(store);
}

int64_t store_applied(const struct store *store)
{
    return store->ops->applied(store);
}

void store_hurry(struct store *store)
{
    store->ops->hurry(store);
}

bool store_submit(struct store *store)
{
    return store->ops->submit(store);
}

struct store_news store_poll(struct store *store)
{
    return store->ops->poll(store);
}
