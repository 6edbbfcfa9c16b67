#include "store/schooling.h"

#include "base/alloc.h"
#include "store/tally.h"
#include "store/tuning.h"

void schooling_study(struct schooling *schooling, int64_t id, const struct past_round *round,
                     const char *transcript, size_t bytes)
{
    schooling->last_round = id;
    if (!transcript || !tally_has_result(round) || round->rules_version != schooling->rules_version)
        return;
    struct outcome outcome = past_round_outcome(round);
    learner_study(schooling->learner, transcript, &outcome);
    schooling->unsaved_rounds++;
    schooling->unsaved_bytes += bytes;
}

struct learner_copy *learner_copy_new(const struct schooling *schooling)
{
    struct learner_copy *copy = alloc_zeroed(1, sizeof *copy);
    buf_add_text(&copy->variant, schooling->variant);
    learner_save(schooling->learner, &copy->memory);
    copy->rules_version = schooling->rules_version;
    copy->last_round = schooling->last_round;
    return copy;
}

void learner_copy_free(struct learner_copy *copy)
{
    buf_free(&copy->variant);
    buf_free(&copy->memory);
    free(copy);
}

static size_t copy_bytes(const struct learner_copy *copy)
{
    return sizeof *copy + copy->variant.cap + copy->memory.cap;
}

void learner_copies_free(struct learner_copies *copies)
{
    for (struct learner_copy *copy; (copy = learner_copies_take(copies));)
        learner_copy_free(copy);
}

bool learner_copies_offer(struct learner_copies *copies, const struct schooling *schooling)
{
    mailbox_lock(copies->writer);
    bool has_room = copies->bytes < LEARNER_COPIES_BYTES;
    mailbox_unlock(copies->writer);
    if (!has_room)
        return false;
    struct learner_copy *copy = learner_copy_new(schooling);
    mailbox_lock(copies->writer);
    list_append(&copies->queue, &copy->queued, copy);
    copies->bytes += copy_bytes(copy);
    mailbox_unlock_and_rouse(copies->writer);
    return true;
}

struct learner_copy *learner_copies_take(struct learner_copies *copies)
{
    mailbox_lock(copies->writer);
    struct learner_copy *copy = list_first(&copies->queue);
    if (copy) {
        list_remove(&copies->queue, &copy->queued);
        copies->bytes -= copy_bytes(copy);
    }
    mailbox_unlock(copies->writer);
    return copy;
}
