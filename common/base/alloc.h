/* Allocation that cannot fail. Every queue is bounded, so running out of memory is not a state to
 * recover from: these abort, and the journal brings the server back. Release with free(). */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>
#include <stdlib.h>

#define RETURNS_NONNULL __attribute__((returns_nonnull))

RETURNS_NONNULL void *alloc_zeroed(size_t count, size_t size);
RETURNS_NONNULL void *alloc_resize(void *block, size_t count, size_t size);
RETURNS_NONNULL void *alloc_copy(const void *block, size_t size);
RETURNS_NONNULL char *alloc_text(const char *text);
/* Returns what a library has allocated, or aborts if that is NULL. */
RETURNS_NONNULL void *alloc_check(void *block);

/* Gives freed memory back to the system, where the C library would keep it. It takes milliseconds.
 */
void alloc_trim(void);

#endif
