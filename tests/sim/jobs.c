#include "tests/sim/jobs.h"

#include "base/alloc.h"
#include "tests/sim/dice.h"

enum { SEARCH_NODES = 200, FAILED_READ_ODDS = 100 };

struct errand {
    struct job *job;
    bool in_store, done;
};

void jobs_add(struct rig *rig, struct job *job)
{
    struct errand errand = {.job = job, .in_store = job->kind == JOB_QUERY};
    if (errand.in_store && one_in(&rig->rng, FAILED_READ_ODDS)) {
        job->query.failed = errand.done = true;
        errand.in_store = false;
    }
    vec_push(&rig->errands, alloc_copy(&errand, sizeof errand));
    if (errand.in_store)
        store_ask(rig->witness->store, job);
}

void jobs_answered(struct rig *rig, const struct job *job)
{
    for (size_t i = 0; i < rig->errands.count; i++) {
        struct errand *errand = rig->errands.items[i];
        if (errand->job == job)
            *errand = (struct errand){.job = errand->job, .done = true};
    }
}

bool jobs_are_in_store(const struct rig *rig)
{
    for (size_t i = 0; i < rig->errands.count; i++)
        if (((const struct errand *)rig->errands.items[i])->in_store)
            return true;
    return false;
}

static void run(struct rig *rig, struct errand *errand)
{
    struct job *job = errand->job;
    struct effort effort = {.workspace = rig->workspace, .nodes = SEARCH_NODES};
    job->run(job, job->kind == JOB_SEARCH ? &effort : NULL);
    errand->done = true;
}

static void hand_back(struct rig *rig, size_t index)
{
    struct errand *errand = vec_remove(&rig->errands, index);
    rig_begin_episode(rig, CAUSE_JOB, 0)->read_failed = errand->job->query.failed;
    core_job_done(rig->core, errand->job);
    free(errand);
}

void jobs_advance(struct rig *rig)
{
    if (rig->errands.count == 0)
        return;
    size_t index = rng_below(&rig->rng, rig->errands.count);
    struct errand *errand = rig->errands.items[index];
    bool cancelled = atomic_load(&errand->job->cancelled);
    if (errand->in_store || (rig->fault == FAULT_LOST_JOB && errand->job->kind == JOB_PASSWORD) ||
        (rig->fault == FAULT_CANCELLED_JOB_KEPT && cancelled))
        return;
    if (errand->done || cancelled)
        hand_back(rig, index);
    else
        run(rig, errand);
}

void jobs_abandon(struct rig *rig)
{
    while (rig->errands.count > 0)
        hand_back(rig, 0);
}
