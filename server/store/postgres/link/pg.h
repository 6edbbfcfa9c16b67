/* One PostgreSQL connection, for one thread at a time. Statements are queued, and go to the
 * database together, as one transaction and one round trip.
 *
 * The first error sticks: every later call does nothing and finds no rows, so a caller works
 * through its transaction and checks once, at its end. No wait is endless, and none ends by
 * cancelling a statement: a commit that is cancelled while it waits for a replica reports success.
 */
#ifndef STORE_POSTGRES_LINK_PG_H
#define STORE_POSTGRES_LINK_PG_H

#include <libpq-fe.h>
#include <stdbool.h>

#include "base/buf.h"

struct pg;

/* Not yet connected. Silence for `patience_ms` breaks its connection. */
struct pg *pg_new(int64_t patience_ms);
void pg_free(struct pg *pg);
void pg_set_patience(struct pg *pg, int64_t patience_ms);

/* Takes an open connection in place of the last. */
void pg_adopt(struct pg *pg, PGconn *connection);
/* The database undoes what is not committed. */
void pg_disconnect(struct pg *pg);
bool pg_is_connected(const struct pg *pg);
/* From any thread: breaks the wait that is under way, and every later one. */
void pg_interrupt(struct pg *pg);

/* NULL while all is well. */
const char *pg_error(const struct pg *pg);
/* Whether the error is the database's, with that SQLSTATE. */
bool pg_error_is(const struct pg *pg, const char *state);
/* The message is put on one line. */
PRINTF_LIKE(2, 3) void pg_fail(struct pg *pg, const char *format, ...);
void pg_forget_error(struct pg *pg);

enum pg_type { PG_END, PG_NULL, PG_INT, PG_REAL, PG_TEXT, PG_BYTES };

/* A parameter. Its bytes are copied when its statement is queued. */
struct pg_value {
    enum pg_type type;
    int64_t number; /* or the length of PG_BYTES */
    double real;
    const char *bytes;
};

static inline struct pg_value pg_null(void)
{
    return (struct pg_value){.type = PG_NULL};
}

/* It serves for a boolean too. */
static inline struct pg_value pg_int(int64_t number)
{
    return (struct pg_value){.type = PG_INT, .number = number};
}

static inline struct pg_value pg_real(double real)
{
    return (struct pg_value){.type = PG_REAL, .real = real};
}

/* A byte that is not UTF-8 is sent as a question mark. */
static inline struct pg_value pg_text(const char *text)
{
    return (struct pg_value){.type = PG_TEXT, .bytes = text};
}

static inline struct pg_value pg_bytes(const struct buf *buf)
{
    return (struct pg_value){.type = PG_BYTES, .number = (int64_t)buf->len, .bytes = buf_text(buf)};
}

enum { PG_VALUES_MAX = 10 };

/* A statement's parameters, or a row's values, in order. For none, pass NULL. */
#define PG_WITH(...) ((const struct pg_value[]){__VA_ARGS__, {0}})

/* Adds a PG_INT or a PG_REAL as the database reads it. */
void pg_format_number(const struct pg_value *value, struct buf *out);

/* Queues a statement. It is prepared once and found again by its address, so `text` is a literal.
 */
void pg_queue(struct pg *pg, const char *text, const struct pg_value *values);
/* Sends what is queued, so that the database works on it until pg_sync. Queue nothing meanwhile. */
void pg_send(struct pg *pg);
/* Sends what is queued, and waits for it to be committed, unless a BEGIN has put that off. */
bool pg_sync(struct pg *pg);
/* Commits what a BEGIN began; after an error, rolls it back and returns false. */
bool pg_end(struct pg *pg);

/* A result, and a place in it. */
struct pg_rows {
    const PGresult *result;
    int next;
};

/* pg_sync, and the rows of the last statement. They are good until the connection next waits. */
struct pg_rows pg_results(struct pg *pg);
/* pg_queue and pg_results. */
struct pg_rows pg_query(struct pg *pg, const char *text, const struct pg_value *values);
/* The first column of the first row; 0 if there is none. */
int64_t pg_number(struct pg *pg, const char *text, const struct pg_value *values);

/* Moves to the next row, at first to the first. A null reads as 0 or as empty. */
bool pg_next(struct pg_rows *rows);
const char *pg_text_at(const struct pg_rows *row, int column);
int64_t pg_int_at(const struct pg_rows *row, int column);
double pg_real_at(const struct pg_rows *row, int column);
bool pg_bool_at(const struct pg_rows *row, int column);
/* Adds a bytea to `out`. */
void pg_bytes_at(const struct pg_rows *row, int column, struct buf *out);

#endif
