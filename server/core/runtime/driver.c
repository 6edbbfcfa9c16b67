#include "core/runtime/driver.h"

uint64_t driver_random(struct core *core)
{
    return core->driver.random(core->driver.context);
}

void driver_random_text(struct core *core, char *text, size_t len)
{
    for (size_t i = 0; i < len; i++)
        text[i] = READABLE_ALPHABET[driver_random(core) % strlen(READABLE_ALPHABET)];
    text[len] = '\0';
}

struct buf *driver_begin_record(struct core *core)
{
    buf_clear(&core->scratch.record);
    return &core->scratch.record;
}

void driver_end_record(struct core *core, enum record_kind kind, const char *key)
{
    const struct buf *body = &core->scratch.record;
    struct record record = {.kind = kind, .key = key, .body = buf_text(body), .len = body->len};
    core->driver.record(core->driver.context, &record);
}

void driver_delete(struct core *core, enum record_kind kind, const char *key)
{
    driver_begin_record(core);
    driver_end_record(core, kind, key);
}
