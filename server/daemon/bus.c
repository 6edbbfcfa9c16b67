#include "daemon/bus.h"

#include <hiredis/adapters/libevent.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "cluster/envelope.h"
#include "cluster/limits.h"

#define CHANNEL "bgserver:"
#define ECHO_CHANNEL "bgserver-echo:"

enum {
    /* Counted in ticks and not in time, so that a stall of our own is not blamed on Redis. */
    MOST_SILENT_TICKS = LEASE_TERM_MS / HEARTBEAT_MS,
    FAULT_SIZE = 400,
};

struct bus {
    struct bus_config config;
    redisAsyncContext *listener, *speaker; /* a subscribed connection can do nothing else */
    bool is_subscribed, is_up, is_broken;
    int64_t ticked_ms, echoed_ms;
    int silent_ticks;
    size_t unconfirmed;
    char fault[FAULT_SIZE];
};

struct bus *bus_new(const struct bus_config *config)
{
    struct bus *bus = alloc_zeroed(1, sizeof *bus);
    bus->config = *config;
    return bus;
}

/* The connections are freed at the next tick, outside hiredis's callbacks. The first fault stands.
 */
static void fail(struct bus *bus, const char *why)
{
    char at[ENDPOINT_TEXT_SIZE], printable[FAULT_SIZE / 4];
    if (bus->is_broken)
        return;
    text_copy_printable(printable, sizeof printable, why);
    snprintf(bus->fault, sizeof bus->fault, "cannot use Redis at %s: %s",
             endpoint_format(&bus->config.at, at), printable);
    bus->is_broken = true;
    bus->is_up = bus->is_subscribed = false;
}

static void disconnect(struct bus *bus)
{
    bus->is_broken = true;
    if (bus->listener)
        redisAsyncFree(bus->listener);
    if (bus->speaker)
        redisAsyncFree(bus->speaker);
    bus->listener = bus->speaker = NULL;
    bus->unconfirmed = 0;
}

void bus_free(struct bus *bus)
{
    disconnect(bus);
    free(bus);
}

/* hiredis frees the connection after this. */
static void on_lost(const redisAsyncContext *connection, int status)
{
    (void)status;
    struct bus *bus = connection->data;
    fail(bus, connection->c.err ? connection->c.errstr : "the connection was closed");
    *(connection == bus->listener ? &bus->listener : &bus->speaker) = NULL;
}

static void on_connected(const redisAsyncContext *connection, int status)
{
    if (status != REDIS_OK)
        on_lost(connection, status);
}

/* Some errors quote the command that caused them, which may hold the password. */
static void on_authenticated(redisAsyncContext *connection, void *answer, void *bus)
{
    (void)connection;
    const redisReply *reply = answer;
    if (reply && reply->type == REDIS_REPLY_ERROR)
        fail(bus, "it refuses BGSERVER_REDIS_PASSWORD, which is wrong or not needed");
}

static bool is_sound(struct bus *bus, const redisReply *reply)
{
    if (reply && reply->type == REDIS_REPLY_ERROR)
        fail(bus, strncmp(reply->str, "NOAUTH", strlen("NOAUTH")) == 0
                      ? "it needs a password; set BGSERVER_REDIS_PASSWORD"
                      : reply->str);
    return reply && !bus->is_broken;
}

static void on_published(redisAsyncContext *connection, void *reply, void *context)
{
    (void)connection;
    struct bus *bus = context;
    bus->unconfirmed--;
    is_sound(bus, reply);
}

static void hear_echo(struct bus *bus, const char *text)
{
    text_to_int(text, 0, INT64_MAX, &bus->echoed_ms);
    bus->is_up = true;
    bus->silent_ticks = 0;
    bus->fault[0] = '\0';
}

static void on_message(redisAsyncContext *connection, void *answer, void *context)
{
    (void)connection;
    struct bus *bus = context;
    const redisReply *reply = answer;
    if (!is_sound(bus, reply) || reply->type != REDIS_REPLY_ARRAY || reply->elements != 3)
        return;
    const redisReply *channel = reply->element[1], *body = reply->element[2];
    bus->is_subscribed = true;
    if (channel->type != REDIS_REPLY_STRING || body->type != REDIS_REPLY_STRING)
        return;
    if (strncmp(channel->str, ECHO_CHANNEL, strlen(ECHO_CHANNEL)) == 0)
        hear_echo(bus, body->str);
    else
        bus->config.receive(bus->config.context, (struct span){body->str, body->len});
}

static redisAsyncContext *dial(struct bus *bus)
{
    const struct bus_config *config = &bus->config;
    redisAsyncContext *connection =
        redisAsyncConnect(config->at.host[0] ? config->at.host : "localhost", config->at.port);
    if (!connection || connection->err) {
        fail(bus, connection ? connection->errstr : "out of memory");
        if (connection)
            redisAsyncFree(connection);
        return NULL;
    }
    connection->data = bus;
    redisLibeventAttach(connection, config->base);
    redisAsyncSetConnectCallback(connection, on_connected);
    redisAsyncSetDisconnectCallback(connection, on_lost);
    if (config->password && config->user)
        redisAsyncCommand(connection, on_authenticated, bus, "AUTH %s %s", config->user,
                          config->password);
    else if (config->password)
        redisAsyncCommand(connection, on_authenticated, bus, "AUTH %s", config->password);
    return connection;
}

/* hiredis takes an error in answer to SUBSCRIBE for a broken connection, so a PING goes first. */
static void on_pong(redisAsyncContext *connection, void *reply, void *context)
{
    struct bus *bus = context;
    if (is_sound(bus, reply))
        redisAsyncCommand(connection, on_message, bus, "SUBSCRIBE " CHANNEL "%s " ECHO_CHANNEL "%s",
                          bus->config.node, bus->config.node);
}

static void connect_both(struct bus *bus)
{
    bus->is_broken = false;
    bus->silent_ticks = 0;
    bus->listener = dial(bus);
    bus->speaker = dial(bus);
    if (bus->listener)
        redisAsyncCommand(bus->listener, on_pong, bus, "PING");
}

/* By its words, as a format would copy the envelope twice. */
static void publish(struct bus *bus, const char *prefix, const char *node, struct span bytes)
{
    char channel[sizeof ECHO_CHANNEL + NODE_NAME_SIZE];
    snprintf(channel, sizeof channel, "%s%s", prefix, node);
    const char *words[] = {"PUBLISH", channel, bytes.data};
    const size_t lens[] = {strlen(words[0]), strlen(channel), bytes.len};
    if (bus->is_subscribed && redisAsyncCommandArgv(bus->speaker, on_published, bus,
                                                    COUNT_OF(words), words, lens) == REDIS_OK)
        bus->unconfirmed++;
}

void bus_tick(struct bus *bus, int64_t now_ms)
{
    if (now_ms - bus->ticked_ms < HEARTBEAT_MS)
        return;
    bus->ticked_ms = now_ms;
    if (++bus->silent_ticks > MOST_SILENT_TICKS)
        fail(bus, "it does not answer");
    if (bus->is_broken)
        disconnect(bus);
    if (!bus->listener)
        connect_both(bus);
    char echo[sizeof "9223372036854775807"];
    int len = snprintf(echo, sizeof echo, "%lld", (long long)now_ms);
    publish(bus, ECHO_CHANNEL, bus->config.node, (struct span){echo, (size_t)len});
}

void bus_send(struct bus *bus, const char *node, struct span envelope)
{
    publish(bus, CHANNEL, node, envelope);
}

bool bus_is_up(const struct bus *bus)
{
    return bus->is_up;
}

int64_t bus_echoed_ms(const struct bus *bus)
{
    return bus->echoed_ms;
}

const char *bus_fault(const struct bus *bus)
{
    return bus->fault;
}

bool bus_is_flushed(const struct bus *bus)
{
    return bus->unconfirmed == 0 || bus->is_broken;
}
