#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "store/sqlite/file/schema.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { ADA = 1, BOB = 2, CY = 3 };

static struct store *open_with_players(void)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    for (player_id id = ADA; id <= CY; id++)
        records_add_guest(&batch, id, NEVER);
    stepped_commit(store, &batch);
    return store;
}

static void keep(struct store *store, const struct past_round *round, const char *transcript)
{
    struct buf batch = {0};
    records_add_round(&batch, round, transcript);
    stepped_commit(store, &batch);
}

static void keep_series(struct store *store, const char *room, int64_t rounds, player_id x,
                        player_id o)
{
    for (int64_t number = 1; number <= rounds; number++) {
        struct past_round round = records_round(room, number, x, o);
        keep(store, &round, RECORDS_X_WINS);
    }
}

static struct query ask_round(struct store *store, const char *room, int64_t number)
{
    struct query query = {.kind = QUERY_ROUND, .round = {.number = number}};
    text_copy(query.round.room, sizeof query.round.room, room);
    return stepped_answer(store, query);
}

static void assert_round(struct store *store, const char *room, int64_t asked, int64_t number)
{
    struct query query = ask_round(store, room, asked);
    assert_non_null(query.round.found);
    const struct past_round *round = query.round.found;
    assert_int_equal(round->number, number);
    assert_int_equal(strcasecmp(round->room, room), 0);
    assert_string_equal(round->players[1].name, "twenty-letters-for-o");
    assert_string_equal(buf_text(&query.round.transcript), RECORDS_X_WINS);
    query_free(&query);
}

static void assert_tally(struct tally tally, int64_t won, int64_t drawn, int64_t lost)
{
    assert_int_equal(tally.won, won);
    assert_int_equal(tally.drawn, drawn);
    assert_int_equal(tally.lost, lost);
}

TEST(every_round_of_a_room_is_found_by_number_and_the_latest_by_0)
{
    struct store *store = open_with_players();
    keep_series(store, "k7qm2x", 700, ADA, BOB);
    keep_series(store, "k7qm2xy", 3, ADA, BOB);
    for (int64_t number = 1; number <= 700; number++)
        assert_round(store, "k7qm2x", number, number);
    assert_round(store, "k7qm2x", 0, 700);
    assert_round(store, "K7QM2XY", 0, 3);
    store_close(store);
}

TEST(the_latest_round_of_a_series_from_version_1_is_found)
{
    struct store *store = open_with_players();
    keep_series(store, "k7qm2x", 200, ADA, BOB);
    stepped_apply(store);
    sql_script(sqlite_of(store)->sql,
               "DROP TABLE room_blocks; ALTER TABLE players ADD COLUMN position;"
               "DROP TABLE tournaments; DROP TABLE tournament_parts; DROP TABLE tournament_players;"
               "ALTER TABLE ratings DROP COLUMN volatility; ALTER TABLE ratings DROP COLUMN played;"
               "PRAGMA user_version = 1");
    store = stepped_reopen(store);
    assert_round(store, "k7qm2x", 0, 200);
    store_close(store);
}

TEST(a_missing_round_is_told_from_a_missing_room)
{
    struct store *store = open_with_players();
    keep_series(store, "k7qm2x", 2, ADA, BOB);
    const int64_t numbers[] = {3, -1, INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct query query = ask_round(store, "k7qm2x", numbers[i]);
        assert_true(!query.round.found && query.round.room_has_others);
    }
    const char *const rooms[] = {"k7qm2", "", "\"", "*", "a b", "a,b", "k7qm2x\" OR \"a", "\xff("};
    for (size_t i = 0; i < COUNT_OF(rooms) * 2; i++) {
        struct query query = ask_round(store, rooms[i / 2], (int64_t)(i % 2));
        assert_true(!query.round.found && !query.round.room_has_others);
    }
    store_close(store);
}

TEST(a_players_past_is_paged_from_the_newest)
{
    struct store *store = open_with_players();
    keep_series(store, "mine", 2 * PAGE_ROWS, ADA, BOB);
    keep_series(store, "theirs", 5, BOB, CY);
    int64_t expected = 2 * PAGE_ROWS;
    int64_t next = 0;
    do {
        struct query page = stepped_answer(
            store, (struct query){.kind = QUERY_PAST, .past = {.player = ADA, .from = next}});
        assert_int_equal(page.past.rounds.count, PAGE_ROWS);
        for (size_t i = 0; i < page.past.rounds.count; i++) {
            const struct past_round *round = page.past.rounds.items[i];
            assert_string_equal(round->room, "mine");
            assert_int_equal(round->number, expected--);
        }
        next = page.past.next;
        query_free(&page);
    } while (next != 0);
    assert_int_equal(expected, 0);
    store_close(store);
}

static size_t count_rows(struct store *store, enum query_kind kind, player_id player)
{
    struct query past = {.kind = QUERY_PAST, .past = {.player = player}};
    struct query results = {.kind = QUERY_RESULTS, .results = {.player = player}};
    struct query query = stepped_answer(store, kind == QUERY_PAST ? past : results);
    size_t count = kind == QUERY_PAST ? query.past.rounds.count : query.results.rows.count;
    query_free(&query);
    return count;
}

TEST(a_deleted_player_has_no_past_but_the_opponent_keeps_it_whole)
{
    struct store *store = open_with_players();
    keep_series(store, "before", 3, ADA, BOB);
    assert_int_equal(count_rows(store, QUERY_RESULTS, BOB), 1);
    struct buf batch = {0};
    records_add_player(&batch, BOB, "%s", "");
    stepped_commit(store, &batch);
    keep_series(store, "after", 1, ADA, BOB);

    assert_int_equal(count_rows(store, QUERY_PAST, BOB), 0);
    assert_int_equal(count_rows(store, QUERY_RESULTS, BOB), 0);
    assert_int_equal(count_rows(store, QUERY_PAST, ADA), 4);
    assert_round(store, "before", 2, 2);
    store_close(store);
}

static void keep_unwon(struct store *store, const char *reason, const char *transcript)
{
    struct past_round round = records_round(reason, 1, ADA, BOB);
    memset(round.place, 0, sizeof round.place);
    text_copy(round.reason, sizeof round.reason, reason);
    keep(store, &round, transcript);
}

TEST(results_leave_out_rounds_against_oneself_and_those_broken_off)
{
    struct store *store = open_with_players();
    keep_series(store, "won", 3, ADA, BOB);
    keep_series(store, "lost", 2, 0, ADA);
    keep_series(store, "alone", 4, ADA, ADA);
    keep_unwon(store, "agreed", "b2");
    keep_unwon(store, "closed", "b2");
    keep_unwon(store, "abandoned", "b2");

    struct query query =
        stepped_answer(store, (struct query){.kind = QUERY_RESULTS, .results = {.player = ADA}});
    assert_int_equal(query.results.rows.count, 1);
    const struct result_row *row = query.results.rows.items[0];
    assert_string_equal(row->game->id, "tictactoe");
    assert_tally(row->tally, 3, 1, 2);
    query_free(&query);
    assert_int_equal(count_rows(store, QUERY_PAST, ADA), 12);
    store_close(store);
}

static struct query stats_of(const char *variant, enum played_by by)
{
    return (struct query){.kind = QUERY_STATS,
                          .stats = {.variant = variants_named(variant), .by = by}};
}

TEST(statistics_count_openings_and_cells)
{
    struct store *store = open_with_players();
    keep_series(store, "centre", 2, ADA, BOB);
    keep_unwon(store, "agreed", "a1,b2");
    keep_unwon(store, "closed", "c3");

    struct query stats = stepped_answer(store, stats_of("tictactoe size=3", BY_PEOPLE));
    assert_int_equal(stats.stats.rounds, 3);
    assert_int_equal(stats.stats.openings.count, 2);
    const struct opening_row *first = stats.stats.openings.items[0];
    const struct opening_row *second = stats.stats.openings.items[1];
    assert_string_equal(first->move, "b2");
    assert_tally(first->tally, 2, 0, 0);
    assert_string_equal(second->move, "a1");
    assert_tally(second->tally, 0, 1, 0);

    const struct cell_row cells[] = {{0, 3, 2}, {1, 2, 0}, {2, 2, 0}, {4, 3, 2}, {8, 2, 2}};
    assert_int_equal(stats.stats.cells.count, COUNT_OF(cells));
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const struct cell_row *cell = stats.stats.cells.items[i];
        assert_int_equal(cell->cell, cells[i].cell);
        assert_int_equal(cell->taken, cells[i].taken);
        assert_int_equal(cell->by_winner, cells[i].by_winner);
    }
    query_free(&stats);
    store_close(store);
}

TEST(statistics_keep_variants_and_bots_apart_and_follow_the_side_that_began)
{
    struct store *store = open_with_players();
    struct past_round round = records_round("room", 1, ADA, BOB);
    keep(store, &round, RECORDS_X_WINS);
    round.with_bots = true;
    keep(store, &round, RECORDS_X_WINS);
    keep(store, &round, RECORDS_X_WINS);
    records_set_variant(&round, "tictactoe first=o");
    keep(store, &round, "b2");

    assert_int_equal(stepped_count(store, stats_of("tictactoe", BY_PEOPLE)), 1);
    assert_int_equal(stepped_count(store, stats_of("tictactoe", BY_BOTS)), 2);
    assert_int_equal(stepped_count(store, stats_of("tictactoe", BY_ALL)), 3);
    assert_int_equal(stepped_count(store, stats_of("gomoku", BY_ALL)), 0);
    struct query stats = stepped_answer(store, stats_of("tictactoe first=o", BY_ALL));
    assert_int_equal(stats.stats.openings.count, 1);
    assert_tally(((struct opening_row *)stats.stats.openings.items[0])->tally, 0, 0, 1);
    query_free(&stats);
    store_close(store);
}

TEST(rounds_that_cannot_be_read_or_replayed_do_not_stop_the_rest)
{
    struct store *store = open_with_players();
    struct buf batch = {0};
    records_add(&batch, RECORD_ROUND, "torn", "1\ttictactoe");
    records_add(&batch, RECORD_ROUND, "void", "");
    stepped_commit(store, &batch);
    struct past_round round = records_round("odd", 1, ADA, BOB);
    keep(store, &round, "z9,,");
    text_copy(round.variant, sizeof round.variant, "unheard-of");
    keep(store, &round, "b2");
    keep_series(store, "sound", 1, ADA, BOB);

    assert_round(store, "sound", 0, 1);
    assert_int_equal(count_rows(store, QUERY_PAST, ADA), 3);
    assert_int_equal(count_rows(store, QUERY_RESULTS, ADA), 1);
    store_close(store);
}

TEST(a_round_takes_under_300_bytes_even_if_no_two_share_a_room_or_a_player)
{
    enum { ROUNDS = 10000 };
    struct store *store = stepped_new();
    int64_t empty_bytes = schema_used_bytes(sqlite_of(store)->sql);
    struct rng rng = {1};
    for (size_t i = 0; i < ROUNDS; i++) {
        struct past_round round = records_round("", 1, rng_next(&rng) >> 1, rng_next(&rng) >> 1);
        snprintf(round.room, sizeof round.room, "%013" PRIx64, rng_next(&rng) >> 12);
        keep(store, &round, "b2,a1,c1,a3,a2,c2,b1,b3,c3");
    }
    stepped_apply(store);
    assert_in_range((schema_used_bytes(sqlite_of(store)->sql) - empty_bytes) / ROUNDS, 150, 299);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_round_of_a_room_is_found_by_number_and_the_latest_by_0),
        cmocka_unit_test(a_missing_round_is_told_from_a_missing_room),
        cmocka_unit_test(a_players_past_is_paged_from_the_newest),
        cmocka_unit_test(a_deleted_player_has_no_past_but_the_opponent_keeps_it_whole),
        cmocka_unit_test(results_leave_out_rounds_against_oneself_and_those_broken_off),
        cmocka_unit_test(statistics_count_openings_and_cells),
        cmocka_unit_test(statistics_keep_variants_and_bots_apart_and_follow_the_side_that_began),
        cmocka_unit_test(rounds_that_cannot_be_read_or_replayed_do_not_stop_the_rest),
    };
    const struct CMUnitTest on_sqlite[] = {
        cmocka_unit_test(the_latest_round_of_a_series_from_version_1_is_found),
        cmocka_unit_test(a_round_takes_under_300_bytes_even_if_no_two_share_a_room_or_a_player),
    };
    return back_end_run_on_both(tests) + cmocka_run_group_tests(on_sqlite, NULL, NULL);
}
