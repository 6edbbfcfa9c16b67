/* A person in front of the full screen: a real client on a pty, read back through an emulator.
 *
 *     struct visitor *ada = visitor_arrive(server, VISITOR_TELNET, "ada");
 *     visitor_click(ada, "At this keyboard");
 *     visitor_see(ada, "Start");
 */
#ifndef TESTS_SUPPORT_VISITOR_H
#define TESTS_SUPPORT_VISITOR_H

#include "tests/support/emulator.h"
#include "tests/support/server.h"

enum visitor_client { VISITOR_BGCLIENT, VISITOR_TELNET, VISITOR_SOCAT };

struct visitor {
    struct child *child;
    struct emulator *screen;
    size_t bytes_seen;
};

/* Starts the client at 80 x 24, gives the name and waits for the home screen. */
struct visitor *visitor_arrive(const struct server *server, enum visitor_client client,
                               const char *name);
/* Presses Ctrl-C, waits for the client to exit, and asserts that the terminal is as it was. */
void visitor_leave(struct visitor *visitor);

/* These wait for a whole frame: one with the text, one without it, or just the next. */
void visitor_see(struct visitor *visitor, const char *text);
void visitor_see_no(struct visitor *visitor, const char *text);
void visitor_see_change(struct visitor *visitor);
bool visitor_sees(struct visitor *visitor, const char *text);

void visitor_type(struct visitor *visitor, const char *keys);
/* Types, and waits to see the text. */
void visitor_do(struct visitor *visitor, const char *keys, const char *text);
/* Waits for the text, and clicks on it. */
void visitor_click(struct visitor *visitor, const char *text);
void visitor_click_at(struct visitor *visitor, struct point point);
void visitor_resize(struct visitor *visitor, unsigned short cols, unsigned short rows);

#endif
