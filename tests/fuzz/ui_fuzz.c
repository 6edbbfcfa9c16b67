/* The interface in both modes, on the real core, whose messages are tampered with on the way.
 * Nothing but printable text and the interface's own codes may reach the terminal. The input is
 * lines, in which the variables of script.h stand:
 *
 *     =KIND COLS ROWS     the terminal changes; KIND is a sum of the flags below
 *     <MESSAGE            the server says this
 *     ~SKIP PLACE VALUE   after SKIP messages, the value at that place in one is replaced
 *     %SKIP               after SKIP messages, escape codes are added to every string in one
 *     >STEP               a step of script.h, in which the interface is Dee
 *     +MS                 time passes
 *     -                   the connection drops, and comes back
 *     :KEYS               keys
 *     anything else       keys, and Enter
 */
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/ui_invent.h"
#include "tests/support/child.h"
#include "ui/ui.h"

enum { RAW = 1, ANSI = 2, COLOR = 4, UNICODE = 8, PIPED = 16, HOSTED = 32 };
enum { MOST_EXCHANGES = 32 };

#define POISON "\x1b]0;x\a\xc2\x9b\xe2\x80\xa8" /* OSC, BEL, a C1 control and a line separator */

struct tampering {
    bool armed;
    size_t skip, place;
    cJSON *value; /* NULL to poison */
};

struct seat {
    struct script script;
    struct script_player *player;
    struct ui *ui;
    size_t shown; /* of the player's messages */
    bool was_ansi;
    int64_t now_ms;
    struct tampering tampering;
};

static size_t own_code_len(const char *text)
{
    if (*text == '\a')
        return 1;
    if (strncmp(text, "\x1b[", 2) != 0)
        return 0;
    size_t len = 2 + strspn(text + 2, "0123456789;?");
    return text[len] && strchr("CHJKXhlm", text[len]) ? len + 1 : 0;
}

static void check_output(const struct seat *seat, struct buf *out)
{
    for (size_t at = 0, len; at < out->len; at += len) {
        len = seat->was_ansi ? own_code_len(out->data + at) : 0;
        if (len > 0)
            continue;
        int32_t shown;
        len = text_decode(out->data + at, out->len - at, &shown);
        assert(text_char_is_printable(shown) || shown == '\r' || shown == '\n' || shown == '\b');
    }
    buf_free(out);
}

static void poison(cJSON *value)
{
    const char *key = value->string ? value->string : "";
    if (cJSON_IsString(value) && text_index(WORDS("type", "kind", "room", "status"), key) < 0) {
        struct buf text = {0};
        buf_printf(&text, "%s" POISON, value->valuestring);
        cJSON_SetValuestring(value, text.data);
        buf_free(&text);
    }
    for (cJSON *part = value->child; part; part = part->next)
        poison(part);
}

/* `place` picks a part, and what is left of it whether to go deeper. */
static void replace(cJSON *parent, size_t place, cJSON *value)
{
    size_t count = (size_t)cJSON_GetArraySize(parent);
    cJSON *part = cJSON_GetArrayItem(parent, (int)(place % count));
    place /= count;
    if (part->child && place % 4 > 0)
        replace(part, place / 4, value);
    else if (part->string)
        cJSON_ReplaceItemInObjectCaseSensitive(parent, part->string, value);
    else
        cJSON_ReplaceItemViaPointer(parent, part, value);
}

static void tamper(struct tampering *tampering, cJSON *message)
{
    if (!tampering->armed || tampering->skip-- > 0)
        return;
    if (tampering->value)
        replace(message, tampering->place, tampering->value);
    else
        poison(message);
    *tampering = (struct tampering){0};
}

static void arm(struct tampering *tampering, struct span line)
{
    cJSON_Delete(tampering->value);
    *tampering = (struct tampering){.armed = true, .skip = fuzz_take_number(&line)};
    tampering->place = fuzz_take_number(&line);
    tampering->value = cJSON_ParseWithLength(line.data, line.len);
}

static void pass_messages(struct seat *seat)
{
    const struct peer *peer = seat->player->peer;
    while (peer && seat->shown < peer->messages.count) {
        cJSON *message = cJSON_Duplicate(peer->messages.items[seat->shown++], true);
        tamper(&seat->tampering, message);
        char *line = cJSON_PrintUnformatted(message);
        ui_message(seat->ui, line, strlen(line));
        free(line);
        cJSON_Delete(message);
    }
}

static bool pass_requests(struct seat *seat)
{
    struct buf requests = {0};
    ui_take_requests(seat->ui, &requests);
    bool any = requests.len > 0;
    for (struct span rest = {requests.data, requests.len}; rest.len > 0;) {
        struct span line = fuzz_take_until(&rest, '\n');
        cJSON *request = json_read(line.data, line.len, NULL);
        assert(request || ui_status(seat->ui) == UI_JSON);
        cJSON_Delete(request);
        const struct peer *before = seat->player->peer;
        script_request(&seat->script, seat->player, line);
        if (seat->player->peer != before)
            seat->shown = 1; /* the host takes the `hello` */
    }
    buf_free(&requests);
    return any;
}

/* Until both ends are quiet, which they must become. */
static void catch_up(struct seat *seat)
{
    size_t exchanges = 0;
    do {
        assert(exchanges < MOST_EXCHANGES);
        exchanges++;
        pass_messages(seat);
    } while (pass_requests(seat));

    struct buf out = {0};
    ui_render(seat->ui, &out);
    check_output(seat, &out);
    assert(text_is_printable(ui_name(seat->ui)) && text_is_printable(ui_token(seat->ui)));
}

static void type(struct seat *seat, struct span keys)
{
    for (size_t taken = 1; keys.len > 0 && taken > 0; catch_up(seat)) {
        taken = ui_input(seat->ui, keys.data, keys.len);
        assert(taken <= keys.len);
        fuzz_take(&keys, taken);
    }
}

static struct ui_terminal read_terminal(struct seat *seat, uint32_t kind, struct span size)
{
    struct ui_terminal terminal = {.raw = kind & RAW,
                                   .ansi = kind & ANSI,
                                   .color = kind & COLOR,
                                   .unicode = kind & UNICODE,
                                   .piped = kind & PIPED};
    terminal.cols = fuzz_take_number(&size);
    terminal.rows = fuzz_take_number(&size);
    seat->was_ansi |= terminal.ansi;
    return terminal;
}

static void change_terminal(struct seat *seat, struct span line)
{
    uint32_t kind = fuzz_take_number(&line);
    struct ui_terminal terminal = read_terminal(seat, kind, line);
    ui_set_terminal(seat->ui, &terminal);
}

static void reconnect(struct seat *seat)
{
    ui_disconnected(seat->ui, SECOND_MS);
    catch_up(seat);
    script_step(&seat->script, (struct span){"-d", 2});
    ui_reconnected(seat->ui);
}

static void step(struct seat *seat, struct span line)
{
    struct buf text = {0};
    script_expand(&seat->script, seat->player, line, &text);
    struct span rest = {text.data, text.len};
    uint8_t sign = fuzz_take_byte(&rest);
    if (sign == '=') {
        change_terminal(seat, rest);
    } else if (sign == '<') {
        ui_message(seat->ui, rest.data, rest.len);
    } else if (sign == '~' || sign == '%') {
        arm(&seat->tampering, rest);
    } else if (sign == '>') {
        script_step(&seat->script, rest);
    } else if (sign == '+') {
        seat->now_ms += fuzz_take_number(&rest);
        ui_tick(seat->ui, seat->now_ms);
    } else if (sign == '-') {
        reconnect(seat);
    } else if (sign == ':') {
        type(seat, rest);
    } else {
        buf_add_char(&text, '\r');
        type(seat, (struct span){text.data, text.len});
    }
    catch_up(seat);
    buf_free(&text);
}

static void start(struct seat *seat, struct span line)
{
    uint32_t kind = fuzz_take_number(&line);
    struct ui_config config = {.terminal = read_terminal(seat, kind, line),
                               .hosted = kind & HOSTED};
    seat->player = &seat->script.players[SCRIPT_PLAYERS - 1];
    seat->ui = ui_new(&config, 0);
    script_log_in(&seat->script);
    catch_up(seat);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = fuzz_span(data, size);
    struct seat seat = {.script = script_begin()};
    start(&seat, fuzz_take_until(&input, '\n'));
    while (input.len > 0 && ui_status(seat.ui) == UI_RUNNING)
        step(&seat, fuzz_take_until(&input, '\n'));
    ui_input_ended(seat.ui);
    catch_up(&seat);

    struct buf out = {0};
    ui_leave_terminal(seat.ui, &out);
    check_output(&seat, &out);
    ui_free(seat.ui);
    cJSON_Delete(seat.tampering.value);
    script_end(&seat.script);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return mutate_lines(data, size, max_size, seed, ui_invent);
}
