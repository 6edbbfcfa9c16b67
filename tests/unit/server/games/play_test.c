/* What a game gets when it leaves optional operations out, shown on one of a single move. */
#include "base/text.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static const char *const texts[] = {"1 12", "11 2", "go north"};
static const uint32_t weights[] = {1, 0, 3};

/* The state is who acts. */
static int actor(const void *state)
{
    return *(const int *)state;
}

static void legal(const void *state, struct move_list *moves)
{
    (void)state;
    for (move_t move = 0; move < (move_t)COUNT_OF(texts); move++)
        move_list_add(moves, move);
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    (void)state;
    text_copy(text, MOVE_TEXT_SIZE, texts[move]);
}

static void outcome(const void *state, struct outcome *outcome)
{
    (void)state;
    *outcome = (struct outcome){.place = {0, 1, 0, 4}, .reason = "luck"};
}

static uint32_t chance_weight(const void *state, move_t move)
{
    (void)state;
    return weights[move];
}

static const struct game toy = {
    .actor = actor, .legal = legal, .move_text = move_text, .outcome = outcome};

static const int first_side = 0, chance = SIDE_CHANCE, over = SIDE_NONE;

TEST(without_a_parser_moves_are_found_in_any_case_and_spacing)
{
    moves_expect_read(&toy, &first_side, " GO \t North\r", "go north");
    moves_expect_read(&toy, &first_side, "gonorth", "go north");
    moves_expect_refused(&toy, &first_side, "go",
                         "not a legal move here. Try something like 1 12.");
}

TEST(spaces_count_where_only_they_tell_moves_apart)
{
    moves_expect_read(&toy, &first_side, "1  12", "1 12");
    moves_expect_read(&toy, &first_side, "11 2", "11 2");
    moves_expect_refused(&toy, &first_side, "112", "not a legal move");
}

TEST(text_that_no_move_can_be_is_unreadable)
{
    char endless[4 * TYPED_MOVE_SIZE] = "";
    for (size_t i = 0; i + 1 < sizeof endless; i++)
        endless[i] = i % 2 ? ' ' : 'a';
    moves_expect_refused(&toy, &first_side, endless, "cannot be read");
    moves_expect_refused(&toy, &first_side, " ", "cannot be read");
    moves_expect_refused(&toy, &first_side, "go n\xc3\xb6rth", "cannot be read");
    moves_expect_refused(&toy, &first_side, "go\033north", "cannot be read");
}

TEST(chance_is_even_unless_it_has_weights)
{
    struct game weighted = toy;
    weighted.chance_weight = chance_weight;
    uint32_t even[COUNT_OF(texts)] = {0};
    uint32_t uneven[COUNT_OF(texts)] = {0};
    for (uint64_t random = 0; random < 12; random++) {
        even[play_chance(&toy, &chance, random)]++;
        uneven[play_chance(&weighted, &chance, random)]++;
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(even[i], 4);
        assert_int_equal(uneven[i], 3 * weights[i]);
    }
}

TEST(a_finished_round_has_no_moves_and_unplaced_sides_come_second)
{
    moves_expect_legal(&toy, &over, "");
    moves_expect_outcome(&toy, &over, "2124", "luck");
    assert_int_equal(play_outcome(&toy, &over, 4).place[4], 0);
}

TEST(pasted_moves_are_read_and_a_stray_character_is_named)
{
    static const char *const read[][2] = {
        {"♘f3", "g1 f3"},   {"♞f3", "g1 f3"},        {"♙e4", "e2 e4"},
        {"e2–e4", "e2 e4"}, {"e2\u00a0e4", "e2 e4"}, {"\u200eｅ４\u200b", "e2 e4"},
    };
    const struct game *chess = registry_find("chess");
    void *state = variants_position_in("chess", "");
    for (size_t i = 0; i < COUNT_OF(read); i++)
        moves_expect_read(chess, state, read[i][0], read[i][1]);
    moves_expect_refused(chess, state, "е4", "U+0435");
    free(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_parser_moves_are_found_in_any_case_and_spacing),
        cmocka_unit_test(spaces_count_where_only_they_tell_moves_apart),
        cmocka_unit_test(text_that_no_move_can_be_is_unreadable),
        cmocka_unit_test(chance_is_even_unless_it_has_weights),
        cmocka_unit_test(a_finished_round_has_no_moves_and_unplaced_sides_come_second),
        cmocka_unit_test(pasted_moves_are_read_and_a_stray_character_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
