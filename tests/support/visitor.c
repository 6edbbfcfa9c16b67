#include "tests/support/visitor.h"

#include <stdio.h>

#include "base/alloc.h"
#include "tests/support/bgclient.h"
#include "tests/support/test.h"

enum { COLS = 80, ROWS = 24 };

static struct child *start_client(const struct server *server, enum visitor_client client,
                                  const char *name)
{
    char port[sizeof "65535"], target[sizeof "TCP:" + sizeof server->address];
    snprintf(port, sizeof port, "%d", server->port);
    snprintf(target, sizeof target, "TCP:%s", server->address);
    char folder[2 * SERVER_PATH_BYTES];
    snprintf(folder, sizeof folder, "%s/%s", server->folder, name);
    const char *const *commands[] = {
        [VISITOR_BGCLIENT] = WORDS("bgclient", server->address),
        [VISITOR_TELNET] = WORDS("telnet", "127.0.0.1", port),
        [VISITOR_SOCAT] = WORDS("socat", "-,raw,echo=0", target),
    };
    return bgclient_start(
        (struct bgclient_options){.folder = folder, .argv = commands[client], .on_pty = true});
}

static void show_what_came(struct visitor *visitor)
{
    const struct buf *received = &visitor->child->output.received;
    emulator_feed(visitor->screen, buf_text(received) + visitor->bytes_seen,
                  received->len - visitor->bytes_seen);
    visitor->bytes_seen = received->len;
}

/* A frame hides the cursor first and shows it last. */
static void read_frame(struct visitor *visitor, int64_t deadline_ms, const char *awaited)
{
    struct emulator *screen = visitor->screen;
    do {
        if (!stream_read(&visitor->child->output, deadline_ms))
            stop_test("Waited in vain on \"%s\":\n%s", awaited, emulator_text(screen));
        show_what_came(visitor);
        if (screen->replies.len > 0)
            child_send(visitor->child, screen->replies.data);
        buf_clear(&screen->replies);
    } while (screen->hides_cursor);
}

bool visitor_sees(struct visitor *visitor, const char *text)
{
    return strstr(emulator_text(visitor->screen), text) != NULL;
}

static void await(struct visitor *visitor, const char *text, bool present)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (visitor_sees(visitor, text) != present)
        read_frame(visitor, deadline_ms, text);
}

void visitor_see(struct visitor *visitor, const char *text)
{
    await(visitor, text, true);
}

void visitor_see_no(struct visitor *visitor, const char *text)
{
    await(visitor, text, false);
}

void visitor_see_change(struct visitor *visitor)
{
    read_frame(visitor, clock_ms() + PATIENCE_MS, "any change");
}

void visitor_type(struct visitor *visitor, const char *keys)
{
    child_send(visitor->child, keys);
}

void visitor_do(struct visitor *visitor, const char *keys, const char *text)
{
    visitor_type(visitor, keys);
    visitor_see(visitor, text);
}

struct visitor *visitor_arrive(const struct server *server, enum visitor_client client,
                               const char *name)
{
    struct visitor *visitor = alloc_zeroed(1, sizeof *visitor);
    visitor->child = start_client(server, client, name);
    visitor->screen = emulator_new(COLS, ROWS);
    if (client != VISITOR_BGCLIENT) {
        visitor_see(visitor, "Press Enter");
        visitor_type(visitor, "\r");
    }
    visitor_see(visitor, "No sign-up");
    visitor_type(visitor, name);
    visitor_do(visitor, "\r", "Rooms");
    return visitor;
}

void visitor_leave(struct visitor *visitor)
{
    visitor_type(visitor, "\x03");
    child_wait(visitor->child);
    show_what_came(visitor);
    assert_emulator_clean(visitor->screen);
    assert_terminal_clean(visitor->child);
    emulator_free(visitor->screen);
    child_free(visitor->child);
    free(visitor);
}

void visitor_click_at(struct visitor *visitor, struct point point)
{
    visitor_type(visitor, emulator_click(visitor->screen, point));
}

void visitor_click(struct visitor *visitor, const char *text)
{
    visitor_see(visitor, text);
    visitor_click_at(visitor, emulator_find(visitor->screen, text));
}

void visitor_resize(struct visitor *visitor, unsigned short cols, unsigned short rows)
{
    emulator_resize(visitor->screen, cols, rows);
    child_resize(visitor->child, cols, rows);
}
