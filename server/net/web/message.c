#include "net/web/message.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
#include <stdio.h>
#include <strings.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "net/transport/limits.h"
#include "net/transport/listener.h"
#include "net/web/headers.h"

static void on_rested(evutil_socket_t fd, short what, void *listener)
{
    (void)fd, (void)what;
    evconnlistener_enable(listener);
}

static void on_accept_failed(struct evconnlistener *listener, void *server)
{
    (void)server;
    struct timeval rest = clock_interval(LISTENER_REST_MS);
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, on_rested, listener, &rest);
}

struct evhttp *message_server(struct event_base *base, int fd)
{
    struct evhttp *server = alloc_check(evhttp_new(base));
    evhttp_set_allowed_methods(server, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_timeout(server, HTTP_REQUEST_WITHIN_MS / SECOND_MS);
    evhttp_set_max_headers_size(server, HTTP_HEADERS_MAX_BYTES);
    evhttp_set_max_body_size(server, 0);
    struct evhttp_bound_socket *bound = alloc_check(evhttp_accept_socket_with_handle(server, fd));
    evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(bound), on_accept_failed);
    return server;
}

char *message_header(struct evhttp_request *request, const char *name)
{
    struct buf list = {0};
    const struct evkeyval *header = evhttp_request_get_input_headers(request)->tqh_first;
    for (; header; header = header->next.tqe_next)
        if (strcasecmp(header->key, name) == 0)
            buf_printf(&list, "%s%s", list.data ? "," : "", header->value);
    return list.data ? list.data : alloc_text("");
}

bool message_header_has(struct evhttp_request *request, const char *name, const char *item)
{
    char *list = message_header(request, name);
    bool found = headers_list_has(list, item);
    free(list);
    return found;
}

void message_add_header(struct evhttp_request *request, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

void message_reply(struct evhttp_request *request, int status, const char *type, const void *body,
                   size_t len)
{
    char length[sizeof "18446744073709551615"];
    snprintf(length, sizeof length, "%zu", len);
    message_add_header(request, "Content-Type", type);
    message_add_header(request, "Content-Length", length);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, len);
    evhttp_send_reply(request, status, NULL, NULL);
}

void message_reply_text(struct evhttp_request *request, int status, const char *text)
{
    message_add_header(request, "Cache-Control", "no-store");
    message_reply(request, status, "text/plain", text, strlen(text));
}

void message_reply_health(struct evhttp_request *request, bool healthy)
{
    message_reply_text(request, healthy ? HTTP_OK : HTTP_SERVUNAVAIL,
                       healthy ? "ok\n" : "unavailable\n");
}
