/* The loop's side of the store. */
#include "store/sqlite/store_private.h"
#include "store/sqlite/tables/journal.h"

static int64_t recorded(const struct store *base)
{
    const struct sqlite_store *store = sqlite_of(base);
    return store->submitted + (int64_t)store->open.batch.len;
}

static int64_t add_record(struct store *base, const struct record *record)
{
    struct sqlite_store *store = sqlite_of(base);
    journal_format(&store->open.batch, record);
    if (record->kind == RECORD_PLAYER)
        unapplied_add(&store->unapplied, player_key_parse(record->key), recorded(base));
    return forecast_add(&store->forecast, record);
}

static int64_t applied(const struct store *base)
{
    const struct sqlite_store *store = sqlite_of(base);
    return store->applied;
}

static void hurry(struct store *base)
{
    struct sqlite_store *store = sqlite_of(base);
    if (recorded(base) <= MAX(store->open.hurried, store->applied))
        return;
    store->open.hurried = recorded(base);
    store->must_submit = true;
}

static void ask(struct store *base, struct job *job)
{
    struct sqlite_store *store = sqlite_of(base);
    asked_add(&store->open.asked, job, store_clock_us(&store->clock));
    if (store->failed)
        news_post_all_failed(store->box, &store->open.asked);
}

static bool submit(struct store *base)
{
    struct sqlite_store *store = sqlite_of(base);
    if (store->committing || store->failed)
        return true;
    store->committing = store->open.batch.len > 0;
    store->submitted = recorded(base);
    if (store->committing || store->open.asked.count > 0 || store->must_submit)
        writer_submit(store->writer, &store->open);
    store->must_submit = false;
    return store->committing;
}

static struct store_news collect_news(struct store *base)
{
    struct sqlite_store *store = sqlite_of(base);
    struct collected_news collected = news_box_collect(store->box);
    struct store_news *news = &collected.news;
    if (news->committed)
        store->committing = false;
    if (news->guests.count > 0) {
        unapplied_spare(&store->unapplied, collected.guests_as_of, &news->guests);
        store->open.answers_pruner = store->must_submit = true;
    }
    if (collected.applied > store->applied) {
        store->applied = collected.applied;
        unapplied_forget_up_to(&store->unapplied, store->applied);
    }
    if (news->failure) {
        store->failed = true;
        news_post_all_failed(store->box, &store->open.asked);
    }
    return *news;
}

const struct store_ops sqlite_store_ops = {
    .start = sqlite_store_start,
    .close = sqlite_store_close,
    .record = add_record,
    .recorded = recorded,
    .applied = applied,
    .hurry = hurry,
    .ask = ask,
    .submit = submit,
    .poll = collect_news,
};
