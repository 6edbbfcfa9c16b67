/* The core's answer when the store proposes to drop guests. */
#include "tests/support/scene.h"
#include "tests/support/stepped.h"

static player_id id_of(struct stage *stage, const char *name)
{
    stepped_apply(stage->store);
    return (player_id)stepped_sql(stage->store, "SELECT id FROM players WHERE name = '%s'", name);
}

static void propose(struct stage *stage, const char *name)
{
    player_id id = id_of(stage, name);
    assert_int_not_equal(id, 0);
    core_drop_guests(stage->core, &id, 1);
    stepped_commit(stage->store, &stage->batch);
}

STAGE_TEST(only_a_guest_who_is_not_in_use_is_dropped)
{
    stage_disconnect(scene_duel(stage, TICTACTOE).ada);
    scene_guest(stage, "idler");
    stage_disconnect(scene_guest(stage, "passer"));
    const char *const names[] = {"ada", "bob", "idler", "passer"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        propose(stage, names[i]);
        assert_int_equal(id_of(stage, names[i]) == 0, strcmp(names[i], "passer") == 0);
    }
}

STAGE_TEST(a_watcher_who_was_proposed_can_play_through_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *fan = scene_guest(stage, "fan");
    const char *room = scene_room(ada, TICTACTOE);
    scene_do(fan, "watch", room);
    propose(stage, "fan");
    scene_join(fan, room, 2);
    scene_play(stage, room, "a1,b2");
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, fan), "state", "{'move_count':2}");
}

STAGE_TEST(an_answer_on_its_way_does_not_bring_a_dropped_guest_back)
{
    struct peer *ada = scene_guest(stage, "ada");
    stage_disconnect(ada);
    stage_hold_jobs(stage, true);
    struct peer *again = stage_connect(stage, STAGE_ADDRESS);
    peer_send(again, "{'type':'resume','token':'%s'}", ada->token);
    struct job *job = list_first(&stage->jobs);
    list_remove(&stage->jobs, &job->queued);
    stepped_ask(stage->store, &job->query);
    assert_true(job->query.player.found);

    propose(stage, "ada");
    core_job_done(stage->core, job);
    assert_message(peer_reply(again), "{'code':'bad_token'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_guest_who_is_not_in_use_is_dropped),
        cmocka_unit_test(a_watcher_who_was_proposed_can_play_through_a_restart),
        cmocka_unit_test(an_answer_on_its_way_does_not_bring_a_dropped_guest_back),
    };
    return back_end_run_on_both(tests);
}
