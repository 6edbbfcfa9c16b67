/* Reads a server that was started with `--metrics 127.0.0.1:0`. */
#ifndef TESTS_SUPPORT_SCRAPE_H
#define TESTS_SUPPORT_SCRAPE_H

#include "tests/support/server.h"

#define WITH_METRICS "--metrics", "127.0.0.1:0"

/* The whole HTTP response, for buf_free. */
struct buf scrape_page(const struct server *server, const char *path);
/* The value of one series, such as `bgserver_rooms`, with any labels. */
int64_t scrape_value(const struct server *server, const char *series);
double scrape_real(const struct server *server, const char *series);
/* Asks again until it has that value. */
void scrape_await(const struct server *server, const char *series, int64_t value);

#endif
