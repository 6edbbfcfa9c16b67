/* What the reader needs of a back end: a connection that only reads. Each call is a transaction of
 * its own. The first error sticks, and later calls find nothing, until it is forgotten. */
#ifndef STORE_SOURCE_H
#define STORE_SOURCE_H

#include "core/api/query.h"
#include "store/schooling.h"

struct source_ops {
    /* Any query but QUERY_LEARNER. False if it is to be called again, as a long list is made in
     * steps. */
    bool (*answer)(void *connection, struct query *query);
    /* Leaves `schooling` as it is, if none is saved or it is unreadable. */
    void (*load_learner)(void *connection, struct schooling *schooling);
    /* Gives schooling_study some STUDY_STEP_BYTES of its next rounds. False if there are no more.
     */
    bool (*study)(void *connection, struct schooling *schooling);
    const char *(*error)(void *connection); /* NULL while all is well */
    /* Forgets the error. False if the connection is of no more use, which ends the store. */
    bool (*recover)(void *connection);
};

struct source {
    const struct source_ops *ops;
    void *connection;
};

#endif
