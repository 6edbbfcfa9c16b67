/* Puts a store together, connects it, starts its threads, and takes it apart. */
#include "base/alloc.h"
#include "store/postgres/link/connect.h"
#include "store/postgres/postgres_private.h"
#include "store/postgres/tables/pg_queries.h"

/* A query that is too slow is refused by the database before its silence ends the store. */
enum { PATIENCE_MS = 10000 };
#define QUERY_TIMEOUT "5s"

static void add_workers(struct postgres_store *store)
{
    mailbox_init(&store->writer_mailbox);
    mailbox_init(&store->reader_mailbox);
    store->copies.writer = &store->writer_mailbox;
    store->reader = reader_new(&(struct reader_config){
        .source = pg_queries_source(store->reading),
        .clock = &store->clock,
        .mailbox = &store->reader_mailbox,
        .box = store->box,
        .copies = &store->copies,
    });
    store->writer = pg_writer_new(&(struct pg_writer_config){
        .pg = store->writing,
        .reading = store->reading,
        .epoch = store->epoch,
        .max_bytes = store->config.max_bytes,
        .clock = &store->clock,
        .mailbox = &store->writer_mailbox,
        .box = store->box,
        .reader = store->reader,
        .copies = &store->copies,
    });
}

struct store *postgres_store_open(struct lease *lease, int64_t epoch,
                                  const struct store_config *config)
{
    struct postgres_store *store = alloc_zeroed(1, sizeof *store);
    *store = (struct postgres_store){
        .base = {.ops = &postgres_store_ops, .backend = store},
        .config = *config,
        .clock = store_system_clock,
        .lease = lease,
        .epoch = epoch,
        .box = news_box_new(config),
        .writing = pg_new(PATIENCE_MS),
        .reading = pg_new(PATIENCE_MS),
    };
    add_workers(store);
    return &store->base;
}

void postgres_store_connect(struct postgres_store *store)
{
    const char *conninfo = lease_conninfo(store->lease);
    if (connect_to(store->writing, conninfo, "bgserver writer") != CONNECT_DONE)
        return;
    connect_to(store->reading, conninfo, "bgserver reader");
    pg_queue(store->reading,
             "SELECT set_config('default_transaction_read_only', 'on', false),"
             " set_config('statement_timeout', '" QUERY_TIMEOUT "', false)",
             NULL);
    if (!pg_sync(store->reading))
        pg_fail(store->writing, "%s", pg_error(store->reading));
    pg_writer_prepare(store->writer);
}

static bool step_writer(void *writer)
{
    return pg_writer_step(writer);
}

bool postgres_store_start_threads(struct postgres_store *store, struct buf *why)
{
    store->reader_thread = reader_thread(store->reader);
    store->writer_thread = (struct thread){
        .mailbox = &store->writer_mailbox, .step = step_writer, .context = store->writer};
    if (thread_start(&store->reader_thread, "query") &&
        thread_start(&store->writer_thread, "commit"))
        return true;
    buf_add_text(why, "cannot start the store's threads: the system has none to spare");
    return false;
}

bool postgres_store_start(struct store *base, struct core *core, struct buf *why)
{
    struct postgres_store *store = postgres_of(base);
    postgres_store_connect(store);
    postgres_store_restore(store, core);
    if (!pg_error(store->writing))
        return postgres_store_start_threads(store, why);
    buf_printf(why, "cannot use PostgreSQL: %s", pg_error(store->writing));
    return false;
}

/* What the learners have studied since they were saved is studied again by the next leader. */
void postgres_store_close(struct store *base)
{
    struct postgres_store *store = postgres_of(base);
    pg_interrupt(store->writing);
    pg_interrupt(store->reading);
    thread_stop(&store->writer_thread);
    thread_stop(&store->reader_thread);
    pg_writer_free(store->writer);
    reader_free(store->reader);
    learner_copies_free(&store->copies);
    pg_free(store->writing);
    pg_free(store->reading);
    mailbox_destroy(&store->writer_mailbox);
    mailbox_destroy(&store->reader_mailbox);
    news_box_free(store->box);

    pg_submission_free(&store->open);
    forecast_free(&store->forecast);
    unapplied_free(&store->unapplied);
    marks_free(&store->found_marks);
    marks_free(&store->changed_marks);
    free(store);
}
