/* A PostgreSQL database of the test program's own, in the server that BG_TEST_POSTGRES names, and
 * nodes that contend for its lease. Whatever goes wrong in here fails the test. */
#ifndef TESTS_SUPPORT_DATABASE_H
#define TESTS_SUPPORT_DATABASE_H

#include <semaphore.h>

#include "store/postgres/postgres_store.h"
#include "tests/support/test.h"

/* Runs a group of tests; or where there is no such server, skips them as one, saying so. */
int database_run_group(const struct CMUnitTest *tests, size_t count);

/* Empties the database, and returns its connection string. */
const char *database_reset(void);
const char *database_conninfo(void);
/* Runs SQL, and returns the first value of its last result as a number; 0 if there is none. */
int64_t database_sql(const char *script);
/* The same in any database, on a connection of its own. */
int64_t database_sql_at(const char *conninfo, const char *script);
/* Runs it until that is not 0. */
void database_await(const char *script);

/* A term that no test outlasts. */
enum { LONG_TERM_MS = 3600 * 1000 };

struct contender {
    struct lease *lease;
    sem_t woken;
};

struct contender *contender_new(const char *conninfo, const char *node, int64_t term_ms);
void contender_free(struct contender *contender);
struct lease_state contender_await(struct contender *contender);
/* Makes a request, such as lease_try, and waits for its answer. */
struct lease_state contender_ask(struct contender *contender, void (*request)(struct lease *));
/* Tries once, and returns the epoch that it has won. */
int64_t contender_win(struct contender *contender);

#endif
