/* The rules of Sea Battle, what it shows to whom, and its guesses at a hidden fleet. */
#include "games/play.h"
#include "games/sea_battle/sea_battle.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

#define IN_ROWS "a1 across,a2 across,a3 across,a4 across,a5 across"
#define IN_COLUMNS "j1 down,i1 down,h1 down,g1 down,f1 down"
#define FLEETS IN_ROWS "," IN_COLUMNS
#define OPEN_WATER "..........\n"

static const struct game *const game = &sea_battle_game;

static struct sea_battle after(const char *moves)
{
    struct sea_battle state = {0};
    game->start(&state, NULL);
    if (*moves)
        moves_play(game, &state, moves);
    return state;
}

TEST(each_side_places_its_fleet_in_one_turn_and_red_fires_first)
{
    struct sea_battle state = after("a1 across,a2 across,a3 across,a4 across");
    assert_int_equal(game->turn_in_progress(&state), SEA_RED);
    views_expect(game, &state, SEA_RED, "Red placed the sloop.\nPlace your launch, 2 long");
    moves_play(game, &state, "a5 across");
    assert_int_equal(game->turn_in_progress(&state), SIDE_NONE);
    assert_int_equal(game->actor(&state), SEA_BLUE);
    views_expect(game, &state, SEA_BLUE, "Blue = 0 of 5 placed\nRed's fleet is ready.\n");
    moves_play(game, &state, IN_COLUMNS);
    assert_int_equal(game->actor(&state), SEA_RED);
    views_expect(game, &state, SIDE_NONE, "Blue = 5 4 3 3 2 afloat\nBlue's fleet is ready.\n");
}

TEST(ships_stay_on_the_grid_and_may_touch_but_not_cross)
{
    struct sea_battle state = after("");
    struct move_list moves;
    play_legal(game, &state, &moves);
    assert_int_equal(moves.count, 2 * 6 * 10 + 1);
    moves_expect_refused(game, &state, "g1 across", "flagship is 5 cells long, and would run off");
    moves_expect_refused(game, &state, "a7 down", "would run off");
    moves_expect_refused(game, &state, "k1 down", "off the board");
    moves_play(game, &state, "f10 across");
    moves_expect_refused(game, &state, "j7 down", "frigate would cross your flagship");
    moves_expect_read(game, &state, "j6 down", "j6 down");
}

TEST(a_placing_has_short_spellings_and_needs_a_direction)
{
    struct sea_battle state = after("");
    moves_expect_read(game, &state, "C3D", "c3 down");
    moves_expect_read(game, &state, "c3 right", "c3 across");
    moves_expect_read(game, &state, "3,2 v", "b3 down");
    moves_expect_refused(game, &state, "c3", "and a direction");
    moves_expect_refused(game, &state, "c3 up", "top or left end");
    moves_expect_refused(game, &state, "down", "or type random");
}

TEST(chance_places_the_ships_that_are_left_at_random)
{
    struct sea_battle state = after("a1 across,a2 across,a3 across,random");
    assert_int_equal(game->actor(&state), SIDE_CHANCE);
    assert_false(moves_is_legal(game, &state, SEA_RANDOM));
    moves_play(game, &state, "?a4 across,?a5 across");
    struct sea_battle by_hand = after(IN_ROWS);
    assert_memory_equal(&state, &by_hand, sizeof state);
}

TEST(others_are_told_only_which_ship_was_placed)
{
    struct sea_battle state = after("a1 across");
    char text[MOVE_TEXT_SIZE];
    char label[MOVE_LABEL_SIZE];
    move_t move = berth_of(SEA_SPAN, HEADING_DOWN);
    assert_true(game->secret_text(&state, move, text));
    assert_string_equal(text, "frigate");
    play_label(game, &state, move, label);
    assert_string_equal(label, "frigate a2 down");
    state = after(FLEETS);
    assert_false(game->secret_text(&state, 0, text));
}

TEST(a_side_sees_its_own_ships_and_a_spectator_none)
{
    struct sea_battle state = after(FLEETS ",j1,j1");
    views_expect(game, &state, SEA_RED, "Blue's waters:\n.........x\n" OPEN_WATER);
    views_expect(
        game, &state, SEA_RED,
        "Your fleet (secret):\nsssss....o\nssss......\nsss.......\nsss.......\nss........\n");
    views_expect(game, &state, SEA_BLUE, "Red's waters:\n.........o\n" OPEN_WATER);
    views_expect(game, &state, SEA_BLUE, "Your fleet (secret):\n.....ssssx\n");
    views_expect(game, &state, SIDE_NONE, "Blue's waters:\n.........x\n" OPEN_WATER);
    views_expect(game, &state, SIDE_NONE, "Red's waters:\n.........o\n" OPEN_WATER);
}

static void expect_picks(const char *moves, enum grid_pick enemy, enum grid_pick own)
{
    struct sea_battle state = after(moves);
    struct view view;
    play_view(game, &state, SEA_RED, &view);
    assert_int_equal(view.zones[0].grid.pick, enemy);
    assert_int_equal(view.zones[1].grid.pick, own);
    for (const struct view_symbol *symbol = view.legend; symbol->key; symbol++)
        assert_int_equal(strlen(symbol->text), 1);
}

TEST(only_the_grid_in_play_can_be_clicked_and_symbols_are_narrow)
{
    expect_picks("", PICK_SPOT, PICK_CELL);
    expect_picks(FLEETS, PICK_CELL, PICK_SPOT);
}

TEST(shots_alternate_and_miss_hit_or_sink)
{
    struct sea_battle state = after(FLEETS ",f1");
    views_expect(game, &state, SIDE_NONE, "Red fired at f1: a hit.\n");
    moves_play(game, &state, "j10");
    views_expect(game, &state, SIDE_NONE, "Blue fired at j10: a miss.\n");
    moves_expect_refused(game, &state, "f1", "already fired at f1");
    moves_expect_refused(game, &state, "random", "cannot be read as a cell");
    moves_play(game, &state, "f2");
    views_expect(game, &state, SIDE_NONE, "Blue's waters:\n.....w....\n.....w....\n");
    views_expect(game, &state, SIDE_NONE,
                 "Blue = 5 4 3 3 afloat\nRed fired at f2 and sank Blue's launch.\n");
}

TEST(sinking_the_whole_fleet_wins_and_shows_every_ship)
{
    struct sea_battle state =
        after(FLEETS ",j1,a10,j2,b10,j3,c10,j4,d10,j5,e10,i1,f10,i2,g10,i3,h10,"
                     "i4,i10,h1,j10,h2,a9,h3,b9,g1,c9,g2,d9,g3,e9,f1,f9,f2");
    moves_expect_outcome(game, &state, "12", "sunk");
    views_expect(game, &state, SEA_BLUE, "Red's waters:\nsssss.....\n");
    views_expect(game, &state, SIDE_NONE, "Red's waters:\nsssss.....\n");
    views_expect(game, &state, SIDE_NONE, "last 15\nwin 5 15\n");
    views_expect(game, &state, SIDE_NONE, "Blue = none afloat\n");
}

TEST(statistics_count_shots_and_never_ships)
{
    struct sea_battle state = after("");
    assert_int_equal(game->cell_taken(&state, berth_of(7, HEADING_DOWN)), -1);
    state = after(FLEETS);
    assert_int_equal(game->cell_taken(&state, 7), 7);
}

/* The guessed ships must be a legal fleet, and firing the same shots at it must give the chart. */
static bool explains_its_chart(const struct fleet *guessed)
{
    struct fleet fresh = {0};
    while (fresh.placed < guessed->placed) {
        uint8_t berth = guessed->berths[fresh.placed];
        if (!berth_is_on_grid(berth, fresh.placed) ||
            fleet_ship_in_the_way(&fresh, berth) != FLEET_NO_SHIP)
            return false;
        fresh.berths[fresh.placed++] = berth;
    }
    for (int cell = 0; cell < SEA_CELLS; cell++)
        if (guessed->chart.shots[cell] != SHOT_NONE)
            fleet_take_shot(&fresh, cell);
    return memcmp(&fresh.chart, &guessed->chart, sizeof fresh.chart) == 0;
}

static void check_guess(const struct walk *walk)
{
    struct sea_battle guess = *(const struct sea_battle *)walk->state;
    game->resample(&guess, SIDE_NONE, walk->rng);
    walk_expect(walk, explains_its_chart(&guess.fleets[SEA_RED]));
    walk_expect(walk, explains_its_chart(&guess.fleets[SEA_BLUE]));
}

TEST(a_guessed_fleet_explains_every_shot_and_sinking)
{
    struct variant variant = variants_named("sea-battle");
    walk_variant(&variant, 20000, check_guess);
}

/* Every cell has been shot but the left end of each ship, so very few fleets are possible. */
TEST(a_fleet_is_guessed_when_ships_touch_and_all_are_nearly_sunk)
{
    struct sea_battle state = after(FLEETS);
    struct fleet *fleet = &state.fleets[SEA_RED];
    for (int cell = 0; cell < SEA_CELLS; cell++)
        if (cell % SEA_SPAN > 0 || fleet_ship_at(fleet, cell) == FLEET_NO_SHIP)
            fleet_take_shot(fleet, cell);
    for (uint64_t seed = 0; seed < 100; seed++) {
        game->resample(&state, SEA_BLUE, &(struct rng){seed});
        assert_true(explains_its_chart(fleet));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_places_its_fleet_in_one_turn_and_red_fires_first),
        cmocka_unit_test(ships_stay_on_the_grid_and_may_touch_but_not_cross),
        cmocka_unit_test(a_placing_has_short_spellings_and_needs_a_direction),
        cmocka_unit_test(chance_places_the_ships_that_are_left_at_random),
        cmocka_unit_test(others_are_told_only_which_ship_was_placed),
        cmocka_unit_test(a_side_sees_its_own_ships_and_a_spectator_none),
        cmocka_unit_test(only_the_grid_in_play_can_be_clicked_and_symbols_are_narrow),
        cmocka_unit_test(shots_alternate_and_miss_hit_or_sink),
        cmocka_unit_test(sinking_the_whole_fleet_wins_and_shows_every_ship),
        cmocka_unit_test(statistics_count_shots_and_never_ships),
        cmocka_unit_test(a_guessed_fleet_explains_every_shot_and_sinking),
        cmocka_unit_test(a_fleet_is_guessed_when_ships_touch_and_all_are_nearly_sunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
