/* What a store needs of the lease that it was opened under. postgres_store.h has the rest. */
#ifndef STORE_POSTGRES_LEASE_H
#define STORE_POSTGRES_LEASE_H

#include "store/postgres/postgres_store.h"

const char *lease_conninfo(const struct lease *lease);
int64_t lease_term_ms(const struct lease *lease);
/* The store has prolonged the lease of `epoch` itself, by a statement sent at `sent_ms`. */
void lease_note_renewed(struct lease *lease, int64_t epoch, int64_t sent_ms);

#endif
