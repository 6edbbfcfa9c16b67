#include "client/backoff.h"

#include "base/util.h"
#include "client/limits.h"

void backoff_connected(struct backoff *backoff, int64_t now_ms)
{
    backoff->connected = true;
    backoff->connected_ms = now_ms;
}

int64_t backoff_next_ms(struct backoff *backoff, int64_t now_ms)
{
    bool was_stable = backoff->connected && now_ms - backoff->connected_ms >= STABLE_AFTER_MS;
    backoff->connected = false;
    if (was_stable || backoff->ceiling_ms == 0) {
        backoff->outage_began_ms = now_ms;
        backoff->ceiling_ms = FIRST_RETRY_MS;
    } else {
        backoff->ceiling_ms = MIN(backoff->ceiling_ms * 2, LONGEST_RETRY_MS);
    }
    return backoff->ceiling_ms - (int64_t)rng_below(&backoff->rng, (size_t)backoff->ceiling_ms / 2);
}
