/* Text as people really type and paste it. */
#include "tests/support/puppet.h"
#include "tests/support/test.h"

TEST(a_command_is_read_however_its_word_and_spaces_are_written)
{
    static const char *const lines[] = {"say\u00a0a – b\n", "\ufeffｓａｙ\u3000a – b\u200b\n",
                                        "\u00a0say a\u00a0– b\u00a0\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct puppet *puppet = puppet_in_round(COOKED, 1);
        puppet_type(puppet, lines[i]);
        puppet_grant(puppet, "{'type':'say','text':'a – b'}", "");
        puppet_free(puppet);
    }
}

TEST(alt_b_goes_back_a_word_and_the_keypads_enter_sends_the_line)
{
    struct puppet *puppet = puppet_in_round(RAW, 1);
    puppet_type(puppet, "say game\033bgood \033OM");
    puppet_grant(puppet, "{'type':'say','text':'good game'}", "");
    puppet_free(puppet);
}

TEST(a_line_being_typed_outlasts_a_change_of_terminal)
{
    const struct ui_terminal small = {.raw = true, .ansi = true, .cols = 30, .rows = 10};
    const struct ui_terminal changes[] = {small, RAW, COOKED, RAW};
    struct puppet *puppet = puppet_in_round(RAW, 1);
    puppet_type(puppet, "screen\rsay ");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        puppet_type(puppet, "x");
        ui_set_terminal(puppet->ui, &changes[i]);
    }
    puppet_type(puppet, "\r");
    puppet_grant(puppet, "{'type':'say','text':'xxxx'}", "");
    puppet_free(puppet);
}

TEST(a_game_whose_id_has_two_letters_is_chosen_by_it)
{
    struct puppet *puppet = puppet_offered(
        COOKED, "'games':[{'game':'gomoku','title':'Gomoku','sides':[{'side':'x'},{'side':'o'}]},"
                "{'game':'go','title':'Weiqi','sides':[{'side':'x'},{'side':'o'}]}]");
    puppet_type(puppet, "create go\n\n");
    assert_string_equal(json_get_string(puppet_request(puppet), "game", ""), "go");
    puppet_free(puppet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_read_however_its_word_and_spaces_are_written),
        cmocka_unit_test(alt_b_goes_back_a_word_and_the_keypads_enter_sends_the_line),
        cmocka_unit_test(a_line_being_typed_outlasts_a_change_of_terminal),
        cmocka_unit_test(a_game_whose_id_has_two_letters_is_chosen_by_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
