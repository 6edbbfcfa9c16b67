#include "store/sqlite/steps/reader.h"

#include "base/alloc.h"
#include "store/sqlite/db/queries.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/file/tuning.h"

struct reader {
    struct reader_config config;
    struct list inbox; /* under the mailbox's lock */
    struct sql *sql;
    struct fair_queue queue; /* of asked, charged in microseconds */
};

struct reader *reader_new(const struct reader_config *config)
{
    struct reader *reader = alloc_zeroed(1, sizeof *reader);
    reader->config = *config;
    reader->sql = file_connect(config->path);
    sqlite3_randomness(sizeof reader->queue.flows.seed, &reader->queue.flows.seed);
    return reader;
}

bool reader_is_connected(const struct reader *reader)
{
    return !sql_error(reader->sql);
}

void reader_free(struct reader *reader)
{
    fair_free(&reader->queue);
    file_close(reader->sql);
    free(reader);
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

/* False if it takes another step: a list is not whole, or a learner has more to study and time for
 * it. */
static bool try_to_answer(struct reader *reader, struct asked *asked, int64_t now_us)
{
    struct query *query = &asked->job->query;
    struct learners *learners = reader->config.learners;
    if (atomic_load(&asked->job->cancelled)) {
        query->failed = true;
        return true;
    }
    if (queries_prepare(reader->sql, learners, query) &&
        now_us - asked->since_us < STUDY_BEFORE_ANSWER_MS * 1000)
        return false;
    return queries_answer(reader->sql, learners, query);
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

static void study(struct reader *reader, const struct variant *variant)
{
    sql_begin(reader->sql, SQL_READ);
    learners_study(reader->config.learners, reader->sql, variant);
    sql_end(reader->sql);
}

/* A learner that has answered before it had caught up gets only the time that no query wants. */
bool reader_step(struct reader *reader)
{
    take_inbox(reader);
    struct asked *asked = fair_take(&reader->queue);
    const struct variant *behind = learners_behind(reader->config.learners);
    if (asked)
        serve(reader, asked);
    else if (behind)
        study(reader, behind);

    const char *error = sql_error(reader->sql);
    if (error)
        news_log(reader->config.box, LOG_LEVEL_ERROR, "query_failed", "why", error);
    sql_forget_error(reader->sql);
    return asked || behind;
}
