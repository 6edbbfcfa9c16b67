/* The full screen inside the test's own process, talking to a real server. Every call returns only
 * once the server has said all that it has to say, and the time is whatever the test sets, so
 * frames, bytes and deadlines are exact. */
#ifndef TESTS_SUPPORT_DESK_H
#define TESTS_SUPPORT_DESK_H

#include "tests/support/emulator.h"
#include "tests/support/server.h"
#include "ui/ui.h"

struct desk {
    struct ui *ui;
    struct ui_terminal terminal;
    struct emulator *screen;
    struct stream link;
    int64_t now_ms;
    struct buf shown; /* what the last call sent to the terminal */
};

/* Logged in and at home, at 80 x 24 with colour and Unicode. */
struct desk *desk_open(const struct server *server, const char *name);
void desk_close(struct desk *desk);

/* Takes in what others have done. */
void desk_catch_up(struct desk *desk);
void desk_type(struct desk *desk, const char *keys);
void desk_escape(struct desk *desk);
void desk_click_at(struct desk *desk, struct point point);
void desk_click(struct desk *desk, const char *text);
void desk_pass_time(struct desk *desk, int64_t ms);
void desk_set_terminal(struct desk *desk, struct ui_terminal terminal);
void desk_resize(struct desk *desk, size_t cols, size_t rows);
/* One notch of the wheel, with the pointer on that text. */
void desk_wheel(struct desk *desk, const char *text, bool down);

bool desk_shows(struct desk *desk, const char *text);
void assert_shown(struct desk *desk, const char *text);
void assert_not_shown(struct desk *desk, const char *text);

#endif
