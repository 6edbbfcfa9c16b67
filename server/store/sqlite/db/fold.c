#include "store/sqlite/db/fold.h"

#include "base/alloc.h"
#include "base/map.h"
#include "store/cost.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/journal.h"
#include "store/tally.h"

/* What has happened to a room, or to a player's results in one game. */
struct change {
    bool replaced;      /* nothing of the stored room stays; with no `body`, it has closed */
    int64_t keep_below; /* otherwise its moves stay, if their numbers are lower than this */
    struct buf body;    /* empty if it is unchanged */
    struct buf moves;   /* to follow those that stay */
    struct tally tally;
    char key[]; /* a room's id; or a player's key, a space and a game's id */
};

/* The changes to one table. */
struct changes {
    struct map by_key;
    struct vec pending; /* once sorted, the next to write is last */
    bool sorted;
};

struct fold {
    struct journal_cursor cursor;
    int64_t to;
    struct changes rooms, results;
    size_t open_rooms;
};

struct fold *fold_new(int64_t from, int64_t to)
{
    return alloc_copy(&(struct fold){.cursor.position = from, .to = to}, sizeof(struct fold));
}

static void free_change(struct change *change)
{
    buf_free(&change->body);
    buf_free(&change->moves);
    free(change);
}

static void free_changes(struct changes *changes)
{
    for (size_t i = 0; i < changes->pending.count; i++)
        free_change(changes->pending.items[i]);
    vec_free(&changes->pending);
    map_free(&changes->by_key);
}

void fold_free(struct fold *fold)
{
    if (!fold)
        return;
    journal_cursor_free(&fold->cursor);
    free_changes(&fold->rooms);
    free_changes(&fold->results);
    free(fold);
}

size_t fold_open_rooms(const struct fold *fold)
{
    return fold->open_rooms;
}

static struct change *change_of(struct changes *changes, const char *key)
{
    struct change *change = map_get(&changes->by_key, key);
    if (change)
        return change;
    size_t size = strlen(key) + 1;
    change = alloc_zeroed(1, sizeof *change + size);
    change->keep_below = INT64_MAX;
    memcpy(change->key, key, size);
    map_put(&changes->by_key, change->key, change);
    vec_push(&changes->pending, change);
    return change;
}

static void gather_room(struct change *room, const struct journal_entry *entry)
{
    room->replaced = true;
    buf_clear(&room->moves);
    buf_clear(&room->body);
    buf_add(&room->body, entry->body, entry->len);
}

/* Each line begins with its number, and the numbers rise. */
static void drop_moves_from(struct buf *moves, int64_t number)
{
    while (moves->len > 0) {
        const char *newline = memrchr(moves->data, '\n', moves->len - 1);
        const char *last = newline ? newline + 1 : moves->data;
        if (strtoll(last, NULL, 10) < number)
            return;
        buf_truncate(moves, (size_t)(last - moves->data));
    }
}

static void gather_update(struct change *room, const struct journal_entry *entry)
{
    char *json;
    int64_t number = strtoll(entry->body, &json, 10);
    room->keep_below = MIN(room->keep_below, number);
    drop_moves_from(&room->moves, number);
    buf_clear(&room->body);
    buf_add_text(&room->body, json + strspn(json, " "));
}

static void gather_move(struct change *room, const struct journal_entry *entry)
{
    buf_add(&room->moves, entry->body, entry->len);
    buf_add_char(&room->moves, '\n');
}

static void gather_results(struct changes *results, const struct journal_entry *entry)
{
    struct past_round round;
    if (!past_round_read(&round, entry->key, entry->body))
        return;
    char key[PLAYER_KEY_SIZE + VARIANT_TEXT_SIZE];
    size_t game_len = strcspn(round.variant, " ");
    memcpy(key + PLAYER_KEY_SIZE, round.variant, game_len);
    key[PLAYER_KEY_SIZE + game_len] = '\0';
    for (size_t i = 0; i < round.player_count; i++) {
        const struct past_player *player = &round.players[i];
        if (!tally_counts_for(&round, player))
            continue;
        player_key(player->id, key);
        key[PLAYER_KEY_SIZE - 1] = ' ';
        tally_round(&round, player->side, &change_of(results, key)->tally);
    }
}

static void gather(struct fold *fold, struct sql *sql)
{
    int64_t limit = MIN(fold->to, fold->cursor.position + READ_STEP_BYTES);
    struct journal_entry entry;
    while (journal_next(sql, &fold->cursor, limit, &entry)) {
        if (entry.kind == RECORD_ROOM)
            gather_room(change_of(&fold->rooms, entry.key), &entry);
        else if (entry.kind == RECORD_ROOM_UPDATE)
            gather_update(change_of(&fold->rooms, entry.key), &entry);
        else if (entry.kind == RECORD_MOVE)
            gather_move(change_of(&fold->rooms, entry.key), &entry);
        else if (entry.kind == RECORD_ROUND)
            gather_results(&fold->results, &entry);
    }
}

/* Adds what stays of the stored room to a change. False if the row has taken this fold in. */
static bool complete_room(const struct fold *fold, struct sql *sql, struct change *room)
{
    sqlite3_stmt *row = sql_query(sql, "SELECT position, body, moves FROM rooms WHERE id = ?",
                                  WITH(sql_text(room->key)));
    if (!sql_next(sql, row))
        return true;
    if (sql_int_at(row, 0) >= fold->to)
        return false;
    if (room->body.len == 0)
        sql_copy_at(row, 1, &room->body);
    struct buf moves = {0};
    sql_copy_at(row, 2, &moves);
    sqlite3_reset(row);
    drop_moves_from(&moves, room->keep_below);
    buf_add(&moves, buf_text(&room->moves), room->moves.len);
    buf_free(&room->moves);
    room->moves = moves;
    return true;
}

/* This and the next return the work that they took. */
static int64_t write_room(struct fold *fold, struct sql *sql, struct change *room)
{
    if (!room->replaced && !complete_room(fold, sql, room))
        return ROOM_WORK;
    if (room->body.len == 0) {
        sql_run(sql, "DELETE FROM rooms WHERE id = ?", WITH(sql_text(room->key)));
        return ROOM_WORK;
    }
    sql_run(sql,
            "INSERT INTO rooms (id, position, body, moves) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET position = ?2, body = ?3, moves = ?4",
            WITH(sql_text(room->key), sql_int(fold->to), sql_text(buf_text(&room->body)),
                 sql_text(buf_text(&room->moves))));
    fold->open_rooms++;
    return cost_of_row(room->body.len + room->moves.len);
}

/* A player who has been deleted gets none. */
static int64_t write_result(struct fold *fold, struct sql *sql, struct change *result)
{
    char key[PLAYER_KEY_SIZE] = "";
    memcpy(key, result->key, sizeof key - 1);
    const struct tally *tally = &result->tally;
    sql_run(sql,
            "INSERT INTO results (player, game, position, won, drawn, lost)"
            " SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1"
            " ON CONFLICT DO UPDATE SET position = ?3, won = won + ?4, drawn = drawn + ?5,"
            "  lost = lost + ?6 WHERE position < ?3",
            WITH(sql_int((int64_t)player_key_parse(key)), sql_text(result->key + PLAYER_KEY_SIZE),
                 sql_int(fold->to), sql_int(tally->won), sql_int(tally->drawn),
                 sql_int(tally->lost)));
    return RESULT_WORK;
}

static int by_key_descending(const void *a, const void *b)
{
    const struct change *first = *(void *const *)a;
    const struct change *second = *(void *const *)b;
    return strcmp(second->key, first->key);
}

static void write_some(struct fold *fold, struct sql *sql, struct changes *changes,
                       int64_t (*write_change)(struct fold *, struct sql *, struct change *))
{
    struct vec *pending = &changes->pending;
    int64_t work = 0;
    if (!changes->sorted) {
        map_free(&changes->by_key);
        qsort(pending->items, pending->count, sizeof *pending->items, by_key_descending);
        changes->sorted = true;
        work = (int64_t)pending->count / SORTED_KEYS_BY_WORK;
    }
    while (work < STEP_WORK && pending->count > 0) {
        struct change *change = vec_remove(pending, pending->count - 1);
        work += write_change(fold, sql, change);
        free_change(change);
    }
}

bool fold_step(struct fold *fold, struct sql *sql)
{
    if (fold->cursor.position < fold->to)
        gather(fold, sql);
    else if (fold->rooms.pending.count > 0)
        write_some(fold, sql, &fold->rooms, write_room);
    else if (fold->results.pending.count > 0)
        write_some(fold, sql, &fold->results, write_result);
    else
        return false;
    return true;
}
