#include "store/sqlite/tables/saved_learners.h"

#include "base/alloc.h"
#include "base/list.h"
#include "store/sqlite/file/tuning.h"

struct copy {
    struct link queued;
    struct buf variant, memory;
    int rules_version;
    int64_t last_round;
};

struct saved_learners {
    struct mailbox *mailbox; /* whose lock guards the rest */
    struct list copies;
    size_t copied_bytes;
};

static struct copy *copy_new(const struct schooling *schooling)
{
    struct copy *copy = alloc_zeroed(1, sizeof *copy);
    buf_add_text(&copy->variant, schooling->variant);
    learner_save(schooling->learner, &copy->memory);
    copy->rules_version = schooling->rules_version;
    copy->last_round = schooling->last_round;
    return copy;
}

static void copy_free(struct copy *copy)
{
    buf_free(&copy->variant);
    buf_free(&copy->memory);
    free(copy);
}

static size_t copy_bytes(const struct copy *copy)
{
    return sizeof *copy + copy->variant.cap + copy->memory.cap;
}

struct saved_learners *saved_learners_new(struct mailbox *writer)
{
    return alloc_copy(&(struct saved_learners){.mailbox = writer}, sizeof(struct saved_learners));
}

/* NULL if there is none. */
static struct copy *take_copy(struct saved_learners *saved)
{
    mailbox_lock(saved->mailbox);
    struct copy *copy = list_first(&saved->copies);
    if (copy) {
        list_remove(&saved->copies, &copy->queued);
        saved->copied_bytes -= copy_bytes(copy);
    }
    mailbox_unlock(saved->mailbox);
    return copy;
}

void saved_learners_free(struct saved_learners *saved)
{
    for (struct copy *copy; (copy = take_copy(saved));)
        copy_free(copy);
    free(saved);
}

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

bool saved_learners_offer(struct saved_learners *saved, const struct schooling *schooling)
{
    mailbox_lock(saved->mailbox);
    bool has_room = saved->copied_bytes < LEARNER_COPIES_BYTES;
    mailbox_unlock(saved->mailbox);
    if (!has_room)
        return false;
    struct copy *copy = copy_new(schooling);
    mailbox_lock(saved->mailbox);
    list_append(&saved->copies, &copy->queued, copy);
    saved->copied_bytes += copy_bytes(copy);
    mailbox_unlock_and_rouse(saved->mailbox);
    return true;
}

/* A row that is replaced gets a new id, so ids give the order of saving. */
static void write_and_free(struct sql *sql, struct copy *copy)
{
    sql_run(sql,
            "REPLACE INTO learners (variant, rules_version, last_round, memory)"
            " VALUES (?, ?, ?, ?)",
            WITH(sql_text(buf_text(&copy->variant)), sql_int(copy->rules_version),
                 sql_int(copy->last_round), sql_blob(&copy->memory)));
    copy_free(copy);
}

void saved_learners_write(struct sql *sql, const struct schooling *schooling)
{
    write_and_free(sql, copy_new(schooling));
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

bool saved_learners_step(struct saved_learners *saved, struct sql *sql)
{
    struct copy *copy = take_copy(saved);
    if (!copy)
        return false;
    sql_begin(sql, SQL_WRITE);
    write_and_free(sql, copy);
    saved_learners_trim(sql);
    sql_end(sql);
    return true;
}
