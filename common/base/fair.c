/* Start-time fair queueing. */
#include "base/fair.h"

#include <assert.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"

enum { MAX_IDLE_FLOWS = 1024 };

static void forget_idlest(struct fair_queue *queue)
{
    struct flow *flow = list_first(&queue->idle);
    list_remove(&queue->idle, &flow->idle);
    map_remove(&queue->flows, flow->name);
    free(flow);
}

struct flow *fair_hold(struct fair_queue *queue, const char *name)
{
    struct flow *flow = map_get(&queue->flows, name);
    if (!flow) {
        flow = alloc_zeroed(1, MAX(queue->flow_size, sizeof *flow));
        text_copy(flow->name, sizeof flow->name, name);
        map_put(&queue->flows, flow->name, flow);
    }
    list_remove(&queue->idle, &flow->idle);
    flow->holds++;
    return flow;
}

void fair_release(struct fair_queue *queue, struct flow *flow)
{
    if (--flow->holds > 0)
        return;
    assert(flow->items.count == 0);
    if (queue->idle.count == MAX_IDLE_FLOWS)
        forget_idlest(queue);
    list_append(&queue->idle, &flow->idle, flow);
}

size_t fair_flow_count(const struct fair_queue *queue)
{
    return queue->flows.count - queue->idle.count;
}

static void requeue(struct fair_queue *queue, struct flow *flow)
{
    if (flow->items.count == 0 || flow->paused) {
        heap_remove(&queue->waiting, &flow->waiting);
        return;
    }
    flow->used = MAX(flow->used, queue->level);
    if (!flow->waiting.position || flow->waiting.key != flow->used)
        heap_set(&queue->waiting, &flow->waiting, flow->used);
}

void fair_add(struct fair_queue *queue, struct flow *flow, struct link *link, void *item)
{
    list_append(&flow->items, link, item);
    requeue(queue, flow);
}

void fair_remove(struct fair_queue *queue, struct flow *flow, struct link *link)
{
    list_remove(&flow->items, link);
    requeue(queue, flow);
}

static struct flow *next_flow(const struct fair_queue *queue)
{
    struct heap_node *first = heap_first(&queue->waiting);
    return first ? CONTAINER_OF(first, struct flow, waiting) : NULL;
}

void *fair_peek(const struct fair_queue *queue)
{
    const struct flow *flow = next_flow(queue);
    return flow ? list_first(&flow->items) : NULL;
}

void *fair_take(struct fair_queue *queue)
{
    struct flow *flow = next_flow(queue);
    if (!flow)
        return NULL;
    void *item = list_first(&flow->items);
    queue->level = flow->used;
    fair_remove(queue, flow, flow->items.first);
    return item;
}

void fair_charge(struct fair_queue *queue, struct flow *flow, int64_t cost)
{
    flow->used += cost;
    requeue(queue, flow);
}

void fair_pause(struct fair_queue *queue, struct flow *flow, bool paused)
{
    flow->paused = paused;
    requeue(queue, flow);
}

void fair_free(struct fair_queue *queue)
{
    map_free_values(&queue->flows);
    heap_free(&queue->waiting);
    queue->idle = (struct list){0};
}
