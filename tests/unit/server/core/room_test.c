/* Rooms, moves, rounds and the lobby. */
#include <ctype.h>

#include "tests/support/scene.h"

static const cJSON *move(struct peer *peer, const char *room, const char *text)
{
    return peer_request(peer, "{'type':'move','room':'%s','move':'%s'}", room, text);
}

STAGE_TEST(each_wrong_move_has_its_own_error_and_changes_nothing)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", duel.room);
    scene_play(stage, duel.room, "b2");
    size_t heard = eve->messages.count;

    assert_message(move(duel.ada, duel.room, "a1"), "{'code':'not_your_turn'}");
    assert_message(move(duel.bob, "nowhere", "a1"), "{'code':'no_such_room'}");
    assert_contains(json_get_string(move(duel.bob, duel.room, "b2"), "message", ""), "taken");
    assert_contains(json_get_string(move(duel.bob, duel.room, "d9"), "message", ""), "board");
    assert_message(move(duel.bob, duel.room, "??"), "{'code':'illegal_move'}");
    assert_int_equal(eve->messages.count, heard);
    assert_message(move(eve, duel.room, "a1"), "{'code':'forbidden'}");
    assert_message(move(duel.bob, duel.room, "(1, 1)"), "{'type':'ok'}");
    assert_latest(eve, "state", "{'seq':3,'last':'a1','mover':2,'move_count':2}");
    assert_int_equal(peer_count(eve, "{'type':'state','turn':{}}"), 3);
    assert_null(json_get(peer_latest(eve, "state"), "legal"));
    assert_null(json_get(peer_latest(duel.bob, "state"), "legal"));
}

STAGE_TEST(a_move_sent_again_is_stale_even_after_the_round)
{
    struct duel duel = scene_duel(stage, "'game':'connect4'");
    scene_play(stage, duel.room, "4,1");
    peer_refused(duel.ada, "stale", "{'type':'move','room':'%s','move':'4','seq':1}", duel.room);
    scene_play(stage, duel.room, "4,1,4,1,4");
    assert_latest(duel.ada, "state", "{'status':'over','seq':8}");
    peer_refused(duel.ada, "stale", "{'type':'move','room':'%s','move':'4','seq':7}", duel.room);
    assert_message(move(duel.ada, duel.room, "4"), "{'code':'not_playing'}");
}

STAGE_TEST(the_last_seat_goes_to_one)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_refused(scene_guest(stage, "eve"), "room_full", "join", duel.room);
    assert_latest(duel.ada, "room", "{'teams':[{'players':['ada']},{'players':['bob']}]}");
    assert_null(json_get(peer_latest(duel.ada, "room"), "watchers"));
}

STAGE_TEST(rounds_go_on_by_vote_with_sides_swapped_and_a_score)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.bob, "again", duel.room);
    assert_latest(duel.ada, "room", "{'status':'over','again':['bob']}");
    scene_do(duel.ada, "again", duel.room);
    assert_latest(duel.ada, "state", "{'round':2,'seq':7,'sides':['o','x'],'turn':{'team':2}}");
    scene_play(stage, duel.room, "a1,b2,c3,b1,b3,a3,c1,c2,a2");
    assert_latest(duel.ada, "state", "{'result':{'winners':[],'reason':'full'}}");
    scene_do(duel.ada, "leave", duel.room);
    assert_latest(duel.ada, "left", "{'rounds':2,'draws':1,'teams':[{'score':1},{'score':0}]}");
    assert_latest(duel.bob, "room", "{'host':'bob'}");
    scene_do(duel.bob, "leave", duel.room);
    assert_int_equal(core_counters(stage->core).rooms, 0);
}

STAGE_TEST(a_person_keeps_their_side_against_a_bot)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team':2");
    peer_ok(ada, "{'type':'bot','room':'%s','team':1,'level':'easy'}", room);
    assert_latest(ada, "state", "{'move_count':1,'turn':{'player':'ada'}}");
    scene_do(ada, "resign", room);
    scene_do(ada, "again", room);
    assert_latest(ada, "state", "{'round':2,'sides':['x','o'],'move_count':1}");
}

STAGE_TEST(a_series_shows_every_result_and_waits_for_someone_to_be_there)
{
    struct peer *host = scene_guest(stage, "host");
    const char *room = scene_room(host, TICTACTOE ",'watch':true,'rounds':5");
    stage_hold_jobs(stage, true);
    peer_ok(host, "{'type':'bot','room':'%s','team':1,'level':'easy'}", room);
    peer_ok(host, "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    assert_latest(host, "room", "{'teams':[{'players':['easy bot']},{'players':['easy bot 2']}]}");
    stage_disconnect(host);
    stage_hold_jobs(stage, false);
    stage_pass(stage, 2 * GRACE_MS);

    host = scene_resume(stage, host);
    assert_message(peer_await(host, "{'type':'state'}"), "{'round':1,'status':'over'}");
    assert_int_equal(peer_count(host, "{'type':'state','status':'over'}"), 5);
    assert_latest(host, "state", "{'round':5,'status':'over','rounds_left':0}");
}

STAGE_TEST(the_host_changes_the_game_and_the_teams_stay)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'sides':'keep'");
    const char *configure = "'type':'configure','game':'ludo','options':{'players':3}";
    peer_refused(duel.ada, "forbidden", "{%s,'room':'%s'}", configure, duel.room);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.bob, "again", duel.room);
    peer_ok(duel.ada, "{%s,'room':'%s'}", configure, duel.room);
    assert_latest(duel.bob, "room",
                  "{'game':'ludo','teams':[{'players':['ada'],'score':1},{'players':['bob']},"
                  "{'players':[]}]}");
    assert_null(json_get(peer_latest(duel.bob, "room"), "again"));
    scene_refused(duel.ada, "forbidden", "start", duel.room);

    peer_ok(duel.ada, "{'type':'bot','room':'%s','team':3,'level':'easy'}", duel.room);
    peer_refused(duel.ada, "bad_option", "{'type':'configure','room':'%s'," TICTACTOE "}",
                 duel.room);
    peer_ok(duel.ada, "{'type':'kick','room':'%s','name':'easy bot'}", duel.room);
    peer_ok(duel.ada, "{'type':'configure','room':'%s','game':'order-chaos'}", duel.room);
    scene_do(duel.ada, "start", duel.room);
    assert_latest(duel.bob, "state", "{'round':2,'sides':['order','chaos']}");
}

STAGE_TEST(one_keyboard_plays_both_teams_and_hears_each_state_once)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team_size':2");
    scene_refused(ada, "forbidden", "join", room);
    scene_join(ada, room, 2);
    scene_refused(scene_guest(stage, "bob"), "room_full", "join", room);
    scene_do(ada, "start", room);
    scene_play(stage, room, "a1");
    scene_do(ada, "resign", room);
    assert_latest(ada, "state", "{'result':{'winners':[1],'reason':'resigned'}}");
    assert_int_equal(peer_count(ada, "{'type':'state'}"), 3);
}

STAGE_TEST(with_three_teams_the_others_play_on)
{
    struct duel duel = scene_duel(stage, "'game':'crazy-eights','options':{'players':3}");
    struct peer *cy = scene_guest(stage, "cy");
    scene_join(cy, duel.room, 3);
    scene_do(duel.ada, "resign", duel.room);
    assert_latest(cy, "state", "{'status':'playing','seq':2,'out':[1],'turn':{'team':2}}");
    scene_refused(duel.ada, "forbidden", "resign", duel.room);
    scene_do(duel.ada, "leave", duel.room);
    scene_refused(scene_guest(stage, "dee"), "room_full", "join", duel.room);
    scene_do(cy, "leave", duel.room);
    assert_latest(duel.bob, "state",
                  "{'result':{'winners':[2],'reason':'abandoned','places':[3,1,2]}}");
}

STAGE_TEST(the_room_list_is_paged_and_leaves_out_private_rooms)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *first = scene_room(ada, TICTACTOE);
    const char *code = scene_room(ada, TICTACTOE ",'private':true");
    assert_int_equal(strlen(first), 6);
    assert_int_equal(strlen(code), 13);
    for (size_t i = 0; i < PAGE_ROWS; i++)
        scene_room(ada, TICTACTOE);

    const cJSON *page = peer_ok(ada, "{'type':'rooms'}");
    assert_int_equal(cJSON_GetArraySize(json_get(page, "rooms")), PAGE_ROWS);
    assert_message(json_first(page, "rooms"), "{'room':'%s','free':1,'players':[['ada'],[]]}",
                   first);
    scene_do(ada, "leave", first);
    page = peer_ok(ada, "{'type':'rooms','after':'%s'}", json_get_string(page, "next", ""));
    assert_message(page, "{'rooms':[{'game':'tictactoe'}]}");
    assert_null(json_get(page, "next"));
    peer_refused(ada, "bad_request", "{'type':'rooms','after':'x'}");
}

STAGE_TEST(a_room_code_works_in_capitals)
{
    const char *code = scene_room(scene_guest(stage, "ada"), TICTACTOE ",'private':true");
    char capitals[ROOM_ID_MAX_LEN + 1] = "";
    for (size_t i = 0; code[i]; i++)
        capitals[i] = (char)toupper(code[i]);
    assert_message(scene_do(scene_guest(stage, "bob"), "join", capitals), "{'room':'%s'}", code);
}

STAGE_TEST(only_those_looking_hear_of_the_lobby_and_only_what_changes)
{
    struct peer *looking = scene_guest(stage, "looking");
    struct peer *idle = scene_guest(stage, "idle");
    peer_ok(looking, "{'type':'lobby','on':true}");
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':3");
    scene_room(duel.ada, TICTACTOE ",'private':true");
    scene_play(stage, duel.room, X_WINS "," X_WINS);
    assert_int_equal(peer_count(looking, "{'type':'lobby'}"), 2);
    assert_latest(looking, "lobby", "{'room':'%s','status':'playing','free':0}", duel.room);
    scene_do(duel.ada, "leave", duel.room);
    scene_do(duel.bob, "leave", duel.room);
    assert_latest(looking, "lobby", "{'room':'%s','closed':true}", duel.room);
    assert_int_equal(idle->messages.count, 2);
}

STAGE_TEST(a_crowd_shares_one_state_and_is_counted_once_a_second)
{
    enum { CROWD = 100 };
    struct duel duel = scene_duel(stage, TICTACTOE);
    for (size_t i = 0; i < CROWD; i++)
        scene_do(scene_numbered_guest(stage, i), "watch", duel.room);
    assert_int_equal(peer_count(duel.bob, "{'type':'room'}"), 1 + LISTED_WATCHERS);
    stage_pass(stage, SECOND_MS);
    assert_latest(duel.bob, "room", "{'watcher_count':%d}", CROWD);

    struct core_counters before = core_counters(stage->core);
    scene_play(stage, duel.room, "a1");
    assert_int_equal(core_counters(stage->core).states_built - before.states_built, 1);
    assert_int_equal(core_counters(stage->core).states_sent - before.states_sent, CROWD + 2);
}

STAGE_TEST(a_watcher_who_is_behind_gets_only_the_latest)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", duel.room);
    stage_set_behind(eve, true);
    stage_set_behind(duel.bob, true);
    scene_play(stage, duel.room, X_WINS);
    stage_set_behind(eve, false);
    assert_int_equal(peer_count(eve, "{'type':'state'}"), 2);
    assert_latest(eve, "state", "{'status':'over'}");
    assert_int_equal(peer_count(duel.bob, "{'type':'state'}"), 6);
}

STAGE_TEST(the_host_cannot_win_by_kicking_and_the_kicked_stay_out)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    peer_refused(duel.ada, "forbidden", "{'type':'kick','room':'%s','name':'bob'}", duel.room);
    scene_play(stage, duel.room, X_WINS);
    peer_ok(duel.ada, "{'type':'kick','room':'%s','name':'BOB'}", duel.room);
    assert_latest(duel.bob, "left", "{'reason':'kicked'}");
    scene_refused(duel.bob, "forbidden", "join", duel.room);
    struct peer *other = scene_guest(stage, "bob_again");
    scene_refused(other, "forbidden", "join", duel.room);
    stage_pass(stage, BAR_ADDRESS_MS);
    scene_do(other, "join", duel.room);
    stage_restart(stage, 0);
    scene_refused(scene_guest(stage, "Bob"), "forbidden", "watch", duel.room);
    scene_refused(scene_resume(stage, duel.bob), "forbidden", "watch", duel.room);
}

STAGE_TEST(the_lobby_hears_nothing_of_a_private_room_even_as_it_closes)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *eve = scene_guest(stage, "eve");
    peer_ok(eve, "{'type':'lobby','on':true}");
    const char *code = scene_room(ada, TICTACTOE ",'private':true");
    scene_do(ada, "leave", code);
    assert_null(peer_latest(eve, "lobby"));
    scene_room(ada, TICTACTOE);
    assert_non_null(peer_latest(eve, "lobby"));
}

STAGE_TEST(looking_at_the_lobby_brings_its_chat_and_ends_when_asked_or_behind)
{
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *eve = scene_guest(stage, "eve");
    scene_room(eve, TICTACTOE);
    peer_ok(eve, "{'type':'lobby','on':true}");
    peer_ok(ada, "{'type':'say','text':'hi'}");
    assert_latest(eve, "chat", "{'from':'ada'}");
    stage_set_behind(eve, true);
    scene_room(ada, TICTACTOE);
    stage_set_behind(eve, false);
    peer_ok(eve, "{'type':'lobby','on':false}");
    scene_room(ada, TICTACTOE);
    assert_null(peer_latest(eve, "lobby"));
}

STAGE_TEST(a_state_leaves_out_what_does_not_apply)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    const cJSON *state = peer_latest(duel.ada, "state");
    assert_message(state, "{'move_count':0}");
    static const char *const absent[] = {"last", "mover",     "order",
                                         "out",  "clocks_ms", "rounds_left"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_null(json_get(state, absent[i]));
}

STAGE_TEST(one_who_leaves_a_round_is_sent_no_last_state)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_do(duel.bob, "leave", duel.room);
    assert_latest(duel.ada, "state", "{'status':'over'}");
    assert_latest(duel.bob, "state", "{'status':'playing'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_move_has_its_own_error_and_changes_nothing),
        cmocka_unit_test(a_move_sent_again_is_stale_even_after_the_round),
        cmocka_unit_test(the_last_seat_goes_to_one),
        cmocka_unit_test(rounds_go_on_by_vote_with_sides_swapped_and_a_score),
        cmocka_unit_test(a_person_keeps_their_side_against_a_bot),
        cmocka_unit_test(a_series_shows_every_result_and_waits_for_someone_to_be_there),
        cmocka_unit_test(the_host_changes_the_game_and_the_teams_stay),
        cmocka_unit_test(one_keyboard_plays_both_teams_and_hears_each_state_once),
        cmocka_unit_test(with_three_teams_the_others_play_on),
        cmocka_unit_test(the_room_list_is_paged_and_leaves_out_private_rooms),
        cmocka_unit_test(a_room_code_works_in_capitals),
        cmocka_unit_test(only_those_looking_hear_of_the_lobby_and_only_what_changes),
        cmocka_unit_test(a_crowd_shares_one_state_and_is_counted_once_a_second),
        cmocka_unit_test(a_watcher_who_is_behind_gets_only_the_latest),
        cmocka_unit_test(the_host_cannot_win_by_kicking_and_the_kicked_stay_out),
        cmocka_unit_test(the_lobby_hears_nothing_of_a_private_room_even_as_it_closes),
        cmocka_unit_test(looking_at_the_lobby_brings_its_chat_and_ends_when_asked_or_behind),
        cmocka_unit_test(a_state_leaves_out_what_does_not_apply),
        cmocka_unit_test(one_who_leaves_a_round_is_sent_no_last_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
