#include "store/postgres/tables/pg_players.h"

#include <math.h>

#include "base/alloc.h"
#include "base/map.h"
#include "base/text.h"
#include "games/registry.h"
#include "store/postgres/link/columns.h"
#include "store/postgres/tables/pg_stats.h"

enum { LEADERS_PAGE_ROWS = 4 * PAGE_ROWS };

struct player_changes {
    struct columns changed, deleted, written, tokens, ratings;
};

/* Returns when the last of them expires. */
static int64_t take_tokens(struct player_changes *changes, struct pg_value id, const cJSON *json)
{
    double expires = 0;
    for (const cJSON *token = json_first(json, "tokens"); token; token = token->next) {
        const char *hash = json_get_string(token, "hash", NULL);
        if (hash)
            columns_add(&changes->tokens, PG_WITH(pg_text(hash), id));
        expires = fmax(expires, json_get_real(token, "expires", 0));
    }
    return expires < (double)INT64_MAX ? (int64_t)expires : INT64_MAX;
}

static bool is_rating(const cJSON *json)
{
    return json->string && cJSON_IsNumber(json_get(json, "rating")) &&
           cJSON_IsNumber(json_get(json, "deviation")) && json_is_int(json_get(json, "rounds"));
}

static void take_ratings(struct player_changes *changes, struct pg_value id, const cJSON *json)
{
    for (const cJSON *rating = json_first(json, "ratings"); rating; rating = rating->next)
        if (is_rating(rating))
            columns_add(&changes->ratings, PG_WITH(id, pg_text(rating->string),
                                                   pg_real(json_get_real(rating, "rating", 0)),
                                                   pg_real(json_get_real(rating, "deviation", 0)),
                                                   pg_real(json_get_real(rating, "volatility", 0)),
                                                   pg_int(json_get_int(rating, "rounds", 0)),
                                                   pg_int(json_get_int(rating, "played", 0))));
}

/* A damaged one has no expiry and is never dropped, so that someone can look into it. */
static void take_player(struct player_changes *changes, const struct batch_record *record)
{
    struct pg_value id = pg_int((int64_t)player_key_parse(record->key));
    columns_add(&changes->changed, PG_WITH(id));
    if (!*record->body) {
        columns_add(&changes->deleted, PG_WITH(id));
        return;
    }
    const cJSON *json = record->json;
    int64_t expires = take_tokens(changes, id, json);
    take_ratings(changes, id, json);
    columns_add(&changes->written,
                PG_WITH(id, pg_text(json_get_string(json, "name", "")),
                        pg_int(json_get_bool(json, "account")), json ? pg_int(expires) : pg_null(),
                        pg_text(record->body)));
}

static void queue_changes(struct pg *pg, struct player_changes *changes)
{
    columns_queue(&changes->changed, pg,
                  "WITH gone AS (DELETE FROM tokens WHERE player = ANY ($1::bigint[]))"
                  " DELETE FROM ratings WHERE player = ANY ($1)");
    columns_queue(&changes->deleted, pg,
                  "WITH gone AS (DELETE FROM results WHERE player = ANY ($1::bigint[]))"
                  " DELETE FROM players WHERE id = ANY ($1)");
    columns_queue(&changes->written, pg,
                  "INSERT INTO players (id, name, account, expires, body) SELECT *"
                  " FROM unnest($1::bigint[], $2::text[], $3::boolean[], $4::bigint[], $5::text[])"
                  " ON CONFLICT (id) DO UPDATE SET name = excluded.name,"
                  " account = excluded.account, expires = excluded.expires, body = excluded.body");
    columns_queue(&changes->tokens, pg,
                  "INSERT INTO tokens (hash, player) SELECT * FROM unnest($1::text[], $2::bigint[])"
                  " ON CONFLICT DO NOTHING");
    columns_queue(
        &changes->ratings, pg,
        "INSERT INTO ratings (player, game, rating, deviation, volatility, rounds, played)"
        " SELECT * FROM unnest($1::bigint[], $2::text[], $3::float8[], $4::float8[],"
        "  $5::float8[], $6::bigint[], $7::bigint[])");
}

/* Only a player's last record counts. */
void pg_players_write(struct pg *pg, const struct batch *batch)
{
    struct player_changes changes = {0};
    struct map seen = {0};
    for (size_t i = batch_count(batch); i-- > 0;) {
        struct batch_record record = batch_at(batch, i);
        if (record.kind != RECORD_PLAYER || !player_key_parse(record.key) ||
            map_get(&seen, record.key))
            continue;
        map_put(&seen, record.key, &changes);
        take_player(&changes, &record);
    }
    map_free(&seen);
    queue_changes(pg, &changes);
}

void pg_players_answer_player(struct pg *pg, struct player_query *query)
{
    struct pg_rows row =
        pg_query(pg,
                 "SELECT id, body FROM players WHERE id = coalesce("
                 "nullif($1::bigint, 0), (SELECT player FROM tokens WHERE hash = $2))",
                 PG_WITH(pg_int((int64_t)query->id), pg_text(query->token_hash)));
    query->found = pg_next(&row);
    if (!query->found)
        return;
    query->id = (player_id)pg_int_at(&row, 0);
    buf_add_text(&query->record, pg_text_at(&row, 1));
}

void pg_players_answer_results(struct pg *pg, struct results_query *query)
{
    struct pg_rows rows =
        pg_query(pg, "SELECT game, won, drawn, lost FROM results WHERE player = $1 ORDER BY game",
                 PG_WITH(pg_int((int64_t)query->player)));
    while (pg_next(&rows)) {
        struct result_row row = {.game = registry_find(pg_text_at(&rows, 0)),
                                 .tally = pg_tally_at(&rows, 1)};
        if (row.game)
            vec_push(&query->rows, alloc_copy(&row, sizeof row));
    }
}

/* A place in the index of leaders. */
struct standing {
    double key;
    int64_t player;
};

/* Offers the page after that place, and moves it on. False if no more are wanted or left. */
static bool offer_leaders(struct pg *pg, struct leaders_query *query, struct standing *after)
{
    struct pg_rows rows = pg_query(
        pg,
        "SELECT name, rating, deviation, volatility, played, rounds, 2 * deviation - rating, player"
        " FROM ratings JOIN players ON id = player"
        " WHERE game = $1 AND (2 * deviation - rating, player) > ($2, $3)"
        " ORDER BY 2 * deviation - rating, player LIMIT $4",
        PG_WITH(pg_text(query->game->id), pg_real(after->key), pg_int(after->player),
                pg_int(LEADERS_PAGE_ROWS)));
    size_t count = 0;
    for (; pg_next(&rows); count++) {
        struct leader_row row = {.glicko = {.rating = pg_real_at(&rows, 1),
                                            .deviation = pg_real_at(&rows, 2),
                                            .volatility = pg_real_at(&rows, 3)},
                                 .played_s = pg_int_at(&rows, 4),
                                 .rounds = pg_int_at(&rows, 5)};
        text_copy(row.name, sizeof row.name, pg_text_at(&rows, 0));
        if (!query_offer_leader(query, row))
            return false;
        *after = (struct standing){.key = pg_real_at(&rows, 6), .player = pg_int_at(&rows, 7)};
    }
    return count == LEADERS_PAGE_ROWS;
}

/* The pages are read as of one moment, so that nobody is on two. */
void pg_players_answer_leaders(struct pg *pg, struct leaders_query *query)
{
    pg_queue(pg, "BEGIN ISOLATION LEVEL REPEATABLE READ", NULL);
    for (struct standing after = {.key = -HUGE_VAL}; offer_leaders(pg, query, &after);)
        continue;
    pg_end(pg);
}
