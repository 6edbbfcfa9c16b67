#include "tests/sim/rig.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "tests/sim/dice.h"
#include "tests/sim/disk.h"
#include "tests/sim/jobs.h"
#include "tests/sim/outlet.h"

enum { FIRST_UNIX_S = 1800000000, MAX_UNREAD_BYTES = 32 * 1024 };

void rig_init(struct rig *rig, struct witness *witness, uint64_t seed, enum fault fault)
{
    *rig = (struct rig){
        .report = witness->report,
        .witness = witness,
        .rng = {seed},
        .fault = fault,
        .config = witness->config,
        .workspace = workspace_new(),
    };
    disk_open(rig);
}

static void drop_episodes(struct rig *rig)
{
    for (size_t i = 0; i < rig->episodes.count; i++) {
        struct episode *episode = rig->episodes.items[i];
        buf_free(&episode->request);
        vec_free_items(&episode->outputs);
    }
    vec_free_items(&rig->episodes);
}

void rig_free(struct rig *rig)
{
    for (size_t i = 0; i < rig->channels.count; i++) {
        struct channel *channel = rig->channels.items[i];
        buf_free(&channel->to_server);
        buf_free(&channel->to_client);
    }
    vec_free_items(&rig->channels);
    vec_free(&rig->open);
    vec_free(&rig->errands);
    store_close(rig->witness->store);
    workspace_free(rig->workspace);
}

struct moment rig_moment(const struct rig *rig)
{
    int64_t ms = rig->fault == FAULT_SLOW_CLOCK ? rig->now_ms / 2 : rig->now_ms;
    return (struct moment){
        .ms = rig->origin_ms + ms,
        .unix_s = FIRST_UNIX_S + (rig->now_ms + rig->down_ms) / SECOND_MS,
    };
}

struct episode *rig_begin_episode(struct rig *rig, enum cause cause, size_t connection)
{
    static const char *const names[] = {
        [CAUSE_START] = "start",     [CAUSE_STOP] = "stop",
        [CAUSE_CONNECT] = "connect", [CAUSE_DISCONNECT] = "disconnect",
        [CAUSE_REQUEST] = "request", [CAUSE_CATCH_UP] = "catch up",
        [CAUSE_DISMISS] = "dismiss", [CAUSE_JOB] = "job",
        [CAUSE_TIMER] = "timer",     [CAUSE_PRUNE] = "prune",
    };
    struct episode *episode = alloc_zeroed(1, sizeof *episode);
    *episode = (struct episode){
        .cause = cause,
        .at_ms = rig->now_ms,
        .unix_s = rig_moment(rig).unix_s,
        .connection = connection,
    };
    vec_push(&rig->episodes, episode);
    if (!rig->dying)
        report_trace(rig->report, "%" PRId64 " ms: %s %zu", rig->now_ms, names[cause], connection);
    return episode;
}

static void release_episodes(struct rig *rig)
{
    for (size_t i = 0; i < rig->episodes.count; i++) {
        const struct episode *episode = rig->episodes.items[i];
        witness_episode(rig->witness, episode);
        for (size_t j = 0; j < episode->outputs.count; j++) {
            const struct output *output = episode->outputs.items[j];
            struct channel *channel = rig->channels.items[output->connection - 1];
            if (output->line[0] && channel->session)
                buf_printf(&channel->to_client, "%s\n", output->line);
        }
    }
    drop_episodes(rig);
}

void rig_commit(struct rig *rig)
{
    report_trace(rig->report, "commit");
    disk_commit(rig);
    release_episodes(rig);
}

void rig_start(struct rig *rig, int64_t after_downtime_ms)
{
    rig->down_ms += after_downtime_ms;
    rig->origin_ms = between(&rig->rng, 0, DAY_MS);
    rig_begin_episode(rig, CAUSE_START, 0);
    struct core_driver driver = outlet_of(rig);
    rig->core = core_new(&rig->config, &driver, rig_moment(rig));
    witness_restore(rig->witness, rig->witness->store, rig->core);
    core_appoint_operator(rig->core, OPERATOR_NAME);
    core_restored(rig->core, rig_moment(rig));
    if (rig->fault == FAULT_DOWNTIME_COUNTS)
        rig->origin_ms += after_downtime_ms;
    rig_commit(rig);
}

static void hand_back_turns(struct rig *rig)
{
    if (rig->turns.count > 0)
        rig_begin_episode(rig, CAUSE_TIMER, 0);
    for (struct job *turn; (turn = list_first(&rig->turns));) {
        list_remove(&rig->turns, &turn->queued);
        core_job_done(rig->core, turn);
    }
}

static void dismantle(struct rig *rig)
{
    while (rig->open.count > 0)
        rig_disconnect(rig, rig->open.items[0]);
    disk_drain(rig);
    jobs_abandon(rig);
    hand_back_turns(rig);
    disk_commit(rig);
    core_free(rig->core);
    rig->core = NULL;
}

/* Straight into the journal, as the store itself commits only whole batches. */
static void write_half_of_batch(struct store *store)
{
    const struct buf *batch = &sqlite_of(store)->open.batch;
    const char *end = strchr(buf_text(batch) + batch->len / 2, '\n');
    struct buf half = {.data = batch->data, .len = end ? (size_t)(end + 1 - batch->data) : 0};
    applier_commit(sqlite_of(store)->applier, &half);
}

void rig_crash(struct rig *rig)
{
    report_trace(rig->report, "crash: all since the last commit is undone");
    if (rig->fault == FAULT_REPLY_BEFORE_COMMIT)
        release_episodes(rig);
    if (rig->fault == FAULT_HALF_A_BATCH)
        write_half_of_batch(rig->witness->store);
    struct store *after_crash = back_end_sqlite_copy(rig->witness->store);
    rig->dying = true;
    core_shut_down(rig->core);
    dismantle(rig);
    rig->dying = false;
    drop_episodes(rig);
    store_close(rig->witness->store);
    rig->witness->store = after_crash;
}

void rig_shut_down(struct rig *rig)
{
    rig_begin_episode(rig, CAUSE_STOP, 0);
    core_shut_down(rig->core);
    dismantle(rig);
    release_episodes(rig);
    rig->witness->store = stepped_reopen(rig->witness->store);
}

void rig_pass_time(struct rig *rig, int64_t ms)
{
    int64_t until_ms = rig->now_ms + ms;
    do {
        int64_t wait_ms = core_deadline_ms(rig->core) - rig_moment(rig).ms;
        rig->now_ms += MIN(MAX(wait_ms, 0), until_ms - rig->now_ms);
        if (core_deadline_ms(rig->core) <= rig_moment(rig).ms)
            rig_begin_episode(rig, CAUSE_TIMER, 0);
        core_tick(rig->core, rig_moment(rig));
        hand_back_turns(rig);
    } while (rig->now_ms < until_ms);
}

struct channel *rig_connect(struct rig *rig, const char *address, bool trusted)
{
    struct channel *channel = alloc_zeroed(1, sizeof *channel);
    vec_push(&rig->channels, channel);
    vec_push(&rig->open, channel);
    channel->number = rig->channels.count;
    rig_begin_episode(rig, CAUSE_CONNECT, channel->number);
    channel->session = core_connect(rig->core, channel, address, trusted);
    return channel;
}

void rig_disconnect(struct rig *rig, struct channel *channel)
{
    size_t index = 0;
    while (rig->open.items[index] != channel)
        index++;
    vec_remove(&rig->open, index);
    rig_begin_episode(rig, CAUSE_DISCONNECT, channel->number);
    core_disconnect(channel->session);
    channel->session = NULL;
}

static void feed_request(struct rig *rig, struct channel *channel)
{
    size_t len = strcspn(channel->to_server.data, "\n");
    struct episode *episode = rig_begin_episode(rig, CAUSE_REQUEST, channel->number);
    buf_add(&episode->request, channel->to_server.data, len);
    buf_consume(&channel->to_server, len + 1);
    report_trace(rig->report, "  %zu> %s", channel->number, episode->request.data);
    core_request(channel->session, episode->request.data, len);
    channel->waiting = core_is_waiting(channel->session);
}

void rig_serve(struct rig *rig, struct channel *channel)
{
    if (channel->hung_up) {
        rig_disconnect(rig, channel);
    } else if (channel->behind && !channel->stalled) {
        channel->behind = false;
        rig_begin_episode(rig, CAUSE_CATCH_UP, channel->number);
        core_caught_up(channel->session);
    } else if (channel->stalled && channel->to_client.len > MAX_UNREAD_BYTES) {
        rig_begin_episode(rig, CAUSE_DISMISS, channel->number);
        core_dismiss(channel->session, CODE_TOO_SLOW, "You have stopped reading.");
    } else if (!channel->waiting && channel->to_server.len > 0) {
        feed_request(rig, channel);
    }
}
