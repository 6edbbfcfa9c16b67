/* The databases of released versions in tests/fixtures/, and what every build must make of them. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "store/store.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"

/* Calls `check` with the path of each. */
void fixture_check_each(void (*check)(const char *file));
/* Makes the data directory of a server that does not run yet, and adds the file's new path. */
void fixture_install(const char *file, const struct server *server, struct buf *path);

/* Logs a new connection in as ada, who must be an operator, holds the replies to those that were
 * kept with the file, and plays on in her rooms. */
void fixture_check_as_ada(const char *file, struct peer *ada);
/* Deletes the rounds of a stepped store, to see that its learner was saved. */
void fixture_check_learner(struct store *store);

#endif
