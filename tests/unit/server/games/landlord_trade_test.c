/* Landlord's trades, and how its moves are typed and labelled. */
#include "games/play.h"
#include "tests/support/landlords.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"

static struct landlord with_deeds(void)
{
    struct landlord round = landlords_start("players=3");
    landlords_grant(&round, RED, "alder north");
    landlords_grant(&round, BLUE, "bell flour");
    return round;
}

static void expect_label(const struct landlord *round, const char *text, const char *expected)
{
    move_t move;
    char label[MOVE_LABEL_SIZE];
    assert_true(play_find_move(&landlord_game, round, text, &move));
    play_label(&landlord_game, round, move, label);
    assert_string_equal(label, expected);
}

TEST(an_agreed_trade_moves_deeds_and_cash_and_the_turn_goes_on)
{
    struct landlord round = with_deeds();
    landlords_play(&round, "mortgage north,trade blue,give alder,give north,take bell,ask 33,send");
    landlords_expect_notes(
        &round, "Red offers Blue Alder Row, North Ferry (mortgaged) for Bell Court and $33.");
    assert_int_equal(landlord_actor(&round), BLUE);
    landlords_expect_legal(&round, "refuse,agree");
    landlords_play(&round, "agree");
    assert_int_equal(landlords_deed(&round, "alder")->owner, BLUE);
    assert_int_equal(landlords_deed(&round, "bell")->owner, RED);
    assert_true(landlords_deed(&round, "north")->mortgaged);
    assert_int_equal(round.sides[RED].cash, FIRST_CASH + 80 + 33);
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH - 33);
    assert_int_equal(landlord_actor(&round), RED);
}

TEST(a_refused_or_cancelled_offer_moves_nothing)
{
    struct landlord round = with_deeds();
    struct landlord before = round;
    landlords_play(&round, "trade blue,take bell,pay 5,send,refuse,trade green,give alder,cancel");
    assert_memory_equal(round.deeds, before.deeds, sizeof round.deeds);
    assert_int_equal(round.sides[RED].cash, FIRST_CASH);
    landlords_play(&round, "trade blue");
    landlords_expect_refused(&round, "send", "at least one deed");
}

TEST(an_offer_holds_only_what_its_parties_can_part_with)
{
    struct landlord round = with_deeds();
    landlords_grant(&round, BLUE, "barge birch");
    landlords_build(&round, "barge", 1);
    round.sides[RED].cash = 0;
    round.sides[BLUE].cash = 30;
    landlords_play(&round, "trade blue,give alder");
    landlords_expect_legal(&round, "send,give north,take flour,ask 30,cancel");
    landlords_expect_refused(&round, "give alder", "in the offer already");
    landlords_expect_refused(&round, "give flour", "not one of your deeds");
    landlords_expect_refused(&round, "take west", "not one of their deeds");
    landlords_expect_refused(&round, "take bell", "houses on that colour");
    landlords_expect_refused(&round, "pay 1", "You do not have enough cash.");
    landlords_expect_refused(&round, "ask $31", "They do not have that much cash.");
}

TEST(a_sum_replaces_the_last_one_up_to_three_times)
{
    struct landlord round = with_deeds();
    landlords_play(&round, "trade blue,take bell,pay 900,ask 20,pay 90");
    landlords_expect_refused(&round, "pay 91", "cannot be changed again");
    landlords_play(&round, "send");
    landlords_expect_notes(&round, "Red offers Blue $90 for Bell Court.");
}

TEST(a_sum_of_nothing_takes_the_cash_out)
{
    static const char *const sums[] = {"pay 90,pay 0", "pay 90,ask 0", "ask 90,pay 0"};
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        struct landlord round = with_deeds();
        landlords_play(&round, "trade blue,give alder,take bell");
        landlords_expect_refused(&round, "pay 0", "from 1 to 1600");
        landlords_play(&round, sums[i]);
        landlords_expect_notes(&round, "Red took the cash out of the offer.");
        landlords_play(&round, "send");
        landlords_expect_notes(&round, "Red offers Blue Alder Row for Bell Court.");
    }
}

TEST(a_side_has_three_offers_from_one_salary_to_the_next)
{
    struct landlord round = with_deeds();
    landlords_play(&round, "trade blue,cancel,trade green,cancel,trade blue,cancel");
    landlords_expect_refused(&round, "trade blue", "until you pass the Town Gate");
    landlords_place(&round, RED, "grand");
    landlords_play(&round, "roll,?1 1,trade blue");
    assert_int_equal(round.sides[RED].offers_left, LANDLORD_OFFERS - 1);
}

TEST(a_partner_is_another_side_in_the_round_with_something_to_trade)
{
    struct landlord round = landlords_start("players=3");
    landlords_expect_refused(&round, "trade red", "another side");
    landlords_expect_refused(&round, "trade cyan", "another side");
    landlords_expect_refused(&round, "trade blue", "Neither of you has a deed");
}

TEST(an_offer_lapses_when_its_partner_retires)
{
    struct landlord round = with_deeds();
    landlords_play(&round, "trade blue,take bell,send");
    landlord_game.retire(&round, BLUE);
    landlords_expect_legal(&round, "roll,mortgage alder,mortgage north,trade green");
}

TEST(typed_moves_have_other_spellings_and_say_what_is_missing)
{
    struct landlord round = with_deeds();
    moves_expect_read(&landlord_game, &round, "R", "roll");
    moves_expect_read(&landlord_game, &round, "Mortgage north ferry", "mortgage north");
    landlords_expect_refused(&round, "fly", "That is not a move. Try roll, mortgage or trade.");
    landlords_expect_refused(&round, "mortgage", "After mortgage, type a deed");
    landlords_expect_refused(&round, "trade", "After trade, type a side");
    landlords_expect_refused(&round, "roll 6", "After roll, type nothing.");
    landlords_play(&round, "trade blue");
    moves_expect_read(&landlord_game, &round, "pay $75", "pay 75");
    landlords_expect_refused(&round, "pay lots", "After pay, type a sum");
}

TEST(labels_name_deeds_sides_and_sums)
{
    struct landlord round = with_deeds();
    expect_label(&round, "roll", "Roll");
    expect_label(&round, "mortgage alder", "Mortgage Alder Row");
    expect_label(&round, "trade blue", "Trade with Blue");
    landlords_play(&round, "roll,?1 3");
    expect_label(&round, "buy", "Buy Apple Yard");
    landlords_play(&round, "auction");
    expect_label(&round, "bid 64", "Bid $64");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agreed_trade_moves_deeds_and_cash_and_the_turn_goes_on),
        cmocka_unit_test(a_refused_or_cancelled_offer_moves_nothing),
        cmocka_unit_test(an_offer_holds_only_what_its_parties_can_part_with),
        cmocka_unit_test(a_sum_replaces_the_last_one_up_to_three_times),
        cmocka_unit_test(a_sum_of_nothing_takes_the_cash_out),
        cmocka_unit_test(a_side_has_three_offers_from_one_salary_to_the_next),
        cmocka_unit_test(a_partner_is_another_side_in_the_round_with_something_to_trade),
        cmocka_unit_test(an_offer_lapses_when_its_partner_retires),
        cmocka_unit_test(typed_moves_have_other_spellings_and_say_what_is_missing),
        cmocka_unit_test(labels_name_deeds_sides_and_sums),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
