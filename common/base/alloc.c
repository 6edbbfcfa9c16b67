#include "base/alloc.h"

#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/util.h"

void *alloc_check(void *block)
{
    if (!block) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}

void *alloc_zeroed(size_t count, size_t size)
{
    return alloc_check(calloc(MAX(count, 1), MAX(size, 1)));
}

void *alloc_resize(void *block, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / size)
        return alloc_check(NULL);
    return alloc_check(realloc(block, MAX(count * size, 1)));
}

void *alloc_copy(const void *block, size_t size)
{
    return memcpy(alloc_resize(NULL, size, 1), block, size);
}

char *alloc_text(const char *text)
{
    return alloc_copy(text, strlen(text) + 1);
}

void alloc_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
