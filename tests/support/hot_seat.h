/* A round at one keyboard, on the full screen, with a server of its own. */
#ifndef TESTS_SUPPORT_HOT_SEAT_H
#define TESTS_SUPPORT_HOT_SEAT_H

#include "tests/support/desk.h"

struct hot_seat {
    struct server *server;
    struct desk *desk;
};

/* `game` is what would follow the `local` command. */
struct hot_seat sit_down(const char *game);
void get_up(struct hot_seat table);

#endif
