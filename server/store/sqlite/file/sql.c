#include "store/sqlite/file/sql.h"

#include <assert.h>

#include "base/alloc.h"

enum { MAX_STATEMENTS = 96 };

struct statement {
    const char *text;
    sqlite3_stmt *prepared;
};

struct sql {
    sqlite3 *handle;
    struct buf error;
    enum sql_access last_write;
    size_t count;
    struct statement statements[MAX_STATEMENTS];
};

struct sql *sql_open(const char *path, enum sql_mode mode)
{
    /* Counting SQLite's memory takes a global lock at each allocation. Only the first call acts. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    struct sql *sql = alloc_zeroed(1, sizeof *sql);
    int flags = SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI |
                (mode == SQL_READ_ONLY ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    sql_check(sql, sqlite3_open_v2(path, &sql->handle, flags, NULL));
    return sql;
}

void sql_close(struct sql *sql)
{
    if (!sql)
        return;
    for (size_t i = 0; i < sql->count; i++)
        sqlite3_finalize(sql->statements[i].prepared);
    sqlite3_close(sql->handle);
    buf_free(&sql->error);
    free(sql);
}

sqlite3 *sql_handle(const struct sql *sql)
{
    return sql->handle;
}

const char *sql_error(const struct sql *sql)
{
    return sql->error.len > 0 ? sql->error.data : NULL;
}

void sql_fail(struct sql *sql, const char *format, ...)
{
    if (sql_error(sql))
        return;
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&sql->error, format, arguments);
    va_end(arguments);
}

void sql_check(struct sql *sql, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    const char *message = sqlite3_errmsg(sql->handle);
    int cause = sqlite3_system_errno(sql->handle);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        sql_fail(sql, "the file is damaged (%s)", message);
    else if (code == SQLITE_IOERR && cause == 0)
        sql_fail(sql, "%s (the disk may be full)", message);
    else if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0)
        sql_fail(sql, "%s (%s)", message, strerror(cause));
    else
        sql_fail(sql, "%s", message);
}

void sql_forget_error(struct sql *sql)
{
    buf_clear(&sql->error);
}

static sqlite3_stmt *prepare(struct sql *sql, const char *text)
{
    for (size_t i = 0; i < sql->count; i++)
        if (sql->statements[i].text == text)
            return sql->statements[i].prepared;

    assert(sql->count < MAX_STATEMENTS);
    sqlite3_stmt *prepared = NULL;
    sql_check(
        sql, sqlite3_prepare_v3(sql->handle, text, -1, SQLITE_PREPARE_PERSISTENT, &prepared, NULL));
    if (prepared)
        sql->statements[sql->count++] = (struct statement){.text = text, .prepared = prepared};
    return prepared;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, index, value->number);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_blob64(statement, index, value->bytes, (sqlite3_uint64)value->number,
                                   SQLITE_STATIC);
    }
}

sqlite3_stmt *sql_query(struct sql *sql, const char *text, const struct sql_value *values)
{
    sqlite3_stmt *statement = sql_error(sql) ? NULL : prepare(sql, text);
    if (!statement)
        return NULL;
    sqlite3_reset(statement);
    for (int i = 0; values && values[i].type; i++)
        sql_check(sql, bind_value(statement, i + 1, &values[i]));
    return statement;
}

bool sql_next(struct sql *sql, sqlite3_stmt *rows)
{
    if (sql_error(sql))
        return false;
    int code = sqlite3_step(rows);
    sql_check(sql, code);
    return code == SQLITE_ROW;
}

void sql_run(struct sql *sql, const char *text, const struct sql_value *values)
{
    sqlite3_stmt *rows = sql_query(sql, text, values);
    while (sql_next(sql, rows))
        continue;
}

int64_t sql_number(struct sql *sql, const char *text, const struct sql_value *values)
{
    sqlite3_stmt *rows = sql_query(sql, text, values);
    int64_t number = sql_next(sql, rows) ? sql_int_at(rows, 0) : 0;
    sql_check(sql, sqlite3_reset(rows));
    return number;
}

int64_t sql_int_at(sqlite3_stmt *row, int column)
{
    return sqlite3_column_int64(row, column);
}

const char *sql_text_at(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

void sql_copy_at(sqlite3_stmt *row, int column, struct buf *out)
{
    const void *bytes = sqlite3_column_blob(row, column);
    buf_clear(out);
    buf_add(out, bytes ? bytes : "", (size_t)sqlite3_column_bytes(row, column));
}

void sql_script(struct sql *sql, const char *text)
{
    if (!sql_error(sql))
        sql_check(sql, sqlite3_exec(sql->handle, text, NULL, NULL, NULL));
}

void sql_begin(struct sql *sql, enum sql_access access)
{
    if (access == SQL_READ) {
        sql_run(sql, "BEGIN", NULL);
        return;
    }
    if (access != sql->last_write)
        sql_script(sql, access == SQL_WRITE_DURABLY ? "PRAGMA synchronous = FULL"
                                                    : "PRAGMA synchronous = NORMAL");
    sql->last_write = sql_error(sql) ? SQL_READ : access;
    sql_run(sql, "BEGIN IMMEDIATE", NULL);
}

bool sql_end(struct sql *sql)
{
    for (size_t i = 0; i < sql->count; i++)
        if (sqlite3_stmt_busy(sql->statements[i].prepared))
            sqlite3_reset(sql->statements[i].prepared);
    sql_run(sql, "COMMIT", NULL);
    if (sql_error(sql) && sql->handle && !sqlite3_get_autocommit(sql->handle))
        sqlite3_exec(sql->handle, "ROLLBACK", NULL, NULL, NULL);
    return !sql_error(sql);
}
