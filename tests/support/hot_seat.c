#include "tests/support/hot_seat.h"

struct hot_seat sit_down(const char *game)
{
    struct server *server = server_start(WORDS("--trust", "127.0.0.1"));
    struct desk *desk = desk_open(server, "ada");
    desk_type(desk, "local ");
    desk_type(desk, game);
    desk_type(desk, "\r\r");
    assert_shown(desk, "round 1");
    return (struct hot_seat){server, desk};
}

void get_up(struct hot_seat table)
{
    desk_close(table.desk);
    server_finish(table.server);
}
