/* Whole games by mouse, by arrows and by typing, in each client that a person might use. */
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/visitor.h"

static const char *const x_wins[] = {"b2", "a2", "a1", "c1", "c3"};

static void see_move(struct visitor *ada, size_t index)
{
    static const char *const listed[] = {"1. b2", "2. a2", "3. a1", "4. c1", "5. c3"};
    visitor_see(ada, listed[index]);
}

static void play_by_mouse(struct visitor *ada)
{
    visitor_click(ada, "At this keyboard");
    visitor_click(ada, "Start");
    visitor_see(ada, "YOUR TURN");
    for (size_t i = 0; i < COUNT_OF(x_wins); i++) {
        visitor_click_at(ada, emulator_find_cell(ada->screen, x_wins[i]));
        see_move(ada, i);
    }
    visitor_see(ada, "with a line");
    visitor_click(ada, "Play again");
}

static void play_by_arrows(struct visitor *ada)
{
    static const char *const keys[] = {"\r", PRESS_LEFT "\r", PRESS_UP "\r",
                                       PRESS_RIGHT PRESS_RIGHT "\r",
                                       PRESS_DOWN PRESS_DOWN PRESS_DOWN "\r"};
    visitor_do(ada, PRESS_RIGHT PRESS_RIGHT "\r", "Start");
    visitor_do(ada, "\r", "YOUR TURN");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        visitor_type(ada, keys[i]);
        see_move(ada, i);
    }
    visitor_see(ada, "Congratulations, Player 1");
    visitor_type(ada, "\r");
}

static void play_by_typing(struct visitor *ada)
{
    visitor_do(ada, "1\r", "Start");
    visitor_do(ada, "go\r", "YOUR TURN");
    visitor_do(ada, "5\r2,1\ra1\rC1\r9\r", "Congratulations, Player 1");
    visitor_type(ada, "y\r");
}

static void play_every_way(enum visitor_client client)
{
    static void (*const ways[])(struct visitor *) = {play_by_mouse, play_by_arrows, play_by_typing};
    static const char *const names[] = {"ada", "bob", "cy"};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct visitor *visitor = visitor_arrive(server, client, names[i]);
        ways[i](visitor);
        visitor_see(visitor, "round 2");
        visitor_leave(visitor);
    }
    server_finish(server);
}

TEST(bgclient_plays_every_way)
{
    play_every_way(VISITOR_BGCLIENT);
}

TEST(telnet_plays_every_way)
{
    tool_require("telnet");
    play_every_way(VISITOR_TELNET);
}

TEST(socat_plays_every_way)
{
    tool_require("socat");
    play_every_way(VISITOR_SOCAT);
}

/* socat reports no resize, so there the player asks with Ctrl-L. */
static void resize(struct visitor *ada, enum visitor_client client, unsigned short cols,
                   unsigned short rows)
{
    visitor_resize(ada, cols, rows);
    if (client == VISITOR_SOCAT)
        visitor_type(ada, "\x0c");
}

TEST(every_client_follows_the_window)
{
    tool_require("telnet");
    tool_require("socat");
    for (enum visitor_client client = VISITOR_BGCLIENT; client <= VISITOR_SOCAT; client++) {
        struct server *server = server_start(NULL);
        struct visitor *ada = visitor_arrive(server, client, "ada");
        visitor_do(ada, "1\r\r", "YOUR TURN");
        resize(ada, client, 50, 12);
        visitor_see(ada, "Enter your move");
        resize(ada, client, 160, 50);
        visitor_see(ada, "YOUR TURN");
        struct point corner = emulator_find_cell(ada->screen, "c3");
        assert_true(corner.x > 70 && corner.y > 30);
        visitor_click_at(ada, corner);
        visitor_see(ada, "1. c3");
        visitor_leave(ada);
        server_finish(server);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bgclient_plays_every_way),
        cmocka_unit_test(telnet_plays_every_way),
        cmocka_unit_test(socat_plays_every_way),
        cmocka_unit_test(every_client_follows_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
