/* A learner with how far it has studied, and the copies of such that the reader makes for the
 * writer to save. Their queue is bounded, since a learner that is not saved only has more to study.
 */
#ifndef STORE_SCHOOLING_H
#define STORE_SCHOOLING_H

#include "base/list.h"
#include "bots/learner.h"
#include "core/api/past_round.h"
#include "store/mailbox.h"

struct schooling {
    const char *variant;
    int rules_version;
    struct learner *learner;
    int64_t last_round; /* the id of the last that it has studied or passed over */
    /* What it has studied since it was saved. */
    size_t unsaved_rounds, unsaved_bytes;
};

/* Takes the variant's next round, which is stored under `id` in that many bytes. A damaged one has
 * no transcript. */
void schooling_study(struct schooling *schooling, int64_t id, const struct past_round *round,
                     const char *transcript, size_t bytes);

struct learner_copy {
    struct link queued;
    struct buf variant, memory;
    int rules_version;
    int64_t last_round;
};

struct learner_copy *learner_copy_new(const struct schooling *schooling);
void learner_copy_free(struct learner_copy *copy);

/* Start one as `{.writer = mailbox}`. That mailbox's lock guards the rest. */
struct learner_copies {
    struct mailbox *writer;
    struct list queue;
    size_t bytes;
};

void learner_copies_free(struct learner_copies *copies);
/* For the reader: queues a copy. False if too many bytes are waiting already. */
bool learner_copies_offer(struct learner_copies *copies, const struct schooling *schooling);
/* For the writer. NULL if none is waiting. */
struct learner_copy *learner_copies_take(struct learner_copies *copies);

#endif
