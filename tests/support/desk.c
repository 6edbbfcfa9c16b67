#include "tests/support/desk.h"

#include "base/alloc.h"
#include "term/keys.h"
#include "tests/support/test.h"

#define FENCE "\"id\":\"fence\""

/* Gives the interface every line up to the answer to a ping, which comes after all the rest. */
static void hear_server_out(struct desk *desk)
{
    stream_send(&desk->link, "{\"type\":\"ping\"," FENCE "}\n");
    for (const char *line; !strstr(line = stream_await(&desk->link, "\n"), FENCE);)
        ui_message(desk->ui, line, strlen(line) - 1);
}

static bool send_requests(struct desk *desk)
{
    struct buf requests = {0};
    ui_take_requests(desk->ui, &requests);
    bool any = requests.len > 0;
    if (any)
        stream_send(&desk->link, requests.data);
    buf_free(&requests);
    return any;
}

static void render(struct desk *desk)
{
    buf_clear(&desk->shown);
    ui_render(desk->ui, &desk->shown);
    emulator_feed(desk->screen, buf_text(&desk->shown), desk->shown.len);
}

static void exchange(struct desk *desk)
{
    while (send_requests(desk))
        hear_server_out(desk);
}

void desk_catch_up(struct desk *desk)
{
    hear_server_out(desk);
    exchange(desk);
    render(desk);
}

struct desk *desk_open(const struct server *server, const char *name)
{
    struct desk *desk = alloc_zeroed(1, sizeof *desk);
    desk->terminal = (struct ui_terminal){
        .raw = true, .ansi = true, .color = true, .unicode = true, .cols = 80, .rows = 24};
    desk->ui = ui_new(&(struct ui_config){.terminal = desk->terminal, .name = name}, 0);
    desk->screen = emulator_new(80, 24);
    desk->link = stream_connect(server->port, NULL);
    stream_await(&desk->link, "\n");
    desk_catch_up(desk);
    return desk;
}

void desk_close(struct desk *desk)
{
    buf_clear(&desk->shown);
    ui_leave_terminal(desk->ui, &desk->shown);
    emulator_feed(desk->screen, buf_text(&desk->shown), desk->shown.len);
    assert_emulator_clean(desk->screen);
    ui_free(desk->ui);
    emulator_free(desk->screen);
    stream_close(&desk->link);
    buf_free(&desk->shown);
    free(desk);
}

void desk_type(struct desk *desk, const char *keys)
{
    for (; *keys; keys++) {
        while (ui_input(desk->ui, keys, 1) == 0) {
            if (!send_requests(desk))
                stop_test("The keys \"%s\" are not taken:\n%s", keys, emulator_text(desk->screen));
            hear_server_out(desk);
        }
    }
    exchange(desk);
    render(desk);
}

void desk_escape(struct desk *desk)
{
    desk_type(desk, "\x1b");
    desk_pass_time(desk, KEYS_ESCAPE_MS);
}

void desk_click_at(struct desk *desk, struct point point)
{
    desk_type(desk, emulator_click(desk->screen, point));
}

void desk_click(struct desk *desk, const char *text)
{
    desk_click_at(desk, emulator_find(desk->screen, text));
}

void desk_pass_time(struct desk *desk, int64_t ms)
{
    desk->now_ms += ms;
    ui_tick(desk->ui, desk->now_ms);
    exchange(desk);
    render(desk);
}

void desk_set_terminal(struct desk *desk, struct ui_terminal terminal)
{
    desk->terminal = terminal;
    emulator_resize(desk->screen, (int)terminal.cols, (int)terminal.rows);
    ui_set_terminal(desk->ui, &terminal);
    render(desk);
}

void desk_resize(struct desk *desk, size_t cols, size_t rows)
{
    struct ui_terminal terminal = desk->terminal;
    terminal.cols = cols;
    terminal.rows = rows;
    desk_set_terminal(desk, terminal);
}

void desk_wheel(struct desk *desk, const char *text, bool down)
{
    struct point point = emulator_find(desk->screen, text);
    struct buf keys = {0};
    buf_printf(&keys, "\x1b[<%d;%d;%dM", down ? 65 : 64, point.x + 1, point.y + 1);
    desk_type(desk, keys.data);
    buf_free(&keys);
}

bool desk_shows(struct desk *desk, const char *text)
{
    return strstr(emulator_text(desk->screen), text) != NULL;
}

void assert_shown(struct desk *desk, const char *text)
{
    assert_contains(emulator_text(desk->screen), text);
}

void assert_not_shown(struct desk *desk, const char *text)
{
    assert_lacks(emulator_text(desk->screen), text);
}
