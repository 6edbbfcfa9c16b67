#include "client/target.h"

#include "client/dial.h"
#include "client/limits.h"
#include "client/trust.h"
#include "proto/wire.h"

static const char *read_server(struct endpoint *server, const struct vec *words)
{
    if (words->count > 1)
        return "Give one server, with a colon before its port: HOST:PORT.";
    const char *fault = endpoint_parse(server, words->count ? words->items[0] : "", DEFAULT_PORT);
    if (fault)
        return fault;
    if (server->host[0] == '\0')
        *server = (struct endpoint){.host = "localhost", .port = server->port};
    return server->port == 0 ? "Port 0 cannot be reached; give the one that bgserver printed."
                             : NULL;
}

/* The server would refuse a bad name, and bgclient then take a script's first line for the name. */
bool target_complete(struct target *target, const struct vec *words, struct buf *why)
{
    const char *fault = read_server(&target->server, words);
    if (fault)
        buf_add_text(why, fault);
    else if (target->ca_file && !target->tls)
        buf_add_text(why, "--ca is for use with --tls.");
    else if (target->name && !wire_is_name(target->name))
        buf_printf(why, "A name is 1 to %d of A-Z, a-z, 0-9, _ and -.", NAME_MAX_LEN);
    else
        return true;
    return false;
}

bool target_find_route(const struct target *target, struct route *route, struct buf *why)
{
    *route = (struct route){
        .server = target->server,
        .trust = target->tls ? trust_load(target->ca_file, why) : NULL,
        .nudge_after_ms = NUDGE_AFTER_MS,
        .hello_within_ms = HELLO_WITHIN_MS,
        .ping_after_ms = LINK_QUIET_MS,
        .answer_within_ms = LINK_UNANSWERED_MS,
    };
    if (target->tls && !route->trust)
        return false;
    route->addresses = dial_resolve(&target->server, why);
    if (!route->addresses)
        SSL_CTX_free(route->trust);
    return route->addresses != NULL;
}

void target_free_route(struct route *route)
{
    freeaddrinfo(route->addresses);
    SSL_CTX_free(route->trust);
}
