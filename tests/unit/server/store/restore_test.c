/* What a store hands back to a new core. */
#include "tests/support/scene.h"
#include "tests/support/stepped.h"

STAGE_TEST(a_round_goes_on_with_its_accounts_and_settings)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rated':true");
    scene_play(stage, duel.room, "a1,a2,b1");
    stage_disconnect(scene_account(stage, "cy"));
    stage_restart(stage, 0);

    struct peer *ada = scene_resume(stage, duel.ada);
    scene_resume(stage, duel.bob);
    scene_play(stage, duel.room, "b2,c1");
    assert_latest(ada, "state", "{'result':{'winners':[1]}}");
    struct peer *stranger = stage_connect(stage, ELSEWHERE);
    peer_send(stranger, "{'type':'login','name':'cy'}");
    assert_message(peer_reply(stranger), "{'type':'error'}");
    assert_string_not_equal(scene_room(ada, TICTACTOE), duel.room);
}

/* Copies of the one stored room, each under another id. */
static void multiply_room(struct stage *stage, const char *room, int copies)
{
    struct buf body = {0}, moves = {0}, id = {0};
    stepped_apply(stage->store);
    assert_true(back_end()->read_room(stage->store, room, &body, &moves));
    buf_truncate(&moves, moves.len - strlen("\n"));
    for (int i = 0; i < copies; i++) {
        buf_clear(&id);
        buf_printf(&id, "copy%d", i);
        records_add(&stage->batch, RECORD_ROOM, id.data, body.data);
        records_add(&stage->batch, RECORD_MOVE, id.data, moves.data);
    }
    stepped_commit(stage->store, &stage->batch);
    buf_free(&body);
    buf_free(&moves);
    buf_free(&id);
}

static void skip_job(void *context, struct job *job)
{
    (void)context, (void)job;
}

static uint64_t no_chance(void *context)
{
    (void)context;
    return 0;
}

STAGE_TEST(every_room_of_many_comes_back_but_what_is_damaged_is_set_aside)
{
    enum { COPIES = 2100 };
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1");
    multiply_room(stage, duel.room, COPIES);
    records_add(&stage->batch, RECORD_MOVE, "copy7", "1 z9");
    records_add(&stage->batch, RECORD_TOURNAMENT, "cup", "{");
    records_add(&stage->batch, RECORD_TOURNAMENT_PART, "cup/a", "b");
    stepped_commit(stage->store, &stage->batch);

    const struct core_driver driver = {.start_job = skip_job, .random = no_chance};
    struct core *core = core_new(&stage->config, &driver, stage->now);
    struct buf report = {0};
    assert_true(back_end()->restore(stage->store, core, &report));
    assert_contains(report.data, "set aside");
    assert_int_equal(core_counters(core).rooms, COPIES);
    assert_int_equal(stepped_sql(stage->store, "SELECT count(*) FROM rooms"), COPIES);
    assert_true(stepped_sql(stage->store, "SELECT count(*) FROM set_aside"
                                          " WHERE id = 'copy7' AND moves LIKE '0 a1%%1 z9_'"));
    assert_int_equal(stepped_sql(stage->store, "SELECT count(*) FROM tournaments"), 0);
    assert_true(
        stepped_sql(stage->store, "SELECT count(*) FROM set_aside WHERE moves LIKE 'a b_'"));
    buf_free(&report);
    core_free(core);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_goes_on_with_its_accounts_and_settings),
        cmocka_unit_test(every_room_of_many_comes_back_but_what_is_damaged_is_set_aside),
    };
    return back_end_run_on_both(tests);
}
