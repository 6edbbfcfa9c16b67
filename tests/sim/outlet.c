#include "tests/sim/outlet.h"

#include "base/alloc.h"
#include "tests/sim/checks.h"
#include "tests/sim/dice.h"
#include "tests/sim/jobs.h"
#include "tests/sim/ledger.h"

static struct episode *current_episode(const struct rig *rig)
{
    return rig->episodes.items[rig->episodes.count - 1];
}

static void add_output(struct rig *rig, const struct channel *to, const char *line, size_t len)
{
    struct vec *outputs = &current_episode(rig)->outputs;
    struct output *output = alloc_zeroed(1, sizeof *output + len + 1);
    output->connection = to->number;
    memcpy(output->line, line, len);
    bool jumps_queue = rig->fault == FAULT_EVENT_BEFORE_REPLY && strstr(output->line, "\"chat\"");
    vec_insert(outputs, jumps_queue ? 0 : outputs->count, output);
    report_trace(rig->report, "  %zu< %s", to->number, len ? output->line : "(is behind)");
}

static void copy_to_others(struct rig *rig, const struct channel *but, const char *line, size_t len)
{
    for (size_t i = 0; i < rig->open.count; i++) {
        const struct channel *channel = rig->open.items[i];
        if (channel != but && !channel->hung_up)
            add_output(rig, channel, line, len);
    }
}

static void on_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)urgency;
    struct rig *rig = context;
    for (const char *line = lines; !rig->dying && line < lines + len;) {
        size_t line_len = strcspn(line, "\n");
        add_output(rig, link, line, line_len);
        if (rig->fault == FAULT_CHAT_TO_ALL && strstr(line, "\"team_only\":true"))
            copy_to_others(rig, link, line, line_len);
        line += line_len + 1;
    }
}

static bool on_is_behind(void *context, void *link)
{
    struct rig *rig = context;
    struct channel *channel = link;
    if (channel->stalled && !rig->dying) {
        channel->behind = true;
        add_output(rig, channel, "", 0);
    }
    return channel->stalled;
}

static int64_t on_input_age(void *context, void *link)
{
    (void)context, (void)link;
    return -1;
}

static void on_wake(void *context, void *link)
{
    (void)context;
    ((struct channel *)link)->waiting = false;
}

static void on_hang_up(void *context, void *link)
{
    (void)context;
    ((struct channel *)link)->hung_up = true;
}

static int times_to_store(struct rig *rig, const struct record *record)
{
    enum record_kind kind = record->kind;
    if (rig->fault == FAULT_LOST_SANCTION && kind == RECORD_SETTING && record->body[0] == '{')
        return 0;
    if (rig->fault == FAULT_LOST_SCORE && kind == RECORD_TOURNAMENT_PART)
        return !current_episode(rig)->rounds_recorded;
    if (rig->fault == FAULT_LOST_RECORD && kind == RECORD_MOVE)
        return one_in(&rig->rng, 20) ? 0 : 1;
    if (rig->fault == FAULT_MOVE_TWICE && kind == RECORD_MOVE)
        return one_in(&rig->rng, 20) ? 2 : 1;
    return rig->fault == FAULT_ROUND_TWICE && kind == RECORD_ROUND ? 2 : 1;
}

static void on_record(void *context, const struct record *record)
{
    struct rig *rig = context;
    if (rig->dying)
        return;
    report_trace(rig->report, "  record %d %s %s", (int)record->kind, record->key, record->body);
    current_episode(rig)->records++;
    current_episode(rig)->rounds_recorded += record->kind == RECORD_ROUND;
    if (record->kind == RECORD_ROUND) /* nobody may have seen a board */
        ledger_of(rig->witness, record->key);
    if (record->kind == RECORD_PLAYER && record->len == 0 &&
        current_episode(rig)->cause != CAUSE_PRUNE)
        check_references_excuse(rig->witness, record->key);
    for (int times = times_to_store(rig, record); times > 0; times--)
        store_record(rig->witness->store, record);
}

static void on_start_job(void *context, struct job *job)
{
    struct rig *rig = context;
    if (job->kind == JOB_TURN)
        list_append(&rig->turns, &job->queued, job);
    else
        jobs_add(rig, job);
}

static uint64_t on_random(void *context)
{
    return rng_next(&((struct rig *)context)->rng);
}

static void on_log(void *context, enum log_level level, const char *event,
                   const char *const *fields)
{
    (void)fields;
    report_trace(((struct rig *)context)->report, "  log %d %s", (int)level, event);
}

struct core_driver outlet_of(struct rig *rig)
{
    return (struct core_driver){
        .context = rig,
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
}
