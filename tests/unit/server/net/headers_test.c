/* What proxies and browsers say in headers: the PROXY protocol's, and HTTP's. */
#include "net/transport/proxy_header.h"
#include "net/web/headers.h"
#include "tests/support/test.h"

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})
#define V2 "\r\n\r\n\0\r\nQUIT\n"
#define V4_ENDS "\xc0\x00\x02\x09\xc0\x00\x02\x01\x0f\xa0\x1d\xbb"
#define V6_ADDRESS "\x20\x01\x0d\xb8\0\0\0\0\0\0\0\0\0\0\0\x07"

static void expect_client(struct span bytes, const char *client)
{
    for (size_t len = 0; len < bytes.len; len++)
        assert_int_equal(proxy_header_read((struct span){bytes.data, len}).status,
                         PROXY_HEADER_PARTIAL);
    /* With the literal's NUL for the client's first byte. */
    struct proxy_header header = proxy_header_read((struct span){bytes.data, bytes.len + 1});
    assert_int_equal(header.status, PROXY_HEADER_WHOLE);
    assert_int_equal(header.len, bytes.len);
    assert_string_equal(header.client.text, client);
}

TEST(a_proxy_header_of_either_version_names_its_client_or_nobody)
{
    expect_client(BYTES("PROXY TCP4 192.0.2.9 192.0.2.1 4000 7611\r\n"), "192.0.2.9");
    expect_client(BYTES("PROXY TCP6 2001:DB8:0::7 ::1 0 65535\r\n"), "2001:db8::7");
    expect_client(BYTES("PROXY TCP6 ::ffff:192.0.2.9 ::1 1 2\r\n"), "192.0.2.9");
    expect_client(BYTES("PROXY UNKNOWN whatever follows\r\n"), "");
    expect_client(BYTES(V2 "\x21\x11\0\x0c" V4_ENDS), "192.0.2.9");
    expect_client(BYTES(V2 "\x21\x11\0\x10" V4_ENDS "\x04\0\x01x"), "192.0.2.9");
    expect_client(BYTES(V2 "\x21\x21\0\x24" V6_ADDRESS V6_ADDRESS "\0\x01\0\x02"), "2001:db8::7");
    expect_client(BYTES(V2 "\x20\x11\0\x0c" V4_ENDS), "");
    expect_client(BYTES(V2 "\x21\0\0\0"), "");
}

TEST(anything_else_is_no_proxy_header)
{
    const struct span wrong[] = {
        BYTES("{"),
        BYTES("PROXY \r\n"),
        BYTES("PROXY TCP4 192.0.2.9 192.0.2.1 4000\r\n"),
        BYTES("PROXY TCP4 192.0.2.9 192.0.2.1 4000 65536\r\n"),
        BYTES("PROXY TCP4 192.0.2.9 192.0.2.1 1 2 3\r\n"),
        BYTES("PROXY TCP4 192.0.2.9 192.0.2.1 1 2\0\r\n"),
        BYTES("PROXY TCP4 ::1 ::1 1 2\r\n"),
        BYTES(V2 "\x11\x11\0\x0c" V4_ENDS),
        BYTES(V2 "\x21\x21\0\x0c" V4_ENDS),
        BYTES(V2 "\x21\x11\xff\xff"),
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(proxy_header_read(wrong[i]).status, PROXY_HEADER_BAD);
}

TEST(a_list_has_whole_items_in_any_case_unless_they_are_declined)
{
    assert_true(headers_list_has("br ,\tGZip ; q=0.5", "gzip"));
    assert_false(headers_list_has("br, gzip; q=0.0", "gzip"));
    assert_false(headers_list_has("x-gzip,,", "gzip"));
    assert_false(headers_list_has("", "gzip"));
}

TEST(an_origin_is_the_sites_own_only_with_its_host_and_port)
{
    assert_true(headers_is_own_origin("http://Games.example", "games.example:80", false));
    assert_true(headers_is_own_origin("http://[::1]:7680", "[::1]:7680", false));
    assert_true(headers_is_own_origin("https://games.example", "games.example", false));
    assert_true(headers_is_own_origin("https://games.example", "games.example", true));
    assert_false(headers_is_own_origin("http://games.example", "games.example", true));
    assert_false(headers_is_own_origin("http://games.example:81", "games.example", false));
    assert_false(headers_is_own_origin("http://games.example.net", "games.example", false));
    assert_false(headers_is_own_origin("games.example", "games.example", false));
}

static void expect_behind(const char *peer, const char *forwarded_for, const char *client)
{
    struct ip_address proxies[] = {{.text = "10.0.0.1"}, {.text = "10.0.0.2"}}, from;
    assert_true(ip_address_parse(&from, peer));
    struct ip_address found =
        headers_client(forwarded_for, from, &(struct ip_list){proxies, COUNT_OF(proxies)});
    assert_string_equal(found.text, client);
}

TEST(forwarding_is_believed_from_the_right_while_a_proxy_speaks)
{
    expect_behind("10.0.0.1", "192.0.2.1, 192.0.2.9 , 10.0.0.2", "192.0.2.9");
    expect_behind("10.0.0.1", "192.0.2.9:4000", "192.0.2.9");
    expect_behind("10.0.0.1", "2001:DB8::7", "2001:db8::7");
    expect_behind("10.0.0.1", "[2001:db8::7]:4000", "2001:db8::7");
    expect_behind("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1");
    expect_behind("10.0.0.1", "", "10.0.0.1");
    expect_behind("192.0.2.1", "192.0.2.9, 10.0.0.1", "192.0.2.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proxy_header_of_either_version_names_its_client_or_nobody),
        cmocka_unit_test(anything_else_is_no_proxy_header),
        cmocka_unit_test(a_list_has_whole_items_in_any_case_unless_they_are_declined),
        cmocka_unit_test(an_origin_is_the_sites_own_only_with_its_host_and_port),
        cmocka_unit_test(forwarding_is_believed_from_the_right_while_a_proxy_speaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
