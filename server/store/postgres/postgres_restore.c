/* Hands what is stored back to the core, a page at a time. The fence after each page shows
 * that nobody else has written meanwhile. */
#include "os/clock.h"
#include "store/postgres/postgres_private.h"
#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_rooms.h"
#include "store/postgres/tables/pg_tournaments.h"

enum { PAGE_ROOMS = 1000, PAGE_TOURNAMENTS = 20, PAGE_ACCOUNTS = 20000 };

/* The loop cannot renew the lease while it restores, however long that takes. */
static void keep_lease(struct postgres_store *store)
{
    int64_t sent_ms = clock_ms();
    pg_lease_prolong(store->writing, store->epoch, lease_term_ms(store->lease));
    pg_lease_fence(store->writing, store->epoch);
    if (pg_sync(store->writing))
        lease_note_prolonged(store->lease, store->epoch, sent_ms);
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

/* This and restore_rooms return whether there may be another page. */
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

static void list_players(struct columns *ids, const char *room_body)
{
    cJSON *json = json_read(room_body, strlen(room_body), NULL);
    for (const cJSON *key = json_first(json, "players"); key; key = key->next)
        if (cJSON_IsString(key))
            columns_add(ids, PG_WITH(pg_int((int64_t)player_key_parse(key->valuestring))));
    cJSON_Delete(json);
}

static struct pg_rows players_of_rooms(struct pg *pg, struct pg_rows rooms)
{
    struct columns ids = {0};
    while (pg_next(&rooms))
        list_players(&ids, pg_text_at(&rooms, 1));
    if (ids.rows == 0)
        return (struct pg_rows){0};
    columns_queue(&ids, pg,
                  "SELECT id, body FROM unnest($1::bigint[]) WITH ORDINALITY AS listed (id, place)"
                  " JOIN players USING (id) ORDER BY place");
    return pg_results(pg);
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

static void restore_room(struct postgres_store *store, struct core *core, const struct pg_rows *row)
{
    const char *id = pg_text_at(row, 0);
    const char *why = core_restore_room(core, id, pg_text_at(row, 1), pg_text_at(row, 2));
    if (!why)
        return;
    pg_lease_fence(store->writing, store->epoch);
    pg_rooms_set_aside(store->writing, id, why);
    log_set_aside(store, "room", id, why);
}

static bool restore_rooms(struct postgres_store *store, struct core *core, struct buf *after)
{
    if (pg_error(store->writing))
        return false;
    struct pg_rows rooms = pg_rooms_after(store->reading, buf_text(after), PAGE_ROOMS);
    heed_reading(store);
    restore_players(core, players_of_rooms(store->writing, rooms));
    size_t count = 0;
    for (; !pg_error(store->writing) && pg_next(&rooms); count++) {
        restore_room(store, core, &rooms);
        buf_clear(after);
        buf_add_text(after, pg_text_at(&rooms, 0));
    }
    return count == PAGE_ROOMS;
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
    struct buf after = {0};
    while (restore_rooms(store, core, &after))
        keep_lease(store);
    buf_free(&after);
    restore_tournaments(store, core);
    keep_lease(store);
}
