/* The journal: every record, as one stream of lines. A position in it is the count of bytes before
 * it since the database was made. Each row is one batch, under the position of its end. */
#ifndef STORE_SQLITE_TABLES_JOURNAL_H
#define STORE_SQLITE_TABLES_JOURNAL_H

#include "core/api/record.h"
#include "store/sqlite/file/sql.h"

void journal_format(struct buf *batch, const struct record *record);
/* Adds a batch after `end`, durably, in a transaction of its own. */
bool journal_append(struct sql *sql, int64_t end, const struct buf *batch);

/* A record as it is read. Its texts end in NUL, are the reader's to cut up, and last until the next
 * is read. */
struct journal_entry {
    enum record_kind kind;
    char *key;
    char *body;
    size_t len;
};

/* Start one as `{.position = where}`. */
struct journal_cursor {
    int64_t position;
    int64_t batch_end;
    struct buf batch;
};

/* Reads the record at the cursor, unless that has reached `limit`. */
bool journal_next(struct sql *sql, struct journal_cursor *cursor, int64_t limit,
                  struct journal_entry *entry);
/* The same within the batch that the cursor holds. False if that is damaged. */
bool journal_cut(struct journal_cursor *cursor, struct journal_entry *entry);
void journal_cursor_free(struct journal_cursor *cursor);

#endif
