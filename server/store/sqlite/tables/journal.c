#include "store/sqlite/tables/journal.h"

#include <assert.h>

static const char letters[] = {
    [RECORD_ROOM] = 'R',       [RECORD_ROOM_UPDATE] = 'U',     [RECORD_MOVE] = 'M',
    [RECORD_ROUND] = 'F',      [RECORD_PLAYER] = 'P',          [RECORD_SETTING] = 'S',
    [RECORD_TOURNAMENT] = 'T', [RECORD_TOURNAMENT_PART] = 'B',
};

void journal_format(struct buf *batch, const struct record *record)
{
    buf_add(batch, (char[]){letters[record->kind], ' '}, 2);
    buf_add_text(batch, record->key);
    buf_add_char(batch, ' ');
    if (record->len > 0) {
        assert(!memchr(record->body, '\n', record->len));
        buf_add(batch, record->body, record->len);
    }
    buf_add_char(batch, '\n');
}

bool journal_append(struct sql *sql, int64_t end, const struct buf *batch)
{
    sql_begin(sql, SQL_WRITE_DURABLY);
    sql_run(sql, "INSERT INTO journal (position, records) VALUES (?, ?)",
            WITH(sql_int(end + (int64_t)batch->len), sql_blob(batch)));
    return sql_end(sql);
}

static bool load_batch(struct sql *sql, struct journal_cursor *cursor)
{
    sqlite3_stmt *row = sql_query(
        sql, "SELECT position, records FROM journal WHERE position > ? ORDER BY position LIMIT 1",
        WITH(sql_int(cursor->position)));
    if (!sql_next(sql, row))
        return false;
    sql_copy_at(row, 1, &cursor->batch);
    if (sql_int_at(row, 0) - cursor->position > (int64_t)cursor->batch.len)
        return false;
    cursor->batch_end = sql_int_at(row, 0);
    return true;
}

bool journal_cut(struct journal_cursor *cursor, struct journal_entry *entry)
{
    size_t left = (size_t)(cursor->batch_end - cursor->position);
    char *line = cursor->batch.data + cursor->batch.len - left;
    char *end = memchr(line, '\n', left);
    const char *letter = memchr(letters, line[0], sizeof letters);
    if (!end || !letter || line[1] != ' ')
        return false;
    char *key = line + 2;
    char *gap = memchr(key, ' ', (size_t)(end - key));
    if (!gap)
        return false;
    *gap = *end = '\0';
    *entry = (struct journal_entry){
        .kind = (enum record_kind)(letter - letters),
        .key = key,
        .body = gap + 1,
        .len = (size_t)(end - gap - 1),
    };
    cursor->position += end + 1 - line;
    return true;
}

bool journal_next(struct sql *sql, struct journal_cursor *cursor, int64_t limit,
                  struct journal_entry *entry)
{
    if (cursor->position >= limit || sql_error(sql))
        return false;
    bool loaded = cursor->position < cursor->batch_end || load_batch(sql, cursor);
    if (loaded && journal_cut(cursor, entry))
        return true;
    sql_fail(sql, "the file is damaged (its journal cannot be read)");
    return false;
}

void journal_cursor_free(struct journal_cursor *cursor)
{
    buf_free(&cursor->batch);
    cursor->batch_end = 0;
}
