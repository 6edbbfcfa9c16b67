#include "core/runtime/task.h"

#include <sodium.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/player.h"

void *task_new(struct core *core, enum job_kind kind, size_t size)
{
    struct task *task = alloc_zeroed(1, size);
    task->job.kind = kind;
    atomic_init(&task->job.cancelled, false);
    task->core = core;
    task->size = size;
    return task;
}

struct task *task_new_query(struct core *core, enum query_kind kind)
{
    struct task *task = task_new(core, JOB_QUERY, sizeof *task);
    task->job.query.kind = kind;
    return task;
}

void task_free(struct task *task)
{
    if (task->subject)
        player_release(task->subject);
    query_free(&task->job.query);
    buf_free(&task->reply);
    buf_free(&task->refusal.message);
    if (task->job.kind == JOB_PASSWORD)
        sodium_memzero(task, task->size);
    free(task);
}

static size_t count_bytes(const struct task *task)
{
    const struct query *query = &task->job.query;
    return task->size + query->text.len + (query->state ? query->variant.game->state_size : 0);
}

void task_start(struct task *task, const char *payer, void *owner, struct task **slot,
                void (*finish)(struct task *task))
{
    struct core *core = task->core;
    assert(!*slot);
    *slot = task;
    text_copy(task->job.address, sizeof task->job.address, payer);
    task->job.bytes = count_bytes(task);
    task->owner = owner;
    task->slot = slot;
    task->finish = finish;
    task->serial = ++core->tasks_started;
    list_append(&core->tasks, &task->in_flight, task);
    core->host.start_job(core->host.context, &task->job);
}

void task_await_turn(struct core *core, const char *payer, void *owner, struct task **slot,
                     void (*finish)(struct task *task))
{
    if (!*slot)
        task_start(task_new(core, JOB_TURN, sizeof(struct task)), payer, owner, slot, finish);
}

void task_cancel(struct task **slot)
{
    struct task *task = *slot;
    if (!task)
        return;
    atomic_store(&task->job.cancelled, true);
    task->slot = NULL;
    *slot = NULL;
}

void task_cancel_all(struct core *core)
{
    LIST_EACH (struct task, task, &core->tasks, in_flight)
        if (task->slot)
            task_cancel(task->slot);
}

void task_done(struct job *job)
{
    struct task *task = CONTAINER_OF(job, struct task, job);
    list_remove(&task->core->tasks, &task->in_flight);
    if (task->slot) {
        *task->slot = NULL;
        task->finish(task);
    }
    task_free(task);
}

bool task_outlives(const struct core *core, uint64_t serial)
{
    const struct task *oldest = list_first(&core->tasks);
    return oldest && oldest->serial <= serial;
}
