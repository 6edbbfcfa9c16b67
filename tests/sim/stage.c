#include "tests/sim/stage.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "tests/sim/dice.h"
#include "tests/sim/jobs.h"
#include "tests/sim/outlet.h"

enum { FIRST_UNIX_S = 1800000000, MAX_UNREAD_BYTES = 32 * 1024 };

void stage_init(struct stage *stage, struct witness *witness, uint64_t seed, enum fault fault)
{
    *stage = (struct stage){
        .report = witness->report,
        .witness = witness,
        .rng = {seed},
        .fault = fault,
        .config = witness->config,
        .db = witness->db,
        .workspace = workspace_new(),
    };
}

static void drop_scenes(struct stage *stage)
{
    for (size_t i = 0; i < stage->scenes.count; i++) {
        struct scene *scene = stage->scenes.items[i];
        buf_free(&scene->request);
        vec_free_items(&scene->outputs);
    }
    vec_free_items(&stage->scenes);
}

void stage_free(struct stage *stage)
{
    for (size_t i = 0; i < stage->channels.count; i++) {
        struct channel *channel = stage->channels.items[i];
        buf_free(&channel->to_server);
        buf_free(&channel->to_client);
    }
    vec_free_items(&stage->channels);
    vec_free(&stage->open);
    vec_free(&stage->errands);
    buf_free(&stage->batch);
    workspace_free(stage->workspace);
}

struct moment stage_moment(const struct stage *stage)
{
    int64_t ms = stage->fault == FAULT_SLOW_CLOCK ? stage->now_ms / 2 : stage->now_ms;
    return (struct moment){
        .ms = stage->origin_ms + ms,
        .unix_s = FIRST_UNIX_S + (stage->now_ms + stage->down_ms) / SECOND_MS,
    };
}

struct scene *stage_begin_scene(struct stage *stage, enum cause cause, size_t connection)
{
    static const char *const names[] = {
        [CAUSE_START] = "start",     [CAUSE_STOP] = "stop",
        [CAUSE_CONNECT] = "connect", [CAUSE_DISCONNECT] = "disconnect",
        [CAUSE_REQUEST] = "request", [CAUSE_CATCH_UP] = "catch up",
        [CAUSE_DISMISS] = "dismiss", [CAUSE_JOB] = "job",
        [CAUSE_TIMER] = "timer",
    };
    struct scene *scene = alloc_zeroed(1, sizeof *scene);
    *scene = (struct scene){
        .cause = cause,
        .at_ms = stage->now_ms,
        .unix_s = stage_moment(stage).unix_s,
        .connection = connection,
    };
    vec_push(&stage->scenes, scene);
    if (!stage->dying)
        report_trace(stage->report, "%" PRId64 " ms: %s %zu", stage->now_ms, names[cause],
                     connection);
    return scene;
}

static void release_scenes(struct stage *stage)
{
    for (size_t i = 0; i < stage->scenes.count; i++) {
        const struct scene *scene = stage->scenes.items[i];
        witness_scene(stage->witness, scene);
        for (size_t j = 0; j < scene->outputs.count; j++) {
            const struct output *output = scene->outputs.items[j];
            struct channel *channel = stage->channels.items[output->connection - 1];
            if (output->line[0] && channel->session)
                buf_printf(&channel->to_client, "%s\n", output->line);
        }
    }
    drop_scenes(stage);
}

static void write_batch(struct stage *stage)
{
    struct buf why = {0};
    bool written = stage->batch.len == 0 || db_commit(stage->db, &stage->batch, &why);
    if (written && one_in(&stage->rng, 50))
        written = db_settle(stage->db, &why);
    report_check(stage->report, written, RULE_RECOVERY, "%s", buf_text(&why));
    buf_free(&why);
    buf_clear(&stage->batch);
}

void stage_commit(struct stage *stage)
{
    report_trace(stage->report, "commit");
    write_batch(stage);
    stage->commits++;
    release_scenes(stage);
}

void stage_start(struct stage *stage, int64_t after_downtime_ms)
{
    stage->down_ms += after_downtime_ms;
    stage->origin_ms = between(&stage->rng, 0, DAY_MS);
    stage_begin_scene(stage, CAUSE_START, 0);
    struct core_host host = outlet_of(stage);
    stage->core = core_new(&stage->config, &host, stage_moment(stage));
    witness_restore(stage->witness, stage->core);
    core_appoint_operator(stage->core, OPERATOR_NAME);
    core_restored(stage->core, stage_moment(stage));
    if (stage->fault == FAULT_DOWNTIME_COUNTS)
        stage->origin_ms += after_downtime_ms;
    stage_commit(stage);
}

static void dismantle(struct stage *stage)
{
    while (stage->open.count > 0)
        stage_disconnect(stage, stage->open.items[0]);
    jobs_abandon(stage);
    core_free(stage->core);
    stage->core = NULL;
}

static void write_half_of_batch(struct stage *stage)
{
    const char *end = strchr(buf_text(&stage->batch) + stage->batch.len / 2, '\n');
    if (end)
        buf_truncate(&stage->batch, (size_t)(end + 1 - stage->batch.data));
    write_batch(stage);
}

void stage_crash(struct stage *stage)
{
    report_trace(stage->report, "crash: all since the last commit is undone");
    if (stage->fault == FAULT_REPLY_BEFORE_COMMIT)
        release_scenes(stage);
    if (stage->fault == FAULT_HALF_A_BATCH)
        write_half_of_batch(stage);
    stage->dying = true;
    core_shut_down(stage->core);
    dismantle(stage);
    stage->dying = false;
    drop_scenes(stage);
    buf_clear(&stage->batch);
}

void stage_shut_down(struct stage *stage)
{
    stage_begin_scene(stage, CAUSE_STOP, 0);
    core_shut_down(stage->core);
    dismantle(stage);
    stage_commit(stage);
}

void stage_pass_time(struct stage *stage, int64_t ms)
{
    int64_t until_ms = stage->now_ms + ms;
    do {
        int64_t wait_ms = core_deadline_ms(stage->core) - stage_moment(stage).ms;
        stage->now_ms += MIN(MAX(wait_ms, 0), until_ms - stage->now_ms);
        if (core_deadline_ms(stage->core) <= stage_moment(stage).ms)
            stage_begin_scene(stage, CAUSE_TIMER, 0);
        core_tick(stage->core, stage_moment(stage));
    } while (stage->now_ms < until_ms);
}

struct channel *stage_connect(struct stage *stage, const char *address, bool trusted)
{
    struct channel *channel = alloc_zeroed(1, sizeof *channel);
    vec_push(&stage->channels, channel);
    vec_push(&stage->open, channel);
    channel->number = stage->channels.count;
    stage_begin_scene(stage, CAUSE_CONNECT, channel->number);
    channel->session = core_connect(stage->core, channel, address, trusted);
    return channel;
}

void stage_disconnect(struct stage *stage, struct channel *channel)
{
    size_t index = 0;
    while (stage->open.items[index] != channel)
        index++;
    vec_remove(&stage->open, index);
    stage_begin_scene(stage, CAUSE_DISCONNECT, channel->number);
    core_disconnect(channel->session);
    channel->session = NULL;
}

static void feed_request(struct stage *stage, struct channel *channel)
{
    size_t len = strcspn(channel->to_server.data, "\n");
    struct scene *scene = stage_begin_scene(stage, CAUSE_REQUEST, channel->number);
    buf_add(&scene->request, channel->to_server.data, len);
    buf_consume(&channel->to_server, len + 1);
    report_trace(stage->report, "  %zu> %s", channel->number, scene->request.data);
    core_request(channel->session, scene->request.data, len);
    channel->waiting = core_is_waiting(channel->session);
}

void stage_serve(struct stage *stage, struct channel *channel)
{
    if (channel->hung_up) {
        stage_disconnect(stage, channel);
    } else if (channel->behind && !channel->stalled) {
        channel->behind = false;
        stage_begin_scene(stage, CAUSE_CATCH_UP, channel->number);
        core_caught_up(channel->session);
    } else if (channel->stalled && channel->to_client.len > MAX_UNREAD_BYTES) {
        stage_begin_scene(stage, CAUSE_DISMISS, channel->number);
        core_dismiss(channel->session, CODE_TOO_SLOW, "You have stopped reading.");
    } else if (!channel->waiting && channel->to_server.len > 0) {
        feed_request(stage, channel);
    }
}
