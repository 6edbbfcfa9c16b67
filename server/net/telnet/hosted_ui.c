#include "net/telnet/hosted_ui.h"

#include "base/alloc.h"
#include "net/telnet/terminal.h"
#include "net/transport/limits.h"
#include <time.h>

struct hosted_ui {
    struct terminal terminal;
    struct ui *ui;           /* NULL until the terminal is known, and after a switch to JSON */
    struct ui_terminal told; /* what the interface takes it for */
    struct buf requests;     /* other than those that the interface holds */
    char *share;
    bool encrypted, crowded, speaks_json, input_ended, told_of_end;
    bool awaits_session;
};

struct hosted_ui *hosted_ui_new(const struct endpoint *share, bool encrypted, bool crowded)
{
    struct hosted_ui *hosted = alloc_zeroed(1, sizeof *hosted);
    char text[ENDPOINT_TEXT_SIZE];
    hosted->share = alloc_text(endpoint_format(share, text));
    hosted->encrypted = encrypted;
    hosted->crowded = crowded;
    return hosted;
}

static void drop_interface(struct hosted_ui *hosted)
{
    if (hosted->ui)
        ui_free(hosted->ui);
    hosted->ui = NULL;
}

void hosted_ui_free(struct hosted_ui *hosted)
{
    drop_interface(hosted);
    terminal_free(&hosted->terminal);
    buf_free(&hosted->requests);
    free(hosted->share);
    free(hosted);
}

enum hosted_ui_status hosted_ui_status(const struct hosted_ui *hosted)
{
    if (hosted->terminal.fault != TERMINAL_SOUND)
        return hosted->terminal.fault == TERMINAL_HTTP ? HOSTED_UI_HTTP : HOSTED_UI_TOO_LONG;
    if (hosted->speaks_json)
        return hosted->told_of_end ? HOSTED_UI_DONE : HOSTED_UI_PRESENT;
    return hosted->ui && ui_status(hosted->ui) != UI_RUNNING ? HOSTED_UI_DONE : HOSTED_UI_PRESENT;
}

bool hosted_ui_wants_input(const struct hosted_ui *hosted)
{
    const struct terminal *terminal = &hosted->terminal;
    /* The first line has a limit of its own, and nothing is taken until it ends. */
    size_t typed = terminal->stage == TERMINAL_UNKNOWN ? 0 : terminal->typed.len;
    return typed + terminal->replies.len < READ_BYTES_PER_TURN;
}

bool hosted_ui_has_typed(const struct hosted_ui *hosted)
{
    return hosted->terminal.typed.len > 0;
}

void hosted_ui_input(struct hosted_ui *hosted, struct span bytes, int64_t now_ms)
{
    terminal_input(&hosted->terminal, bytes, now_ms);
    if (hosted->terminal.fault == TERMINAL_HTTP) {
        hosted->speaks_json = true;
        buf_free(&hosted->terminal.typed);
    }
}

void hosted_ui_input_ended(struct hosted_ui *hosted)
{
    hosted->input_ended = true;
    terminal_stop_waiting(&hosted->terminal);
}

static bool is_same_terminal(const struct ui_terminal *a, const struct ui_terminal *b)
{
    return a->raw == b->raw && a->ansi == b->ansi && a->color == b->color &&
           a->unicode == b->unicode && a->cols == b->cols && a->rows == b->rows;
}

static void start_interface(struct hosted_ui *hosted, int64_t now_ms)
{
    struct ui_config config = {
        .terminal = hosted->told,
        .encrypted = hosted->encrypted,
        .hosted = true,
        .server = hosted->share,
        .unix_s = time(NULL),
    };
    hosted->ui = ui_new(&config, now_ms);
    if (hosted->told.raw) /* the greeting ended in a bare LF */
        buf_add_char(&hosted->terminal.replies, '\r');
}

static struct ui_terminal usable_terminal(const struct hosted_ui *hosted)
{
    struct ui_terminal terminal = terminal_describe(&hosted->terminal);
    if (hosted->crowded) {
        terminal.cols = MIN(terminal.cols, CROWDED_COLS);
        terminal.rows = MIN(terminal.rows, CROWDED_ROWS);
    }
    return terminal;
}

void hosted_ui_tick(struct hosted_ui *hosted, int64_t now_ms)
{
    if (hosted->speaks_json)
        return;
    terminal_tick(&hosted->terminal, now_ms);
    if (hosted->terminal.stage != TERMINAL_KNOWN)
        return;
    struct ui_terminal before = hosted->told;
    hosted->told = usable_terminal(hosted);
    if (!hosted->ui)
        start_interface(hosted, now_ms);
    else if (!is_same_terminal(&before, &hosted->told))
        ui_set_terminal(hosted->ui, &hosted->told);
    ui_tick(hosted->ui, now_ms);
}

int64_t hosted_ui_deadline_ms(const struct hosted_ui *hosted)
{
    if (hosted->speaks_json)
        return NEVER;
    return hosted->ui ? ui_deadline_ms(hosted->ui) : terminal_deadline_ms(&hosted->terminal);
}

static void switch_to_json(struct hosted_ui *hosted)
{
    struct terminal *terminal = &hosted->terminal;
    ui_take_requests(hosted->ui, &hosted->requests);
    ui_leave_terminal(hosted->ui, &terminal->replies);
    drop_interface(hosted);
    telnet_keep_to_lines(&terminal->telnet, &terminal->replies);
    hosted->speaks_json = true;
}

static bool type_text(struct hosted_ui *hosted)
{
    struct buf *typed = &hosted->terminal.typed;
    size_t len = typed->len;
    if (hosted->speaks_json)
        buf_add(&hosted->requests, typed->data, len);
    else
        len = ui_input(hosted->ui, typed->data, len);
    buf_consume(typed, len);
    if (typed->len == 0)
        buf_free(typed);
    return len > 0;
}

static bool type_end(struct hosted_ui *hosted)
{
    if (!hosted->input_ended || hosted->told_of_end)
        return false;
    hosted->told_of_end = true;
    if (hosted->speaks_json)
        buf_add_char(&hosted->requests, '\n');
    else
        ui_input_ended(hosted->ui);
    return true;
}

bool hosted_ui_type(struct hosted_ui *hosted)
{
    if ((!hosted->ui && !hosted->speaks_json) || hosted_ui_status(hosted) != HOSTED_UI_PRESENT)
        return false;
    bool took = hosted->terminal.typed.len > 0 ? type_text(hosted) : type_end(hosted);
    if (hosted->ui && ui_status(hosted->ui) == UI_JSON)
        switch_to_json(hosted);
    return took;
}

static void move_all(struct buf *from, struct buf *to)
{
    if (from->len > 0)
        buf_add(to, from->data, from->len);
    buf_free(from);
}

void hosted_ui_take_requests(struct hosted_ui *hosted, struct buf *out)
{
    move_all(&hosted->requests, out);
    if (hosted->ui)
        ui_take_requests(hosted->ui, out);
}

static bool is_shutdown(struct span line)
{
    static const char start[] = "{\"type\":\"bye\",\"code\":\"shutdown\"";
    return line.len >= strlen(start) && memcmp(line.data, start, strlen(start)) == 0;
}

void hosted_ui_hear(struct hosted_ui *hosted, struct span lines, bool may_resume, int64_t now_ms)
{
    terminal_stop_waiting(&hosted->terminal);
    hosted_ui_tick(hosted, now_ms);

    struct framer framer = {.max_bytes = lines.len};
    struct span line;
    while (framer_next(&framer, &lines, &line) == FRAME_LINE) {
        if (hosted->ui && may_resume && is_shutdown(line)) {
            hosted->awaits_session = true;
        } else if (hosted->ui) {
            ui_message(hosted->ui, line.data, line.len);
        } else {
            buf_add(&hosted->terminal.replies, line.data, line.len);
            buf_add_text(&hosted->terminal.replies, "\r\n");
        }
    }
    framer_free(&framer);
}

bool hosted_ui_resume(struct hosted_ui *hosted)
{
    if (!hosted->awaits_session || !hosted->ui)
        return false;
    hosted->awaits_session = false;
    ui_disconnected(hosted->ui, 0);
    ui_reconnected(hosted->ui);
    return ui_status(hosted->ui) == UI_RUNNING;
}

size_t hosted_ui_backlog(const struct hosted_ui *hosted)
{
    return hosted->terminal.replies.len;
}

void hosted_ui_render(struct hosted_ui *hosted, struct buf *out)
{
    move_all(&hosted->terminal.replies, out);
    if (!hosted->ui)
        return;
    telnet_hide_input(&hosted->terminal.telnet, ui_wants_secret(hosted->ui), out);
    ui_render(hosted->ui, out);
}

void hosted_ui_leave(struct hosted_ui *hosted, struct buf *out)
{
    hosted_ui_render(hosted, out);
    if (hosted->ui)
        ui_leave_terminal(hosted->ui, out);
}
