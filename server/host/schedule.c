#include "host/schedule.h"

#include "base/alloc.h"

struct owner {
    char key[PLAYER_KEY_SIZE];
    size_t tickets;
    int64_t last_turn;
};

static struct owner *find_owner(struct schedule *schedule, uint64_t id)
{
    struct owner fresh = {0};
    player_key(id, fresh.key);
    struct owner *owner = map_get(&schedule->owners, fresh.key);
    if (!owner) {
        owner = alloc_copy(&fresh, sizeof fresh);
        map_put(&schedule->owners, owner->key, owner);
    }
    return owner;
}

static int64_t rank_at(const struct schedule *schedule, size_t place)
{
    return ((const struct ticket *)schedule->waiting.items[place])->rank;
}

void schedule_add(struct schedule *schedule, struct job *job, int64_t now_ms)
{
    struct owner *owner = find_owner(schedule, job->owner);
    owner->tickets++;
    owner->last_turn = MAX(owner->last_turn, schedule->turn) + 1;
    struct ticket ticket = {
        .job = job,
        .owner = owner,
        .rank = job->within_ms > 0 ? now_ms + job->within_ms : owner->last_turn,
    };
    size_t place = schedule->waiting.count;
    while (place > 0 && rank_at(schedule, place - 1) > ticket.rank)
        place--;
    vec_insert(&schedule->waiting, place, alloc_copy(&ticket, sizeof ticket));
}

struct ticket *schedule_start(struct schedule *schedule, int64_t now_ms)
{
    if (schedule->waiting.count == 0)
        return NULL;
    struct ticket *ticket = vec_remove(&schedule->waiting, 0);
    ticket->started_ms = now_ms;
    schedule->turn = ticket->rank;
    schedule->running++;
    return ticket;
}

int64_t schedule_stop_ms(const struct schedule *schedule, const struct ticket *ticket)
{
    if (ticket->job->within_ms == 0)
        return NEVER;
    if (schedule->running + schedule->waiting.count <= schedule->threads)
        return ticket->rank;
    int64_t span_ms = MIN(ticket->rank, rank_at(schedule, 0)) - ticket->started_ms;
    int64_t parts = (int64_t)(schedule->owners.count * ticket->owner->tickets);
    int64_t share_ms = span_ms * (int64_t)schedule->threads / parts;
    return ticket->started_ms + MIN(share_ms, span_ms);
}

void schedule_finish(struct schedule *schedule, struct ticket *ticket)
{
    struct owner *owner = ticket->owner;
    if (--owner->tickets == 0) {
        map_remove(&schedule->owners, owner->key);
        free(owner);
    }
    schedule->running--;
    free(ticket);
}

void schedule_free(struct schedule *schedule)
{
    vec_free(&schedule->waiting);
    map_free(&schedule->owners);
}
