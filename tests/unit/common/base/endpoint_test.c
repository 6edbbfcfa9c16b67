#include "base/endpoint.h"

#include "base/util.h"
#include "tests/support/test.h"

enum { FALLBACK_PORT = 7611 };

TEST(every_spelling_is_read_and_written_back)
{
    static const struct {
        const char *text, *host, *written;
    } cases[] = {
        {"example.org", "example.org", "example.org:7611"},
        {"example.org:23", "example.org", "example.org:23"},
        {"127.0.0.1:0", "127.0.0.1", "127.0.0.1:0"},
        {":65535", "", ":65535"},
        {"", "", ":7611"},
        {"[::1]:9", "::1", "[::1]:9"},
        {"[::1]", "::1", "[::1]:7611"},
        {"::1", "::1", "[::1]:7611"},
        {"[fe80::1%eth0]:9", "fe80::1%eth0", "[fe80::1%eth0]:9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct endpoint endpoint;
        char written[ENDPOINT_TEXT_SIZE];
        assert_null(endpoint_parse(&endpoint, cases[i].text, FALLBACK_PORT));
        assert_string_equal(endpoint.host, cases[i].host);
        assert_string_equal(endpoint_format(&endpoint, written), cases[i].written);
    }
}

TEST(a_fault_is_named_and_changes_nothing)
{
    static const struct {
        const char *text, *fault;
    } cases[] = {
        {"host:", "port"},       {"host:65536", "port"},     {"host:-1", "port"},
        {"host:http", "port"},   {"host: 1", "port"},        {"[::1]:", "port"},
        {"[::1", "IPv6"},        {"[::1]7611", "IPv6"},      {"two words", "letters"},
        {"../etc:1", "letters"}, {"host\x1b[2J", "letters"}, {"telnet://host:1", "URL"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct endpoint endpoint = {.host = "before", .port = 1};
        assert_contains(endpoint_parse(&endpoint, cases[i].text, FALLBACK_PORT), cases[i].fault);
        assert_string_equal(endpoint.host, "before");
        assert_int_equal(endpoint.port, 1);
    }
}

TEST(the_longest_host_fits_and_a_longer_one_is_refused)
{
    char text[ENDPOINT_HOST_SIZE + 1] = {0};
    struct endpoint endpoint;
    memset(text, 'a', ENDPOINT_HOST_SIZE - 1);
    assert_null(endpoint_parse(&endpoint, text, FALLBACK_PORT));
    assert_string_equal(endpoint.host, text);
    text[ENDPOINT_HOST_SIZE - 1] = 'a';
    assert_contains(endpoint_parse(&endpoint, text, FALLBACK_PORT), "too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_is_read_and_written_back),
        cmocka_unit_test(a_fault_is_named_and_changes_nothing),
        cmocka_unit_test(the_longest_host_fits_and_a_longer_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
