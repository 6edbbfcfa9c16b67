#include "store/learners.h"

#include "base/alloc.h"
#include "bots/learner.h"
#include "store/archive.h"
#include "store/tuning.h"

struct student {
    struct link recent;
    struct variant variant;
    struct buf name; /* the variant's text */
    struct learner *learner;
    int64_t last_round;
    bool behind;
    uint64_t saved_rounds;
    size_t saved_bytes;
};

struct copy {
    struct link queued;
    struct buf variant, memory;
    int rules_version;
    int64_t last_round;
};

struct learners {
    struct list students; /* the most recently used is last */
    struct list copies;
};

struct learners *learners_new(void)
{
    return alloc_zeroed(1, sizeof(struct learners));
}

static void dismiss(struct learners *learners, struct student *student)
{
    list_remove(&learners->students, &student->recent);
    learner_free(student->learner);
    buf_free(&student->name);
    free(student);
}

static void free_copy(struct list *copies, struct copy *copy)
{
    list_remove(copies, &copy->queued);
    buf_free(&copy->variant);
    buf_free(&copy->memory);
    free(copy);
}

void learners_free(struct learners *learners)
{
    LIST_EACH (struct student, student, &learners->students, recent)
        dismiss(learners, student);
    LIST_EACH (struct copy, copy, &learners->copies, queued)
        free_copy(&learners->copies, copy);
    free(learners);
}

static uint64_t unsaved_rounds(const struct student *student)
{
    return learner_rounds(student->learner) - student->saved_rounds;
}

static void copy_if_changed(struct learners *learners, struct student *student)
{
    if (unsaved_rounds(student) == 0)
        return;
    struct copy *copy = alloc_zeroed(1, sizeof *copy);
    buf_add_text(&copy->variant, buf_text(&student->name));
    learner_save(student->learner, &copy->memory);
    copy->rules_version = student->variant.game->rules_version;
    copy->last_round = student->last_round;
    list_append(&learners->copies, &copy->queued, copy);
    student->saved_rounds = learner_rounds(student->learner);
    student->saved_bytes = copy->memory.len;
}

/* One that is missing or unreadable starts from nothing, and studies the archive again. */
static void load(struct student *student, struct sql *sql)
{
    sqlite3_stmt *row = sql_query(
        sql, "SELECT last_round, memory FROM learners WHERE variant = ? AND rules_version = ?",
        WITH(sql_text(buf_text(&student->name)), sql_int(student->variant.game->rules_version)));
    if (!sql_next(sql, row))
        return;
    const void *memory = sqlite3_column_blob(row, 1);
    size_t len = (size_t)sqlite3_column_bytes(row, 1);
    if (!learner_load(student->learner, memory, len))
        return;
    student->last_round = sql_int_at(row, 0);
    student->saved_rounds = learner_rounds(student->learner);
    student->saved_bytes = len;
}

static struct student *enrol(struct learners *learners, struct sql *sql,
                             const struct variant *variant)
{
    struct student *student = alloc_zeroed(1, sizeof *student);
    student->variant = *variant;
    variant_format(variant, &student->name);
    student->learner = learner_new(variant);
    load(student, sql);
    if (learners->students.count == MAX_LEARNERS_IN_MEMORY) {
        struct student *idlest = list_first(&learners->students);
        copy_if_changed(learners, idlest);
        dismiss(learners, idlest);
    }
    return student;
}

static struct student *student_of(struct learners *learners, struct sql *sql,
                                  const struct variant *variant)
{
    struct student *found = NULL;
    LIST_EACH (struct student, student, &learners->students, recent)
        if (variant_equal(&student->variant, variant))
            found = student;
    if (!found)
        found = enrol(learners, sql, variant);
    list_remove(&learners->students, &found->recent);
    list_append(&learners->students, &found->recent, found);
    return found;
}

static void study_round(struct student *student, const struct archived *archived)
{
    const struct past_round *round = &archived->round;
    student->last_round = archived->id;
    if (!archived->transcript || !archive_has_result(round) ||
        round->rules_version != student->variant.game->rules_version)
        return;
    struct outcome outcome = past_round_outcome(round);
    learner_study(student->learner, archived->transcript, &outcome);
}

/* Returns whether there may be more. */
static bool study_some(struct student *student, struct sql *sql)
{
    int64_t newest = sql_number(sql, "SELECT max(id) FROM rounds", NULL);
    if (newest <= student->last_round)
        return false;
    int64_t through;
    sqlite3_stmt *rows =
        archive_of_variant_after(sql, buf_text(&student->name), student->last_round, &through);
    struct archived archived = {0};
    size_t bytes = 0;
    while (bytes < STUDY_STEP_BYTES && archive_next(sql, rows, &archived)) {
        study_round(student, &archived);
        bytes += archived.text.len + 1;
    }
    archived_free(&archived);
    if (sql_error(sql))
        return false;
    if (bytes < STUDY_STEP_BYTES)
        student->last_round = MIN(through, newest);
    return student->last_round < newest;
}

bool learners_study(struct learners *learners, struct sql *sql, const struct variant *variant)
{
    struct student *student = student_of(learners, sql, variant);
    student->behind = study_some(student, sql);
    uint64_t due = SAVE_EVERY_MIN_ROUNDS + student->saved_bytes / SAVED_BYTES_BY_ROUND;
    if (unsaved_rounds(student) >= (student->behind ? SAVE_WHILE_BEHIND_ROUNDS : due))
        copy_if_changed(learners, student);
    return student->behind;
}

const struct variant *learners_behind(const struct learners *learners)
{
    LIST_EACH (struct student, student, &learners->students, recent)
        if (student->behind)
            return &student->variant;
    return NULL;
}

void learners_answer(struct learners *learners, struct sql *sql, struct query *query)
{
    const struct student *student = student_of(learners, sql, &query->variant);
    query->count = (int64_t)learner_rounds(student->learner);
    if (query->state)
        query->move = learner_choose(student->learner, query->state, query->seed);
}

void learners_copy_all(struct learners *learners)
{
    LIST_EACH (struct student, student, &learners->students, recent)
        copy_if_changed(learners, student);
}

void learners_take_copies(struct learners *learners, struct list *copies)
{
    list_move_all(&learners->copies, copies);
}

bool learners_write_copy(struct sql *sql, struct list *copies)
{
    struct copy *copy = list_first(copies);
    if (!copy)
        return false;
    sql_begin(sql, SQL_WRITE);
    sql_run(sql,
            "REPLACE INTO learners (variant, rules_version, last_round, memory)"
            " VALUES (?, ?, ?, ?)",
            WITH(sql_text(buf_text(&copy->variant)), sql_int(copy->rules_version),
                 sql_int(copy->last_round), sql_blob(&copy->memory)));
    sql_run(sql,
            "DELETE FROM learners"
            " WHERE id IN (SELECT id FROM learners ORDER BY id DESC LIMIT -1 OFFSET ?)",
            WITH(sql_int(MAX_LEARNERS_ON_DISK)));
    sql_end(sql);
    free_copy(copies, copy);
    return true;
}
