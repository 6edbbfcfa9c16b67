#include "store/pruner.h"

#include "base/alloc.h"
#include "store/tuning.h"

enum task {
    TASK_NONE,
    TASK_ROUNDS,
    TASK_TOURNAMENTS,
    TASK_OLDEST_GUESTS,
    TASK_EXPIRED_GUESTS,
    TASK_SHRINK,
};

static const struct rank before_all = {.expires = INT64_MIN};

struct pruner {
    const struct pruner_ops *ops;
    void *tables;
    struct news_box *box;
    int64_t max_bytes;
    bool logged;

    int64_t looked_at;
    enum task task;
    struct sweep sweep;
    int64_t awaited; /* the position that must be applied first; NEVER while the core is asked */
    int64_t sweep_again_s;

    int64_t last_round;      /* those up to here that remain have an account in them */
    int64_t review_again_s;  /* but accounts get deleted */
    int64_t last_tournament; /* as `last_round`, but some were not over yet */
};

struct pruner *pruner_new(const struct pruner_config *config)
{
    struct pruner pruner = {.ops = config->ops,
                            .tables = config->tables,
                            .box = config->box,
                            .max_bytes = config->max_bytes > 0 ? config->max_bytes : INT64_MAX,
                            .looked_at = -1};
    return alloc_copy(&pruner, sizeof pruner);
}

void pruner_free(struct pruner *pruner)
{
    free(pruner);
}

static bool has_room(const struct pruner *pruner)
{
    return pruner->ops->kept_bytes(pruner->tables) <=
           pruner->max_bytes - pruner->max_bytes / PRUNE_MARGIN_SHARE;
}

static void log_once(struct pruner *pruner)
{
    if (pruner->logged)
        return;
    pruner->logged = true;
    struct buf limit = {0};
    buf_add_int(&limit, pruner->max_bytes);
    news_log(pruner->box, LOG_LEVEL_WARN, "max_data_reached", "bytes", buf_text(&limit));
    buf_free(&limit);
}

static enum task choose_task(struct pruner *pruner, int64_t look, int64_t now_s)
{
    if (now_s >= pruner->sweep_again_s) {
        pruner->sweep_again_s = now_s + PRUNE_AGAIN_S;
        pruner->sweep =
            (struct sweep){.at = before_all, .last = {.expires = now_s, .id = INT64_MAX}};
        return TASK_EXPIRED_GUESTS;
    }
    pruner->looked_at = look;
    if (pruner->ops->kept_bytes(pruner->tables) <= pruner->max_bytes)
        return TASK_SHRINK;
    log_once(pruner);
    return TASK_ROUNDS;
}

static enum task prune_rounds(struct pruner *pruner, int64_t now_s)
{
    if (has_room(pruner))
        return TASK_SHRINK;
    if (pruner->ops->drop_rounds(pruner->tables, &pruner->last_round))
        return TASK_ROUNDS;
    if (now_s >= pruner->review_again_s) {
        pruner->review_again_s = now_s + PRUNE_AGAIN_S;
        pruner->last_round = pruner->last_tournament = 0;
        return TASK_ROUNDS;
    }
    return TASK_TOURNAMENTS;
}

static enum task prune_tournaments(struct pruner *pruner)
{
    if (has_room(pruner))
        return TASK_SHRINK;
    if (pruner->ops->drop_tournament(pruner->tables, &pruner->last_tournament))
        return TASK_TOURNAMENTS;
    int64_t spared = MIN(pruner->max_bytes / KEPT_GUEST_BYTES, KEPT_GUESTS_MAX);
    pruner->sweep = (struct sweep){.at = before_all, .last = before_all};
    pruner->ops->find_guest(pruner->tables, spared, &pruner->sweep.last);
    return TASK_OLDEST_GUESTS;
}

static enum task propose_guests(struct pruner *pruner, int64_t applied)
{
    if (pruner->task == TASK_OLDEST_GUESTS && has_room(pruner))
        return TASK_SHRINK;
    struct proposed_guests guests = {0};
    pruner->ops->sweep_on(pruner->tables, &pruner->sweep, &guests);
    if (guests.count == 0)
        return TASK_SHRINK;
    news_post_guests(pruner->box, &guests, applied);
    pruner->awaited = NEVER;
    return pruner->task;
}

static enum task shrink(struct pruner *pruner)
{
    return pruner->ops->shrink && pruner->ops->shrink(pruner->tables) ? TASK_SHRINK : TASK_NONE;
}

bool pruner_is_due(const struct pruner *pruner, struct pruner_progress progress)
{
    return (pruner->task != TASK_NONE || pruner->looked_at != progress.look) &&
           progress.applied >= pruner->awaited;
}

void pruner_step(struct pruner *pruner, struct pruner_progress progress, int64_t now_s)
{
    if (pruner->task == TASK_NONE)
        pruner->task = choose_task(pruner, progress.look, now_s);
    else if (pruner->task == TASK_ROUNDS)
        pruner->task = prune_rounds(pruner, now_s);
    else if (pruner->task == TASK_TOURNAMENTS)
        pruner->task = prune_tournaments(pruner);
    else if (pruner->task == TASK_SHRINK)
        pruner->task = shrink(pruner);
    else
        pruner->task = propose_guests(pruner, progress.applied);
}

void pruner_hear_answer(struct pruner *pruner, int64_t position)
{
    pruner->awaited = position;
}
