/* Joins a session to whichever mode suits the terminal, and paces the input. */
#include "ui/ui.h"

#include "base/alloc.h"
#include "base/text.h"
#include "term/editor.h"
#include "ui/cooked.h"
#include "ui/line/line.h"
#include "ui/screen/controls.h"
#include "ui/screen/screen.h"
#include "ui/session/base/request.h"
#include "ui/session/input.h"
#include "ui/session/life.h"
#include "ui/session/play/leave.h"

enum {
    USUAL_COLS = 80,
    USUAL_ROWS = 24,
    FEWEST_COLS = 16,
    FEWEST_ROWS = 4,
    MOST_COLS = 250,
    MOST_ROWS = 100,
    MOST_ACTS_AT_ONCE = 16, /* lines, and keys that are more than text */
    CTRL_C = 3,
};

struct ui {
    struct ui_session *session;
    struct ui_terminal terminal;
    bool prefers_lines, can_suspend;
    struct screen *screen; /* exactly one of these two is set */
    struct line *line;
    struct buf handover; /* the last bytes of the mode before */
    bool changed;        /* since the last render */

    struct keys keys;
    size_t escapes; /* that the clock has made keys of, and that wait for the server's answers */
    struct cooked cooked;
    bool typed_ahead; /* the next line came together with the one before */
    size_t acts;      /* in this call of ui_input */
    bool input_ended;
};

static struct ui_terminal clamp(struct ui_terminal terminal)
{
    terminal.cols = terminal.cols ? MAX(FEWEST_COLS, MIN(terminal.cols, MOST_COLS)) : USUAL_COLS;
    terminal.rows = terminal.rows ? MAX(FEWEST_ROWS, MIN(terminal.rows, MOST_ROWS)) : USUAL_ROWS;
    terminal.raw &= !terminal.piped;
    terminal.ansi &= !terminal.piped;
    return terminal;
}

static void leave_mode(struct ui *ui, struct buf *out)
{
    if (ui->screen)
        screen_leave(ui->screen, out);
    if (ui->line)
        line_leave(ui->line, out);
}

static void close_mode(struct ui *ui)
{
    screen_free(ui->screen);
    line_free(ui->line);
    ui->screen = NULL;
    ui->line = NULL;
}

static void choose_mode(struct ui *ui)
{
    struct ui_session *session = ui->session;
    if (session->wish != WISH_NONE)
        ui->prefers_lines = session->wish == WISH_LINE;
    session->wish = WISH_NONE;
    session->cols = ui->terminal.cols;
    session->can_full_screen = ui->terminal.raw && ui->terminal.ansi &&
                               ui->terminal.cols >= UI_SCREEN_MIN_COLS &&
                               ui->terminal.rows >= UI_SCREEN_MIN_ROWS;
    session->full_screen = session->can_full_screen && !ui->prefers_lines;
    if (session->full_screen ? ui->screen != NULL : ui->line != NULL)
        return;
    /* Someone who keeps switching and never reads gets only the last of it. */
    if (ui->handover.len > UI_UNSHOWN_BYTES)
        buf_clear(&ui->handover);
    leave_mode(ui, &ui->handover);
    close_mode(ui);
    if (session->full_screen)
        ui->screen = screen_new(session, &ui->terminal);
    else
        ui->line = line_new(session, &ui->terminal);
}

static void follow_up(struct ui *ui)
{
    choose_mode(ui);
    session_follow_up(ui->session);
    if (ui->line)
        line_update(ui->line);
    ui->changed = true;
}

static bool is_scripted(const struct ui *ui)
{
    return ui->terminal.piped || ui->typed_ahead;
}

static bool takes_input(const struct ui *ui)
{
    return ui->session->status == UI_RUNNING && !ui->session->quitting;
}

static bool switch_to_json(struct ui *ui, const char *text)
{
    struct ui_session *session = ui->session;
    const struct model *model = &session->model;
    if (!model->hosted || model->question.kind != QUESTION_NAME || text[strspn(text, " ")] != '{')
        return false;
    buf_printf(&session->requests, "%s\n", text);
    session->status = UI_JSON;
    return true;
}

/* False if the line must wait. */
static bool submit_cooked(struct ui *ui)
{
    const char *text = buf_text(&ui->cooked.text);
    if (input_waits(ui->session, text, is_scripted(ui)))
        return false;
    ui->session->scripted = is_scripted(ui) || ui->input_ended;
    if (!switch_to_json(ui, text))
        line_submit(ui->line, text, is_scripted(ui));
    return true;
}

/* Once the input has ended: its last line, if that had no end, and then the way out. */
static void wind_down(struct ui *ui)
{
    if (!ui->input_ended || !takes_input(ui))
        return;
    if (ui->cooked.text.len > 0 && ui->line && ui->session->model.connected) {
        if (!submit_cooked(ui))
            return;
        cooked_clear(&ui->cooked);
        follow_up(ui);
    }
    if (takes_input(ui) && (!ui->session->model.connected || !input_waits(ui->session, "", true))) {
        leave_after_script(ui->session);
        follow_up(ui);
    }
}

struct ui *ui_new(const struct ui_config *config, int64_t now_ms)
{
    struct ui *ui = alloc_zeroed(1, sizeof *ui);
    ui->session = session_new(config, now_ms);
    ui->terminal = clamp(config->terminal);
    ui->prefers_lines = config->line_mode;
    ui->can_suspend = config->can_suspend;
    follow_up(ui);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (!ui)
        return;
    close_mode(ui);
    session_free(ui->session);
    cooked_clear(&ui->cooked);
    buf_free(&ui->handover);
    free(ui);
}

static const char *typed(const struct ui *ui)
{
    return ui->screen ? screen_typed(ui->screen) : line_typed(ui->line);
}

static void press(struct ui *ui, const struct key *key)
{
    ui->session->scripted = is_scripted(ui);
    ui->session->last_key_ms = ui->session->model.now_ms;
    if (key_is_control(key, 'c') || (key_is_control(key, 'd') && !*typed(ui)))
        session_hang_up(ui->session);
    else if (key_is_control(key, 'z') && ui->can_suspend)
        ui->session->status = UI_SUSPEND;
    else if (key_is_control(key, 't') && !ui_wants_secret(ui))
        input_command(ui->session, "turn");
    else if (key->kind == KEY_ENTER && switch_to_json(ui, typed(ui)))
        return;
    else if (ui->screen)
        controls_key(ui->screen, key);
    else
        line_key(ui->line, key);
    follow_up(ui);
}

static void press_escapes(struct ui *ui)
{
    for (; ui->escapes > 0 && takes_input(ui) && !session_is_busy(ui->session); ui->escapes--)
        press(ui, &(struct key){.kind = KEY_ESCAPE});
}

void ui_tick(struct ui *ui, int64_t now_ms)
{
    if (ui->screen && screen_deadline_ms(ui->screen) <= now_ms)
        ui->changed = true;
    ui->session->model.now_ms = now_ms;
    struct key key;
    ui->escapes += keys_expire(&ui->keys, now_ms, &key);
    press_escapes(ui);
    if (ui->session->status == UI_RUNNING && session_deadline_ms(ui->session) <= now_ms)
        follow_up(ui);
}

int64_t ui_deadline_ms(const struct ui *ui)
{
    int64_t screen_ms = ui->screen ? screen_deadline_ms(ui->screen) : NEVER;
    int64_t keys_ms = keys_deadline_ms(&ui->keys);
    int64_t session_ms =
        ui->session->status == UI_RUNNING ? session_deadline_ms(ui->session) : NEVER;
    return MIN(MIN(screen_ms, keys_ms), session_ms);
}

/* Notes whether a whole line follows the one that has just ended. */
static void look_ahead(struct ui *ui, const char *bytes, size_t len)
{
    size_t at = len > 0 && bytes[-1] == '\r' && (bytes[0] == '\n' || bytes[0] == '\0') ? 1 : 0;
    while (at < len && bytes[at] != '\r' && bytes[at] != '\n')
        at++;
    ui->typed_ahead = at < len;
}

/* These two take what one step needs, and return false if that must wait. */
static bool step_raw(struct ui *ui, const char **bytes, size_t *len)
{
    struct keys keys = ui->keys;
    struct key key;
    size_t taken = keys_decode(&keys, *bytes, *len, ui->session->model.now_ms, &key);
    bool enter = key.kind == KEY_ENTER;
    if (key.kind != KEY_NONE && !key_is_control(&key, 'c') && session_is_busy(ui->session))
        return false;
    if (enter && input_waits(ui->session, typed(ui), ui->typed_ahead))
        return false;
    ui->keys = keys;
    *bytes += taken;
    *len -= taken;
    if (key.kind != KEY_NONE)
        press(ui, &key);
    ui->acts += key.kind != KEY_NONE && key.kind != KEY_TEXT;
    if (enter)
        look_ahead(ui, *bytes, *len);
    return true;
}

static bool step_cooked(struct ui *ui, const char **bytes, size_t *len)
{
    switch (cooked_read(&ui->cooked, bytes, len)) {
    case COOKED_DRAINED:
        return true;
    case COOKED_LINE:
        if (!submit_cooked(ui))
            return false;
        cooked_accept(&ui->cooked, bytes, len);
        ui->acts++;
        look_ahead(ui, *bytes, *len);
        break;
    case COOKED_TOO_LONG:
        session_refuse(ui->session, "That line is too long, and is ignored.");
        break;
    case COOKED_INTERRUPT:
        ui->input_ended = true;
        wind_down(ui);
        break;
    }
    follow_up(ui);
    return true;
}

size_t ui_input(struct ui *ui, const char *bytes, size_t len)
{
    size_t left = len;
    bool waiting = false;
    for (ui->acts = 0; left > 0 && !waiting && ui->acts < MOST_ACTS_AT_ONCE;) {
        if (!takes_input(ui) || ui->input_ended)
            return len - left;
        waiting = !(ui->terminal.raw ? step_raw : step_cooked)(ui, &bytes, &left);
    }
    /* A line that waits for its turn must not keep the player from leaving. */
    if (waiting && !session_is_busy(ui->session) && !ui->terminal.piped &&
        memchr(bytes, CTRL_C, left))
        session_hang_up(ui->session);
    return len - left;
}

void ui_input_ended(struct ui *ui)
{
    ui->input_ended = true;
    wind_down(ui);
}

/* What was gathered before the terminal turned out to be raw becomes keys. */
static void retype_cooked(struct ui *ui)
{
    const char *bytes = buf_text(&ui->cooked.text);
    for (size_t left = ui->cooked.text.len; left > 0;) {
        struct key key;
        size_t taken = keys_decode(&ui->keys, bytes, left, ui->session->model.now_ms, &key);
        if (key.kind == KEY_TEXT)
            press(ui, &key);
        bytes += taken;
        left -= taken;
    }
    cooked_clear(&ui->cooked);
}

void ui_set_terminal(struct ui *ui, const struct ui_terminal *terminal)
{
    char unsent[EDITOR_MAX_BYTES + 1];
    text_copy(unsent, sizeof unsent, typed(ui));
    ui->terminal = clamp(*terminal);
    if (ui->screen)
        screen_set_terminal(ui->screen, &ui->terminal);
    else
        line_set_terminal(ui->line, &ui->terminal);
    follow_up(ui);
    /* What was being typed outlasts a change of mode, or of who echoes it. */
    if (*unsent && !*typed(ui))
        buf_add_text(&ui->cooked.text, unsent);
    explicit_bzero(unsent, sizeof unsent);
    if (ui->terminal.raw)
        retype_cooked(ui);
}

void ui_message(struct ui *ui, const char *line, size_t len)
{
    enum ui_status status = ui->session->status;
    if (status != UI_RUNNING && status != UI_SUSPEND)
        return;
    session_receive(ui->session, line, len);
    follow_up(ui);
    press_escapes(ui);
    wind_down(ui);
}

void ui_disconnected(struct ui *ui, int64_t retry_in_ms)
{
    session_disconnected(ui->session, retry_in_ms);
    follow_up(ui);
    press_escapes(ui);
    wind_down(ui);
}

void ui_reconnected(struct ui *ui)
{
    session_reconnected(ui->session);
    follow_up(ui);
}

void ui_take_requests(struct ui *ui, struct buf *out)
{
    request_take(ui->session, out);
}

static void take_handover(struct ui *ui, struct buf *out)
{
    if (ui->handover.len > 0)
        buf_add(out, ui->handover.data, ui->handover.len);
    buf_free(&ui->handover);
}

void ui_render(struct ui *ui, struct buf *out)
{
    if (!ui->changed || ui->session->status != UI_RUNNING)
        return;
    ui->changed = false;
    take_handover(ui, out);
    if (ui->screen)
        screen_render(ui->screen, out);
    else
        line_render(ui->line, out);
}

void ui_leave_terminal(struct ui *ui, struct buf *out)
{
    take_handover(ui, out);
    leave_mode(ui, out);
    for (const char *at = buf_text(&ui->session->last_words); *at; at++) {
        if (*at == '\n' && !ui->terminal.piped)
            buf_add_char(out, '\r');
        buf_add_char(out, *at);
    }
    buf_free(&ui->session->last_words);
}

void ui_enter_terminal(struct ui *ui)
{
    if (ui->session->status == UI_SUSPEND)
        ui->session->status = UI_RUNNING;
    if (ui->screen)
        screen_enter(ui->screen);
    follow_up(ui);
}

enum ui_status ui_status(const struct ui *ui)
{
    return ui->session->status;
}

bool ui_wants_secret(const struct ui *ui)
{
    return ui->session->model.question.kind == QUESTION_SECRET;
}

const char *ui_name(const struct ui *ui)
{
    return ui->session->model.name;
}

const char *ui_token(const struct ui *ui)
{
    return ui->session->model.token;
}
