/* What bgclient does only after a long wait. The clients run side by side, to wait but once. */
#include "tests/support/bgclient.h"
#include "tests/support/mock.h"
#include "tests/support/test.h"

struct call {
    struct mock mock;
    struct child *client;
    struct stream server;
};

static struct call answer_with(const char *greeting)
{
    struct call call = {.mock = mock_listen()};
    call.client = bgclient_start((struct bgclient_options){
        .folder = "/dev/null", .argv = WORDS("bgclient", call.mock.address)});
    call.server = mock_accept(&call.mock);
    stream_send(&call.server, greeting);
    return call;
}

static void hang_up(struct call *call)
{
    mock_close(&call->mock);
    stream_close(&call->server);
}

TEST(it_leaves_a_mute_peer_pings_a_quiet_one_and_gives_up_on_a_lost_one)
{
    struct call mute = answer_with("");
    struct call quiet = answer_with(MOCK_HELLO);
    struct call lost = answer_with(MOCK_HELLO);
    stream_await(&lost.server, "\n");
    hang_up(&lost);

    bgclient_expect_complaint(mute.client, "never said hello");
    bgclient_expect_complaint(lost.client, "Gave up reconnecting");
    stream_await(&quiet.server, "\"type\":\"ping\"");

    child_free(quiet.client);
    hang_up(&mute);
    hang_up(&quiet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_a_mute_peer_pings_a_quiet_one_and_gives_up_on_a_lost_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
