#include "store/fold.h"

#include "base/alloc.h"
#include "base/map.h"
#include "store/archive.h"
#include "store/tuning.h"

/* What has happened to a room, or to a player's results in one game. */
struct change {
    bool replaced; /* the room, by `body`; if that is empty, by nothing */
    struct buf body, moves;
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

static void gather_move(struct change *room, const struct journal_entry *entry)
{
    buf_add(&room->moves, entry->body, entry->len);
    buf_add_char(&room->moves, '\n');
}

static bool had_several_sides(const struct past_round *round, const struct past_player *player)
{
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].id == player->id && round->players[i].side != player->side)
            return true;
    return false;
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
        bool counts = archive_has_result(&round) || round.place[player->side] > 1;
        if (!counts || player->id == 0 || had_several_sides(&round, player))
            continue;
        player_key(player->id, key);
        key[PLAYER_KEY_SIZE - 1] = ' ';
        archive_tally(&round, player->side, &change_of(results, key)->tally);
    }
}

static void gather(struct fold *fold, struct sql *sql)
{
    int64_t limit = MIN(fold->to, fold->cursor.position + READ_STEP_BYTES);
    struct journal_entry entry;
    while (journal_next(sql, &fold->cursor, limit, &entry)) {
        if (entry.kind == RECORD_ROOM)
            gather_room(change_of(&fold->rooms, entry.key), &entry);
        else if (entry.kind == RECORD_MOVE)
            gather_move(change_of(&fold->rooms, entry.key), &entry);
        else if (entry.kind == RECORD_ROUND)
            gather_results(&fold->results, &entry);
    }
}

/* This and the next return the work that they took. */
static size_t write_room(struct fold *fold, struct sql *sql, const struct change *room)
{
    struct sql_value id = sql_text(room->key);
    struct sql_value moves = sql_text(buf_text(&room->moves));
    if (room->replaced && room->body.len == 0) {
        sql_run(sql, "DELETE FROM rooms WHERE id = ?", WITH(id));
        return ROOM_WORK;
    }
    if (room->replaced)
        sql_run(sql,
                "INSERT INTO rooms (id, position, body, moves) VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT DO UPDATE SET position = ?2, body = ?3, moves = ?4",
                WITH(id, sql_int(fold->to), sql_text(buf_text(&room->body)), moves));
    else
        sql_run(sql,
                "UPDATE rooms SET position = ?2, moves = moves || ?3"
                " WHERE id = ?1 AND position < ?2",
                WITH(id, sql_int(fold->to), moves));
    fold->open_rooms++;
    return ROOM_WORK + (room->body.len + room->moves.len) / JOURNAL_BYTES_BY_WORK;
}

/* A player who has been deleted gets none. */
static size_t write_result(struct fold *fold, struct sql *sql, const struct change *result)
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
                       size_t (*write_change)(struct fold *, struct sql *, const struct change *))
{
    struct vec *pending = &changes->pending;
    size_t work = 0;
    if (!changes->sorted) {
        map_free(&changes->by_key);
        qsort(pending->items, pending->count, sizeof *pending->items, by_key_descending);
        changes->sorted = true;
        work = pending->count / SORTED_KEYS_BY_WORK;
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
