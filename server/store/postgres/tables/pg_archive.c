#include "store/postgres/tables/pg_archive.h"

#include "base/alloc.h"
#include "store/postgres/tables/pg_stats.h"
#include "store/tally.h"
#include "store/tuning.h"

enum { STUDY_STEP_ROUNDS = 32, LIST_STEP_ROUNDS = 2 * PAGE_ROWS };

/* Reads a body from a copy of it in `text`, where its transcript is left. */
static const char *read_round(struct past_round *round, const char *room, const char *body,
                              struct buf *text)
{
    buf_clear(text);
    buf_add_text(text, body);
    return past_round_read(round, room, text->data);
}

/* Adds to an array as PostgreSQL writes one, which is not yet closed. A bot has no id. */
static void list_player(struct buf *array, player_id id)
{
    if (id == 0)
        return;
    buf_add_text(array, array->len > 1 ? "," : "");
    buf_add_int(array, (int64_t)id);
}

static void add_sound_round(struct pg_rounds *rounds, int64_t id, const char *room,
                            const char *body)
{
    const struct past_round *round = &rounds->round;
    struct buf players = {0}, hosts = {0};
    buf_add_char(&players, '{');
    for (size_t i = 0; i < round->player_count; i++)
        list_player(&players, round->players[i].id);
    buf_add_char(&players, '}');
    buf_add_char(&hosts, '{');
    for (size_t i = 0; i < round->hosts.count; i++)
        list_player(&hosts, round->hosts.ids[i]);
    buf_add_char(&hosts, '}');
    columns_add(&rounds->rows,
                PG_WITH(pg_int(id), pg_text(room), pg_int(round->number), pg_text(round->variant),
                        round->tournament[0] ? pg_text(round->tournament) : pg_null(),
                        pg_text(players.data), pg_text(hosts.data), pg_text(body)));
    buf_free(&players);
    buf_free(&hosts);
}

/* A damaged round is kept, with nothing to find it by. */
const char *pg_rounds_add(struct pg_rounds *rounds, int64_t id, const char *room, const char *body)
{
    const char *transcript = read_round(&rounds->round, room, body, &rounds->text);
    if (transcript)
        add_sound_round(rounds, id, room, body);
    else
        columns_add(&rounds->rows, PG_WITH(pg_int(id), pg_text(room), pg_null(), pg_null(),
                                           pg_null(), pg_text("{}"), pg_text("{}"), pg_text(body)));
    return transcript;
}

void pg_rounds_queue(struct pg_rounds *rounds, struct pg *pg)
{
    columns_queue(
        &rounds->rows, pg,
        "WITH added AS (INSERT INTO rounds"
        " (id, room, number, variant, tournament, players, hosts, body)"
        " SELECT id, room, number, variant, tournament, players::bigint[], hosts::bigint[], body"
        " FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[], $5::text[], $6::text[],"
        "  $7::text[], $8::text[])"
        " AS given (id, room, number, variant, tournament, players, hosts, body)"
        " RETURNING id, players)"
        " INSERT INTO played (player, round) SELECT DISTINCT unnest(players), id FROM added");
    buf_free(&rounds->text);
}

static void take_results(struct columns *results, const struct past_round *round)
{
    for (size_t i = 0; i < round->player_count; i++) {
        const struct past_player *player = &round->players[i];
        if (!tally_counts_for(round, player))
            continue;
        struct tally tally = {0};
        tally_round(round, player->side, &tally);
        columns_add(results, PG_WITH(pg_int((int64_t)player->id), pg_text(round->variant),
                                     pg_int(tally.won), pg_int(tally.drawn), pg_int(tally.lost)));
    }
}

/* A player who has been deleted gets none. */
static void queue_results(struct columns *results, struct pg *pg)
{
    columns_queue(
        results, pg,
        "INSERT INTO results AS old (player, game, won, drawn, lost)"
        " SELECT player, split_part(variant, ' ', 1), sum(won), sum(drawn), sum(lost) FROM"
        "  unnest($1::bigint[], $2::text[], $3::integer[], $4::integer[], $5::integer[])"
        "  AS given (player, variant, won, drawn, lost)"
        " WHERE EXISTS (SELECT FROM players WHERE id = player) GROUP BY 1, 2"
        " ON CONFLICT (player, game) DO UPDATE SET " PG_ADD_TALLY);
}

void pg_archive_write(struct pg *pg, const struct batch *batch, int64_t *last_round)
{
    struct pg_rounds rounds = {0};
    struct columns results = {0};
    struct sums sums = {0};
    for (size_t i = 0; i < batch_count(batch); i++) {
        struct batch_record record = batch_at(batch, i);
        if (record.kind != RECORD_ROUND)
            continue;
        const char *transcript = pg_rounds_add(&rounds, ++*last_round, record.key, record.body);
        if (!transcript)
            continue;
        take_results(&results, &rounds.round);
        sums_count(&sums, &rounds.round, transcript);
    }
    if (rounds.rows.rows > 0)
        pg_queue(pg, "UPDATE totals SET last_round = $1", PG_WITH(pg_int(*last_round)));
    pg_rounds_queue(&rounds, pg);
    queue_results(&results, pg);
    pg_stats_write(pg, &sums);
}

/* What the rest read of a round, and a place to read it into. */
#define ROUND_COLUMNS "id, room, body"

struct found_round {
    int64_t id;
    struct past_round round;
    const char *transcript; /* NULL if the round is damaged */
    struct buf text;
};

static bool next_round(struct pg_rows *rows, struct found_round *found)
{
    if (!pg_next(rows))
        return false;
    found->id = pg_int_at(rows, 0);
    found->transcript =
        read_round(&found->round, pg_text_at(rows, 1), pg_text_at(rows, 2), &found->text);
    return true;
}

static struct pg_rows last_of_room(struct pg *pg, const char *room, int64_t number)
{
    return pg_query(pg,
                    "SELECT " ROUND_COLUMNS " FROM rounds"
                    " WHERE lower(room) = lower($1 COLLATE \"C\") AND number BETWEEN $2 AND $3"
                    " ORDER BY number DESC LIMIT 1",
                    PG_WITH(pg_text(room), pg_int(number), pg_int(number ? number : INT64_MAX)));
}

void pg_archive_answer_round(struct pg *pg, struct round_query *query)
{
    struct found_round found = {0};
    struct pg_rows rows = last_of_room(pg, query->room, query->number);
    if (!next_round(&rows, &found)) {
        rows = last_of_room(pg, query->room, 0);
        query->room_has_others = pg_next(&rows);
    } else if (found.transcript) {
        query->found = alloc_copy(&found.round, sizeof found.round);
        buf_add_text(&query->transcript, found.transcript);
    } else {
        pg_fail(pg, "the database is damaged (a round cannot be read)");
    }
    buf_free(&found.text);
}

#define NEWEST_WHERE(condition)                                                                    \
    "SELECT " ROUND_COLUMNS " FROM rounds WHERE " condition                                        \
    " AND id <= $2 ORDER BY id DESC LIMIT $3"

/* A step's worth of the rounds that the query's narrowest filter allows, newest first. */
static struct pg_rows candidates(struct pg *pg, const struct past_query *query)
{
    struct pg_value from = pg_int(query->from ? query->from : INT64_MAX);
    struct pg_value count = pg_int(LIST_STEP_ROUNDS);
    if (query->room[0])
        return pg_query(pg, NEWEST_WHERE("lower(room) = $1"),
                        PG_WITH(pg_text(query->room), from, count));
    if (query->tournament[0])
        return pg_query(pg, NEWEST_WHERE("tournament = $1"),
                        PG_WITH(pg_text(query->tournament), from, count));
    if (query->player)
        return pg_query(pg,
                        "SELECT " ROUND_COLUMNS " FROM played JOIN rounds ON id = round"
                        " WHERE player = $1 AND round <= $2 ORDER BY round DESC LIMIT $3",
                        PG_WITH(pg_int((int64_t)query->player), from, count));
    if (query->game)
        return pg_query(pg, NEWEST_WHERE("split_part(variant, ' ', 1) = $1"),
                        PG_WITH(pg_text(query->game->id), from, count));
    return pg_query(pg, NEWEST_WHERE("id > $1"), PG_WITH(pg_int(0), from, count));
}

bool pg_archive_answer_past(struct pg *pg, struct past_query *query)
{
    if (query->player && !pg_number(pg, "SELECT 1 FROM players WHERE id = $1",
                                    PG_WITH(pg_int((int64_t)query->player))))
        return true;
    struct pg_rows rows = candidates(pg, query);
    struct found_round found = {0};
    size_t count = 0;
    for (; query->next == 0 && next_round(&rows, &found); count++)
        if (found.transcript)
            query_offer_round(query, &found.round, found.id);
    buf_free(&found.text);
    query->from = found.id - 1;
    return query->next > 0 || count < LIST_STEP_ROUNDS || query->from == 0;
}

bool pg_archive_study(struct pg *pg, struct schooling *schooling)
{
    struct pg_rows rows =
        pg_query(pg,
                 "SELECT " ROUND_COLUMNS " FROM rounds WHERE variant = $1 AND id > $2"
                 " ORDER BY variant, id LIMIT $3",
                 PG_WITH(pg_text(schooling->variant), pg_int(schooling->last_round),
                         pg_int(STUDY_STEP_ROUNDS)));
    struct found_round found = {0};
    size_t count = 0, bytes = 0;
    for (; bytes < STUDY_STEP_BYTES && next_round(&rows, &found); count++) {
        schooling_study(schooling, found.id, &found.round, found.transcript, found.text.len);
        bytes += found.text.len;
    }
    buf_free(&found.text);
    return count == STUDY_STEP_ROUNDS || bytes >= STUDY_STEP_BYTES;
}
