/* What the server writes for its operator: the log, the banner and the metrics. */
#include <arpa/inet.h>
#include <net/if.h>
#include <unistd.h>

#include "core/api/limits.h"
#include "daemon/banner.h"
#include "daemon/limits.h"
#include "daemon/log.h"
#include "daemon/metrics.h"
#include "tests/support/stream.h"
#include "tests/support/test.h"

struct piped_log {
    struct log *log;
    int fd;
    struct stream reader;
};

static struct piped_log open_log(enum log_level lowest)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    return (struct piped_log){log_new(ends[1], lowest), ends[1], {.fd = ends[0]}};
}

static void close_log(struct piped_log *piped)
{
    log_free(piped->log);
    close(piped->fd);
    stream_close(&piped->reader);
}

TEST(a_value_cannot_forge_a_line_or_steer_a_terminal)
{
    struct piped_log piped = open_log(LOG_LEVEL_INFO);
    log_write(piped.log, LOG_LEVEL_DEBUG, "hidden", NULL);
    log_write(piped.log, LOG_LEVEL_WARN, "said",
              LOG_FIELDS("a", "ada", "b", "", "c", "x=1", "d", "\"\n\x1b\xc2\x9b"));
    assert_memory_equal(stream_await(&piped.reader, "Z "), "time=2", strlen("time=2"));
    assert_string_equal(
        stream_await(&piped.reader, "\n"),
        "level=warn event=said a=ada b=\"\" c=\"x=1\" d=\"\\\"\\n\\u001b\\u009b\"\n");
    close_log(&piped);
}

TEST(a_full_pipe_drops_whole_lines_and_says_how_many)
{
    enum { LINES = 2000 };
    struct piped_log piped = open_log(LOG_LEVEL_INFO);
    char huge[5000] = {0};
    memset(huge, '\x01', sizeof huge - 1);
    for (int i = 0; i < LINES; i++)
        log_write(piped.log, LOG_LEVEL_INFO, "flood", LOG_FIELDS("a", huge, "b", huge, "c", "end"));
    uint64_t dropped = log_dropped(piped.log);
    assert_in_range(dropped, 1, LINES - 1);
    for (uint64_t i = dropped; i < LINES; i++)
        assert_contains(stream_await(&piped.reader, "\n"), " c=end\n");

    log_write(piped.log, LOG_LEVEL_INFO, "after", NULL);
    stream_await(&piped.reader, "event=log_dropped lines=");
    assert_int_equal(strtoull(stream_await(&piped.reader, "\n"), NULL, 10), dropped);
    assert_contains(stream_await(&piped.reader, "\n"), "event=after");
    close_log(&piped);
}

static void link_page(struct buf *out, const struct ip_address *bound,
                      const struct ifaddrs *interfaces)
{
    banner_link(out, bound, false, interfaces);
}

static void expect_banner(void (*write)(struct buf *, const struct ip_address *,
                                        const struct ifaddrs *),
                          const char *host, const char *wanted)
{
    struct sockaddr_in lan = {.sin_family = AF_INET}, loop = lan;
    struct sockaddr_in6 global = {.sin6_family = AF_INET6}, local = global;
    inet_pton(AF_INET, "192.0.2.7", &lan.sin_addr);
    inet_pton(AF_INET, "127.0.0.1", &loop.sin_addr);
    inet_pton(AF_INET6, "2001:db8::7", &global.sin6_addr);
    inet_pton(AF_INET6, "fe80::7", &local.sin6_addr);
    struct ifaddrs interfaces[] = {
        {.ifa_flags = IFF_UP | IFF_LOOPBACK, .ifa_addr = (struct sockaddr *)&loop},
        {.ifa_flags = IFF_UP},
        {.ifa_flags = IFF_UP, .ifa_addr = (struct sockaddr *)&local},
        {.ifa_flags = IFF_UP, .ifa_addr = (struct sockaddr *)&global},
        {.ifa_flags = 0, .ifa_addr = (struct sockaddr *)&lan},
        {.ifa_flags = IFF_UP, .ifa_addr = (struct sockaddr *)&lan},
    };
    for (size_t i = 1; i < COUNT_OF(interfaces); i++)
        interfaces[i - 1].ifa_next = &interfaces[i];

    struct ip_address bound;
    assert_true(ip_address_parse(&bound, host));
    bound.port = 99;
    struct buf text = {0};
    write(&text, &bound, interfaces);
    assert_string_equal(text.data, wanted);
    buf_free(&text);
}

#define LAN "To play from another machine:\n  bgclient 192.0.2.7:99\n  telnet 192.0.2.7 99\n"
#define HERE "To play on this machine:\n  bgclient localhost:99\n  telnet localhost 99\n"

TEST(an_event_that_floods_the_log_is_thinned_and_the_others_are_not)
{
    struct piped_log piped = open_log(LOG_LEVEL_INFO);
    size_t burst = (size_t)LOG_RATE.burst;
    for (size_t i = 0; i < 3 * burst; i++) {
        log_write(piped.log, LOG_LEVEL_INFO, "flood", NULL);
        stream_read(&piped.reader, 0);
        assert_true(i >= burst || log_dropped(piped.log) == 0);
    }
    assert_in_range(log_dropped(piped.log), burst, 2 * burst);
    log_write(piped.log, LOG_LEVEL_INFO, "other", NULL);
    assert_contains(stream_await(&piped.reader, "event=other"), "event=log_dropped lines=");
    close_log(&piped);
}

TEST(the_banner_names_only_addresses_that_are_served)
{
    expect_banner(banner_invite, "::ffff:127.0.0.1",
                  "To play:\n  bgclient 127.0.0.1:99\n  telnet 127.0.0.1 99\n");
    expect_banner(banner_invite, "0:0::1", "To play:\n  bgclient [::1]:99\n  telnet ::1 99\n");
    expect_banner(banner_invite, "0.0.0.0", LAN HERE);
    expect_banner(banner_invite,
                  "::", LAN "  bgclient [2001:db8::7]:99\n  telnet 2001:db8::7 99\n" HERE);
    expect_banner(link_page, "::1", "To play in a browser:\n  http://[::1]:99/\n");
    expect_banner(link_page, "0.0.0.0",
                  "To play in a browser:\n  http://192.0.2.7:99/\n  http://localhost:99/\n");
}

TEST(a_histogram_counts_each_duration_in_every_bucket_that_holds_it)
{
    struct metrics metrics = {0};
    metrics_observe(&metrics.commits, 1000);
    metrics_observe(&metrics.commits, 1001);
    metrics_observe(&metrics.commits, 60000000);
    struct buf text = {0};
    metrics_write(&metrics, &text);
    assert_contains(text.data, "bgserver_commit_seconds_bucket{le=\"0.0005\"} 0\n"
                               "bgserver_commit_seconds_bucket{le=\"0.001\"} 1\n"
                               "bgserver_commit_seconds_bucket{le=\"0.0025\"} 2\n");
    assert_contains(text.data, "bgserver_commit_seconds_bucket{le=\"5\"} 2\n"
                               "bgserver_commit_seconds_bucket{le=\"+Inf\"} 3\n"
                               "bgserver_commit_seconds_sum 60.002001\n"
                               "bgserver_commit_seconds_count 3\n");
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_cannot_forge_a_line_or_steer_a_terminal),
        cmocka_unit_test(a_full_pipe_drops_whole_lines_and_says_how_many),
        cmocka_unit_test(an_event_that_floods_the_log_is_thinned_and_the_others_are_not),
        cmocka_unit_test(the_banner_names_only_addresses_that_are_served),
        cmocka_unit_test(a_histogram_counts_each_duration_in_every_bucket_that_holds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
