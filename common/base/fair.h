/* A queue that is fair between flows, such as addresses. Each flow has a line of items, and is
 * charged for what they cost; next comes the first item of the flow that has used least. A flow
 * saves up nothing while it has no items, and one that is alone is never held back.
 *
 * A zeroed queue is empty; one whose names come from strangers gets a random `flows.seed`. */
#ifndef BASE_FAIR_H
#define BASE_FAIR_H

#include <stdbool.h>

#include "base/heap.h"
#include "base/list.h"
#include "base/map.h"

enum { FAIR_NAME_SIZE = 52 };

struct flow {
    char name[FAIR_NAME_SIZE];
    bool paused;
    size_t holds;
    int64_t used;
    struct list items;
    struct heap_node waiting;
    struct link idle;
};

struct fair_queue {
    size_t flow_size; /* optional: of a struct that begins with a flow, and is zeroed when new */
    struct map flows;
    struct heap waiting; /* flows that have items and are not paused, by `used` */
    struct list idle;    /* flows that nobody holds, remembered for a while with their charges */
    int64_t level;       /* the `used` of the flow that was served last */
};

/* The flow of that name, which stays in place until each hold is released. */
struct flow *fair_hold(struct fair_queue *queue, const char *name);
static inline void fair_hold_again(struct flow *flow)
{
    flow->holds++;
}

void fair_release(struct fair_queue *queue, struct flow *flow);
/* How many flows are held. */
size_t fair_flow_count(const struct fair_queue *queue);

/* These are as list_append and list_remove, for a flow that is held. */
void fair_add(struct fair_queue *queue, struct flow *flow, struct link *link, void *item);
void fair_remove(struct fair_queue *queue, struct flow *flow, struct link *link);
/* The item that is next, or NULL. fair_take also removes it. */
void *fair_peek(const struct fair_queue *queue);
void *fair_take(struct fair_queue *queue);

/* In any unit, so long as the queue has only one. */
void fair_charge(struct fair_queue *queue, struct flow *flow, int64_t cost);
/* A paused flow keeps its items, and is passed over. */
void fair_pause(struct fair_queue *queue, struct flow *flow, bool paused);
void fair_free(struct fair_queue *queue);

#endif
