#include "store/sqlite/steps/writer.h"

#include "base/alloc.h"
#include "store/sqlite/db/pruning.h"
#include "store/sqlite/db/queries.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/steps/checkpointer.h"
#include "store/sqlite/tables/saved_learners.h"

struct writer {
    struct writer_config config;
    struct submission inbox; /* under the mailbox's lock */
    struct submission taken;

    struct checkpointer *checkpointer;
    struct pruning pruning;
    struct pruner *pruner;
    size_t next_chore;
    int64_t steps_owed; /* to the chores, before the next commit */

    struct list waiting[APPLY_DEPTHS]; /* of asked, in the order of their positions */
    int64_t hurried, applied;          /* as the loop last asked, and as it was last told */
};

struct writer *writer_new(const struct writer_config *config)
{
    struct writer *writer = alloc_zeroed(1, sizeof *writer);
    writer->config = *config;
    writer->checkpointer = checkpointer_new(config->sql);
    writer->pruning = (struct pruning){
        .sql = config->sql, .applier = config->applier, .max_bytes = config->max_bytes};
    writer->pruner = pruner_new(&(struct pruner_config){
        .ops = &pruning_ops,
        .tables = &writer->pruning,
        .box = config->box,
        .max_bytes = config->max_bytes,
    });
    return writer;
}

void writer_free(struct writer *writer)
{
    checkpointer_free(writer->checkpointer);
    pruner_free(writer->pruner);
    buf_free(&writer->inbox.batch);
    buf_free(&writer->taken.batch);
    free(writer);
}

/* Batches change hands by swapping, so that their memory is used again. */
static void hand_over(struct submission *from, struct submission *to)
{
    if (from->batch.len > 0)
        buf_swap(&from->batch, &to->batch);
    list_move_all(&from->asked, &to->asked);
    to->hurried = from->hurried;
    to->answers_pruner |= from->answers_pruner;
    from->answers_pruner = false;
}

void writer_submit(struct writer *writer, struct submission *submission)
{
    mailbox_lock(writer->config.mailbox);
    hand_over(submission, &writer->inbox);
    mailbox_unlock_and_rouse(writer->config.mailbox);
}

static bool apply(struct writer *writer)
{
    return applier_step(writer->config.applier);
}

static bool prune(struct writer *writer)
{
    const struct writer_config *config = &writer->config;
    struct pruner_progress progress = {.applied = applier_reached(config->applier, APPLY_ARCHIVED),
                                       .look = applier_reached(config->applier, APPLY_FOLDED)};
    if (!pruner_is_due(writer->pruner, progress))
        return false;
    sql_begin(config->sql, SQL_WRITE);
    pruner_step(writer->pruner, progress, config->clock->unix_s(config->clock->context));
    return sql_end(config->sql);
}

static bool save_learner(struct writer *writer)
{
    return saved_learners_step(writer->config.copies, writer->config.sql);
}

/* A checkpoint comes first, and the rest take turns. False if none has work. */
static bool do_chore(struct writer *writer)
{
    static bool (*const chores[])(struct writer *) = {apply, prune, save_learner};
    if (checkpointer_step(writer->checkpointer))
        return true;
    writer->steps_owed = MAX(writer->steps_owed - 1, 0);
    for (size_t tried = 0; tried < COUNT_OF(chores); tried++)
        if (chores[writer->next_chore++ % COUNT_OF(chores)](writer))
            return true;
    writer->steps_owed = 0;
    return false;
}

/* A chore follows each commit even if the next batch is ready, so that applying keeps up. */
static void commit(struct writer *writer)
{
    const struct writer_config *config = &writer->config;
    int64_t began_us = store_clock_us(config->clock);
    if (applier_commit(config->applier, &writer->taken.batch))
        news_post_committed(config->box, store_clock_us(config->clock) - began_us);
    buf_clear(&writer->taken.batch);
    writer->steps_owed = 1 + applier_steps_owed(config->applier);
}

static void admit_queries(struct writer *writer)
{
    LIST_EACH (struct asked, asked, &writer->taken.asked, queued) {
        enum apply_depth depth = queries_need(&asked->job->query);
        asked->position = applier_demand(writer->config.applier, depth);
        list_remove(&writer->taken.asked, &asked->queued);
        list_append(&writer->waiting[depth], &asked->queued, asked);
    }
}

/* The loop may not have heard yet that what it is hurrying is applied already. */
static void admit_hurry(struct writer *writer)
{
    if (writer->taken.hurried == writer->hurried)
        return;
    writer->hurried = writer->taken.hurried;
    if (writer->hurried <= writer->applied)
        news_post_applied(writer->config.box, writer->applied, true);
    else
        applier_demand(writer->config.applier, APPLY_FOLDED);
}

/* Acts on the rest of a submission, once its batch is committed. */
static void admit(struct writer *writer)
{
    if (writer->taken.batch.len > 0)
        return;
    admit_queries(writer);
    admit_hurry(writer);
    if (writer->taken.answers_pruner)
        pruner_hear_answer(writer->pruner, applier_demand(writer->config.applier, APPLY_ARCHIVED));
    writer->taken.answers_pruner = false;
}

static void release_queries(struct writer *writer, enum apply_depth depth)
{
    struct list *waiting = &writer->waiting[depth];
    struct list ready = {0};
    LIST_EACH (struct asked, asked, waiting, queued) {
        if (asked->position > applier_reached(writer->config.applier, depth))
            break;
        list_remove(waiting, &asked->queued);
        list_append(&ready, &asked->queued, asked);
    }
    reader_ask(writer->config.reader, &ready);
}

static void report_progress(struct writer *writer)
{
    release_queries(writer, APPLY_ARCHIVED);
    release_queries(writer, APPLY_FOLDED);
    int64_t applied = applier_reached(writer->config.applier, APPLY_FOLDED);
    if (applied > writer->applied)
        news_post_applied(writer->config.box, applied, writer->applied < writer->hurried);
    writer->applied = applied;
}

static void report(struct writer *writer)
{
    struct buf why = {0};
    if (file_is_sound(writer->config.sql, &why)) {
        report_progress(writer);
        return;
    }
    news_post_failure(writer->config.box, buf_text(&why));
    buf_free(&why);
    for (size_t depth = 0; depth < APPLY_DEPTHS; depth++)
        news_post_all_failed(writer->config.box, &writer->waiting[depth]);
}

bool writer_step(struct writer *writer)
{
    mailbox_lock(writer->config.mailbox);
    hand_over(&writer->inbox, &writer->taken);
    mailbox_unlock(writer->config.mailbox);

    admit(writer);
    bool has_batch = writer->taken.batch.len > 0;
    bool did_chore = (!has_batch || writer->steps_owed > 0) && do_chore(writer);
    if (has_batch && !did_chore) {
        commit(writer);
        admit(writer);
    }
    report(writer);
    return has_batch || did_chore;
}
