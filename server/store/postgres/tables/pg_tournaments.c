#include "store/postgres/tables/pg_tournaments.h"

#include "base/alloc.h"
#include "base/map.h"
#include "store/postgres/link/columns.h"

struct tournament_changes {
    struct columns headings, parts, listers, players;
};

static void take_record(struct tournament_changes *changes, const struct batch_record *record)
{
    char *key = alloc_text(record->key), *part = key;
    struct pg_value id = pg_text(strsep(&part, "/"));
    if (record->kind == RECORD_TOURNAMENT)
        columns_add(&changes->headings,
                    PG_WITH(id, pg_int(json_get_bool(record->json, "private")),
                            pg_int(json_get_bool(record->json, "over")), pg_text(record->body)));
    else if (part)
        columns_add(&changes->parts, PG_WITH(id, pg_text(part), pg_text(record->body)));
    free(key);
}

/* The heading counts as a part with an empty name. */
static void take_players(struct tournament_changes *changes, const struct batch_record *record)
{
    char *key = alloc_text(record->key), *name = key;
    struct pg_value id = pg_text(strsep(&name, "/")), part = pg_text(name ? name : "");
    columns_add(&changes->listers, PG_WITH(id, part));
    for (const cJSON *player = json_first(record->json, "players"); player; player = player->next)
        if (cJSON_IsString(player))
            columns_add(&changes->players,
                        PG_WITH(id, part, pg_int((int64_t)player_key_parse(player->valuestring))));
    free(key);
}

/* The last record of each counts, and new tournaments are numbered in the order of their first. */
static void queue_changes(struct pg *pg, struct tournament_changes *changes)
{
    columns_queue(
        &changes->headings, pg,
        "INSERT INTO tournaments (id, private, finished, body)"
        " SELECT id, private, finished, body FROM"
        " (SELECT DISTINCT ON (id) *, min(n) OVER (PARTITION BY id) AS first"
        "  FROM unnest($1::text[], $2::boolean[], $3::boolean[], $4::text[])"
        "  WITH ORDINALITY AS given (id, private, finished, body, n)"
        "  ORDER BY id, n DESC) AS latest ORDER BY first"
        " ON CONFLICT (id) DO UPDATE SET finished = excluded.finished, body = excluded.body");
    columns_queue(&changes->parts, pg,
                  "INSERT INTO tournament_parts (tournament, part, body)"
                  " SELECT DISTINCT ON (serial, part) serial, part, given.body"
                  " FROM unnest($1::text[], $2::text[], $3::text[])"
                  " WITH ORDINALITY AS given (id, part, body, n) JOIN tournaments USING (id)"
                  " ORDER BY serial, part, n DESC"
                  " ON CONFLICT (tournament, part) DO UPDATE SET body = excluded.body");
    columns_queue(&changes->listers, pg,
                  "DELETE FROM tournament_players USING unnest($1::text[], $2::text[])"
                  " AS given (id, name) JOIN tournaments USING (id)"
                  " WHERE tournament = serial AND part = name");
    columns_queue(
        &changes->players, pg,
        "INSERT INTO tournament_players (tournament, part, player) SELECT serial, part, player"
        " FROM unnest($1::text[], $2::text[], $3::bigint[]) AS given (id, part, player)"
        " JOIN tournaments USING (id) ON CONFLICT DO NOTHING");
}

static bool is_of_tournament(const struct batch_record *record)
{
    return record->kind == RECORD_TOURNAMENT || record->kind == RECORD_TOURNAMENT_PART;
}

void pg_tournaments_write(struct pg *pg, const struct batch *batch)
{
    struct tournament_changes changes = {0};
    for (size_t i = 0; i < batch_count(batch); i++) {
        struct batch_record record = batch_at(batch, i);
        if (is_of_tournament(&record))
            take_record(&changes, &record);
    }
    struct map replaced = {0}; /* keys that a later record has */
    for (size_t i = batch_count(batch); i > 0; i--) {
        struct batch_record record = batch_at(batch, i - 1);
        if (!is_of_tournament(&record) || !record.json || map_get(&replaced, record.key))
            continue;
        map_put(&replaced, record.key, &changes);
        take_players(&changes, &record);
    }
    map_free(&replaced);
    queue_changes(pg, &changes);
}

#define PARTS_AS_LINES                                                                             \
    "(SELECT coalesce(string_agg(part || ' ' || parts.body || E'\\n', '' ORDER BY part), '')"      \
    " FROM tournament_parts AS parts WHERE tournament = serial)"

struct pg_rows pg_tournaments_open(struct pg *pg)
{
    return pg_query(pg,
                    "SELECT id, body, " PARTS_AS_LINES
                    " FROM tournaments WHERE NOT finished ORDER BY serial",
                    NULL);
}

struct pg_rows pg_tournaments_open_players(struct pg *pg)
{
    return pg_query(pg,
                    "SELECT id, body FROM players WHERE id = ANY (ARRAY(SELECT player"
                    " FROM tournaments JOIN tournament_players ON tournament = serial"
                    " WHERE NOT finished))",
                    NULL);
}

void pg_tournaments_set_aside(struct pg *pg, const char *id, const char *why)
{
    pg_queue(pg,
             "INSERT INTO set_aside (id, why, body, moves)"
             " SELECT id, $2, body, " PARTS_AS_LINES " FROM tournaments WHERE id = $1",
             PG_WITH(pg_text(id), pg_text(why)));
    pg_queue(pg, "DELETE FROM tournaments WHERE id = $1", PG_WITH(pg_text(id)));
}

int64_t pg_tournaments_next_over(struct pg *pg, int64_t after)
{
    return pg_number(pg, "SELECT min(serial) FROM tournaments WHERE serial > $1 AND finished",
                     PG_WITH(pg_int(after)));
}

void pg_tournaments_drop_unless_of_account(struct pg *pg, int64_t serial)
{
    pg_queue(pg,
             "DELETE FROM tournaments WHERE serial = $1 AND NOT EXISTS (SELECT"
             " FROM tournament_players JOIN players ON players.id = player"
             " WHERE tournament = $1 AND account)",
             PG_WITH(pg_int(serial)));
}

void pg_tournaments_answer_one(struct pg *pg, struct tournament_query *query)
{
    struct pg_rows row =
        pg_query(pg, "SELECT body, " PARTS_AS_LINES " FROM tournaments WHERE id = $1",
                 PG_WITH(pg_text(query->id)));
    if (!pg_next(&row))
        return;
    buf_add_text(&query->body, pg_text_at(&row, 0));
    buf_add_text(&query->parts, pg_text_at(&row, 1));
}

void pg_tournaments_answer_list(struct pg *pg, struct tournaments_query *query)
{
    struct pg_rows rows =
        pg_query(pg,
                 "SELECT serial, body FROM tournaments WHERE serial = ANY (ARRAY("
                 " (SELECT serial FROM tournaments"
                 "  WHERE NOT private AND serial <= $2 ORDER BY serial DESC LIMIT $3)"
                 " UNION (SELECT DISTINCT tournament FROM tournament_players"
                 "  WHERE player = $1 AND tournament <= $2 ORDER BY tournament DESC LIMIT $3)))"
                 " ORDER BY serial DESC LIMIT $3",
                 PG_WITH(pg_int((int64_t)query->player),
                         pg_int(query->from ? query->from : INT64_MAX), pg_int(PAGE_ROWS + 1)));
    while (pg_next(&rows)) {
        if (query->bodies.count == PAGE_ROWS)
            query->next = pg_int_at(&rows, 0);
        else
            vec_push(&query->bodies, alloc_text(pg_text_at(&rows, 1)));
    }
}
