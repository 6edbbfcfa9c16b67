#include "client/terminal/options.h"

#include "base/text.h"
#include "tests/support/test.h"

enum { MAX_WORDS = 16 };

/* A command line, and what came of reading it. */
struct reading {
    char text[128];
    struct options options;
    char why[128];
};

static bool read_line(struct reading *reading, const char *line)
{
    const char *words[MAX_WORDS];
    char *rest = reading->text;
    int count = 0;
    text_copy(reading->text, sizeof reading->text, line);
    while ((words[count] = strtok_r(NULL, " ", &rest)) != NULL)
        count++;
    struct buf why = {0};
    bool accepted = options_read(&reading->options, words, &why);
    text_copy(reading->why, sizeof reading->why, buf_text(&why));
    buf_free(&why);
    return accepted;
}

TEST(the_default_is_port_7611_of_this_machine_in_plain_text)
{
    struct reading reading;
    assert_true(read_line(&reading, ""));
    assert_false(reading.options.help || reading.options.version);
    assert_string_equal(reading.options.target.server.host, "localhost");
    assert_int_equal(reading.options.target.server.port, 7611);
    assert_false(reading.options.target.tls || reading.options.line_mode ||
                 reading.options.target.name);
}

TEST(flags_stand_before_or_after_the_server)
{
    struct reading reading;
    assert_true(read_line(&reading, "--name Ada-1 [::1]:9 --line --tls --ca=ca.pem"));
    assert_string_equal(reading.options.target.server.host, "::1");
    assert_int_equal(reading.options.target.server.port, 9);
    assert_string_equal(reading.options.target.name, "Ada-1");
    assert_string_equal(reading.options.target.ca_file, "ca.pem");
    assert_true(reading.options.target.tls && reading.options.line_mode);
}

TEST(a_flag_may_be_cut_short_and_two_dashes_end_the_flags)
{
    struct reading reading;
    assert_true(read_line(&reading, "--na ada --l -- example.org"));
    assert_string_equal(reading.options.target.name, "ada");
    assert_string_equal(reading.options.target.server.host, "example.org");
    assert_true(reading.options.line_mode);
}

TEST(a_mistake_is_named)
{
    static const char *const cases[][2] = {
        {"--colour", "no flag --colour"},
        {"--line -xy", "no flag -xy"},
        {"--line=yes", "--line takes no value"},
        {"--name", "--name needs a value"},
        {"--name a.b", "A name is"},
        {"--name=", "--name needs a value"},
        {"--name abcdefghijklmnopqrstu", "A name is"},
        {"--ca ca.pem", "with --tls"},
        {"localhost 7611", "HOST:PORT"},
        {"localhost:0", "Port 0"},
        {"localhost:x", "A port is"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct reading reading;
        assert_false(read_line(&reading, cases[i][0]));
        assert_contains(reading.why, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_is_port_7611_of_this_machine_in_plain_text),
        cmocka_unit_test(flags_stand_before_or_after_the_server),
        cmocka_unit_test(a_flag_may_be_cut_short_and_two_dashes_end_the_flags),
        cmocka_unit_test(a_mistake_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
