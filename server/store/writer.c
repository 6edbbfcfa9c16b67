#include "store/writer.h"

#include <time.h>

#include "base/alloc.h"
#include "store/answer.h"
#include "store/checkpointer.h"
#include "store/db_parts.h"
#include "store/pruner.h"
#include "store/reader.h"
#include "store/schema.h"
#include "store/thread.h"
#include "store/tuning.h"

struct mail {
    struct buf batch;
    struct list asked;
    struct list copies; /* of learners */
    int64_t hurried;
};

struct writer {
    struct thread thread;
    struct mail inbox; /* shared */
    struct mail taken;

    struct db *db;
    struct post *post;
    struct reader *reader;
    struct checkpointer *checkpointer;
    struct pruner *pruner;
    struct list waiting[SETTLE_DEPTHS]; /* of asked, in the order of their positions */
    int64_t settled;                    /* as the loop was last told */
    size_t next_task;
};

/* Batches change hands by swapping, so that their memory is used again. */
static void pass_batch(struct buf *from, struct buf *to)
{
    if (from->len > 0)
        buf_swap(from, to);
}

void writer_submit(struct writer *writer, struct buf *batch, struct list *asked, int64_t hurried)
{
    thread_lock(&writer->thread);
    writer->inbox.hurried = hurried;
    pass_batch(batch, &writer->inbox.batch);
    list_move_all(asked, &writer->inbox.asked);
    thread_unlock_and_rouse(&writer->thread);
}

static void accept_copies(void *context, struct list *copies)
{
    struct writer *writer = context;
    thread_lock(&writer->thread);
    list_move_all(copies, &writer->inbox.copies);
    thread_unlock_and_rouse(&writer->thread);
}

struct writer *writer_new(struct db *db, struct post *post, int64_t max_bytes)
{
    struct writer *writer = alloc_zeroed(1, sizeof *writer);
    thread_init(&writer->thread);
    writer->db = db;
    writer->post = post;
    writer->checkpointer = checkpointer_new(db->sql);
    writer->pruner = pruner_new(db, post, max_bytes);
    writer->reader = reader_new(&(struct reader_config){
        .path = sqlite3_db_filename(sql_handle(db->sql), "main"),
        .post = post,
        .learners = db->learners,
        .save = accept_copies,
        .context = writer,
    });
    return writer;
}

static bool settle(struct writer *writer)
{
    return settler_step(writer->db->settler);
}

static bool prune(struct writer *writer)
{
    return pruner_step(writer->pruner, time(NULL));
}

static bool save_learner(struct writer *writer)
{
    return learners_write_copy(writer->db->sql, &writer->taken.copies);
}

/* One transaction, of whichever task is next and has work. */
static bool step(struct writer *writer)
{
    static bool (*const tasks[])(struct writer *) = {settle, prune, save_learner};
    checkpointer_tend(writer->checkpointer);
    for (size_t tried = 0; tried < COUNT_OF(tasks); tried++)
        if (tasks[writer->next_task++ % COUNT_OF(tasks)](writer))
            return true;
    return false;
}

static void commit(struct writer *writer)
{
    struct settler *settler = writer->db->settler;
    int64_t began_us = thread_clock_us();
    for (int64_t owed = settler_steps_owed(settler); owed > 0 && step(writer); owed--)
        continue;
    if (settler_commit(settler, &writer->taken.batch))
        post_committed(writer->post, thread_clock_us() - began_us);
    buf_clear(&writer->taken.batch);
}

static void admit_queries(struct writer *writer)
{
    LIST_EACH (struct asked, asked, &writer->taken.asked, queued) {
        enum settle_depth depth = answer_needs(&asked->job->query);
        asked->position = settler_demand(writer->db->settler, depth);
        list_remove(&writer->taken.asked, &asked->queued);
        list_append(&writer->waiting[depth], &asked->queued, asked);
    }
}

static void release_queries(struct writer *writer, enum settle_depth depth)
{
    struct list *waiting = &writer->waiting[depth];
    if (sql_error(writer->db->sql))
        post_all_failed(writer->post, waiting);
    struct list ready = {0};
    LIST_EACH (struct asked, asked, waiting, queued) {
        if (asked->position > settler_reached(writer->db->settler, depth))
            break;
        list_remove(waiting, &asked->queued);
        list_append(&ready, &asked->queued, asked);
    }
    reader_ask(writer->reader, &ready);
}

static void report_settled(struct writer *writer, bool newly_hurried)
{
    int64_t settled = settler_reached(writer->db->settler, SETTLE_FOLDED);
    int64_t hurried = writer->taken.hurried;
    if (settled > writer->settled)
        post_settled(writer->post, settled, newly_hurried || writer->settled < hurried);
    else if (newly_hurried && settled >= hurried)
        post_settled(writer->post, settled, true);
    writer->settled = settled;
}

static void report(struct writer *writer)
{
    struct buf why = {0};
    if (!db_is_sound(writer->db, &why))
        post_failure(writer->post, buf_text(&why));
    buf_free(&why);
    release_queries(writer, SETTLE_ARCHIVED);
    release_queries(writer, SETTLE_FOLDED);
}

/* A step follows each commit even if the next batch is ready, so that settling keeps up. */
static void *run(void *argument)
{
    struct writer *writer = argument;
    for (bool idle = false; thread_await(&writer->thread, idle);) {
        pass_batch(&writer->inbox.batch, &writer->taken.batch);
        list_move_all(&writer->inbox.asked, &writer->taken.asked);
        list_move_all(&writer->inbox.copies, &writer->taken.copies);
        bool newly_hurried = writer->inbox.hurried > writer->taken.hurried;
        writer->taken.hurried = writer->inbox.hurried;
        thread_unlock(&writer->thread);

        if (writer->taken.batch.len > 0)
            commit(writer);
        if (newly_hurried)
            settler_demand(writer->db->settler, SETTLE_FOLDED);
        admit_queries(writer);
        idle = !step(writer);
        report(writer);
        if (!sql_error(writer->db->sql))
            report_settled(writer, newly_hurried);
    }
    return NULL;
}

bool writer_start(struct writer *writer)
{
    return checkpointer_start(writer->checkpointer) && reader_start(writer->reader) &&
           thread_start(&writer->thread, "commit", run, writer);
}

void writer_free(struct writer *writer)
{
    struct db *db = writer->db;
    bool ran = writer->thread.running;
    thread_stop(&writer->thread);
    reader_free(writer->reader);
    checkpointer_free(writer->checkpointer);
    pruner_free(writer->pruner);

    list_move_all(&writer->inbox.copies, &writer->taken.copies);
    while (save_learner(writer))
        continue;
    if (ran && settler_catch_up(db->settler, SETTLE_FOLDED))
        schema_release_pages(db->sql, VACUUM_AT_CLOSE_PAGES);

    thread_destroy(&writer->thread);
    buf_free(&writer->inbox.batch);
    buf_free(&writer->taken.batch);
    free(writer);
}
