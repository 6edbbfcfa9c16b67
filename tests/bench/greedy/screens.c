#include "tests/bench/greedy/screens.h"

#include <stdio.h>
#include <sys/socket.h>

#include "base/alloc.h"
#include "base/text.h"
#include "term/canvas.h"
#include "tests/bench/greedy/part.h"
#include "tests/bench/terminals.h"

enum { MENU_USERS = 200, MENU_USERS_BY_ADDRESS = 25, BURSTS_AHEAD = 8, MAX_BURSTS = 100000 };

struct screens {
    struct tally *tally; /* once they type */
    size_t count, bursts;
    struct guest people[];
};

/* Two long pages, and after each Ctrl-L, which has the whole window drawn. */
static void type_burst(struct screens *screens, const struct guest *guest)
{
    static const char keys[] = "help\r\x0c"
                               "rules chess\r\x0c";
    if (screens->bursts++ < MAX_BURSTS)
        send(guest->stream.fd, keys, sizeof keys - 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static struct screens *screens_new(size_t count)
{
    struct screens *screens = alloc_zeroed(1, sizeof *screens + count * sizeof screens->people[0]);
    screens->count = count;
    return screens;
}

static void hear_screen(struct guest *guest, struct span bytes)
{
    struct screens *screens = guest->context;
    struct tally *tally = screens->tally;
    if (bytes.len == 0)
        crowd_disconnect(guest);
    if (!tally)
        return;
    if (bytes.len == 0) {
        tally->refused++;
        text_copy(tally->surprise, sizeof tally->surprise, "a typist was closed");
        return;
    }
    tally->served++;
    tally->is_served = tally->is_served || crowd_find(bytes, "\x1b[2J"); /* Ctrl-L clears */
    type_burst(screens, guest);
}

static struct screens *enter_all(struct screens *screens, struct crowd *crowd)
{
    for (size_t i = 0; i < screens->count; i++) {
        screens->people[i].hear_bytes = hear_screen;
        screens->people[i].context = screens;
        crowd_enter(crowd, &screens->people[i]);
    }
    return screens;
}

struct screens *screens_open_menus(struct crowd *crowd, int port)
{
    struct screens *screens = screens_new(MENU_USERS);
    for (int i = 0; i < MENU_USERS; i += MENU_USERS_BY_ADDRESS) {
        char source[sizeof "127.0.1.255"];
        snprintf(source, sizeof source, "127.0.1.%d", 1 + i);
        terminals_log_in(&screens->people[i], MENU_USERS_BY_ADDRESS, port, source,
                         (struct window){80, 24});
    }
    return enter_all(screens, crowd);
}

struct screens *screens_open_typists(struct crowd *crowd, int port)
{
    struct screens *screens = screens_new(HAND_COUNT);
    terminals_log_in(screens->people, HAND_COUNT, port, NULL,
                     (struct window){CANVAS_MAX_COLS, CANVAS_MAX_ROWS});
    return enter_all(screens, crowd);
}

void screens_type(struct screens *screens, struct tally *tally)
{
    screens->tally = tally;
    for (size_t i = 0; i < BURSTS_AHEAD * screens->count; i++)
        type_burst(screens, &screens->people[i % screens->count]);
}

void screens_close(struct screens *screens)
{
    for (size_t i = 0; i < screens->count; i++)
        crowd_disconnect(&screens->people[i]);
    free(screens);
}
