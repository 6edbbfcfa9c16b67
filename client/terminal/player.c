#include "client/terminal/player.h"

#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "client/backoff.h"
#include "client/limits.h"
#include "client/terminal/console.h"
#include "client/terminal/identity.h"
#include "client/terminal/save_file.h"
#include "client/timeout.h"
#include "proto/wire.h"

enum { CTRL_C = 0x03, CTRL_Z = 0x1a };
enum { PRIORITY_LAST = 2, PRIORITY_COUNT };

static const int heard_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

struct player {
    const struct options *options;
    const struct route *route;
    char server[ENDPOINT_TEXT_SIZE];
    struct console console;
    struct identity *identity;
    struct ui *ui;                 /* NULL until the first hello */
    struct connection *connection; /* NULL between attempts */
    struct backoff backoff;
    bool told_input_ended, suspended;
    struct ending ending;

    struct event_base *base;
    struct event *readable, *writable, *update, *retry, *wake;
    struct event *signals[COUNT_OF(heard_signals)];
};

static void finish(struct player *player)
{
    event_base_loopbreak(player->base);
}

static void fail(struct player *player, const char *complaint)
{
    player->ending.failed = true;
    buf_add_text(&player->ending.complaint, complaint);
    finish(player);
}

/* Everything that arrives in one pass of the loop is drawn in one frame. */
static void update_soon(struct player *player)
{
    event_active(player->update, EV_TIMEOUT, 0);
}

/* The interface, with its clock set. */
static struct ui *ui_now(struct player *player)
{
    ui_tick(player->ui, clock_ms());
    return player->ui;
}

static void watch(struct event *event, bool wanted)
{
    if (wanted)
        event_add(event, NULL);
    else
        event_del(event);
}

/* The terminal */

static void release_terminal(struct player *player)
{
    if (!player->suspended)
        ui_leave_terminal(player->ui, &player->console.output);
    console_drain(&player->console, LAST_OUTPUT_WITHIN_MS);
    console_set_mode(&player->console, CONSOLE_AS_FOUND);
}

static void follow_size(struct player *player)
{
    console_measure(&player->console);
    ui_set_terminal(ui_now(player), &player->console.terminal);
    update_soon(player);
}

/* `target` is as for kill: Ctrl-Z stops the whole job, as the terminal would have. */
static void suspend(struct player *player, pid_t target)
{
    if (!player->console.terminal.piped)
        release_terminal(player);
    player->suspended = !player->console.terminal.piped;

    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(target, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);

    /* Last in line, so that a job killed while stopped ends without needing the terminal. */
    if (player->suspended) {
        event_del(player->readable);
        if (player->connection)
            connection_pause(player->connection, true);
        timeout_set(player->wake, 0);
    }
}

static void on_wake(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct player *player = context;
    player->suspended = false;
    ui_enter_terminal(player->ui);
    follow_size(player);
}

static void on_signal(evutil_socket_t signal, short what, void *context)
{
    (void)what;
    struct player *player = context;
    if (signal == SIGWINCH) {
        follow_size(player);
    } else if (signal == SIGTSTP) {
        suspend(player, getpid());
    } else {
        player->ending.signal = signal;
        finish(player);
    }
}

static void on_readable(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct player *player = context;
    console_read(&player->console);
    update_soon(player);
}

/* One turn of the interface */

/* True if it took some and there is more: a long script is drawn as it goes. */
static bool offer_input(struct player *player)
{
    struct console *console = &player->console;
    struct buf *input = &console->input;
    if (console->output.len > 0 && !console->terminal.raw)
        return false;
    size_t taken = input->len > 0 ? ui_input(player->ui, input->data, input->len) : 0;
    buf_consume(input, taken);
    if (input->len == 0 && console->input_ended && !player->told_input_ended) {
        player->told_input_ended = true;
        ui_input_ended(player->ui);
    }
    return taken > 0 && input->len > 0;
}

/* Keys queue up behind a request that is not answered, but these two must not wait for a server. */
static enum ui_status urgent_status(struct console *console)
{
    const char *keys = buf_text(&console->input);
    if (!console->terminal.raw)
        return UI_RUNNING;
    if (console->input_ended || memchr(keys, CTRL_C, console->input.len))
        return UI_QUIT;
    if (!memchr(keys, CTRL_Z, console->input.len))
        return UI_RUNNING;
    buf_clear(&console->input);
    return UI_SUSPEND;
}

static void send_requests(struct player *player)
{
    struct buf requests = {0};
    ui_take_requests(player->ui, &requests);
    if (player->connection)
        connection_send(player->connection, &requests);
    buf_free(&requests);
}

static void write_output(struct player *player)
{
    if (console_write(&player->console) || player->ending.failed)
        return;
    if (errno == EPIPE)
        player->ending.signal = SIGPIPE;
    else
        buf_printf(&player->ending.complaint, "Cannot write the output: %s.", strerror(errno));
    player->ending.failed = true;
    finish(player);
}

static void draw(struct player *player)
{
    struct console *console = &player->console;
    if (console->terminal.raw)
        console_set_mode(console, CONSOLE_RAW);
    else if (!console->terminal.piped)
        console_set_mode(console, ui_wants_secret(player->ui) ? CONSOLE_NO_ECHO : CONSOLE_AS_FOUND);

    if (console->output.len == 0) {
        ui_render(player->ui, &console->output);
        write_output(player);
    }
}

/* While the output is not being read, neither is the server, so nothing piles up or is lost. */
static void await_events(struct player *player)
{
    const struct console *console = &player->console;
    bool backed_up = console->output.len > 0;
    bool has_room = console->input.len < (console->terminal.raw ? INPUT_MAX_BYTES : 1);
    watch(player->readable, has_room && !console->input_ended);
    watch(player->writable, backed_up);
    if (player->connection)
        connection_pause(player->connection, backed_up);

    int64_t wait_ms = ui_deadline_ms(player->ui);
    if (wait_ms == NEVER) {
        event_del(player->update);
    } else {
        wait_ms -= clock_ms();
        timeout_set(player->update, MAX(wait_ms, 1));
    }
}

static void follow_status(struct player *player, enum ui_status status)
{
    if (status == UI_SUSPEND) {
        suspend(player, 0);
    } else if (status == UI_QUIT && player->console.terminal.piped && !player->backoff.connected) {
        fail(player, "The input ended while the connection was lost.");
    } else if (status != UI_RUNNING) {
        player->ending.failed |= status == UI_FAILED;
        finish(player);
    }
}

static void on_update(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct player *player = context;
    if (player->suspended)
        return;
    struct ui *ui = ui_now(player);
    write_output(player);
    bool takes_more = offer_input(player);
    send_requests(player);
    identity_keep(player->identity, ui_name(ui), ui_token(ui));
    draw(player);
    await_events(player);

    if (ui_status(ui) != UI_RUNNING)
        follow_status(player, ui_status(ui));
    else if (takes_more)
        timeout_set(player->update, 0);
    else
        follow_status(player, urgent_status(&player->console));
}

/* The server */

static void hear_signals(struct player *player)
{
    for (size_t i = 0; i < COUNT_OF(heard_signals); i++)
        program_hear_signal(player->signals[i]);
}

/* `localhost` is of no use to a friend, so whoever started the server can name a better one. */
static const char *address_to_share(struct player *player)
{
    struct endpoint address = player->options->target.server;
    const char *better = getenv("BGCLIENT_SHARE");
    if (better && better[0])
        endpoint_parse(&address, better, DEFAULT_PORT);
    return endpoint_format(&address, player->server);
}

static void start_ui(struct player *player)
{
    const struct options *options = player->options;
    hear_signals(player);
    console_measure(&player->console);
    struct ui_config config = {
        .terminal = player->console.terminal,
        .line_mode = options->line_mode,
        .encrypted = options->target.tls,
        .can_suspend = true,
        .name = options->target.name ? options->target.name : identity_name(player->identity),
        .token = identity_token(player->identity),
        .server = address_to_share(player),
        .unix_s = time(NULL),
        .saver = save_file,
    };
    player->ui = ui_new(&config, clock_ms());
}

static void on_greeted(void *context)
{
    struct player *player = context;
    backoff_connected(&player->backoff, clock_ms());
    if (player->ui)
        ui_reconnected(ui_now(player));
    else
        start_ui(player);
    update_soon(player);
}

static void on_line(void *context, struct span line)
{
    struct player *player = context;
    ui_message(ui_now(player), line.data, line.len);
    update_soon(player);
}

static void retry_later(struct player *player, const char *why)
{
    int64_t now_ms = clock_ms();
    int64_t pause_ms = backoff_next_ms(&player->backoff, now_ms);
    int64_t outage_ms = now_ms - player->backoff.outage_began_ms;
    if (player->console.terminal.piped && outage_ms >= SCRIPT_GIVES_UP_MS) {
        buf_add_text(&player->ending.complaint, "Gave up reconnecting: ");
        fail(player, why);
        return;
    }
    ui_disconnected(ui_now(player), pause_ms);
    timeout_set(player->retry, pause_ms);
    update_soon(player);
}

/* After a `bye` that is final, the interface has stopped running and has the last word. */
static void on_lost(void *context, const char *why, bool worth_retrying)
{
    struct player *player = context;
    connection_free(player->connection);
    player->connection = NULL;
    if (!player->ui || !worth_retrying)
        fail(player, why);
    else if (ui_status(player->ui) != UI_FAILED && ui_status(player->ui) != UI_QUIT)
        retry_later(player, why);
}

static void on_retry(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    static const struct connection_handlers handlers = {
        .greeted = on_greeted,
        .line = on_line,
        .lost = on_lost,
    };
    struct player *player = context;
    player->connection = connection_open(player->base, player->route, &handlers, player);
}

/* Starting and ending */

/* epoll refuses regular files and /dev/null, and standard input may be either. */
static struct event_base *new_base(void)
{
    struct event_config *config = event_config_new();
    event_config_require_features(config, EV_FEATURE_FDS);
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_IGNORE_ENV);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

static void make_events(struct player *player)
{
    struct event_base *base = player->base;
    event_base_priority_init(base, PRIORITY_COUNT);
    player->readable = event_new(base, STDIN_FILENO, EV_READ, on_readable, player);
    player->writable = event_new(base, STDOUT_FILENO, EV_WRITE, on_update, player);
    player->update = evtimer_new(base, on_update, player);
    player->retry = evtimer_new(base, on_retry, player);
    player->wake = evtimer_new(base, on_wake, player);
    event_priority_set(player->wake, PRIORITY_LAST);
    for (size_t i = 0; i < COUNT_OF(heard_signals); i++)
        player->signals[i] = evsignal_new(base, heard_signals[i], on_signal, player);
}

static void free_events(struct player *player)
{
    struct event *events[] = {player->readable, player->writable, player->update, player->retry,
                              player->wake};
    for (size_t i = 0; i < COUNT_OF(events); i++)
        event_free(events[i]);
    for (size_t i = 0; i < COUNT_OF(heard_signals); i++)
        event_free(player->signals[i]);
    connection_free(player->connection);
    event_base_free(player->base);
}

static struct identity *claim_identity(const struct player *player)
{
    const char *device = ttyname(STDIN_FILENO);
    return identity_claim(&(struct identity_query){
        .state_home = getenv("XDG_STATE_HOME"),
        .home = getenv("HOME"),
        .server = &player->options->target.server,
        .tls = player->options->target.tls,
        .name = player->options->target.name,
        .terminal = player->console.terminal.piped ? NULL : (device ? device : "unknown"),
    });
}

static void stop_ui(struct player *player)
{
    identity_keep(player->identity, ui_name(player->ui), ui_token(player->ui));
    if (!player->suspended)
        ui_render(player->ui, &player->console.output);
    release_terminal(player);
    ui_free(player->ui);
    const char *fault = identity_fault(player->identity);
    if (fault && player->ending.complaint.len == 0)
        buf_add_text(&player->ending.complaint, fault);
}

struct ending player_run(const struct options *options, const struct route *route)
{
    struct player player = {.options = options, .route = route, .base = new_base()};
    if (!player.base) {
        buf_printf(&player.ending.complaint, "Cannot start: %s.", strerror(errno));
        player.ending.failed = true;
        return player.ending;
    }
    evutil_secure_rng_get_bytes(&player.backoff.rng, sizeof player.backoff.rng);
    console_open(&player.console);
    player.identity = claim_identity(&player);
    make_events(&player);

    timeout_set(player.retry, 0);
    event_base_dispatch(player.base);

    if (player.ui)
        stop_ui(&player);
    free_events(&player);
    identity_free(player.identity);
    /* Signals kill us again by now, so a slow reader of a pipe can be waited for. */
    if (player.ending.signal == 0 && !player.console.terminal.raw &&
        !console_drain(&player.console, -1))
        player.ending.failed = true;
    console_close(&player.console);
    return player.ending;
}
