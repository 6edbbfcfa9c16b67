/* What holds in every position of Landlord, over seeded rounds. */
#include "games/landlord/estate.h"
#include "games/landlord/moves.h"
#include "games/play.h"
#include "tests/support/landlords.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/walk.h"

enum { POSITIONS = 20000, TERMINAL_COLUMNS = 46 };

static void walk_rounds(size_t positions, walk_check *check)
{
    static const char *const names[] = {"landlord turns=100", "landlord players=3",
                                        "landlord players=6"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        walk_variant(&variant, positions, check);
    }
}

static void check_deed(const struct walk *walk, int square)
{
    const struct landlord *round = walk->state;
    const struct landlord_deed *deed = &round->deeds[square];
    if (deed->owner == LANDLORD_BANK) {
        walk_expect(walk, deed->houses == 0 && !deed->mortgaged);
        return;
    }
    walk_expect(walk, town_is_deed(square) && deed->owner < round->circle.sides);
    walk_expect(walk, circle_is_playing(&round->circle, deed->owner));
    struct holding holding = estate_holding(round, square);
    walk_expect(walk, holding.most_houses <= MIN(holding.fewest_houses + 1, TOWN_MAX_HOUSES));
    walk_expect(walk, holding.most_houses == 0 ||
                          (estate_is_whole(round, square) && !holding.any_mortgaged));
}

static void check_estates(const struct walk *walk)
{
    const struct landlord *round = walk->state;
    for (int square = 0; square < TOWN_SQUARES; square++)
        check_deed(walk, square);
    for (int side = 0; side < round->circle.sides; side++) {
        int cash = round->sides[side].cash;
        walk_expect(walk, circle_is_playing(&round->circle, side) ? cash >= 0 : cash == 0);
    }
    walk_expect(walk, round->phase != PHASE_SETTLED);
    walk_expect(walk, walk->actor < 0 || circle_is_playing(&round->circle, walk->actor));
}

TEST(cash_is_never_negative_and_houses_stand_evenly_on_whole_groups)
{
    walk_rounds(POSITIONS, check_estates);
}

/* What the news says that the bank paid out, and sold. */
struct books {
    int cash, deeds;
};

static struct books told_since(const struct landlord *round, size_t first)
{
    struct books books = {0};
    for (const struct landlord_news *news = round->news + first;
         news < round->news + round->news_count; news++) {
        enum news_kind kind = news->kind;
        books.deeds += kind == NEWS_BOUGHT;
        if (kind == NEWS_SALARY || kind == NEWS_GAINED || kind == NEWS_SOLD ||
            kind == NEWS_MORTGAGED)
            books.cash += news->sum;
        if (kind == NEWS_BOUGHT || kind == NEWS_BUILT || kind == NEWS_REDEEMED ||
            kind == NEWS_BAILED || (kind == NEWS_PAID && news->other == LANDLORD_BANK))
            books.cash -= news->sum;
    }
    return books;
}

static struct books held_by_sides(const struct landlord *round)
{
    struct books books = {0};
    for (int side = 0; side < round->circle.sides; side++)
        books.cash += round->sides[side].cash;
    for (int square = 0; square < TOWN_SQUARES; square++)
        books.deeds += round->deeds[square].owner != LANDLORD_BANK;
    return books;
}

static void check_books(const struct walk *walk)
{
    const struct landlord *round = walk->state;
    struct books before = held_by_sides(round);
    for (size_t i = 0; i < walk->moves.count; i++) {
        struct landlord next = *round;
        landlord_game.apply(&next, walk->moves.at[i]);
        if (next.circle.retired > round->circle.retired)
            continue; /* landlord_money_test.c follows a bankrupt's estate */
        struct books told = told_since(&next, walk->actor == SIDE_CHANCE ? round->news_count : 0);
        struct books after = held_by_sides(&next);
        walk_expect(walk, after.cash == before.cash + told.cash);
        walk_expect(walk, after.deeds == before.deeds + told.deeds);
    }
}

TEST(cash_and_deeds_are_conserved_but_for_what_the_notes_tell_of_the_bank)
{
    walk_rounds(POSITIONS, check_books);
}

static void check_amounts(const struct walk *walk)
{
    struct amount_list amounts;
    play_amounts(walk->game, walk->state, &amounts);
    for (const struct amount *amount = amounts.at; amount < amounts.at + amounts.count; amount++) {
        move_t last = amount->first + amount->max - amount->min;
        walk_expect(walk, !landlord_obstacle(walk->state, amount->first));
        walk_expect(walk, !landlord_obstacle(walk->state, last));
        walk_expect(walk, amount->min == 0 || landlord_obstacle(walk->state, amount->first - 1));
        walk_expect(walk, landlord_obstacle(walk->state, last + 1));
        size_t samples = 0;
        for (size_t i = 0; i < walk->moves.count; i++)
            samples += walk->moves.at[i] >= amount->first && walk->moves.at[i] <= last;
        walk_expect(walk, samples > 0);
    }
}

TEST(amounts_are_exactly_the_legal_sums_and_have_samples)
{
    walk_rounds(POSITIONS, check_amounts);
}

/* With one space between columns. */
static size_t width_of(const struct view_table *table)
{
    size_t width = 0;
    for (size_t col = 0; table->heads[col]; col++) {
        size_t widest = strlen(table->heads[col]);
        for (size_t row = 0; row < table->count; row++)
            widest = MAX(widest, strlen(table->rows[row].cells[col]));
        width += widest + (col > 0);
    }
    return width;
}

static void check_view(const struct walk *walk)
{
    struct view view;
    play_view(walk->game, walk->state, SIDE_NONE, &view);
    for (size_t i = 0; i < view.zone_count; i++)
        if (view.zones[i].kind == ZONE_TABLE)
            walk_expect(walk, width_of(&view.zones[i].table) <= TERMINAL_COLUMNS);
    for (size_t i = 0; i < view.note_count; i++)
        walk_expect(walk, strlen(view.notes[i]) + 1 < VIEW_NOTE_SIZE);
    const struct landlord *round = walk->state;
    walk_expect(walk, view.note_count >= round->news_count);
}

TEST(tables_fit_a_terminal_and_all_news_is_told_in_full)
{
    walk_rounds(POSITIONS / 4, check_view);
}

/* Any move that puts off the end of the turn, if there is one. */
static move_t dither(const struct move_list *moves, struct rng *rng)
{
    assert(moves->count > 0);
    struct move_list delays = {0};
    for (size_t i = 0; i < moves->count; i++) {
        enum verb verb = landlord_verb(moves->at[i]);
        if (verb != VERB_ROLL && verb != VERB_BUY && verb != VERB_PASS && verb != VERB_SEND &&
            verb != VERB_CANCEL)
            move_list_add(&delays, moves->at[i]);
    }
    const struct move_list *choice = delays.count > 0 ? &delays : moves;
    return choice->at[rng_below(rng, choice->count)];
}

TEST(a_round_ends_even_if_every_side_dithers)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct rng rng = {seed};
        struct landlord round = landlords_start(seed % 2 ? "players=6" : "turns=100");
        for (int steps = 0; landlord_actor(&round) != SIDE_NONE; steps++) {
            assert_in_range(steps, 0, WALK_MAX_STEPS);
            struct move_list moves;
            play_legal(&landlord_game, &round, &moves);
            landlord_game.apply(&round, dither(&moves, &rng));
        }
    }
}

TEST(the_evaluation_favours_wealth_and_rent)
{
    struct landlord round = landlords_start("");
    assert_true(landlord_game.evaluate(&round, RED) == 0.5);
    round.sides[RED].cash += 300;
    assert_true(landlord_game.evaluate(&round, RED) > 0.5);
    landlords_grant(&round, BLUE, "barge bell birch"); /* which cost $300 */
    assert_true(landlord_game.evaluate(&round, RED) < 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cash_is_never_negative_and_houses_stand_evenly_on_whole_groups),
        cmocka_unit_test(cash_and_deeds_are_conserved_but_for_what_the_notes_tell_of_the_bank),
        cmocka_unit_test(amounts_are_exactly_the_legal_sums_and_have_samples),
        cmocka_unit_test(tables_fit_a_terminal_and_all_news_is_told_in_full),
        cmocka_unit_test(a_round_ends_even_if_every_side_dithers),
        cmocka_unit_test(the_evaluation_favours_wealth_and_rent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
