/* The loop's side of the store. A record is applied by its own commit. */
#include "base/alloc.h"
#include "store/postgres/postgres_private.h"

static int64_t recorded(const struct store *base)
{
    const struct postgres_store *store = postgres_of(base);
    return store->submitted + (int64_t)store->open.batch.text.len;
}

static int64_t add_record(struct store *base, const struct record *record)
{
    struct postgres_store *store = postgres_of(base);
    batch_add(&store->open.batch, record);
    if (record->kind == RECORD_PLAYER)
        unapplied_add(&store->unapplied, player_key_parse(record->key), recorded(base));
    return forecast_add(&store->forecast, record);
}

static int64_t applied(const struct store *base)
{
    return postgres_of(base)->applied;
}

static void hurry(struct store *base)
{
    postgres_of(base)->open.hurried = true;
}

static void ask(struct store *base, struct job *job)
{
    struct postgres_store *store = postgres_of(base);
    asked_add(&store->open.asked, job, store_clock_us(&store->clock));
    if (store->failed)
        news_post_all_failed(store->box, &store->open.asked);
}

static void add_marks(struct postgres_store *store)
{
    for (size_t i = 0; i < store->changed_marks.count; i++) {
        const struct node_mark *mark = store->changed_marks.items[i];
        columns_add(&store->open.marks, PG_WITH(pg_text(mark->node), pg_text(mark->mark)));
    }
    marks_free(&store->changed_marks);
}

static bool submit(struct store *base)
{
    struct postgres_store *store = postgres_of(base);
    struct pg_submission *open = &store->open;
    if (store->committing || store->failed)
        return true;
    store->committing = batch_count(&open->batch) > 0;
    open->position = store->submitted = recorded(base);
    if (store->committing)
        add_marks(store);
    if (store->committing || open->asked.count > 0 || open->hurried || open->answers_pruner)
        pg_writer_submit(store->writer, open);
    return store->committing;
}

/* The writer proposes guests as of its last commit, and posts them before it makes another. So
 * the saves that a commit took in are forgotten only after the proposal that came with it. */
static struct store_news collect_news(struct store *base)
{
    struct postgres_store *store = postgres_of(base);
    struct collected_news collected = news_box_collect(store->box);
    struct store_news *news = &collected.news;
    if (news->guests.count > 0) {
        unapplied_spare(&store->unapplied, collected.guests_as_of, &news->guests);
        store->open.answers_pruner = true;
    }
    if (news->committed) {
        store->committing = false;
        store->applied = store->submitted;
        unapplied_forget_up_to(&store->unapplied, store->applied);
    }
    if (news->failure) {
        store->failed = true;
        news_post_all_failed(store->box, &store->open.asked);
    }
    return *news;
}

const struct store_ops postgres_store_ops = {
    .start = postgres_store_start,
    .close = postgres_store_close,
    .record = add_record,
    .recorded = recorded,
    .applied = applied,
    .hurry = hurry,
    .ask = ask,
    .submit = submit,
    .poll = collect_news,
};

void postgres_store_abandon(struct store *store, const char *why)
{
    struct postgres_store *own = postgres_of(store);
    own->failed = true;
    news_post_failure(own->box, why);
    pg_interrupt(own->writing);
    pg_interrupt(own->reading);
}

static void free_mark(struct node_mark *mark)
{
    free(mark->node);
    free(mark->mark);
    free(mark);
}

void marks_set(struct vec *marks, const char *node, const char *mark)
{
    for (size_t i = marks->count; i-- > 0;)
        if (strcmp(((struct node_mark *)marks->items[i])->node, node) == 0)
            free_mark(vec_remove(marks, i));
    struct node_mark added = {.node = alloc_text(node), .mark = alloc_text(mark)};
    vec_push(marks, alloc_copy(&added, sizeof added));
}

void marks_free(struct vec *marks)
{
    for (size_t i = 0; i < marks->count; i++)
        free_mark(marks->items[i]);
    vec_free(marks);
}

void postgres_store_mark(struct store *store, const char *node, const char *mark)
{
    marks_set(&postgres_of(store)->changed_marks, node, mark);
}

const struct vec *postgres_store_marks(const struct store *store)
{
    return &postgres_of(store)->found_marks;
}
