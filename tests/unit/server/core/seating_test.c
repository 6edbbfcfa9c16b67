/* Who may watch, take a seat or change it. */
#include "tests/support/scene.h"

#define PAIRS TICTACTOE ",'team_size':2"
#define JOIN "{'type':'join','room':'%s','team':%d}"
#define SWITCH "{'type':'switch','room':'%s','team':%d}"

STAGE_TEST(a_seat_is_on_a_team_that_exists)
{
    struct duel duel = scene_duel(stage, PAIRS);
    peer_refused(scene_guest(stage, "cy"), "bad_request", JOIN, duel.room, 3);
    peer_refused(duel.bob, "bad_request", SWITCH, duel.room, 3);
    peer_refused(duel.bob, "bad_request", "{'type':'create'," PAIRS ",'watch':true,'team':1}");
}

STAGE_TEST(a_newcomer_takes_the_smallest_team_and_the_first_of_equals)
{
    struct duel duel = scene_duel(stage, PAIRS);
    assert_message(scene_do(scene_guest(stage, "cy"), "join", duel.room), "{'team':1}");
    assert_message(scene_do(scene_guest(stage, "dee"), "join", duel.room), "{'team':2}");
}

STAGE_TEST(a_switch_needs_a_free_place_and_to_ones_own_team_does_nothing)
{
    struct duel duel = scene_duel(stage, PAIRS);
    scene_bot(duel.ada, duel.room, 1);
    assert_says(peer_refused(duel.bob, "room_full", SWITCH, duel.room, 1), "can swap");
    assert_message(peer_ok(duel.ada, SWITCH, duel.room, 1), "{'team':1}");
    assert_latest(duel.bob, "room", "{'teams':[{'players':['ada','easy bot']},{}]}");
}

STAGE_TEST(a_switch_at_one_keyboard_gives_up_the_other_seat)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'manual_start':true");
    scene_join(ada, room, 2);
    peer_ok(ada, SWITCH, room, 2);
    assert_latest(ada, "room", "{'teams':[{'players':[]},{'players':['ada']}]}");
}

#define JOIN_AS "{'type':'join','room':'%s','team':%d,'as':'%s'}"
#define AT_ONE_KEYBOARD TICTACTOE ",'team_size':2,'private':true,'watch':true"

static const char *seat_four(struct peer *host, const char *terms)
{
    static const char *const names[] = {"ann", "bea", "cy", "dan"};
    const char *room = scene_room(host, terms);
    for (int i = 0; i < 4; i++)
        peer_ok(host, JOIN_AS, room, i / 2 + 1, names[i]);
    return room;
}

STAGE_TEST(named_seats_at_one_keyboard_rotate_and_survive_a_restart)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = seat_four(ada, AT_ONE_KEYBOARD);
    assert_latest(ada, "room", "{'local':['ann','bea','cy','dan']}");
    assert_string_equal(scene_turn(ada), "ann");
    scene_play(stage, room, "a1,a2");
    assert_string_equal(scene_turn(ada), "bea");

    stage_restart(stage, 0);
    ada = scene_resume(stage, ada);
    assert_latest(ada, "state", "{'order':[['bea','ann'],['dan','cy']]}");
    scene_play(stage, room, "b1");
    assert_string_equal(scene_turn(ada), "dan");
    scene_play(stage, room, "b2,c1");
    assert_message(scene_do(ada, "history", room), "{'players':[['ada'],['ada']]}");
    scene_kick(ada, room, "ann");
    scene_do(ada, "again", room);
    assert_latest(ada, "state", "{'round':2,'order':[['bea'],['cy','dan']]}");
}

STAGE_TEST(named_seats_are_for_the_host_of_a_private_room)
{
    struct peer *ada = scene_guest(stage, "ada"), *bob = scene_guest(stage, "bob");
    peer_refused(ada, "forbidden", JOIN_AS, scene_room(ada, TICTACTOE), 2, "cy");
    const char *room = scene_room(ada, AT_ONE_KEYBOARD);
    peer_refused(bob, "forbidden", JOIN_AS, room, 1, "cy");
    peer_refused(ada, "bad_name", JOIN_AS, room, 1, "easy bot");
    peer_ok(ada, JOIN_AS, room, 1, "cy");
    peer_refused(ada, "name_taken", JOIN_AS, room, 2, "Cy");
    peer_refused(bob, "room_full", JOIN, room, 2);
    peer_ok(ada, JOIN_AS, room, 1, "dan");
    peer_refused(ada, "room_full", JOIN_AS, room, 1, "eve");
    scene_do(bob, "watch", room);
    scene_do(ada, "leave", room);
    assert_latest(bob, "room", "{'host':'bob','teams':[{'players':[]},{'players':[]}]}");
}

STAGE_TEST(only_a_host_who_sits_alone_takes_a_second_team)
{
    struct duel duel = scene_duel(stage, PAIRS);
    peer_refused(duel.ada, "forbidden", JOIN, duel.room, 2);
    scene_do(duel.bob, "leave", duel.room);
    peer_refused(duel.ada, "forbidden", JOIN, duel.room, 1);

    const char *watched = scene_room(duel.ada, PAIRS ",'watch':true");
    scene_join(duel.bob, watched, 1);
    peer_refused(duel.bob, "forbidden", JOIN, watched, 2);
}

STAGE_TEST(a_second_team_is_not_taken_during_a_round)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, PAIRS);
    scene_bot(ada, room, 2);
    scene_do(ada, "start", room);
    peer_refused(ada, "forbidden", JOIN, room, 2);
}

STAGE_TEST(a_room_at_one_keyboard_lists_no_free_place)
{
    struct peer *ada = scene_guest(stage, "ada");
    scene_join(ada, scene_room(ada, PAIRS), 2);
    assert_message(peer_ok(ada, "{'type':'rooms'}"), "{'rooms':[{'free':0}]}");
}

STAGE_TEST(a_round_takes_only_so_many_players_and_the_next_takes_more)
{
    struct duel duel = scene_duel(stage, PAIRS);
    scene_do(duel.ada, "start", duel.room);
    for (size_t i = 2; i < MAX_ROUND_PLAYERS; i++) {
        struct peer *passer = scene_trusted_guest(stage, i);
        scene_join(passer, duel.room, 1);
        scene_do(passer, "leave", duel.room);
    }
    struct peer *cy = scene_guest(stage, "cy");
    assert_says(peer_refused(cy, "room_full", JOIN, duel.room, 1), "Too many have played");
    peer_refused(duel.ada, "room_full", "{'type':'bot','room':'%s','team':1,'level':'easy'}",
                 duel.room);
    scene_do(duel.bob, "resign", duel.room);
    scene_join(cy, duel.room, 1);
}

STAGE_TEST(one_who_comes_back_to_a_round_has_their_team_and_is_listed_once)
{
    struct duel duel = scene_duel(stage, PAIRS);
    struct peer *cy = scene_guest(stage, "cy");
    scene_join(cy, duel.room, 2);
    scene_do(duel.ada, "start", duel.room);
    scene_do(cy, "leave", duel.room);
    assert_message(scene_do(cy, "join", duel.room), "{'team':2}");
    scene_bot(duel.ada, duel.room, 1);
    assert_message(scene_do(cy, "history", duel.room),
                   "{'players':[['ada','easy bot'],['bob','cy']]}");
    scene_do(cy, "leave", duel.room);
    scene_do(duel.bob, "resign", duel.room);
    scene_kick(duel.ada, duel.room, "easy bot");
    scene_join(cy, duel.room, 1);
}

STAGE_TEST(a_rated_round_takes_back_only_those_who_began_it)
{
    struct duel duel = scene_duel(stage, PAIRS ",'rated':true");
    struct peer *cy = scene_account(stage, "cy");
    struct peer *dee = scene_account(stage, "dee");
    scene_join(cy, duel.room, 2);
    scene_do(duel.ada, "start", duel.room);
    peer_refused(dee, "room_full", JOIN, duel.room, 2);
    scene_do(cy, "leave", duel.room);
    peer_refused(dee, "forbidden", JOIN, duel.room, 2);
    scene_join(cy, duel.room, 2);
}

STAGE_TEST(a_team_that_is_out_has_no_place_until_the_round_is_over)
{
    struct duel duel = scene_duel(stage, "'game':'ludo','options':{'players':3}");
    struct peer *cy = scene_guest(stage, "cy");
    struct peer *dee = scene_guest(stage, "dee");
    scene_join(cy, duel.room, 3);
    scene_do(cy, "leave", duel.room);
    peer_refused(dee, "room_full", JOIN, duel.room, 3);
    scene_do(duel.bob, "resign", duel.room);
    scene_join(dee, duel.room, 3);
}

STAGE_TEST(a_room_takes_only_so_many_watchers_and_names_the_first)
{
    const char *room = scene_room(scene_guest(stage, "ada"), TICTACTOE);
    struct peer *last = NULL;
    for (size_t i = 0; i < MAX_WATCHERS; i++)
        scene_do(last = scene_trusted_guest(stage, i), "watch", room);
    scene_refused(scene_trusted_guest(stage, MAX_WATCHERS), "room_full", "watch", room);
    scene_do(last, "watch", room);
    assert_int_equal(cJSON_GetArraySize(json_get(peer_latest(last, "room"), "watchers")),
                     LISTED_WATCHERS);
}

STAGE_TEST(a_watcher_has_no_part_in_the_round_and_leaves_by_disconnecting)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", duel.room);
    scene_do(duel.ada, "resign", duel.room);
    scene_refused(eve, "forbidden", "again", duel.room);
    stage_disconnect(eve);
    assert_null(json_get(peer_latest(duel.ada, "room"), "watchers"));
}

STAGE_TEST(a_vote_for_another_round_follows_one_and_counts_once)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'manual_start':true");
    scene_refused(duel.bob, "not_playing", "again", duel.room);
    scene_do(duel.ada, "start", duel.room);
    scene_do(duel.ada, "resign", duel.room);
    scene_do(duel.bob, "again", duel.room);
    size_t heard = duel.ada->messages.count;
    scene_do(duel.bob, "again", duel.room);
    assert_int_equal(duel.ada->messages.count, heard);
    stage_restart(stage, 0);
    assert_latest(scene_resume(stage, duel.ada), "room", "{'again':['bob'],'round':1}");
}

STAGE_TEST(another_round_waits_neither_for_a_watching_host_nor_for_the_absent)
{
    struct peer *host = scene_guest(stage, "host");
    struct peer *ada = scene_guest(stage, "ada");
    struct peer *bob = scene_guest(stage, "bob");
    const char *room = scene_room(host, TICTACTOE ",'watch':true");
    scene_do(ada, "join", room);
    scene_do(bob, "join", room);
    scene_do(bob, "resign", room);
    stage_disconnect(bob);
    scene_do(ada, "again", room);
    assert_latest(ada, "state", "{'round':2}");
}

STAGE_TEST(the_last_seat_of_a_team_at_one_keyboard_is_not_removed_in_a_round)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'private':true,'watch':true");
    peer_ok(ada, "{'type':'join','room':'%s','team':1,'as':'ann'}", room);
    peer_ok(ada, "{'type':'join','room':'%s','team':2,'as':'ben'}", room);
    peer_refused(ada, "forbidden", "{'type':'kick','room':'%s','name':'ben'}", room);
    scene_do(ada, "resign", room);
    scene_kick(ada, room, "ben");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_is_on_a_team_that_exists),
        cmocka_unit_test(a_newcomer_takes_the_smallest_team_and_the_first_of_equals),
        cmocka_unit_test(a_switch_needs_a_free_place_and_to_ones_own_team_does_nothing),
        cmocka_unit_test(a_switch_at_one_keyboard_gives_up_the_other_seat),
        cmocka_unit_test(named_seats_at_one_keyboard_rotate_and_survive_a_restart),
        cmocka_unit_test(named_seats_are_for_the_host_of_a_private_room),
        cmocka_unit_test(only_a_host_who_sits_alone_takes_a_second_team),
        cmocka_unit_test(a_second_team_is_not_taken_during_a_round),
        cmocka_unit_test(a_room_at_one_keyboard_lists_no_free_place),
        cmocka_unit_test(a_round_takes_only_so_many_players_and_the_next_takes_more),
        cmocka_unit_test(one_who_comes_back_to_a_round_has_their_team_and_is_listed_once),
        cmocka_unit_test(a_rated_round_takes_back_only_those_who_began_it),
        cmocka_unit_test(a_team_that_is_out_has_no_place_until_the_round_is_over),
        cmocka_unit_test(a_room_takes_only_so_many_watchers_and_names_the_first),
        cmocka_unit_test(a_watcher_has_no_part_in_the_round_and_leaves_by_disconnecting),
        cmocka_unit_test(a_vote_for_another_round_follows_one_and_counts_once),
        cmocka_unit_test(another_round_waits_neither_for_a_watching_host_nor_for_the_absent),
        cmocka_unit_test(the_last_seat_of_a_team_at_one_keyboard_is_not_removed_in_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
