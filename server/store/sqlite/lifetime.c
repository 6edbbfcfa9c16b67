/* Puts a store together, starts its threads, and takes it apart. */
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/clock.h"
#include "store/sqlite/file/directory.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/file/schema.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/sqlite_store.h"
#include "store/sqlite/store_private.h"

static void add_workers(struct sqlite_store *store)
{
    mailbox_init(&store->writer_mailbox);
    mailbox_init(&store->reader_mailbox);
    store->box = news_box_new(&store->config);
    store->saved_learners = saved_learners_new(&store->writer_mailbox);
    store->learners = learners_new(store->saved_learners);
    store->reader = reader_new(&(struct reader_config){
        .path = store->path,
        .clock = &store->clock,
        .mailbox = &store->reader_mailbox,
        .box = store->box,
        .learners = store->learners,
    });
    store->writer = writer_new(&(struct writer_config){
        .sql = store->sql,
        .applier = store->applier,
        .max_bytes = store->config.max_bytes,
        .clock = &store->clock,
        .mailbox = &store->writer_mailbox,
        .box = store->box,
        .reader = store->reader,
        .saved_learners = store->saved_learners,
    });
}

struct store *sqlite_store_open_file(const char *path, const struct store_config *config,
                                     const struct store_clock *clock, struct buf *why)
{
    struct sql *sql = file_open(path);
    struct applier *applier = applier_new(sql);
    if (sql_error(sql)) {
        buf_printf(why, "cannot use %s: %s", path, sql_error(sql));
        applier_free(applier);
        file_close(sql);
        return NULL;
    }
    struct sqlite_store *store = alloc_zeroed(1, sizeof *store);
    *store = (struct sqlite_store){
        .base = {.ops = &sqlite_store_ops, .backend = store},
        .config = *config,
        .clock = *clock,
        .path = alloc_text(path),
        .lock = -1,
        .sql = sql,
        .applier = applier,
        .submitted = applier_end(applier),
        .applied = applier_reached(applier, APPLY_FOLDED),
    };
    add_workers(store);
    return &store->base;
}

static int64_t system_monotonic_us(void *context)
{
    (void)context;
    return clock_us();
}

static int64_t system_unix_s(void *context)
{
    (void)context;
    return time(NULL);
}

struct store *sqlite_store_open(const struct store_config *config, struct buf *why)
{
    int lock = directory_claim(config->directory, why);
    if (lock < 0)
        return NULL;
    const struct store_clock clock = {.monotonic_us = system_monotonic_us, .unix_s = system_unix_s};
    struct buf path = {0};
    directory_database(config->directory, &path);
    struct store *store = sqlite_store_open_file(buf_text(&path), config, &clock, why);
    buf_free(&path);
    if (store)
        sqlite_of(store)->lock = lock;
    else
        close(lock);
    return store;
}

static bool step_writer(void *writer)
{
    return writer_step(writer);
}

static bool step_reader(void *reader)
{
    return reader_step(reader);
}

bool sqlite_store_start_threads(struct store *base, struct buf *why)
{
    struct sqlite_store *store = sqlite_of(base);
    store->reader_thread = (struct thread){
        .mailbox = &store->reader_mailbox, .step = step_reader, .context = store->reader};
    store->writer_thread = (struct thread){
        .mailbox = &store->writer_mailbox, .step = step_writer, .context = store->writer};
    if (reader_is_connected(store->reader) && thread_start(&store->reader_thread, "query") &&
        thread_start(&store->writer_thread, "commit"))
        return true;
    buf_add_text(
        why, "cannot start the store's threads: the system has no thread or descriptor to spare");
    return false;
}

/* Leaves the journal empty, unless something has failed. */
static void finish_writing(struct sqlite_store *store)
{
    while (saved_learners_step(store->saved_learners, store->sql))
        continue;
    learners_save_all(store->learners, store->sql);
    if (applier_catch_up(store->applier, APPLY_FOLDED))
        schema_release_pages(store->sql, VACUUM_AT_CLOSE_PAGES);
}

void sqlite_store_close(struct store *base)
{
    struct sqlite_store *store = sqlite_of(base);
    thread_stop(&store->writer_thread);
    thread_stop(&store->reader_thread);
    reader_free(store->reader);
    writer_free(store->writer);
    finish_writing(store);

    learners_free(store->learners);
    saved_learners_free(store->saved_learners);
    applier_free(store->applier);
    file_close(store->sql);
    mailbox_destroy(&store->writer_mailbox);
    mailbox_destroy(&store->reader_mailbox);
    news_box_free(store->box);
    if (store->lock >= 0)
        close(store->lock);
    buf_free(&store->open.batch);
    forecast_free(&store->forecast);
    unapplied_free(&store->unapplied);
    free(store->path);
    free(store);
}
