/* The learner's values of positions, by key. It grows from small up to a bound, and from then on a
 * new position replaces a rarely seen one. */
#ifndef BOTS_MEMORY_H
#define BOTS_MEMORY_H

#include <stddef.h>
#include <stdint.h>

enum { MEMORY_MAX_LESSONS = 128 * 1024 };

struct lesson {
    uint64_t key;
    uint16_t value;  /* from 0 for a loss to UINT16_MAX for a win */
    uint16_t visits; /* 0 marks a free place */
};

/* A zeroed one is empty. */
struct memory {
    struct lesson *lessons;
    size_t cap;
};

void memory_free(struct memory *memory);
/* NULL if there is none. */
const struct lesson *memory_find(const struct memory *memory, uint64_t key);
void memory_store(struct memory *memory, struct lesson lesson);

#endif
