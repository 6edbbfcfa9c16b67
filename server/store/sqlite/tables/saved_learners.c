#include "store/sqlite/tables/saved_learners.h"

#include "store/tuning.h"

void saved_learners_load(struct sql *sql, struct schooling *schooling)
{
    sqlite3_stmt *row = sql_query(
        sql, "SELECT last_round, memory FROM learners WHERE variant = ? AND rules_version = ?",
        WITH(sql_text(schooling->variant), sql_int(schooling->rules_version)));
    if (!sql_next(sql, row))
        return;
    const void *memory = sqlite3_column_blob(row, 1);
    if (learner_load(schooling->learner, memory, (size_t)sqlite3_column_bytes(row, 1)))
        schooling->last_round = sql_int_at(row, 0);
}

/* A row that is replaced gets a new id, so ids give the order of saving. */
void saved_learners_write(struct sql *sql, struct learner_copy *copy)
{
    sql_run(sql,
            "REPLACE INTO learners (variant, rules_version, last_round, memory)"
            " VALUES (?, ?, ?, ?)",
            WITH(sql_text(buf_text(&copy->variant)), sql_int(copy->rules_version),
                 sql_int(copy->last_round), sql_blob(&copy->memory)));
    learner_copy_free(copy);
}

void saved_learners_trim(struct sql *sql)
{
    sqlite3_stmt *rows =
        sql_query(sql, "SELECT id, length(memory) FROM learners ORDER BY id DESC", NULL);
    int64_t bytes = 0;
    for (int64_t count = 1; sql_next(sql, rows); count++) {
        bytes += sql_int_at(rows, 1);
        if (count > MAX_LEARNERS_ON_DISK || bytes > LEARNERS_ON_DISK_BYTES) {
            sql_run(sql, "DELETE FROM learners WHERE id <= ?", WITH(sql_int(sql_int_at(rows, 0))));
            return;
        }
    }
}

bool saved_learners_step(struct learner_copies *copies, struct sql *sql)
{
    struct learner_copy *copy = learner_copies_take(copies);
    if (!copy)
        return false;
    sql_begin(sql, SQL_WRITE);
    saved_learners_write(sql, copy);
    saved_learners_trim(sql);
    sql_end(sql);
    return true;
}
