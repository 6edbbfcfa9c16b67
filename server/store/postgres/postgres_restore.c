/* Hands what is stored back to the core, a page at a time. The fence after each page shows
 * that nobody else has written meanwhile. */
#include "base/alloc.h"
#include "os/clock.h"
#include "store/postgres/postgres_private.h"
#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_rooms.h"
#include "store/postgres/tables/pg_tournaments.h"

enum { PAGE_ROOMS = 100, PAGE_TOURNAMENTS = 20, PAGE_ACCOUNTS = 20000 };

/* The loop cannot renew the lease while it restores, however long that takes. */
static void keep_lease(struct postgres_store *store)
{
    int64_t sent_ms = clock_ms();
    pg_lease_renew(store->writing, store->epoch, lease_term_ms(store->lease));
    pg_lease_fence(store->writing, store->epoch);
    if (pg_sync(store->writing))
        lease_note_renewed(store->lease, store->epoch, sent_ms);
}

static void restore_marks(struct postgres_store *store)
{
    struct pg_rows rows =
        pg_query(store->writing, "SELECT node, mark FROM marks ORDER BY node", NULL);
    while (pg_next(&rows))
        marks_set(&store->found_marks, pg_text_at(&rows, 0), pg_text_at(&rows, 1));
}

static void restore_settings(struct pg *pg, struct core *core)
{
    struct pg_rows rows = pg_query(pg, "SELECT key, body FROM settings ORDER BY key", NULL);
    while (pg_next(&rows))
        core_restore_setting(core, pg_text_at(&rows, 0), pg_text_at(&rows, 1));
}

/* Returns whether there may be another page. */
static bool restore_accounts(struct pg *pg, struct core *core, int64_t *after)
{
    struct pg_rows rows =
        pg_query(pg, "SELECT id, name FROM players WHERE account AND id > $1 ORDER BY id LIMIT $2",
                 PG_WITH(pg_int(*after), pg_int(PAGE_ACCOUNTS)));
    size_t count = 0;
    for (; pg_next(&rows); count++) {
        *after = pg_int_at(&rows, 0);
        core_restore_account(core, (player_id)*after, pg_text_at(&rows, 1));
    }
    return count == PAGE_ACCOUNTS;
}

static void restore_players(struct core *core, struct pg_rows rows)
{
    while (pg_next(&rows))
        core_restore_player(core, (player_id)pg_int_at(&rows, 0), pg_text_at(&rows, 1));
}

/* Commits the statements that set it aside. */
static void log_set_aside(struct postgres_store *store, const char *kind, const char *id,
                          const char *why)
{
    if (!pg_sync(store->writing))
        return;
    struct buf report = {0};
    news_describe_set_aside(&report, kind, id, why);
    news_log(store->box, LOG_LEVEL_ERROR, "room_set_aside", "why", buf_text(&report));
    buf_free(&report);
}

/* Rooms and tournaments are read on the reader's connection, which is idle, and stay with it while
 * the writer's does the rest. */
static void heed_reading(struct postgres_store *store)
{
    if (pg_error(store->reading))
        pg_fail(store->writing, "%s", pg_error(store->reading));
}

static void restore_listed_players(struct core *core, const char *lines)
{
    char *copy = alloc_text(lines);
    for (char *rest = copy; rest && *rest;) {
        char *line = strsep(&rest, "\n");
        player_id id = (player_id)strtoll(line, &line, 10);
        core_restore_player(core, id, line);
    }
    free(copy);
}

static void restore_room(struct postgres_store *store, struct core *core, const struct pg_rows *row)
{
    const char *id = pg_text_at(row, 0);
    restore_listed_players(core, pg_text_at(row, 3));
    const char *why = core_restore_room(core, id, pg_text_at(row, 1), pg_text_at(row, 2));
    if (!why)
        return;
    pg_lease_fence(store->writing, store->epoch);
    pg_rooms_set_aside(store->writing, id, why);
    log_set_aside(store, "room", id, why);
}

/* The database finds the next page while this one is restored. Returns whether there is one. */
static bool restore_rooms(struct postgres_store *store, struct core *core)
{
    struct pg_rows rooms = pg_results(store->reading), last = rooms;
    heed_reading(store);
    size_t count = 0;
    while (count < PAGE_ROOMS && pg_next(&last))
        count++;
    bool has_more = count == PAGE_ROOMS && !pg_error(store->writing);
    if (has_more)
        pg_rooms_ask_after(store->reading, pg_text_at(&last, 0), PAGE_ROOMS);
    while (!pg_error(store->writing) && pg_next(&rooms))
        restore_room(store, core, &rooms);
    return has_more;
}

static void restore_tournaments(struct postgres_store *store, struct core *core)
{
    keep_lease(store);
    restore_players(core, pg_tournaments_open_players(store->writing));
    if (pg_error(store->writing))
        return;
    struct pg_rows rows = pg_tournaments_open(store->reading);
    heed_reading(store);
    for (size_t count = 1; !pg_error(store->writing) && pg_next(&rows); count++) {
        const char *id = pg_text_at(&rows, 0);
        const char *why = core_restore_tournament(core, pg_text_at(&rows, 1), pg_text_at(&rows, 2));
        if (why) {
            pg_lease_fence(store->writing, store->epoch);
            pg_tournaments_set_aside(store->writing, id, why);
            log_set_aside(store, "tournament", id, why);
        }
        if (count % PAGE_TOURNAMENTS == 0)
            keep_lease(store);
    }
}

void postgres_store_restore(struct postgres_store *store, struct core *core)
{
    keep_lease(store);
    restore_marks(store);
    restore_settings(store->writing, core);
    for (int64_t after = 0; restore_accounts(store->writing, core, &after);)
        keep_lease(store);
    pg_rooms_ask_after(store->reading, "", PAGE_ROOMS);
    while (restore_rooms(store, core))
        keep_lease(store);
    restore_tournaments(store, core);
    keep_lease(store);
}
