/* What every fuzz target has. A property that does not hold is a failed assert. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#undef NDEBUG
#include <assert.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/registry.h"
#include "proto/framer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline struct span fuzz_span(const uint8_t *data, size_t size)
{
    return (struct span){(const char *)data, size};
}

/* Takes up to that many bytes off the front. */
static inline struct span fuzz_take(struct span *input, size_t len)
{
    struct span front = {input->data, MIN(len, input->len)};
    *input = (struct span){input->data + front.len, input->len - front.len};
    return front;
}

/* 0 when there is none. */
static inline uint8_t fuzz_take_byte(struct span *input)
{
    return input->len > 0 ? (uint8_t)fuzz_take(input, 1).data[0] : 0;
}

/* Returns what comes before `end`, and takes that too. */
static inline struct span fuzz_take_until(struct span *input, char end)
{
    const char *found = memchr(input->data, end, input->len);
    struct span front = fuzz_take(input, found ? (size_t)(found - input->data) : input->len);
    fuzz_take(input, 1);
    return front;
}

/* A string for free(), in a block with no room to spare, so that reading past it is caught. */
static inline char *fuzz_text(struct span bytes)
{
    char *text = alloc_zeroed(bytes.len + 1, 1);
    memcpy(text, bytes.data, bytes.len);
    return text;
}

/* The digits in the next word, whatever else is in it. */
static inline uint32_t fuzz_take_number(struct span *input)
{
    uint32_t number = 0;
    for (struct span word = fuzz_take_until(input, ' '); word.len > 0;) {
        uint8_t byte = fuzz_take_byte(&word);
        if (byte >= '0' && byte <= '9')
            number = number * 10 + (byte - '0');
    }
    return number;
}

/* Any number picks one. */
static inline const struct game *fuzz_game(uint64_t number)
{
    size_t count = 1;
    while (registry_game(count))
        count++;
    return registry_game(number % count);
}

static inline bool fuzz_same(const struct buf *a, const struct buf *b)
{
    return a->len == b->len && memcmp(buf_text(a), buf_text(b), a->len) == 0;
}

#endif
