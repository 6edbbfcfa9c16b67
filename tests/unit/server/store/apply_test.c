/* Applying happens exactly once, wherever a crash falls between its steps. */
#include <stdio.h>

#include "store/sqlite/file/tuning.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { ROOMS = 600, PLAYERS = 400, SEEDS = 4, BATCHES = 150, MAX_BATCH = 200 };

struct room {
    char id[sizeof "room000"];
    struct buf body, moves;
    size_t move_count;
};

/* What the tables should come to hold. */
struct model {
    struct rng rng;
    struct room rooms[ROOMS];
    int64_t rounds, wins[PLAYERS + 1];
};

static void replace_room(struct model *model, struct room *room, bool closed, struct buf *batch)
{
    buf_clear(&room->body);
    buf_clear(&room->moves);
    room->move_count = 0;
    if (!closed)
        buf_printf(&room->body, "%0400zu", rng_below(&model->rng, 1000000));
    records_add(batch, RECORD_ROOM, room->id, buf_text(&room->body));
}

/* It keeps any number of the room's moves. */
static void update_room(struct model *model, struct room *room, struct buf *batch)
{
    room->move_count = rng_below(&model->rng, room->move_count + 1);
    const char *end = buf_text(&room->moves);
    for (size_t i = 0; i < room->move_count; i++)
        end = strchr(end, '\n') + 1;
    buf_truncate(&room->moves, (size_t)(end - buf_text(&room->moves)));
    buf_clear(&room->body);
    buf_printf(&room->body, "{%0400zu}", rng_below(&model->rng, 1000000));
    struct buf update = {0};
    buf_printf(&update, "%zu %s", room->move_count, buf_text(&room->body));
    records_add(batch, RECORD_ROOM_UPDATE, room->id, buf_text(&update));
    buf_free(&update);
}

static void finish_round(struct model *model, const struct room *room, struct buf *batch)
{
    player_id winner = 1 + rng_below(&model->rng, PLAYERS);
    struct past_round round = records_round(room->id, ++model->rounds, winner, 0);
    records_add_round(batch, &round, RECORDS_X_WINS);
    model->wins[winner]++;
}

static void add_any_record(struct model *model, struct buf *batch)
{
    struct room *room = &model->rooms[rng_below(&model->rng, ROOMS)];
    size_t roll = rng_below(&model->rng, 20);
    if (room->body.len == 0 || roll < 3) {
        replace_room(model, room, roll == 0, batch);
    } else if (roll < 8) {
        finish_round(model, room, batch);
    } else if (roll < 10) {
        update_room(model, room, batch);
    } else {
        char move[32];
        snprintf(move, sizeof move, "%zu %c", room->move_count++, (char)('a' + roll));
        records_add(batch, RECORD_MOVE, room->id, move);
        buf_printf(&room->moves, "%s\n", move);
    }
}

/* Returns the last of the stores, and counts the crashes that fell within a fold. */
static struct store *run_with_crashes(struct model *model, struct store *store,
                                      size_t *broken_folds)
{
    for (size_t i = 0; i < BATCHES; i++) {
        struct buf batch = {0};
        for (size_t left = 1 + rng_below(&model->rng, MAX_BATCH); left > 0; left--)
            add_any_record(model, &batch);
        stepped_record(store, &batch);
        if (rng_below(&model->rng, 10) == 0)
            store_hurry(store);
        stepped_commit(store, &batch);
        for (size_t steps = rng_below(&model->rng, 12); steps > 0; steps--) {
            writer_step(sqlite_of(store)->writer);
            bool folding =
                sql_number(sqlite_of(store)->sql, "SELECT folding > folded FROM progress", NULL);
            if (rng_below(&model->rng, folding ? 4 : 40) == 0) {
                store = stepped_crash(store);
                *broken_folds += folding;
            }
        }
    }
    return store;
}

static void assert_room(struct sql *sql, const struct room *room)
{
    sqlite3_stmt *row =
        sql_query(sql, "SELECT body, moves FROM rooms WHERE id = ?", WITH(sql_text(room->id)));
    assert_int_equal(sql_next(sql, row), room->body.len > 0);
    assert_string_equal(sql_text_at(row, 0), buf_text(&room->body));
    assert_string_equal(sql_text_at(row, 1), buf_text(&room->moves));
}

static void assert_tables(struct store *store, const struct model *model)
{
    struct query stats = {.kind = QUERY_STATS, .stats = {.variant = variants_named("tictactoe")}};
    assert_int_equal(stepped_count(store, stats), model->rounds);
    struct sql *sql = sqlite_of(store)->sql;
    assert_int_equal(sql_number(sql, "SELECT count(*) FROM rounds", NULL), model->rounds);
    assert_int_equal(sql_number(sql, "SELECT sum(taken) FROM cells", NULL), 5 * model->rounds);
    assert_int_equal(sql_number(sql, "SELECT count(*) FROM journal", NULL), 0);
    for (int64_t id = 1; id <= PLAYERS; id++)
        assert_int_equal(
            sql_number(sql, "SELECT won FROM results WHERE player = ?", WITH(sql_int(id))),
            model->wins[id]);
    for (size_t i = 0; i < ROOMS; i++)
        assert_room(sql, &model->rooms[i]);
}

static void check_seed(uint64_t seed)
{
    struct model model = {.rng = {seed}};
    for (size_t i = 0; i < ROOMS; i++)
        snprintf(model.rooms[i].id, sizeof model.rooms[i].id, "room%03zu", i);
    struct store *store = stepped_new();
    struct buf batch = {0};
    for (player_id id = 1; id <= PLAYERS; id++)
        records_add_guest(&batch, id, NEVER);
    stepped_commit(store, &batch);

    size_t broken_folds = 0;
    store = run_with_crashes(&model, store, &broken_folds);
    assert_true(broken_folds > 0);
    stepped_apply(store);
    assert_tables(store, &model);
    store_close(store);
    for (size_t i = 0; i < ROOMS; i++) {
        buf_free(&model.rooms[i].body);
        buf_free(&model.rooms[i].moves);
    }
}

TEST(the_tables_match_the_records_whatever_the_crashes)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        check_seed(seed);
}

/* Applies the batch, and returns the most that a step added to the number that `count` gives. */
static int64_t most_in_a_step(struct buf *batch, const char *count, int64_t total)
{
    struct store *store = stepped_new();
    stepped_commit(store, batch);
    store_hurry(store);
    store_submit(store);
    int64_t before = 0, most = 0;
    for (int64_t steps = 0; writer_step(sqlite_of(store)->writer); steps++) {
        int64_t now = sql_number(sqlite_of(store)->sql, count, NULL);
        most = MAX(most, now - before);
        before = now;
        assert_true(steps < total);
    }
    assert_int_equal(before, total);
    store_close(store);
    return most;
}

TEST(one_huge_batch_is_applied_in_many_steps_and_then_nothing_is_due)
{
    enum { ROUNDS = 5000 };
    struct buf batch = {0};
    for (int64_t number = 1; number <= ROUNDS; number++) {
        struct past_round round = records_round("room", number, 1, 2);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM rounds", ROUNDS) <=
                STEP_WORK / ROUND_WORK);
}

TEST(a_step_counts_the_statistics_that_it_will_write)
{
    enum { MIN_SIDE = 9, MAX_SIDE = 19, CELLS = 5 };
    struct buf batch = {0};
    int64_t cells = 0;
    for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++)
        for (int cols = MIN_SIDE; cols <= MAX_SIDE; cols++, cells += CELLS) {
            char variant[VARIANT_TEXT_SIZE];
            snprintf(variant, sizeof variant, "tictactoe rows=%d cols=%d line=3", rows, cols);
            struct past_round round = records_round("room", 1, 1, 2);
            records_set_variant(&round, variant);
            records_add_round(&batch, &round, RECORDS_X_WINS);
        }
    int64_t most_variants = 1 + STEP_WORK / (VARIANT_WORK + CELLS * STATISTIC_WORK);
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM cells", cells) <=
                most_variants * CELLS);
}

TEST(a_step_takes_fewer_players_when_they_are_large)
{
    enum { LARGE_BYTES = 2500 };
    struct buf batch = {0};
    for (player_id id = 1; id <= PLAYERS; id++)
        records_add_player(&batch, id, "{'name':'%0*d'}", LARGE_BYTES, 0);
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM players", PLAYERS) <
                STEP_WORK / PLAYER_WORK / 2 + 1);
}

static int64_t cost_of(struct store *store, enum record_kind kind, const struct buf *body)
{
    struct record record = {.kind = kind, .key = "1", .body = buf_text(body), .len = body->len};
    return store_record(store, &record);
}

TEST(a_record_costs_by_its_size_and_a_round_by_whether_its_variant_is_new)
{
    struct store *store = stepped_new();
    struct buf small = {0}, large = {0}, round = {0};
    struct past_round past = records_round("room", 1, 1, 2);
    past_round_write(&past, RECORDS_X_WINS, &round);
    int64_t first = cost_of(store, RECORD_ROUND, &round);
    assert_in_range(cost_of(store, RECORD_ROUND, &round), 1, first - VARIANT_WORK);

    buf_printf(&large, "%04000d", 0);
    for (enum record_kind kind = RECORD_ROOM; kind <= RECORD_SETTING; kind++)
        if (kind != RECORD_ROUND)
            assert_in_range(cost_of(store, kind, &small), 1, cost_of(store, kind, &large) - 1);
    buf_free(&large);
    buf_free(&round);
    store_close(store);
}

TEST(hurrying_at_every_commit_does_not_put_the_fold_off)
{
    struct store *store = stepped_new();
    for (int64_t number = 1; number <= 20; number++) {
        struct buf batch = {0};
        for (player_id id = 1; id <= STEP_WORK / PLAYER_WORK; id++)
            records_add_guest(&batch, id, NEVER);
        stepped_record(store, &batch);
        store_hurry(store);
        stepped_commit(store, &batch);
    }
    assert_true(store_applied(store) > 0);
    store_close(store);
}

TEST(a_journal_that_cannot_be_read_is_reported_and_kept)
{
    const char *const damage[] = {
        "UPDATE journal SET records = 'X' || substr(records, 2)",
        "UPDATE journal SET records = replace(records, char(10), '.')",
        "DELETE FROM journal WHERE position = (SELECT min(position) FROM journal)",
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        struct store *store = stepped_new();
        for (size_t batches = 0; batches < 2; batches++) {
            struct buf batch = {0};
            records_add(&batch, RECORD_SETTING, "key", "value");
            stepped_commit(store, &batch);
        }
        sql_script(sqlite_of(store)->sql, damage[i]);
        store_hurry(store);
        store_submit(store);
        while (writer_step(sqlite_of(store)->writer))
            continue;
        assert_contains(store_poll(store).failure, "damaged");
        struct store *next = stepped_copy(store);
        assert_true(sql_number(sqlite_of(next)->sql, "SELECT count(*) FROM journal", NULL) > 0);
        store_close(next);
        store_close(store);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_match_the_records_whatever_the_crashes),
        cmocka_unit_test(one_huge_batch_is_applied_in_many_steps_and_then_nothing_is_due),
        cmocka_unit_test(a_step_counts_the_statistics_that_it_will_write),
        cmocka_unit_test(a_step_takes_fewer_players_when_they_are_large),
        cmocka_unit_test(a_record_costs_by_its_size_and_a_round_by_whether_its_variant_is_new),
        cmocka_unit_test(hurrying_at_every_commit_does_not_put_the_fold_off),
        cmocka_unit_test(a_journal_that_cannot_be_read_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
