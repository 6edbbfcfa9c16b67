/* The core's side of a job: who is waiting for it, and what happens when it is back. A kind of task
 * with more to carry is a struct that begins with `struct task`. */
#ifndef CORE_RUNTIME_TASK_H
#define CORE_RUNTIME_TASK_H

#include "core/runtime/core_state.h"
#include "core/wire/refusal.h"

struct task {
    struct job job;
    struct core *core;
    size_t size;
    uint64_t serial;
    struct link in_flight;
    void *owner;
    struct task **slot; /* the owner's pointer to it */
    void (*finish)(struct task *task);
    void (*release)(struct task *task); /* optional: lets go of what the larger struct holds */
    /* For a job that makes a request's answer by itself. */
    struct buf input, reply;
    struct refusal refusal;
};

/* Zeroed, of `size` bytes. */
void *task_new(struct core *core, enum job_kind kind, size_t size);
struct task *task_new_query(struct core *core, struct query query);
/* For one that was never started. */
void task_free(struct task *task);

/* `*slot` points to it until it is cancelled or back. Unless cancelled it is then given to
 * `finish`, and in either case freed. `payer` is its job's address. */
void task_start(struct task *task, const char *payer, void *owner, struct task **slot,
                void (*finish)(struct task *task));
/* For work that a timer finds due: starts a JOB_TURN, unless `*slot` has one, so that the work is
 * done within the payer's fair share. */
void task_await_turn(struct core *core, const char *payer, void *owner, struct task **slot,
                     void (*finish)(struct task *task));
/* Does nothing if `*slot` is NULL. */
void task_cancel(struct task **slot);
void task_cancel_all(struct core *core);
void task_done(struct job *job);

/* Whether a task whose serial is at most this is still with the driver. */
bool task_outlives(const struct core *core, uint64_t serial);

#endif
