/* The loop's side of the store. */
#include <unistd.h>

#include "base/alloc.h"
#include "store/db_parts.h"
#include "store/directory.h"
#include "store/store_parts.h"
#include "store/thread.h"

static struct db *open_database(const char *directory, struct buf *why)
{
    struct buf path = {0};
    directory_database(directory, &path);
    struct db *db = db_open(buf_text(&path), why);
    buf_free(&path);
    return db;
}

struct store *store_open(const struct store_config *config, struct buf *why)
{
    int lock = directory_claim(config->directory, why);
    if (lock < 0)
        return NULL;
    struct db *db = open_database(config->directory, why);
    if (!db) {
        close(lock);
        return NULL;
    }
    struct store store = {.lock = lock, .db = db, .post = post_new(config)};
    store.writer = writer_new(db, store.post, config->max_bytes);
    return alloc_copy(&store, sizeof store);
}

bool store_start_threads(struct store *store, struct buf *why)
{
    store->submitted = settler_end(store->db->settler);
    store->settled = settler_reached(store->db->settler, SETTLE_FOLDED);
    if (writer_start(store->writer))
        return true;
    buf_add_text(
        why, "cannot start the store's threads: the system has no thread or descriptor to spare");
    return false;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    writer_free(store->writer);
    db_close(store->db);
    post_free(store->post);
    close(store->lock);
    buf_free(&store->batch);
    forecast_free(&store->forecast);
    free(store);
}

int64_t store_record(struct store *store, const struct record *record)
{
    batch_add(&store->batch, record);
    return forecast_add(&store->forecast, record);
}

int64_t store_recorded(const struct store *store)
{
    return store->submitted + (int64_t)store->batch.len;
}

int64_t store_settled(const struct store *store)
{
    return store->settled;
}

void store_hurry(struct store *store)
{
    if (store_recorded(store) <= MAX(store->hurried, store->settled))
        return;
    store->hurried = store_recorded(store);
    store->hurrying = true;
}

void store_ask(struct store *store, struct job *job)
{
    struct asked *asked = alloc_zeroed(1, sizeof *asked);
    asked->job = job;
    asked->since_us = thread_clock_us();
    list_append(&store->asked, &asked->queued, asked);
    if (store->failed)
        post_all_failed(store->post, &store->asked);
}

bool store_submit(struct store *store)
{
    if (store->committing || store->failed)
        return true;
    store->committing = store->batch.len > 0;
    store->submitted = store_recorded(store);
    if (store->committing || store->asked.count > 0 || store->hurrying)
        writer_submit(store->writer, &store->batch, &store->asked, store->hurried);
    store->hurrying = false;
    return store->committing;
}

struct store_news store_poll(struct store *store)
{
    struct store_news news = post_collect(store->post);
    news.settled = store->settled = MAX(store->settled, news.settled);
    if (news.committed)
        store->committing = false;
    if (news.failure) {
        store->failed = true;
        post_all_failed(store->post, &store->asked);
    }
    return news;
}
