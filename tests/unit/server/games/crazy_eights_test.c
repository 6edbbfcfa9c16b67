/* The house rules of Crazy Eights, and that hands stay secret. */
#include "base/alloc.h"
#include "games/cards.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

enum { RED, BLUE, GREEN };

/* Red holds 2h 3h 4h 5h 6h 8s Kc, Blue 9c 10c Jc Qc 7h Ad 2d, and the pile begins with Kh. */
#define DEAL "?2h,?9c,?3h,?10c,?4h,?jc,?5h,?qc,?6h,?7h,?8s,?ad,?kc,?2d,?kh"
/* Red holds 2h to 6h, Blue 2c to 6c, Green 2s to 6s. */
#define DEAL_FOR_THREE "?2h,?2c,?2s,?3h,?3c,?3s,?4h,?4c,?4s,?5h,?5c,?5s,?6h,?6c,?6s,?kh"

static const struct game *eights(void)
{
    return registry_find("crazy-eights");
}

TEST(a_side_sees_its_own_hand_and_a_spectator_none)
{
    void *state = variants_position_in("crazy-eights", DEAL);
    views_expect(eights(), state, RED, "Your hand (secret): Kc 8s 2h 3h 4h 5h 6h\n");
    views_expect(eights(), state, BLUE, "Your hand (secret): 9c 10c Jc Qc Ad 2d 7h\n");
    struct buf text = {0};
    assert_string_equal(views_text(eights(), state, SIDE_NONE, &text),
                        "Stock: ##\n(take,,0)\nPile: Kh\n(,K♥,1)\n"
                        "Suit = hearts\nStock = 37 cards\nRed = 7 cards\nBlue = 7 cards\n");
    buf_free(&text);
    free(state);
}

TEST(a_card_matches_by_suit_or_rank_and_an_eight_names_a_suit)
{
    void *state = variants_position_in("crazy-eights", DEAL);
    moves_expect_legal(eights(), state,
                       "kc,8s clubs,8s diamonds,8s spades,8s hearts,2h,3h,4h,5h,6h,take");
    moves_play(eights(), state, "8s diamonds");
    views_expect(eights(), state, BLUE, "Named suit: d\n(,♦,1)\n");
    views_expect(eights(), state, BLUE, "Suit = diamonds\n");
    views_expect(eights(), state, BLUE, "Red played 8s and named diamonds.\n");
    moves_expect_legal(eights(), state, "ad,2d,take");
    moves_expect_refused(eights(), state, "9c", "Play diamonds, the same rank as 8s, or an eight");
    free(state);
}

TEST(moves_are_read_as_people_type_them_or_refused_with_the_reason)
{
    static const char *const read[][2] = {
        {"KC", "kc"},         {"k c", "kc"},        {"2 hearts", "2h"},        {"draw", "take"},
        {"8sh", "8s hearts"}, {"8S c", "8s clubs"}, {"8s spade", "8s spades"}, {"T", "take"},
    };
    static const char *const refused[][2] = {
        {"8s", "Name the suit"},      {"2h clubs", "Only an eight"}, {"7h", "do not hold 7h"},
        {"pass", "there is a stock"}, {"1h", "cannot be read"},      {"8s x", "cannot be read"},
    };
    void *state = variants_position_in("crazy-eights", DEAL);
    for (size_t i = 0; i < COUNT_OF(read); i++)
        moves_expect_read(eights(), state, read[i][0], read[i][1]);
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        moves_expect_refused(eights(), state, refused[i][0], refused[i][1]);
    free(state);
}

TEST(taking_a_card_ends_the_turn_and_puts_it_last_in_the_hand)
{
    void *state = variants_position_in("crazy-eights", DEAL ",take,?ac");
    assert_int_equal(eights()->actor(state), BLUE);
    views_expect(eights(), state, RED, ": Kc 8s 2h 3h 4h 5h 6h Ac\n");
    views_expect(eights(), state, BLUE, "Red = 8 cards\nBlue = 7 cards\nRed took a card.\n");
    free(state);
}

TEST(the_pile_never_begins_with_an_eight)
{
    char deal[] = DEAL;
    *strrchr(deal, ',') = '\0';
    void *state = variants_position_in("crazy-eights", deal);
    move_t move;
    assert_true(play_find_move(eights(), state, "9h", &move));
    assert_false(play_find_move(eights(), state, "8h", &move));
    free(state);
}

TEST(the_first_out_wins_and_the_rest_are_placed_by_their_cards)
{
    void *state = variants_position_in("crazy-eights players=3",
                                       DEAL_FOR_THREE ",2h,take,?7h,take,?9h,3h,7h,take,?10h,"
                                                      "4h,take,?jh,take,?qh,5h,jh,9h,6h");
    moves_expect_outcome(eights(), state, "123", "out");
    free(state);
}

TEST(a_side_that_retires_is_skipped_and_comes_last)
{
    void *state = variants_position_in("crazy-eights players=3", DEAL_FOR_THREE
                                       ",2h,!1,take,?9h,3h,take,?10h,4h,take,?jh,5h,take,?qh,6h");
    moves_expect_outcome(eights(), state, "132", "out");
    views_expect(eights(), state, GREEN, "Red = 0 cards\nBlue = retired\nGreen = 9 cards\n");
    free(state);
}

static bool may(const struct walk *walk, const char *text)
{
    move_t move;
    return play_find_move(walk->game, walk->state, text, &move);
}

static void check_passing(const struct walk *walk)
{
    struct buf text = {0};
    bool stock_is_empty = strstr(views_text(eights(), walk->state, SIDE_NONE, &text), "Stock = 0");
    buf_free(&text);
    if (walk->actor >= 0) {
        walk_expect(walk, may(walk, "take") == !stock_is_empty);
        walk_expect(walk, !may(walk, "pass") || (stock_is_empty && walk->moves.count == 1));
    }
    bool blocked = walk->actor == SIDE_NONE &&
                   strcmp(play_outcome(eights(), walk->state, 2).reason, "blocked") == 0;
    walk_expect(walk, blocked == (strstr(buf_text(&walk->transcript), "pass,pass") != NULL));
}

TEST(passing_is_the_last_resort_and_everyone_passing_ends_the_round)
{
    struct variant variant = variants_named("crazy-eights");
    walk_variant(&variant, 5000, check_passing);
}

/* Everything that a viewer can find out: the view, and on their turn the legal moves and the answer
 * to every card and word that they might try. */
static const char *all_told(const void *state, int viewer, struct buf *out)
{
    views_text(eights(), state, viewer, out);
    buf_printf(out, "actor %d\n", eights()->actor(state));
    if (viewer == SIDE_NONE || viewer != eights()->actor(state))
        return buf_text(out);
    struct move_list moves;
    play_legal(eights(), state, &moves);
    for (size_t i = 0; i < moves.count; i++)
        buf_printf(out, "%d,", moves.at[i]);
    move_t move;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        char text[MOVE_TEXT_SIZE];
        cards_word(card, text);
        play_read_move(eights(), state, text, &move, out);
        stpcpy(text + strlen(text), " clubs");
        play_read_move(eights(), state, text, &move, out);
    }
    play_read_move(eights(), state, "take", &move, out);
    play_read_move(eights(), state, "pass", &move, out);
    return buf_text(out);
}

/* The cards that a viewer has seen by the end of a round: their own, and the pile's. */
static cards_t seen_by(const struct walk *walk, int viewer)
{
    cards_t seen = 0;
    struct replay replay = replay_begin(walk->variant, buf_text(&walk->transcript));
    for (bool more = true; more;) {
        more = replay_next(&replay);
        struct view view;
        play_view(eights(), replay.state, viewer, &view);
        for (size_t zone = 0; zone < view.zone_count; zone++) {
            /* Going by what ought to be shown, so that a leak cannot excuse itself. */
            const struct view_row *row = &view.zones[zone].row;
            if (strcmp(row->label, "Pile") != 0 && strcmp(row->label, "Your hand") != 0)
                continue;
            for (size_t i = 0; i < row->count; i++) {
                const char *text = row->items[i].text;
                int card;
                assert_true(cards_read_card(&text, &card));
                seen |= cards_only(card);
            }
        }
    }
    replay_end(&replay);
    return seen;
}

/* Maps each card that the viewer never sees to another such. */
static void shuffle_unseen(const struct walk *walk, int viewer, int twin_of[CARDS_IN_PACK])
{
    cards_t unseen = CARDS_PACK & ~seen_by(walk, viewer);
    cards_t left = unseen;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        cards_t twin = cards_only(card);
        if (unseen & twin)
            twin = cards_take_random(&left, 1, walk->rng);
        twin_of[card] = cards_take_first(&twin);
    }
}

/* A bot is handed a resampled state, which must keep no trace of the real one. */
static void expect_same_for_a_bot(const void *state, const void *twin, int viewer)
{
    void *copies[] = {alloc_copy(state, eights()->state_size),
                      alloc_copy(twin, eights()->state_size)};
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        eights()->resample(copies[i], viewer, &(struct rng){1});
    assert_memory_equal(copies[0], copies[1], eights()->state_size);
    free(copies[0]);
    free(copies[1]);
}

/* Plays a round beside its twin, in which the unseen cards are others. They part where a side that
 * had to pass could now play. */
static void compare_twins(const struct walk *walk, int viewer)
{
    int twin_of[CARDS_IN_PACK];
    shuffle_unseen(walk, viewer, twin_of);
    struct buf told[2] = {0};
    void *twin = variant_start(walk->variant);
    struct replay replay = replay_begin(walk->variant, buf_text(&walk->transcript));
    for (move_t move; replay_next(&replay);) {
        assert_string_equal(all_told(replay.state, viewer, &told[0]),
                            all_told(twin, viewer, &told[1]));
        expect_same_for_a_bot(replay.state, twin, viewer);
        struct step step = replay.step;
        if (step.kind == STEP_CHANCE)
            step.move = twin_of[step.move];
        if (step.kind == STEP_MOVE && !play_find_move(eights(), twin, step.text, &move)) {
            assert_string_equal(step.text, "pass");
            break;
        }
        step_apply(&step, eights(), twin);
    }
    replay_end(&replay);
    free(twin);
    buf_free(&told[0]);
    buf_free(&told[1]);
}

static void check_twins(const struct walk *walk)
{
    /* Part of the way through, many more cards are still unseen than at the end. */
    if (walk->actor == SIDE_NONE || rng_below(walk->rng, 40) == 0)
        for (int viewer = SIDE_NONE; viewer < (int)walk->sides; viewer++)
            compare_twins(walk, viewer);
}

TEST(rounds_that_differ_only_in_unseen_cards_look_the_same)
{
    struct variant_list variants;
    variants_at_extremes(eights(), &variants);
    for (size_t i = 0; i < variants.count; i++)
        walk_variant(&variants.at[i], 2000, check_twins);
}

TEST(resampling_can_give_an_opponent_any_unseen_card_and_no_other)
{
    void *state = variants_position_in("crazy-eights", DEAL ",2h,7h,3h");
    struct rng rng = {1};
    struct buf hands = {0};
    struct buf text = {0};
    for (int i = 0; i < 200; i++) {
        eights()->resample(state, RED, &rng);
        buf_add_text(&hands, views_text(eights(), state, BLUE, &text));
    }
    int dealt = 0;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        char word[VIEW_WORD_SIZE];
        cards_word(card, word);
        buf_clear(&text);
        buf_printf(&text, "(%s,", word);
        bool held = strstr(buf_text(&hands), buf_text(&text));
        assert_int_equal(held, !strstr("kh 2h 7h 3h 4h 5h 6h 8s kc", word));
        dealt += held;
    }
    assert_int_equal(dealt, CARDS_IN_PACK - 9);
    buf_free(&text);
    buf_free(&hands);
    free(state);
}

TEST(a_last_eight_needs_no_suit)
{
    void *state = variants_position_in(
        "crazy-eights", "?2h,?9c,?3h,?10c,?4h,?jc,?5h,?qc,?6h,?7c,?8s,?ad,?7h,?2d,?kh");
    moves_play(eights(), state, "2♥,take,?2s,3h,take,?3s,4h,take,?4s,5h,take,?5s,6h,take,?6s");
    moves_expect_refused(eights(), state, "8s", "Name the suit");
    moves_play(eights(), state, "7h,take,?7s");
    moves_expect_legal(eights(), state, "8s clubs,8s diamonds,8s spades,8s hearts,take");
    moves_expect_read(eights(), state, "8s", "8s spades");
    free(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_sees_its_own_hand_and_a_spectator_none),
        cmocka_unit_test(a_card_matches_by_suit_or_rank_and_an_eight_names_a_suit),
        cmocka_unit_test(moves_are_read_as_people_type_them_or_refused_with_the_reason),
        cmocka_unit_test(taking_a_card_ends_the_turn_and_puts_it_last_in_the_hand),
        cmocka_unit_test(the_pile_never_begins_with_an_eight),
        cmocka_unit_test(the_first_out_wins_and_the_rest_are_placed_by_their_cards),
        cmocka_unit_test(a_side_that_retires_is_skipped_and_comes_last),
        cmocka_unit_test(passing_is_the_last_resort_and_everyone_passing_ends_the_round),
        cmocka_unit_test(rounds_that_differ_only_in_unseen_cards_look_the_same),
        cmocka_unit_test(resampling_can_give_an_opponent_any_unseen_card_and_no_other),
        cmocka_unit_test(a_last_eight_needs_no_suit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
