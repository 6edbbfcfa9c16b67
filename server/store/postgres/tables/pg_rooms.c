#include "store/postgres/tables/pg_rooms.h"

#include "base/alloc.h"
#include "base/map.h"
#include "store/postgres/link/columns.h"

/* A batch is read from its end, so that what a later record replaces is never sent. */
struct room_changes {
    struct map rooms; /* of room_change */
    struct columns written, closed, moves;
};

struct room_change {
    const char *id;
    int64_t keep_below; /* the moves before it stay, if their numbers are lower than this */
};

static void take_room(struct room_changes *changes, const struct batch_record *record)
{
    const char *body = record->body;
    int64_t keep_below = 0;
    if (record->kind == RECORD_ROOM_UPDATE) {
        keep_below = strtoll(body, NULL, 10);
        body += strspn(body, "0123456789 ");
    }
    struct room_change *room = map_get(&changes->rooms, record->key);
    if (room) {
        room->keep_below = MIN(room->keep_below, keep_below);
        return;
    }
    struct room_change first = {.id = record->key, .keep_below = keep_below};
    map_put(&changes->rooms, record->key, alloc_copy(&first, sizeof first));
    if (*body)
        columns_add(&changes->written, PG_WITH(pg_text(record->key), pg_text(body)));
    else
        columns_add(&changes->closed, PG_WITH(pg_text(record->key)));
}

static void take_move(struct room_changes *changes, const struct batch_record *record)
{
    const struct room_change *room = map_get(&changes->rooms, record->key);
    int64_t number = strtoll(record->body, NULL, 10);
    if (!room || number < room->keep_below)
        columns_add(&changes->moves,
                    PG_WITH(pg_text(record->key), pg_int(number), pg_text(record->body)));
}

static void drop_replaced_moves(struct pg *pg, const struct map *rooms)
{
    struct columns cuts = {0};
    size_t cursor = 0;
    for (const struct room_change *room; (room = map_next(rooms, &cursor));)
        columns_add(&cuts, PG_WITH(pg_text(room->id), pg_int(room->keep_below)));
    columns_queue(&cuts, pg,
                  "DELETE FROM moves USING unnest($1::text[], $2::bigint[]) AS cut (id, first)"
                  " WHERE room = cut.id AND number >= cut.first");
}

void pg_rooms_write(struct pg *pg, const struct batch *batch)
{
    struct room_changes changes = {0};
    for (size_t i = batch_count(batch); i-- > 0;) {
        struct batch_record record = batch_at(batch, i);
        if (record.kind == RECORD_ROOM || record.kind == RECORD_ROOM_UPDATE)
            take_room(&changes, &record);
        else if (record.kind == RECORD_MOVE)
            take_move(&changes, &record);
    }
    drop_replaced_moves(pg, &changes.rooms);
    map_free_values(&changes.rooms);
    columns_queue(&changes.closed, pg, "DELETE FROM rooms WHERE id = ANY ($1::text[])");
    columns_queue(&changes.written, pg,
                  "INSERT INTO rooms (id, body) SELECT * FROM unnest($1::text[], $2::text[])"
                  " ON CONFLICT (id) DO UPDATE SET body = excluded.body");
    columns_queue(&changes.moves, pg,
                  "INSERT INTO moves (room, number, body)"
                  " SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[])");
}

void pg_settings_write(struct pg *pg, const struct batch *batch)
{
    struct columns settings = {0};
    for (size_t i = 0; i < batch_count(batch); i++) {
        struct batch_record record = batch_at(batch, i);
        if (record.kind == RECORD_SETTING)
            columns_add(&settings, PG_WITH(pg_text(record.key), pg_text(record.body)));
    }
    columns_queue(&settings, pg, PG_PUT_LATEST("settings", "key", "body"));
}

#define MOVES_AS_LINES                                                                             \
    "(SELECT coalesce(string_agg(body || E'\\n', ''), '')"                                         \
    " FROM (SELECT body FROM moves WHERE room = rooms.id ORDER BY number) AS ordered)"

/* The body is searched as text: a cast to json would fail the whole page for one damaged room. */
#define PLAYERS_AS_LINES                                                                           \
    "(SELECT coalesce(string_agg(players.id || ' ' || players.body || E'\\n', '' ORDER BY "        \
    "place), '')"                                                                                  \
    " FROM string_to_table(split_part(split_part(rooms.body, '\"players\":[', 2), ']', 1), ',')"   \
    "  WITH ORDINALITY AS listed (key, place)"                                                     \
    " JOIN players ON players.id = CASE WHEN translate(key, '0123456789abcdef', '') = '\"\"'"      \
    "  THEN ('x' || btrim(key, '\"'))::bit(64)::bigint END)"

void pg_rooms_ask_after(struct pg *pg, const char *after, int64_t count)
{
    pg_queue(pg,
             "SELECT id, body, " MOVES_AS_LINES ", " PLAYERS_AS_LINES " FROM rooms WHERE id > $1"
             " ORDER BY id LIMIT $2",
             PG_WITH(pg_text(after), pg_int(count)));
    pg_send(pg);
}

void pg_rooms_set_aside(struct pg *pg, const char *id, const char *why)
{
    pg_queue(pg,
             "INSERT INTO set_aside (id, why, body, moves)"
             " SELECT id, $2, body, " MOVES_AS_LINES " FROM rooms WHERE id = $1",
             PG_WITH(pg_text(id), pg_text(why)));
    pg_queue(pg, "DELETE FROM rooms WHERE id = $1", PG_WITH(pg_text(id)));
    pg_queue(pg, "DELETE FROM moves WHERE room = $1", PG_WITH(pg_text(id)));
}
