/* Listing finished rounds by each filter. */
#include "base/text.h"
#include "games/registry.h"
#include "tests/support/stepped.h"

enum { ADA = 1, BOB = 2, CY = 3, HOST = 4, ROUNDS = 12 * PAGE_ROWS };

/* Every second round is cy's, every third is of gomoku in another room, every fifth is of
 * that tournament, and all are private but every seventh. */
static struct past_round round_numbered(int64_t number, const char *tournament)
{
    struct past_round round =
        records_round(number % 3 ? "main" : "side", number, ADA, number % 2 ? BOB : CY);
    records_set_variant(&round, number % 3 ? "tictactoe" : "gomoku");
    text_copy(round.tournament, sizeof round.tournament, number % 5 ? "" : tournament);
    round.is_private = number % 7 != 0;
    round.hosts = (struct hosts){.count = 1, .ids = {HOST}};
    return round;
}

static struct store *open_with_rounds(const char *tournament)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    for (player_id id = ADA; id <= HOST; id++)
        records_add_guest(&batch, id, NEVER);
    for (int64_t number = 1; number <= ROUNDS; number++) {
        struct past_round round = round_numbered(number, tournament);
        records_add_round(&batch, &round, "b2");
    }
    stepped_commit(store, &batch);
    return store;
}

/* Through all of its pages, newest first. */
static void assert_lists_every(struct store *store, int64_t step, struct past_query filter)
{
    int64_t expected = ROUNDS / step * step;
    do {
        struct query page =
            stepped_answer(store, (struct query){.kind = QUERY_PAST, .past = filter});
        assert_int_equal(page.past.rounds.count, MIN(PAGE_ROWS, expected / step));
        for (size_t i = 0; i < page.past.rounds.count; i++, expected -= step)
            assert_int_equal(((struct past_round *)page.past.rounds.items[i])->number, expected);
        filter.from = page.past.next;
        query_free(&page);
    } while (filter.from != 0);
    assert_int_equal(expected, 0);
}

TEST(each_filter_narrows_the_list_alone_and_with_others)
{
    struct store *store = open_with_rounds("cup");
    const struct game *gomoku = registry_find("gomoku");
    assert_lists_every(store, 1, (struct past_query){.asker = ADA});
    assert_lists_every(store, 2, (struct past_query){.asker = ADA, .player = CY});
    assert_lists_every(store, 3, (struct past_query){.asker = ADA, .game = gomoku});
    assert_lists_every(store, 3, (struct past_query){.asker = ADA, .room = "side"});
    assert_lists_every(store, 5, (struct past_query){.asker = ADA, .tournament = "cup"});
    assert_lists_every(
        store, 30,
        (struct past_query){.asker = ADA, .player = CY, .game = gomoku, .tournament = "cup"});
    store_close(store);
}

TEST(private_rounds_are_passed_over_however_many_lie_between)
{
    struct store *store = open_with_rounds("");
    assert_lists_every(store, 7, (struct past_query){.player = ADA});
    assert_lists_every(store, 21, (struct past_query){.room = "side"});
    assert_lists_every(store, 3, (struct past_query){.room = "side", .is_insider = true});
    assert_lists_every(store, 3, (struct past_query){.room = "side", .asker = HOST});
    store_close(store);
}

TEST(a_private_tournament_s_rounds_are_listed_by_its_code_but_not_by_name_or_game)
{
    struct store *store = open_with_rounds("cup");
    assert_lists_every(store, 5, (struct past_query){.tournament = "cup"});
    assert_lists_every(store, 7, (struct past_query){.player = ADA});
    assert_lists_every(store, 21, (struct past_query){.game = registry_find("gomoku")});
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_filter_narrows_the_list_alone_and_with_others),
        cmocka_unit_test(private_rounds_are_passed_over_however_many_lie_between),
        cmocka_unit_test(
            a_private_tournament_s_rounds_are_listed_by_its_code_but_not_by_name_or_game),
    };
    return back_end_run_on_both(tests);
}
