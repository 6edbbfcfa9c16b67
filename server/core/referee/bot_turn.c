#include "core/referee/bot_turn.h"

#include "base/alloc.h"
#include "core/referee/referee.h"
#include "core/referee/turn.h"
#include "core/rooms/seating.h"

struct bot_task {
    struct task task;
    enum bot_level level;
};

void bot_turn_pose(const struct room *room, struct task *task)
{
    const struct game *game = room->round.variant.game;
    struct query *query = &task->job.query;
    query->variant = room->round.variant;
    query->seed = world_random(room->core);
    query->state = alloc_copy(room->round.state, game->state_size);
    if (game->resample) {
        struct rng rng = {world_random(room->core)};
        game->resample(query->state, game->actor(query->state), &rng);
    }
}

static void think(struct job *job, const struct effort *effort)
{
    const struct bot_task *task = CONTAINER_OF(job, struct bot_task, task.job);
    struct query *query = &job->query;
    query->move = bot_choose(task->level, &query->variant, query->state, query->seed, effort);
}

static void play_answer(struct task *task)
{
    struct room *room = task->owner;
    turn_play(room, task->job.query.move, room->core->now.ms);
    referee_run(room);
}

static void start(struct room *room, struct task *task, void (*finish)(struct task *))
{
    task_start(task, room_payer(room), room, &room->bot_task, finish);
}

static void start_search(struct room *room, enum bot_level level)
{
    struct bot_task *search = task_new(room->core, JOB_SEARCH, sizeof *search);
    search->level = level;
    search->task.job.run = think;
    search->task.job.within_ms = level == BOT_EXPERT ? BOT_THINK_MS : 0;
    bot_turn_pose(room, &search->task);
    start(room, &search->task, play_answer);
}

static void hear_learner(struct task *task)
{
    struct room *room = task->owner;
    const struct query *query = &task->job.query;
    if (query->failed) {
        if (query->state)
            start_search(room, BOT_LEARNER); /* to play on without its memory */
        return;
    }
    if (room->learned != query->count)
        room->changes |= CHANGED_ROOM;
    room->learned = query->count;
    if (query->state)
        turn_play(room, query->move, room->core->now.ms);
    referee_run(room);
}

static void ask_learner(struct room *room, bool for_a_move)
{
    struct task *task = task_new_query(room->core, QUERY_LEARNER);
    task->job.query.variant = room->round.variant;
    if (for_a_move)
        bot_turn_pose(room, task);
    start(room, task, hear_learner);
}

void bot_turn_begin(struct room *room)
{
    task_cancel(&room->bot_task);
    const struct seat *actor = seating_actor(room);
    if (actor && !actor->member && actor->level == BOT_LEARNER)
        ask_learner(room, true);
    else if (actor && !actor->member)
        start_search(room, actor->level);
    else if (room->round.moves == 0 && actor && seating_has_level(room, BOT_LEARNER))
        ask_learner(room, false);
}
