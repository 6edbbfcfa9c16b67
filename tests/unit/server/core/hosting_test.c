/* What a host cannot do, whom a kick keeps out, and who hosts next. */
#include <stdio.h>

#include "tests/support/scene.h"

#define PAIRS TICTACTOE ",'team_size':2"
#define BOT "{'type':'bot','room':'%s','team':%d,'level':'easy'}"
#define EXPERT "{'type':'bot','room':'%s','team':2,'level':'%s','strength':%d}"
#define WATCH "{'type':'watch','room':'%s'}"
#define KICK "{'type':'kick','room':'%s','name':'%s'}"
#define SWAP "{'type':'swap','room':'%s','name':'%s','with':'%s'}"
#define CONFIGURE "{'type':'configure','room':'%s',%s}"

STAGE_TEST(a_bot_needs_a_free_place_on_a_team_that_exists)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    peer_refused(ada, "bad_request", BOT, room, 3);
    peer_refused(ada, "room_full", BOT, room, 1);
}

STAGE_TEST(bots_are_numbered_by_level)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team_size':3");
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'advanced'}", room);
    scene_bot(ada, room, 2);
    scene_bot(ada, room, 2);
    assert_latest(ada, "room",
                  "{'teams':[{},{'players':['advanced bot','easy bot','easy bot 2']}]}");
}

STAGE_TEST(an_expert_is_named_for_its_strength_and_keeps_it_over_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team_size':4");
    peer_ok(ada, EXPERT, room, "expert", 2);
    peer_ok(ada, EXPERT, room, "expert", 5);
    peer_ok(ada, EXPERT, room, "expert", 2);
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'expert'}", room);
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, ada), "room",
                  "{'strengths':{'level 2 bot':2,'expert bot':5,'level 2 bot 2':2,"
                  "'expert bot 2':5}}");
}

STAGE_TEST(only_the_expert_has_strengths)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    peer_refused(ada, "bad_request", EXPERT, room, "easy", 2);
    peer_refused(ada, "bad_request", EXPERT, room, "expert", 0);
    peer_refused(ada, "bad_request", EXPERT, room, "expert", 6);
    peer_ok(ada, "{'type':'games'}");
    assert_latest(ada, "ok",
                  "{'levels':[{},{},{'strengths':[{'strength':1,'title':'Beginner'},{},{},{},"
                  "{'strength':5}]},{}]}");
}

STAGE_TEST(stop_ends_a_series_and_needs_one)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':3");
    scene_do(duel.ada, "stop", duel.room);
    scene_refused(duel.ada, "forbidden", "stop", duel.room);
    scene_play(stage, duel.room, X_WINS);
    assert_latest(duel.bob, "state", "{'round':1,'status':'over','rounds_left':0}");
}

STAGE_TEST(configuring_ends_a_series_that_waits_for_a_player)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':3");
    scene_do(duel.bob, "leave", duel.room);
    peer_ok(duel.ada, CONFIGURE, duel.room, "'options':{'size':4}");
    scene_do(duel.bob, "join", duel.room);
    assert_latest(duel.bob, "room", "{'round':1,'status':'over','options':{'size':4}}");
}

STAGE_TEST(a_configure_that_is_refused_changes_nothing)
{
    struct duel duel = scene_duel(stage, PAIRS);
    scene_bot(duel.ada, duel.room, 1);
    static const char *const faults[] = {"'team_size':1", "'game':'go'", "'options':{'size':2}",
                                         "'clock':{'increment':1}"};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        peer_refused(duel.ada, "bad_option", CONFIGURE, duel.room, faults[i]);
    scene_do(duel.bob, "watch", duel.room);
    assert_latest(duel.bob, "room", "{'options':{'size':3},'settings':{'team_size':2}}");
}

STAGE_TEST(configure_keeps_what_it_does_not_name)
{
    struct peer *ada = scene_account(stage, "ada");
    const char *kept = "'sides':'keep','rounds':2,'manual_start':true,'private':true,'rated':true";
    const char *room = json_get_string(
        peer_ok(ada, "{'type':'create'," TICTACTOE ",'options':{'size':5},%s}", kept), "room", "");
    static const char *const clocks[] = {"'clock':{'per_move':5}",
                                         "'clock':{'seconds':9,'increment':2}"};
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        peer_ok(ada, CONFIGURE, room, clocks[i]);
        assert_latest(ada, "room", "{'options':{'size':5},'settings':{%s,%s}}", kept, clocks[i]);
    }
}

STAGE_TEST(a_swap_needs_two_seats_and_two_keyboards)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, PAIRS);
    scene_bot(ada, room, 2);
    peer_refused(ada, "no_such_player", SWAP, room, "bob", "ada");
    peer_refused(ada, "no_such_player", SWAP, room, "easy bot", "bob");
    scene_join(ada, room, 2);
    assert_says(peer_refused(ada, "forbidden", SWAP, room, "easy bot", "ada"), "one keyboard");
}

STAGE_TEST(during_a_round_a_kick_reaches_only_watchers_and_teammates)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *eve = scene_guest(stage, "eve");
    const char *room = scene_room(ada, PAIRS);
    scene_bot(ada, room, 1);
    scene_bot(ada, room, 2);
    scene_do(eve, "watch", room);
    scene_do(ada, "start", room);
    peer_refused(ada, "forbidden", KICK, room, "ada");
    peer_refused(ada, "forbidden", KICK, room, "easy bot 2");
    peer_refused(ada, "no_such_player", KICK, room, "bob");
    scene_kick(ada, room, "easy bot");
    scene_kick(ada, room, "eve");
    assert_latest(eve, "left", "{'reason':'kicked'}");
    assert_latest(ada, "room", "{'teams':[{'players':['ada']},{'players':['easy bot 2']}]}");
}

STAGE_TEST(a_kick_bars_only_guests_who_then_log_in_from_that_address)
{
    struct duel duel = scene_duel(stage, PAIRS);
    struct peer *earlier = scene_guest(stage, "earlier");
    scene_kick(duel.ada, duel.room, "bob");
    struct peer *later = scene_guest(stage, "later");
    assert_says(peer_refused(duel.bob, "forbidden", WATCH, duel.room), "removed you");
    assert_says(peer_refused(later, "forbidden", WATCH, duel.room), "could be you");
    scene_do(earlier, "watch", duel.room);
    scene_do(scene_account(stage, "account"), "watch", duel.room);
    scene_do(scene_log_in(stage_connect(stage, ELSEWHERE), "distant"), "watch", duel.room);
}

STAGE_TEST(a_watcher_who_reconnects_after_anothers_kick_can_still_sit_down)
{
    struct duel duel = scene_duel(stage, PAIRS);
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", duel.room);
    scene_kick(duel.ada, duel.room, "bob");
    scene_do(scene_resume(stage, eve), "join", duel.room);
}

STAGE_TEST(kicking_someone_trusted_or_away_bars_no_address)
{
    struct duel duel = scene_duel(stage, PAIRS);
    scene_do(scene_trusted_guest(stage, 0), "watch", duel.room);
    stage_disconnect(duel.bob);
    scene_kick(duel.ada, duel.room, "p0");
    scene_kick(duel.ada, duel.room, "bob");
    scene_do(scene_guest(stage, "eve"), "watch", duel.room);
}

STAGE_TEST(the_oldest_bar_is_lifted_for_a_new_one)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    struct peer *pests[MAX_BARRED + 1];
    for (size_t i = 0; i < COUNT_OF(pests); i++) {
        char name[NAME_MAX_LEN + 2];
        snprintf(name, sizeof name, "p%zu", i);
        scene_do(pests[i] = scene_trusted_guest(stage, i), "watch", room);
        scene_kick(ada, room, name);
    }
    scene_do(pests[0], "watch", room);
    scene_refused(pests[1], "forbidden", "watch", room);
}

STAGE_TEST(the_next_host_is_seated_and_there_if_anyone_is)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team_size':3");
    struct peer *guests[4];
    for (size_t i = 0; i < COUNT_OF(guests); i++)
        scene_do(guests[i] = scene_numbered_guest(stage, i), i == 0 ? "watch" : "join", room);
    stage_disconnect(guests[1]);
    scene_do(ada, "leave", room);
    assert_latest(guests[0], "room", "{'host':'p2'}");
}

STAGE_TEST(a_host_with_no_seat_stays_host_when_others_leave_and_after_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    struct peer *eve = scene_guest(stage, "eve");
    const char *room = scene_room(ada, TICTACTOE ",'watch':true");
    scene_do(bob, "join", room);
    scene_do(eve, "watch", room);
    scene_do(eve, "leave", room);
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, bob), "room", "{'host':'ada'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_needs_a_free_place_on_a_team_that_exists),
        cmocka_unit_test(bots_are_numbered_by_level),
        cmocka_unit_test(an_expert_is_named_for_its_strength_and_keeps_it_over_a_restart),
        cmocka_unit_test(only_the_expert_has_strengths),
        cmocka_unit_test(stop_ends_a_series_and_needs_one),
        cmocka_unit_test(configuring_ends_a_series_that_waits_for_a_player),
        cmocka_unit_test(a_configure_that_is_refused_changes_nothing),
        cmocka_unit_test(configure_keeps_what_it_does_not_name),
        cmocka_unit_test(a_swap_needs_two_seats_and_two_keyboards),
        cmocka_unit_test(during_a_round_a_kick_reaches_only_watchers_and_teammates),
        cmocka_unit_test(a_kick_bars_only_guests_who_then_log_in_from_that_address),
        cmocka_unit_test(a_watcher_who_reconnects_after_anothers_kick_can_still_sit_down),
        cmocka_unit_test(kicking_someone_trusted_or_away_bars_no_address),
        cmocka_unit_test(the_oldest_bar_is_lifted_for_a_new_one),
        cmocka_unit_test(the_next_host_is_seated_and_there_if_anyone_is),
        cmocka_unit_test(a_host_with_no_seat_stays_host_when_others_leave_and_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
