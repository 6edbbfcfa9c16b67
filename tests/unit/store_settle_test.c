/* Settling happens exactly once, wherever a crash falls between its steps. */
#include <stdio.h>

#include "store/tuning.h"
#include "tests/support/stored.h"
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

/* Each step is a transaction, so a crash loses only what the settler had in memory. */
static void crash(struct db *db)
{
    settler_free(db->settler);
    db->settler = settler_new(db->sql);
}

/* Returns how many crashes fell within a fold. */
static size_t run_with_crashes(struct model *model, struct db *db)
{
    size_t broken_folds = 0;
    for (size_t i = 0; i < BATCHES; i++) {
        struct buf batch = {0};
        for (size_t left = 1 + rng_below(&model->rng, MAX_BATCH); left > 0; left--)
            add_any_record(model, &batch);
        stored_commit(db, &batch);
        if (rng_below(&model->rng, 10) == 0)
            settler_demand(db->settler, SETTLE_FOLDED);
        for (size_t steps = rng_below(&model->rng, 8); steps > 0; steps--)
            settler_step(db->settler);
        if (rng_below(&model->rng, 4) == 0) {
            broken_folds += settler_is_folding(db->settler);
            crash(db);
        }
    }
    return broken_folds;
}

static void assert_room(struct sql *sql, const struct room *room)
{
    sqlite3_stmt *row =
        sql_query(sql, "SELECT body, moves FROM rooms WHERE id = ?", WITH(sql_text(room->id)));
    assert_int_equal(sql_next(sql, row), room->body.len > 0);
    assert_string_equal(sql_text_at(row, 0), buf_text(&room->body));
    assert_string_equal(sql_text_at(row, 1), buf_text(&room->moves));
}

static void assert_tables(struct db *db, const struct model *model)
{
    struct query stats = {.kind = QUERY_STATS, .variant = variants_named("tictactoe")};
    assert_int_equal(stored_count(db, stats), model->rounds);
    struct sql *sql = db->sql;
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
    struct db *db = stored_open(":memory:");
    struct buf batch = {0};
    for (player_id id = 1; id <= PLAYERS; id++)
        records_add_guest(&batch, id, NEVER);
    stored_commit(db, &batch);

    assert_true(run_with_crashes(&model, db) > 0);
    stored_settle(db);
    assert_tables(db, &model);
    db_close(db);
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

TEST(one_huge_batch_is_settled_in_many_steps_and_then_nothing_is_due)
{
    enum { ROUNDS = 5000 };
    struct db *db = stored_open(":memory:");
    struct buf batch = {0};
    for (int64_t number = 1; number <= ROUNDS; number++) {
        struct past_round round = records_round("room", number, 1, 2);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    stored_commit(db, &batch);
    settler_demand(db->settler, SETTLE_FOLDED);
    int64_t archived = 0;
    for (size_t steps = 0; settler_step(db->settler); steps++) {
        int64_t now = sql_number(db->sql, "SELECT count(*) FROM rounds", NULL);
        assert_true(now - archived <= STEP_WORK / ROUND_WORK);
        assert_true(steps < ROUNDS);
        archived = now;
    }
    assert_int_equal(archived, ROUNDS);
    db_close(db);
}

TEST(a_journal_that_cannot_be_read_is_reported_and_kept)
{
    const char *const damage[] = {
        "UPDATE journal SET records = 'X' || substr(records, 2)",
        "UPDATE journal SET records = replace(records, char(10), '.')",
        "DELETE FROM journal WHERE position = (SELECT min(position) FROM journal)",
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        struct db *db = stored_open(":memory:");
        for (size_t batches = 0; batches < 2; batches++) {
            struct buf batch = {0};
            records_add(&batch, RECORD_SETTING, "key", "value");
            stored_commit(db, &batch);
        }
        sql_script(db->sql, damage[i]);
        struct buf why = {0};
        assert_false(db_settle(db, &why));
        assert_contains(buf_text(&why), "damaged");
        sql_forget_error(db->sql);
        assert_true(sql_number(db->sql, "SELECT count(*) FROM journal", NULL) > 0);
        buf_free(&why);
        db_close(db);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_match_the_records_whatever_the_crashes),
        cmocka_unit_test(one_huge_batch_is_settled_in_many_steps_and_then_nothing_is_due),
        cmocka_unit_test(a_journal_that_cannot_be_read_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
