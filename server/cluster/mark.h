/* A node's requests that a record rests on, and whose replies it is not known to have had. A zeroed
 * one is empty. */
#ifndef CLUSTER_MARK_H
#define CLUSTER_MARK_H

#include "base/buf.h"
#include <stdbool.h>

struct mark {
    struct buf entries;
    bool has_changed;
};

/* That the parcel which carries a reply is of a line that has closed. */
#define MARK_LOST UINT64_MAX

/* `parcel` is the number of the one that carries the reply. */
void mark_add(struct mark *mark, uint64_t request, uint64_t parcel);
/* Whether a request's reply was lost. */
bool mark_has_lost(const struct mark *mark, uint64_t request);
/* The node has had so many parcels. */
void mark_confirm(struct mark *mark, uint64_t parcels);
/* Its line has closed. */
void mark_lose_all(struct mark *mark);
/* It has said, on a new line, which requests it still waits on. */
void mark_forget_lost(struct mark *mark);

/* As numbers with spaces between them. Those that are read count as lost. */
void mark_write(const struct mark *mark, struct buf *out);
void mark_read(struct mark *mark, const char *text);

#endif
