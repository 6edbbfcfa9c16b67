/* Looking back: history, statistics, hints and reviews. */
#include "base/text.h"
#include "games/play.h"
#include "games/transcript.h"
#include "tests/support/back_end.h"
#include "tests/support/scene.h"
#include "tests/support/stepped.h"
#include "tests/support/variants.h"

static const cJSON *stats(struct peer *peer, const char *members)
{
    return peer_ok(peer, "{'type':'stats'," TICTACTOE "%s}", members);
}

STAGE_TEST(history_outlives_the_room)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    scene_do(duel.ada, "start", duel.room);
    scene_play(stage, duel.room, "b2");
    const cJSON *live = scene_do(duel.ada, "history", duel.room);
    assert_message(live, "{'round':2,'sides':['o','x'],'moves':['b2'],'movers':[2]}");
    assert_null(json_get(live, "result"));
    scene_do(duel.ada, "leave", duel.room);
    scene_do(duel.bob, "leave", duel.room);
    stage_restart(stage, 0);

    struct peer *eve = scene_guest(stage, "eve");
    assert_message(scene_do(eve, "history", duel.room),
                   "{'round':2,'result':{'winners':[2],'reason':'abandoned'}}");
    assert_message(peer_ok(eve, "{'type':'history','room':'%s','round':1,'at':2}", duel.room),
                   "{'result':{'winners':[1]},'view':{'zones':[{'cells':['x..','o..','...']}]}}");
    peer_refused(eve, "bad_request", "{'type':'history','room':'%s','round':1,'at':6}", duel.room);
    peer_refused(eve, "no_such_round", "{'type':'history','room':'%s','round':3}", duel.room);
    scene_refused(eve, "no_such_room", "history", "nosuch");
    const char *text = json_get_string(scene_do(eve, "export", duel.room), "text", "");
    assert_contains(text, "x: bob\no: ada\n\n1. x b2\n\nWon by x (abandoned).\n");
}

STAGE_TEST(a_private_round_is_shown_only_to_those_who_were_there)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'private':true");
    scene_play(stage, duel.room, X_WINS);
    struct peer *eve = scene_guest(stage, "eve");
    scene_refused(eve, "forbidden", "history", duel.room);
    scene_do(duel.ada, "leave", duel.room);
    scene_do(duel.bob, "leave", duel.room);
    scene_do(duel.ada, "history", duel.room);
    scene_refused(eve, "forbidden", "export", duel.room);
    scene_refused(eve, "forbidden", "review", duel.room);
}

STAGE_TEST(ones_own_rounds_come_in_pages_newest_first)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':100");
    for (int i = 0; i < PAGE_ROWS + 1; i++)
        scene_do(duel.ada, "resign", duel.room);
    const cJSON *page = peer_ok(duel.bob, "{'type':'past'}");
    assert_message(json_first(page, "rounds"), "{'round':%d,'team':2}", PAGE_ROWS + 1);
    page = peer_ok(duel.bob, "{'type':'past','after':'%s'}", json_get_string(page, "next", ""));
    assert_message(page, "{'rounds':[{'round':1}]}");
    assert_null(json_get(page, "next"));
}

STAGE_TEST(one_lucky_round_is_not_the_best_opening)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'rounds':100,'sides':'keep'");
    for (int i = 0; i < 20; i++) {
        scene_play(stage, duel.room, i < 11 ? "b1" : i < 19 ? "b2" : "a1");
        scene_do(i < 12 ? duel.ada : duel.bob, "resign", duel.room);
    }
    assert_message(stats(duel.ada, ",'options':{'size':3}"),
                   "{'rounds':20,'popular':'b1','best':'b2','openings':[{'move':'b1','lost':11},"
                   "{'move':'b2','played':8,'won':7},{'move':'a1','won':1}],"
                   "'cells':[{'cell':0,'taken':1,'by_winner':1},{'cell':1,'by_winner':0},{}]}");
    assert_message(stats(duel.ada, ",'options':{'size':4}"), "{'rounds':0,'openings':[]}");
}

STAGE_TEST(with_too_few_rounds_no_opening_is_best)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    const cJSON *reply = stats(duel.ada, "");
    assert_message(reply, "{'popular':'a1'}");
    assert_null(json_get(reply, "best"));
}

STAGE_TEST(rounds_of_programs_count_as_bots)
{
    struct peer *program = stage_connect(stage, STAGE_ADDRESS);
    peer_ok(program, "{'type':'login','name':'program','bot':true}");
    const char *room = scene_room(program, TICTACTOE);
    scene_join(scene_guest(stage, "ada"), room, 2);
    scene_play(stage, room, X_WINS);
    assert_message(stats(program, ""), "{'rounds':0}");
    assert_message(stats(program, ",'by':'bots'"), "{'rounds':1}");
    assert_message(stats(program, ",'by':'all'"), "{'rounds':1}");
}

STAGE_TEST(the_room_is_told_how_much_the_learner_has_seen)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, X_WINS);
    const char *room = scene_room(duel.ada, TICTACTOE);
    peer_ok(duel.ada, "{'type':'bot','room':'%s','team':2,'level':'learner'}", room);
    assert_latest(duel.ada, "room", "{'learned':1}");
    scene_play(stage, room, "b2");
    assert_latest(duel.ada, "state", "{'move_count':2}");
}

STAGE_TEST(a_hint_is_told_to_the_room_and_a_review_finds_the_slip)
{
    struct duel duel = scene_duel(stage, TICTACTOE);
    scene_play(stage, duel.room, "a1,a2,b1,b2");
    assert_message(scene_do(duel.ada, "hint", duel.room), "{'move':'c1','outcome':'win'}");
    assert_latest(duel.bob, "hint", "{'player':'ada'}");
    scene_refused(duel.ada, "forbidden", "review", duel.room);
    scene_play(stage, duel.room, "a3,c2");
    const cJSON *mistakes = json_get(scene_do(duel.ada, "review", duel.room), "mistakes");
    assert_message(cJSON_GetArrayItem(mistakes, cJSON_GetArraySize(mistakes) - 1),
                   "{'at':4,'team':1,'move':'a3','better':'c1','before':'win','after':'loss'}");
}

STAGE_TEST(analyse_says_which_move_is_wrong_and_claims_only_proofs)
{
    struct peer *ada = scene_guest(stage, "ada");
    const cJSON *error =
        peer_refused(ada, "illegal_move", "{'type':'analyse'," TICTACTOE ",'moves':['a1','a1']}");
    assert_contains(json_get_string(error, "message", ""), "Move 2");
    peer_refused(ada, "not_playing",
                 "{'type':'analyse'," TICTACTOE ",'moves':['a1','a2','b1','b2','c1']}");
    peer_refused(ada, "bad_option", "{'type':'analyse','game':'ludo','moves':[]}");
    peer_refused(ada, "bad_request", "{'type':'analyse','game':'chess','moves':[],'ms':5001}");
    assert_null(
        json_get(peer_ok(ada, "{'type':'analyse','game':'chess','moves':['e4']}"), "outcome"));
}

STAGE_TEST(a_round_that_has_not_been_played_is_not_found)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'manual_start':true");
    scene_refused(duel.ada, "no_such_round", "history", duel.room);
    scene_do(duel.ada, "start", duel.room);
    peer_refused(duel.ada, "no_such_round", "{'type':'history','room':'%s','round':2}", duel.room);
}

STAGE_TEST(a_private_rooms_watcher_sees_its_earlier_round)
{
    struct duel duel = scene_duel(stage, TICTACTOE ",'private':true,'rounds':2");
    struct peer *eve = scene_guest(stage, "eve");
    scene_play(stage, duel.room, X_WINS);
    scene_do(eve, "watch", duel.room);
    assert_message(peer_ok(eve, "{'type':'history','room':'%s','round':1}", duel.room),
                   "{'round':1,'result':{'winners':[1]}}");
}

static void archive(struct stage *stage, struct past_round round, const char *transcript)
{
    struct buf batch = {0};
    records_add_round(&batch, &round, transcript);
    stepped_commit(stage->store, &batch);
}

STAGE_TEST(a_round_under_other_rules_or_with_a_damaged_record_is_not_replayed)
{
    archive(stage, records_round("sound", 1, 0, 0), RECORDS_X_WINS);
    archive(stage, records_round("torn", 1, 0, 0), "b2,b2");
    struct past_round older = records_round("older", 1, 0, 0);
    older.rules_version++;
    archive(stage, older, RECORDS_X_WINS);
    struct past_round alien = records_round("alien", 1, 0, 0);
    text_copy(alien.variant, sizeof alien.variant, "go");
    archive(stage, alien, RECORDS_X_WINS);

    struct peer *ada = scene_guest(stage, "ada");
    static const char *const requests[] = {"history", "export", "review"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        scene_do(ada, requests[i], "sound");
        scene_refused(ada, "unavailable", requests[i], "older");
        scene_refused(ada, "unavailable", requests[i], "alien");
    }
    scene_refused(ada, "unavailable", "history", "torn");
}

STAGE_TEST(rolls_and_resignations_are_in_the_document_and_not_among_the_moves)
{
    struct duel duel = scene_duel(stage, "'game':'ludo','options':{'players':3}");
    scene_join(scene_guest(stage, "cy"), duel.room, 3);
    scene_do(duel.bob, "resign", duel.room);
    assert_message(scene_do(duel.ada, "history", duel.room), "{'moves':[],'movers':[]}");
    const char *text = json_get_string(scene_do(duel.ada, "export", duel.room), "text", "");
    assert_contains(text, "chance: ");
    assert_contains(text, "blue drops out");
    assert_contains(text, "Still being played");
}

static const cJSON *first_view(struct peer *peer, const char *room)
{
    return json_get(peer_ok(peer, "{'type':'history','room':'%s','at':0}", room), "view");
}

STAGE_TEST(a_finished_round_shows_its_players_their_hand_and_a_stranger_none)
{
    struct duel duel = scene_duel(stage, "'game':'crazy-eights'");
    struct peer *eve = scene_guest(stage, "eve");
    const cJSON *dealt = json_get(peer_latest(duel.ada, "state"), "view");
    const cJSON *public_view = first_view(eve, duel.room);
    assert_false(cJSON_Compare(dealt, public_view, true));
    scene_do(duel.ada, "leave", duel.room);
    assert_true(cJSON_Compare(first_view(duel.ada, duel.room), dealt, true));
    assert_true(cJSON_Compare(first_view(eve, duel.room), public_view, true));
}

STAGE_TEST(a_round_names_each_bot_and_both_sides_of_one_keyboard)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE ",'team_size':3");
    scene_join(ada, room, 2);
    scene_bot(ada, room, 2);
    scene_bot(ada, room, 2);
    scene_do(ada, "start", room);
    assert_contains(json_get_string(scene_do(ada, "export", room), "text", ""),
                    "x: ada\no: ada, easy bot, easy bot 2\n");
}

STAGE_TEST(the_count_of_what_was_learned_goes_with_the_learner)
{
    struct peer *ada = scene_guest(stage, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'learner'}", room);
    assert_latest(ada, "room", "{'learned':0}");
    scene_do(ada, "resign", room);
    scene_kick(ada, room, "learner bot");
    assert_null(json_get(peer_latest(ada, "room"), "learned"));
}

/* Whatever keeps a side from getting on with its turn. */
static move_t dawdle(const struct game *game, const void *state)
{
    static const char *const ways[] = {"redeem", "mortgage", "give", "take",
                                       "cancel", "trade",    "buy"};
    struct move_list legal;
    play_legal(game, state, &legal);
    for (size_t way = 0; way < COUNT_OF(ways); way++)
        for (size_t i = 0; i < legal.count; i++)
            if (strncmp(step_of_move(game, state, legal.at[i]).text, ways[way],
                        strlen(ways[way])) == 0)
                return legal.at[i];
    return legal.at[0];
}

static void archive_long_round(struct stage *stage, const char *room)
{
    const char *name = "landlord players=6 turns=100";
    struct variant variant = variants_named(name);
    const struct game *game = variant.game;
    void *state = variants_position(&variant, "");
    struct buf transcript = {0};
    for (int side; (side = game->actor(state)) != SIDE_NONE;) {
        move_t move = side == SIDE_CHANCE ? play_chance(game, state, rng_next(&stage->rng))
                                          : dawdle(game, state);
        struct step step = step_of_move(game, state, move);
        step.stamp = (struct stamp){.player = 0, .spent_ms = DAY_MS, .left_ms = STAMP_UNKNOWN};
        transcript_add(&transcript, &step);
        step_apply(&step, game, state);
    }
    struct past_round round = records_round(room, 1, 0, 0);
    records_set_variant(&round, name);
    archive(stage, round, transcript.data);
    buf_free(&transcript);
    free(state);
}

STAGE_TEST(the_history_of_a_very_long_round_leaves_out_what_would_not_fit_in_a_line)
{
    archive_long_round(stage, "epic");
    const cJSON *history =
        peer_ok(scene_guest(stage, "ada"), "{'type':'history','room':'epic','at':1}");
    char *line = cJSON_PrintUnformatted(history);
    assert_in_range(strlen(line), 1, MESSAGE_MAX_BYTES);
    free(line);
    assert_true(json_get(history, "moves") && json_get(history, "movers") &&
                json_get(history, "view"));
    assert_null(json_get(history, "played_by"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(history_outlives_the_room),
        cmocka_unit_test(a_private_round_is_shown_only_to_those_who_were_there),
        cmocka_unit_test(ones_own_rounds_come_in_pages_newest_first),
        cmocka_unit_test(one_lucky_round_is_not_the_best_opening),
        cmocka_unit_test(with_too_few_rounds_no_opening_is_best),
        cmocka_unit_test(rounds_of_programs_count_as_bots),
        cmocka_unit_test(the_room_is_told_how_much_the_learner_has_seen),
        cmocka_unit_test(a_hint_is_told_to_the_room_and_a_review_finds_the_slip),
        cmocka_unit_test(analyse_says_which_move_is_wrong_and_claims_only_proofs),
        cmocka_unit_test(a_round_that_has_not_been_played_is_not_found),
        cmocka_unit_test(a_private_rooms_watcher_sees_its_earlier_round),
        cmocka_unit_test(a_round_under_other_rules_or_with_a_damaged_record_is_not_replayed),
        cmocka_unit_test(rolls_and_resignations_are_in_the_document_and_not_among_the_moves),
        cmocka_unit_test(a_finished_round_shows_its_players_their_hand_and_a_stranger_none),
        cmocka_unit_test(a_round_names_each_bot_and_both_sides_of_one_keyboard),
        cmocka_unit_test(the_count_of_what_was_learned_goes_with_the_learner),
        cmocka_unit_test(the_history_of_a_very_long_round_leaves_out_what_would_not_fit_in_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
