/* What the tests do differently on each of the store's back ends. stepped.h opens its
 * stores on the current one, which is SQLite except within a group that runs on PostgreSQL. */
#ifndef TESTS_SUPPORT_BACK_END_H
#define TESTS_SUPPORT_BACK_END_H

#include "store/clock.h"
#include "store/reader.h"
#include "store/store.h"
#include "tests/support/test.h"

struct back_end {
    /* A store with no threads yet, on a new database. PostgreSQL has one at a time. */
    struct store *(*open)(const struct store_config *config, const struct store_clock *clock);
    /* These close it, and return what the next start finds: after a crash, or an orderly stop. */
    struct store *(*crash)(struct store *store);
    struct store *(*reopen)(struct store *store);
    /* Into a core, reporting any room that is set aside. False if it fails. */
    bool (*restore)(struct store *store, struct core *core, struct buf *report);
    bool (*start_threads)(struct store *store, struct buf *why);

    bool (*step_writer)(struct store *store);
    struct reader *(*reader)(struct store *store);
    struct learner_copies *(*learner_copies)(struct store *store);
    /* Runs a statement, and returns the first value that it gives as a number, or 0. */
    int64_t (*sql)(struct store *store, const char *statement);
    /* Adds a stored room's body and moves. False if there is no such room. */
    bool (*read_room)(struct store *store, const char *id, struct buf *body, struct buf *moves);
    /* What counts against the store's `max_bytes`. */
    int64_t (*kept_bytes)(struct store *store);
    /* Optional: frees what it has kept, after the last test. */
    void (*finish)(void);
};

extern const struct back_end back_end_sqlite, back_end_postgres;
const struct back_end *back_end(void);

/* Only SQLite has these: a store on a file; and for one in memory, another as a start would find it
 * after a crash now. */
struct store *back_end_sqlite_open(const char *path, struct store_config config,
                                   const struct store_clock *clock);
struct store *back_end_sqlite_copy(const struct store *store);

/* A store that leads on the PostgreSQL database as it is. */
struct store *back_end_postgres_lead(const struct store_config *config,
                                     const struct store_clock *clock);

/* Runs a group of tests on PostgreSQL, as database_run_group does; or on both, SQLite first. */
#define back_end_run_on_postgres(tests) back_end_postgres_group(tests, COUNT_OF(tests))
#define back_end_run_on_both(tests)                                                                \
    (cmocka_run_group_tests(tests, NULL, NULL) + back_end_run_on_postgres(tests))
int back_end_postgres_group(const struct CMUnitTest *tests, size_t count);

#endif
