#include "store/sqlite/steps/checkpointer.h"

#include "base/alloc.h"
#include "store/sqlite/file/tuning.h"

struct checkpointer {
    struct sql *sql;
    int log_pages, due_pages;
};

static int note_log_pages(void *context, sqlite3 *handle, const char *schema, int pages)
{
    (void)handle;
    (void)schema;
    struct checkpointer *checkpointer = context;
    if (pages < checkpointer->log_pages) /* the log has started over */
        checkpointer->due_pages = CHECKPOINT_EVERY_PAGES;
    checkpointer->log_pages = pages;
    return SQLITE_OK;
}

struct checkpointer *checkpointer_new(struct sql *writer)
{
    struct checkpointer *checkpointer = alloc_zeroed(1, sizeof *checkpointer);
    checkpointer->sql = writer;
    checkpointer->due_pages = CHECKPOINT_EVERY_PAGES;
    sqlite3_wal_hook(sql_handle(writer), note_log_pages, checkpointer);
    return checkpointer;
}

void checkpointer_free(struct checkpointer *checkpointer)
{
    sqlite3_wal_hook(sql_handle(checkpointer->sql), NULL, NULL);
    free(checkpointer);
}

/* The log starts over only at a moment when nobody is reading it. Once it is long, the checkpoint
 * waits a little for such a moment; a reader who takes longer, such as a backup, puts it off. */
bool checkpointer_step(struct checkpointer *checkpointer)
{
    struct sql *sql = checkpointer->sql;
    if (checkpointer->log_pages < checkpointer->due_pages || sql_error(sql))
        return false;
    int mode = checkpointer->log_pages < WAL_MAX_PAGES ? SQLITE_CHECKPOINT_PASSIVE
                                                       : SQLITE_CHECKPOINT_RESTART;
    sqlite3_busy_timeout(sql_handle(sql), CHECKPOINT_WAIT_MS);
    int code = sqlite3_wal_checkpoint_v2(sql_handle(sql), "main", mode, NULL, NULL);
    if (code != SQLITE_BUSY)
        sql_check(sql, code);
    sqlite3_busy_timeout(sql_handle(sql), LOCK_WAIT_MS);
    checkpointer->due_pages = checkpointer->log_pages + CHECKPOINT_EVERY_PAGES;
    return true;
}
