/* What the page's port and that of the metrics have in common: small requests that only fetch, and
 * replies in plain text. */
#ifndef NET_WEB_MESSAGE_H
#define NET_WEB_MESSAGE_H

#include <event2/http.h>
#include <stdbool.h>

#include "base/buf.h"

/* A server of such requests, which takes over a socket from listener_open. Free it only once the
 * loop will not run again. */
struct evhttp *message_server(struct event_base *base, int fd);

/* The values of all of a request's headers of that name, as one list. The caller frees it. */
char *message_header(struct evhttp_request *request, const char *name);
/* As headers_list_has, of that list. */
bool message_header_has(struct evhttp_request *request, const char *name, const char *item);
void message_add_header(struct evhttp_request *request, const char *name, const char *value);

/* HEAD is told only the length of the body. */
void message_reply(struct evhttp_request *request, int status, const char *type, const void *body,
                   size_t len);
void message_reply_text(struct evhttp_request *request, int status, const char *text);
/* To /healthz. */
void message_reply_health(struct evhttp_request *request, bool healthy);

#endif
