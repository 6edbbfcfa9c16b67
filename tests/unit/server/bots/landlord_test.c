/* The judgement of Landlord's expert, and that every level of bot plays the game legally. */
#include "bots/bot.h"
#include "games/landlord/moves.h"
#include "games/play.h"
#include "tests/support/landlords.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

/* Landlord's bots need no workspace. */
static const struct effort effort = {.nodes = 1};

static move_t choice_of(enum bot_level level, const struct landlord *round, uint64_t seed)
{
    struct variant variant = variant_begin(&landlord_game);
    move_t move = bot_choose(bot_of(level), &variant, round, seed, &effort);
    const char *obstacle = landlord_obstacle(round, move);
    if (obstacle)
        stop_test("%s chose move %d: %s", bot_level_names[level], move, obstacle);
    return move;
}

/* Lets the expert move for as long as the same side acts, and returns its moves. */
static const char *expert_plays(struct landlord *round)
{
    static char played[512];
    char *end = played;
    for (int side = landlord_actor(round); landlord_actor(round) == side;) {
        move_t move = choice_of(BOT_EXPERT, round, 1);
        assert_true(end + MOVE_TEXT_SIZE + 1 < played + sizeof played);
        end = stpcpy(end, end > played ? "," : "");
        landlord_game.move_text(round, move, end);
        end += strlen(end);
        landlord_game.apply(round, move);
    }
    return played;
}

static const char *answer_to(struct landlord round, const char *offer)
{
    landlords_play(&round, offer);
    return expert_plays(&round);
}

/* Red and Blue each hold the street that the other lacks. */
static struct landlord deadlock(const char *options)
{
    struct landlord round = landlords_start(options);
    landlords_grant(&round, RED, "dove draper eagle north");
    landlords_grant(&round, BLUE, "dune elm ember flour");
    return round;
}

TEST(it_buys_unless_no_rival_could_match_a_lower_bid)
{
    struct landlord round = landlords_start("");
    assert_string_equal(answer_to(round, "roll,?3 4"), "buy");
    round.sides[BLUE].cash = 5;
    assert_string_equal(answer_to(round, "roll,?3 4"), "auction,bid 10");
}

TEST(it_mortgages_to_buy_the_street_that_completes_a_group)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "west");
    round.sides[RED].cash = 30;
    assert_string_equal(answer_to(round, "roll,?3 4"), "auction");
    landlords_grant(&round, RED, "barge birch");
    assert_string_equal(answer_to(round, "roll,?3 4"), "mortgage west,buy");
}

TEST(it_bids_more_for_a_street_that_completes_or_blocks_a_group)
{
    static const char *const bidding = "roll,?3 4,auction,bid 10,bid 140";
    struct landlord plain = landlords_start("");
    landlords_play(&plain, bidding);
    assert_int_equal(landlord_verb(choice_of(BOT_EXPERT, &plain, 1)), VERB_PASS);
    for (int holder = RED; holder <= BLUE; holder++) {
        struct landlord round = landlords_start("");
        landlords_grant(&round, holder, "barge birch");
        landlords_play(&round, bidding);
        assert_int_equal(landlord_verb(choice_of(BOT_EXPERT, &round, 1)), VERB_BID);
    }
}

TEST(it_redeems_and_builds_but_keeps_a_reserve_that_grows_with_danger)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "barge bell birch");
    landlords_deed(&round, "bell")->mortgaged = true;
    round.sides[RED].cash = 260;
    struct landlord in_danger = round;
    assert_string_equal(expert_plays(&round), "redeem bell,build birch,build bell,roll");
    landlords_grant(&in_danger, BLUE, "garnet gilt grand");
    landlords_build(&in_danger, "garnet gilt grand", 3);
    assert_string_equal(expert_plays(&in_danger), "roll");
}

TEST(it_mortgages_a_loose_deed_before_it_sells_a_house)
{
    struct landlord round = landlords_start("");
    landlords_grant(&round, RED, "barge bell birch elm");
    landlords_build(&round, "barge bell birch", 2);
    round.sides[RED].cash = 0;
    landlords_land_on(&round, "toll");
    assert_string_equal(expert_plays(&round), "mortgage elm");
}

TEST(it_leaves_jail_only_while_rents_are_low)
{
    struct landlord round = landlords_start("");
    round.sides[RED].jail_turns = 2;
    struct landlord in_danger = round;
    assert_string_equal(expert_plays(&round), "bail,roll");
    landlords_grant(&in_danger, BLUE, "eagle elm ember");
    landlords_build(&in_danger, "eagle elm ember", 3);
    assert_string_equal(expert_plays(&in_danger), "roll");
}

TEST(it_refuses_bad_trades)
{
    struct landlord round = deadlock("");
    assert_string_equal(answer_to(round, "trade blue,take flour,send"), "refuse");
    assert_string_equal(answer_to(round, "trade blue,take flour,pay 120,send"), "refuse");
    assert_string_equal(answer_to(round, "trade blue,take dune,pay 380,send"), "refuse");
    assert_string_equal(answer_to(round, "trade blue,take dune,give north,send"), "refuse");
    assert_string_equal(answer_to(round, "trade blue,give north,ask 400,send"), "refuse");
    round.sides[BLUE].cash = 250;
    assert_string_equal(answer_to(round, "trade blue,give eagle,ask 250,send"), "refuse");
}

TEST(it_agrees_to_good_trades)
{
    struct landlord round = deadlock("");
    assert_string_equal(answer_to(round, "trade blue,take flour,pay 200,send"), "agree");
    assert_string_equal(answer_to(round, "trade blue,give eagle,ask 400,send"), "agree");
    assert_string_equal(answer_to(round, "trade blue,give eagle,take dune,send"), "agree");
}

TEST(among_several_it_proposes_a_swap_that_another_expert_agrees_to)
{
    struct landlord round = deadlock("players=4");
    assert_contains(expert_plays(&round), "trade blue,take dune,give eagle,");
    assert_string_equal(expert_plays(&round), "agree");
}

TEST(it_waits_longer_after_each_refusal)
{
    struct landlord round = deadlock("");
    struct buf turns = {0};
    while (landlord_actor(&round) != SIDE_NONE) {
        if (landlord_verb(choice_of(BOT_EXPERT, &round, 1)) == VERB_TRADE) {
            buf_printf(&turns, "%d ", round.turn_number);
            assert_contains(expert_plays(&round), ",send");
            landlords_play(&round, "refuse");
            continue;
        }
        landlords_land_on(&round, "gate");
        landlords_land_on(&round, "gate");
    }
    assert_string_equal(buf_text(&turns), "1 6 16 31 ");
    buf_free(&turns);
}

TEST(its_hint_sends_a_persons_good_draft_and_cancels_a_bad_one)
{
    struct landlord round = deadlock("");
    assert_string_equal(answer_to(round, "trade blue,take flour,pay 10"), "send");
    landlords_play(&round, "trade blue,give north");
    assert_int_equal(landlord_verb(choice_of(BOT_EXPERT, &round, 1)), VERB_CANCEL);
}

TEST(haste_does_not_change_what_a_weaker_strength_offers)
{
    struct variant variant = variant_begin(&landlord_game);
    struct landlord round = deadlock("players=4");
    landlords_play(&round, "trade blue");
    while (round.phase == PHASE_DRAFT) {
        move_t planned = choice_of(BOT_EXPERT, &round, 1);
        struct bot bot = bot_of(BOT_EXPERT);
        for (bot.strength = 1; bot.strength < BOT_FULL_STRENGTH; bot.strength++)
            for (uint64_t seed = 0; seed < 50; seed++)
                assert_int_equal(bot_choose(bot, &variant, &round, seed, &effort), planned);
        landlord_game.apply(&round, planned);
    }
    assert_int_equal(round.phase, PHASE_ANSWER);
}

/* Of 200 choices. */
static int times_chosen(int strength, const struct landlord *round, enum verb verb)
{
    struct variant variant = variant_begin(&landlord_game);
    struct bot bot = {BOT_EXPERT, (uint8_t)strength};
    int times = 0;
    for (uint64_t seed = 0; seed < 200; seed++)
        times += landlord_verb(bot_choose(bot, &variant, round, seed, &effort)) == verb;
    return times;
}

TEST(each_weaker_strength_lets_more_chances_go_by)
{
    struct landlord building = landlords_start("");
    struct landlord bidding = building;
    landlords_grant(&building, RED, "barge bell birch");
    landlords_play(&bidding, "roll,?3 4,auction");
    for (int weaker = 1; weaker < BOT_FULL_STRENGTH; weaker++) {
        assert_true(times_chosen(weaker, &building, VERB_ROLL) >
                    times_chosen(weaker + 1, &building, VERB_ROLL));
        assert_true(times_chosen(weaker, &bidding, VERB_PASS) >
                    times_chosen(weaker + 1, &bidding, VERB_PASS));
    }
}

/* Each side plays at the level of its place in `levels`. Returns Red's place. */
static int play_round(const char *options, const enum bot_level levels[], uint64_t seed)
{
    struct rng rng = {seed};
    struct landlord round = landlords_start(options);
    for (int actor; (actor = landlord_actor(&round)) != SIDE_NONE;)
        landlord_game.apply(&round, actor == SIDE_CHANCE
                                        ? play_chance(&landlord_game, &round, rng_next(&rng))
                                        : choice_of(levels[actor], &round, rng_next(&rng)));
    return play_outcome(&landlord_game, &round, round.circle.sides).place[RED];
}

TEST(it_beats_the_other_levels_and_all_play_legally)
{
    static const enum bot_level levels[] = {BOT_EXPERT, BOT_EASY, BOT_ADVANCED, BOT_LEARNER};
    int wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++)
        wins += play_round("players=4", levels, seed) == 1;
    assert_in_range(wins, 15, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_buys_unless_no_rival_could_match_a_lower_bid),
        cmocka_unit_test(it_mortgages_to_buy_the_street_that_completes_a_group),
        cmocka_unit_test(it_bids_more_for_a_street_that_completes_or_blocks_a_group),
        cmocka_unit_test(it_redeems_and_builds_but_keeps_a_reserve_that_grows_with_danger),
        cmocka_unit_test(it_mortgages_a_loose_deed_before_it_sells_a_house),
        cmocka_unit_test(it_leaves_jail_only_while_rents_are_low),
        cmocka_unit_test(it_refuses_bad_trades),
        cmocka_unit_test(it_agrees_to_good_trades),
        cmocka_unit_test(among_several_it_proposes_a_swap_that_another_expert_agrees_to),
        cmocka_unit_test(it_waits_longer_after_each_refusal),
        cmocka_unit_test(its_hint_sends_a_persons_good_draft_and_cancels_a_bad_one),
        cmocka_unit_test(haste_does_not_change_what_a_weaker_strength_offers),
        cmocka_unit_test(each_weaker_strength_lets_more_chances_go_by),
        cmocka_unit_test(it_beats_the_other_levels_and_all_play_legally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
