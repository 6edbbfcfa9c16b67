#include "base/buf.h"
#include "tests/support/test.h"
#include "ui/room/view.h"

/* In the text, ' stands for ". */
static struct ui_view *parse(const char *text)
{
    struct buf copy = {0};
    for (; *text; text++)
        buf_add_char(&copy, (char)(*text == '\'' ? '"' : *text));
    cJSON *json = json_read(copy.data, copy.len, NULL);
    assert_non_null(json);
    struct ui_view *view = ui_view_parse(json);
    cJSON_Delete(json);
    buf_free(&copy);
    return view;
}

static void assert_word(const struct ui_grid *grid, size_t cell, size_t nth, const char *expected)
{
    char word[UI_VIEW_WORD_SIZE];
    assert_int_equal(ui_view_cell_word(grid, cell, nth, word), *expected != '\0');
    assert_string_equal(word, expected);
}

TEST(reads_a_grid)
{
    struct ui_view *view = parse(
        "{'zones':[{'kind':'later'},{'kind':'grid','cells':['x..','..o'],'cols':'a b c','rows':'10 "
        "9',"
        "'last':[5],'win':[0,5,6,-1,0.5,'x']}],'legend':[{'key':'x','text':'X','color':'blue',"
        "'shape':'cross'}],'choices':[{'word':'q','label':'Queen'}]}");
    const struct ui_grid *grid = ui_view_grid(view);
    assert_int_equal(view->zone_count, 1);
    assert_string_equal(grid->cells, "x....o");
    assert_memory_equal(grid->marks, "\2\0\0\0\0\3", 6);
    assert_word(grid, 2, 0, "c10");
    assert_word(grid, 2, 1, "");
    assert_int_equal(ui_view_symbol(view, 'x').shape, UI_SHAPE_CROSS);
    assert_int_equal(ui_view_symbol(view, 'x').color, UI_COLOR_BLUE);
    assert_string_equal(ui_view_symbol(view, 'o').glyph, "o");
    assert_string_equal(ui_view_caption(view, "q"), "Queen");
    assert_string_equal(ui_view_caption(view, "r"), "r");
    free(view);
}

TEST(a_cell_may_stand_for_a_column_or_for_spots)
{
    struct ui_view *view = parse(
        "{'zones':[{'kind':'grid','cells':['..','..'],'cols':'1 2','rows':'a b','pick':'column'},"
        "{'kind':'grid','cells':['..'],'pick':'spot','spots':[{'word':'r1','cell':1},"
        "{'word':'far','cell':2},{'word':'r2','cell':1}]}]}");
    assert_word(view->zones[0].grid, 3, 0, "2");
    assert_int_equal(view->zones[1].grid->spot_count, 2);
    assert_word(view->zones[1].grid, 0, 0, "");
    assert_word(view->zones[1].grid, 1, 1, "r2");
    free(view);
}

TEST(no_escape_code_gets_through)
{
    struct ui_view *view =
        parse("{'zones':[{'kind':'grid','cells':['\\u001b.'],'cols':'\\u001b[2J "
              "b'},{'kind':'row','label':'\\u009b',"
              "'items':[{'text':'\\u0007','glyph':'\\u202e'},7]}],'notes':['a\\nb',1],"
              "'legend':[{'key':'.','text':'\\u001bcc','glyph':'wide'}]}");
    const struct ui_row *row = view->zones[1].row;
    assert_string_equal(view->zones[0].grid->cells, "?.");
    assert_string_equal(view->zones[0].grid->col_labels[0], "?[");
    assert_string_equal(row->label, "?");
    assert_string_equal(row->items[0].text, "?");
    assert_string_equal(row->items[0].glyph, "?");
    assert_string_equal(row->items[1].word, "");
    assert_string_equal(view->notes[0], "a?b");
    assert_string_equal(view->legend[0].glyph, "?c");
    free(view);
}

static struct ui_view *parse_repeated(const char *before, const char *element, int count,
                                      const char *after)
{
    struct buf text = {0};
    buf_add_text(&text, before);
    for (int i = 0; i < count; i++)
        buf_printf(&text, "%s%s", i ? "," : "", element);
    buf_add_text(&text, after);
    struct ui_view *view = parse(text.data);
    buf_free(&text);
    return view;
}

TEST(a_misshapen_or_oversized_view_is_refused)
{
    assert_null(parse("{}"));
    assert_null(parse("{'zones':[{'kind':'grid'}]}"));
    assert_null(parse("{'zones':[{'kind':'grid','cells':['']}]}"));
    assert_null(parse("{'zones':[{'kind':'grid','cells':['..','.']}]}"));
    assert_null(parse("{'zones':[{'kind':'grid','cells':['...........................']}]}"));
    assert_null(
        parse_repeated("{'zones':[{'kind':'grid','cells':[", "'.'", UI_VIEW_MAX_SPAN + 1, "]}]}"));

    struct ui_view *view = parse_repeated("{'zones':[{'kind':'row','items':[", "{}", 5000, "]}]}");
    assert_int_equal(view->zones[0].row->count, UI_VIEW_MAX_LIST);
    free(view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_grid),
        cmocka_unit_test(a_cell_may_stand_for_a_column_or_for_spots),
        cmocka_unit_test(no_escape_code_gets_through),
        cmocka_unit_test(a_misshapen_or_oversized_view_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
