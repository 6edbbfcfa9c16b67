#include "store/postgres/link/pg.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/vec.h"

enum { STATE_SIZE = 6, STATEMENT_NAME_SIZE = 24 };

struct statement {
    const char *text;
    char name[STATEMENT_NAME_SIZE];
    bool prepared; /* or queued to be */
};

struct pg {
    PGconn *connection;
    int interruption; /* an eventfd */
    int64_t patience_ms;
    struct vec statements;
    struct vec awaited; /* for each result to come, the statement that it prepares, or NULL */
    bool is_sent;       /* and not yet waited for */
    PGresult *last;
    struct buf error;
    char state[STATE_SIZE];
};

struct pg *pg_new(int64_t patience_ms)
{
    struct pg *pg = alloc_zeroed(1, sizeof *pg);
    pg->patience_ms = patience_ms;
    pg->interruption = eventfd(0, EFD_CLOEXEC);
    if (pg->interruption < 0)
        pg_fail(pg, "%s", strerror(errno));
    return pg;
}

void pg_free(struct pg *pg)
{
    pg_disconnect(pg);
    if (pg->interruption >= 0)
        close(pg->interruption);
    PQclear(pg->last);
    buf_free(&pg->error);
    free(pg);
}

void pg_set_patience(struct pg *pg, int64_t patience_ms)
{
    pg->patience_ms = patience_ms;
}

const char *pg_error(const struct pg *pg)
{
    return pg->error.len > 0 ? pg->error.data : NULL;
}

bool pg_error_is(const struct pg *pg, const char *state)
{
    return strcmp(pg->state, state) == 0;
}

void pg_fail(struct pg *pg, const char *format, ...)
{
    if (pg_error(pg))
        return;
    struct buf lines = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&lines, format, arguments);
    va_end(arguments);
    for (char *rest = lines.data, *word; (word = strsep(&rest, " \t\n"));)
        if (*word)
            buf_printf(&pg->error, "%s%s", pg_error(pg) ? " " : "", word);
    if (!pg_error(pg))
        buf_add_text(&pg->error, "the connection has failed");
    buf_free(&lines);
}

void pg_forget_error(struct pg *pg)
{
    buf_clear(&pg->error);
    pg->state[0] = '\0';
}

/* Only the first line: the details of an error may quote stored data. */
static void fail_with(struct pg *pg, const PGresult *result)
{
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (state && !pg_error(pg))
        text_copy(pg->state, sizeof pg->state, state);
    pg_fail(pg, "%s", message ? message : PQresultErrorMessage(result));
}

/* When an administrator cancels a commit's wait for a replica, this warning is the only sign. */
static void hear_notice(void *pg, const PGresult *notice)
{
    const char *source = PQresultErrorField(notice, PG_DIAG_SOURCE_FUNCTION);
    if (source && strcmp(source, "SyncRepWaitForLSN") == 0)
        fail_with(pg, notice);
}

static void break_off(struct pg *pg)
{
    pg_fail(pg, "%s", PQerrorMessage(pg->connection));
    pg_disconnect(pg);
}

void pg_adopt(struct pg *pg, PGconn *connection)
{
    pg_disconnect(pg);
    pg->connection = connection;
    PQsetNoticeReceiver(connection, hear_notice, pg);
    if (PQsetnonblocking(connection, 1) != 0 || !PQenterPipelineMode(connection))
        break_off(pg);
}

void pg_disconnect(struct pg *pg)
{
    PQfinish(pg->connection);
    pg->connection = NULL;
    pg->is_sent = false;
    vec_free(&pg->awaited);
    vec_free_items(&pg->statements);
}

bool pg_is_connected(const struct pg *pg)
{
    return pg->connection != NULL;
}

void pg_interrupt(struct pg *pg)
{
    eventfd_write(pg->interruption, 1);
}

static bool is_usable(struct pg *pg)
{
    if (!pg->connection)
        pg_fail(pg, "there is no connection");
    return !pg_error(pg);
}

static struct statement *statement_of(struct pg *pg, const char *text)
{
    for (size_t i = 0; i < pg->statements.count; i++) {
        struct statement *statement = pg->statements.items[i];
        if (statement->text == text)
            return statement;
    }
    struct statement *statement = alloc_zeroed(1, sizeof *statement);
    statement->text = text;
    snprintf(statement->name, sizeof statement->name, "s%zu", pg->statements.count);
    vec_push(&pg->statements, statement);
    return statement;
}

static bool prepare(struct pg *pg, struct statement *statement)
{
    if (statement->prepared)
        return true;
    statement->prepared = true;
    vec_push(&pg->awaited, statement);
    return PQsendPrepare(pg->connection, statement->name, statement->text, 0, NULL);
}

void pg_format_number(const struct pg_value *value, struct buf *out)
{
    if (value->type == PG_INT)
        buf_add_int(out, value->number);
    else
        buf_printf(out, "%.17g", value->real);
}

/* The database would refuse the whole transaction for one byte that is not UTF-8. */
static void add_as_utf8(const char *text, struct buf *out)
{
    buf_add_text(out, text);
    for (size_t at = 0; at < out->len;) {
        int32_t character = (unsigned char)text[at];
        size_t len = character < 0x80 ? 1 : text_decode(text + at, out->len - at, &character);
        if (character == TEXT_INVALID)
            memset(out->data + at, '?', len);
        at += len;
    }
}

static bool execute(struct pg *pg, const struct statement *statement, const struct pg_value *values)
{
    struct buf texts[PG_VALUES_MAX] = {0};
    const char *bytes[PG_VALUES_MAX];
    int lengths[PG_VALUES_MAX], is_binary[PG_VALUES_MAX], count = 0;
    for (; values && values[count].type != PG_END; count++) {
        assert(count < PG_VALUES_MAX);
        const struct pg_value *value = &values[count];
        if (value->type == PG_TEXT)
            add_as_utf8(value->bytes, &texts[count]);
        else if (value->type == PG_INT || value->type == PG_REAL)
            pg_format_number(value, &texts[count]);
        is_binary[count] = value->type == PG_BYTES;
        bytes[count] = is_binary[count] ? value->bytes : texts[count].data;
        lengths[count] = is_binary[count] ? (int)value->number : 0;
    }
    vec_push(&pg->awaited, NULL);
    bool queued = PQsendQueryPrepared(pg->connection, statement->name, count, count ? bytes : NULL,
                                      count ? lengths : NULL, count ? is_binary : NULL, 0);
    while (count > 0)
        buf_free(&texts[--count]);
    return queued;
}

void pg_queue(struct pg *pg, const char *text, const struct pg_value *values)
{
    if (!is_usable(pg))
        return;
    assert(!pg->is_sent);
    struct statement *statement = statement_of(pg, text);
    if (!prepare(pg, statement) || !execute(pg, statement, values))
        break_off(pg);
}

/* Sends what it can, and waits until more can be sent or has come. */
static bool exchange(struct pg *pg)
{
    int unsent = PQflush(pg->connection);
    if (unsent < 0 || (unsent == 0 && !PQisBusy(pg->connection)))
        return unsent == 0;
    struct pollfd watched[] = {
        {.fd = PQsocket(pg->connection), .events = unsent ? POLLIN | POLLOUT : POLLIN},
        {.fd = pg->interruption, .events = POLLIN},
    };
    int ready = poll(watched, COUNT_OF(watched), (int)pg->patience_ms);
    if (ready < 0)
        return errno == EINTR;
    if (ready == 0)
        pg_fail(pg, "the database has not answered for %" PRId64 " ms", pg->patience_ms);
    else if (watched[1].revents)
        pg_fail(pg, "the connection was given up");
    else
        return PQconsumeInput(pg->connection);
    return false;
}

/* NULL if the connection is lost. libpq follows each statement's result with a NULL of its own. */
static PGresult *await_result(struct pg *pg)
{
    for (int tries = 0; tries < 2; tries++) {
        while (PQisBusy(pg->connection))
            if (!exchange(pg))
                return NULL;
        PGresult *result = PQgetResult(pg->connection);
        if (result)
            return result;
    }
    return NULL;
}

static void take_result(struct pg *pg, PGresult *result, size_t index)
{
    ExecStatusType status = PQresultStatus(result);
    PQclear(pg->last);
    pg->last = result;
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return;
    fail_with(pg, result);
    struct statement *unprepared = index < pg->awaited.count ? pg->awaited.items[index] : NULL;
    if (unprepared)
        unprepared->prepared = false;
}

/* A failed commit adds a result of its own, after those of the statements. */
static bool take_results(struct pg *pg)
{
    PGresult *result = await_result(pg);
    for (size_t i = 0; result && PQresultStatus(result) != PGRES_PIPELINE_SYNC; i++) {
        take_result(pg, result, i);
        result = PQstatus(pg->connection) == CONNECTION_OK ? await_result(pg) : NULL;
    }
    pg->awaited.count = 0;
    pg->is_sent = false;
    bool synced = result != NULL;
    PQclear(result);
    return synced;
}

void pg_send(struct pg *pg)
{
    if (!is_usable(pg) || pg->is_sent)
        return;
    pg->is_sent = true;
    if (!PQpipelineSync(pg->connection) || PQflush(pg->connection) < 0)
        break_off(pg);
}

bool pg_sync(struct pg *pg)
{
    pg_send(pg);
    if (!is_usable(pg)) {
        if (pg->awaited.count > 0) /* half a transaction is queued, and must never be committed */
            pg_disconnect(pg);
    } else if (!take_results(pg)) {
        break_off(pg);
    }
    return !pg_error(pg);
}

bool pg_end(struct pg *pg)
{
    pg_queue(pg, "COMMIT", NULL);
    if (pg_sync(pg) || !pg->connection)
        return !pg_error(pg);
    if (!PQsendQueryParams(pg->connection, "ROLLBACK", 0, NULL, NULL, NULL, NULL, 0) ||
        !PQpipelineSync(pg->connection) || !take_results(pg))
        break_off(pg);
    return false;
}

struct pg_rows pg_results(struct pg *pg)
{
    return (struct pg_rows){.result = pg_sync(pg) ? pg->last : NULL};
}

struct pg_rows pg_query(struct pg *pg, const char *text, const struct pg_value *values)
{
    pg_queue(pg, text, values);
    return pg_results(pg);
}

int64_t pg_number(struct pg *pg, const char *text, const struct pg_value *values)
{
    struct pg_rows rows = pg_query(pg, text, values);
    return pg_next(&rows) ? pg_int_at(&rows, 0) : 0;
}

bool pg_next(struct pg_rows *rows)
{
    return rows->result && rows->next++ < PQntuples(rows->result);
}

const char *pg_text_at(const struct pg_rows *row, int column)
{
    return PQgetvalue(row->result, row->next - 1, column);
}

int64_t pg_int_at(const struct pg_rows *row, int column)
{
    return strtoll(pg_text_at(row, column), NULL, 10);
}

double pg_real_at(const struct pg_rows *row, int column)
{
    return strtod(pg_text_at(row, column), NULL);
}

bool pg_bool_at(const struct pg_rows *row, int column)
{
    return pg_text_at(row, column)[0] == 't';
}

void pg_bytes_at(const struct pg_rows *row, int column, struct buf *out)
{
    size_t len = 0;
    unsigned char *bytes = PQunescapeBytea((const unsigned char *)pg_text_at(row, column), &len);
    if (bytes)
        buf_add(out, bytes, len);
    PQfreemem(bytes);
}
