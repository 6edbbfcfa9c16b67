#include "store/learners.h"

#include "base/alloc.h"
#include "base/list.h"
#include "base/map.h"
#include "store/tuning.h"

struct student {
    struct link recent, behind;
    struct variant variant;
    struct buf name; /* the variant's text */
    struct schooling schooling;
    size_t bytes; /* as counted in the total */
};

struct learners {
    struct source source;
    struct learner_copies *copies;
    struct map by_name;
    struct list students; /* the most recently used is last */
    struct list behind;
    size_t bytes;
};

struct learners *learners_new(struct source source, struct learner_copies *copies)
{
    return alloc_copy(&(struct learners){.source = source, .copies = copies},
                      sizeof(struct learners));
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
    if (learner_copies_offer(learners->copies, &student->schooling))
        student->schooling.unsaved_rounds = student->schooling.unsaved_bytes = 0;
}

static bool is_cheap_to_study_again(const struct student *student)
{
    return student->schooling.unsaved_bytes <
           CHEAP_STUDY_BYTES + student->bytes / HELD_BYTES_BY_STUDIED_BYTE;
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
static struct student *enrol(struct learners *learners, const struct variant *variant)
{
    struct student *student = alloc_zeroed(1, sizeof *student);
    student->variant = *variant;
    variant_format(variant, &student->name);
    student->schooling = (struct schooling){
        .variant = buf_text(&student->name),
        .rules_version = variant->game->rules_version,
        .learner = learner_new(variant),
    };
    learners->source.ops->load_learner(learners->source.connection, &student->schooling);
    map_put(&learners->by_name, buf_text(&student->name), student);
    return student;
}

static struct student *student_of(struct learners *learners, const struct variant *variant)
{
    struct buf name = {0};
    variant_format(variant, &name);
    struct student *student = map_get(&learners->by_name, buf_text(&name));
    buf_free(&name);
    if (!student)
        student = enrol(learners, variant);
    list_remove(&learners->students, &student->recent);
    list_append(&learners->students, &student->recent, student);
    make_room_for(learners, student);
    return student;
}

bool learners_study(struct learners *learners, const struct variant *variant)
{
    struct student *student = student_of(learners, variant);
    bool behind = learners->source.ops->study(learners->source.connection, &student->schooling);
    list_remove(&learners->behind, &student->behind);
    if (behind)
        list_append(&learners->behind, &student->behind, student);
    make_room_for(learners, student);
    size_t due = MAX(SAVE_EVERY_MIN_ROUNDS, student->bytes / HELD_BYTES_BY_UNSAVED_ROUND);
    if (student->schooling.unsaved_rounds >= (behind ? SAVE_WHILE_BEHIND_ROUNDS : due))
        save(learners, student);
    return behind;
}

const struct variant *learners_behind(const struct learners *learners)
{
    const struct student *student = list_first(&learners->behind);
    return student ? &student->variant : NULL;
}

void learners_answer(struct learners *learners, struct learner_query *query)
{
    const struct learner *learner =
        student_of(learners, &query->position.variant)->schooling.learner;
    query->studied = (int64_t)learner_rounds(learner);
    if (query->position.state)
        query->move = learner_choose(learner, query->position.state, query->position.seed);
}

struct learner_copy *learners_drain(struct learners *learners)
{
    struct learner_copy *copy = NULL;
    for (struct student *student; !copy && (student = list_first(&learners->students));) {
        if (student->schooling.unsaved_rounds > 0)
            copy = learner_copy_new(&student->schooling);
        dismiss(learners, student);
    }
    return copy;
}
