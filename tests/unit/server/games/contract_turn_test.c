/* What game.h promises of turns of several moves and of amounts, checked on every registered game,
 * and on games with planted faults to show that the checks can fail. */
#include <stdio.h>

#include "games/play.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"
#include "tests/support/walk.h"

/* For each variant. An amount may have thousands of numbers, and each is tried. */
enum { POSITIONS = 3000, POSITIONS_FOR_AMOUNTS = 600 };

static void check_turn_in_progress(const struct walk *walk)
{
    int side = play_turn_in_progress(walk->game, walk->state);
    bool is_start = walk->transcript.len == 0;
    bool is_over = walk->actor == SIDE_NONE;
    walk_expect(walk, side == SIDE_NONE || !is_start);
    walk_expect(walk, side == SIDE_NONE || !is_over);
    walk_expect(walk, side == SIDE_NONE ||
                          (side >= 0 && (size_t)side < walk->sides && !walk->retired[side]));
    for (size_t i = 0; i < walk->moves.count && walk->game->turn_in_progress; i++) {
        void *after = walk_after(walk, walk->moves.at[i]);
        int next = play_turn_in_progress(walk->game, after);
        bool turn_begins = next != SIDE_NONE && next != side;
        walk_expect(walk, !turn_begins || next == walk->actor);
        free(after);
    }
}

TEST(a_turn_begins_with_a_move_of_its_own_and_ends_by_the_end_of_the_round)
{
    walk_every_game(POSITIONS, check_turn_in_progress);
}

static int whoever_has_the_turn(const void *state)
{
    const struct sale *sale = state;
    return sale->circle.turn;
}

static int a_side_that_does_not_play(const void *state)
{
    const struct sale *sale = state;
    return sale->circle.sides;
}

TEST(a_turn_that_is_wrongly_in_progress_is_caught)
{
    struct game game = sale_game;
    game.turn_in_progress = whoever_has_the_turn;
    walk_expect_broken(&game, check_turn_in_progress, "is_start");
    walk_expect_broken(&game, check_turn_in_progress, "is_over");
    walk_expect_broken(&game, check_turn_in_progress, "turn_begins");
    game.turn_in_progress = a_side_that_does_not_play;
    walk_expect_broken(&game, check_turn_in_progress, "walk->sides");
}

static void write_amount(struct amount amount, int number, char text[TYPED_MOVE_SIZE])
{
    snprintf(text, TYPED_MOVE_SIZE, "%s %d", amount.word, number);
}

static bool replays_as(const struct walk *walk, const char *transcript, move_t move)
{
    struct step step;
    return transcript_read(&transcript, walk->variant, walk->state, &step) &&
           step.kind == STEP_MOVE && step.move == move;
}

static bool leaves_a_way_on(const struct walk *walk, move_t move)
{
    void *after = walk_after(walk, move);
    struct move_list moves;
    play_legal(walk->game, after, &moves);
    bool goes_on = moves.count > 0 || walk->game->actor(after) == SIDE_NONE;
    free(after);
    return goes_on;
}

static void check_number(const struct walk *walk, struct amount amount, int number)
{
    move_t move = amount.first + (number - amount.min);
    char expected[TYPED_MOVE_SIZE];
    char text[MOVE_TEXT_SIZE];
    write_amount(amount, number, expected);
    walk->game->move_text(walk->state, move, text);
    walk_expect(walk, strcmp(text, expected) == 0);

    struct buf why = {0};
    move_t read;
    walk_expect(walk, play_read_move(walk->game, walk->state, text, &read, &why) && read == move);
    buf_free(&why);
    walk_expect(walk, replays_as(walk, text, move));
    walk_expect(walk, leaves_a_way_on(walk, move));
}

static void check_neighbour(const struct walk *walk, struct amount amount, int number)
{
    char typed[TYPED_MOVE_SIZE];
    write_amount(amount, number, typed);
    struct buf why = {0};
    move_t move;
    bool refused = !play_read_move(walk->game, walk->state, typed, &move, &why) && why.len > 0;
    walk_expect(walk, refused);
    buf_free(&why);
}

static bool has_sample(const struct walk *walk, struct amount amount)
{
    for (size_t i = 0; i < walk->moves.count; i++)
        if (amount_has_move(amount, walk->moves.at[i]))
            return true;
    return false;
}

static void check_amounts(const struct walk *walk)
{
    struct amount_list amounts;
    play_amounts(walk->game, walk->state, &amounts);
    for (size_t i = 0; i < amounts.count; i++) {
        struct amount amount = amounts.at[i];
        walk_expect(walk, amount.min >= 0);
        walk_expect(walk, has_sample(walk, amount));
        for (int number = amount.min; number <= amount.max; number++)
            check_number(walk, amount, number);
        check_neighbour(walk, amount, amount.min - 1);
        check_neighbour(walk, amount, amount.max + 1);
    }
}

TEST(every_number_of_an_amount_is_a_move_and_some_are_samples)
{
    walk_every_game(POSITIONS_FOR_AMOUNTS, check_amounts);
}

static void amounts_off_by_one(const void *state, struct amount_list *amounts)
{
    sale_game.amounts(state, amounts);
    for (size_t i = 0; i < amounts->count; i++)
        amounts->at[i].first++;
}

static void amounts_below_zero_with_no_sample(const void *state, struct amount_list *amounts)
{
    (void)state;
    amount_list_add(amounts, (struct amount){"bid", -2, -1, -2});
}

/* The first amount takes the numbers that the second was to have. */
static void amounts_that_share_a_word(const void *state, struct amount_list *amounts)
{
    if (sale_game.turn_in_progress(state) == SIDE_NONE)
        return;
    amount_list_add(amounts, (struct amount){"bid", 1, SALE_PRICE, 1});
    amount_list_add(amounts, (struct amount){"bid", SALE_PRICE + 1, SALE_MOST_BID, SALE_PRICE + 1});
}

static void legal_unless_the_price_was_bid(const void *state, struct move_list *moves)
{
    const struct sale *sale = state;
    if (sale->bids[0] != SALE_PRICE)
        sale_game.legal(state, moves);
}

TEST(bad_amounts_are_caught)
{
    struct game game = sale_game;
    game.amounts = amounts_off_by_one;
    walk_expect_broken(&game, check_amounts, "strcmp(text, expected)");
    game.amounts = amounts_below_zero_with_no_sample;
    walk_expect_broken(&game, check_amounts, "has_sample");
    walk_expect_broken(&game, check_amounts, "amount.min >= 0");
    game.amounts = amounts_that_share_a_word;
    walk_expect_broken(&game, check_amounts, "play_read_move");
    walk_expect_broken(&game, check_amounts, "replays_as");
    walk_expect_broken(&game, check_amounts, "refused");
    game = sale_game;
    game.legal = legal_unless_the_price_was_bid;
    walk_expect_broken(&game, check_amounts, "leaves_a_way_on");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_begins_with_a_move_of_its_own_and_ends_by_the_end_of_the_round),
        cmocka_unit_test(a_turn_that_is_wrongly_in_progress_is_caught),
        cmocka_unit_test(every_number_of_an_amount_is_a_move_and_some_are_samples),
        cmocka_unit_test(bad_amounts_are_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
