#include "store/postgres/postgres_private.h"
#include "store/postgres/tables/pg_rooms.h"
#include "tests/support/back_end.h"
#include "tests/support/database.h"

static struct contender *leader;

static struct store *lead(const struct store_config *config, const struct store_clock *clock)
{
    struct store *store = postgres_store_open(leader->lease, contender_win(leader), config);
    postgres_of(store)->clock = *clock;
    postgres_store_connect(postgres_of(store));
    if (pg_error(postgres_of(store)->writing))
        stop_test("%s", pg_error(postgres_of(store)->writing));
    return store;
}

static void finish(void)
{
    contender_free(leader);
    leader = NULL;
}

struct store *back_end_postgres_lead(const struct store_config *config,
                                     const struct store_clock *clock)
{
    finish();
    leader = contender_new(database_conninfo(), "leader", LONG_TERM_MS);
    return lead(config, clock);
}

static struct store *open_new(const struct store_config *config, const struct store_clock *clock)
{
    database_reset();
    return back_end_postgres_lead(config, clock);
}

/* Closing writes nothing, so it serves for a crash too. */
static struct store *reopen(struct store *store)
{
    struct store_config config = postgres_of(store)->config;
    struct store_clock clock = postgres_of(store)->clock;
    store_close(store);
    contender_ask(leader, lease_resign);
    return lead(&config, &clock);
}

static bool restore(struct store *store, struct core *core, struct buf *report)
{
    postgres_store_restore(postgres_of(store), core);
    const char *error = pg_error(postgres_of(store)->writing);
    buf_add_text(report, error ? error : "");
    if (database_sql("SELECT count(*) FROM set_aside") > 0)
        buf_add_text(report, "a room is set aside");
    return !error;
}

static bool start_threads(struct store *store, struct buf *why)
{
    return postgres_store_start_threads(postgres_of(store), why);
}

static bool step_writer(struct store *store)
{
    return pg_writer_step(postgres_of(store)->writer);
}

static struct reader *reader_of(struct store *store)
{
    return postgres_of(store)->reader;
}

static struct learner_copies *learner_copies_of(struct store *store)
{
    return &postgres_of(store)->copies;
}

static int64_t run_sql(struct store *store, const char *statement)
{
    (void)store;
    return database_sql(statement);
}

/* The first room after all that sort before it. */
static bool read_room(struct store *store, const char *id, struct buf *body, struct buf *moves)
{
    struct pg *pg = postgres_of(store)->reading;
    struct pg_rows row =
        pg_query(pg, "SELECT max(id) FROM rooms WHERE id < $1", PG_WITH(pg_text(id)));
    assert_true(pg_next(&row));
    pg_rooms_ask_after(pg, pg_text_at(&row, 0), 1);
    row = pg_results(pg);
    if (!pg_next(&row) || strcmp(pg_text_at(&row, 0), id) != 0)
        return false;
    buf_add_text(body, pg_text_at(&row, 1));
    buf_add_text(moves, pg_text_at(&row, 2));
    return true;
}

static int64_t kept_bytes(struct store *store)
{
    return run_sql(store, "SELECT bytes FROM totals");
}

const struct back_end back_end_postgres = {
    .open = open_new,
    .crash = reopen,
    .reopen = reopen,
    .restore = restore,
    .start_threads = start_threads,
    .step_writer = step_writer,
    .reader = reader_of,
    .learner_copies = learner_copies_of,
    .sql = run_sql,
    .read_room = read_room,
    .kept_bytes = kept_bytes,
    .finish = finish,
};
