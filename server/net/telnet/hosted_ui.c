#include "net/telnet/hosted_ui.h"

#include "base/alloc.h"
#include "core/api/limits.h"
#include "net/telnet/terminal.h"

struct person {
    struct terminal terminal;
    struct ui *ui;           /* NULL until the terminal is known, and after a switch to JSON */
    struct ui_terminal told; /* what the interface takes it for */
    struct buf requests;     /* other than those that the interface holds */
    bool encrypted, crowded, speaks_json, input_ended, told_of_end;
};

struct person *person_new(bool encrypted, bool crowded)
{
    struct person *person = alloc_zeroed(1, sizeof *person);
    person->encrypted = encrypted;
    person->crowded = crowded;
    return person;
}

static void drop_interface(struct person *person)
{
    if (person->ui)
        ui_free(person->ui);
    person->ui = NULL;
}

void person_free(struct person *person)
{
    drop_interface(person);
    terminal_free(&person->terminal);
    buf_free(&person->requests);
    free(person);
}

enum person_status person_status(const struct person *person)
{
    if (person->terminal.fault != TERMINAL_SOUND)
        return person->terminal.fault == TERMINAL_HTTP ? PERSON_HTTP : PERSON_TOO_LONG;
    if (person->speaks_json)
        return person->told_of_end ? PERSON_DONE : PERSON_PRESENT;
    return person->ui && ui_status(person->ui) != UI_RUNNING ? PERSON_DONE : PERSON_PRESENT;
}

bool person_wants_input(const struct person *person)
{
    const struct terminal *terminal = &person->terminal;
    /* The first line has a limit of its own, and nothing is taken until it ends. */
    size_t typed = terminal->stage == TERMINAL_UNKNOWN ? 0 : terminal->typed.len;
    return typed + terminal->replies.len < READ_BYTES_PER_TURN;
}

bool person_has_typed(const struct person *person)
{
    return person->terminal.typed.len > 0;
}

void person_input(struct person *person, struct span bytes, int64_t now_ms)
{
    terminal_input(&person->terminal, bytes, now_ms);
    if (person->terminal.fault == TERMINAL_HTTP) {
        person->speaks_json = true;
        buf_free(&person->terminal.typed);
    }
}

void person_input_ended(struct person *person)
{
    person->input_ended = true;
    terminal_stop_waiting(&person->terminal);
}

static bool is_same_terminal(const struct ui_terminal *a, const struct ui_terminal *b)
{
    return a->raw == b->raw && a->ansi == b->ansi && a->color == b->color &&
           a->unicode == b->unicode && a->cols == b->cols && a->rows == b->rows;
}

static void start_interface(struct person *person, int64_t now_ms)
{
    struct ui_config config = {
        .terminal = person->told,
        .encrypted = person->encrypted,
        .hosted = true,
    };
    person->ui = ui_new(&config, now_ms);
    if (person->told.raw) /* the greeting ended in a bare LF */
        buf_add_char(&person->terminal.replies, '\r');
}

static struct ui_terminal usable_terminal(const struct person *person)
{
    struct ui_terminal terminal = terminal_describe(&person->terminal);
    if (person->crowded) {
        terminal.cols = MIN(terminal.cols, CROWDED_COLS);
        terminal.rows = MIN(terminal.rows, CROWDED_ROWS);
    }
    return terminal;
}

void person_tick(struct person *person, int64_t now_ms)
{
    if (person->speaks_json)
        return;
    terminal_tick(&person->terminal, now_ms);
    if (person->terminal.stage != TERMINAL_KNOWN)
        return;
    struct ui_terminal before = person->told;
    person->told = usable_terminal(person);
    if (!person->ui)
        start_interface(person, now_ms);
    else if (!is_same_terminal(&before, &person->told))
        ui_set_terminal(person->ui, &person->told);
    ui_tick(person->ui, now_ms);
}

int64_t person_deadline_ms(const struct person *person)
{
    if (person->speaks_json)
        return NEVER;
    return person->ui ? ui_deadline_ms(person->ui) : terminal_deadline_ms(&person->terminal);
}

static void switch_to_json(struct person *person)
{
    struct terminal *terminal = &person->terminal;
    ui_take_requests(person->ui, &person->requests);
    ui_leave_terminal(person->ui, &terminal->replies);
    drop_interface(person);
    telnet_keep_to_lines(&terminal->telnet, &terminal->replies);
    person->speaks_json = true;
}

static bool type_text(struct person *person)
{
    struct buf *typed = &person->terminal.typed;
    size_t len = typed->len;
    if (person->speaks_json)
        buf_add(&person->requests, typed->data, len);
    else
        len = ui_input(person->ui, typed->data, len);
    buf_consume(typed, len);
    if (typed->len == 0)
        buf_free(typed);
    return len > 0;
}

static bool type_end(struct person *person)
{
    if (!person->input_ended || person->told_of_end)
        return false;
    person->told_of_end = true;
    if (person->speaks_json)
        buf_add_char(&person->requests, '\n');
    else
        ui_input_ended(person->ui);
    return true;
}

bool person_type(struct person *person)
{
    if ((!person->ui && !person->speaks_json) || person_status(person) != PERSON_PRESENT)
        return false;
    bool took = person->terminal.typed.len > 0 ? type_text(person) : type_end(person);
    if (person->ui && ui_status(person->ui) == UI_JSON)
        switch_to_json(person);
    return took;
}

static void move_all(struct buf *from, struct buf *to)
{
    if (from->len > 0)
        buf_add(to, from->data, from->len);
    buf_free(from);
}

void person_take_requests(struct person *person, struct buf *out)
{
    move_all(&person->requests, out);
    if (person->ui)
        ui_take_requests(person->ui, out);
}

void person_hear(struct person *person, struct span lines, int64_t now_ms)
{
    terminal_stop_waiting(&person->terminal);
    person_tick(person, now_ms);

    struct framer framer = {.max_bytes = lines.len};
    struct span line;
    while (framer_next(&framer, &lines, &line) == FRAME_LINE) {
        if (person->ui) {
            ui_message(person->ui, line.data, line.len);
        } else {
            buf_add(&person->terminal.replies, line.data, line.len);
            buf_add_text(&person->terminal.replies, "\r\n");
        }
    }
    framer_free(&framer);
}

size_t person_backlog(const struct person *person)
{
    return person->terminal.replies.len;
}

void person_render(struct person *person, struct buf *out)
{
    move_all(&person->terminal.replies, out);
    if (!person->ui)
        return;
    telnet_hide_input(&person->terminal.telnet, ui_wants_secret(person->ui), out);
    ui_render(person->ui, out);
}

void person_leave(struct person *person, struct buf *out)
{
    person_render(person, out);
    if (person->ui)
        ui_leave_terminal(person->ui, out);
}
