#include "base/alloc.h"
#include "store/answer.h"
#include "store/db_parts.h"
#include "store/file.h"
#include "store/journal.h"

void batch_add(struct buf *batch, const struct record *record)
{
    journal_format(batch, record);
}

struct db *db_open(const char *path, struct buf *why)
{
    struct db *db = alloc_zeroed(1, sizeof *db);
    db->sql = file_open(path);
    db->settler = settler_new(db->sql);
    db->learners = learners_new();
    if (!sql_error(db->sql))
        return db;
    buf_printf(why, "cannot use %s: %s", path, sql_error(db->sql));
    db_close(db);
    return NULL;
}

static void save_learners(struct db *db)
{
    struct list copies = {0};
    learners_take_copies(db->learners, &copies);
    while (learners_write_copy(db->sql, &copies))
        continue;
}

void db_close(struct db *db)
{
    if (!db)
        return;
    learners_copy_all(db->learners);
    save_learners(db);
    learners_free(db->learners);
    settler_free(db->settler);
    file_close(db->sql);
    free(db);
}

bool db_is_sound(const struct db *db, struct buf *why)
{
    const char *error = sql_error(db->sql);
    if (error)
        buf_printf(why, "cannot use %s: %s", sqlite3_db_filename(sql_handle(db->sql), "main"),
                   error);
    return !error;
}

bool db_commit(struct db *db, const struct buf *batch, struct buf *why)
{
    settler_commit(db->settler, batch);
    return db_is_sound(db, why);
}

bool db_settle(struct db *db, struct buf *why)
{
    settler_catch_up(db->settler, SETTLE_FOLDED);
    return db_is_sound(db, why);
}

void db_answer(struct db *db, struct query *query)
{
    if (!settler_catch_up(db->settler, answer_needs(query))) {
        query->failed = true;
        return;
    }
    while (answer_prepare(db->sql, db->learners, query))
        continue;
    answer_query(db->sql, db->learners, query);
    sql_forget_error(db->sql); /* what cannot be read does not stop what can be written */
    save_learners(db);
}
