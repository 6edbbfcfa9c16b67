#include "tests/sim/witness.h"

#include <sodium.h>

#include "base/alloc.h"
#include "tests/sim/checks.h"
#include "tests/sim/ledger.h"

enum { GRACE_MS = 40 * SECOND_MS, IDLE_MS = 150 * SECOND_MS, ROOMS = 16 };

void witness_init(struct witness *witness, struct report *report)
{
    *witness = (struct witness){.report = report, .config = core_default_config()};
    witness->config.grace_ms = GRACE_MS;
    witness->config.idle_ms = IDLE_MS;
    witness->config.max_rooms = ROOMS;
    witness->config.password_passes = crypto_pwhash_OPSLIMIT_MIN;
    witness->config.password_bytes = crypto_pwhash_MEMLIMIT_MIN;
    if (sodium_init() < 0) {
        fputs("The simulator cannot start libsodium.\n", stderr);
        abort();
    }
}

static size_t index_of(const struct witness *witness, size_t number)
{
    size_t index = 0;
    while (index < witness->callers.count &&
           ((const struct caller *)witness->callers.items[index])->number != number)
        index++;
    return index;
}

static struct caller *find_caller(const struct witness *witness, size_t number)
{
    size_t index = index_of(witness, number);
    return index < witness->callers.count ? witness->callers.items[index] : NULL;
}

static void drop_caller(struct witness *witness, struct caller *caller)
{
    vec_remove(&witness->callers, index_of(witness, caller->number));
    ledger_note_departure(witness, &caller->picture);
    picture_clear(&caller->picture);
    cJSON_Delete(caller->request);
    free(caller);
}

static void drop_callers(struct witness *witness)
{
    while (witness->callers.count > 0)
        drop_caller(witness, witness->callers.items[0]);
}

void witness_free(struct witness *witness)
{
    drop_callers(witness);
    vec_free(&witness->callers);
    ledger_free_all(witness);
    map_free_values(&witness->passes);
    map_free_values(&witness->holders);
    map_free_values(&witness->curbs);
    map_free_values(&witness->erased);
    map_free_values(&witness->tournaments);
}

void witness_restore(struct witness *witness, struct store *store, struct core *core)
{
    struct buf faults = {0};
    sqlite_store_restore(store, core, &faults);
    report_check(witness->report, faults.len == 0, RULE_RECOVERY, "%s", buf_text(&faults));
    buf_free(&faults);
}

static void note_cause(struct witness *witness, const struct episode *episode)
{
    struct caller *caller = find_caller(witness, episode->connection);
    if (episode->cause == CAUSE_START) {
        drop_callers(witness);
        witness->started_ms = episode->at_ms;
        witness->crashes += !witness->stopped;
        witness->stopped = false;
    } else if (episode->cause == CAUSE_STOP) {
        witness->stopped = true;
    } else if (episode->cause == CAUSE_CONNECT) {
        struct caller fresh = {.number = episode->connection};
        vec_push(&witness->callers, alloc_copy(&fresh, sizeof fresh));
    } else if (caller && episode->cause == CAUSE_DISCONNECT) {
        drop_caller(witness, caller);
    } else if (caller && episode->cause == CAUSE_CATCH_UP) {
        caller->behind = false;
    } else if (caller && episode->cause == CAUSE_REQUEST) {
        report_check(witness->report, !caller->is_asking, RULE_REPLIES,
                     "connection %zu had no reply to \"%s\"", caller->number,
                     text_at(caller->request, "type"));
        cJSON_Delete(caller->request);
        caller->request = json_read(episode->request.data, episode->request.len, NULL);
        caller->is_asking = true;
    }
}

/* Whether the episode did anything but send one reply. A `bye` has consequences of its own. */
static bool has_effects(const struct episode *episode)
{
    for (size_t i = 0; i < episode->outputs.count; i++)
        if (strstr(((const struct output *)episode->outputs.items[i])->line, "\"type\":\"bye\""))
            return false;
    return episode->records > 0 || episode->outputs.count > 1;
}

static void check_reply(const struct heard *heard, const struct caller *caller)
{
    const struct episode *episode = heard->witness->episode;
    EXPECT(heard, caller->is_asking, RULE_REPLIES, "nothing was asked");
    EXPECT(heard, int_at(heard->message, "id") == int_at(heard->request, "id"), RULE_REPLIES,
           "the id is not the request's");
    EXPECT(heard, is_type(heard->message, "ok") || !has_effects(episode), RULE_REPLIES,
           "an error changed something");
    EXPECT(heard, episode->read_failed || !says(heard->message, "code", "unavailable"),
           RULE_REPLIES, text_at(heard->message, "message"));
}

static void count_message(struct report *report, const cJSON *message, const cJSON *request)
{
    if (is_type(message, "ok"))
        report_count(report, "accepted", text_at(request, "type"));
    else if (json_get(message, "code"))
        report_count(report, text_at(message, "type"), text_at(message, "code"));
    else
        report_count(report, "event", text_at(message, "type"));
}

static void run_checks(const struct heard *heard)
{
    check_secrets(heard);
    check_access(heard);
    check_turns(heard);
    check_rotation(heard);
    check_time(heard);
    check_results(heard);
    check_tournaments_note(heard);
    check_fair_play(heard);
    ledger_take(heard);
}

static void hear(struct witness *witness, struct caller *caller, cJSON *message)
{
    bool answers = IS_ANY(message, "ok", "error");
    bool is_bye = is_type(message, "bye");
    struct heard heard = {.witness = witness, .by = &caller->picture, .message = message};
    heard.was_behind = caller->behind;
    heard.request = answers ? caller->request : NULL;
    heard.room = json_get_string(message, "room", text_at(heard.request, "room"));
    heard.sight = picture_sight(heard.by, heard.room);

    count_message(witness->report, message, heard.request);
    if (answers) {
        check_reply(&heard, caller);
        caller->is_asking = false;
    }
    run_checks(&heard);
    if (is_type(message, "ok")) {
        cJSON_Delete(witness->accepted);
        witness->accepted = cJSON_Duplicate(caller->request, true);
        memcpy(witness->accepted_from, caller->picture.name, sizeof witness->accepted_from);
    }
    picture_take(&caller->picture, message, heard.request, witness->now_ms);
    if (is_bye)
        drop_caller(witness, caller);
}

static void hear_output(struct witness *witness, const struct output *output)
{
    struct caller *caller = find_caller(witness, output->connection);
    report_digest(witness->report, output->line);
    if (caller && !output->line[0]) {
        caller->behind = true;
        return;
    }
    cJSON *message = json_read(output->line, strlen(output->line), NULL);
    report_check(witness->report, caller && message, RULE_REPLIES,
                 "connection %zu is closed, or this is not JSON: %s", output->connection,
                 output->line);
    if (caller && message)
        hear(witness, caller, message);
    else
        cJSON_Delete(message);
}

static bool is_reply(const struct output *output)
{
    return strstr(output->line, "{\"type\":\"ok\"") || strstr(output->line, "{\"type\":\"error\"");
}

static void check_reply_is_first(struct witness *witness, size_t index)
{
    void *const *outputs = witness->episode->outputs.items;
    const struct output *reply = outputs[index];
    for (size_t i = 0; i < index; i++) {
        const struct output *earlier = outputs[i];
        report_check(witness->report, earlier->connection != reply->connection || !earlier->line[0],
                     RULE_REPLIES, "%s came before the reply %s", earlier->line, reply->line);
    }
}

/* Others may be sent their events before the reply leaves, but it is what explains them. */
static void hear_outputs(struct witness *witness, const struct vec *outputs)
{
    for (size_t i = 0; i < outputs->count; i++)
        if (is_reply(outputs->items[i])) {
            check_reply_is_first(witness, i);
            hear_output(witness, outputs->items[i]);
        }
    for (size_t i = 0; i < outputs->count; i++)
        if (!is_reply(outputs->items[i]))
            hear_output(witness, outputs->items[i]);
}

void witness_episode(struct witness *witness, const struct episode *episode)
{
    if (witness->report->broken)
        return;
    witness->episode = episode;
    witness->now_ms = episode->at_ms;
    witness->unix_s = episode->unix_s;
    witness->rounds_recorded += (int64_t)episode->rounds_recorded;
    note_cause(witness, episode);
    hear_outputs(witness, &episode->outputs);
    cJSON_Delete(witness->accepted);
    witness->accepted = NULL;
}

static void audit_sight(struct witness *witness, const struct caller *caller,
                        const struct sight *sight)
{
    const struct ledger *ledger = ledger_of(witness, sight->id);
    bool is_current = sight->room && int_at(sight->state, "seq") == int_at(ledger->state, "seq");
    report_check(witness->report, is_current || caller->behind, RULE_SEQ,
                 "%s does not have the latest of room %s", caller->picture.name, sight->id);
    if (sight_teams(sight, caller->picture.name) && !caller->behind)
        check_time_is_kept(witness, sight);
}

void witness_audit(struct witness *witness)
{
    for (size_t i = 0; i < witness->callers.count; i++) {
        const struct caller *caller = witness->callers.items[i];
        for (size_t j = 0; j < caller->picture.sights.count; j++)
            audit_sight(witness, caller, caller->picture.sights.items[j]);
    }
    struct store *after_crash = back_end_sqlite_copy(witness->store);
    check_references(witness, after_crash);
    check_recovery(witness, after_crash);
    store_close(after_crash);
}

void witness_expect_replies(struct witness *witness)
{
    for (size_t i = 0; i < witness->callers.count; i++) {
        const struct caller *caller = witness->callers.items[i];
        report_check(witness->report, !caller->is_asking, RULE_REPLIES,
                     "connection %zu never had a reply to \"%s\"", caller->number,
                     text_at(caller->request, "type"));
    }
}
