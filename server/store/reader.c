#include "store/reader.h"

#include <sodium.h>

#include "base/alloc.h"
#include "store/tuning.h"

struct reader {
    struct reader_config config;
    struct list inbox; /* under the mailbox's lock */
    struct learners *learners;
    struct fair_queue queue; /* of asked, charged in microseconds */
    bool cut_off;            /* from its source, for good */
};

struct reader *reader_new(const struct reader_config *config)
{
    struct reader *reader = alloc_zeroed(1, sizeof *reader);
    reader->config = *config;
    reader->learners = learners_new(config->source, config->copies);
    randombytes_buf(&reader->queue.flows.seed, sizeof reader->queue.flows.seed);
    return reader;
}

void reader_free(struct reader *reader)
{
    fair_free(&reader->queue);
    learners_free(reader->learners);
    free(reader);
}

struct learners *reader_learners(const struct reader *reader)
{
    return reader->learners;
}

void reader_ask(struct reader *reader, struct list *ready)
{
    if (ready->count == 0)
        return;
    mailbox_lock(reader->config.mailbox);
    list_move_all(ready, &reader->inbox);
    mailbox_unlock_and_rouse(reader->config.mailbox);
}

static void take_inbox(struct reader *reader)
{
    struct list arrived = {0};
    mailbox_lock(reader->config.mailbox);
    list_move_all(&reader->inbox, &arrived);
    mailbox_unlock(reader->config.mailbox);
    LIST_EACH (struct asked, asked, &arrived, queued) {
        list_remove(&arrived, &asked->queued);
        asked->flow = fair_hold(&reader->queue, asked->job->address);
        fair_add(&reader->queue, asked->flow, &asked->queued, asked);
    }
}

static bool try_learner(struct reader *reader, struct learner_query *query, int64_t waited_us)
{
    struct learners *learners = reader->learners;
    if (learners_study(learners, &query->position.variant) &&
        waited_us < STUDY_BEFORE_ANSWER_MS * 1000)
        return false;
    learners_answer(learners, query);
    return true;
}

/* False if it takes another step: a list is not whole, or a learner has more to study and time for
 * it. */
static bool try_to_answer(struct reader *reader, struct asked *asked, int64_t now_us)
{
    struct query *query = &asked->job->query;
    if (atomic_load(&asked->job->cancelled)) {
        query->failed = true;
        return true;
    }
    const struct source *source = &reader->config.source;
    bool is_whole = query->kind == QUERY_LEARNER
                        ? try_learner(reader, &query->learner, now_us - asked->since_us)
                        : source->ops->answer(source->connection, query);
    query->failed = source->ops->error(source->connection) != NULL;
    return is_whole || query->failed;
}

static void serve(struct reader *reader, struct asked *asked)
{
    int64_t began_us = store_clock_us(reader->config.clock);
    bool answered = try_to_answer(reader, asked, began_us);
    fair_charge(&reader->queue, asked->flow, store_clock_us(reader->config.clock) - began_us);
    if (answered) {
        fair_release(&reader->queue, asked->flow);
        news_post_answered(reader->config.box, asked);
    } else {
        fair_add(&reader->queue, asked->flow, &asked->queued, asked);
    }
}

static void report_error(struct reader *reader)
{
    const struct source *source = &reader->config.source;
    const char *error = source->ops->error(source->connection);
    if (!error || reader->cut_off)
        return;
    news_log(reader->config.box, LOG_LEVEL_ERROR, "query_failed", "why", error);
    reader->cut_off = !source->ops->recover(source->connection);
    if (reader->cut_off)
        news_post_failure(reader->config.box, error);
}

/* A learner that has answered before it had caught up gets only the time that no query wants. */
bool reader_step(struct reader *reader)
{
    take_inbox(reader);
    struct asked *asked = fair_take(&reader->queue);
    const struct variant *behind = learners_behind(reader->learners);
    if (asked)
        serve(reader, asked);
    else if (behind)
        learners_study(reader->learners, behind);
    report_error(reader);
    return asked || behind;
}

static bool step(void *reader)
{
    return reader_step(reader);
}

struct thread reader_thread(struct reader *reader)
{
    return (struct thread){.mailbox = reader->config.mailbox, .step = step, .context = reader};
}
