/* A moment of `make soak`, which is what puts its pests before the sanitizers. */
#include "core/api/limits.h"
#include "daemon/limits.h"
#include "tests/soak/honest.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

TEST(honest_games_go_on_beside_pests_who_leave_no_socket_behind)
{
    tool_require("telnet");
    enum { CYCLES = 3 };
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct honest honest = {.server = server, .pests = pests_start(server->port)};
    for (int cycle = 0; cycle < CYCLES; cycle++) {
        honest_play_json(&honest);
        honest_play_telnet(&honest);
    }
    pests_stop(honest.pests);
    scrape_await(server, "bgserver_sockets", 0);
    assert_in_range(server_descriptors(server), 1, RESERVED_DESCRIPTORS - 1);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honest_games_go_on_beside_pests_who_leave_no_socket_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
