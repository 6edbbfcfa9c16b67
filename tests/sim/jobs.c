#include "tests/sim/jobs.h"

#include "base/alloc.h"
#include "tests/sim/dice.h"

enum { SEARCH_NODES = 200, FAILED_READ_ODDS = 100 };

struct errand {
    struct job *job;
    uint64_t commits; /* when it was started */
    bool done;
};

void jobs_add(struct rig *rig, struct job *job)
{
    struct errand errand = {.job = job, .commits = rig->commits};
    vec_push(&rig->errands, alloc_copy(&errand, sizeof errand));
}

static void run(struct rig *rig, struct errand *errand)
{
    struct job *job = errand->job;
    if (job->kind != JOB_QUERY) {
        struct effort effort = {.workspace = rig->workspace, .nodes = SEARCH_NODES};
        job->run(job, job->kind == JOB_SEARCH ? &effort : NULL);
    } else if (one_in(&rig->rng, FAILED_READ_ODDS)) {
        job->query.failed = true;
    } else if (errand->commits < rig->commits) { /* so it takes in every earlier record */
        db_answer(rig->db, &job->query);
    } else {
        return;
    }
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
    if ((rig->fault == FAULT_LOST_JOB && errand->job->kind == JOB_PASSWORD) ||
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
