#include "tests/support/stage.h"

#include <sodium.h>

#include "base/alloc.h"
#include "store/sqlite/tables/journal.h"
#include "tests/support/stepped.h"

enum { SEARCH_NODES = 20000, FIRST_UNIX_S = 1800000000 };

struct stage_peer {
    struct peer peer; /* first, as peer_close frees it */
    struct stage *stage;
    struct session *session; /* NULL once disconnected */
    int64_t input_ms;        /* when its input arrived, or NEVER */
    bool behind, hung_up;
};

static struct stage_peer *of(struct peer *peer)
{
    return CONTAINER_OF(peer, struct stage_peer, peer);
}

static void on_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)urgency;
    (void)context;
    struct stage_peer *to = link;
    assert_false(to->hung_up);
    for (const char *end = lines + len; lines < end && !to->peer.stream.ended;) {
        const char *newline = memchr(lines, '\n', (size_t)(end - lines));
        cJSON *message = newline ? json_read(lines, (size_t)(newline - lines), NULL) : NULL;
        if (!message)
            stop_test("not a line of JSON: %.*s", (int)(end - lines), lines);
        vec_push(&to->peer.messages, message);
        lines = newline + 1;
    }
}

static bool on_is_behind(void *context, void *link)
{
    (void)context;
    return ((struct stage_peer *)link)->behind;
}

static int64_t on_input_age(void *context, void *link)
{
    int64_t input_ms = ((struct stage_peer *)link)->input_ms;
    return input_ms == NEVER ? -1 : ((struct stage *)context)->now.ms - input_ms;
}

static void on_wake(void *context, void *link)
{
    (void)context;
    assert_false(core_is_waiting(((struct stage_peer *)link)->session));
}

static void on_hang_up(void *context, void *link)
{
    (void)context;
    ((struct stage_peer *)link)->hung_up = true;
}

static void on_record(void *context, const struct record *record)
{
    struct stage *stage = context;
    stage->recorded_bytes += record->len;
    journal_format(&stage->batch, record);
}

static void on_start_job(void *context, struct job *job)
{
    struct stage *stage = context;
    list_append(job->kind == JOB_TURN ? &stage->turns : &stage->jobs, &job->queued, job);
}

static uint64_t on_random(void *context)
{
    return rng_next(&((struct stage *)context)->rng);
}

static void on_log(void *context, enum log_level level, const char *event,
                   const char *const *fields)
{
    (void)level;
    struct buf *log = &((struct stage *)context)->log;
    buf_add_text(log, event);
    for (; *fields; fields += 2)
        buf_printf(log, " %s=%s", fields[0], fields[1]);
    buf_add_char(log, '\n');
}

static void close_link(struct stage_peer *link)
{
    link->peer.stream.ended = true;
    if (link->session)
        core_disconnect(link->session);
    link->session = NULL;
}

static bool finish_job(struct stage *stage)
{
    struct job *job = list_first(&stage->jobs);
    if (!job)
        return false;
    list_remove(&stage->jobs, &job->queued);
    if (stage->jobs_run > 0)
        stage->jobs_run--;
    else if (!atomic_load(&job->cancelled))
        stepped_run_job(stage->store, job, stage->search_nodes);
    core_job_done(stage->core, job);
    return true;
}

static bool finish_turn(struct stage *stage)
{
    struct job *turn = list_first(&stage->turns);
    if (!turn)
        return false;
    list_remove(&stage->turns, &turn->queued);
    core_job_done(stage->core, turn);
    return true;
}

static void apply(struct stage *stage)
{
    do {
        for (size_t i = 0; i < stage->peers.count; i++)
            if (of(stage->peers.items[i])->hung_up)
                close_link(of(stage->peers.items[i]));
        if (stage->batch.len > 0)
            stepped_commit(stage->store, &stage->batch);
    } while (!stage->holding_jobs && (finish_job(stage) || finish_turn(stage)));
}

static void start_core(struct stage *stage)
{
    const struct core_driver driver = {
        .context = stage,
        .send = on_send,
        .input_age_ms = on_input_age,
        .is_behind = on_is_behind,
        .wake = on_wake,
        .hang_up = on_hang_up,
        .record = on_record,
        .start_job = on_start_job,
        .random = on_random,
        .log = on_log,
    };
    struct buf report = {0};
    stage->core = core_new(&stage->config, &driver, stage->now);
    assert_true(back_end()->restore(stage->store, stage->core, &report));
    assert_string_equal(buf_text(&report), "");
    buf_free(&report);
    core_restored(stage->core, stage->now);
    apply(stage);
}

/* As in a crash, nothing that it says or records on the way gets out. */
static void drop_core(struct stage *stage)
{
    for (size_t i = 0; i < stage->peers.count; i++)
        of(stage->peers.items[i])->peer.stream.ended = true;
    core_shut_down(stage->core);
    for (size_t i = 0; i < stage->peers.count; i++)
        close_link(of(stage->peers.items[i]));
    buf_free(&stage->batch);
    stage_hold_jobs(stage, false);
    core_free(stage->core);
}

struct stage *stage_open(uint64_t seed)
{
    return stage_open_on(stepped_new(), seed);
}

struct stage *stage_open_on(struct store *store, uint64_t seed)
{
    assert_true(sodium_init() >= 0);
    struct stage *stage = alloc_zeroed(1, sizeof *stage);
    stage->config = core_default_config();
    stage->config.password_passes = crypto_pwhash_OPSLIMIT_MIN;
    stage->config.password_bytes = crypto_pwhash_MEMLIMIT_MIN;
    stage->store = store;
    stage->now.unix_s = stage->calendar_s = FIRST_UNIX_S;
    stage->rng.state = seed;
    stage->search_nodes = SEARCH_NODES;
    start_core(stage);
    return stage;
}

void stage_close(struct stage *stage)
{
    drop_core(stage);
    for (size_t i = 0; i < stage->peers.count; i++)
        peer_close(stage->peers.items[i]);
    vec_free(&stage->peers);
    buf_free(&stage->log);
    store_close(stage->store);
    free(stage);
}

static void deliver(struct peer *peer, const struct buf *line)
{
    assert_non_null(of(peer)->session);
    core_request(of(peer)->session, line->data, line->len - strlen("\n"));
    of(peer)->input_ms = NEVER;
    apply(of(peer)->stage);
}

/* `record` is NULL for a new connection. */
static struct peer *open_link(struct stage *stage, const char *address, bool trusted,
                              const char *record)
{
    struct stage_peer *link = alloc_zeroed(1, sizeof *link);
    link->peer.deliver = deliver;
    link->stage = stage;
    link->input_ms = NEVER;
    vec_push(&stage->peers, &link->peer);
    link->session = record ? core_attach(stage->core, link, address, trusted, record)
                           : core_connect(stage->core, link, address, trusted);
    apply(stage);
    return &link->peer;
}

struct peer *stage_connect(struct stage *stage, const char *address)
{
    return open_link(stage, address, false, NULL);
}

struct peer *stage_connect_trusted(struct stage *stage)
{
    return open_link(stage, STAGE_ADDRESS, true, NULL);
}

struct buf stage_describe(struct peer *peer)
{
    struct buf record = {0};
    core_describe(of(peer)->session, &record);
    return record;
}

struct peer *stage_attach(struct stage *stage, const char *record)
{
    return open_link(stage, STAGE_ADDRESS, false, record);
}

void stage_disconnect(struct peer *peer)
{
    close_link(of(peer));
    apply(of(peer)->stage);
}

void stage_set_behind(struct peer *peer, bool behind)
{
    of(peer)->behind = behind;
    if (!behind)
        core_caught_up(of(peer)->session);
}

static void set_time(struct stage *stage, int64_t ms)
{
    stage->now = (struct moment){.ms = ms, .unix_s = stage->calendar_s + ms / SECOND_MS};
}

static void tick(struct stage *stage)
{
    core_tick(stage->core, stage->now);
    while (finish_turn(stage))
        continue;
    apply(stage);
}

void stage_move_calendar(struct stage *stage, int64_t seconds)
{
    stage->calendar_s += seconds;
    set_time(stage, stage->now.ms);
    tick(stage);
}

void stage_delay_input(struct peer *peer)
{
    of(peer)->input_ms = of(peer)->stage->now.ms;
}

void stage_pass(struct stage *stage, int64_t ms)
{
    for (int64_t end_ms = stage->now.ms + ms; stage->now.ms < end_ms;) {
        int64_t due_ms = core_deadline_ms(stage->core);
        set_time(stage, MIN(due_ms, end_ms));
        tick(stage);
    }
}

void stage_hold_jobs(struct stage *stage, bool hold)
{
    stage->holding_jobs = hold;
    apply(stage);
}

bool stage_run_job(struct stage *stage)
{
    bool ran = finish_job(stage);
    apply(stage);
    return ran;
}

void stage_run_jobs_early(struct stage *stage)
{
    assert_int_equal(stage->jobs_run, 0);
    LIST_EACH (struct job, job, &stage->jobs, queued)
        stepped_run_job(stage->store, job, stage->search_nodes);
    stage->jobs_run = stage->jobs.count;
}

void stage_restart(struct stage *stage, int64_t down_ms)
{
    drop_core(stage);
    set_time(stage, stage->now.ms + down_ms);
    start_core(stage);
}
