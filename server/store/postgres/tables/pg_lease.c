#include "store/postgres/tables/pg_lease.h"

#include "store/postgres/tables/pg_schema.h"

#define LOCK_NOT_AVAILABLE "55P03"

#define IS_FREE_FOR_1 "(expires_at <= clock_timestamp() OR node = $1)"
#define IS_HELD_BY_1 "epoch = $1 AND expires_at > clock_timestamp()"
#define EXPIRES_AFTER_2 "expires_at = clock_timestamp() + $2::bigint * interval '1 ms'"

bool pg_lease_read(struct pg *pg, struct lease_row *row)
{
    struct pg_rows rows = pg_query(
        pg,
        "SELECT epoch, version, CASE WHEN expires_at > clock_timestamp() THEN node END FROM lease",
        NULL);
    if (!pg_next(&rows)) {
        pg_fail(pg, "the database is damaged (its lease is missing)");
        return false;
    }
    *row = (struct lease_row){.epoch = pg_int_at(&rows, 0),
                              .version = pg_int_at(&rows, 1),
                              .leader = pg_text_at(&rows, 2)};
    return true;
}

/* Returns whether a lock was in the way. */
static bool is_blocked_taking(struct pg *pg, const char *node, int64_t term_ms, int64_t *epoch)
{
    pg_queue(pg, "SELECT set_config('lock_timeout', '200ms', true)", NULL);
    *epoch = pg_number(pg,
                       "UPDATE lease SET epoch = epoch + 1, node = $1, " EXPIRES_AFTER_2
                       " WHERE " IS_FREE_FOR_1 " AND version <= $3 RETURNING epoch",
                       PG_WITH(pg_text(node), pg_int(term_ms), pg_int(pg_schema_latest())));
    bool blocked = pg_error_is(pg, LOCK_NOT_AVAILABLE);
    if (blocked)
        pg_forget_error(pg);
    return blocked;
}

/* A node that froze in mid-transaction keeps its lock, and no timeout of the server's ends that.
 * Only a session that is waiting for its client is ended. One that is migrating or waiting for a
 * replica finishes by itself, and so does a rival for the lease. */
static void cut_off_frozen_holders(struct pg *pg, const char *node)
{
    pg_queue(pg,
             "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
             " WHERE datname = current_database() AND wait_event_type = 'Client'"
             " AND pid IN (SELECT pid FROM pg_locks WHERE relation = 'lease'::regclass"
             "  AND mode IN ('RowShareLock', 'RowExclusiveLock'))"
             " AND pid NOT IN (SELECT pid FROM pg_locks WHERE relation = 'lease'::regclass"
             "  AND mode = 'ExclusiveLock')"
             " AND EXISTS (SELECT FROM lease WHERE " IS_FREE_FOR_1 ")",
             PG_WITH(pg_text(node)));
    pg_sync(pg);
}

int64_t pg_lease_take(struct pg *pg, const char *node, int64_t term_ms)
{
    int64_t epoch;
    if (is_blocked_taking(pg, node, term_ms, &epoch)) {
        cut_off_frozen_holders(pg, node);
        is_blocked_taking(pg, node, term_ms, &epoch);
    }
    return epoch;
}

bool pg_lease_migrate(struct pg *pg, int64_t epoch, int64_t version, int64_t term_ms)
{
    pg_lease_fence(pg, epoch);
    pg_schema_migrate(pg, version);
    pg_queue(pg, "UPDATE lease SET " EXPIRES_AFTER_2 " WHERE epoch = $1",
             PG_WITH(pg_int(epoch), pg_int(term_ms)));
    return pg_sync(pg);
}

/* If a crash of the database loses such a change, the lease only ends at another time. */
static void commit_without_waiting(struct pg *pg)
{
    pg_queue(pg, "SELECT set_config('synchronous_commit', 'off', true)", NULL);
}

void pg_lease_renew(struct pg *pg, int64_t epoch, int64_t term_ms)
{
    commit_without_waiting(pg);
    pg_queue(pg, "UPDATE lease SET " EXPIRES_AFTER_2 " WHERE " IS_HELD_BY_1,
             PG_WITH(pg_int(epoch), pg_int(term_ms)));
}

void pg_lease_end(struct pg *pg, int64_t epoch)
{
    pg_lease_renew(pg, epoch, 0);
}

void pg_lease_fence(struct pg *pg, int64_t epoch)
{
    pg_queue(pg, "SELECT fence($1)", PG_WITH(pg_int(epoch)));
}
