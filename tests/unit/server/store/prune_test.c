#include <inttypes.h>
#include <stdio.h>

#include "store/tuning.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { MAX_BYTES = 256 * KIB, NOW_S = 1000000, ADA = 1, BOB = 2, CY = 3 };

struct garden {
    struct store *store;
    int64_t now_s;
    size_t logs;
    player_id in_use; /* the one guest whom the core would keep */
    struct buf batch;
    int64_t rounds;
};

static int64_t garden_time(void *context)
{
    return ((const struct garden *)context)->now_s;
}

static void count_event(void *context, enum log_level level, const char *event,
                        const char *const *fields)
{
    (void)level, (void)fields;
    assert_string_equal(event, "max_data_reached");
    ((struct garden *)context)->logs++;
}

static void garden_open(struct garden *garden)
{
    *garden = (struct garden){0};
    struct store_config config = {.max_bytes = MAX_BYTES, .context = garden, .log = count_event};
    struct store_clock clock = {
        .context = garden, .monotonic_us = garden_time, .unix_s = garden_time};
    garden->store = stepped_new_with(config, &clock);
}

static void garden_close(struct garden *garden)
{
    store_close(garden->store);
}

static void run_writer(struct garden *garden)
{
    store_submit(garden->store);
    while (stepped_write(garden->store))
        continue;
}

/* Answers as the core would, until nothing more is proposed. */
static void finish_pruning(struct garden *garden)
{
    struct store_news news;
    do {
        run_writer(garden);
        news = store_poll(garden->store);
        assert_null(news.failure);
        for (size_t i = 0; i < news.guests.count; i++)
            if (news.guests.ids[i] != garden->in_use)
                records_add_player(&garden->batch, news.guests.ids[i], "%s", "");
        stepped_record(garden->store, &garden->batch);
    } while (news.guests.count > 0);
}

static void start_pruning(struct garden *garden, int64_t now_s)
{
    garden->now_s = now_s;
    stepped_record(garden->store, &garden->batch);
    store_hurry(garden->store);
    run_writer(garden);
}

static void prune(struct garden *garden, int64_t now_s)
{
    start_pruning(garden, now_s);
    finish_pruning(garden);
    stepped_apply(garden->store); /* the deletions leave the journal */
}

/* Stores the batch before the pruner looks at it, which it does in the next call of `prune`. */
static void restart(struct garden *garden)
{
    stepped_commit(garden->store, &garden->batch);
    garden->store = stepped_reopen(garden->store);
}

/* Each in a room of its own, which is named by its number, against a stranger. */
static void add_rounds(struct garden *garden, size_t count, player_id player)
{
    for (size_t i = 0; i < count; i++) {
        garden->rounds++;
        struct past_round round =
            records_round("", 1, player, rng_mix((uint64_t)garden->rounds) >> 1);
        snprintf(round.room, sizeof round.room, "%" PRId64, garden->rounds);
        records_add_round(&garden->batch, &round, RECORDS_X_WINS);
    }
}

static bool has_round(struct garden *garden, int64_t number)
{
    struct query query = {.kind = QUERY_ROUND, .round = {.number = 0}};
    snprintf(query.round.room, sizeof query.round.room, "%" PRId64, number);
    return stepped_finds(garden->store, query);
}

static bool has_player(struct garden *garden, player_id id)
{
    return stepped_finds(garden->store, (struct query){.kind = QUERY_PLAYER, .player = {.id = id}});
}

TEST(the_oldest_rounds_of_guests_go_and_their_statistics_stay)
{
    struct garden garden;
    garden_open(&garden);
    records_add_guest(&garden.batch, ADA, NEVER);
    records_add_guest(&garden.batch, BOB, NEVER);
    add_rounds(&garden, 1, ADA);
    add_rounds(&garden, 1, BOB);
    prune(&garden, NOW_S);
    assert_true(has_round(&garden, 2) && garden.logs == 0);

    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    for (size_t i = 0; i < 60; i++) {
        add_rounds(&garden, 300, BOB);
        prune(&garden, NOW_S);
        assert_true(back_end()->kept_bytes(garden.store) <= MAX_BYTES);
        assert_true(has_round(&garden, garden.rounds - 299));
    }
    assert_true(has_round(&garden, 1) && !has_round(&garden, 2) && has_player(&garden, BOB));
    struct query stats = {.kind = QUERY_STATS, .stats = {.variant = variants_named("tictactoe")}};
    assert_int_equal(stepped_count(garden.store, stats), garden.rounds);
    assert_int_equal(garden.logs, 1);
    garden_close(&garden);
}

TEST(rounds_of_accounts_stay_past_the_limit_until_the_account_is_deleted)
{
    struct garden garden;
    garden_open(&garden);
    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    records_add_guest(&garden.batch, BOB, NEVER);
    add_rounds(&garden, 3000, ADA);
    prune(&garden, NOW_S);
    assert_true(back_end()->kept_bytes(garden.store) > MAX_BYTES);
    assert_true(has_round(&garden, 1) && has_player(&garden, BOB));

    records_add_player(&garden.batch, ADA, "%s", "");
    prune(&garden, NOW_S + PRUNE_AGAIN_S);
    assert_true(back_end()->kept_bytes(garden.store) <= MAX_BYTES);
    assert_false(has_round(&garden, 1));
    garden_close(&garden);
}

TEST(a_round_stays_for_the_account_that_hosted_it)
{
    struct garden garden;
    garden_open(&garden);
    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    struct past_round hosted = records_round("0", 1, BOB, CY);
    hosted.hosts = (struct hosts){.count = 1, .ids = {ADA}};
    records_add_round(&garden.batch, &hosted, RECORDS_X_WINS);
    add_rounds(&garden, 3000, BOB);
    prune(&garden, NOW_S);
    assert_true(has_round(&garden, 0) && !has_round(&garden, 1));
    garden_close(&garden);
}

TEST(expired_guests_go_unless_they_are_in_use)
{
    enum { UNREADABLE = 4, ACCOUNT = 5 };
    struct garden garden;
    garden_open(&garden);
    records_add_guest(&garden.batch, ADA, NOW_S - 1);
    records_add_guest(&garden.batch, BOB, NOW_S - 1);
    records_add_guest(&garden.batch, CY, NOW_S + 1);
    records_add_player(&garden.batch, UNREADABLE, "{");
    records_add_player(&garden.batch, ACCOUNT, "{'name':'eve','account':true,'tokens':[]}");
    garden.in_use = BOB;
    restart(&garden);
    prune(&garden, NOW_S);
    for (player_id id = ADA; id <= ACCOUNT; id++)
        assert_int_equal(has_player(&garden, id), id != ADA);

    add_rounds(&garden, 1, BOB);
    prune(&garden, NOW_S + PRUNE_AGAIN_S);
    assert_false(has_player(&garden, CY));
    garden_close(&garden);
}

TEST(the_store_only_proposes_and_waits_for_the_answer)
{
    enum { GUESTS = 2 * PROPOSED_GUESTS_MAX };
    struct garden garden;
    garden_open(&garden);
    for (player_id id = 1; id <= GUESTS; id++)
        records_add_guest(&garden.batch, id, NOW_S - 1);
    restart(&garden);
    start_pruning(&garden, NOW_S);
    for (player_id first = 1; first <= GUESTS; first += PROPOSED_GUESTS_MAX) {
        struct proposed_guests guests = store_poll(garden.store).guests;
        assert_int_equal(guests.count, PROPOSED_GUESTS_MAX);
        assert_int_equal(guests.ids[0], first);
        assert_false(stepped_write(garden.store));
        run_writer(&garden);
    }
    assert_int_equal(stepped_sql(garden.store, "SELECT count(*) FROM players"), GUESTS);
    garden_close(&garden);
}

TEST(a_guest_who_registers_during_a_sweep_is_spared)
{
    for (size_t steps = 0; steps < 5; steps++) {
        struct garden garden;
        garden_open(&garden);
        records_add_guest(&garden.batch, ADA, NOW_S - 1);
        records_add_guest(&garden.batch, BOB, NOW_S - 1);
        restart(&garden);
        garden.now_s = NOW_S;
        for (size_t i = 0; i < steps; i++)
            stepped_write(garden.store);
        records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
        stepped_record(garden.store, &garden.batch);
        finish_pruning(&garden);
        assert_true(has_player(&garden, ADA) && !has_player(&garden, BOB));
        garden_close(&garden);
    }
}

TEST(the_latest_round_that_is_left_of_a_series_is_found)
{
    enum { KEPT = 70, ROUNDS = 200 };
    struct garden garden;
    garden_open(&garden);
    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    for (int64_t number = 1; number <= ROUNDS; number++) {
        struct past_round round = records_round("series", number, number == KEPT ? ADA : BOB, CY);
        records_add_round(&garden.batch, &round, RECORDS_X_WINS);
    }
    add_rounds(&garden, 3000, BOB);
    prune(&garden, NOW_S);
    struct query latest = stepped_answer(
        garden.store, (struct query){.kind = QUERY_ROUND, .round = {.room = "series"}});
    assert_non_null(latest.round.found);
    assert_int_equal(latest.round.found->number, KEPT);
    if (back_end() == &back_end_sqlite)
        assert_int_equal(stepped_sql(garden.store, "SELECT count(*) FROM room_blocks"), 1);
    else
        assert_int_equal(stepped_sql(garden.store, "SELECT count(*) FROM played"),
                         2 * stepped_sql(garden.store, "SELECT count(*) FROM rounds"));
    query_free(&latest);
    garden_close(&garden);
}

/* Its one part refers to the player, and is a tenth of the limit. */
static void add_tournament(struct garden *garden, const char *id, player_id player, bool is_over)
{
    char key[PLAYER_KEY_SIZE], part[2 * ROOM_ID_MAX_LEN];
    struct buf body = {0};
    player_key(player, key);
    snprintf(part, sizeof part, "%s/e", id);
    buf_printf(&body, "{\"players\":[\"%s\"],\"name\":\"", key);
    for (struct rng rng = {player}; body.len < MAX_BYTES / 10;)
        buf_printf(&body, "%" PRIx64, rng_next(&rng));
    buf_add_text(&body, "\"}");
    records_add(&garden->batch, RECORD_TOURNAMENT, id, is_over ? "{\"over\":true}" : "{}");
    records_add(&garden->batch, RECORD_TOURNAMENT_PART, part, body.data);
    buf_free(&body);
}

static bool has_tournament(struct garden *garden, const char *id)
{
    struct query query = {.kind = QUERY_TOURNAMENT};
    snprintf(query.tournament.id, sizeof query.tournament.id, "%s", id);
    query = stepped_answer(garden->store, query);
    bool found = query.tournament.body.len > 0;
    assert_int_equal(query.tournament.parts.len > 0, found);
    query_free(&query);
    return found;
}

TEST(finished_tournaments_of_guests_go_and_until_then_their_guests_stay)
{
    struct garden garden;
    garden_open(&garden);
    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    records_add_guest(&garden.batch, BOB, NOW_S - 1);
    records_add_guest(&garden.batch, CY, NOW_S - 1);
    add_tournament(&garden, "old", BOB, true);
    add_tournament(&garden, "open", CY, false);
    restart(&garden);
    prune(&garden, NOW_S);
    assert_true(has_tournament(&garden, "old") && has_player(&garden, BOB));

    for (char id[] = "a"; id[0] <= 'p'; id[0]++)
        add_tournament(&garden, id, ADA, true);
    restart(&garden);
    prune(&garden, NOW_S);
    restart(&garden);
    prune(&garden, NOW_S);
    assert_true(!has_tournament(&garden, "old") && !has_player(&garden, BOB));
    assert_true(has_tournament(&garden, "open") && has_player(&garden, CY));
    assert_true(has_tournament(&garden, "a"));
    garden_close(&garden);
}

TEST(logins_alone_cannot_fill_the_disk)
{
    enum { GUESTS = 5000 };
    struct garden garden;
    garden_open(&garden);
    for (player_id id = 1; id <= GUESTS; id++)
        records_add_guest(&garden.batch, id, NOW_S + (int64_t)id);
    garden.in_use = ADA;
    prune(&garden, NOW_S);
    assert_true(back_end()->kept_bytes(garden.store) <= MAX_BYTES);
    assert_true(has_player(&garden, ADA) && !has_player(&garden, BOB));
    assert_true(has_player(&garden, GUESTS - 500));
    garden_close(&garden);
}

TEST(a_series_that_goes_on_after_its_rounds_were_pruned_has_a_latest_round)
{
    enum { PRUNED = 70 };
    struct garden garden;
    garden_open(&garden);
    for (int64_t number = 1; number <= PRUNED + 1; number++) {
        if (number > PRUNED) {
            add_rounds(&garden, 3000, BOB);
            prune(&garden, NOW_S);
        }
        struct past_round round = records_round("series", number, BOB, CY);
        records_add_round(&garden.batch, &round, RECORDS_X_WINS);
    }
    stepped_commit(garden.store, &garden.batch);
    struct query latest = stepped_answer(
        garden.store, (struct query){.kind = QUERY_ROUND, .round = {.room = "series"}});
    assert_non_null(latest.round.found);
    assert_int_equal(latest.round.found->number, PRUNED + 1);
    query_free(&latest);
    garden_close(&garden);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_rounds_of_guests_go_and_their_statistics_stay),
        cmocka_unit_test(rounds_of_accounts_stay_past_the_limit_until_the_account_is_deleted),
        cmocka_unit_test(a_round_stays_for_the_account_that_hosted_it),
        cmocka_unit_test(expired_guests_go_unless_they_are_in_use),
        cmocka_unit_test(the_store_only_proposes_and_waits_for_the_answer),
        cmocka_unit_test(a_guest_who_registers_during_a_sweep_is_spared),
        cmocka_unit_test(the_latest_round_that_is_left_of_a_series_is_found),
        cmocka_unit_test(finished_tournaments_of_guests_go_and_until_then_their_guests_stay),
        cmocka_unit_test(logins_alone_cannot_fill_the_disk),
        cmocka_unit_test(a_series_that_goes_on_after_its_rounds_were_pruned_has_a_latest_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
