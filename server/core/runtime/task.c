#include "core/runtime/task.h"

#include <sodium.h>

#include "base/alloc.h"
#include "base/text.h"

void *task_new(struct core *core, enum job_kind kind, size_t size)
{
    struct task *task = alloc_zeroed(1, size);
    task->job.kind = kind;
    atomic_init(&task->job.cancelled, false);
    task->core = core;
    task->size = size;
    return task;
}

struct task *task_new_query(struct core *core, struct query query)
{
    struct task *task = task_new(core, JOB_QUERY, sizeof *task);
    task->job.query = query;
    return task;
}

void task_free(struct task *task)
{
    if (task->release)
        task->release(task);
    query_free(&task->job.query);
    buf_free(&task->input);
    buf_free(&task->reply);
    buf_free(&task->refusal.message);
    if (task->job.kind == JOB_PASSWORD)
        sodium_memzero(task, task->size);
    free(task);
}

void task_start(struct task *task, const char *payer, void *owner, struct task **slot,
                void (*finish)(struct task *task))
{
    struct core *core = task->core;
    assert(!*slot);
    *slot = task;
    text_copy(task->job.address, sizeof task->job.address, payer);
    task->job.bytes = task->size + task->input.len;
    task->owner = owner;
    task->slot = slot;
    task->finish = finish;
    task->serial = ++core->runtime.tasks_started;
    list_append(&core->runtime.tasks, &task->in_flight, task);
    core->driver.start_job(core->driver.context, &task->job);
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
    LIST_EACH (struct task, task, &core->runtime.tasks, in_flight)
        if (task->slot)
            task_cancel(task->slot);
}

void task_done(struct job *job)
{
    struct task *task = CONTAINER_OF(job, struct task, job);
    list_remove(&task->core->runtime.tasks, &task->in_flight);
    if (task->slot) {
        *task->slot = NULL;
        task->finish(task);
    }
    task_free(task);
}

bool task_outlives(const struct core *core, uint64_t serial)
{
    const struct task *oldest = list_first(&core->runtime.tasks);
    return oldest && oldest->serial <= serial;
}
