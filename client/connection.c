#include "client/connection.h"

#include <errno.h>
#include <event2/buffer.h>
#include <unistd.h>

#include "base/alloc.h"
#include "client/dial.h"
#include "client/greeting.h"
#include "client/timeout.h"
#include "client/trust.h"
#include "proto/json_read.h"
#include "proto/wire.h"

#define PING_ID "bgclient-ping"
#define PING "{\"type\":\"ping\",\"id\":\"" PING_ID "\"}\n"

struct connection {
    const struct route *route;
    const struct connection_handlers *handlers;
    void *context;

    struct dial *dial;
    struct bufferevent *stream;
    struct framer framer;
    struct event *silence;
    bool greeted, paused;
    bool prompted; /* this silence has been answered with a ping already */
    size_t pings_unanswered;

    struct buf fault; /* the rest of a sentence that begins with the server's name */
    bool fault_is_lasting;
};

static void report_loss(struct connection *connection)
{
    event_del(connection->silence);
    if (connection->stream)
        bufferevent_disable(connection->stream, EV_READ | EV_WRITE);
    char server[ENDPOINT_TEXT_SIZE];
    struct buf why = {0};
    buf_printf(&why, "%s %s", endpoint_format(&connection->route->server, server),
               buf_text(&connection->fault));
    connection->handlers->lost(connection->context, why.data, !connection->fault_is_lasting);
    buf_free(&why);
}

static void await_speech(struct connection *connection)
{
    const struct route *route = connection->route;
    connection->prompted = false;
    timeout_set(connection->silence,
                connection->greeted ? route->ping_after_ms : route->nudge_after_ms);
}

/* Before the hello, a ping makes a TLS or a web server show itself: both wait for us to speak. */
static void prompt(struct connection *connection)
{
    const struct route *route = connection->route;
    bufferevent_write(connection->stream, PING, strlen(PING));
    connection->pings_unanswered++;
    connection->prompted = true;
    timeout_set(connection->silence,
                connection->greeted ? route->answer_within_ms : route->hello_within_ms);
}

static void judge_greeting(struct connection *connection, struct span line)
{
    enum greeting greeting = greeting_judge(line, &connection->fault);
    connection->fault_is_lasting = greeting == GREETING_NEVER;
    connection->greeted = greeting == GREETING_HELLO;
    if (connection->greeted)
        connection->handlers->greeted(connection->context);
}

static void explain_no_hello(struct connection *connection, const char *instead)
{
    struct span last_words;
    if (framer_finish(&connection->framer, &last_words))
        connection->fault_is_lasting =
            greeting_judge(last_words, &connection->fault) == GREETING_NEVER;
    if (connection->fault.len == 0)
        buf_printf(&connection->fault, "%s. Is it a bgserver?%s", instead,
                   connection->route->trust ? "" : " If that is its TLS port, add --tls.");
}

static void on_silence(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct connection *connection = context;
    if (!connection->prompted) {
        prompt(connection);
        return;
    }
    if (connection->greeted)
        buf_add_text(&connection->fault, "has stopped answering.");
    else
        explain_no_hello(connection, "took the connection but never said hello");
    report_loss(connection);
}

static bool answers_ping(struct span line)
{
    cJSON *message = json_read(line.data, line.len, NULL);
    bool answers = strcmp(json_get_string(message, "id", ""), PING_ID) == 0;
    cJSON_Delete(message);
    return answers;
}

static void take_line(struct connection *connection, struct span line)
{
    if (line.len == 0)
        return;
    if (!connection->greeted)
        judge_greeting(connection, line);
    else if (connection->pings_unanswered > 0 && answers_ping(line))
        connection->pings_unanswered--;
    else
        connection->handlers->line(connection->context, line);
}

static void take_bytes(struct connection *connection, struct span bytes)
{
    enum frame frame = FRAME_LINE;
    while (frame == FRAME_LINE && connection->fault.len == 0) {
        struct span line;
        frame = framer_next(&connection->framer, &bytes, &line);
        if (frame == FRAME_LINE)
            take_line(connection, line);
    }
    if (frame == FRAME_TOO_LONG) {
        buf_printf(&connection->fault, "sent a line of over %d bytes, which no bgserver does.",
                   MESSAGE_MAX_BYTES);
        connection->fault_is_lasting = true;
    }
}

/* False if what has arrived ends the connection. */
static bool take_input(struct connection *connection)
{
    struct evbuffer *input = bufferevent_get_input(connection->stream);
    size_t len = evbuffer_get_length(input);
    take_bytes(connection, (struct span){(const char *)evbuffer_pullup(input, -1), len});
    evbuffer_drain(input, len);
    return connection->fault.len == 0;
}

static void on_input(struct bufferevent *stream, void *context)
{
    (void)stream;
    struct connection *connection = context;
    if (!take_input(connection))
        report_loss(connection);
    else if (connection->greeted && !connection->paused)
        await_speech(connection);
}

static void explain_end(struct connection *connection)
{
    if (connection->greeted)
        buf_add_text(&connection->fault, "closed the connection.");
    else if (connection->route->trust && trust_explain(connection->stream, &connection->fault))
        connection->fault_is_lasting = true;
    else
        explain_no_hello(connection, "closed the connection without saying hello");
}

static void on_stream_event(struct bufferevent *stream, short what, void *context)
{
    (void)stream;
    struct connection *connection = context;
    if (what & BEV_EVENT_CONNECTED)
        return;
    /* TLS can report the end ahead of the last lines, and a `bye` may be among them. */
    if (take_input(connection))
        explain_end(connection);
    report_loss(connection);
}

static int start_stream(struct connection *connection, int socket)
{
    const struct route *route = connection->route;
    struct event_base *base = event_get_base(connection->silence);
    connection->stream = route->trust
                             ? trust_connect(route->trust, base, socket, route->server.host)
                             : bufferevent_socket_new(base, socket, BEV_OPT_CLOSE_ON_FREE);
    if (!connection->stream) {
        close(socket);
        return ENOMEM;
    }
    bufferevent_setcb(connection->stream, on_input, NULL, on_stream_event, connection);
    bufferevent_enable(connection->stream, EV_READ | EV_WRITE);
    await_speech(connection);
    return 0;
}

static void on_dialled(void *context, int socket, int error)
{
    struct connection *connection = context;
    if (error == 0)
        error = start_stream(connection, socket);
    if (error == 0)
        return;
    if (error == ECONNREFUSED)
        buf_add_text(&connection->fault,
                     "refused the connection. Is bgserver running there, on that port?");
    else
        buf_printf(&connection->fault, "cannot be reached: %s.", strerror(error));
    report_loss(connection);
}

struct connection *connection_open(struct event_base *base, const struct route *route,
                                   const struct connection_handlers *handlers, void *context)
{
    struct connection *connection = alloc_zeroed(1, sizeof *connection);
    *connection = (struct connection){
        .route = route,
        .handlers = handlers,
        .context = context,
        .dial = dial_start(base, route->addresses, on_dialled, connection),
        .framer = {.max_bytes = MESSAGE_MAX_BYTES},
        .silence = evtimer_new(base, on_silence, connection),
    };
    return connection;
}

void connection_free(struct connection *connection)
{
    if (!connection)
        return;
    dial_free(connection->dial);
    if (connection->stream)
        bufferevent_free(connection->stream);
    event_free(connection->silence);
    framer_free(&connection->framer);
    buf_free(&connection->fault);
    free(connection);
}

void connection_send(struct connection *connection, const struct buf *lines)
{
    if (connection->greeted && lines->len > 0)
        bufferevent_write(connection->stream, lines->data, lines->len);
}

void connection_pause(struct connection *connection, bool paused)
{
    if (!connection->greeted || paused == connection->paused)
        return;
    connection->paused = paused;
    if (paused) {
        bufferevent_disable(connection->stream, EV_READ);
        event_del(connection->silence);
    } else {
        bufferevent_enable(connection->stream, EV_READ);
        await_speech(connection);
    }
}
