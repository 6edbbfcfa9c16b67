/* How tournaments are kept, listed and dropped. */
#include <stdio.h>

#include "base/text.h"
#include "tests/support/stepped.h"

enum { ADA = 1, BOB = 2, CY = 3 };

#define LISTS_ADA "\"players\":[\"0000000000000001\"]"
#define LISTS_BOB "\"players\":[\"0000000000000002\"]"
#define LISTS_CY "\"players\":[\"0000000000000003\"]"

static void assert_tournament(struct store *store, const char *id, const char *body,
                              const char *parts)
{
    struct query query = {.kind = QUERY_TOURNAMENT};
    text_copy(query.tournament.id, sizeof query.tournament.id, id);
    query = stepped_answer(store, query);
    assert_string_equal(buf_text(&query.tournament.body), body);
    assert_string_equal(buf_text(&query.tournament.parts), parts);
    query_free(&query);
}

static struct query list_for(struct store *store, player_id player, int64_t from)
{
    return stepped_answer(store, (struct query){.kind = QUERY_TOURNAMENTS,
                                                .tournaments = {.player = player, .from = from}});
}

static size_t count_for(struct store *store, player_id player)
{
    struct query query = list_for(store, player, 0);
    size_t count = query.tournaments.bodies.count;
    query_free(&query);
    return count;
}

TEST(the_last_record_of_a_heading_or_a_part_counts)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    records_add(&batch, RECORD_TOURNAMENT, "cup", "{\"n\":1}");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/b", "old");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/a", "first");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/b", "new");
    records_add(&batch, RECORD_TOURNAMENT_PART, "absent/a", "lost");
    records_add(&batch, RECORD_TOURNAMENT, "cup", "{\"n\":2}");
    stepped_commit(store, &batch);
    assert_tournament(store, "cup", "{\"n\":2}", "a first\nb new\n");

    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/a", "second");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/Z", "{}");
    records_add(&batch, RECORD_TOURNAMENT, "cup", "{");
    stepped_commit(store, &batch);
    store = stepped_crash(store);
    assert_tournament(store, "cup", "{", "Z {}\na second\nb new\n");
    assert_tournament(store, "absent", "", "");
    store_close(store);
}

TEST(a_private_one_is_listed_for_those_whom_it_lists_now)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    records_add(&batch, RECORD_TOURNAMENT, "cup", "{\"private\":true," LISTS_CY "}");
    records_add(&batch, RECORD_TOURNAMENT, "cup", "{\"private\":true," LISTS_ADA "}");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/b", "{" LISTS_ADA "}");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/a", "{" LISTS_BOB "}");
    records_add(&batch, RECORD_TOURNAMENT, "open", "{" LISTS_ADA "}");
    stepped_commit(store, &batch);
    assert_int_equal(count_for(store, ADA), 2);
    assert_int_equal(count_for(store, BOB), 2);
    assert_int_equal(count_for(store, CY), 1);

    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/a", "{" LISTS_CY "}");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cup/b", "{}");
    stepped_commit(store, &batch);
    assert_int_equal(count_for(store, ADA), 2);
    assert_int_equal(count_for(store, BOB), 1);
    assert_int_equal(count_for(store, CY), 2);
    store_close(store);
}

static void add_numbered(struct buf *batch, int number)
{
    char id[16], body[128];
    snprintf(id, sizeof id, "t%d", number);
    snprintf(body, sizeof body, "{\"n\":\"%03d\",\"private\":%s," LISTS_ADA "}", number,
             number % 2 ? "true" : "false");
    records_add(batch, RECORD_TOURNAMENT, id, body);
}

TEST(the_list_is_paged_from_the_one_that_began_last)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    int left = 2 * PAGE_ROWS + 1;
    for (int number = 1; number <= left; number++)
        add_numbered(&batch, number);
    add_numbered(&batch, 1);
    stepped_commit(store, &batch);
    for (int64_t from = 0; left > 0;) {
        struct query page = list_for(store, ADA, from);
        assert_int_equal(page.tournaments.bodies.count, MIN(left, PAGE_ROWS));
        for (size_t i = 0; i < page.tournaments.bodies.count; i++) {
            const char *body = page.tournaments.bodies.items[i];
            assert_int_equal(strtol(body + strlen("{\"n\":\""), NULL, 10), left--);
        }
        from = page.tournaments.next;
        assert_int_equal(from == 0, left == 0);
        query_free(&page);
    }
    store_close(store);
}

static int64_t stopped_time(void *context)
{
    (void)context;
    return 1000;
}

TEST(past_the_limit_only_one_that_is_over_with_no_account_goes_and_frees_its_guests)
{
    struct store_clock clock = {.monotonic_us = stopped_time, .unix_s = stopped_time};
    struct store *store = stepped_new_with((struct store_config){.max_bytes = 1}, &clock);
    struct buf batch = {0};
    records_add_player(&batch, ADA, "{'name':'ada','account':true}");
    records_add_guest(&batch, BOB, 1);
    records_add_guest(&batch, CY, 1);
    records_add(&batch, RECORD_TOURNAMENT, "adas", "{\"over\":true," LISTS_ADA "}");
    records_add(&batch, RECORD_TOURNAMENT, "bobs", "{" LISTS_BOB "}");
    records_add(&batch, RECORD_TOURNAMENT, "cys", "{\"over\":true," LISTS_CY "}");
    records_add(&batch, RECORD_TOURNAMENT_PART, "cys/a", "part");
    stepped_commit(store, &batch);
    store = stepped_reopen(store);
    while (stepped_write(store))
        continue;

    struct proposed_guests guests = store_poll(store).guests;
    assert_true(guests.count == 1 && guests.ids[0] == CY);
    assert_int_equal(stepped_sql(store, "SELECT count(*) FROM tournaments"), 2);
    assert_int_equal(stepped_sql(store, "SELECT count(*) FROM tournament_parts"), 0);
    assert_tournament(store, "cys", "", "");
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_record_of_a_heading_or_a_part_counts),
        cmocka_unit_test(a_private_one_is_listed_for_those_whom_it_lists_now),
        cmocka_unit_test(the_list_is_paged_from_the_one_that_began_last),
        cmocka_unit_test(
            past_the_limit_only_one_that_is_over_with_no_account_goes_and_frees_its_guests),
    };
    return back_end_run_on_both(tests);
}
