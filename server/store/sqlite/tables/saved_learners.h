/* The table of learners, and the copies that the reader has made for the writer to put there. Both
 * are bounded, since a learner that is not saved only has more to study. */
#ifndef STORE_SQLITE_TABLES_SAVED_LEARNERS_H
#define STORE_SQLITE_TABLES_SAVED_LEARNERS_H

#include "bots/learner.h"
#include "store/mailbox.h"
#include "store/sqlite/file/sql.h"

/* A learner, with how far it has come. */
struct schooling {
    const char *variant;
    int rules_version;
    struct learner *learner;
    int64_t last_round; /* the id of the last that it has studied or passed over */
};

struct saved_learners;

struct saved_learners *saved_learners_new(struct mailbox *writer);
void saved_learners_free(struct saved_learners *saved);

/* For the reader. Leaves `schooling` as it is, if there is none or it is unreadable. */
void saved_learners_load(struct sql *sql, struct schooling *schooling);
/* For the reader: queues a copy. False if too many bytes are waiting already. */
bool saved_learners_offer(struct saved_learners *saved, const struct schooling *schooling);
/* For the writer: writes a copy, in a transaction of its own. False if none is waiting. */
bool saved_learners_step(struct saved_learners *saved, struct sql *sql);

/* Within the caller's transaction: write any number, and then trim the table to its bounds. */
void saved_learners_write(struct sql *sql, const struct schooling *schooling);
void saved_learners_trim(struct sql *sql);

#endif
