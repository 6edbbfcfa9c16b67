/* A list that is read a page at a time while it changes. Items are ordered by a serial number, and
 * a page starts after the last one seen, so none is repeated and none that stays is missed. */
#ifndef CORE_RUNTIME_PAGING_H
#define CORE_RUNTIME_PAGING_H

#include "base/buf.h"
#include "base/vec.h"

/* Lives inside its item. */
struct listing {
    int64_t serial; /* above 0 */
};

void paging_add(struct vec *pages, struct listing *listing);
/* Does nothing if it is not there. */
void paging_remove(struct vec *pages, const struct listing *listing);

/* Writes the page that follows serial `after` as an array under `key`, and `next` if there is
 * more. */
void paging_write(const struct vec *pages, int64_t after, const char *key,
                  void (*write)(struct listing *listing, const void *context, struct buf *out),
                  const void *context, struct buf *out);

/* Writes `next`, which is opaque to clients. */
void paging_write_next(int64_t after, struct buf *out);

#endif
