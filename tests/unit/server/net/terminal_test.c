/* Telling terminals apart, and decoding what they send, however it is cut. */
#include "base/rng.h"
#include "core/api/limits.h"
#include "net/detect.h"
#include "net/telnet/terminal.h"
#include "net/transport/limits.h"
#include "proto/wire.h"
#include "tests/support/test.h"

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})

#define OFFER "\xff\xfb\x01\xff\xfb\x03\xff\xfd\x1f\xff\xfd\x18\r\x1b[K"
#define PROBE "\0337\033[999;999H\033[6n\0338"
#define SIZE_80_24 "\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0"
#define ACCEPTS "\xff\xfd\x01\xff\xfd\x03\xff\xfb\x1f" SIZE_80_24 "\xff\xfb\x18"
#define REFUSES "\xff\xfe\x01\xff\xfe\x03\xff\xfc\x1f\xff\xfc\x18"
#define PUTTY "\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03"
#define ASKS_TYPE "\xff\xfa\x18\x01\xff\xf0"
#define TYPE(name) "\xff\xfa\x18\x00" name "\xff\xf0"
#define WILL_ECHO "\xff\xfb\x01"
#define WONT_ECHO "\xff\xfc\x01"
#define DO_ECHO "\xff\xfd\x01"
#define DONT_ECHO "\xff\xfe\x01"

struct example {
    struct span input;
    const char *typed, *replies;
    struct ui_terminal kind;
};

static void assert_kind(const struct terminal *terminal, struct ui_terminal wanted)
{
    struct ui_terminal found = terminal_describe(terminal);
    assert_int_equal(found.raw, wanted.raw);
    assert_int_equal(found.ansi, wanted.ansi);
    assert_int_equal(found.color, wanted.color);
    assert_int_equal(found.unicode, wanted.unicode);
    assert_int_equal(found.cols, wanted.cols);
    assert_int_equal(found.rows, wanted.rows);
}

static void take_replies(struct terminal *terminal, const char *wanted)
{
    assert_string_equal(buf_text(&terminal->replies), wanted);
    buf_clear(&terminal->replies);
}

/* In two pieces cut at each place, and then a byte at a time. */
static void check_every_split(struct example example)
{
    const char *bytes = example.input.data;
    size_t len = example.input.len;
    for (size_t cut = 0; cut <= len; cut++) {
        struct terminal terminal = {0};
        for (size_t at = 0; at < len;) {
            size_t piece = cut == len ? 1 : at < cut ? cut : len - at;
            terminal_input(&terminal, (struct span){bytes + at, piece}, 0);
            at += piece;
        }
        assert_int_equal(terminal.fault, TERMINAL_SOUND);
        assert_int_equal(terminal.stage, TERMINAL_KNOWN);
        assert_string_equal(buf_text(&terminal.typed), example.typed);
        take_replies(&terminal, example.replies);
        assert_kind(&terminal, example.kind);
        terminal_free(&terminal);
    }
}

static const struct ui_terminal lines = {0};
static const struct ui_terminal xterm = {
    .raw = true, .ansi = true, .color = true, .unicode = true, .cols = 80, .rows = 24};

TEST(a_bare_lf_is_sent_nothing_strange)
{
    check_every_split((struct example){BYTES("\nada\n\n"), "ada\n\n", "", lines});
    check_every_split((struct example){BYTES("ada\n2\n"), "ada\n2\n", "", lines});
}

TEST(telnet_is_negotiated_into_character_mode)
{
    check_every_split((struct example){BYTES("\r\n" ACCEPTS TYPE("XTERM") "ada\r\0"), "ada\n",
                                       OFFER ASKS_TYPE, xterm});
    check_every_split((struct example){BYTES("ada\r\0" ACCEPTS TYPE("tmux-256color") "\x1b[A"),
                                       "ada\n\x1b[A", OFFER ASKS_TYPE, xterm});
}

TEST(putty_speaks_first_and_is_answered_once)
{
    check_every_split((struct example){BYTES(PUTTY SIZE_80_24 TYPE("XTERM") "\r\nada\r\n"), "ada\n",
                                       OFFER "\xff\xfe\x20" ASKS_TYPE "\xff\xfe\x27\xff\xfd\x03",
                                       xterm});
}

TEST(a_client_that_refuses_keeps_to_lines)
{
    check_every_split((struct example){BYTES("ada\r\n" REFUSES), "ada\n", OFFER, lines});
}

TEST(the_terminal_type_decides_what_is_drawn)
{
    check_every_split((struct example){BYTES("\r\n" ACCEPTS TYPE("dumb")),
                                       "",
                                       OFFER ASKS_TYPE,
                                       {.raw = true, .cols = 80, .rows = 24}});
    check_every_split((struct example){BYTES("\r\n" ACCEPTS TYPE("VT100")),
                                       "",
                                       OFFER ASKS_TYPE,
                                       {.raw = true, .ansi = true, .cols = 80, .rows = 24}});
    check_every_split((struct example){BYTES("\r\n" ACCEPTS TYPE("TINTIN++") DONT_ECHO DO_ECHO),
                                       "",
                                       OFFER ASKS_TYPE WONT_ECHO "\xff\xfc\x03" WONT_ECHO,
                                       {.cols = 80, .rows = 24}});
}

TEST(each_line_end_is_one_command_with_telnet_commands_inside)
{
    check_every_split((struct example){
        BYTES("a\r\n" REFUSES "b\r\0c\rd\ne\xff\xf1!\r\xff\xf1\n\xc3\xff\xf1\xa9\r\r\n"),
        "a\nb\nc\nd\ne!\n\xc3\xa9\n\n", OFFER, lines});
}

TEST(a_doubled_iac_is_one_byte_of_a_size)
{
    struct ui_terminal wide = xterm;
    wide.cols = 255;
    wide.rows = 40;
    check_every_split((struct example){
        BYTES("\r\n" ACCEPTS TYPE("xterm") "\xff\xfa\x1f\x00\xff\xff\x00\x28\xff\xf0"), "",
        OFFER ASKS_TYPE, wide});
}

TEST(every_timing_mark_is_answered)
{
    check_every_split(
        (struct example){BYTES("\r\n" REFUSES "\xff\xf4\xff\xfd\x06\xff\xf4\xff\xfd\x06"), "",
                         OFFER "\xff\xfc\x06\xff\xfc\x06", lines});
}

TEST(a_telnet_user_can_change_mode)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("\r\n" ACCEPTS TYPE("xterm")), 0);
    take_replies(&terminal, OFFER ASKS_TYPE);
    terminal_input(&terminal, BYTES(DONT_ECHO DONT_ECHO), 0);
    take_replies(&terminal, WONT_ECHO);
    assert_false(terminal_describe(&terminal).raw);
    terminal_input(&terminal, BYTES(DO_ECHO DO_ECHO), 0);
    take_replies(&terminal, WILL_ECHO);
    assert_kind(&terminal, xterm);
    terminal_free(&terminal);
}

TEST(hiding_a_password_does_not_start_character_mode)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("\r\n" REFUSES), 0);
    take_replies(&terminal, OFFER);
    telnet_hide_input(&terminal.telnet, true, &terminal.replies);
    telnet_hide_input(&terminal.telnet, true, &terminal.replies);
    terminal_input(&terminal, BYTES(DO_ECHO), 0);
    take_replies(&terminal, WILL_ECHO);
    assert_kind(&terminal, lines);
    telnet_hide_input(&terminal.telnet, false, &terminal.replies);
    assert_kind(&terminal, lines);
    terminal_input(&terminal, BYTES(DONT_ECHO), 0);
    take_replies(&terminal, "\r\n" WONT_ECHO);
    terminal_free(&terminal);
}

TEST(silence_after_the_offer_means_lines)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("ada\r\n"), 0);
    assert_int_equal(terminal.stage, TERMINAL_ASKED);
    terminal_tick(&terminal, terminal_deadline_ms(&terminal));
    assert_int_equal(terminal.stage, TERMINAL_KNOWN);
    assert_true(terminal_deadline_ms(&terminal) == NEVER);
    telnet_hide_input(&terminal.telnet, true, &terminal.replies);
    take_replies(&terminal, OFFER);
    assert_kind(&terminal, lines);
    terminal_free(&terminal);
}

TEST(a_distant_telnet_is_given_time_for_both_round_trips)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("\r\n"), 0);
    terminal_input(&terminal, BYTES(ACCEPTS), 400);
    terminal_tick(&terminal, 800);
    assert_int_equal(terminal.stage, TERMINAL_ASKED);
    terminal_input(&terminal, BYTES(TYPE("dumb")), 800);
    assert_int_equal(terminal.stage, TERMINAL_KNOWN);
    terminal_free(&terminal);
}

TEST(a_report_is_picked_out_from_among_the_keys)
{
    check_every_split((struct example){BYTES("\ra\x1b[A\x1b\x1b[24;80Rda\r"),
                                       "a\x1b[A\x1b"
                                       "da\n",
                                       PROBE, xterm});
    check_every_split((struct example){BYTES("\ra\x1b[123456;1R\x1b[24;80R\x1b[1;2R"),
                                       "a\x1b[123456;1R\x1b[1;2R", PROBE, xterm});
}

TEST(ctrl_l_asks_the_size_again)
{
    check_every_split(
        (struct example){BYTES("\ra\x1b[50;160R\f\f\x1b[24;80R"), "a\f\f", PROBE PROBE, xterm});
    check_every_split((struct example){BYTES("\n\f\n"), "\f\n", "", lines});
}

TEST(a_pause_inside_the_first_line_brings_the_probe)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("ad"), 1000);
    terminal_tick(&terminal, 1099);
    take_replies(&terminal, "");
    terminal_tick(&terminal, 1100);
    take_replies(&terminal, PROBE);
    assert_true(terminal_deadline_ms(&terminal) == NEVER);
    terminal_input(&terminal, BYTES("\x1b[24;80Ra"), 1200);
    assert_int_equal(terminal.stage, TERMINAL_KNOWN);
    assert_string_equal(terminal.typed.data, "ada");
    assert_kind(&terminal, xterm);
    terminal_free(&terminal);
}

TEST(a_bare_cr_with_no_report_is_a_dumb_raw_terminal)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("\r"), 0);
    while (terminal_deadline_ms(&terminal) != NEVER)
        terminal_tick(&terminal, terminal_deadline_ms(&terminal));
    assert_int_equal(terminal.stage, TERMINAL_KNOWN);
    take_replies(&terminal, PROBE);
    assert_kind(&terminal, (struct ui_terminal){.raw = true});
    terminal_free(&terminal);
}

static enum terminal_fault fault_after(struct span start, size_t letters)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, start, 0);
    for (size_t i = 0; i < letters; i++)
        terminal_input(&terminal, BYTES("x"), 0);
    terminal_free(&terminal);
    return terminal.fault;
}

TEST(lines_and_subnegotiations_have_limits_but_keys_have_none)
{
    assert_int_equal(fault_after(BYTES(""), REQUEST_MAX_BYTES), TERMINAL_SOUND);
    assert_int_equal(fault_after(BYTES(""), REQUEST_MAX_BYTES + 1), TERMINAL_TOO_LONG);
    assert_int_equal(fault_after(BYTES("ada\n"), REQUEST_MAX_BYTES + 1), TERMINAL_TOO_LONG);
    assert_int_equal(fault_after(BYTES("\xff\xfa"), SUBNEGOTIATION_MAX_BYTES), TERMINAL_SOUND);
    assert_int_equal(fault_after(BYTES("\xff\xfa"), SUBNEGOTIATION_MAX_BYTES + 1),
                     TERMINAL_TOO_LONG);
    assert_int_equal(fault_after(BYTES(ACCEPTS), 2 * REQUEST_MAX_BYTES), TERMINAL_SOUND);
}

TEST(only_a_first_line_can_be_http)
{
    assert_int_equal(fault_after(BYTES("GET / HTTP/1.1\r\n"), 0), TERMINAL_HTTP);
    assert_int_equal(fault_after(BYTES("PRI * HTTP/2.0\n"), 0), TERMINAL_HTTP);
    assert_int_equal(fault_after(BYTES("GET\r\n"), 0), TERMINAL_SOUND);
    assert_int_equal(fault_after(BYTES("ada\nsay I like HTTP/1.1\n"), 0), TERMINAL_SOUND);
}

TEST(noise_decodes_the_same_however_it_is_cut)
{
    static const char alphabet[] =
        "\xff\xff\xff\xfa\xf0\xfb\xfc\xfd\xfe\x01\x03\x18\x1f\r\n\f\x1b[1;R";
    struct rng rng = {1};
    for (int trial = 0; trial < 5000; trial++) {
        char noise[100];
        struct terminal whole = {0}, cut = {0};
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = alphabet[rng_below(&rng, sizeof alphabet)];
            terminal_input(&cut, (struct span){noise + i, 1}, 0);
        }
        terminal_input(&whole, (struct span){noise, sizeof noise}, 0);
        assert_int_equal(whole.typed.len, cut.typed.len);
        assert_memory_equal(buf_text(&whole.typed), buf_text(&cut.typed), whole.typed.len);
        assert_null(memchr(buf_text(&whole.typed), '\r', whole.typed.len));
        assert_int_equal(whole.replies.len, cut.replies.len);
        assert_kind(&whole, terminal_describe(&cut));
        terminal_free(&whole);
        terminal_free(&cut);
    }
}

/* Also checks that `kept` is what is not skipped. */
static enum speaker identify_by_bytes(const char *text, const char *kept)
{
    struct preamble preamble = {0};
    enum speaker speaker = SPEAKER_UNKNOWN;
    struct span input = {text, 0};
    while (speaker == SPEAKER_UNKNOWN && *input.data) {
        input.len = 1;
        speaker = detect_speaker(&preamble, &input);
    }
    struct span mistaken = detect_mistaken_mark(&preamble);
    assert_memory_equal(mistaken.data, kept, mistaken.len);
    assert_string_equal(input.data, kept + mistaken.len);
    return speaker;
}

TEST(the_first_byte_after_a_mark_and_spaces_decides)
{
    assert_int_equal(identify_by_bytes("{}", "{}"), SPEAKER_PROGRAM);
    assert_int_equal(identify_by_bytes("\xef\xbb\xbf \t{}", "{}"), SPEAKER_PROGRAM);
    assert_int_equal(identify_by_bytes("\xef\xbb\xbf  ", ""), SPEAKER_UNKNOWN);
    assert_int_equal(identify_by_bytes("\n{}", "\n{}"), SPEAKER_PERSON);
    assert_int_equal(identify_by_bytes("\xef\xbb\xbf"
                                       "ada",
                                       "ada"),
                     SPEAKER_PERSON);
    assert_int_equal(identify_by_bytes("\xef\xbb\xbc", "\xef\xbb\xbc"), SPEAKER_PERSON);
    assert_int_equal(identify_by_bytes("\xef{", "\xef{"), SPEAKER_PERSON);
}

TEST(a_stray_command_leaves_a_raw_terminal_raw)
{
    struct terminal terminal = {0};
    terminal_input(&terminal, BYTES("\rh\xff\xf1i"), 0);
    assert_string_equal(buf_text(&terminal.typed), "hi");
    assert_true(terminal_describe(&terminal).raw);
    terminal_input(&terminal, BYTES(REFUSES), 0);
    assert_false(terminal_describe(&terminal).raw);
    terminal_free(&terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_lf_is_sent_nothing_strange),
        cmocka_unit_test(telnet_is_negotiated_into_character_mode),
        cmocka_unit_test(putty_speaks_first_and_is_answered_once),
        cmocka_unit_test(a_client_that_refuses_keeps_to_lines),
        cmocka_unit_test(the_terminal_type_decides_what_is_drawn),
        cmocka_unit_test(each_line_end_is_one_command_with_telnet_commands_inside),
        cmocka_unit_test(a_doubled_iac_is_one_byte_of_a_size),
        cmocka_unit_test(every_timing_mark_is_answered),
        cmocka_unit_test(a_telnet_user_can_change_mode),
        cmocka_unit_test(hiding_a_password_does_not_start_character_mode),
        cmocka_unit_test(silence_after_the_offer_means_lines),
        cmocka_unit_test(a_distant_telnet_is_given_time_for_both_round_trips),
        cmocka_unit_test(a_report_is_picked_out_from_among_the_keys),
        cmocka_unit_test(ctrl_l_asks_the_size_again),
        cmocka_unit_test(a_pause_inside_the_first_line_brings_the_probe),
        cmocka_unit_test(a_bare_cr_with_no_report_is_a_dumb_raw_terminal),
        cmocka_unit_test(lines_and_subnegotiations_have_limits_but_keys_have_none),
        cmocka_unit_test(only_a_first_line_can_be_http),
        cmocka_unit_test(noise_decodes_the_same_however_it_is_cut),
        cmocka_unit_test(the_first_byte_after_a_mark_and_spaces_decides),
        cmocka_unit_test(a_stray_command_leaves_a_raw_terminal_raw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
