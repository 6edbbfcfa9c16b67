/* Telling programs from people, telnet, and working out the terminal. The input is what a
 * connection sends, with a pause at each PAUSE. */
#include "net/detect.h"
#include "net/telnet/terminal.h"
#include "tests/fuzz/fuzz.h"

#define PAUSE '\xf8'
#define TELNET_COMMAND '\xff'

enum { PAUSE_MS = 300, MOST_REPLY_BYTES_EACH = 32, MOST_EXCHANGES = 8 };

static void check_speaker(struct span input)
{
    struct preamble whole = {0}, cut = {0};
    struct span rest = input;
    enum speaker speaker = detect_speaker(&whole, &rest);
    assert(speaker != SPEAKER_PROGRAM || rest.data[0] == '{');
    assert((speaker == SPEAKER_UNKNOWN) == (rest.len == 0));

    enum speaker speaker_of_cut = SPEAKER_UNKNOWN;
    while (input.len > 0 && speaker_of_cut == SPEAKER_UNKNOWN) {
        struct span byte = fuzz_take(&input, 1);
        speaker_of_cut = detect_speaker(&cut, &byte);
    }
    assert(speaker_of_cut == speaker && cut.skipped == whole.skipped);
}

static struct terminal listen_to(struct span input, size_t bytes_at_once)
{
    struct terminal terminal = {0};
    for (int64_t now_ms = 0; input.len > 0; now_ms += PAUSE_MS) {
        if (now_ms > 0 && terminal.typed.len > 0) {
            terminal_tick(&terminal, now_ms);
            assert(terminal_deadline_ms(&terminal) > now_ms);
        }
        for (struct span burst = fuzz_take_until(&input, PAUSE); burst.len > 0;)
            terminal_input(&terminal, fuzz_take(&burst, bytes_at_once), now_ms);
    }
    return terminal;
}

static void check_same(const struct terminal *a, const struct terminal *b)
{
    struct ui_terminal one = terminal_describe(a), other = terminal_describe(b);
    assert(one.raw == other.raw && one.ansi == other.ansi && one.color == other.color);
    assert(one.cols == other.cols && one.rows == other.rows && a->fault == b->fault);
    assert(fuzz_same(&a->typed, &b->typed) && fuzz_same(&a->replies, &b->replies));
}

static bool holds(struct span bytes, char byte)
{
    return memchr(bytes.data, byte, bytes.len) != NULL;
}

static void check_result(const struct terminal *terminal, struct span input)
{
    assert(terminal->typed.len <= input.len);
    assert(!holds((struct span){buf_text(&terminal->typed), terminal->typed.len}, '\r'));
    assert(terminal->replies.len <= MOST_REPLY_BYTES_EACH * input.len);
    bool is_like_nc = !holds(input, TELNET_COMMAND) && !holds(input, '\r') && !holds(input, PAUSE);
    assert(!is_like_nc || (terminal->replies.len == 0 && !terminal_describe(terminal).ansi));
}

/* Two ends that answer each other for ever are telnet's classic fault. */
static void check_echo_dies_away(struct terminal *terminal)
{
    for (int exchange = 0; terminal->replies.len > 0; exchange++) {
        assert(exchange < MOST_EXCHANGES);
        struct buf echo = terminal->replies;
        terminal->replies = (struct buf){0};
        terminal_input(terminal, (struct span){echo.data, echo.len}, terminal->now_ms);
        buf_free(&echo);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = fuzz_span(data, size);
    check_speaker(input);
    struct terminal whole = listen_to(input, SIZE_MAX), cut = listen_to(input, 1);
    check_same(&whole, &cut);
    check_result(&whole, input);
    check_echo_dies_away(&whole);
    terminal_free(&whole);
    terminal_free(&cut);
    return 0;
}
