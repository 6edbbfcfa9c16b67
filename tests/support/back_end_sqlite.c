#include <stdio.h>

#include "store/sqlite/file/schema.h"
#include "store/sqlite/store_private.h"
#include "tests/support/back_end.h"

struct store *back_end_sqlite_open(const char *path, struct store_config config,
                                   const struct store_clock *clock)
{
    struct buf why = {0};
    struct store *store = sqlite_store_open_file(path, &config, clock, &why);
    if (!store)
        stop_test("%s", buf_text(&why));
    return store;
}

static void copy_database(struct sql *from, struct sql *to)
{
    sqlite3_backup *backup = sqlite3_backup_init(sql_handle(to), "main", sql_handle(from), "main");
    assert_non_null(backup);
    assert_int_equal(sqlite3_backup_step(backup, -1), SQLITE_DONE);
    sqlite3_backup_finish(backup);
}

/* Connections share a database in memory by its name, and it lasts until the last one closes. */
static struct store *open_in_memory(struct sql *original, struct store_config config,
                                    const struct store_clock *clock)
{
    static size_t made;
    char path[64];
    snprintf(path, sizeof path, "file:/stepped-%zu?vfs=memdb", ++made);
    struct sql *first = sql_open(path, SQL_READ_WRITE);
    if (original)
        copy_database(original, first);
    struct store *store = back_end_sqlite_open(path, config, clock);
    sql_close(first);
    return store;
}

struct store *back_end_sqlite_copy(const struct store *store)
{
    return open_in_memory(sqlite_of(store)->sql, sqlite_of(store)->config,
                          &sqlite_of(store)->clock);
}

static struct store *crash(struct store *store)
{
    struct store *copy = back_end_sqlite_copy(store);
    store_close(store);
    return copy;
}

static struct store *reopen(struct store *store)
{
    struct store_config config = sqlite_of(store)->config;
    struct store_clock clock = sqlite_of(store)->clock;
    struct sql *closed = sql_open(sqlite_of(store)->path, SQL_READ_ONLY);
    store_close(store);
    store = open_in_memory(closed, config, &clock);
    sql_close(closed);
    return store;
}

static struct store *open_new(const struct store_config *config, const struct store_clock *clock)
{
    return open_in_memory(NULL, *config, clock);
}

static bool step_writer(struct store *store)
{
    return writer_step(sqlite_of(store)->writer);
}

static struct reader *reader_of(struct store *store)
{
    return sqlite_of(store)->reader;
}

static struct learner_copies *learner_copies_of(struct store *store)
{
    return &sqlite_of(store)->copies;
}

static int64_t run_sql(struct store *store, const char *statement)
{
    sqlite3 *handle = sql_handle(sqlite_of(store)->sql);
    sqlite3_stmt *rows = NULL;
    sqlite3_prepare_v2(handle, statement, -1, &rows, NULL);
    int64_t number = sqlite3_step(rows) == SQLITE_ROW ? sqlite3_column_int64(rows, 0) : 0;
    if (!rows || sqlite3_finalize(rows) != SQLITE_OK)
        stop_test("%s: %s", statement, sqlite3_errmsg(handle));
    return number;
}

static bool read_room(struct store *store, const char *id, struct buf *body, struct buf *moves)
{
    struct sql *sql = sqlite_of(store)->sql;
    sqlite3_stmt *row =
        sql_query(sql, "SELECT body, moves FROM rooms WHERE id = ?", WITH(sql_text(id)));
    if (!sql_next(sql, row))
        return false;
    buf_add_text(body, sql_text_at(row, 0));
    buf_add_text(moves, sql_text_at(row, 1));
    sqlite3_reset(row);
    return true;
}

static int64_t kept_bytes(struct store *store)
{
    return schema_used_bytes(sqlite_of(store)->sql);
}

const struct back_end back_end_sqlite = {
    .open = open_new,
    .crash = crash,
    .reopen = reopen,
    .restore = sqlite_store_restore,
    .start_threads = sqlite_store_start_threads,
    .step_writer = step_writer,
    .reader = reader_of,
    .learner_copies = learner_copies_of,
    .sql = run_sql,
    .read_room = read_room,
    .kept_bytes = kept_bytes,
};
