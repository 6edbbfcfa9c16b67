/* Puts a store together, starts its threads, and takes it apart. */
#include <unistd.h>

#include "base/alloc.h"
#include "store/sqlite/db/queries.h"
#include "store/sqlite/file/directory.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/file/schema.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/sqlite_store.h"
#include "store/sqlite/store_private.h"
#include "store/sqlite/tables/saved_learners.h"

static void add_workers(struct sqlite_store *store)
{
    mailbox_init(&store->writer_mailbox);
    mailbox_init(&store->reader_mailbox);
    store->box = news_box_new(&store->config);
    store->reading = file_connect(store->path);
    store->copies.writer = &store->writer_mailbox;
    store->reader = reader_new(&(struct reader_config){
        .source = queries_source(store->reading),
        .clock = &store->clock,
        .mailbox = &store->reader_mailbox,
        .box = store->box,
        .copies = &store->copies,
    });
    store->writer = writer_new(&(struct writer_config){
        .sql = store->sql,
        .applier = store->applier,
        .max_bytes = store->config.max_bytes,
        .clock = &store->clock,
        .mailbox = &store->writer_mailbox,
        .box = store->box,
        .reader = store->reader,
        .copies = &store->copies,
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

struct store *sqlite_store_open(const struct store_config *config, struct buf *why)
{
    int lock = directory_claim(config->directory, why);
    if (lock < 0)
        return NULL;
    struct buf path = {0};
    directory_database(config->directory, &path);
    struct store *store = sqlite_store_open_file(buf_text(&path), config, &store_system_clock, why);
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

bool sqlite_store_start_threads(struct store *base, struct buf *why)
{
    struct sqlite_store *store = sqlite_of(base);
    store->reader_thread = reader_thread(store->reader);
    store->writer_thread = (struct thread){
        .mailbox = &store->writer_mailbox, .step = step_writer, .context = store->writer};
    if (!sql_error(store->reading) && thread_start(&store->reader_thread, "query") &&
        thread_start(&store->writer_thread, "commit"))
        return true;
    buf_add_text(
        why, "cannot start the store's threads: the system has no thread or descriptor to spare");
    return false;
}

/* Leaves the journal empty, unless something has failed. */
static void finish_writing(struct sqlite_store *store)
{
    while (saved_learners_step(&store->copies, store->sql))
        continue;
    sql_begin(store->sql, SQL_WRITE);
    for (struct learner_copy *copy; (copy = learners_drain(reader_learners(store->reader)));)
        saved_learners_write(store->sql, copy);
    saved_learners_trim(store->sql);
    sql_end(store->sql);
    if (applier_catch_up(store->applier, APPLY_FOLDED))
        schema_release_pages(store->sql, VACUUM_AT_CLOSE_PAGES);
}

void sqlite_store_close(struct store *base)
{
    struct sqlite_store *store = sqlite_of(base);
    thread_stop(&store->writer_thread);
    thread_stop(&store->reader_thread);
    file_close(store->reading);
    writer_free(store->writer);
    finish_writing(store);

    reader_free(store->reader);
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
