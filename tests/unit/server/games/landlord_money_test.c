/* Landlord's purchases, auctions, houses, mortgages, debts and bankruptcies. */
#include "tests/support/landlords.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"

static struct landlord auction_of_bell(void)
{
    struct landlord round = landlords_start("players=3");
    landlords_play(&round, "roll,?3 4,auction");
    return round;
}

/* Red has $20, and could raise $230 more on three streets, their houses and a ferry. */
static struct landlord red_lands_on_grand(const char *options, int houses)
{
    struct landlord round = landlords_start(options);
    landlords_grant(&round, RED, "alder anvil apple north");
    landlords_build(&round, "alder anvil apple", 1);
    landlords_grant(&round, BLUE, "garnet gilt grand");
    landlords_build(&round, "garnet gilt grand", houses);
    round.sides[RED].cash = 20;
    landlords_land_on(&round, "grand");
    return round;
}

TEST(an_unsold_deed_is_bought_at_its_price)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "west");
    landlords_play(&round, "roll,?3 4");
    landlords_expect_legal(&round, "buy,auction");
    landlords_expect_refused(&round, "roll", "Decide about this deed first. Try buy or auction.");
    landlords_play(&round, "buy");
    landlords_expect_notes(&round, "Red bought Bell Court for $100.");
    assert_int_equal(landlords_deed(&round, "bell")->owner, RED);
    assert_int_equal(round.sides[RED].cash, FIRST_CASH - 100);
}

TEST(a_buyer_short_of_cash_may_raise_it)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "west");
    round.sides[RED].cash = 20;
    landlords_play(&round, "roll,?3 4");
    landlords_expect_legal(&round, "auction,mortgage west");
    landlords_play(&round, "mortgage west,buy");
    assert_int_equal(round.sides[RED].cash, 0);
}

TEST(a_deed_beyond_the_buyers_means_goes_straight_to_auction)
{
    struct landlord round = landlords_start("");
    round.sides[RED].cash = 99;
    landlords_play(&round, "roll,?3 4");
    assert_int_equal(landlord_actor(&round), BLUE);
    landlords_expect_legal(&round, "pass,bid 10,bid 50,bid 75,bid 100,bid 150");
}

TEST(the_highest_bidder_buys_and_a_pass_is_final)
{
    struct landlord round = auction_of_bell();
    landlords_play(&round, "pass,bid 37");
    landlords_expect_refused(&round, "bid 46", "from 47 to 1600");
    landlords_expect_refused(&round, "bid $1601", "You do not have enough cash.");
    landlords_play(&round, "bid 47");
    assert_int_equal(landlord_actor(&round), GREEN);
    landlords_play(&round, "pass");
    landlords_expect_notes(&round, "Green passed. Red bought Bell Court for $47.");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH - 47);
    assert_int_equal(round.sides[GREEN].cash, FIRST_CASH);
}

TEST(a_side_bids_three_times_and_only_while_it_has_the_cash)
{
    struct landlord round = auction_of_bell();
    round.sides[GREEN].cash = 19;
    landlords_play(&round, "bid 10,bid 20,bid 30,bid 40,bid 50,bid 60");
    landlords_expect_notes(&round, "Red bid $60 for Bell Court. Red bought Bell Court for $60.");
}

TEST(with_no_bid_the_bank_keeps_the_deed)
{
    struct landlord round = auction_of_bell();
    landlords_play(&round, "pass,pass,pass");
    assert_int_equal(landlords_deed(&round, "bell")->owner, LANDLORD_BANK);
    assert_int_equal(landlord_actor(&round), BLUE);
}

TEST(houses_need_a_whole_unmortgaged_group_of_streets_and_cash)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "alder anvil flour paper wool");
    landlords_expect_refused(&round, "build apple", "not one of your deeds");
    landlords_expect_refused(&round, "build flour", "only on streets");
    landlords_expect_refused(&round, "build alder", "all three streets");
    landlords_grant(&round, RED, "apple");
    landlords_play(&round, "mortgage apple");
    landlords_expect_refused(&round, "build alder", "Redeem every street");
    landlords_play(&round, "redeem apple");
    round.sides[RED].cash = 79;
    landlords_play(&round, "build alder");
    landlords_expect_refused(&round, "build anvil", "enough cash");
}

TEST(houses_are_built_and_sold_evenly)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "alder anvil apple");
    landlords_expect_refused(&round, "sell alder", "no house there");
    landlords_play(&round, "build alder");
    landlords_expect_refused(&round, "build alder", "Build evenly");
    landlords_expect_refused(&round, "mortgage anvil", "Sell the houses");
    landlords_play(&round, "build anvil,build apple,build apple");
    landlords_expect_refused(&round, "sell alder", "Sell evenly");
    landlords_play(&round, "sell apple");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH - 4 * 40 + 20);
    landlords_build(&round, "alder anvil apple", TOWN_MAX_HOUSES);
    landlords_expect_refused(&round, "build alder", "no room");
}

TEST(a_mortgage_lends_half_the_price_at_a_tenth)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "bell");
    landlords_expect_refused(&round, "redeem bell", "not mortgaged");
    landlords_play(&round, "mortgage Bell Court");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH + 50);
    landlords_expect_refused(&round, "mortgage bell", "mortgaged already");
    landlords_play(&round, "unmortgage bell");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH - 5);
}

TEST(the_limit_on_dealings_spares_building_and_debts)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "alder anvil apple west");
    for (int pair = 0; pair < LANDLORD_DEALINGS / 2; pair++)
        landlords_play(&round, "mortgage west,redeem west");
    landlords_expect_refused(&round, "mortgage west", "no more this turn");
    landlords_play(&round, "build alder");
    round.sides[RED].cash = 0;
    landlords_land_on(&round, "toll");
    landlords_play(&round, "mortgage west");
    landlords_land_on(&round, "band");
    landlords_play(&round, "sell alder");
    assert_int_equal(round.sides[RED].cash, 80 - 60 + 20);
}

TEST(a_debt_is_paid_as_soon_as_the_cash_is_raised)
{
    struct landlord round = red_lands_on_grand("", 0);
    landlords_expect_legal(&round, "sell alder,sell anvil,sell apple,mortgage north");
    landlords_play(&round, "sell anvil");
    landlords_expect_notes(
        &round, "Red sold a house on Anvil Lane for $20. Red owes Blue $78, and must raise $38.");
    landlords_play(&round, "mortgage north");
    assert_int_equal(round.sides[RED].cash, 20 + 20 + 80 - 78);
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH + 78);
    assert_int_equal(landlord_actor(&round), BLUE);
}

TEST(a_bankrupts_creditor_takes_its_deeds_and_what_its_houses_fetch)
{
    struct landlord round = red_lands_on_grand("players=3", 2);
    landlords_expect_notes(&round, "Red rolled 1 and 2, to Grand Arcade. "
                                   "Red cannot pay $468, and is bankrupt: Blue takes all.");
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH + 20 + 3 * 20);
    assert_int_equal(landlords_deed(&round, "alder")->owner, BLUE);
    assert_int_equal(landlords_deed(&round, "alder")->houses, 0);
    landlords_land_on(&round, "band");
    landlords_land_on(&round, "band");
    assert_int_equal(landlord_actor(&round), BLUE);
    assert_int_equal(round.turn_number, 2);
}

TEST(the_bank_sells_a_bankrupts_deeds_afresh)
{
    struct landlord round = landlords_start("players=3");
    landlords_grant(&round, RED, "bell");
    landlords_play(&round, "mortgage bell");
    round.sides[RED].cash = 59;
    landlords_land_on(&round, "toll");
    landlords_play(&round, "roll,?3 4,buy");
    assert_false(landlords_deed(&round, "bell")->mortgaged);
}

TEST(the_last_side_in_business_wins)
{
    struct landlord round = red_lands_on_grand("", 2);
    moves_expect_outcome(&landlord_game, &round, "21", "bankruptcy");
}

TEST(retiring_a_bankrupt_changes_nothing_and_one_of_the_last_two_ends_the_round)
{
    struct landlord round = red_lands_on_grand("players=3", 2);
    landlord_game.retire(&round, RED);
    assert_int_equal(landlord_actor(&round), BLUE);
    landlord_game.retire(&round, BLUE);
    moves_expect_outcome(&landlord_game, &round, "321", "bankruptcy");
}

TEST(a_debt_to_a_side_that_retires_is_owed_to_the_bank)
{
    struct landlord round = red_lands_on_grand("players=3", 0);
    landlord_game.retire(&round, BLUE);
    landlords_expect_notes(
        &round, "Blue retired: the bank takes all. Red owes the bank $78, and must raise $58.");
    assert_int_equal(landlords_deed(&round, "grand")->owner, LANDLORD_BANK);
}

TEST(a_debtor_that_retires_pays_before_the_bank_takes_the_rest)
{
    struct landlord round = red_lands_on_grand("players=3", 0);
    struct landlord without_bystander = round;
    landlord_game.retire(&round, RED);
    landlords_expect_notes(&round, "Red paid Blue $78. Red retired: the bank takes all.");
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH + 78);
    assert_int_equal(round.sides[RED].cash, 0);
    assert_int_equal(landlords_deed(&round, "alder")->owner, LANDLORD_BANK);
    assert_int_equal(landlord_actor(&round), BLUE);

    landlord_game.retire(&without_bystander, GREEN);
    assert_int_equal(without_bystander.sides[BLUE].cash, FIRST_CASH);
}

TEST(an_auction_survives_the_retirement_of_a_bidder)
{
    struct landlord round = auction_of_bell();
    landlords_play(&round, "bid 500");
    struct landlord without_leader = round, without_bidder = round, without_roller = round;

    landlord_game.retire(&without_leader, BLUE);
    landlords_play(&without_leader, "bid 10,pass");
    assert_int_equal(landlords_deed(&without_leader, "bell")->owner, GREEN);

    landlord_game.retire(&without_bidder, GREEN);
    landlords_play(&without_bidder, "pass");
    assert_int_equal(landlords_deed(&without_bidder, "bell")->owner, BLUE);

    landlord_game.retire(&without_roller, RED);
    landlords_expect_legal(&without_roller, "roll");
    assert_int_equal(without_roller.sides[BLUE].cash, FIRST_CASH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unsold_deed_is_bought_at_its_price),
        cmocka_unit_test(a_buyer_short_of_cash_may_raise_it),
        cmocka_unit_test(a_deed_beyond_the_buyers_means_goes_straight_to_auction),
        cmocka_unit_test(the_highest_bidder_buys_and_a_pass_is_final),
        cmocka_unit_test(a_side_bids_three_times_and_only_while_it_has_the_cash),
        cmocka_unit_test(with_no_bid_the_bank_keeps_the_deed),
        cmocka_unit_test(houses_need_a_whole_unmortgaged_group_of_streets_and_cash),
        cmocka_unit_test(houses_are_built_and_sold_evenly),
        cmocka_unit_test(a_mortgage_lends_half_the_price_at_a_tenth),
        cmocka_unit_test(the_limit_on_dealings_spares_building_and_debts),
        cmocka_unit_test(a_debt_is_paid_as_soon_as_the_cash_is_raised),
        cmocka_unit_test(a_bankrupts_creditor_takes_its_deeds_and_what_its_houses_fetch),
        cmocka_unit_test(the_bank_sells_a_bankrupts_deeds_afresh),
        cmocka_unit_test(the_last_side_in_business_wins),
        cmocka_unit_test(
            retiring_a_bankrupt_changes_nothing_and_one_of_the_last_two_ends_the_round),
        cmocka_unit_test(a_debt_to_a_side_that_retires_is_owed_to_the_bank),
        cmocka_unit_test(a_debtor_that_retires_pays_before_the_bank_takes_the_rest),
        cmocka_unit_test(an_auction_survives_the_retirement_of_a_bidder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
