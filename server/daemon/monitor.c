#include "daemon/monitor.h"

#include "base/alloc.h"
#include "net/web/message.h"

struct monitor {
    struct monitor_config config;
    struct evhttp *http;
};

static void on_health(struct evhttp_request *request, void *context)
{
    const struct monitor_config *config = context;
    message_reply_health(request, config->is_healthy(config->context));
}

static void on_metrics(struct evhttp_request *request, void *context)
{
    const struct monitor_config *config = context;
    struct metrics metrics = config->measure(config->context);
    struct buf text = {0};
    metrics_write(&metrics, &text);
    message_reply(request, HTTP_OK, "text/plain; version=0.0.4", text.data, text.len);
    buf_free(&text);
}

static void on_other(struct evhttp_request *request, void *context)
{
    (void)context;
    message_reply_text(request, HTTP_NOTFOUND, "Try /healthz or /metrics.\n");
}

struct monitor *monitor_new(const struct monitor_config *config)
{
    struct monitor *monitor = alloc_zeroed(1, sizeof *monitor);
    struct evhttp *http = message_server(config->base, config->fd);
    *monitor = (struct monitor){.config = *config, .http = http};
    evhttp_set_cb(http, "/healthz", on_health, &monitor->config);
    evhttp_set_cb(http, "/metrics", on_metrics, &monitor->config);
    evhttp_set_gencb(http, on_other, NULL);
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    evhttp_free(monitor->http);
    free(monitor);
}
