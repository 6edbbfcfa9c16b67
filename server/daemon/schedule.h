/* Which job a few threads run next, and for how long. It has no thread and no clock of its own.
 *
 * The address that has had least of their time goes next. While jobs with a `within_ms` outnumber
 * the threads, the time is divided equally between addresses, and each one's part between its jobs:
 * under load a search gets weaker, not later. One schedule holds only jobs that have a `within_ms`,
 * or only jobs that have none. Start one with `threads`. */
#ifndef DAEMON_SCHEDULE_H
#define DAEMON_SCHEDULE_H

#include "base/fair.h"
#include "core/api/job.h"

struct ticket {
    struct job *job;
    struct flow *flow; /* which each of its address's tickets holds */
    struct link link;
    int64_t due_us, started_us;
};

struct schedule {
    size_t threads;
    struct fair_queue waiting;
};

void schedule_add(struct schedule *schedule, struct job *job, int64_t now_us);
/* NULL if none waits. */
struct ticket *schedule_start(struct schedule *schedule, int64_t now_us);
/* When a running ticket should stop, or NEVER. It changes as other tickets come and go. */
int64_t schedule_stop_us(const struct schedule *schedule, const struct ticket *ticket);
/* Frees the ticket. */
void schedule_finish(struct schedule *schedule, struct ticket *ticket, int64_t now_us);
/* With no ticket left. */
void schedule_free(struct schedule *schedule);

#endif
