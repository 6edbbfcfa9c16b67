#include "store/reader.h"

#include "base/alloc.h"
#include "store/answer.h"
#include "store/file.h"
#include "store/thread.h"
#include "store/tuning.h"

struct reader {
    struct reader_config config;
    struct thread thread;
    struct list inbox; /* shared */
    struct sql *sql;
    struct list queue;
};

struct reader *reader_new(const struct reader_config *config)
{
    struct reader *reader = alloc_zeroed(1, sizeof *reader);
    reader->config = *config;
    thread_init(&reader->thread);
    reader->sql = file_connect(config->path);
    return reader;
}

void reader_ask(struct reader *reader, struct list *ready)
{
    if (ready->count == 0)
        return;
    thread_lock(&reader->thread);
    list_move_all(ready, &reader->inbox);
    thread_unlock_and_rouse(&reader->thread);
}

/* A learner that has more to study goes to the back of the queue, for as long as it may wait. */
static void serve(struct reader *reader, struct asked *asked)
{
    struct query *query = &asked->job->query;
    struct learners *learners = reader->config.learners;
    if (atomic_load(&asked->job->cancelled)) {
        query->failed = true;
    } else if (answer_prepare(reader->sql, learners, query) &&
               thread_clock_us() - asked->since_us < STUDY_BEFORE_ANSWER_MS * 1000) {
        list_remove(&reader->queue, &asked->queued);
        list_append(&reader->queue, &asked->queued, asked);
        return;
    } else {
        answer_query(reader->sql, learners, query);
    }
    post_answered(reader->config.post, &reader->queue, asked);
}

static void study(struct reader *reader, const struct variant *variant)
{
    sql_begin(reader->sql, SQL_READ);
    learners_study(reader->config.learners, reader->sql, variant);
    sql_end(reader->sql);
}

/* False if there was nothing to do. */
static bool work(struct reader *reader)
{
    const struct reader_config *config = &reader->config;
    struct asked *asked = list_first(&reader->queue);
    const struct variant *behind = learners_behind(config->learners);
    if (asked)
        serve(reader, asked);
    else if (behind)
        study(reader, behind);

    if (sql_error(reader->sql))
        post_log(config->post, LOG_LEVEL_ERROR, "query_failed", "why", sql_error(reader->sql));
    sql_forget_error(reader->sql);

    struct list copies = {0};
    learners_take_copies(config->learners, &copies);
    if (copies.count > 0)
        config->save(config->context, &copies);
    return asked || behind;
}

static void *run(void *argument)
{
    struct reader *reader = argument;
    for (bool idle = true; thread_await(&reader->thread, idle);) {
        list_move_all(&reader->inbox, &reader->queue);
        thread_unlock(&reader->thread);
        idle = !work(reader);
    }
    return NULL;
}

bool reader_start(struct reader *reader)
{
    return !sql_error(reader->sql) && thread_start(&reader->thread, "query", run, reader);
}

void reader_free(struct reader *reader)
{
    thread_stop(&reader->thread);
    thread_destroy(&reader->thread);
    file_close(reader->sql);
    free(reader);
}
