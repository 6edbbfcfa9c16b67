/* The expert at Sea Battle. */
#include "bots/specialists.h"
#include "games/sea_battle/sea_battle.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { SEEDS = 20 };

/* Blue's flagship lies from c5 to g5. */
#define FLEETS                                                                                     \
    "a1 across,a2 across,a3 across,a4 across,a5 across,c5 across,a1 down,j1 down,a10 across,j9 "   \
    "down"

static void expect_choice_among(const char *transcript, const char *choices, void *workspace)
{
    struct variant variant = variants_named("sea-battle");
    void *state = variants_position(&variant, transcript);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char text[MOVE_TEXT_SIZE];
        move_t move = bot_choose(bot_of(BOT_EXPERT), &variant, state, seed,
                                 &(struct effort){.workspace = workspace});
        variant.game->move_text(state, move, text);
        assert_contains(choices, text);
    }
    free(state);
}

TEST(it_places_at_random_and_opens_in_the_middle)
{
    expect_choice_among("", "random", *fixture);
    expect_choice_among(FLEETS, "e5 f5 e6 f6", *fixture);
}

TEST(it_follows_up_a_hit_and_then_a_line_of_hits)
{
    expect_choice_among(FLEETS ",c5,j10", "b5 d5 c4 c6", *fixture);
    expect_choice_among(FLEETS ",c5,j10,d5,j9", "b5 e5", *fixture);
    expect_choice_among(FLEETS ",c5,j10,d5,j9,b5,j8", "e5", *fixture);
}

static move_t search_choice(const struct variant *variant, const struct sea_battle *state)
{
    struct effort effort = {0};
    struct search search = search_begin(variant, PURPOSE_MOVE, 1, &effort);
    return sea_battle_search(&search, state).best;
}

/* bot_levels_test.c shows that no level is handed the real ships. Even if it were, the search would
 * not look at them. */
TEST(its_shot_owes_nothing_to_where_the_ships_are)
{
    struct variant variant = variants_named("sea-battle");
    struct rng rng = {1};
    for (size_t steps = 12; steps < 200; steps++) {
        struct sea_battle *state = bots_random_position(&variant, steps, &rng);
        move_t with_ships = search_choice(&variant, state);
        memset(state->fleets[!state->turn].berths, 0, FLEET_SHIPS);
        assert_int_equal(search_choice(&variant, state), with_ships);
        free(state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_places_at_random_and_opens_in_the_middle),
        cmocka_unit_test(it_follows_up_a_hit_and_then_a_line_of_hits),
        cmocka_unit_test(its_shot_owes_nothing_to_where_the_ships_are),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
