/* The threads that run searches and hash passwords. Quick jobs, bots' moves, longer searches and
 * passwords each have threads of their own, so that none waits behind another kind. */
#ifndef DAEMON_WORKERS_H
#define DAEMON_WORKERS_H

#include "core/api/job.h"

struct workers_config {
    size_t threads; /* for bots' moves; longer searches get half as many, and at least one */
    void *context;
    void (*wake)(void *context); /* from a worker's thread: workers_collect has something */
};

struct workers;

/* NULL, with `why`, if the threads cannot be started. */
struct workers *workers_new(const struct workers_config *config, struct buf *why);
/* After every job has been collected. */
void workers_free(struct workers *workers);

/* A JOB_SEARCH or a JOB_PASSWORD. */
void workers_add(struct workers *workers, struct job *job);
/* The jobs that are back, by their `queued` link. */
struct list workers_collect(struct workers *workers);

#endif
