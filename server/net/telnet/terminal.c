#include "net/telnet/terminal.h"

#include "proto/wire.h"

enum {
    PAUSE_MS = 100,   /* a client that sends whole lines leaves no such gap in one */
    ANSWERS_MS = 500, /* a slow round trip */
    CTRL_C = 0x03,
    CTRL_L = 0x0c,
};

struct ui_terminal terminal_describe(const struct terminal *terminal)
{
    const struct telnet *telnet = &terminal->telnet;
    bool raw = terminal->reported || terminal->sends_bare_cr;
    struct terminal_type type = {0};
    /* A stray command does not undo what a raw terminal has shown, though an answer does. */
    if (telnet->spoken && !(raw && telnet->echo == STANCE_ASKED_ON)) {
        raw = telnet_is_raw(telnet);
        type = telnet->has_type ? telnet->type : (struct terminal_type){.ansi = raw, .color = raw};
    } else if (terminal->reported) {
        type = (struct terminal_type){.ansi = true, .color = true, .unicode = true};
    }
    return (struct ui_terminal){
        .raw = raw,
        .ansi = type.ansi,
        .color = type.color,
        .unicode = type.unicode,
        .cols = terminal->cols,
        .rows = terminal->rows,
    };
}

/* Whether a line, without its end, is the first of an HTTP request. */
static bool is_http(struct span line)
{
    const char *first_space = memchr(line.data, ' ', line.len);
    const char *last_space = memrchr(line.data, ' ', line.len);
    if (first_space == last_space)
        return false;
    size_t rest = line.len - (size_t)(last_space - line.data);
    return rest > strlen(" HTTP/") && memcmp(last_space, " HTTP/", strlen(" HTTP/")) == 0;
}

static void await_answers(struct terminal *terminal)
{
    terminal->stage = TERMINAL_ASKED;
    terminal->due_ms = terminal->now_ms + ANSWERS_MS;
}

void terminal_stop_waiting(struct terminal *terminal)
{
    terminal->stage = TERMINAL_KNOWN;
}

static void suspect_telnet(struct terminal *terminal)
{
    telnet_offer(&terminal->telnet, &terminal->replies);
    await_answers(terminal);
}

static void suspect_raw(struct terminal *terminal)
{
    size_probe_send(&terminal->probe, &terminal->replies);
    terminal->due_ms = NEVER;
    if (terminal->after_cr) {
        terminal->sends_bare_cr = true;
        await_answers(terminal);
    }
}

static void end_line(struct terminal *terminal, char ending)
{
    struct span line = {buf_text(&terminal->typed), terminal->typed.len};
    if (terminal->stage == TERMINAL_UNKNOWN && is_http(line))
        terminal->fault = TERMINAL_HTTP;
    else if (terminal->stage == TERMINAL_UNKNOWN && ending == '\n')
        terminal_stop_waiting(terminal);

    if (terminal->past_first_line || terminal->line_bytes > 0)
        buf_add_char(&terminal->typed, '\n');
    terminal->past_first_line = true;
    terminal->line_bytes = 0;
}

static void extend_line(struct terminal *terminal, char byte)
{
    struct ui_terminal kind = terminal_describe(terminal);
    /* Few clients report a resize, so the key that redraws asks again. */
    if (byte == CTRL_L && kind.raw && kind.ansi)
        size_probe_send(&terminal->probe, &terminal->replies);
    /* Keys and clicks are not lines: a whole game can be played without Enter. */
    terminal->line_bytes = kind.raw ? 1 : terminal->line_bytes + 1;
    if (terminal->line_bytes > REQUEST_MAX_BYTES)
        terminal->fault = TERMINAL_TOO_LONG;
    else
        buf_add_char(&terminal->typed, byte);
}

static void take_key(struct terminal *terminal, char byte)
{
    bool completes_cr = terminal->after_cr && (byte == '\n' || byte == '\0');
    if (terminal->stage == TERMINAL_UNKNOWN && completes_cr)
        suspect_telnet(terminal);
    else if (terminal->stage == TERMINAL_UNKNOWN && terminal->after_cr)
        suspect_raw(terminal);

    terminal->after_cr = byte == '\r';
    if (completes_cr)
        return;
    if (byte == '\r' || byte == '\n')
        end_line(terminal, byte);
    else
        extend_line(terminal, byte);
}

static void take_data(struct terminal *terminal, char byte)
{
    struct size_probe_result result = size_probe_filter(&terminal->probe, byte);
    for (size_t i = 0; i < result.keys_len; i++)
        take_key(terminal, result.keys[i]);
    if (result.reported) {
        terminal->reported = true;
        terminal->cols = result.cols;
        terminal->rows = result.rows;
        terminal_stop_waiting(terminal);
    }
}

static void take_byte(struct terminal *terminal, char byte)
{
    struct telnet *telnet = &terminal->telnet;
    bool had_spoken = telnet->spoken;
    switch (telnet_decode(telnet, (uint8_t)byte, &terminal->replies)) {
    case TELNET_DATA:
        take_data(terminal, byte);
        break;
    case TELNET_INTERRUPT:
        if (telnet_is_raw(telnet))
            take_key(terminal, CTRL_C);
        break;
    case TELNET_RESIZED:
        terminal->cols = telnet->cols;
        terminal->rows = telnet->rows;
        break;
    case TELNET_TOO_LONG:
        terminal->fault = TERMINAL_TOO_LONG;
        break;
    case TELNET_NOTHING:
        break;
    }
    if (terminal->stage != TERMINAL_KNOWN && telnet->spoken && !had_spoken)
        await_answers(terminal); /* its type takes one more round trip */
    if (telnet_is_answered(telnet))
        terminal_stop_waiting(terminal);
}

void terminal_input(struct terminal *terminal, struct span bytes, int64_t now_ms)
{
    terminal->now_ms = now_ms;
    if (terminal->stage == TERMINAL_UNKNOWN)
        terminal->due_ms = now_ms + PAUSE_MS;
    for (size_t i = 0; i < bytes.len && terminal->fault == TERMINAL_SOUND; i++)
        take_byte(terminal, bytes.data[i]);
}

int64_t terminal_deadline_ms(const struct terminal *terminal)
{
    return terminal->stage == TERMINAL_KNOWN ? NEVER : terminal->due_ms;
}

void terminal_tick(struct terminal *terminal, int64_t now_ms)
{
    terminal->now_ms = now_ms;
    if (now_ms < terminal_deadline_ms(terminal))
        return;
    if (terminal->stage == TERMINAL_UNKNOWN)
        suspect_raw(terminal);
    else
        terminal_stop_waiting(terminal);
}

void terminal_free(struct terminal *terminal)
{
    buf_free(&terminal->typed);
    buf_free(&terminal->replies);
}
