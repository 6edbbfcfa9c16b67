/* What the core does about a full store, which drops guests. */
#include "store/pruner.h"
#include "tests/support/scene.h"
#include "tests/support/stored.h"

/* As far as it can, for a limit that no database meets. */
static void prune(struct stage *stage)
{
    struct stored_loop loop;
    struct store_config config = stored_config(&loop, "");
    struct post *post = post_new(&config);
    struct pruner *pruner = pruner_new(stage->db, post, 1);
    do
        stored_settle(stage->db);
    while (pruner_step(pruner, stage->now.unix_s));
    pruner_free(pruner);
    post_free(post);
}

STAGE_TEST(a_guest_who_sits_down_after_a_pruning_has_the_seat_after_a_restart)
{
    struct peer *gone = scene_guest(stage, "gone");
    struct peer *ada = scene_guest(stage, "ada");
    stage_disconnect(gone);
    prune(stage);
    const char *room = scene_room(ada, TICTACTOE);
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, ada), "room", "{'room':'%s'}", room);
    peer_refused(stage_connect(stage, STAGE_ADDRESS), "bad_token", "{'type':'resume','token':'%s'}",
                 gone->token);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_who_sits_down_after_a_pruning_has_the_seat_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
