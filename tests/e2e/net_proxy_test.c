/* --proxy: whose address a connection has. A ban on one address shows it. */
#include <fcntl.h>
#include <unistd.h>

#include "net/transport/listener.h"
#include "tests/support/page.h"
#include "tests/support/server.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/web.h"

#define PROXY "127.0.0.1"
#define BANNED "127.0.0.7"
#define STRANGER "127.0.0.8"
#define HEADER_OF(address) "PROXY TCP4 " address " 192.0.2.1 4000 7611\r\n"
#define FORWARDED(list) "X-Forwarded-For: " list "\r\n"

static struct server *start_with_ban(void)
{
    struct server *server = server_start(NULL);
    struct peer *boss = peer_login(server->port, "boss");
    peer_ok(boss, "{'type':'register','password':'long enough'}");
    peer_close(boss);
    server_stop(server);
    server_launch(server, WORDS(WITH_WEB, "--proxy", PROXY, "--operator", "boss"));
    boss = peer_connect_from(server->port, STRANGER);
    peer_ok(boss, "{'type':'login','name':'boss','password':'long enough'}");
    peer_ok(boss, "{'type':'ban','address':'" BANNED "'}");
    peer_close(boss);
    return server;
}

static void expect_banned(struct peer *peer)
{
    peer_refused(peer, "banned", "{'type':'login','name':'ada'}");
    peer_close(peer);
}

static void expect_served(struct peer *peer)
{
    static int guests;
    assert_message(peer_next(peer), "{'type':'hello'}");
    peer_ok(peer, "{'type':'login','name':'bob%d'}", guests++);
    peer_close(peer);
}

static struct peer *begin_with(const struct server *server, const char *source, const char *text)
{
    struct peer *peer = peer_connect_from(server->port, source);
    stream_send(&peer->stream, text);
    return peer;
}

TEST(only_a_proxys_word_is_taken_for_an_address)
{
    struct server *server = start_with_ban();
    int web = server->web_port;
    expect_banned(begin_with(server, PROXY, HEADER_OF(BANNED)));
    expect_served(begin_with(server, PROXY, HEADER_OF(STRANGER)));
    expect_served(begin_with(server, PROXY, "PROXY UNKNOWN\r\n"));
    struct peer *liar = begin_with(server, BANNED, HEADER_OF(STRANGER) "ada\n");
    stream_await(&liar->stream, "banned");
    peer_close(liar);

    expect_banned(web_connect(web, PROXY, FORWARDED(STRANGER ", " BANNED)));
    expect_banned(web_connect(web, PROXY, FORWARDED(STRANGER) FORWARDED(BANNED)));
    expect_served(web_connect(web, PROXY, FORWARDED(BANNED ", " STRANGER)));
    expect_served(web_connect(web, PROXY, ""));
    expect_served(web_connect(web, STRANGER, FORWARDED(BANNED)));
    expect_banned(web_connect(web, BANNED, FORWARDED(STRANGER)));
    server_finish(server);
}

TEST(a_header_may_come_in_pieces_with_a_request_behind_it_but_it_must_come)
{
    struct server *server = server_start(WORDS("--proxy", PROXY));
    struct peer *slow = begin_with(server, PROXY, "PROXY TCP4 192.0.2.9 192.0");
    struct peer *unfinished = begin_with(server, PROXY, "PRO");
    struct peer *bare = begin_with(server, PROXY, "{\"type\":\"ping\"}\n");
    peer_await_bye(bare, "bad_request");
    child_await_error(server->child, "event=bad_proxy_header proxy=" PROXY);
    stream_send(&slow->stream, ".2.1 1 2\r\n{\"type\":\"ping\",\"id\":1}\n");
    assert_message(peer_reply(slow), "{'type':'ok','id':1}");
    peer_close(slow);
    peer_close(bare);
    server_finish(server);
    peer_close(unfinished);
}

/* Its two sockets are handed down already listening, so that no port has to be guessed. */
struct haproxy {
    struct child *child;
    int game_port, page_port;
};

static int listen_for_child(int *port)
{
    int fd = listener_open(&(struct endpoint){.host = "127.0.0.1"}, &(struct buf){0});
    assert_true(fd >= 0);
    fcntl(fd, F_SETFD, 0);
    *port = listener_address(fd).port;
    return fd;
}

/* With the settings in docs/operating.md, and the test's own addresses. */
static struct haproxy start_haproxy(const struct server *server, const char *send_proxy)
{
    struct haproxy haproxy;
    int game = listen_for_child(&haproxy.game_port), page = listen_for_child(&haproxy.page_port);
    struct vec blocks = page_blocks("docs/operating.md", "haproxy");
    struct buf script = {0};
    buf_printf(&script,
               "echo \"$1\" | sed 's/192.0.2.1:7611/fd@%d/; s/192.0.2.1:7680/fd@%d/; s/:7611/:%d/;"
               "s/:7680/:%d/; s/send-proxy-v2/%s/' >$0/haproxy.cfg; exec haproxy -f $0/haproxy.cfg",
               game, page, server->port, server->web_port, send_proxy);
    haproxy.child = child_start((struct child_options){
        .argv = WORDS("sh", "-c", script.data, server->folder, blocks.items[0])});
    close(game);
    close(page);
    buf_free(&script);
    vec_free_items(&blocks);
    return haproxy;
}

TEST(players_behind_haproxy_keep_their_addresses)
{
    tool_require("haproxy");
    struct server *server = start_with_ban();
    const char *const versions[] = {"send-proxy", "send-proxy-v2"};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        struct haproxy haproxy = start_haproxy(server, versions[i]);
        expect_served(peer_connect_from(haproxy.game_port, STRANGER));
        expect_banned(peer_connect_from(haproxy.game_port, BANNED));
        expect_served(web_connect(haproxy.page_port, STRANGER, "Origin: http://games.example\r\n"));
        expect_banned(web_connect(haproxy.page_port, BANNED, FORWARDED(STRANGER)));
        child_free(haproxy.child);
    }
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_proxys_word_is_taken_for_an_address),
        cmocka_unit_test(a_header_may_come_in_pieces_with_a_request_behind_it_but_it_must_come),
        cmocka_unit_test(players_behind_haproxy_keep_their_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
