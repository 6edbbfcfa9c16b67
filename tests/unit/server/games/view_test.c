/* Building a view past its caps, which must cost only what does not fit. */
#include "games/view.h"
#include "tests/support/test.h"

enum { EXTRA = 3 };

static struct view view;

static void expect_overflow(size_t count, const char *cap)
{
    struct view_overflow overflow = view_total_overflow(&view);
    assert_int_equal(overflow.count, count);
    assert_string_equal(overflow.cap, cap);
}

TEST(spots_past_the_cap_are_counted_and_harm_no_other)
{
    view_clear(&view);
    struct view_grid *grid = view_add_grid(&view, VIEW_MAX_SPAN, VIEW_MAX_SPAN);
    for (size_t cell = 0; cell < VIEW_MAX_SPOTS; cell++)
        view_add_spot(grid, "kept", cell);
    assert_int_equal(view_total_overflow(&view).count, 0);
    for (size_t i = 0; i < EXTRA; i++)
        view_add_spot(grid, "lost", 0)->count = 1;
    expect_overflow(EXTRA, "VIEW_MAX_SPOTS");
    assert_int_equal(grid->spot_count, VIEW_MAX_SPOTS);
    assert_string_equal(grid->spots[VIEW_MAX_SPOTS - 1].word, "kept");
}

TEST(zones_and_items_past_their_caps_are_counted)
{
    view_clear(&view);
    struct view_row *row = view_add_row(&view, "Hand");
    for (size_t i = 0; i < VIEW_MAX_ZONES - 1 + EXTRA; i++)
        view_add_spot(view_add_grid(&view, 1, 1), "spot", 0);
    expect_overflow(EXTRA, "VIEW_MAX_ZONES");
    for (size_t i = 0; i <= VIEW_MAX_ITEMS; i++)
        view_add_item(row)->color = COLOR_RED;
    expect_overflow(EXTRA + 1, "VIEW_MAX_ITEMS");
    assert_int_equal(view.zone_count, VIEW_MAX_ZONES);
    assert_int_equal(row->count, VIEW_MAX_ITEMS);
}

TEST(a_grid_is_cut_to_the_widest_span)
{
    view_clear(&view);
    assert_int_equal(view_add_grid(&view, 2, VIEW_MAX_SPAN + 1)->cols, VIEW_MAX_SPAN);
    expect_overflow(1, "VIEW_MAX_SPAN");
}

TEST(rows_and_columns_past_the_caps_of_a_table_are_counted)
{
    static const char *const heads[] = {"a", "b", "c", "d", "e", "f", NULL};
    view_clear(&view);
    struct view_table *table = view_add_table(&view, NULL, heads + 1);
    for (size_t i = 0; i <= VIEW_MAX_TABLE_ROWS; i++)
        view_set_cell(view_add_table_row(table), 0, "%zu", i);
    expect_overflow(1, "VIEW_MAX_TABLE_ROWS");
    assert_int_equal(table->count, VIEW_MAX_TABLE_ROWS);
    view_set_cell(&table->rows[0], VIEW_MAX_TABLE_COLS, "lost");
    expect_overflow(2, "VIEW_MAX_TABLE_COLS");
    assert_int_equal(view_table_cols(view_add_table(&view, NULL, heads)), 0);
    expect_overflow(3, "VIEW_MAX_TABLE_COLS");
}

TEST(values_choices_and_notes_past_their_caps_are_counted)
{
    view_clear(&view);
    for (size_t i = 0; i <= VIEW_MAX_VALUES; i++)
        view_add_value(&view, "Value", "%zu", i);
    expect_overflow(1, "VIEW_MAX_VALUES");
    for (size_t i = 0; i <= VIEW_MAX_CHOICES; i++)
        view_add_choice(&view, "word", "%zu", i);
    expect_overflow(2, "VIEW_MAX_CHOICES");
    for (size_t i = 0; i <= VIEW_MAX_NOTES; i++)
        view_add_note(&view, "%zu", i);
    expect_overflow(3, "VIEW_MAX_NOTES");
    assert_int_equal(view.value_count, VIEW_MAX_VALUES);
    assert_int_equal(view.choice_count, VIEW_MAX_CHOICES);
    assert_int_equal(view.note_count, VIEW_MAX_NOTES);
    view_clear(&view);
    assert_int_equal(view_total_overflow(&view).count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spots_past_the_cap_are_counted_and_harm_no_other),
        cmocka_unit_test(zones_and_items_past_their_caps_are_counted),
        cmocka_unit_test(a_grid_is_cut_to_the_widest_span),
        cmocka_unit_test(rows_and_columns_past_the_caps_of_a_table_are_counted),
        cmocka_unit_test(values_choices_and_notes_past_their_caps_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
