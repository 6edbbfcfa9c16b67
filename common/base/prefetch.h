/* For a walk over memory that the kernel's work on sockets has pushed out of the cache: what is
 * asked for ahead arrives side by side, and not one miss after another. */
#ifndef BASE_PREFETCH_H
#define BASE_PREFETCH_H

#include <stddef.h>
#include <stdint.h>

enum { CACHE_LINE_BYTES = 64 };

/* Only a hint, so the bytes need not exist. */
static inline void prefetch(const void *bytes, size_t len)
{
    uintptr_t start = (uintptr_t)bytes;
    for (uintptr_t at = start - start % CACHE_LINE_BYTES; at < start + len; at += CACHE_LINE_BYTES)
        __builtin_prefetch((const void *)at); /* NOLINT(performance-no-int-to-ptr) */
}

#endif
