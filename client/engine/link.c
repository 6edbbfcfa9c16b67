#include "client/engine/link.h"

#include "base/alloc.h"
#include "base/text.h"
#include "client/backoff.h"
#include "client/engine/log.h"
#include "client/limits.h"
#include "client/timeout.h"
#include "proto/code.h"
#include "proto/json_write.h"
#include "proto/wire.h"

enum link_status { LINK_AWAY, LINK_ENTERED, LINK_CLOSING, LINK_CLOSED };

struct server_link {
    const struct route *route;
    const char *wanted_name, *password;
    const struct link_handlers *handlers;
    void *context;

    enum link_status status;
    struct connection *connection; /* NULL between attempts */
    struct event *timer;           /* for the next attempt, or the end of closing */
    struct backoff backoff;
    size_t greetings;
    bool told_of_outage;
    char name[NAME_MAX_LEN + 1], token[TOKEN_MAX_LEN + 1];
    struct buf request;
};

/* A request's id is its type and its room, so that a refusal says what it is about. */
struct buf *link_request(struct server_link *link, const char *type, const char *room)
{
    struct buf id = {0};
    buf_printf(&id, "%s %s", type, room ? room : "");
    buf_clear(&link->request);
    json_message(&link->request, type);
    json_string(&link->request, "id", id.data);
    if (room)
        json_string(&link->request, "room", room);
    buf_free(&id);
    return &link->request;
}

const char *link_reply_to(const cJSON *message, const char *type)
{
    const char *id = json_get_string(message, "id", "");
    size_t len = strlen(type);
    return strncmp(id, type, len) == 0 && id[len] == ' ' ? id + len + 1 : NULL;
}

bool link_message_is(const cJSON *message, const char *type)
{
    return strcmp(json_get_string(message, "type", ""), type) == 0;
}

static void transmit(struct server_link *link)
{
    json_end_message(&link->request);
    connection_send(link->connection, &link->request);
}

void link_send(struct server_link *link)
{
    if (link->status == LINK_ENTERED)
        transmit(link);
}

void link_ask(struct server_link *link, const char *type, const char *room)
{
    link_request(link, type, room);
    link_send(link);
}

static void end(struct server_link *link, const char *why)
{
    if (link->status == LINK_CLOSED)
        return;
    bool was_asked_to = link->status == LINK_CLOSING;
    link->status = LINK_CLOSED;
    event_del(link->timer);
    link->handlers->closed(link->context, was_asked_to ? NULL : why);
}

void link_start_over(struct server_link *link, const char *why)
{
    if (!link->told_of_outage)
        log_trouble("%s Reconnecting.", why);
    link->told_of_outage = true;
    bool had_entered = link->status == LINK_ENTERED;
    link->status = LINK_AWAY;
    if (!evtimer_pending(link->timer, NULL))
        timeout_set(link->timer, backoff_next_ms(&link->backoff, clock_ms()));
    if (had_entered)
        link->handlers->interrupted(link->context);
}

static void log_in(struct server_link *link)
{
    if (link->token[0]) {
        json_string(link_request(link, "resume", NULL), "token", link->token);
    } else {
        struct buf *request = link_request(link, "login", NULL);
        json_string(request, "name", link->wanted_name);
        if (link->password[0])
            json_string(request, "password", link->password);
        json_bool(request, "bot", true);
    }
    transmit(link);
}

static void enter(struct server_link *link, const cJSON *reply)
{
    text_copy(link->name, sizeof link->name, json_get_string(reply, "name", link->wanted_name));
    if (json_get(reply, "token"))
        text_copy(link->token, sizeof link->token, json_get_string(reply, "token", ""));
    link->status = LINK_ENTERED;
    link->told_of_outage = false;
    link->handlers->entered(link->context, reply);
}

static bool will_pass(const struct server_link *link, const cJSON *refusal, enum code code)
{
    switch (code) {
    case CODE_SHUTDOWN:
    case CODE_TOO_SLOW:
    case CODE_TOO_MANY:
    case CODE_RATE_LIMITED:
    case CODE_LOGIN_TIMEOUT:
    case CODE_UNAVAILABLE:
        return true;
    case CODE_NAME_TAKEN: /* perhaps by our own last connection */
        return link->greetings > 1 && !json_get(refusal, "field");
    default:
        return false;
    }
}

/* A `bye`, or an error in logging in. */
static void take_refusal(struct server_link *link, const cJSON *refusal)
{
    enum code code = code_from_name(json_get_string(refusal, "code", ""));
    const char *why = json_get_string(refusal, "message", "The server sent us away.");
    if (code == CODE_BAD_TOKEN && link->token[0]) {
        link->token[0] = '\0';
        log_in(link);
    } else if (will_pass(link, refusal, code)) {
        link_start_over(link, why);
    } else {
        end(link, why);
    }
}

static void take_message(struct server_link *link, const cJSON *message)
{
    bool answers_login = link_reply_to(message, "login") || link_reply_to(message, "resume");
    if (answers_login && link_message_is(message, "ok"))
        enter(link, message);
    else if (answers_login || link_message_is(message, "bye"))
        take_refusal(link, message);
    else if (link->status == LINK_ENTERED)
        link->handlers->message(link->context, message);
}

static void on_line(void *context, struct span line)
{
    struct server_link *link = context;
    cJSON *message = json_read(line.data, line.len, NULL);
    if (link->status < LINK_CLOSING)
        take_message(link, message);
    else if (link_reply_to(message, "logout"))
        end(link, NULL);
    cJSON_Delete(message);
}

static void on_greeted(void *context)
{
    struct server_link *link = context;
    link->greetings++;
    backoff_connected(&link->backoff, clock_ms());
    if (link->status == LINK_AWAY)
        log_in(link);
}

/* A server that has never answered is more likely a mistake than an outage. */
static void on_lost(void *context, const char *why, bool worth_retrying)
{
    struct server_link *link = context;
    connection_free(link->connection);
    link->connection = NULL;
    if (link->status < LINK_CLOSING && worth_retrying && link->greetings > 0)
        link_start_over(link, why);
    else
        end(link, why);
}

static void on_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    static const struct connection_handlers handlers = {
        .greeted = on_greeted,
        .line = on_line,
        .lost = on_lost,
    };
    struct server_link *link = context;
    if (link->status == LINK_CLOSING) {
        end(link, NULL);
        return;
    }
    connection_free(link->connection);
    link->connection = connection_open(event_get_base(link->timer), link->route, &handlers, link);
}

struct server_link *link_open(struct event_base *base, const struct route *route, const char *name,
                              const char *password, const struct link_handlers *handlers,
                              void *context)
{
    struct server_link *link = alloc_zeroed(1, sizeof *link);
    *link = (struct server_link){
        .route = route,
        .wanted_name = name,
        .password = password,
        .handlers = handlers,
        .context = context,
        .timer = evtimer_new(base, on_timer, link),
    };
    evutil_secure_rng_get_bytes(&link->backoff.rng, sizeof link->backoff.rng);
    timeout_set(link->timer, 0);
    return link;
}

void link_close(struct server_link *link)
{
    if (link->status >= LINK_CLOSING)
        return;
    link_ask(link, "logout", NULL);
    timeout_set(link->timer, link->status == LINK_ENTERED ? LOGOUT_WITHIN_MS : 0);
    link->status = LINK_CLOSING;
}

void link_free(struct server_link *link)
{
    if (!link)
        return;
    connection_free(link->connection);
    event_free(link->timer);
    buf_free(&link->request);
    free(link);
}

const char *link_name(const struct server_link *link)
{
    return link->name;
}
