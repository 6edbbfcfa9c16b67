#include "store/postgres/pg_writer.h"

#include "base/alloc.h"
#include "store/postgres/tables/pg_archive.h"
#include "store/postgres/tables/pg_learners.h"
#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_players.h"
#include "store/postgres/tables/pg_pruning.h"
#include "store/postgres/tables/pg_rooms.h"
#include "store/postgres/tables/pg_tournaments.h"
#include "store/tuning.h"

enum { LOOK_EVERY_BYTES = 256 * KIB };

struct pg_writer {
    struct pg_writer_config config;
    struct pg_submission inbox; /* under the mailbox's lock */
    struct pg_submission taken;

    int64_t last_round;
    struct pg_pruning pruning;
    struct pruner *pruner;
    struct pruner_progress progress;
};

struct pg_writer *pg_writer_new(const struct pg_writer_config *config)
{
    struct pg_writer *writer = alloc_zeroed(1, sizeof *writer);
    writer->config = *config;
    writer->pruning = (struct pg_pruning){.pg = config->pg, .epoch = config->epoch};
    writer->pruner = pruner_new(&(struct pruner_config){
        .ops = &pg_pruning_ops,
        .tables = &writer->pruning,
        .box = config->box,
        .max_bytes = config->max_bytes,
    });
    return writer;
}

void pg_submission_free(struct pg_submission *submission)
{
    batch_free(&submission->batch);
    columns_free(&submission->marks);
}

void pg_writer_free(struct pg_writer *writer)
{
    pruner_free(writer->pruner);
    pg_submission_free(&writer->inbox);
    pg_submission_free(&writer->taken);
    free(writer);
}

void pg_writer_prepare(struct pg_writer *writer)
{
    pg_lease_fence(writer->config.pg, writer->config.epoch);
    writer->last_round = pg_number(writer->config.pg, "SELECT last_round FROM totals", NULL);
}

/* Batches change hands by swapping, so that their memory is used again. */
static void hand_over(struct pg_submission *from, struct pg_submission *to)
{
    if (batch_count(&from->batch) > 0) {
        struct batch empty = to->batch;
        to->batch = from->batch;
        to->marks = from->marks;
        to->position = from->position;
        from->batch = empty;
        from->marks = (struct columns){0};
    }
    list_move_all(&from->asked, &to->asked);
    to->hurried |= from->hurried;
    to->answers_pruner |= from->answers_pruner;
    from->hurried = from->answers_pruner = false;
}

void pg_writer_submit(struct pg_writer *writer, struct pg_submission *submission)
{
    mailbox_lock(writer->config.mailbox);
    hand_over(submission, &writer->inbox);
    mailbox_unlock_and_rouse(writer->config.mailbox);
}

/* One round trip, with at most one statement for each kind of change. */
static void commit(struct pg_writer *writer)
{
    const struct pg_writer_config *config = &writer->config;
    struct pg_submission *taken = &writer->taken;
    int64_t began_us = store_clock_us(config->clock);
    pg_lease_fence(config->pg, config->epoch);
    columns_queue(&taken->marks, config->pg, PG_PUT_LATEST("marks", "node", "mark"));
    pg_settings_write(config->pg, &taken->batch);
    pg_rooms_write(config->pg, &taken->batch);
    pg_players_write(config->pg, &taken->batch);
    pg_tournaments_write(config->pg, &taken->batch);
    pg_archive_write(config->pg, &taken->batch, &writer->last_round);
    if (pg_sync(config->pg))
        news_post_committed(config->box, store_clock_us(config->clock) - began_us);
    batch_clear(&taken->batch);
    writer->progress.applied = taken->position;
}

/* Acts on the rest of a submission, once its batch is committed. */
static void admit(struct pg_writer *writer)
{
    struct pg_submission *taken = &writer->taken;
    struct pruner_progress *progress = &writer->progress;
    reader_ask(writer->config.reader, &taken->asked);
    if (taken->hurried || progress->applied - progress->look >= LOOK_EVERY_BYTES)
        progress->look = progress->applied;
    if (taken->answers_pruner)
        pruner_hear_answer(writer->pruner, progress->applied);
    taken->hurried = taken->answers_pruner = false;
}

static bool prune(struct pg_writer *writer)
{
    const struct store_clock *clock = writer->config.clock;
    if (!pruner_is_due(writer->pruner, writer->progress))
        return false;
    pruner_step(writer->pruner, writer->progress, clock->unix_s(clock->context));
    return true;
}

static bool save_learner(struct pg_writer *writer)
{
    const struct pg_writer_config *config = &writer->config;
    struct learner_copy *copy = learner_copies_take(config->copies);
    if (!copy)
        return false;
    pg_lease_fence(config->pg, config->epoch);
    pg_learners_write(config->pg, copy);
    pg_sync(config->pg);
    learner_copy_free(copy);
    return true;
}

static void report_failure(struct pg_writer *writer)
{
    struct buf why = {0};
    buf_printf(&why, "cannot use PostgreSQL: %s", pg_error(writer->config.pg));
    news_post_failure(writer->config.box, buf_text(&why));
    buf_free(&why);
    news_post_all_failed(writer->config.box, &writer->taken.asked);
    pg_interrupt(writer->config.reading);
}

bool pg_writer_step(struct pg_writer *writer)
{
    struct pg *pg = writer->config.pg;
    mailbox_lock(writer->config.mailbox);
    hand_over(&writer->inbox, &writer->taken);
    mailbox_unlock(writer->config.mailbox);

    bool worked = batch_count(&writer->taken.batch) > 0;
    if (worked)
        commit(writer);
    if (!pg_error(pg)) {
        admit(writer);
        worked = save_learner(writer) || prune(writer) || worked;
    }
    if (pg_error(pg))
        report_failure(writer);
    return worked;
}
