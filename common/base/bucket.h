/* A rate limit that allows bursts. A zeroed bucket is full. */
#ifndef BASE_BUCKET_H
#define BASE_BUCKET_H

#include <stdbool.h>
#include <stdint.h>

struct rate {
    int64_t burst;    /* this many at once */
    int64_t every_us; /* and one more after each such interval */
};

#define RATE(at_once, then_every_ms)                                                               \
    ((struct rate){.burst = (at_once), .every_us = (int64_t)((then_every_ms)*1000)})

struct bucket {
    int64_t full_at_us;
};

/* How long until one may be taken; 0 if now. */
int64_t bucket_wait_ms(const struct bucket *bucket, struct rate rate, int64_t now_ms);
/* Takes one if there is one. */
bool bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ms);
/* Returns one that was taken. */
void bucket_refund(struct bucket *bucket, struct rate rate);
bool bucket_is_full(const struct bucket *bucket, int64_t now_ms);

#endif
