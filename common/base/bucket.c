#include "base/bucket.h"

#include "base/util.h"

enum { US_PER_MS = 1000 };

int64_t bucket_wait_ms(const struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    int64_t wait_us = bucket->full_at_us - (rate.burst - 1) * rate.every_us - now_ms * US_PER_MS;
    return wait_us > 0 ? (wait_us + US_PER_MS - 1) / US_PER_MS : 0;
}

bool bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    if (bucket_wait_ms(bucket, rate, now_ms) > 0)
        return false;
    bucket->full_at_us = MAX(bucket->full_at_us, now_ms * US_PER_MS) + rate.every_us;
    return true;
}

void bucket_refund(struct bucket *bucket, struct rate rate)
{
    bucket->full_at_us -= rate.every_us;
}

bool bucket_is_full(const struct bucket *bucket, int64_t now_ms)
{
    return bucket->full_at_us <= now_ms * US_PER_MS;
}
