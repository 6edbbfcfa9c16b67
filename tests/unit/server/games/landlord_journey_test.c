/* Landlord's way round the town: turns, dice, rent, jail, cards and the limit. */
#include "games/play.h"
#include "tests/support/landlords.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"

static int rent_paid_on(struct landlord round, const char *word)
{
    int before = round.sides[BLUE].cash;
    landlords_land_on(&round, word);
    return round.sides[BLUE].cash - before;
}

static struct landlord with_red_in_jail(void)
{
    struct landlord round = landlords_start("");
    landlords_land_on(&round, "arrest");
    landlords_land_on(&round, "band");
    return round;
}

TEST(a_turn_with_nothing_to_decide_is_one_move)
{
    struct landlord round = landlords_start("");
    landlords_expect_legal(&round, "roll");
    landlords_play(&round, "roll,?4 6");
    landlords_expect_notes(&round, "Red rolled 4 and 6, to Bandstand.");
    assert_int_equal(landlord_actor(&round), BLUE);
    assert_int_equal(landlord_game.turn_in_progress(&round), SIDE_NONE);
}

TEST(a_turn_lasts_through_doubles_and_the_bids_of_others)
{
    struct landlord round = landlords_start("");
    landlords_play(&round, "roll,?1 1,auction");
    assert_int_equal(landlord_actor(&round), BLUE);
    assert_int_equal(landlord_game.turn_in_progress(&round), RED);
    landlords_play(&round, "pass,pass");
    assert_int_equal(landlord_actor(&round), RED);
    assert_int_equal(landlord_game.turn_in_progress(&round), RED);
    landlords_play(&round, "roll,?3 5");
    assert_int_equal(landlord_game.turn_in_progress(&round), SIDE_NONE);
}

TEST(reaching_or_passing_the_gate_earns_a_salary)
{
    struct landlord round = landlords_start("");
    landlords_land_on(&round, "gate");
    landlords_land_on(&round, "alder");
    landlords_expect_notes(&round,
                           "Blue rolled 1 and 2, to Alder Row. Blue drew $180 at the Town Gate.");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH + 180);
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH + 180);
}

TEST(taxes_go_to_the_bank)
{
    struct landlord round = landlords_start("");
    landlords_land_on(&round, "toll");
    landlords_land_on(&round, "tithe");
    assert_int_equal(round.sides[RED].cash, FIRST_CASH - 60);
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH - 120);
}

TEST(a_streets_rent_rises_with_its_group_and_its_houses)
{
    static const int rents[] = {20, 50, 120, 220, 300};
    struct landlord round = landlords_start("");
    landlords_grant(&round, BLUE, "barge bell");
    assert_int_equal(rent_paid_on(round, "bell"), 10);
    landlords_grant(&round, BLUE, "birch");
    for (int houses = 0; houses <= TOWN_MAX_HOUSES; houses++) {
        landlords_build(&round, "barge bell birch", houses);
        assert_int_equal(rent_paid_on(round, "bell"), rents[houses]);
    }
}

TEST(ferries_and_mills_charge_by_how_many_are_held)
{
    static const struct {
        const char *deed;
        int rent;
    } steps[] = {{"north", 30},    {"east", 60},     {"south", 110},  {"west", 180},
                 {"flour", 3 * 3}, {"paper", 7 * 3}, {"wool", 12 * 3}};
    struct landlord round = landlords_start("");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        landlords_grant(&round, BLUE, steps[i].deed);
        assert_int_equal(rent_paid_on(round, steps[i].deed), steps[i].rent);
    }
}

TEST(ones_own_deed_and_a_mortgaged_one_cost_nothing)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "bell");
    landlords_land_on(&round, "bell");
    landlords_expect_notes(&round, "Red rolled 1 and 2, to Bell Court.");
    landlords_deed(&round, "bell")->mortgaged = true;
    landlords_land_on(&round, "bell");
    landlords_expect_notes(&round, "Blue rolled 1 and 2, to Bell Court.");
    assert_int_equal(round.sides[BLUE].cash, FIRST_CASH);
}

TEST(a_third_double_means_jail)
{
    struct landlord round = landlords_start("");
    landlords_play(&round, "roll,?5 5,roll,?5 5");
    assert_int_equal(round.sides[RED].jail_turns, 0);
    landlords_play(&round, "roll,?2 2");
    landlords_expect_notes(&round, "Red rolled 2 and 2, a third double. Red was taken to jail.");
    assert_int_equal(landlord_actor(&round), BLUE);
}

TEST(the_constable_ends_a_turn_even_after_a_double)
{
    struct landlord round = landlords_start("");
    landlords_place(&round, RED, "south");
    landlords_play(&round, "roll,?2 2");
    assert_int_equal(round.sides[RED].square, TOWN_JAIL);
    assert_int_equal(round.sides[RED].cash, FIRST_CASH);
    assert_int_equal(landlord_actor(&round), BLUE);
}

TEST(jail_lasts_two_turns)
{
    struct landlord round = with_red_in_jail();
    landlords_expect_legal(&round, "roll,bail");
    landlords_play(&round, "roll,?1 2");
    landlords_expect_notes(&round, "Red rolled 1 and 2, and stays in jail.");
    landlords_land_on(&round, "band");
    landlords_play(&round, "roll,?1 2");
    landlords_expect_notes(&round, "Red rolled 1 and 2, and will be free next turn.");
    landlords_land_on(&round, "band");
    landlords_expect_refused(&round, "bail", "You are not in jail. Try roll.");
    landlords_play(&round, "roll,?1 2");
    assert_int_equal(round.sides[RED].square, landlords_square("eagle"));
}

TEST(a_double_leaves_jail_but_earns_no_roll)
{
    struct landlord round = with_red_in_jail();
    landlords_play(&round, "roll,?2 2");
    landlords_expect_notes(&round, "Red rolled 2 and 2, out of jail to Elm Crescent.");
    landlords_play(&round, "buy");
    assert_int_equal(landlord_actor(&round), BLUE);
}

TEST(bail_or_a_writ_leaves_jail_before_the_roll)
{
    struct landlord bailed = with_red_in_jail();
    landlords_expect_refused(&bailed, "writ", "You have no writ.");
    landlords_play(&bailed, "bail");
    landlords_expect_legal(&bailed, "roll");
    assert_int_equal(bailed.sides[RED].cash, FIRST_CASH - 40);

    struct landlord round = landlords_start("");
    landlords_play(&round, "roll,?1 2,?judge,roll,?4 6,roll,?2 4,?summons");
    landlords_land_on(&round, "band");
    round.sides[RED].cash = 39;
    landlords_expect_legal(&round, "roll,writ");
    landlords_play(&round, "writ");
    landlords_expect_legal(&round, "roll");
    assert_int_equal(round.sides[RED].writs, 0);
}

TEST(cards_move_money)
{
    static const struct {
        const char *square, *card;
        int red, blue, green;
    } cases[] = {
        {"letter1", "?cargo", 160, 0, 0},   {"letter1", "?goat", -35, 0, 0},
        {"rumour2", "?rot", -180, 0, 0},    {"rumour2", "?miser", -60, 0, 60},
        {"letter1", "?ball", 35, -25, -10},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct landlord round = landlords_start("players=3");
        landlords_grant(&round, RED, "alder anvil apple");
        landlords_build(&round, "alder anvil apple", 2);
        round.sides[GREEN].cash = 10;
        landlords_land_on(&round, cases[i].square);
        landlords_play(&round, cases[i].card);
        assert_int_equal(round.sides[RED].cash, FIRST_CASH + cases[i].red);
        assert_int_equal(round.sides[BLUE].cash, FIRST_CASH + cases[i].blue);
        assert_int_equal(round.sides[GREEN].cash, 10 + cases[i].green);
    }
}

TEST(cards_move_tokens_to_squares_that_then_count)
{
    static const struct {
        const char *from, *card, *to;
        int gain;
    } cases[] = {
        {"rumour3", "?circus", "gate", 180}, {"rumour3", "?cider", "cider", 180},
        {"rumour1", "?cider", "cider", 0},   {"rumour3", "?whale", "west", -30},
        {"rumour1", "?hat", "tithe", -120},  {"rumour3", "?smuggler", "jail", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct landlord round = landlords_start("");
        landlords_grant(&round, BLUE, "west");
        landlords_land_on(&round, cases[i].from);
        landlords_play(&round, cases[i].card);
        assert_int_equal(round.sides[RED].square, landlords_square(cases[i].to));
        assert_int_equal(round.sides[RED].cash, FIRST_CASH + cases[i].gain);
    }
}

TEST(no_card_leads_to_another)
{
    static const char *const squares[] = {"rumour1", "rumour2", "rumour3",
                                          "letter1", "letter2", "letter3"};
    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        for (move_t card = 0; card < PACK_SIZE; card++) {
            struct landlord round = landlords_start("");
            landlords_land_on(&round, squares[i]);
            landlord_game.apply(&round, card);
            assert_int_not_equal(landlord_actor(&round), SIDE_CHANCE);
        }
    }
}

TEST(a_pack_gives_each_card_once_and_is_then_whole_again)
{
    struct landlord round = landlords_start("");
    for (size_t drawn = 0; drawn <= PACK_SIZE; drawn++) {
        struct move_list cards;
        round.sides[round.circle.turn].jail_turns = 0;
        landlords_land_on(&round, "letter1");
        play_legal(&landlord_game, &round, &cards);
        assert_int_equal(cards.count, PACK_SIZE - drawn % PACK_SIZE);
        landlord_game.apply(&round, cards.at[0]);
    }
    assert_int_equal(round.drawn[PACK_RUMOURS], 0);
}

static void play_quiet_turns(struct landlord *round, int count)
{
    for (int turn = 0; turn < count; turn++)
        landlords_land_on(round, "band");
}

TEST(at_the_limit_places_go_by_cash_deeds_and_houses_less_loans)
{
    struct landlord round = landlords_start("players=4 turns=5");
    landlords_grant(&round, RED, "grand");
    landlords_deed(&round, "grand")->mortgaged = true;
    landlords_grant(&round, BLUE, "alder anvil apple");
    landlords_build(&round, "alder", 1);
    round.sides[GREEN].cash += 195;
    round.sides[YELLOW].cash += 219;
    play_quiet_turns(&round, 4 * 5);
    moves_expect_outcome(&landlord_game, &round, "3132", "limit");
}

TEST(equal_wealth_at_the_limit_is_a_draw)
{
    struct landlord round = landlords_start("turns=5");
    play_quiet_turns(&round, 2 * 5);
    moves_expect_outcome(&landlord_game, &round, "00", "limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_with_nothing_to_decide_is_one_move),
        cmocka_unit_test(a_turn_lasts_through_doubles_and_the_bids_of_others),
        cmocka_unit_test(reaching_or_passing_the_gate_earns_a_salary),
        cmocka_unit_test(taxes_go_to_the_bank),
        cmocka_unit_test(a_streets_rent_rises_with_its_group_and_its_houses),
        cmocka_unit_test(ferries_and_mills_charge_by_how_many_are_held),
        cmocka_unit_test(ones_own_deed_and_a_mortgaged_one_cost_nothing),
        cmocka_unit_test(a_third_double_means_jail),
        cmocka_unit_test(the_constable_ends_a_turn_even_after_a_double),
        cmocka_unit_test(jail_lasts_two_turns),
        cmocka_unit_test(a_double_leaves_jail_but_earns_no_roll),
        cmocka_unit_test(bail_or_a_writ_leaves_jail_before_the_roll),
        cmocka_unit_test(cards_move_money),
        cmocka_unit_test(cards_move_tokens_to_squares_that_then_count),
        cmocka_unit_test(no_card_leads_to_another),
        cmocka_unit_test(a_pack_gives_each_card_once_and_is_then_whole_again),
        cmocka_unit_test(at_the_limit_places_go_by_cash_deeds_and_houses_less_loans),
        cmocka_unit_test(equal_wealth_at_the_limit_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
