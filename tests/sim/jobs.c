#include "tests/sim/jobs.h"

#include "base/alloc.h"
#include "tests/sim/dice.h"

enum { SEARCH_NODES = 200, FAILED_READ_ODDS = 100 };

struct errand {
    struct job *job;
    uint64_t commits; /* when it was started */
    bool done;
};

void jobs_add(struct stage *stage, struct job *job)
{
    struct errand errand = {.job = job, .commits = stage->commits};
    vec_push(&stage->errands, alloc_copy(&errand, sizeof errand));
}

static void run(struct stage *stage, struct errand *errand)
{
    struct job *job = errand->job;
    if (job->kind != JOB_QUERY) {
        struct effort effort = {.workspace = stage->workspace, .nodes = SEARCH_NODES};
        job->run(job, job->kind == JOB_SEARCH ? &effort : NULL);
    } else if (one_in(&stage->rng, FAILED_READ_ODDS)) {
        job->query.failed = true;
    } else if (errand->commits < stage->commits) { /* so it takes in every earlier record */
        db_answer(stage->db, &job->query);
    } else {
        return;
    }
    errand->done = true;
}

static void hand_back(struct stage *stage, size_t index)
{
    struct errand *errand = vec_remove(&stage->errands, index);
    stage_begin_scene(stage, CAUSE_JOB, 0)->read_failed = errand->job->query.failed;
    core_job_done(stage->core, errand->job);
    free(errand);
}

void jobs_advance(struct stage *stage)
{
    if (stage->errands.count == 0)
        return;
    size_t index = rng_below(&stage->rng, stage->errands.count);
    struct errand *errand = stage->errands.items[index];
    bool cancelled = atomic_load(&errand->job->cancelled);
    if ((stage->fault == FAULT_LOST_JOB && errand->job->kind == JOB_PASSWORD) ||
        (stage->fault == FAULT_CANCELLED_JOB_KEPT && cancelled))
        return;
    if (errand->done || cancelled)
        hand_back(stage, index);
    else
        run(stage, errand);
}

void jobs_abandon(struct stage *stage)
{
    while (stage->errands.count > 0)
        hand_back(stage, 0);
}
