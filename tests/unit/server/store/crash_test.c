/* Each record counts exactly once, wherever a crash falls between the writer's steps. */
#include <inttypes.h>
#include <stdio.h>

#include "tests/support/stepped.h"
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

static bool has_journal(void)
{
    return back_end() == &back_end_sqlite;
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
            stepped_write(store);
            bool folding =
                has_journal() && stepped_sql(store, "SELECT folding > folded FROM progress");
            if (rng_below(&model->rng, folding ? 4 : 40) == 0) {
                store = stepped_crash(store);
                *broken_folds += folding;
            }
        }
    }
    return store;
}

static void assert_room(struct store *store, const struct room *room)
{
    struct buf body = {0}, moves = {0};
    assert_int_equal(back_end()->read_room(store, room->id, &body, &moves), room->body.len > 0);
    assert_string_equal(buf_text(&body), buf_text(&room->body));
    assert_string_equal(buf_text(&moves), buf_text(&room->moves));
    buf_free(&body);
    buf_free(&moves);
}

static void assert_tables(struct store *store, const struct model *model)
{
    struct query stats = {.kind = QUERY_STATS, .stats = {.variant = variants_named("tictactoe")}};
    assert_int_equal(stepped_count(store, stats), model->rounds);
    assert_int_equal(stepped_sql(store, "SELECT count(*) FROM rounds"), model->rounds);
    assert_int_equal(stepped_sql(store, "SELECT sum(taken) FROM cells"), 5 * model->rounds);
    for (int64_t id = 1; id <= PLAYERS; id++)
        assert_int_equal(stepped_sql(store, "SELECT won FROM results WHERE player = %" PRId64, id),
                         model->wins[id]);
    int64_t moves = 0;
    for (size_t i = 0; i < ROOMS; i++) {
        assert_room(store, &model->rooms[i]);
        moves += (int64_t)model->rooms[i].move_count;
    }
    if (has_journal())
        assert_int_equal(stepped_sql(store, "SELECT count(*) FROM journal"), 0);
    else
        assert_int_equal(stepped_sql(store, "SELECT count(*) FROM moves"), moves);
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
    assert_int_equal(broken_folds > 0, has_journal());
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_match_the_records_whatever_the_crashes),
    };
    return back_end_run_on_both(tests);
}
