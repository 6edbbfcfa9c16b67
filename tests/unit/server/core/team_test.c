/* Teams and their rotations. */
#include "tests/support/scene.h"

#define BIG_BOARD TICTACTOE ",'options':{'size':19},'team_size':3"

/* p0, p1 and p2 against p3 and p4. */
struct match {
    struct peer *players[5];
    const char *room;
};

static struct match three_against_two(struct stage *stage, const char *terms)
{
    struct match match;
    for (size_t i = 0; i < COUNT_OF(match.players); i++)
        match.players[i] = scene_numbered_guest(stage, i);
    match.room = scene_room(match.players[0], terms);
    for (size_t i = 1; i < COUNT_OF(match.players); i++)
        scene_join(match.players[i], match.room, i < 3 ? 1 : 2);
    assert_null(peer_latest(match.players[0], "state"));
    scene_do(match.players[0], "start", match.room);
    return match;
}

/* `order` has the number of each mover. p4 is asked, and so must stay. */
static void assert_movers(struct stage *stage, const struct match *match, const char *order)
{
    for (; *order; order++) {
        assert_string_equal(scene_turn(match->players[4]), ((char[]){'p', *order, '\0'}));
        scene_play(stage, match->room, "*");
    }
}

STAGE_TEST(teammates_take_turns_and_everyone_sees_who_is_next)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    assert_movers(stage, &match, "031");
    assert_latest(match.players[0], "state", "{'order':[['p2','p0','p1'],['p4','p3']]}");
    peer_refused(match.players[3], "not_your_turn", "{'type':'move','room':'%s','move':'s19'}",
                 match.room);
    assert_movers(stage, &match, "42304");
}

TEST(when_the_previous_current_or_next_mover_leaves_nobody_is_skipped)
{
    const char *const orders[] = {"142314", "240324", "140314"};
    for (size_t leaver = 0; leaver < COUNT_OF(orders); leaver++) {
        struct stage *stage = stage_open(1);
        struct match match = three_against_two(stage, BIG_BOARD);
        assert_movers(stage, &match, "03");
        scene_do(match.players[leaver], "leave", match.room);
        assert_latest(match.players[4], "state", "{'status':'playing','seq':3}");
        assert_movers(stage, &match, orders[leaver]);
        stage_close(stage);
    }
}

STAGE_TEST(a_newcomer_moves_after_those_who_were_there)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    assert_movers(stage, &match, "03");
    assert_message(scene_do(scene_numbered_guest(stage, 5), "join", match.room), "{'team':2}");
    assert_movers(stage, &match, "14230514");
}

STAGE_TEST(nobody_changes_teams_during_a_round)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    struct peer *p1 = match.players[1];
    peer_refused(p1, "forbidden", "{'type':'switch','room':'%s','team':2}", match.room);
    peer_refused(p1, "forbidden", "{'type':'join','room':'%s','team':2}", match.room);
    scene_do(p1, "leave", match.room);
    stage_restart(stage, 0);
    p1 = scene_resume(stage, p1);
    peer_refused(p1, "forbidden", "{'type':'join','room':'%s','team':2}", match.room);
    assert_message(scene_do(p1, "join", match.room), "{'team':1}");
    scene_do(p1, "resign", match.room);
    for (int times = 0; times < 2; times++)
        assert_message(peer_ok(p1, "{'type':'switch','room':'%s','team':2}", match.room),
                       "{'team':2}");
    assert_latest(p1, "room", "{'teams':[{'players':['p0','p2']},{'players':['p3','p4','p1']}]}");
}

STAGE_TEST(the_host_swaps_partners_in_a_full_room)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'team_size':2,'manual_start':true");
    scene_join(scene_guest(stage, "cy"), duel.room, 1);
    peer_ok(duel.ada, "{'type':'bot','room':'%s','team':2,'level':'easy'}", duel.room);
    peer_refused(duel.ada, "forbidden", "{'type':'swap','room':'%s','name':'cy'}", duel.room);
    peer_ok(duel.ada, "{'type':'swap','room':'%s','name':'CY','with':'easy bot'}", duel.room);
    peer_ok(duel.ada, "{'type':'swap','room':'%s','name':'bob'}", duel.room);
    assert_latest(duel.bob, "room",
                  "{'teams':[{'players':['easy bot','bob']},{'players':['cy','ada']}]}");
    assert_null(json_get(peer_latest(duel.bob, "room"), "watchers"));
}

STAGE_TEST(nobody_changes_teams_by_logging_in_again_under_the_same_name)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    struct peer *p1 = match.players[1];
    peer_ok(p1, "{'type':'logout'}");
    peer_ok(p1, "{'type':'login','name':'P1'}");
    peer_refused(p1, "forbidden", "{'type':'join','room':'%s','team':2}", match.room);
}

STAGE_TEST(the_host_cannot_saddle_opponents_with_a_bot)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    struct peer *host = match.players[0];
    peer_refused(host, "forbidden", "{'type':'bot','room':'%s','team':2,'level':'easy'}",
                 match.room);
    scene_do(match.players[1], "leave", match.room);
    peer_ok(host, "{'type':'bot','room':'%s','team':1,'level':'easy'}", match.room);
}

STAGE_TEST(an_absent_player_is_skipped_after_fifteen_seconds)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    stage_disconnect(match.players[0]);
    assert_latest(match.players[4], "room", "{'away':[{'name':'p0','ms':0,'left_ms':%d}]}",
                  GRACE_MS);
    stage_pass(stage, SKIP_ABSENT_MS - 1);
    assert_string_equal(scene_turn(match.players[4]), "p0");
    stage_pass(stage, 1);
    assert_latest(match.players[1], "state", "{'seq':1,'turn':{'player':'p1'}}");
    assert_movers(stage, &match, "132413");
    scene_resume(stage, match.players[0]);
    assert_movers(stage, &match, "2403");
}

STAGE_TEST(dropping_and_resuming_on_ones_turn_keeps_the_order)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    stage_disconnect(match.players[0]);
    stage_pass(stage, SKIP_ABSENT_MS - 1);
    scene_resume(stage, match.players[0]);
    stage_pass(stage, GRACE_MS);
    assert_movers(stage, &match, "0314");
}

STAGE_TEST(a_takeback_rewinds_the_rotation_even_after_a_restart)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    assert_movers(stage, &match, "0314");
    scene_do(match.players[2], "takeback", match.room);
    stage_restart(stage, 0);
    for (size_t i = 0; i < COUNT_OF(match.players); i++)
        match.players[i] = scene_resume(stage, match.players[i]);
    scene_do(match.players[3], "takeback", match.room);
    assert_latest(match.players[4], "state", "{'move_count':2,'seq':6}");
    assert_movers(stage, &match, "1423");
}

static const char *announced_next(const struct peer *peer)
{
    const cJSON *first_team = json_first(peer_latest(peer, "state"), "order");
    return cJSON_GetStringValue(cJSON_GetArrayItem(first_team, 1));
}

STAGE_TEST(by_rounds_everyone_plays_before_anyone_plays_twice_in_a_random_order)
{
    struct match match =
        three_against_two(stage, BIG_BOARD ",'rotation':'round','sides':'keep','rounds':100");
    const struct peer *observer = match.players[4];
    unsigned openers = 0;
    for (int cycle = 0; cycle < 12; cycle++) {
        unsigned played = 0;
        for (int round = 0; round < 3; round++) {
            const char *player = scene_turn(observer);
            const char *next = announced_next(observer);
            played |= 1U << (player[1] - '0');
            openers |= round == 0 ? played : 0;
            scene_play(stage, match.room, "*,*");
            assert_string_equal(scene_turn(observer), player);
            scene_do(match.players[3], "resign", match.room);
            assert_string_equal(scene_turn(observer), next);
        }
        assert_int_equal(played, 7);
    }
    assert_int_equal(openers, 7);
}

STAGE_TEST(by_rounds_the_next_takes_over_from_one_who_leaves)
{
    struct match match = three_against_two(stage, BIG_BOARD ",'rotation':'round'");
    const char *next = announced_next(match.players[4]);
    scene_do(match.players[scene_turn(match.players[4])[1] - '0'], "leave", match.room);
    assert_string_equal(scene_turn(match.players[4]), next);
}

static bool sees_a_hand(const cJSON *message)
{
    const cJSON *zone = json_first(json_get(message, "view"), "zones");
    assert_non_null(zone);
    while (zone && !json_get_bool(zone, "secret"))
        zone = zone->next;
    return zone != NULL;
}

STAGE_TEST(a_hand_is_shown_to_its_team_alone)
{
    struct match match = three_against_two(stage, "'game':'crazy-eights','team_size':3");
    const cJSON *views[COUNT_OF(match.players)];
    for (size_t i = 0; i < COUNT_OF(views); i++)
        views[i] = json_get(peer_latest(match.players[i], "state"), "view");
    assert_true(cJSON_Compare(views[0], views[2], true));
    assert_false(cJSON_Compare(views[0], views[3], true));

    struct peer *p1 = match.players[1];
    assert_true(sees_a_hand(peer_ok(p1, "{'type':'history','room':'%s','at':0}", match.room)));
    scene_do(p1, "leave", match.room);
    scene_do(p1, "watch", match.room);
    assert_false(sees_a_hand(peer_latest(p1, "state")));
    assert_false(sees_a_hand(peer_ok(p1, "{'type':'history','room':'%s','at':0}", match.room)));
    assert_lacks(json_get_string(scene_do(p1, "export", match.room), "text", ""), "chance");
}

STAGE_TEST(one_keyboard_shows_no_hand_while_a_bot_moves)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, "'game':'crazy-eights','options':{'players':3}");
    scene_join(ada, room, 2);
    peer_ok(ada, "{'type':'bot','room':'%s','team':3,'level':'easy'}", room);
    stage_hold_jobs(stage, true);
    scene_do(ada, "resign", room);
    assert_true(sees_a_hand(peer_latest(ada, "state")));
    scene_play(stage, room, "take");
    assert_false(sees_a_hand(peer_latest(ada, "state")));
    scene_do(ada, "resign", room);
    assert_latest(ada, "state", "{'result':{'winners':[3]}}");
}

STAGE_TEST(by_rounds_one_player_moves_on_until_absent_and_no_takeback_recalls_them)
{
    struct match match = three_against_two(stage, BIG_BOARD ",'rotation':'round'");
    const struct peer *witness = match.players[4];
    const char *drawn = scene_turn(witness);
    scene_play(stage, match.room, "*,*");
    assert_string_equal(scene_turn(witness), drawn);

    size_t absent = (size_t)(drawn[1] - '0');
    stage_disconnect(match.players[absent]);
    stage_pass(stage, SKIP_ABSENT_MS);
    const char *stand_in = scene_turn(witness);
    assert_string_not_equal(stand_in, drawn);
    scene_do(scene_resume(stage, match.players[absent]), "takeback", match.room);
    scene_do(match.players[4], "takeback", match.room);
    assert_latest(witness, "state", "{'move_count':0,'turn':{'player':'%s'}}", stand_in);
}

STAGE_TEST(by_rounds_the_drawn_player_stays_when_a_teammate_leaves)
{
    struct match match = three_against_two(stage, BIG_BOARD ",'rotation':'round'");
    const char *drawn = scene_turn(match.players[4]);
    scene_do(match.players[strcmp(drawn, "p1") == 0 ? 2 : 1], "leave", match.room);
    assert_string_equal(scene_turn(match.players[4]), drawn);
}

STAGE_TEST(by_rounds_the_absent_are_not_drawn_unless_all_are)
{
    struct match match = three_against_two(stage, BIG_BOARD ",'rotation':'round','sides':'keep'");
    scene_do(match.players[4], "resign", match.room);
    for (size_t i = 1; i < COUNT_OF(match.players); i++)
        stage_disconnect(match.players[i]);
    stage_pass(stage, SKIP_ABSENT_MS);
    for (int round = 0; round < 3; round++) {
        scene_do(match.players[0], "start", match.room);
        assert_string_equal(scene_turn(match.players[0]), "p0");
        scene_do(match.players[0], "resign", match.room);
    }
}

STAGE_TEST(a_hand_is_seen_out_of_turn_and_not_from_a_team_that_did_not_play)
{
    struct duel duel = scene_duel(stage, "'game':'crazy-eights'");
    assert_true(sees_a_hand(peer_latest(duel.bob, "state")));
    scene_do(duel.bob, "resign", duel.room);
    peer_ok(duel.ada, "{'type':'configure','room':'%s','options':{'players':3}}", duel.room);
    struct peer *cy = scene_guest(stage, "cy");
    scene_join(cy, duel.room, 3);
    assert_latest(cy, "state", "{'status':'over'}");
    assert_false(sees_a_hand(peer_latest(cy, "state")));
}

STAGE_TEST(nobody_changes_teams_by_losing_their_name)
{
    struct match match = three_against_two(stage, BIG_BOARD);
    scene_do(match.players[1], "leave", match.room);
    stage_disconnect(match.players[1]);
    scene_guest(stage, "p1");
    peer_refused(scene_resume(stage, match.players[1]), "forbidden",
                 "{'type':'join','room':'%s','team':2}", match.room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(teammates_take_turns_and_everyone_sees_who_is_next),
        cmocka_unit_test(when_the_previous_current_or_next_mover_leaves_nobody_is_skipped),
        cmocka_unit_test(a_newcomer_moves_after_those_who_were_there),
        cmocka_unit_test(nobody_changes_teams_during_a_round),
        cmocka_unit_test(the_host_swaps_partners_in_a_full_room),
        cmocka_unit_test(nobody_changes_teams_by_logging_in_again_under_the_same_name),
        cmocka_unit_test(the_host_cannot_saddle_opponents_with_a_bot),
        cmocka_unit_test(an_absent_player_is_skipped_after_fifteen_seconds),
        cmocka_unit_test(dropping_and_resuming_on_ones_turn_keeps_the_order),
        cmocka_unit_test(a_takeback_rewinds_the_rotation_even_after_a_restart),
        cmocka_unit_test(by_rounds_everyone_plays_before_anyone_plays_twice_in_a_random_order),
        cmocka_unit_test(by_rounds_the_next_takes_over_from_one_who_leaves),
        cmocka_unit_test(a_hand_is_shown_to_its_team_alone),
        cmocka_unit_test(one_keyboard_shows_no_hand_while_a_bot_moves),
        cmocka_unit_test(by_rounds_one_player_moves_on_until_absent_and_no_takeback_recalls_them),
        cmocka_unit_test(by_rounds_the_drawn_player_stays_when_a_teammate_leaves),
        cmocka_unit_test(by_rounds_the_absent_are_not_drawn_unless_all_are),
        cmocka_unit_test(a_hand_is_seen_out_of_turn_and_not_from_a_team_that_did_not_play),
        cmocka_unit_test(nobody_changes_teams_by_losing_their_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
