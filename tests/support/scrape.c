#include "tests/support/scrape.h"

#include <poll.h>

#include "tests/support/test.h"

enum { ASK_EVERY_MS = 10 };

struct buf scrape_page(const struct server *server, const char *path)
{
    struct stream http = stream_connect(server->metrics_port, NULL);
    struct buf text = {0};
    buf_printf(&text, "GET %s HTTP/1.0\r\n\r\n", path);
    stream_send(&http, text.data);
    buf_clear(&text);
    buf_add_text(&text, stream_await_end(&http));
    stream_close(&http);
    return text;
}

double scrape_real(const struct server *server, const char *series)
{
    struct buf page = scrape_page(server, "/metrics"), start = {0};
    buf_printf(&start, "\n%s ", series);
    const char *line = strstr(buf_text(&page), buf_text(&start));
    if (!line)
        stop_test("there is no series %s", series);
    double value = strtod(line + start.len, NULL);
    buf_free(&page);
    buf_free(&start);
    return value;
}

int64_t scrape_value(const struct server *server, const char *series)
{
    return (int64_t)scrape_real(server, series);
}

void scrape_await(const struct server *server, const char *series, int64_t value)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS, found;
    while ((found = scrape_value(server, series)) != value) {
        if (clock_ms() > deadline_ms)
            stop_test("%s is %lld, not %lld", series, (long long)found, (long long)value);
        poll(NULL, 0, ASK_EVERY_MS);
    }
}
