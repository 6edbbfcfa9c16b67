/* Which job a few threads run next, and for how long. It has no thread and no clock of its own.
 *
 * Jobs with a `within_ms` start in the order of their deadlines. When there are more of them than
 * threads, the time until the nearest deadline is divided equally between owners, and each owner's
 * part between its jobs: under load a search gets weaker, not later. Jobs with none go to their
 * owners by turns. One schedule holds only one of the two kinds. Start one with `threads`. */
#ifndef HOST_SCHEDULE_H
#define HOST_SCHEDULE_H

#include "base/map.h"
#include "base/vec.h"
#include "core/job.h"

struct ticket {
    struct job *job;
    struct owner *owner;
    int64_t rank; /* the lowest starts first: its deadline, or else its turn */
    int64_t started_ms;
};

struct schedule {
    size_t threads;
    size_t running;
    struct vec waiting; /* tickets, by rank */
    struct map owners;  /* those with a ticket */
    int64_t turn;
};

void schedule_add(struct schedule *schedule, struct job *job, int64_t now_ms);
/* NULL if none waits. */
struct ticket *schedule_start(struct schedule *schedule, int64_t now_ms);
/* When a running ticket should stop, or NEVER. It changes as other tickets come and go. */
int64_t schedule_stop_ms(const struct schedule *schedule, const struct ticket *ticket);
/* Frees the ticket. */
void schedule_finish(struct schedule *schedule, struct ticket *ticket);

/* With no ticket left. */
void schedule_free(struct schedule *schedule);

#endif
