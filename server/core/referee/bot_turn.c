#include "core/referee/bot_turn.h"

#include "core/referee/referee.h"
#include "core/referee/turn.h"
#include "core/rooms/seating.h"
#include "core/runtime/driver.h"

struct search *bot_turn_pose(const struct room *room, enum job_kind kind)
{
    const struct game *game = room->round.variant.game;
    struct search *search = task_new(room->core, kind, sizeof *search + game->state_size);
    search->seq = room->seq;
    search->position = (struct position){
        .variant = room->round.variant, .state = search->state, .seed = driver_random(room->core)};
    memcpy(search->state, room->round.state, game->state_size);
    if (game->resample) {
        struct rng rng = {driver_random(room->core)};
        game->resample(search->state, game->actor(search->state), &rng);
    }
    return search;
}

static void think(struct job *job, const struct effort *effort)
{
    struct search *search = CONTAINER_OF(job, struct search, task.job);
    const struct position *position = &search->position;
    search->move =
        bot_choose(search->bot, &position->variant, position->state, position->seed, effort);
}

static void play_answer(struct task *task)
{
    struct room *room = task->owner;
    turn_play(room, CONTAINER_OF(task, struct search, task)->move, room->core->now.ms);
    referee_run(room);
}

static void start(struct room *room, struct task *task, void (*finish)(struct task *))
{
    task_start(task, room_payer(room), room, &room->bot_task, finish);
}

static void start_search(struct room *room, struct bot bot)
{
    struct search *search = bot_turn_pose(room, JOB_SEARCH);
    search->bot = bot;
    search->task.job.run = think;
    search->task.job.within_ms = bot.level == BOT_EXPERT ? BOT_THINK_MS : 0;
    start(room, &search->task, play_answer);
}

static void hear_learner(struct task *task)
{
    struct room *room = task->owner;
    const struct learner_query *query = &task->job.query.learner;
    if (task->job.query.failed) {
        if (query->position.state)
            start_search(room, bot_of(BOT_LEARNER)); /* to play on without its memory */
        return;
    }
    if (room->learned != query->studied)
        room->changes |= CHANGED_ROOM;
    room->learned = query->studied;
    if (query->position.state)
        turn_play(room, query->move, room->core->now.ms);
    referee_run(room);
}

static void ask_learner(struct room *room, bool for_a_move)
{
    struct search *search = bot_turn_pose(room, JOB_QUERY);
    search->position.variant = variant_plain(&room->round.variant);
    if (!for_a_move)
        search->position.state = NULL;
    search->task.job.query =
        (struct query){.kind = QUERY_LEARNER, .learner = {.position = search->position}};
    start(room, &search->task, hear_learner);
}

void bot_turn_begin(struct room *room)
{
    task_cancel(&room->bot_task);
    const struct seat *actor = seating_actor(room);
    if (actor && !actor->member && actor->bot.level == BOT_LEARNER)
        ask_learner(room, true);
    else if (actor && !actor->member)
        start_search(room, actor->bot);
    else if (room->round.moves == 0 && actor && seating_has_learner(room))
        ask_learner(room, false);
}
