/* What game.h promises of descriptors, options, moves and rounds, checked on every registered game
 * at the extremes of its options. The other game_contract tests cover views, secrets, and turns
 * with their amounts. */
#include <ctype.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/moves.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/walk.h"

/* Positions for each variant, by the cost of a check. */
enum { MANY = 3000, SOME = 600 };

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

static bool is_made_of(const char *text, const char *characters)
{
    return text && text[0] && text[strspn(text, characters)] == '\0';
}

static void for_every_variant(void (*check)(const struct variant *variant))
{
    struct variant_list variants;
    for (size_t i = 0; registry_game(i); i++) {
        variants_at_extremes(registry_game(i), &variants);
        for (size_t v = 0; v < variants.count; v++)
            check(&variants.at[v]);
    }
}

static void check_option(const struct game *game, int index)
{
    const struct game_option *option = &game->options[index];
    assert_true(is_made_of(option->name, LETTERS "_"));
    assert_int_equal(variant_find_option(game, option->name), index);
    assert_true(option->help && option->help[0]);
    assert_int_equal(option->type == OPTION_CHOICE, option->choices != NULL);
    assert_true(option->min >= 0);
    struct variant variant = variant_begin(game);
    if (option->fallback == OPTION_UNSET)
        assert_non_null(game->settle);
    else
        assert_true(variant_set(&variant, index, option->fallback));
}

TEST(descriptors_are_complete)
{
    for (size_t i = 0; registry_game(i); i++) {
        const struct game *game = registry_game(i);
        assert_true(is_made_of(game->id, LETTERS DIGITS "-"));
        assert_ptr_equal(registry_find(game->id), game);
        assert_true(game->title && game->rules && game->rules_version > 0 && game->state_size > 0);
        assert_int_equal(game->rules[strlen(game->rules) - 1], '\n');
        assert_true(game->start && game->actor && game->legal && game->apply && game->outcome &&
                    game->move_text && game->view);
        assert_true(game->views_differ || !game->resample);
        assert_non_null(game->endings);
        for (size_t option = 0; option < variant_option_count(game); option++)
            check_option(game, (int)option);
        struct variant by_default;
        assert_true(variant_parse(&by_default, game->id));
    }
}

static void check_ties(const struct walk *walk)
{
    const struct game *game = walk->game;
    walk_expect(walk, game->resample || !game->secret_text);
    for (size_t i = 0; i < variant_option_count(game); i++) {
        if (!game->options[i].follows)
            continue;
        int leader = variant_find_option(game, game->options[i].follows);
        walk_expect(walk, leader >= 0 && (size_t)leader != i);
    }
}

TEST(secret_moves_have_a_resample_and_options_follow_other_options)
{
    walk_every_game(1, check_ties);
}

TEST(a_part_that_lacks_what_it_is_tied_to_is_caught)
{
    struct game game = sale_game;
    game.resample = NULL;
    game.options[0].follows = "nothing";
    walk_expect_broken(&game, check_ties, "resample");
    walk_expect_broken(&game, check_ties, "leader");
}

static void check_sides(const struct variant *variant)
{
    const struct game_side *sides = variant->game->sides;
    size_t count = variant_side_count(variant);
    assert_in_range(count, 2, GAME_MAX_SIDES);
    assert_true(count == 2 || variant->game->retire);
    for (size_t side = 0; side < count; side++) {
        assert_true(is_made_of(sides[side].name, LETTERS));
        for (size_t other = 0; other < side; other++)
            assert_string_not_equal(sides[side].name, sides[other].name);
    }
}

TEST(sides_have_names_and_more_than_two_can_retire)
{
    for_every_variant(check_sides);
}

static void check_settled(const struct variant *variant)
{
    struct buf text = {0};
    struct variant again = *variant;
    assert_int_equal(variant_settle(&again, &text), -1);
    assert_true(variant_equal(&again, variant));

    variant_format(variant, &text);
    struct variant parsed = variants_named(buf_text(&text));
    assert_true(variant_equal(&parsed, variant));
    void *state = variant_start(variant);
    void *parsed_state = variant_start(&parsed);
    assert_memory_equal(state, parsed_state, variant->game->state_size);
    free(parsed_state);
    free(state);
    buf_free(&text);
}

TEST(options_settle_once_and_survive_being_stored)
{
    for_every_variant(check_settled);
}

static void check_turn(const struct walk *walk)
{
    if (walk->actor == SIDE_NONE)
        return;
    walk_expect(walk, walk->moves.count > 0);
    if (walk->actor == SIDE_CHANCE) {
        walk_expect(walk, walk->game->uses_chance);
        return;
    }
    walk_expect(walk, walk->actor >= 0 && (size_t)walk->actor < walk->sides);
    walk_expect(walk, !walk->retired[walk->actor]);
}

TEST(random_play_ends_and_only_sides_still_playing_act)
{
    walk_every_game(MANY, check_turn);
}

/* Such as two kings that shuffle, or a die that always shows 1. */
static void check_stubborn_play(const struct variant *variant)
{
    const struct game *game = variant->game;
    for (int last = 0; last <= 1; last++) {
        void *state = variant_start(variant);
        for (size_t steps = 0; game->actor(state) != SIDE_NONE; steps++) {
            if (steps == WALK_MAX_STEPS)
                stop_test("%s does not end", game->id);
            struct move_list moves;
            play_legal(game, state, &moves);
            game->apply(state, moves.at[last ? moves.count - 1 : 0]);
        }
        free(state);
    }
}

TEST(play_ends_even_if_sides_and_chance_always_choose_alike)
{
    for_every_variant(check_stubborn_play);
}

static void check_outcome(const struct walk *walk)
{
    if (walk->actor != SIDE_NONE)
        return;
    struct outcome outcome = play_outcome(walk->game, walk->state, walk->sides);
    walk_expect(walk, is_made_of(outcome.reason, LETTERS));
    for (size_t side = 0; side < GAME_MAX_SIDES; side++) {
        bool placed = side < walk->sides && !outcome_is_draw(&outcome);
        walk_expect(walk, outcome.place[side] <= (placed ? walk->sides : 0));
        walk_expect(walk, !(walk->retired[side] && outcome.place[side] == 1));
    }
}

TEST(outcomes_have_a_reason_and_no_retired_winner)
{
    walk_every_game(MANY, check_outcome);
}

static void check_ending(const struct walk *walk)
{
    if (walk->actor != SIDE_NONE)
        return;
    const char *reason = play_outcome(walk->game, walk->state, walk->sides).reason;
    const struct game_ending *ending = play_ending(walk->game, reason);
    walk_expect(walk, ending != NULL);
    if (!ending)
        return;
    walk_expect(walk, ending->how && ending->how[0] && text_is_printable(ending->how));
    walk_expect(walk, !ending->drawn || text_is_printable(ending->drawn));
}

TEST(every_reason_has_an_ending)
{
    walk_every_game(MANY, check_ending);
}

TEST(a_reason_with_no_wording_is_caught)
{
    struct game game = sale_game;
    game.endings = (const struct game_ending[]){{"other", .how = "otherwise"}, {0}};
    walk_expect_broken(&game, check_ending, "ending != NULL");
    game.endings = (const struct game_ending[]){{.reason = "nearest"}, {0}};
    walk_expect_broken(&game, check_ending, "ending->how");
}

static void check_labels(const struct walk *walk)
{
    for (size_t i = 0; i < walk->moves.count && walk->actor >= 0; i++) {
        char label[MOVE_LABEL_SIZE] = "";
        play_label(walk->game, walk->state, walk->moves.at[i], label);
        walk_expect(walk, label[0] && text_is_printable(label));
        /* A label that fills its field has probably been cut short. */
        walk_expect(walk, strlen(label) + 1 < MOVE_LABEL_SIZE);
    }
}

TEST(labels_are_printable_and_fit)
{
    walk_every_game(SOME, check_labels);
}

/* The long label is for one move and the unprintable for the rest. */
static void bad_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    (void)state;
    text_copy(label, MOVE_LABEL_SIZE, move == SALE_LEFT ? LETTERS LETTERS : "\033[2J");
}

TEST(bad_labels_are_caught)
{
    struct game game = sale_game;
    game.move_label = bad_label;
    walk_expect_broken(&game, check_labels, "text_is_printable(label)");
    walk_expect_broken(&game, check_labels, "MOVE_LABEL_SIZE");
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool begins_with_words(const char *text, const char *words)
{
    size_t len = strlen(words);
    return strncmp(text, words, len) == 0 && (text[len] == '\0' || text[len] == ' ');
}

static void check_texts(const struct walk *walk)
{
    char texts[GAME_MAX_MOVES][MOVE_TEXT_SIZE];
    for (size_t i = 0; i < walk->moves.count; i++) {
        char *text = texts[i];
        walk->game->move_text(walk->state, walk->moves.at[i], text);
        walk_expect(walk, is_made_of(text, LETTERS DIGITS " "));
        walk_expect(walk, text[0] != ' ' && text[strlen(text) - 1] != ' ' && !strstr(text, "  "));
    }
    /* A space sorts first, so a text that begins another is next to one that it begins. */
    qsort(texts, walk->moves.count, sizeof texts[0], compare_texts);
    for (size_t i = 1; i < walk->moves.count; i++)
        walk_expect(walk, !begins_with_words(texts[i], texts[i - 1]));
}

TEST(move_texts_are_words_that_differ_and_begin_no_other)
{
    walk_every_game(SOME, check_texts);
}

static bool reads_as(const struct walk *walk, const char *typed, move_t expected)
{
    struct buf why = {0};
    move_t move;
    bool read = walk->actor == SIDE_CHANCE
                    ? play_find_move(walk->game, walk->state, typed, &move)
                    : play_read_move(walk->game, walk->state, typed, &move, &why);
    bool silent = why.len == 0;
    buf_free(&why);
    return read && silent && move == expected;
}

static void check_parsing(const struct walk *walk)
{
    struct buf loud = {0};
    for (size_t i = 0; i < walk->moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        walk->game->move_text(walk->state, walk->moves.at[i], text);
        walk_expect(walk, reads_as(walk, text, walk->moves.at[i]));

        buf_clear(&loud);
        for (const char *at = text; *at; at++)
            if (*at == ' ')
                buf_add_text(&loud, "   ");
            else
                buf_add_char(&loud, (char)toupper(*at));
        buf_add_char(&loud, ' ');
        walk_expect(walk, reads_as(walk, buf_text(&loud), walk->moves.at[i]));
    }
    buf_free(&loud);
}

TEST(move_texts_parse_back_in_any_case_and_spacing)
{
    walk_every_game(SOME, check_parsing);
}

/* Whatever is typed gives either a legal move or a printable sentence. */
static bool is_accepted(const struct walk *walk, const char *typed)
{
    struct buf why = {0};
    move_t move;
    bool accepted = play_read_move(walk->game, walk->state, typed, &move, &why);
    if (accepted)
        walk_expect(walk, moves_is_legal(walk->game, walk->state, move));
    else
        walk_expect(walk, why.len > 0 && text_is_printable(buf_text(&why)));
    buf_free(&why);
    return accepted;
}

static void check_garbage(const struct walk *walk)
{
    static const char *const garbage[] = {
        "",   " ",     "\t\r\n",   "\033[2J",    "\xff\xfe",   "é4",
        "%n", "%s%s",  "(",        "()",         ",",          "-1",
        "0",  "0,0",   "a0",       "z99",        "4294967297", "99999999999999999999999",
        "?",  "x x x", "nonsense", "1,2,3,4,5,", "+#!?",       (DIGITS LETTERS LETTERS LETTERS),
    };
    for (size_t i = 0; i < COUNT_OF(garbage) && walk->actor >= 0; i++)
        if (is_accepted(walk, garbage[i]))
            walk_fail(walk, garbage[i]);
}

TEST(garbage_is_refused_with_a_reason)
{
    walk_every_game(SOME, check_garbage);
}

static void check_slips(const struct walk *walk)
{
    static const char keys[] = LETTERS DIGITS DIGITS " ,()-=+#BNOX";
    for (int attempt = 0; attempt < 20 && walk->actor >= 0; attempt++) {
        char text[TYPED_MOVE_SIZE] = "";
        move_t move = walk->moves.at[rng_below(walk->rng, walk->moves.count)];
        walk->game->move_text(walk->state, move, text);
        for (size_t slips = 1 + rng_below(walk->rng, 3); slips > 0; slips--)
            text[rng_below(walk->rng, strlen(text) + 1)] = keys[rng_below(walk->rng, sizeof keys)];
        is_accepted(walk, text);
    }
}

TEST(a_mistyped_move_is_legal_or_refused_with_a_reason)
{
    walk_every_game(SOME, check_slips);
}

static void check_replay(const struct walk *walk)
{
    if (walk->actor != SIDE_NONE && rng_below(walk->rng, 200) > 0)
        return;
    void *replayed = variants_position(walk->variant, buf_text(&walk->transcript));
    walk_expect(walk, memcmp(replayed, walk->state, walk->game->state_size) == 0);
    free(replayed);
}

TEST(a_replay_gives_the_same_bytes)
{
    walk_every_game(MANY, check_replay);
}

static void check_evaluation(const struct walk *walk)
{
    for (size_t side = 0; side < walk->sides && walk->game->evaluate; side++) {
        double guess = walk->game->evaluate(walk->state, (int)side);
        walk_expect(walk, guess >= 0 && guess <= 1);
    }
}

TEST(evaluations_are_from_0_to_1)
{
    walk_every_game(MANY, check_evaluation);
}

static void check_record(const struct walk *walk)
{
    if (walk->actor != SIDE_NONE || !walk->game->write_record)
        return;
    struct outcome outcome = play_outcome(walk->game, walk->state, walk->sides);
    struct game_record record = {
        .variant = walk->variant,
        .transcript = buf_text(&walk->transcript),
        .names = {"ada", "bob", "cyd", "dee", "eve", "fay", "gus", "hal"},
        .room = "k7qm2x",
        .round = 1,
        .date = "2000-01-31",
        .outcome = &outcome,
    };
    struct buf out = {0};
    walk->game->write_record(&record, &out);
    walk_expect(walk, out.len > 0 && out.data[out.len - 1] == '\n');
    buf_free(&out);
}

TEST(records_are_whole_lines)
{
    walk_every_game(SOME, check_record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descriptors_are_complete),
        cmocka_unit_test(secret_moves_have_a_resample_and_options_follow_other_options),
        cmocka_unit_test(a_part_that_lacks_what_it_is_tied_to_is_caught),
        cmocka_unit_test(sides_have_names_and_more_than_two_can_retire),
        cmocka_unit_test(options_settle_once_and_survive_being_stored),
        cmocka_unit_test(random_play_ends_and_only_sides_still_playing_act),
        cmocka_unit_test(play_ends_even_if_sides_and_chance_always_choose_alike),
        cmocka_unit_test(outcomes_have_a_reason_and_no_retired_winner),
        cmocka_unit_test(every_reason_has_an_ending),
        cmocka_unit_test(a_reason_with_no_wording_is_caught),
        cmocka_unit_test(labels_are_printable_and_fit),
        cmocka_unit_test(bad_labels_are_caught),
        cmocka_unit_test(move_texts_are_words_that_differ_and_begin_no_other),
        cmocka_unit_test(move_texts_parse_back_in_any_case_and_spacing),
        cmocka_unit_test(garbage_is_refused_with_a_reason),
        cmocka_unit_test(a_mistyped_move_is_legal_or_refused_with_a_reason),
        cmocka_unit_test(a_replay_gives_the_same_bytes),
        cmocka_unit_test(evaluations_are_from_0_to_1),
        cmocka_unit_test(records_are_whole_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
