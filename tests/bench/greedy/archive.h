/* The data that every entry's server starts from: many rounds, and the mob's accounts. It is made
 * once, and copied. */
#ifndef TESTS_BENCH_GREEDY_ARCHIVE_H
#define TESTS_BENCH_GREEDY_ARCHIVE_H

#include "tests/bench/greedy/mob.h"
#include "tests/support/server.h"

struct archive;

struct archive *archive_new(void);
void archive_free(struct archive *archive);

/* Starts a server on a copy. It has default limits, trusts nobody, and also speaks TLS. */
struct server *archive_serve(const struct archive *archive);
/* Logs the mob in to such a server. */
void archive_log_in(const struct archive *archive, struct mob *mob);

#endif
