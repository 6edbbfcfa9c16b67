#include "games/registry.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"

enum { ADA = 1, BOB = 2 };

static const struct query first_token = {.kind = QUERY_PLAYER, .player = {.token_hash = "first"}};
static const struct query second_token = {.kind = QUERY_PLAYER, .player = {.token_hash = "second"}};

static struct query ask_leaders(struct store *store)
{
    struct query query = {.kind = QUERY_LEADERS, .leaders = {.game = registry_find("gomoku")}};
    return stepped_answer(store, query);
}

static void keep_player(struct store *store, player_id id, const char *body)
{
    struct buf batch = {0};
    records_add_player(&batch, id, "%s", body);
    stepped_commit(store, &batch);
}

TEST(a_player_is_found_by_id_and_by_each_token_that_they_still_have)
{
    struct store *store = stepped_new();
    keep_player(store, INT64_MAX, "{'tokens':[{'hash':'first','expires':1},{'hash':'second'}]}");
    assert_true(stepped_finds(store, first_token));
    keep_player(store, INT64_MAX, "{'tokens':[{'hash':'second','expires':2}]}");
    assert_false(stepped_finds(store, first_token));

    struct query query = stepped_answer(store, second_token);
    assert_true(query.player.found && query.player.id == INT64_MAX);
    assert_string_equal(buf_text(&query.player.record),
                        "{\"tokens\":[{\"hash\":\"second\",\"expires\":2}]}");
    query_free(&query);
    assert_true(
        stepped_finds(store, (struct query){.kind = QUERY_PLAYER, .player = {.id = INT64_MAX}}));
    assert_false(stepped_finds(store, (struct query){.kind = QUERY_PLAYER, .player = {.id = BOB}}));
    store_close(store);
}

TEST(deleting_a_player_leaves_no_row)
{
    struct store *store = stepped_new();
    keep_player(store, ADA,
                "{'name':'ada','account':true,'tokens':[{'hash':'first','expires':1}],"
                "'ratings':{'gomoku':{'rating':1500,'deviation':90,'rounds':1}}}");
    const char *count = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM tokens) +"
                        " (SELECT count(*) FROM ratings)";
    stepped_apply(store);
    assert_int_equal(stepped_sql(store, "%s", count), 3);
    keep_player(store, ADA, "");
    stepped_apply(store);
    assert_int_equal(stepped_sql(store, "%s", count), 0);
    store_close(store);
}

TEST(leaders_are_ranked_by_the_low_end_of_their_rating)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    for (int i = 1; i <= PAGE_ROWS + 10; i++)
        records_add_player(&batch, (player_id)i,
                           "{'name':'p%d','account':true,'ratings':{"
                           "'gomoku':{'rating':%d.5,'deviation':%d,'rounds':%d},"
                           "'connect4':{'rating':3000,'deviation':1,'rounds':1}}}",
                           i, 1500 + i, 50 + i, i);
    stepped_commit(store, &batch);

    struct query query = ask_leaders(store);
    assert_int_equal(query.leaders.rows.count, PAGE_ROWS);
    for (size_t i = 0; i < PAGE_ROWS; i++)
        assert_int_equal(((struct leader_row *)query.leaders.rows.items[i])->rounds, i + 1);
    const struct leader_row *top = query.leaders.rows.items[0];
    assert_string_equal(top->name, "p1");
    assert_true(top->glicko.rating == 1501.5 && top->glicko.deviation == 51);
    query_free(&query);
    store_close(store);
}

TEST(an_active_player_leads_however_many_idle_ones_were_stored_above)
{
    enum { IDLE = 10 * PAGE_ROWS, NOW_S = 2000000000 };
    struct store *store = stepped_new();
    struct buf batch = {0};
    for (int i = 0; i <= IDLE; i++)
        records_add_player(
            &batch, (player_id)i + 1,
            "{'name':'p%d','account':true,'ratings':{'gomoku':"
            "{'rating':%d,'deviation':50,'volatility':0.06,'rounds':9,'played':%d}}}",
            i, i < IDLE ? 1600 : 1500, i < IDLE ? 1 : NOW_S);
    stepped_commit(store, &batch);
    struct query query = {.kind = QUERY_LEADERS,
                          .leaders = {.game = registry_find("gomoku"), .now_s = NOW_S}};
    query = stepped_answer(store, query);
    assert_int_equal(query.leaders.rows.count, PAGE_ROWS);
    assert_int_equal(((struct leader_row *)query.leaders.rows.items[0])->played_s, NOW_S);
    assert_string_equal(((struct leader_row *)query.leaders.rows.items[1])->name, "p0");
    query_free(&query);
    store_close(store);
}

TEST(text_comes_back_as_it_was_given)
{
    const char *body = "{\"name\":\"\\\"{a,b}\\\\ NULL; -- \u265e\U0001f3b2\"}";
    struct store *store = stepped_new();
    keep_player(store, ADA, body);
    struct query query =
        stepped_answer(store, (struct query){.kind = QUERY_PLAYER, .player = {.id = ADA}});
    assert_string_equal(buf_text(&query.player.record), body);
    query_free(&query);
    store_close(store);
}

TEST(a_body_of_any_shape_is_kept_and_handed_back)
{
    const char *const bodies[] = {
        "{",
        "\xff",
        "7",
        "[1]",
        "null",
        "{'name':[],'account':1,'tokens':'x','ratings':3}",
        "{'tokens':['x',{},{'hash':null,'expires':'soon'}],'ratings':{'gomoku':{},'a':'b'}}",
        "{'ratings':[{'rating':1,'deviation':1,'rounds':1}]}",
    };
    struct store *store = stepped_new();
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        keep_player(store, ADA, bodies[i]);
        struct query query =
            stepped_answer(store, (struct query){.kind = QUERY_PLAYER, .player = {.id = ADA}});
        assert_int_equal(query.player.record.len, strlen(bodies[i]));
        query_free(&query);
        assert_int_equal(ask_leaders(store).leaders.rows.count, 0);
    }
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_found_by_id_and_by_each_token_that_they_still_have),
        cmocka_unit_test(deleting_a_player_leaves_no_row),
        cmocka_unit_test(leaders_are_ranked_by_the_low_end_of_their_rating),
        cmocka_unit_test(an_active_player_leads_however_many_idle_ones_were_stored_above),
        cmocka_unit_test(text_comes_back_as_it_was_given),
        cmocka_unit_test(a_body_of_any_shape_is_kept_and_handed_back),
    };
    return back_end_run_on_both(tests);
}
