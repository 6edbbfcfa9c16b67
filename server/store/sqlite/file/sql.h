/* One SQLite connection, for one thread at a time. The first error sticks: every later call does
 * nothing and finds no rows, so a caller works through its transaction and checks once, at its end.
 */
#ifndef STORE_SQLITE_FILE_SQL_H
#define STORE_SQLITE_FILE_SQL_H

#include <sqlite3.h>
#include <stdbool.h>

#include "base/buf.h"

struct sql;

enum sql_mode { SQL_READ_ONLY, SQL_READ_WRITE };

/* Opens a file that exists, or a "file:" URI. Never NULL: see sql_error. */
struct sql *sql_open(const char *path, enum sql_mode mode);
void sql_close(struct sql *sql);
sqlite3 *sql_handle(const struct sql *sql);

/* NULL while all is well. */
const char *sql_error(const struct sql *sql);
PRINTF_LIKE(2, 3) void sql_fail(struct sql *sql, const char *format, ...);
/* Fails unless `code`, from a call on the handle, is a success. */
void sql_check(struct sql *sql, int code);
void sql_forget_error(struct sql *sql);

/* A parameter. Its bytes are not copied, and must outlive the use of the statement. */
struct sql_value {
    int type;
    int64_t number; /* or the length of a blob */
    const char *bytes;
};

static inline struct sql_value sql_int(int64_t number)
{
    return (struct sql_value){.type = SQLITE_INTEGER, .number = number};
}

static inline struct sql_value sql_text(const char *text)
{
    return (struct sql_value){.type = SQLITE_TEXT, .bytes = text};
}

static inline struct sql_value sql_blob(const struct buf *buf)
{
    return (struct sql_value){
        .type = SQLITE_BLOB, .number = (int64_t)buf->len, .bytes = buf_text(buf)};
}

/* A statement's parameters, in order. For none, pass NULL. */
#define WITH(...) ((const struct sql_value[]){__VA_ARGS__, {0}})

/* These three prepare a statement once and find it again by its address, so `text` is a literal. */
sqlite3_stmt *sql_query(struct sql *sql, const char *text, const struct sql_value *values);
void sql_run(struct sql *sql, const char *text, const struct sql_value *values);
/* The first column of the first row; 0 if there is none. */
int64_t sql_number(struct sql *sql, const char *text, const struct sql_value *values);

/* Moves to a query's next row. Rows that are left unread are let go by sql_end. */
bool sql_next(struct sql *sql, sqlite3_stmt *rows);
int64_t sql_int_at(sqlite3_stmt *row, int column);
/* Never NULL; good until the next row. */
const char *sql_text_at(sqlite3_stmt *row, int column);
/* Replaces what `out` holds. */
void sql_copy_at(sqlite3_stmt *row, int column, struct buf *out);

/* Runs any number of statements, and keeps none. */
void sql_script(struct sql *sql, const char *text);

enum sql_access {
    SQL_READ,
    SQL_WRITE,         /* a power cut may undo it, unless a durable write has followed */
    SQL_WRITE_DURABLY, /* on disk when sql_end returns */
};

void sql_begin(struct sql *sql, enum sql_access access);
/* Commits; after an error, rolls back and returns false. */
bool sql_end(struct sql *sql);

#endif
