#include "bots/memory.h"

#include <stdbool.h>

#include "base/alloc.h"
#include "base/rng.h"

/* A key has one bucket, which is kept in the order of storing, oldest first. */
enum { BUCKET_SIZE = 16, FIRST_CAP = 16 * BUCKET_SIZE };

void memory_free(struct memory *memory)
{
    free(memory->lessons);
    *memory = (struct memory){0};
}

static struct lesson *bucket_of(const struct memory *memory, uint64_t key)
{
    return &memory->lessons[(rng_mix(key) * BUCKET_SIZE) & (memory->cap - 1)];
}

/* The key's own place, or else a free one, or else the oldest of the least visited. */
static size_t slot_for(const struct lesson *bucket, uint64_t key)
{
    size_t place = 0;
    for (size_t i = 0; i < BUCKET_SIZE; i++) {
        if (bucket[i].visits == 0 || bucket[i].key == key)
            return i;
        if (bucket[i].visits < bucket[place].visits)
            place = i;
    }
    return place;
}

const struct lesson *memory_find(const struct memory *memory, uint64_t key)
{
    if (memory->cap == 0)
        return NULL;
    const struct lesson *bucket = bucket_of(memory, key);
    const struct lesson *lesson = &bucket[slot_for(bucket, key)];
    return lesson->visits > 0 && lesson->key == key ? lesson : NULL;
}

static void grow(struct memory *memory)
{
    struct memory old = *memory;
    memory->cap = old.cap > 0 ? 2 * old.cap : FIRST_CAP;
    memory->lessons = alloc_zeroed(memory->cap, sizeof *memory->lessons);
    for (size_t i = 0; i < old.cap; i++)
        if (old.lessons[i].visits > 0)
            memory_store(memory, old.lessons[i]);
    memory_free(&old);
}

void memory_store(struct memory *memory, struct lesson lesson)
{
    if (memory->cap == 0)
        grow(memory);
    struct lesson *bucket = bucket_of(memory, lesson.key);
    size_t place = slot_for(bucket, lesson.key);
    bool replaces = bucket[place].visits > 0 && bucket[place].key != lesson.key;
    if (replaces && memory->cap < MEMORY_MAX_LESSONS) {
        grow(memory);
        memory_store(memory, lesson);
        return;
    }
    for (; replaces && place + 1 < BUCKET_SIZE; place++)
        bucket[place] = bucket[place + 1];
    bucket[place] = lesson;
}
