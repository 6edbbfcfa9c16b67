#include "daemon/schedule.h"

#include "base/alloc.h"
#include "core/api/limits.h"

enum { US_PER_MS = 1000, SHORTEST_SPAN_US = BOT_THINK_MS / 2 * US_PER_MS };

void schedule_add(struct schedule *schedule, struct job *job, int64_t now_us)
{
    struct ticket *ticket = alloc_zeroed(1, sizeof *ticket);
    *ticket = (struct ticket){
        .job = job,
        .flow = fair_hold(&schedule->waiting, job->address),
        .due_us = now_us + job->within_ms * US_PER_MS,
    };
    fair_add(&schedule->waiting, ticket->flow, &ticket->link, ticket);
}

struct ticket *schedule_start(struct schedule *schedule, int64_t now_us)
{
    struct ticket *ticket = fair_take(&schedule->waiting);
    if (ticket)
        ticket->started_us = now_us;
    return ticket;
}

/* The ticket's part of a span of time. */
static int64_t part_us(const struct schedule *schedule, const struct ticket *ticket,
                       int64_t span_us)
{
    int64_t parts = (int64_t)(fair_flow_count(&schedule->waiting) * ticket->flow->holds);
    return MIN(span_us * (int64_t)schedule->threads / parts, span_us);
}

int64_t schedule_stop_us(const struct schedule *schedule, const struct ticket *ticket)
{
    const struct ticket *next = fair_peek(&schedule->waiting);
    if (ticket->job->within_ms == 0)
        return NEVER;
    if (!next)
        return ticket->due_us;
    /* A search makes way for one that is due sooner, but nobody can cut it down to nothing. */
    int64_t others_us = MAX(next->due_us, ticket->started_us + SHORTEST_SPAN_US);
    int64_t span_us = MIN(ticket->due_us, others_us) - ticket->started_us;
    return ticket->started_us + part_us(schedule, ticket, span_us);
}

/* A search is charged its whole part, so that equal addresses go strictly by turns. */
void schedule_finish(struct schedule *schedule, struct ticket *ticket, int64_t now_us)
{
    int64_t whole_us = part_us(schedule, ticket, ticket->job->within_ms * US_PER_MS);
    fair_charge(&schedule->waiting, ticket->flow, MAX(now_us - ticket->started_us, whole_us) + 1);
    fair_release(&schedule->waiting, ticket->flow);
    free(ticket);
}

void schedule_free(struct schedule *schedule)
{
    fair_free(&schedule->waiting);
}
