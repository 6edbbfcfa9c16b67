#include "host/schedule.h"

#include "base/alloc.h"

struct owner {
    char key[PLAYER_KEY_SIZE];
    size_t tasks;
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
    return ((const struct task *)schedule->waiting.items[place])->rank;
}

void schedule_add(struct schedule *schedule, struct job *job, int64_t now_ms)
{
    struct owner *owner = find_owner(schedule, job->owner);
    owner->tasks++;
    owner->last_turn = MAX(owner->last_turn, schedule->turn) + 1;
    struct task task = {
        .job = job,
        .owner = owner,
        .rank = job->within_ms > 0 ? now_ms + job->within_ms : owner->last_turn,
    };
    size_t place = schedule->waiting.count;
    while (place > 0 && rank_at(schedule, place - 1) > task.rank)
        place--;
    vec_insert(&schedule->waiting, place, alloc_copy(&task, sizeof task));
}

struct task *schedule_start(struct schedule *schedule, int64_t now_ms)
{
    if (schedule->waiting.count == 0)
        return NULL;
    struct task *task = vec_remove(&schedule->waiting, 0);
    task->started_ms = now_ms;
    schedule->turn = task->rank;
    schedule->running++;
    return task;
}

int64_t schedule_stop_ms(const struct schedule *schedule, const struct task *task)
{
    if (task->job->within_ms == 0)
        return NEVER;
    if (schedule->running + schedule->waiting.count <= schedule->threads)
        return task->rank;
    int64_t span_ms = MIN(task->rank, rank_at(schedule, 0)) - task->started_ms;
    int64_t parts = (int64_t)(schedule->owners.count * task->owner->tasks);
    int64_t share_ms = span_ms * (int64_t)schedule->threads / parts;
    return task->started_ms + MIN(share_ms, span_ms);
}

void schedule_finish(struct schedule *schedule, struct task *task)
{
    struct owner *owner = task->owner;
    if (--owner->tasks == 0) {
        map_remove(&schedule->owners, owner->key);
        free(owner);
    }
    schedule->running--;
    free(task);
}

void schedule_free(struct schedule *schedule)
{
    vec_free(&schedule->waiting);
    map_free(&schedule->owners);
}
