#include "store/sqlite/tables/archive.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/alloc.h"
#include "games/registry.h"
#include "store/sqlite/file/tuning.h"

/* Terms stand for blocks of rounds, and these sizes are part of the file's format. A room's are by
 * round number: a long series adds few terms, and one round of it is still found at once. A
 * variant's are by id: a step of merging cannot stop within a term, so none may be huge.
 * The table room_blocks lists each room's blocks after the first, to find its latest round by. */
enum { ROOM_BLOCK = 64, VARIANT_BLOCK = 16384 };
/* A step of listing reads so many rounds, or with no index to go by, passes over so many. */
enum { LIST_STEP_ROUNDS = 1000, SCAN_STEP_ROUNDS = 10000 };

/* To be followed by a term in double quotes. */
#define SELECT_ROUNDS_MATCHING                                                                     \
    "SELECT id, room, body FROM round_index CROSS JOIN rounds ON id = round_index.rowid"           \
    " WHERE round_index MATCH "

void archived_free(struct archived *archived)
{
    buf_free(&archived->text);
    buf_free(&archived->terms);
}

static void add_block_term(struct buf *terms, const char *name, int64_t block)
{
    buf_add_text(terms, name);
    buf_add_char(terms, '.');
    buf_add_int(terms, block);
    buf_add_char(terms, ',');
}

/* Such as "tictactoe size=4 line=4.0,k7qm2x.0,00c0ffee00c0ffee,0123456789abcdef,". */
static const char *list_terms(struct archived *archived)
{
    const struct past_round *round = &archived->round;
    struct buf *terms = &archived->terms;
    buf_clear(terms);
    if (!past_round_has_setup(round))
        add_block_term(terms, round->variant, archived->id / VARIANT_BLOCK);
    if (round->tournament[0])
        buf_printf(terms, "tournament=%s,", round->tournament);
    add_block_term(terms, round->room, round->number / ROOM_BLOCK);
    for (size_t i = 0; i < round->player_count; i++) {
        if (round->players[i].id == 0)
            continue;
        char key[PLAYER_KEY_SIZE];
        player_key(round->players[i].id, key);
        buf_add_text(terms, key);
        buf_add_char(terms, ',');
    }
    return buf_text(terms);
}

void archive_add(struct sql *sql, int64_t id, const struct journal_entry *entry,
                 struct archived *archived)
{
    sql_run(sql, "INSERT INTO rounds (id, room, body) VALUES (?, ?, ?)",
            WITH(sql_int(id), sql_text(entry->key), sql_text(entry->body)));
    archived->id = id;
    archived->transcript = past_round_read(&archived->round, entry->key, entry->body);
    if (!archived->transcript)
        return;
    sql_run(sql, "INSERT INTO round_index (rowid, terms) VALUES (?, ?)",
            WITH(sql_int(id), sql_text(list_terms(archived))));
    /* Any round may open its block, as those before it may have been pruned. */
    if (archived->round.number >= ROOM_BLOCK)
        sql_run(sql, "INSERT OR IGNORE INTO room_blocks (room, block) VALUES (?, ?)",
                WITH(sql_text(entry->key), sql_int(archived->round.number / ROOM_BLOCK)));
}

static sqlite3_stmt *newest_of_block(struct sql *sql, const char *room, int64_t block)
{
    return sql_query(sql,
                     SELECT_ROUNDS_MATCHING "printf('\"%w.%d\"', ?1, ?2)"
                                            " AND room = ?1 COLLATE NOCASE"
                                            " ORDER BY round_index.rowid DESC",
                     WITH(sql_text(room), sql_int(block)));
}

static void drop_block_if_empty(struct sql *sql, const char *room, int64_t block)
{
    sqlite3_stmt *rounds = newest_of_block(sql, room, block);
    if (!sql_next(sql, rounds))
        sql_run(sql, "DELETE FROM room_blocks WHERE room = ? AND block = ?",
                WITH(sql_text(room), sql_int(block)));
    sqlite3_reset(rounds);
}

int64_t archive_drop(struct sql *sql, struct archived *archived)
{
    sql_run(sql, "DELETE FROM rounds WHERE id = ?", WITH(sql_int(archived->id)));
    if (!archived->transcript)
        return DROPPED_ROUND_WORK;
    sql_run(sql, "INSERT INTO round_index (round_index, rowid, terms) VALUES ('delete', ?, ?)",
            WITH(sql_int(archived->id), sql_text(list_terms(archived))));
    if (archived->round.number < ROOM_BLOCK)
        return DROPPED_ROUND_WORK;
    drop_block_if_empty(sql, archived->round.room, archived->round.number / ROOM_BLOCK);
    return DROPPED_ROUND_WORK + BLOCK_LOOKUP_WORK;
}

/* The command itself counts as one change, so more mean that it found work. */
static bool merge_pages(struct sql *sql, int pages)
{
    sqlite3_int64 before = sqlite3_total_changes64(sql_handle(sql));
    sql_run(sql, "INSERT INTO round_index (round_index, rank) VALUES ('merge', ?)",
            WITH(sql_int(pages)));
    return sqlite3_total_changes64(sql_handle(sql)) - before > 1;
}

bool archive_merge(struct sql *sql)
{
    return merge_pages(sql, MERGE_STEP_PAGES);
}

void archive_compact(struct sql *sql)
{
    merge_pages(sql, -1);
}

sqlite3_stmt *archive_after(struct sql *sql, int64_t id)
{
    return sql_query(sql, "SELECT id, room, body FROM rounds WHERE id > ? ORDER BY id",
                     WITH(sql_int(id)));
}

sqlite3_stmt *archive_of_variant_after(struct sql *sql, const char *variant, int64_t id,
                                       int64_t *through)
{
    int64_t block = (id + 1) / VARIANT_BLOCK;
    *through = (block + 1) * VARIANT_BLOCK - 1;
    return sql_query(sql,
                     SELECT_ROUNDS_MATCHING "printf('\"%w.%d\"', ?, ?) AND round_index.rowid > ?"
                                            " ORDER BY round_index.rowid",
                     WITH(sql_text(variant), sql_int(block), sql_int(id)));
}

bool archive_next(struct sql *sql, sqlite3_stmt *rows, struct archived *archived)
{
    if (!sql_next(sql, rows))
        return false;
    archived->id = sql_int_at(rows, 0);
    sql_copy_at(rows, 2, &archived->text);
    archived->transcript =
        past_round_read(&archived->round, sql_text_at(rows, 1), archived->text.data);
    return true;
}

static sqlite3_stmt *latest_of_room(struct sql *sql, const char *room)
{
    int64_t block =
        sql_number(sql, "SELECT max(block) FROM room_blocks WHERE room = ?", WITH(sql_text(room)));
    return newest_of_block(sql, room, block);
}

/* A body begins with the round's number. */
static sqlite3_stmt *numbered_of_room(struct sql *sql, const char *room, int64_t number)
{
    return sql_query(sql,
                     SELECT_ROUNDS_MATCHING "printf('\"%w.%d\"', ?1, ?2)"
                                            " AND room = ?1 COLLATE NOCASE"
                                            " AND CAST(body AS INTEGER) = ?3",
                     WITH(sql_text(room), sql_int(number / ROOM_BLOCK), sql_int(number)));
}

/* The index would read anything else as several terms, and refuse it. */
static bool is_one_term(const char *text)
{
    while (isalnum((unsigned char)*text) || *text == '-' || *text == '_')
        text++;
    return *text == '\0';
}

void archive_answer_round(struct sql *sql, struct round_query *query)
{
    /* A game with no options has terms like a room's, but no room is given a game's id. */
    if (!is_one_term(query->room) || registry_find(query->room))
        return;
    struct archived archived = {0};
    sqlite3_stmt *rows = query->number == 0 ? latest_of_room(sql, query->room)
                                            : numbered_of_room(sql, query->room, query->number);
    if (!archive_next(sql, rows, &archived)) {
        query->room_has_others = sql_next(sql, latest_of_room(sql, query->room));
    } else if (archived.transcript) {
        query->found = alloc_copy(&archived.round, sizeof archived.round);
        buf_add_text(&query->transcript, archived.transcript);
    } else {
        sql_fail(sql, "the file is damaged (a round cannot be read)");
    }
    archived_free(&archived);
}

/* The rounds up to the query's `from` that its narrowest filter allows, newest first, down to an id
 * that it leaves in `floor`. A game has no term of its own, as rounds of format 1 would lack it. */
static sqlite3_stmt *candidates(struct sql *sql, const struct past_query *query, struct buf *match,
                                int64_t *floor)
{
    if (query->room[0])
        buf_printf(match, "\"%s.\"*", query->room);
    else if (query->tournament[0])
        buf_printf(match, "\"tournament=%s\"", query->tournament);
    else if (query->player)
        buf_printf(match, "\"%016" PRIx64 "\"", query->player);
    if (match->len > 0)
        return sql_query(sql,
                         SELECT_ROUNDS_MATCHING
                         "? AND round_index.rowid <= ? ORDER BY round_index.rowid DESC",
                         WITH(sql_text(match->data), sql_int(query->from)));
    *floor = MAX(query->from - SCAN_STEP_ROUNDS, 0);
    buf_printf(match, "\t%s", query->game ? query->game->id : "");
    return sql_query(sql,
                     "SELECT id, room, body FROM rounds WHERE id <= ? AND id > ? AND instr(body, ?)"
                     " ORDER BY id DESC",
                     WITH(sql_int(query->from), sql_int(*floor), sql_text(match->data)));
}

static bool can_match(struct sql *sql, const struct past_query *query)
{
    return is_one_term(query->room) && !registry_find(query->room) &&
           is_one_term(query->tournament) &&
           (!query->player || sql_number(sql, "SELECT 1 FROM players WHERE id = ?",
                                         WITH(sql_int((int64_t)query->player))));
}

bool archive_answer_past(struct sql *sql, struct past_query *query)
{
    if (!can_match(sql, query))
        return true;
    int64_t newest = sql_number(sql, "SELECT max(id) FROM rounds", NULL);
    query->from = query->from ? MIN(query->from, newest) : newest;
    struct archived archived = {0};
    struct buf match = {0};
    int64_t floor = 0;
    sqlite3_stmt *rows = candidates(sql, query, &match, &floor);
    for (size_t read = 1; archive_next(sql, rows, &archived); read++) {
        if (archived.transcript && !query_offer_round(query, &archived.round, archived.id))
            break;
        if (read == LIST_STEP_ROUNDS) {
            floor = archived.id - 1;
            break;
        }
    }
    sqlite3_reset(rows);
    archived_free(&archived);
    buf_free(&match);
    query->from = floor;
    return query->next > 0 || floor == 0;
}
