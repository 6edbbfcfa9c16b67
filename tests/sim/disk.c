#include "tests/sim/disk.h"

#include "tests/sim/dice.h"
#include "tests/sim/jobs.h"

enum { MAX_STEPS_AT_ONCE = 12, HURRY_ODDS = 40, MAX_STEP_US = 3000 };

static int64_t monotonic_us(void *context)
{
    struct rig *rig = context;
    rig->store_us += between(&rig->rng, 1, MAX_STEP_US);
    return rig->store_us;
}

static int64_t unix_s(void *context)
{
    return rig_moment(context).unix_s;
}

/* The least limit that there is has the pruner take all that it may. */
void disk_open(struct rig *rig)
{
    struct store_config config = {.max_bytes = rig->witness->prunes ? 1 : 0};
    struct store_clock clock = {.context = rig, .monotonic_us = monotonic_us, .unix_s = unix_s};
    rig->witness->store = stepped_new_with(config, &clock);
}

static void delete_unasked(struct store *store, player_id id)
{
    char key[PLAYER_KEY_SIZE];
    player_key(id, key);
    store_record(store, &(struct record){.kind = RECORD_PLAYER, .key = key});
}

static void drop_guests(struct rig *rig, const struct proposed_guests *guests)
{
    if (guests->count == 0)
        return;
    struct episode *episode = rig_begin_episode(rig, CAUSE_PRUNE, 0);
    core_drop_guests(rig->core, guests->ids, guests->count);
    if (episode->records > 0)
        report_count(rig->report, "checked", "guests dropped");
    for (size_t i = 0; rig->fault == FAULT_GUEST_IN_USE_DROPPED && i < guests->count; i++)
        delete_unasked(rig->witness->store, guests->ids[i]);
}

/* False if the store has failed. */
static bool hear_news(struct rig *rig)
{
    struct store_news news = store_poll(rig->witness->store);
    LIST_EACH (struct job, job, &news.answered, queued) {
        list_remove(&news.answered, &job->queued);
        jobs_answered(rig, job);
    }
    drop_guests(rig, &news.guests);
    return report_check(rig->report, !news.failure, RULE_RECOVERY, "%s",
                        news.failure ? news.failure : "");
}

static void take_step(struct rig *rig)
{
    if (one_in(&rig->rng, 3))
        stepped_read(rig->witness->store);
    else
        stepped_write(rig->witness->store);
}

void disk_advance(struct rig *rig)
{
    if (one_in(&rig->rng, HURRY_ODDS))
        store_hurry(rig->witness->store);
    for (size_t steps = rng_below(&rig->rng, MAX_STEPS_AT_ONCE); steps > 0; steps--)
        take_step(rig);
    if (one_in(&rig->rng, 2))
        hear_news(rig);
}

/* News of guests may add to the open batch meanwhile. */
void disk_commit(struct rig *rig)
{
    while (store_submit(rig->witness->store)) {
        take_step(rig);
        if (!hear_news(rig))
            return;
    }
}

void disk_drain(struct rig *rig)
{
    while (jobs_are_in_store(rig)) {
        store_submit(rig->witness->store);
        take_step(rig);
        hear_news(rig);
    }
}
