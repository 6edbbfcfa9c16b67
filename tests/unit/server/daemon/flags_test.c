#include "core/api/limits.h"
#include "daemon/flags.h"
#include "proto/wire.h"
#include "tests/support/child.h"
#include "tests/support/test.h"

static struct flags accept_flags(const char *const *arguments)
{
    struct flags flags;
    struct buf why = {0};
    if (!flags_read(&flags, arguments, &why))
        stop_test("refused: %s", why.data);
    return flags;
}

static void expect_refusal(const char *const *arguments, const char *cause)
{
    struct flags flags;
    struct buf why = {0};
    assert_false(flags_read(&flags, arguments, &why));
    assert_contains(why.data, cause);
    buf_free(&why);
    flags_free(&flags);
}

TEST(a_bare_server_listens_everywhere_and_follows_xdg)
{
    setenv("XDG_DATA_HOME", "/xdg", 1);
    struct flags flags = accept_flags(WORDS(NULL));
    assert_string_equal(flags.listen.at.host, "");
    assert_int_equal(flags.listen.at.port, DEFAULT_PORT);
    assert_string_equal(flags.data, "/xdg/bgserver");
    assert_int_equal(flags.grace_s, DEFAULT_GRACE_S);
    assert_false(flags.tls_listen.given || flags.metrics.given);
    flags_free(&flags);

    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("HOME", "/home/ada", 1);
    flags = accept_flags(WORDS(NULL));
    assert_string_equal(flags.data, "/home/ada/.local/share/bgserver");
    flags_free(&flags);
    unsetenv("HOME");
    expect_refusal(WORDS(NULL), "--data");
}

TEST(values_follow_a_space_or_an_equals_sign_and_some_flags_repeat)
{
    struct flags flags = accept_flags(WORDS(
        "--data=d", "--listen", "[::1]:0", "--idle=7", "--trust", "::ffff:127.0.0.9", "--trust",
        "0::1", "--operator", "ada", "--operator=bob", "--log-level", "warn", "--metrics=:9"));
    assert_string_equal(flags.listen.at.host, "::1");
    assert_int_equal(flags.idle_s, 7);
    assert_int_equal(flags.trusted.count, 2);
    assert_string_equal(flags.trusted.items[0].text, "127.0.0.9");
    assert_string_equal(flags.trusted.items[1].text, "::1");
    assert_int_equal(flags.operators.count, 2);
    assert_string_equal(flags.operators.items[1], "bob");
    assert_int_equal(flags.log_level, LOG_LEVEL_WARN);
    assert_true(flags.metrics.given);
    flags_free(&flags);
}

static int64_t size_of(const char *text)
{
    struct flags flags = accept_flags(WORDS("--data", "d", "--max-data", text));
    flags_free(&flags);
    return flags.max_data_bytes;
}

TEST(a_size_is_in_megabytes_unless_it_says_otherwise)
{
    assert_int_equal(size_of("3"), 3 << 20);
    assert_int_equal(size_of("500K"), 500 << 10);
    assert_int_equal(size_of("2mb"), 2 << 20);
    assert_int_equal(size_of("8G"), INT64_C(8) << 30);
}

TEST(a_wrong_flag_is_named_with_what_is_wanted)
{
    expect_refusal(WORDS("--lisen=x"), "no flag --lisen.");
    expect_refusal(WORDS("7611"), "no flag 7611");
    expect_refusal(WORDS("--data"), "--data needs a value");
    expect_refusal(WORDS("--data", "--idle", "3"), "--data needs a value");
    expect_refusal(WORDS("--help=yes"), "--help takes no value");
    expect_refusal(WORDS("--grace", "1.5"), "--grace cannot be \"1.5\". Give a whole number");
    expect_refusal(WORDS("--workers", "0"), "from 1 to 64");
    expect_refusal(WORDS("--listen", "7611"), ":PORT");
    expect_refusal(WORDS("--listen", "a:70000"), "65535");
    expect_refusal(WORDS("--trust", "localhost"), "numeric");
    expect_refusal(WORDS("--log-level", "loud"), "debug, info");
    expect_refusal(WORDS("--max-data", "1T"), "--max-data");
    expect_refusal(WORDS("--max-data", "-1"), "--max-data");
    expect_refusal(WORDS("--max-data", "99999999999999999999G"), "--max-data");
    expect_refusal(WORDS("--tls-listen", ":1", "--tls-cert", "c"), "--tls-key");
    expect_refusal(WORDS("--web-tls", ":1"), "--tls-cert");
    expect_refusal(WORDS("--proxy", "localhost"), "numeric");
    expect_refusal(WORDS("--tls-cert", "c", "--tls-key", "k"), "--tls-listen");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_server_listens_everywhere_and_follows_xdg),
        cmocka_unit_test(values_follow_a_space_or_an_equals_sign_and_some_flags_repeat),
        cmocka_unit_test(a_size_is_in_megabytes_unless_it_says_otherwise),
        cmocka_unit_test(a_wrong_flag_is_named_with_what_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
