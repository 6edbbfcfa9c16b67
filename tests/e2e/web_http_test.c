/* The page's port as a web server: its files, its headers and its bounds. */
#include <errno.h>
#include <sys/socket.h>

#include "net/transport/limits.h"
#include "net/web/page_files.h"
#include "tests/support/bgclient.h"
#include "tests/support/duel.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/web.h"

static void expect_body(struct stream *stream, struct page_bytes body)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (stream->received.len - stream->seen < body.len)
        assert_true(stream_read(stream, deadline_ms));
    assert_memory_equal(stream->received.data + stream->seen, body.data, body.len);
    stream->seen += body.len;
}

/* Sends it on a connection of its own, which the server must then close. */
static void expect_answer(const struct server *server, const char *request, const char *part)
{
    struct stream stream = stream_connect(server->web_port, NULL);
    stream_send(&stream, request);
    assert_contains(stream_await_end(&stream), part);
    stream_close(&stream);
}

TEST(every_file_is_served_plain_or_compressed_and_only_when_it_has_changed)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    struct stream stream = stream_connect(server->web_port, NULL);
    assert_non_null(page_files[0].path);
    for (const struct page_file *file = page_files; file->path; file++) {
        const char *head = web_get(&stream, file->path, "If-None-Match: \"old\"\r\n");
        assert_contains(head, file->type);
        assert_contains(head, file->tag);
        assert_contains(head, "Cache-Control: no-cache\r\n");
        expect_body(&stream, file->plain);

        head = web_get(&stream, file->path, "Accept-Encoding: br, gzip\r\n");
        assert_contains(head, "Content-Encoding: gzip\r\n");
        expect_body(&stream, file->gzipped);

        struct buf current = {0};
        buf_printf(&current, "If-None-Match: %s\r\n", file->tag);
        assert_contains(web_get(&stream, file->path, current.data), "HTTP/1.1 304 ");
        buf_free(&current);
    }
    stream_close(&stream);
    server_finish(server);
}

TEST(what_is_built_in_is_the_pages_own_files_and_no_others)
{
    tool_require("curl");
    struct server *server = server_start(WORDS(WITH_WEB));
    struct buf site = {0};
    buf_printf(&site, "http://127.0.0.1:%d/", server->web_port);
    child_free(bgclient_run(
        server->folder,
        WORDS("sh", "-ec",
              "cd client/web; get() { curl -q --noproxy '*' -sf --compressed \"$0$1\"; };"
              "get '?from=chat' | cmp - index.html;"
              "for file in $(find . -name node_modules -prune -o -type f -printf '%P\\n'); do"
              "  case $file in"
              "  tests/* | *.config.* | *.test.* | *.json | *.ts) if get $file; then exit 1; fi ;;"
              "  *.html | *.css | *.js | *.svg) get $file | cmp - $file ;;"
              "  esac;"
              "done",
              site.data),
        "", 0));
    buf_free(&site);
    server_finish(server);
}

TEST(the_page_may_run_only_its_own_code_and_in_no_frame)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    struct stream stream = stream_connect(server->web_port, NULL);
    stream_send(&stream, "HEAD / HTTP/1.0\r\n\r\n");
    const char *head = stream_await(&stream, "\r\n\r\n");
    assert_contains(head, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert_contains(head, "frame-ancestors 'none'");
    assert_lacks(head, "unsafe");
    assert_contains(head, "X-Content-Type-Options: nosniff\r\n");
    assert_string_equal(stream_await_end(&stream), "");
    stream_close(&stream);
    server_finish(server);
}

TEST(all_but_a_small_fetch_of_a_known_path_is_refused)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    expect_answer(server, "GET /healthz HTTP/1.0\r\n\r\n", "\r\n\r\nok\n");
    expect_answer(server, "GET /metrics HTTP/1.0\r\n\r\n", " 404 ");
    expect_answer(server, "GET /../../Makefile HTTP/1.0\r\n\r\n", " 404 ");
    expect_answer(server, "GET http://games.example HTTP/1.0\r\n\r\n", " 404 ");
    expect_answer(server, "GET /ws HTTP/1.0\r\n\r\n", " 426 ");
    expect_answer(server, "POST / HTTP/1.0\r\n\r\n", " 501 ");
    expect_answer(server, "GET / HTTP/1.1\r\nContent-Length: 1\r\n\r\nx", " 413 ");
    expect_answer(server, "{\"type\":\"ping\"}\n", " 400 ");
    struct buf request = {0};
    buf_printf(&request, "GET / HTTP/1.1\r\nCookie: %0*d\r\n\r\n", HTTP_HEADERS_MAX_BYTES, 0);
    expect_answer(server, request.data, " 400 ");
    buf_free(&request);
    server_finish(server);
}

/* Sends `start`, and then `filler` over and over, reading nothing. */
static void expect_cut_off(const struct server *server, const char *start, const char *filler)
{
    enum { MOST_BYTES = 64 << 20 };
    struct stream stream = stream_connect(server->web_port, NULL);
    stream_send_bytes(&stream, start, strlen(start));
    int64_t deadline_ms = clock_ms() + HTTP_REQUEST_WITHIN_MS / 2;
    for (size_t sent = 0; sent < MOST_BYTES && clock_ms() < deadline_ms;) {
        ssize_t len = send(stream.fd, filler, strlen(filler), MSG_NOSIGNAL);
        if (len < 0 && errno != EAGAIN) {
            stream_close(&stream);
            return;
        }
        sent += (size_t)MAX(len, 0);
    }
    stop_test("the server went on taking \"%s\"", filler);
}

TEST(input_that_never_ends_is_cut_off)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    expect_cut_off(server, "", "GET / HTTP/1.1\r\n\r\n");
    expect_cut_off(server, "GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", "00000000");
    server_finish(server);
}

TEST(an_address_with_too_many_connections_displaces_only_its_own)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    struct stream other = stream_connect(server->web_port, "127.0.0.2");
    struct stream crowd[VISITORS_PER_ADDRESS + 1];
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = stream_connect(server->web_port, "127.0.0.3");
    assert_string_equal(stream_await_end(&crowd[0]), "");
    assert_contains(web_get(&crowd[1], "/healthz", ""), " 200 ");
    assert_contains(web_get(&other, "/healthz", ""), " 200 ");
    struct duel duel = duel_start(server->port);
    duel_finish(&duel);
    server_stop(server);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        stream_close(&crowd[i]);
    stream_close(&other);
    server_finish(server);
}

TEST(the_game_port_names_the_page_to_programs_browsers_and_people)
{
    struct server *server = server_start(WORDS(WITH_WEB, "--share", "games.example"));
    struct buf link = {0};
    buf_printf(&link, "http://games.example:%d/", server->web_port);
    struct peer *peer = peer_connect(server->port);
    assert_message(peer_ok(peer, "{'type':'games'}"), "{'page':{'port':%d}}", server->web_port);
    peer_close(peer);

    peer = peer_connect(server->port);
    stream_send(&peer->stream, "GET / HTTP/1.1\r\n\r\n");
    assert_contains(json_get_string(peer_await(peer, "{'type':'bye'}"), "message", ""), link.data);
    peer_close(peer);

    struct stream person = stream_connect(server->port, NULL);
    stream_send(&person, "ada\ncreate tictactoe\n\n");
    stream_await(&person, "and type: join ");
    buf_printf(&link, "#/room/%s", stream_await(&person, "\n"));
    stream_await(&person, link.data);
    stream_close(&person);
    buf_free(&link);
    server_finish(server);
}

TEST(a_bare_server_has_no_page_and_says_how_to_have_one)
{
    struct server *server = server_start(NULL);
    assert_lacks(child_await(server->child, "start it with --web :"), "web listening");
    struct peer *peer = peer_connect(server->port);
    assert_null(json_get(peer_ok(peer, "{'type':'games'}"), "page"));
    peer_close(peer);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_served_plain_or_compressed_and_only_when_it_has_changed),
        cmocka_unit_test(what_is_built_in_is_the_pages_own_files_and_no_others),
        cmocka_unit_test(the_page_may_run_only_its_own_code_and_in_no_frame),
        cmocka_unit_test(all_but_a_small_fetch_of_a_known_path_is_refused),
        cmocka_unit_test(input_that_never_ends_is_cut_off),
        cmocka_unit_test(an_address_with_too_many_connections_displaces_only_its_own),
        cmocka_unit_test(the_game_port_names_the_page_to_programs_browsers_and_people),
        cmocka_unit_test(a_bare_server_has_no_page_and_says_how_to_have_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
