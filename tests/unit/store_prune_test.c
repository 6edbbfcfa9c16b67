#include <inttypes.h>
#include <stdio.h>

#include "store/pruner.h"
#include "store/schema.h"
#include "store/tuning.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { MAX_BYTES = 256 * KIB, NOW_S = 1000000, ADA = 1, BOB = 2, CY = 3 };

struct garden {
    struct db *db;
    struct stored_loop loop;
    struct post *post;
    struct pruner *pruner;
    struct buf batch;
    int64_t rounds;
};

static void garden_open(struct garden *garden)
{
    *garden = (struct garden){.db = stored_open(":memory:")};
    struct store_config config = stored_config(&garden->loop, "");
    garden->post = post_new(&config);
    garden->pruner = pruner_new(garden->db, garden->post, MAX_BYTES);
}

static void garden_close(struct garden *garden)
{
    pruner_free(garden->pruner);
    post_free(garden->post);
    db_close(garden->db);
}

static void settle(struct garden *garden)
{
    stored_commit(garden->db, &garden->batch);
    stored_settle(garden->db);
}

static void finish_pruning(struct garden *garden, int64_t now_s)
{
    for (bool busy = true; busy;) {
        busy = pruner_step(garden->pruner, now_s);
        busy = settler_step(garden->db->settler) || busy;
    }
    assert_null(sql_error(garden->db->sql));
}

static void prune(struct garden *garden, int64_t now_s)
{
    settle(garden);
    finish_pruning(garden, now_s);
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
    struct query query = {.kind = QUERY_ROUND};
    snprintf(query.key, sizeof query.key, "%" PRId64, number);
    return stored_finds(garden->db, query);
}

static bool has_player(struct garden *garden, player_id id)
{
    return stored_finds(garden->db, (struct query){.kind = QUERY_PLAYER, .player = id});
}

static void seat(struct garden *garden, player_id id)
{
    char key[PLAYER_KEY_SIZE];
    char body[64];
    player_key(id, key);
    snprintf(body, sizeof body, "{\"players\":[\"%s\"]}", key);
    records_add(&garden->batch, RECORD_ROOM, key, body);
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
    assert_true(has_round(&garden, 2) && garden.loop.logs == 0);

    records_add_player(&garden.batch, ADA, "{'name':'ada','account':true}");
    for (size_t i = 0; i < 60; i++) {
        add_rounds(&garden, 300, BOB);
        prune(&garden, NOW_S);
        assert_true(schema_used_bytes(garden.db->sql) <= MAX_BYTES);
        assert_true(has_round(&garden, garden.rounds - 299));
    }
    assert_true(has_round(&garden, 1) && !has_round(&garden, 2) && has_player(&garden, BOB));
    struct query stats = {.kind = QUERY_STATS, .variant = variants_named("tictactoe")};
    assert_int_equal(stored_count(garden.db, stats), garden.rounds);
    assert_int_equal(garden.loop.logs, 1);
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
    assert_true(schema_used_bytes(garden.db->sql) > MAX_BYTES);
    assert_true(has_round(&garden, 1) && has_player(&garden, BOB));

    records_add_player(&garden.batch, ADA, "%s", "");
    prune(&garden, NOW_S + PRUNE_AGAIN_S);
    assert_true(schema_used_bytes(garden.db->sql) <= MAX_BYTES);
    assert_false(has_round(&garden, 1));
    garden_close(&garden);
}

TEST(expired_guests_go_unless_they_are_in_a_room)
{
    enum { UNREADABLE = 4, ACCOUNT = 5 };
    struct garden garden;
    garden_open(&garden);
    records_add_guest(&garden.batch, ADA, NOW_S - 1);
    records_add_guest(&garden.batch, BOB, NOW_S - 1);
    records_add_guest(&garden.batch, CY, NOW_S + 1);
    records_add_player(&garden.batch, UNREADABLE, "{");
    records_add_player(&garden.batch, ACCOUNT, "{'name':'eve','account':true,'tokens':[]}");
    records_add(&garden.batch, RECORD_ROOM, "torn", "{");
    seat(&garden, BOB);
    prune(&garden, NOW_S);
    for (player_id id = ADA; id <= ACCOUNT; id++)
        assert_int_equal(has_player(&garden, id), id != ADA);

    add_rounds(&garden, 1, BOB);
    prune(&garden, NOW_S + PRUNE_AGAIN_S);
    assert_false(has_player(&garden, CY));
    garden_close(&garden);
}

TEST(a_guest_who_enters_a_room_during_a_sweep_is_spared)
{
    for (size_t steps = 0; steps < 5; steps++) {
        struct garden garden;
        garden_open(&garden);
        records_add_guest(&garden.batch, ADA, NOW_S - 1);
        records_add_guest(&garden.batch, BOB, NOW_S - 1);
        settle(&garden);
        for (size_t i = 0; i < steps; i++)
            pruner_step(garden.pruner, NOW_S);
        records_add_guest(&garden.batch, ADA, NOW_S - 1);
        seat(&garden, ADA);
        stored_commit(garden.db, &garden.batch);
        settler_catch_up(garden.db->settler, SETTLE_ARCHIVED);
        finish_pruning(&garden, NOW_S);
        assert_true(has_player(&garden, ADA) && !has_player(&garden, BOB));
        garden_close(&garden);
    }
}

TEST(logins_alone_cannot_fill_the_disk)
{
    enum { GUESTS = 5000 };
    struct garden garden;
    garden_open(&garden);
    for (player_id id = 1; id <= GUESTS; id++)
        records_add_guest(&garden.batch, id, NOW_S + (int64_t)id);
    seat(&garden, ADA);
    prune(&garden, NOW_S);
    assert_true(schema_used_bytes(garden.db->sql) <= MAX_BYTES);
    assert_true(has_player(&garden, ADA) && !has_player(&garden, BOB));
    assert_true(has_player(&garden, GUESTS - 500));
    garden_close(&garden);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_rounds_of_guests_go_and_their_statistics_stay),
        cmocka_unit_test(rounds_of_accounts_stay_past_the_limit_until_the_account_is_deleted),
        cmocka_unit_test(expired_guests_go_unless_they_are_in_a_room),
        cmocka_unit_test(a_guest_who_enters_a_room_during_a_sweep_is_spared),
        cmocka_unit_test(logins_alone_cannot_fill_the_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
