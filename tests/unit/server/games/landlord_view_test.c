/* What Landlord shows: the ring, the tables, the values and the captions. */
#include "core/wire/view_json.h"
#include "games/play.h"
#include "tests/support/landlords.h"
#include "tests/support/test.h"

enum { RING, SIDES, DEEDS };

static void add_table(const struct view_table *table, struct buf *out)
{
    for (const struct view_table_row *row = table->rows; row < table->rows + table->count; row++) {
        buf_printf(out, "%s:", row->word);
        for (size_t col = 0; table->heads[col]; col++)
            buf_printf(out, " %s |", row->cells[col]);
        buf_add_char(out, '\n');
    }
}

static void expect_table(const struct landlord *round, size_t zone, const char *expected)
{
    struct view view;
    struct buf text = {0};
    play_view(&landlord_game, round, SIDE_NONE, &view);
    assert_true(zone < view.zone_count);
    add_table(&view.zones[zone].table, &text);
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
}

/* The values and then the buttons. */
static void expect_captions(const struct landlord *round, const char *expected)
{
    struct view view;
    struct buf text = {0};
    play_view(&landlord_game, round, SIDE_NONE, &view);
    for (size_t i = 0; i < view.value_count; i++)
        buf_printf(&text, "%s %s; ", view.values[i].label, view.values[i].text);
    for (size_t i = 0; i < view.choice_count; i++)
        buf_printf(&text, "[%s]", view.choices[i].label);
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
}

static const char *symbol_at(const struct view *view, size_t cell)
{
    const struct view_grid *grid = &view->zones[RING].grid;
    const char *layer = grid->cells[cell] == VIEW_EMPTY ? grid->ground : grid->cells;
    for (const struct view_symbol *symbol = view->legend; symbol->key; symbol++)
        if (symbol->key == layer[cell])
            return symbol->text;
    return "";
}

static struct landlord mid_round(void)
{
    struct landlord round = landlords_start("players=3");
    landlords_grant(&round, RED, "alder anvil apple flour west");
    landlords_build(&round, "anvil", 1);
    landlords_deed(&round, "west")->mortgaged = true;
    landlords_grant(&round, BLUE, "bell");
    landlords_place(&round, GREEN, "bell");
    return round;
}

TEST(the_ring_shows_tokens_on_its_squares_and_owners_inside_them)
{
    struct landlord round = mid_round();
    struct view view;
    struct buf text = {0};
    play_view(&landlord_game, &round, SIDE_NONE, &view);
    for (size_t cell = 0; cell < 5 * 11; cell++)
        buf_printf(&text, "%-2s%c", symbol_at(&view, cell), cell % 11 == 10 ? '\n' : ' ');
    assert_string_equal(buf_text(&text), "R+ A  A  ?  A  B  ~  @G B  &  = \n"
                                         "$  r  r1    r        b        C \n"
                                         "G                             C \n"
                                         "G                          r  * \n"
                                         "~  r-                         C \n");
    const struct view_spot *spots = view.zones[RING].grid.spots;
    assert_int_equal(spots[TOWN_GATE].count, 2);
    assert_string_equal(spots[7].name, "Bell Court");
    assert_string_equal(spots[7].price, "$100");
    assert_int_equal(spots[7].color, COLOR_BLUE);
    buf_free(&text);
}

TEST(every_deed_has_a_cell_of_its_own_for_its_owner)
{
    struct landlord round = landlords_start("");
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (town_is_deed(square))
            round.deeds[square].owner = BLUE;
    struct view view;
    play_view(&landlord_game, &round, SIDE_NONE, &view);
    int marks = 0;
    for (size_t cell = 0; cell < 11 * 11; cell++)
        marks += strcmp(symbol_at(&view, cell), "b") == 0;
    assert_int_equal(marks, 28);
}

TEST(before_the_roll_the_tables_show_the_sides_and_the_movers_deeds)
{
    struct landlord round = mid_round();
    expect_table(&round, SIDES,
                 "red: Red | $1600 | $2020 | Town Gate |\n"
                 "blue: Blue | $1600 | $1700 | Town Gate |\n"
                 "green: Green | $1600 | $1600 | Bell Court |\n");
    expect_table(&round, DEEDS,
                 "alder: Alder Row | Red | $10 | build $40 |\n"
                 "anvil: Anvil Lane | Red | $30, 1h | sell +$20 |\n"
                 "apple: Apple Yard | Red | $14 | build $40 |\n"
                 "flour: Flour Mill | Red | 3 x dice | mortgage +$60 |\n"
                 "west: West Ferry | Red | mortgaged | redeem $88 |\n");
    expect_captions(&round, "Turn 1 of 40; Red $1600; [Roll][Build][Redeem][Sell a house]"
                            "[Mortgage][Trade (3 left)][Blue][Green]");
}

TEST(a_sale_shows_the_deeds_group_and_its_price)
{
    struct landlord round = mid_round();
    landlords_play(&round, "roll,?2 3");
    expect_table(&round, DEEDS,
                 "barge: Barge Walk | bank | $9 | for sale, $90 |\n"
                 "bell: Bell Court | Blue | $10 | price $100 |\n"
                 "birch: Birch Road | bank | $11 | price $110 |\n");
    expect_captions(&round, "Turn 1 of 40; Red $1600; Barge Walk $90; [Buy for $90][Auction it]");
    landlords_play(&round, "auction,bid 85");
    expect_captions(&round, "Turn 1 of 40; Green $1600; Barge Walk $90; Top bid $85 by Blue; "
                            "[Pass][Bid $95+ (3 left)][$95][$135]");
}

TEST(an_offer_shows_its_deeds_and_its_cash)
{
    struct landlord round = mid_round();
    landlords_play(&round, "trade blue,take bell,pay 150,send");
    expect_table(&round, DEEDS, "bell: Bell Court | Blue | $10 | in offer, $100 |\n");
    expect_captions(&round, "Turn 1 of 40; Blue $1600; Offer $150 to Blue; [Refuse][Agree]");
}

TEST(an_offer_of_every_deed_fits_the_notes_and_a_few_kilobytes)
{
    struct landlord round = landlords_start("players=6");
    landlords_grant(&round, BLUE, "alder");
    landlords_play(&round, "trade blue,pay 1600");
    for (int square = 0; square < TOWN_SQUARES; square++) {
        if (town_is_deed(square)) {
            round.deeds[square].owner = (int16_t)(square % 2);
            round.offer.deeds |= landlord_deed_bit(square);
        }
    }
    landlords_play(&round, "send");
    landlord_game.retire(&round, GREEN);
    struct buf json = {0};
    view_json_write(&landlord_game, &round, SIDE_NONE, false, &json);
    assert_contains(buf_text(&json), "gilt.\"]");
    assert_in_range(json.len, 1, 10000);
    buf_free(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_shows_tokens_on_its_squares_and_owners_inside_them),
        cmocka_unit_test(every_deed_has_a_cell_of_its_own_for_its_owner),
        cmocka_unit_test(before_the_roll_the_tables_show_the_sides_and_the_movers_deeds),
        cmocka_unit_test(a_sale_shows_the_deeds_group_and_its_price),
        cmocka_unit_test(an_offer_shows_its_deeds_and_its_cash),
        cmocka_unit_test(an_offer_of_every_deed_fits_the_notes_and_a_few_kilobytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
