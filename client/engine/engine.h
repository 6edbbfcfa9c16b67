/* An engine at work: started, set up, asked for moves and held to its answers. It is spoken to only
 * when it has shown that it listens, and every answer has a deadline. */
#ifndef CLIENT_ENGINE_ENGINE_H
#define CLIENT_ENGINE_ENGINE_H

#include <event2/event.h>

#include "client/engine/dialect.h"

struct engine_config {
    const struct dialect *dialect;
    struct vec command;  /* its words, and NULL */
    struct vec settings; /* NAME=VALUE */
    int64_t timeout_ms;  /* for any answer, beyond the time for a move */
    bool verbose;
};

struct engine_handlers {
    /* It can take engine_work_on. */
    void (*idle)(void *context);
    /* A legal move, for the turn that it was given. */
    void (*moved)(void *context, const char *move);
    /* Its process is gone, and `why` is a sentence. It is started again unless that `is_hopeless`:
     * it failed to start, or keeps failing with nothing to do. */
    void (*failed)(void *context, const char *why, bool is_hopeless);
};

/* Starts it from the loop. The configuration and the handlers must outlive it. */
struct engine *engine_new(struct event_base *base, const struct engine_config *config,
                          const struct engine_handlers *handlers, void *context);
void engine_free(struct engine *engine);

/* What it calls itself, or its command. */
const char *engine_name(const struct engine *engine);
bool engine_is_idle(const struct engine *engine);

/* Has it think; or, in a round that it has not followed, prepare and become idle again, so that
 * the clocks that it then gets are fresh. It keeps nothing that `turn` points to. */
void engine_work_on(struct engine *engine, const struct turn *turn);
/* The move that it is seeking, if any, is no longer wanted. */
void engine_cancel(struct engine *engine);

#endif
