/* What the core asks of its driver: random numbers, records and log lines. */
#ifndef CORE_RUNTIME_DRIVER_H
#define CORE_RUNTIME_DRIVER_H

#include "core/runtime/core_state.h"

uint64_t driver_random(struct core *core);

/* Fills `text` with `len` random letters and digits that are hard to mistake, and a NUL. */
void driver_random_text(struct core *core, char *text, size_t len);
#define READABLE_ALPHABET "23456789abcdefghjkmnpqrstuvwxyz"

/* An empty buffer in which to write a record's body; ending it hands it to the driver. */
struct buf *driver_begin_record(struct core *core);
void driver_end_record(struct core *core, enum record_kind kind, const char *key);
void driver_delete(struct core *core, enum record_kind kind, const char *key);

/* Takes names and values by turns. */
#define DRIVER_LOG(core, level, event, ...)                                                        \
    (core)->driver.log((core)->driver.context, level, event,                                       \
                       (const char *const[]){__VA_ARGS__, NULL})

#endif
