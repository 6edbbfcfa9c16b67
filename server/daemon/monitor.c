#include "daemon/monitor.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <event2/listener.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "net/transport/listener.h"

enum { REQUEST_WITHIN_S = 10, HEADERS_MAX_BYTES = 8 * 1024 };

struct monitor {
    struct monitor_config config;
    struct evhttp *http;
};

static void reply(struct evhttp_request *request, int status, const char *type, const char *body)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), "Content-Type", type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, strlen(body));
    evhttp_send_reply(request, status, NULL, NULL);
}

static void on_health(struct evhttp_request *request, void *context)
{
    const struct monitor_config *config = context;
    if (config->is_healthy(config->context))
        reply(request, HTTP_OK, "text/plain", "ok\n");
    else
        reply(request, HTTP_SERVUNAVAIL, "text/plain", "unavailable\n");
}

static void on_metrics(struct evhttp_request *request, void *context)
{
    const struct monitor_config *config = context;
    struct metrics metrics = config->measure(config->context);
    struct buf text = {0};
    metrics_write(&metrics, &text);
    reply(request, HTTP_OK, "text/plain; version=0.0.4", text.data);
    buf_free(&text);
}

static void on_other(struct evhttp_request *request, void *context)
{
    (void)context;
    reply(request, HTTP_NOTFOUND, "text/plain", "Try /healthz or /metrics.\n");
}

static void on_rested(evutil_socket_t fd, short what, void *listener)
{
    (void)fd, (void)what;
    evconnlistener_enable(listener);
}

static void on_accept_failed(struct evconnlistener *listener, void *http)
{
    (void)http;
    struct timeval rest = clock_interval(LISTENER_REST_MS);
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, on_rested, listener, &rest);
}

struct monitor *monitor_new(const struct monitor_config *config)
{
    struct monitor *monitor = alloc_zeroed(1, sizeof *monitor);
    struct evhttp *http = evhttp_new(config->base);
    *monitor = (struct monitor){.config = *config, .http = http};
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_timeout(http, REQUEST_WITHIN_S);
    evhttp_set_max_headers_size(http, HEADERS_MAX_BYTES);
    evhttp_set_max_body_size(http, 0);
    evhttp_set_cb(http, "/healthz", on_health, &monitor->config);
    evhttp_set_cb(http, "/metrics", on_metrics, &monitor->config);
    evhttp_set_gencb(http, on_other, NULL);
    struct evhttp_bound_socket *bound = evhttp_accept_socket_with_handle(http, config->fd);
    evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(bound), on_accept_failed);
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    evhttp_free(monitor->http);
    free(monitor);
}
