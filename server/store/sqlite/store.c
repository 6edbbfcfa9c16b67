/* The loop's side of the store. */
#include "base/alloc.h"
#include "store/sqlite/store_private.h"
#include "store/sqlite/tables/journal.h"

int64_t store_record(struct store *store, const struct record *record)
{
    journal_format(&store->open.batch, record);
    if (record->kind == RECORD_PLAYER)
        unsettled_add(&store->unsettled, player_key_parse(record->key), store_recorded(store));
    return forecast_add(&store->forecast, record);
}

int64_t store_recorded(const struct store *store)
{
    return store->submitted + (int64_t)store->open.batch.len;
}

int64_t store_settled(const struct store *store)
{
    return store->settled;
}

void store_hurry(struct store *store)
{
    if (store_recorded(store) <= MAX(store->open.hurried, store->settled))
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
        post_all_failed(store->post, &store->open.asked);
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
    struct tidings tidings = post_collect(store->post);
    struct store_news *news = &tidings.news;
    if (news->committed)
        store->committing = false;
    if (news->guests.count > 0) {
        unsettled_spare(&store->unsettled, tidings.guests_as_of, &news->guests);
        store->open.answers_pruner = store->must_submit = true;
    }
    if (tidings.settled > store->settled) {
        store->settled = tidings.settled;
        unsettled_forget_up_to(&store->unsettled, store->settled);
    }
    if (news->failure) {
        store->failed = true;
        post_all_failed(store->post, &store->open.asked);
    }
    return *news;
}
