#include "core/runtime/throttle.h"

#include <stdio.h>

#include "base/alloc.h"

enum { THROTTLE_KEY_SIZE = ADDRESS_SIZE + 24 };

struct throttle {
    char key[THROTTLE_KEY_SIZE];
    struct bucket bucket;
    struct link age;
};

/* A full bucket says nothing, so each new one clears away those that have refilled. */
static void forget_old(struct core *core)
{
    LIST_EACH (struct throttle, oldest, &core->runtime.throttle_ages, age) {
        if (core->runtime.throttles.count < MAX_THROTTLES &&
            !bucket_is_full(&oldest->bucket, core->now.ms))
            return;
        list_remove(&core->runtime.throttle_ages, &oldest->age);
        map_remove(&core->runtime.throttles, oldest->key);
        free(oldest);
    }
}

static struct bucket *find_bucket(const struct session *session, const char *topic)
{
    struct core *core = session->core;
    struct throttle wanted = {0};
    snprintf(wanted.key, sizeof wanted.key, "%s %s", session->address->name, topic);
    struct throttle *throttle = map_get(&core->runtime.throttles, wanted.key);
    if (!throttle) {
        forget_old(core);
        throttle = alloc_copy(&wanted, sizeof wanted);
        map_put(&core->runtime.throttles, throttle->key, throttle);
    }
    list_remove(&core->runtime.throttle_ages, &throttle->age);
    list_append(&core->runtime.throttle_ages, &throttle->age, throttle);
    return &throttle->bucket;
}

bool throttle_take(struct session *session, const char *topic, struct rate rate)
{
    return session->trusted ||
           bucket_take(find_bucket(session, topic), rate, session->core->now.ms);
}

int64_t throttle_wait_ms(struct session *session, const char *topic, struct rate rate)
{
    if (session->trusted)
        return 0;
    return bucket_wait_ms(find_bucket(session, topic), rate, session->core->now.ms);
}

void throttle_refund(struct session *session, const char *topic, struct rate rate)
{
    if (!session->trusted)
        bucket_refund(find_bucket(session, topic), rate);
}
