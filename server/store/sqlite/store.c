/* The loop's side of the store. */
#include "base/alloc.h"
#include "store/sqlite/store_private.h"
#include "store/sqlite/tables/journal.h"

int64_t store_record(struct store *store, const struct record *record)
{
    journal_format(&store->open.batch, record);
    if (record->kind == RECORD_PLAYER)
        unapplied_add(&store->unapplied, player_key_parse(record->key), store_recorded(store));
    return forecast_add(&store->forecast, record);
}

int64_t store_recorded(const struct store *store)
{
    return store->submitted + (int64_t)store->open.batch.len;
}

int64_t store_applied(const struct store *store)
{
    return store->applied;
}

void store_hurry(struct store *store)
{
    if (store_recorded(store) <= MAX(store->open.hurried, store->applied))
        return;
    store->open.hurried = store_recorded(store);
    store->must_submit = true;
}

void store_ask(struct store *store, struct job *job)
{
    struct asked *asked = alloc_zeroed(1, sizeof *asked);
    asked->job = job;
    asked->since_us = store_clock_us(&store->clock);
    list_append(&store->open.asked, &asked->queued, asked);
    if (store->failed)
        news_post_all_failed(store->box, &store->open.asked);
}

bool store_submit(struct store *store)
{
    if (store->committing || store->failed)
        return true;
    store->committing = store->open.batch.len > 0;
    store->submitted = store_recorded(store);
    if (store->committing || store->open.asked.count > 0 || store->must_submit)
        writer_submit(store->writer, &store->open);
    store->must_submit = false;
    return store->committing;
}

struct store_news store_poll(struct store *store)
{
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
