#include "store/checkpointer.h"

#include <semaphore.h>

#include "base/alloc.h"
#include "store/file.h"
#include "store/thread.h"
#include "store/tuning.h"

struct checkpointer {
    struct thread thread;
    struct sql *own; /* the thread's, while it is copying */
    sem_t copied;

    struct sql *writer;
    bool copying;
    int log_pages, due_pages;
};

static int note_log_pages(void *context, sqlite3 *handle, const char *schema, int pages)
{
    (void)handle;
    (void)schema;
    struct checkpointer *checkpointer = context;
    if (pages < checkpointer->log_pages)
        checkpointer->due_pages = CHECKPOINT_EVERY_PAGES;
    checkpointer->log_pages = pages;
    return SQLITE_OK;
}

struct checkpointer *checkpointer_new(struct sql *writer)
{
    struct checkpointer *checkpointer = alloc_zeroed(1, sizeof *checkpointer);
    thread_init(&checkpointer->thread);
    sem_init(&checkpointer->copied, 0, 0);
    checkpointer->own = file_connect(sqlite3_db_filename(sql_handle(writer), "main"));
    checkpointer->writer = writer;
    checkpointer->due_pages = CHECKPOINT_EVERY_PAGES;
    sqlite3_wal_hook(sql_handle(writer), note_log_pages, checkpointer);
    return checkpointer;
}

/* A reader that is in the way only puts it off. */
static void checkpoint(struct sql *sql, int mode)
{
    if (sql_error(sql))
        return;
    int code = sqlite3_wal_checkpoint_v2(sql_handle(sql), "main", mode, NULL, NULL);
    if (code != SQLITE_BUSY)
        sql_check(sql, code);
}

/* SQLite syncs the database only after the checkpoint that completes, which is the writer's. */
static void sync_database(struct sql *sql)
{
    sqlite3_file *file = NULL;
    if (!sql_error(sql))
        sqlite3_file_control(sql_handle(sql), "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        sql_fail(sql, "it cannot be synced to the disk");
}

static void *run(void *argument)
{
    struct checkpointer *checkpointer = argument;
    while (thread_await(&checkpointer->thread, true)) {
        thread_unlock(&checkpointer->thread);
        for (int pass = 0; pass < CHECKPOINT_PASSES; pass++) {
            checkpoint(checkpointer->own, SQLITE_CHECKPOINT_PASSIVE);
            sync_database(checkpointer->own);
        }
        sem_post(&checkpointer->copied);
    }
    return NULL;
}

bool checkpointer_start(struct checkpointer *checkpointer)
{
    sql_script(checkpointer->own, "PRAGMA synchronous = FULL");
    return !sql_error(checkpointer->own) &&
           thread_start(&checkpointer->thread, "checkpoint", run, checkpointer);
}

void checkpointer_free(struct checkpointer *checkpointer)
{
    thread_stop(&checkpointer->thread);
    thread_destroy(&checkpointer->thread);
    sem_destroy(&checkpointer->copied);
    sqlite3_wal_hook(sql_handle(checkpointer->writer), NULL, NULL);
    file_close(checkpointer->own);
    free(checkpointer);
}

static void finish(struct checkpointer *checkpointer, bool urgent)
{
    struct sql *writer = checkpointer->writer;
    if (sql_error(checkpointer->own))
        sql_fail(writer, "%s", sql_error(checkpointer->own));
    sqlite3_busy_timeout(sql_handle(writer), CHECKPOINT_WAIT_MS);
    checkpoint(writer, urgent ? SQLITE_CHECKPOINT_RESTART : SQLITE_CHECKPOINT_PASSIVE);
    sqlite3_busy_timeout(sql_handle(writer), LOCK_WAIT_MS);
    checkpointer->copying = false;
    checkpointer->due_pages = checkpointer->log_pages + CHECKPOINT_RETRY_PAGES;
}

void checkpointer_tend(struct checkpointer *checkpointer)
{
    bool urgent = checkpointer->log_pages >= WAL_MAX_PAGES;
    if (checkpointer->copying) {
        if ((urgent ? sem_wait : sem_trywait)(&checkpointer->copied) == 0)
            finish(checkpointer, urgent);
    } else if (checkpointer->log_pages >= checkpointer->due_pages) {
        checkpointer->copying = true;
        thread_lock(&checkpointer->thread);
        thread_unlock_and_rouse(&checkpointer->thread);
    }
}
