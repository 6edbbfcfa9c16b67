/* Being logged in to a server as a bot, for as long as it will have us: a lost connection is made
 * again, and the session resumed. */
#ifndef CLIENT_ENGINE_LINK_H
#define CLIENT_ENGINE_LINK_H

#include "client/connection.h"
#include "proto/json_read.h"

struct link_handlers {
    /* Logged in, at first or again; `reply` is the server's. */
    void (*entered)(void *context, const cJSON *reply);
    /* An event, or a reply to one of link_request's. */
    void (*message)(void *context, const cJSON *message);
    /* Not logged in until the next `entered`. */
    void (*interrupted)(void *context);
    /* For good: after link_close with NULL, and otherwise with a sentence. */
    void (*closed)(void *context, const char *why);
};

/* Connects from the loop. `password` is empty for a guest. All that is given must outlive it. */
struct server_link *link_open(struct event_base *base, const struct route *route, const char *name,
                              const char *password, const struct link_handlers *handlers,
                              void *context);
/* Logs out, if it can within a moment, after the requests made so far. */
void link_close(struct server_link *link);
/* Reports `why`, a sentence, and connects again after a pause that grows while that does not help.
 */
void link_start_over(struct server_link *link, const char *why);
/* Takes NULL too. */
void link_free(struct server_link *link);

/* Ours, which the server may have spelled otherwise or numbered. */
const char *link_name(const struct server_link *link);

/* Begins a request, with `room` unless that is NULL, and returns it for more fields to be added.
 * link_send then sends it, or drops it if we are not logged in. */
struct buf *link_request(struct server_link *link, const char *type, const char *room);
void link_send(struct server_link *link);
/* Both, for a request with no other field. */
void link_ask(struct server_link *link, const char *type, const char *room);

/* If the message is the reply to a request of that type: the request's room, or "". Else NULL. */
const char *link_reply_to(const cJSON *message, const char *type);
bool link_message_is(const cJSON *message, const char *type);

#endif
