/* Finished rounds, numbered in the order in which they ended, and found by room, player, variant or
 * tournament.
 *
 * Ordinary indexes would cost each round a page write apiece, scattered over a file that only
 * grows. So the index is an FTS5 table: it writes what a transaction adds as one small sorted run,
 * and merges runs later, a few pages at a time. */
#ifndef STORE_SQLITE_TABLES_ARCHIVE_H
#define STORE_SQLITE_TABLES_ARCHIVE_H

#include "core/api/query.h"
#include "store/sqlite/tables/journal.h"

/* A round that has been read. Start with a zeroed one; it can be used again and again. */
struct archived {
    int64_t id;
    struct past_round round;
    const char *transcript; /* NULL if the round is damaged */
    struct buf text, terms;
};

void archived_free(struct archived *archived);

/* Keeps a RECORD_ROUND under `id`, which is above all before it, and reads it into `archived`. */
void archive_add(struct sql *sql, int64_t id, const struct journal_entry *entry,
                 struct archived *archived);
/* Returns the work that it took. */
int64_t archive_drop(struct sql *sql, struct archived *archived);

/* Does a step's worth of merging. False if there was none to do. */
bool archive_merge(struct sql *sql);
/* Has the merging that follows take in every run, which frees the entries of dropped rounds. */
void archive_compact(struct sql *sql);

/* The rounds after `id`, oldest first: all; or those of one variant, as far as an id that it
 * chooses and leaves in `through`. */
sqlite3_stmt *archive_after(struct sql *sql, int64_t id);
sqlite3_stmt *archive_of_variant_after(struct sql *sql, const char *variant, int64_t id,
                                       int64_t *through);
bool archive_next(struct sql *sql, sqlite3_stmt *rows, struct archived *archived);

void archive_answer_round(struct sql *sql, struct round_query *query);
/* Takes one step, and returns whether the answer is whole. */
bool archive_answer_past(struct sql *sql, struct past_query *query);

#endif
