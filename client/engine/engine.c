#include "client/engine/engine.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "client/engine/log.h"
#include "client/engine/process.h"
#include "client/timeout.h"

enum { PROBE_EVERY_MS = 50, MAX_FAULTS_UNASKED = 3 };

enum phase {
    PHASE_GONE, /* its process is to be replaced, from the timer */
    PHASE_GREETING,
    PHASE_SETTING_UP,
    PHASE_IDLE,
    PHASE_PREPARING,
    PHASE_THINKING,
    PHASE_OVERDUE, /* its time is up, or it has been told to stop */
    PHASE_PROBING,
};

/* What it has failed to do when a phase runs out of time. */
static const char *const duties[] = {
    [PHASE_GREETING] = "introduce itself",
    [PHASE_SETTING_UP] = "become ready",
    [PHASE_PREPARING] = "become ready for the round",
    [PHASE_OVERDUE] = "move",
    [PHASE_PROBING] = "answer after its move",
};

struct engine {
    const struct engine_config *config;
    const struct engine_handlers *handlers;
    void *context;
    struct process *process;
    struct event *timer, *probe_timer;
    enum phase phase;

    bool has_worked;             /* since its start */
    char name[REMARK_TEXT_SIZE]; /* empty until it gives one */
    bool *setting_is_listed;
    char error[REMARK_TEXT_SIZE]; /* its first in this phase */
    struct buf fault;
    int faults_unasked; /* since it was last given a turn */

    struct buf known; /* the round as it knows it, from turn_note */
    bool is_prepared; /* for `known`, which it has yet to be told */
    struct vec legal; /* empty if no move is wanted */
};

static void send_lines(struct engine *engine, const char *lines)
{
    for (const char *line = lines; engine->config->verbose && *line; line = strchr(line, '\n') + 1)
        log_news("> %.*s", (int)strcspn(line, "\n"), line);
    process_send(engine->process, lines);
}

static void enter(struct engine *engine, enum phase phase, int64_t within_ms)
{
    engine->phase = phase;
    event_del(engine->probe_timer);
    if (within_ms == NEVER)
        event_del(engine->timer);
    else
        timeout_set(engine->timer, within_ms);
}

/* Sends the lines and frees them. */
static void ask(struct engine *engine, struct buf *lines, enum phase phase, int64_t within_ms)
{
    engine->error[0] = '\0';
    send_lines(engine, buf_text(lines));
    buf_free(lines);
    enter(engine, phase, within_ms);
}

static void become_idle(struct engine *engine)
{
    engine->has_worked = true;
    engine->error[0] = '\0';
    enter(engine, PHASE_IDLE, NEVER);
    engine->handlers->idle(engine->context);
}

/* The format completes "The engine ". */
PRINTF_LIKE(2, 3) static void fail(struct engine *engine, const char *format, ...)
{
    if (engine->phase == PHASE_GONE)
        return;
    va_list arguments;
    va_start(arguments, format);
    buf_add_text(&engine->fault, "The engine ");
    buf_vprintf(&engine->fault, format, arguments);
    va_end(arguments);
    if (engine->error[0])
        buf_printf(&engine->fault, ", after it said \"%s\"", engine->error);
    buf_add_char(&engine->fault, '.');
    enter(engine, PHASE_GONE, 0);
}

/* Setting up */

/* Engines ignore a number that is out of range, without a word. */
static void note_option(struct engine *engine, const struct remark *option)
{
    const struct vec *settings = &engine->config->settings;
    for (size_t i = 0; i < settings->count; i++) {
        const char *setting = settings->items[i];
        size_t len = (size_t)dialect_name_len(setting);
        if (strlen(option->text) != len || strncasecmp(option->text, setting, len) != 0)
            continue;
        engine->setting_is_listed[i] = true;
        if (option->min < option->max &&
            !text_to_int(dialect_value(setting), option->min, option->max, &(int64_t){0}))
            fail(engine, "takes %s from %" PRId64 " to %" PRId64 ", and not \"%s\"", option->text,
                 option->min, option->max, dialect_value(setting));
    }
}

static void set_up(struct engine *engine)
{
    const struct engine_config *config = engine->config;
    for (size_t i = 0; i < config->settings.count; i++) {
        const char *setting = config->settings.items[i];
        if (config->dialect->lists_options && !engine->setting_is_listed[i]) {
            fail(engine, "has no option \"%.*s\"", dialect_name_len(setting), setting);
            return;
        }
    }
    struct buf lines = {0};
    config->dialect->write_settings(&config->settings, &lines);
    ask(engine, &lines, PHASE_SETTING_UP, config->timeout_ms);
}

/* Moves */

void engine_work_on(struct engine *engine, const struct turn *turn)
{
    const struct dialect *dialect = engine->config->dialect;
    size_t count = turn->moves->count;
    bool follows =
        !engine->is_prepared && count > 0 && turn_is_noted(turn, count - 1, &engine->known);
    bool can_think = follows || (engine->is_prepared && turn_is_noted(turn, count, &engine->known));
    turn_note(turn, count, &engine->known);
    engine->is_prepared = !can_think;
    engine->faults_unasked = 0;
    struct buf lines = {0};
    if (!can_think) {
        dialect->write_new_round(turn, &lines);
        ask(engine, &lines, PHASE_PREPARING, engine->config->timeout_ms);
        return;
    }
    for (const cJSON *move = turn->legal; move; move = move->next)
        if (cJSON_IsString(move))
            vec_push(&engine->legal, alloc_text(move->valuestring));
    dialect->write_turn(turn, follows, &lines);
    ask(engine, &lines, PHASE_THINKING, turn->limit_ms);
}

static void hurry(struct engine *engine)
{
    if (engine->config->dialect->stop)
        send_lines(engine, engine->config->dialect->stop);
    enter(engine, PHASE_OVERDUE, engine->config->timeout_ms);
}

/* An engine that cannot be stopped is replaced, rather than left to spend the next turn's time. */
void engine_cancel(struct engine *engine)
{
    vec_free_items(&engine->legal);
    if (engine->phase == PHASE_THINKING && engine->config->dialect->stop)
        hurry(engine);
    else if (engine->phase == PHASE_THINKING)
        enter(engine, PHASE_GONE, 0);
}

static bool is_legal(const struct engine *engine, const char *move)
{
    for (size_t i = 0; i < engine->legal.count; i++)
        if (strcmp(engine->legal.items[i], move) == 0)
            return true;
    return false;
}

/* An engine that never gave its name would not answer a probe, and is only left alone a moment. */
static void on_probe_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct engine *engine = context;
    if (!engine->name[0]) {
        become_idle(engine);
        return;
    }
    send_lines(engine, engine->config->dialect->probe);
    timeout_set(engine->probe_timer, PROBE_EVERY_MS);
}

static void take_move(struct engine *engine, const char *move)
{
    bool wanted = engine->legal.count > 0;
    if (wanted && !is_legal(engine, move)) {
        fail(engine, "answered \"%s\", which is not a legal move", move);
        return;
    }
    vec_free_items(&engine->legal);
    turn_note_move(move, &engine->known);
    enter(engine, PHASE_PROBING, engine->config->timeout_ms);
    if (wanted)
        engine->handlers->moved(engine->context, move);
    if (engine->config->dialect->probe)
        timeout_set(engine->probe_timer, engine->name[0] ? 1 : PROBE_EVERY_MS);
    else
        become_idle(engine);
}

/* What it says */

/* Some engines go on after an error, so it only ends the wait for a long search. */
static void take_error(struct engine *engine, const char *line)
{
    if (engine->error[0] || engine->phase == PHASE_GONE)
        return;
    text_copy(engine->error, sizeof engine->error, line);
    log_trouble("The engine said \"%s\".", line);
    if (engine->phase == PHASE_THINKING)
        enter(engine, PHASE_OVERDUE, engine->config->timeout_ms);
}

static void on_line(void *context, const char *line)
{
    struct engine *engine = context;
    if (engine->config->verbose)
        log_news("< %s", line);
    struct remark remark = engine->config->dialect->read(line);
    enum remark_kind kind = remark.kind;
    enum phase phase = engine->phase;
    if (kind == REMARK_NAME && !engine->has_worked)
        text_copy(engine->name, sizeof engine->name, remark.text);
    else if (kind == REMARK_OPTION && phase == PHASE_GREETING)
        note_option(engine, &remark);
    else if (kind == REMARK_INTRODUCED && phase == PHASE_GREETING)
        set_up(engine);
    else if ((kind == REMARK_READY && (phase == PHASE_SETTING_UP || phase == PHASE_PREPARING)) ||
             (kind == REMARK_NAME && phase == PHASE_PROBING))
        become_idle(engine);
    else if (kind == REMARK_MOVE && (phase == PHASE_THINKING || phase == PHASE_OVERDUE))
        take_move(engine, remark.text);
    else if (kind == REMARK_ERROR)
        take_error(engine, remark.text);
}

static void on_ended(void *context, const char *how)
{
    fail(context, "%s", how);
}

/* Starting and ending */

static void start(struct engine *engine)
{
    static const struct process_handlers handlers = {.line = on_line, .ended = on_ended};
    const struct engine_config *config = engine->config;
    char *const *command = (char *const *)config->command.items;
    engine->phase = PHASE_GREETING;
    engine->has_worked = engine->is_prepared = false;
    engine->error[0] = '\0';
    buf_clear(&engine->known);
    engine->process = process_start(event_get_base(engine->timer), command, &handlers, engine);
    if (!engine->process) {
        fail(engine, "%s cannot be run: %s", command[0], strerror(errno));
    } else if (config->dialect->greeting) {
        send_lines(engine, config->dialect->greeting);
        enter(engine, PHASE_GREETING, config->timeout_ms);
    } else {
        set_up(engine);
    }
}

static void replace(struct engine *engine)
{
    process_free(engine->process);
    engine->process = NULL;
    vec_free_items(&engine->legal);
    bool has_failed = engine->fault.len > 0;
    bool is_hopeless =
        has_failed && (!engine->has_worked || ++engine->faults_unasked == MAX_FAULTS_UNASKED);
    if (has_failed)
        engine->handlers->failed(engine->context, engine->fault.data, is_hopeless);
    buf_clear(&engine->fault);
    if (!is_hopeless)
        start(engine);
}

static void on_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct engine *engine = context;
    if (engine->phase == PHASE_GONE)
        replace(engine);
    else if (engine->phase == PHASE_THINKING)
        hurry(engine);
    else if (engine->has_worked)
        fail(engine, "hung: it did not %s in time", duties[engine->phase]);
    else
        fail(engine, "hung, or does not speak %s: it did not %s in time",
             engine->config->dialect->name, duties[engine->phase]);
}

struct engine *engine_new(struct event_base *base, const struct engine_config *config,
                          const struct engine_handlers *handlers, void *context)
{
    struct engine *engine = alloc_zeroed(1, sizeof *engine);
    *engine = (struct engine){
        .config = config,
        .handlers = handlers,
        .context = context,
        .timer = evtimer_new(base, on_timer, engine),
        .probe_timer = evtimer_new(base, on_probe_timer, engine),
        .setting_is_listed = alloc_zeroed(config->settings.count + 1, sizeof(bool)),
    };
    enter(engine, PHASE_GONE, 0);
    return engine;
}

void engine_free(struct engine *engine)
{
    if (engine->process)
        process_dismiss(engine->process, engine->config->dialect->farewell);
    process_free(engine->process);
    event_free(engine->timer);
    event_free(engine->probe_timer);
    buf_free(&engine->fault);
    buf_free(&engine->known);
    vec_free_items(&engine->legal);
    free(engine->setting_is_listed);
    free(engine);
}

const char *engine_name(const struct engine *engine)
{
    return engine->name[0] ? engine->name : engine->config->command.items[0];
}

bool engine_is_idle(const struct engine *engine)
{
    return engine->phase == PHASE_IDLE;
}
