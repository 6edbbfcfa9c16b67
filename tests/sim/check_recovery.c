/* A twin of the core, restored from the database, tells everyone what the live one has. */
#include <stdlib.h>

#include "proto/json_write.h"
#include "tests/sim/checks.h"
#include "tests/support/ignore_log.h"

struct twin {
    struct witness *witness;
    struct store *store;
    struct core *core;
    struct rng rng;
    struct vec sessions, jobs;
    /* Whoever is being resumed. */
    const void *link;
    struct picture picture;
    cJSON *request;
};

static void on_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)urgency;
    struct twin *twin = context;
    for (const char *line = lines; link == twin->link && line < lines + len;) {
        size_t line_len = strcspn(line, "\n");
        report_trace(twin->witness->report, "  twin< %.*s", (int)line_len, line);
        picture_take(&twin->picture, json_read(line, line_len, NULL), twin->request, 0);
        line += line_len + 1;
    }
}

static bool never_behind(void *context, void *link)
{
    (void)context, (void)link;
    return false;
}

static void ignore_link(void *context, void *link)
{
    (void)context, (void)link;
}

static void ignore_record(void *context, const struct record *record)
{
    (void)context, (void)record;
}

static void on_start_job(void *context, struct job *job)
{
    vec_push(&((struct twin *)context)->jobs, job);
}

static uint64_t on_random(void *context)
{
    return rng_next(&((struct twin *)context)->rng);
}

/* Bots' jobs are left waiting, so that no position changes. */
static void ask(struct twin *twin, struct session *session, const char *type, const char *key,
                const char *value)
{
    struct buf line = {0};
    json_message(&line, type);
    json_string(&line, key, value);
    json_end_object(&line);
    twin->request = json_read(line.data, line.len, NULL);
    core_request(session, line.data, line.len);
    while (core_is_waiting(session)) {
        struct job *job = vec_remove(&twin->jobs, twin->jobs.count - 1);
        stepped_ask(twin->store, &job->query);
        core_job_done(twin->core, job);
    }
    cJSON_Delete(twin->request);
    twin->request = NULL;
    buf_free(&line);
}

/* A list of names whose order means nothing compares as an object. */
static void turn_into_set(cJSON *event, const char *key)
{
    cJSON *set = cJSON_CreateObject();
    EACH_IN (name, event, key)
        cJSON_AddTrueToObject(set, name->valuestring);
    if (!cJSON_ReplaceItemInObject(event, key, set))
        cJSON_Delete(set);
}

/* A copy without what a restart may change, or what can change with no new event. */
static cJSON *lasting_part(const cJSON *event, bool by_round)
{
    static const char *const fleeting[] = {
        "away", "watchers", "watcher_count", "learned", "ratings", "clocks_ms", "may"};
    cJSON *copy = cJSON_Duplicate(event, true);
    for (size_t i = 0; i < COUNT_OF(fleeting); i++)
        cJSON_DeleteItemFromObject(copy, fleeting[i]);
    if (!is_playing(event)) {
        cJSON_DeleteItemFromObject(copy, "view");
        cJSON_DeleteItemFromObject(copy, "rounds_left");
    }
    turn_into_set(copy, "again");
    cJSON *order = by_round ? cJSON_GetObjectItem(copy, "order") : NULL;
    for (cJSON *team = order ? order->child : NULL; team; team = team->next)
        cJSON_DeleteItemFromArray(team, 1); /* who is next depends on who is away */
    return copy;
}

static void compare(struct twin *twin, const cJSON *live, const cJSON *restored, bool by_round)
{
    cJSON *parts[] = {lasting_part(live, by_round), lasting_part(restored, by_round)};
    if ((live || restored) && !cJSON_Compare(parts[0], parts[1], true)) {
        char *texts[] = {cJSON_PrintUnformatted(parts[0]), cJSON_PrintUnformatted(parts[1])};
        report_check(twin->witness->report, false, RULE_RECOVERY,
                     "%s was sent\n%s\nand after a crash would be sent\n%s", twin->picture.name,
                     texts[0] ? texts[0] : "nothing", texts[1] ? texts[1] : "nothing");
        free(texts[0]);
        free(texts[1]);
    }
    cJSON_Delete(parts[0]);
    cJSON_Delete(parts[1]);
}

static void compare_sight(struct twin *twin, const struct sight *live)
{
    static const struct sight missing;
    const struct sight *restored = picture_sight(&twin->picture, live->id);
    if (!restored)
        restored = &missing;
    /* A board whose match is over is about to close, and a restart does that at once. */
    if (json_get(live->room, "tournament") && !is_playing(live->room) && !restored->room)
        return;
    /* Those who have voted start the next round if they are the first to return. */
    if (json_get(live->room, "again") &&
        int_at(restored->room, "round") > int_at(live->room, "round"))
        return;
    compare(twin, live->room, restored->room, false);
    compare(twin, live->state, restored->state,
            says(json_get(live->room, "settings"), "rotation", "round"));
    report_count(twin->witness->report, "checked", "seats recovered");
}

/* A round that begins on their return withdraws their exclusive challenges. */
static bool has_begun_a_round(const struct twin *twin, const struct picture *live)
{
    for (size_t i = 0; i < twin->picture.sights.count; i++) {
        const struct sight *restored = twin->picture.sights.items[i];
        const struct sight *before = picture_sight(live, restored->id);
        if (before && int_at(restored->room, "round") > int_at(before->room, "round"))
            return true;
    }
    return false;
}

static void compare_picture(struct twin *twin, const struct caller *caller)
{
    const struct picture *live = &caller->picture;
    struct report *report = twin->witness->report;
    report_check(report,
                 strcmp(live->name, twin->picture.name) == 0 &&
                     live->is_account == twin->picture.is_account,
                 RULE_RECOVERY, "after a crash %s would be \"%s\", or lose their account",
                 live->name, twin->picture.name);
    if (live->ignored)
        compare(twin, json_get(live->ignored, "ignored"),
                json_get(twin->picture.ignored, "ignored"), false);
    for (size_t i = 0; i < live->sights.count; i++) {
        const struct sight *sight = live->sights.items[i];
        bool is_kept = sight_teams(sight, live->name) || says(sight->room, "host", live->name);
        if (json_get(sight->room, "invited") && has_begun_a_round(twin, live))
            continue;
        if (is_kept && !caller->behind) /* one who is behind is still owed the latest */
            compare_sight(twin, sight);
    }
    for (size_t i = 0; i < twin->picture.sights.count; i++) {
        const struct sight *sight = twin->picture.sights.items[i];
        report_check(report, picture_sight(live, sight->id), RULE_RECOVERY,
                     "after a crash %s would be back in room %s", live->name, sight->id);
    }
}

static void resume(struct twin *twin, struct caller *caller)
{
    twin->link = caller;
    struct session *session = core_connect(twin->core, caller, "::1", true);
    vec_push(&twin->sessions, session);
    ask(twin, session, "resume", "token", caller->picture.token);
    ask(twin, session, "unignore", "name", "nobody");
    compare_picture(twin, caller);
    picture_clear(&twin->picture);
    twin->link = NULL;
}

static void free_twin(struct twin *twin)
{
    core_shut_down(twin->core);
    for (size_t i = 0; i < twin->sessions.count; i++)
        core_disconnect(twin->sessions.items[i]);
    for (size_t i = 0; i < twin->jobs.count; i++)
        core_job_done(twin->core, twin->jobs.items[i]);
    core_free(twin->core);
    vec_free(&twin->sessions);
    vec_free(&twin->jobs);
}

void check_recovery(struct witness *witness, struct store *store)
{
    struct twin twin = {.witness = witness, .store = store};
    const struct core_driver host = {
        .context = &twin,
        .send = on_send,
        .is_behind = never_behind,
        .wake = ignore_link,
        .hang_up = ignore_link,
        .record = ignore_record,
        .start_job = on_start_job,
        .random = on_random,
        .log = ignore_log,
    };
    struct moment now = {.unix_s = witness->unix_s};
    twin.core = core_new(&witness->config, &host, now);
    witness_restore(witness, store, twin.core);
    core_restored(twin.core, now);
    for (size_t i = 0; i < witness->callers.count; i++) {
        struct caller *caller = witness->callers.items[i];
        if (caller->picture.name[0])
            resume(&twin, caller);
    }
    free_twin(&twin);
}
