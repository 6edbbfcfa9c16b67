#include "core/runtime/state.h"

uint64_t world_random(struct core *core)
{
    return core->host.random(core->host.context);
}

void world_random_text(struct core *core, char *text, size_t len)
{
    for (size_t i = 0; i < len; i++)
        text[i] = READABLE_ALPHABET[world_random(core) % strlen(READABLE_ALPHABET)];
    text[len] = '\0';
}

struct buf *world_begin_record(struct core *core)
{
    buf_clear(&core->scratch.record);
    return &core->scratch.record;
}

void world_end_record(struct core *core, enum record_kind kind, const char *key)
{
    const struct buf *body = &core->scratch.record;
    struct record record = {.kind = kind, .key = key, .body = buf_text(body), .len = body->len};
    core->host.record(core->host.context, &record);
}

void world_delete(struct core *core, enum record_kind kind, const char *key)
{
    world_begin_record(core);
    world_end_record(core, kind, key);
}
