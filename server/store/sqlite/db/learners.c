#include "store/sqlite/db/learners.h"

#include "base/alloc.h"
#include "base/list.h"
#include "base/map.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/stats.h"

struct student {
    struct link recent, behind;
    struct variant variant;
    struct buf name; /* the variant's text */
    struct schooling schooling;
    size_t bytes; /* as counted in the total */
    /* What it has studied since it was saved. */
    size_t unsaved_rounds, unsaved_bytes;
};

struct learners {
    struct saved_learners *saved;
    struct map by_name;
    struct list students; /* the most recently used is last */
    struct list behind;
    size_t bytes;
};

struct learners *learners_new(struct saved_learners *saved)
{
    return alloc_copy(&(struct learners){.saved = saved}, sizeof(struct learners));
}

static void dismiss(struct learners *learners, struct student *student)
{
    map_remove(&learners->by_name, buf_text(&student->name));
    list_remove(&learners->students, &student->recent);
    list_remove(&learners->behind, &student->behind);
    learners->bytes -= student->bytes;
    learner_free(student->schooling.learner);
    buf_free(&student->name);
    free(student);
}

void learners_free(struct learners *learners)
{
    LIST_EACH (struct student, student, &learners->students, recent)
        dismiss(learners, student);
    map_free(&learners->by_name);
    free(learners);
}

static void save(struct learners *learners, struct student *student)
{
    if (saved_learners_offer(learners->saved, &student->schooling))
        student->unsaved_rounds = student->unsaved_bytes = 0;
}

static bool is_cheap_to_study_again(const struct student *student)
{
    return student->unsaved_bytes < CHEAP_STUDY_BYTES + student->bytes / HELD_BYTES_BY_STUDIED_BYTE;
}

/* Counts the bytes of the student in use, and dismisses the idlest others until all fit. */
static void make_room_for(struct learners *learners, struct student *student)
{
    learners->bytes -= student->bytes;
    student->bytes =
        sizeof *student + student->name.cap + learner_bytes(student->schooling.learner);
    learners->bytes += student->bytes;
    LIST_EACH (struct student, idlest, &learners->students, recent) {
        if (learners->bytes <= LEARNERS_IN_MEMORY_BYTES || idlest == student)
            return;
        if (!is_cheap_to_study_again(idlest))
            save(learners, idlest);
        dismiss(learners, idlest);
    }
}

/* One that was never saved, or is unreadable, starts from nothing and studies the archive. */
static struct student *enrol(struct learners *learners, struct sql *sql,
                             const struct variant *variant)
{
    struct student *student = alloc_zeroed(1, sizeof *student);
    student->variant = *variant;
    variant_format(variant, &student->name);
    student->schooling = (struct schooling){
        .variant = buf_text(&student->name),
        .rules_version = variant->game->rules_version,
        .learner = learner_new(variant),
    };
    saved_learners_load(sql, &student->schooling);
    map_put(&learners->by_name, buf_text(&student->name), student);
    return student;
}

static struct student *student_of(struct learners *learners, struct sql *sql,
                                  const struct variant *variant)
{
    struct buf name = {0};
    variant_format(variant, &name);
    struct student *student = map_get(&learners->by_name, buf_text(&name));
    buf_free(&name);
    if (!student)
        student = enrol(learners, sql, variant);
    list_remove(&learners->students, &student->recent);
    list_append(&learners->students, &student->recent, student);
    make_room_for(learners, student);
    return student;
}

static void study_round(struct student *student, const struct archived *archived)
{
    const struct past_round *round = &archived->round;
    student->schooling.last_round = archived->id;
    if (!archived->transcript || !archive_has_result(round) ||
        round->rules_version != student->schooling.rules_version)
        return;
    struct outcome outcome = past_round_outcome(round);
    learner_study(student->schooling.learner, archived->transcript, &outcome);
    student->unsaved_rounds++;
    student->unsaved_bytes += archived->text.len;
}

/* Reads on through one block of the archive, and no further than `newest`. */
static void study_block(struct student *student, struct sql *sql, int64_t newest)
{
    struct schooling *schooling = &student->schooling;
    int64_t through;
    sqlite3_stmt *rows =
        archive_of_variant_after(sql, schooling->variant, schooling->last_round, &through);
    struct archived archived = {0};
    size_t bytes = 0;
    while (bytes < STUDY_STEP_BYTES && archive_next(sql, rows, &archived)) {
        study_round(student, &archived);
        bytes += archived.text.len + 1;
    }
    archived_free(&archived);
    if (bytes < STUDY_STEP_BYTES && !sql_error(sql))
        schooling->last_round = MIN(through, newest);
}

/* Returns whether there may be more. A variant that nobody has played needs no search. */
static bool study_some(struct student *student, struct sql *sql)
{
    struct schooling *schooling = &student->schooling;
    int64_t newest = sql_number(sql, "SELECT max(id) FROM rounds", NULL);
    if (newest <= schooling->last_round)
        return false;
    if (schooling->last_round > 0 || stats_has_rounds(sql, schooling->variant))
        study_block(student, sql, newest);
    else if (!sql_error(sql))
        schooling->last_round = newest;
    return !sql_error(sql) && schooling->last_round < newest;
}

bool learners_study(struct learners *learners, struct sql *sql, const struct variant *variant)
{
    struct student *student = student_of(learners, sql, variant);
    bool behind = study_some(student, sql);
    list_remove(&learners->behind, &student->behind);
    if (behind)
        list_append(&learners->behind, &student->behind, student);
    make_room_for(learners, student);
    size_t due = MAX(SAVE_EVERY_MIN_ROUNDS, student->bytes / HELD_BYTES_BY_UNSAVED_ROUND);
    if (student->unsaved_rounds >= (behind ? SAVE_WHILE_BEHIND_ROUNDS : due))
        save(learners, student);
    return behind;
}

const struct variant *learners_behind(const struct learners *learners)
{
    const struct student *student = list_first(&learners->behind);
    return student ? &student->variant : NULL;
}

void learners_answer(struct learners *learners, struct sql *sql, struct learner_query *query)
{
    const struct learner *learner =
        student_of(learners, sql, &query->position.variant)->schooling.learner;
    query->studied = (int64_t)learner_rounds(learner);
    if (query->position.state)
        query->move = learner_choose(learner, query->position.state, query->position.seed);
}

void learners_save_all(struct learners *learners, struct sql *sql)
{
    sql_begin(sql, SQL_WRITE);
    LIST_EACH (struct student, student, &learners->students, recent)
        if (student->unsaved_rounds > 0)
            saved_learners_write(sql, &student->schooling);
    saved_learners_trim(sql);
    sql_end(sql);
}
