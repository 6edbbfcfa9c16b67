/* Stored rooms and players that are damaged, handed to the core as its driver would. */
#include "tests/support/scene.h"

#define ADA "'0000000000000001'"
#define NOBODY "'0000000000000009'"
#define ADAS_SEAT "{'serial':1,'player':" ADA "}"
#define BOTS_TEAM "{'seats':[{'serial':2,'bot':'easy','number':1}]}"
#define SETTINGS "'settings':{'team_size':2}"

/* In the first format, which every build reads. Ada has played a1, and the bot b2. */
#define SOUND_ROOM                                                                                 \
    "{'game':'tictactoe'," SETTINGS ",'seq':3,'seats_made':3,'host':" ADA ","                      \
    "'teams':[{'cursor':0,'seats':[" ADAS_SEAT "]}," BOTS_TEAM "],"                                \
    "'round':{'number':1,'game':'tictactoe size=3','rules':1,'steps':'a1,b2','seats':[1,2]}}"

/* Restores the sound room with `wrong` in place of `right`, and returns what the core says. */
static const char *restore(struct stage *stage, const char *id, const char *right,
                           const char *wrong, const char *moves)
{
    const char *sound = SOUND_ROOM;
    assert_contains(sound, right);
    const char *at = strstr(sound, right);
    struct buf body = {0};
    buf_printf(&body, "%.*s%s%s", (int)(at - sound), sound, wrong, at + strlen(right));
    for (char *quote = body.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    core_restore_player(stage->core, 1, "{\"name\":\"ada\"}");
    const char *fault = core_restore_room(stage->core, id, body.data, moves);
    buf_free(&body);
    return fault;
}

STAGE_TEST(a_sound_room_is_restored_once_and_under_an_id_that_fits)
{
    assert_null(restore(stage, "r1", "", "", "5 c3\n"));
    assert_contains(restore(stage, "r1", "", "", ""), "id is damaged");
    assert_contains(restore(stage, "a-name-of-more-than-thirty-two-bytes", "", "", ""),
                    "id is damaged");
    assert_message(scene_do(scene_guest(stage, "eve"), "history", "r1"),
                   "{'moves':['a1','b2','c3']}");
}

STAGE_TEST(a_damaged_room_is_left_out_and_its_first_fault_is_named)
{
    static const struct {
        const char *right, *wrong, *fault;
    } cases[] = {
        {"{", "", "not JSON"},
        {"'tictactoe'", "'go'", "game or options are unknown"},
        {"size=3", "size=2", "game or options are unknown"},
        {"size=3", "size=4", "of another game"},
        {SETTINGS, "'settings':2", "settings are damaged"},
        {SETTINGS, "'settings':{'team_size':9}", "settings are damaged"},
        {SETTINGS, "'settings':{'clock':{'increment':1}}", "settings are damaged"},
        {"'seq':3", "'seq':-1", "out of range"},
        {"'seq':3", "'seq':'3'", "out of range"},
        {"'cursor':0", "'cursor':1", "out of range"},
        {"'serial':1", "'serial':4", "out of range"},
        {"'host':" ADA, "'host':" NOBODY, "players is missing"},
        {"'player':" ADA, "'player':'0000000000000001x'", "players is missing"},
        {"'player':" ADA, "'player':'1'", "players is missing"},
        {ADAS_SEAT, ADAS_SEAT "," ADAS_SEAT, "sits twice"},
        {ADAS_SEAT, ADAS_SEAT ",{'bot':'easy'},{'bot':'easy'}", "too large"},
        {"," BOTS_TEAM, "", "number of teams"},
        {BOTS_TEAM, BOTS_TEAM "," BOTS_TEAM, "number of teams"},
        {BOTS_TEAM, "{}", "team is empty"},
        {"'rules':1", "'rules':2", "other rules"},
        {"a1,b2", "a1,a1", "not legal"},
        {"[1,2]", "[1]", "has no seat"},
        {"'a1,b2','seats':[1,2]", "'" X_WINS "','seats':[1,2,1,2,1]", "nobody is to move"},
        {"'rules':1", "'rules':1,'out':1", "nobody is to move"},
    };
    struct peer *eve = scene_guest(stage, "eve");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(restore(stage, "r1", cases[i].right, cases[i].wrong, ""), cases[i].fault);
        scene_refused(eve, "no_such_room", "watch", "r1");
    }
}

STAGE_TEST(a_room_with_a_damaged_move_is_left_out)
{
    assert_contains(restore(stage, "r1", "", "", "5,c3\n"), "moves is damaged");
    assert_contains(restore(stage, "r1", "", "", "-5 c3\n"), "moves is damaged");
    static const char *const moves[] = {"5 a1\n", "5 c3,c3\n", "5 a2\n5 c3\n5 a3\n5 c1\n"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_contains(restore(stage, "r1", "", "", moves[i]), "not legal");
    assert_contains(restore(stage, "r1", ADAS_SEAT, "", "5 c3\n"), "not legal");
    assert_contains(restore(stage, "r1", "'rules':1", "'rules':1,'reason':'agreed'", "5 c3\n"),
                    "not legal");
}

STAGE_TEST(a_player_with_a_damaged_name_is_missing_from_their_room)
{
    core_restore_player(stage->core, 9, "{\"name\":\"a b\"}");
    assert_contains(restore(stage, "r1", "'host':" ADA, "'host':" NOBODY, ""), "is missing");
}

STAGE_TEST(a_players_lists_of_the_wrong_shape_are_passed_over)
{
    core_restore_player(stage->core, 9, "{\"name\":\"cy\",\"ratings\":[{}],\"ignored\":[7]}");
    assert_null(restore(stage, "r1", "'host':" ADA, "'host':" NOBODY, ""));
}

STAGE_TEST(a_setting_of_an_unknown_kind_is_no_sanction)
{
    core_restore_setting(stage->core, "jail:ada", "{\"kind\":\"jail\",\"target\":\"ada\"}");
    assert_message(peer_ok(scene_operator(stage, "op"), "{'type':'sanctions'}"),
                   "{'sanctions':[]}");
}

STAGE_TEST(entrants_past_the_most_that_a_round_has_are_dropped)
{
    struct buf entrants = {0};
    buf_add_text(&entrants, "'rules':1,'entrants':[{'name':'first','team':1}");
    for (int i = 0; i < MAX_ROUND_PLAYERS; i++)
        buf_printf(&entrants, ",{'name':'bot %d'}", i);
    buf_add_char(&entrants, ']');
    assert_null(restore(stage, "r1", "'rules':1", entrants.data, ""));
    buf_free(&entrants);
    const cJSON *team = json_first(scene_do(scene_guest(stage, "eve"), "history", "r1"), "players");
    assert_int_equal(cJSON_GetArraySize(team), MAX_ROUND_PLAYERS - 1);
}

STAGE_TEST(someone_at_a_players_keyboard_may_sit_before_that_player)
{
    assert_null(
        restore(stage, "r1", ADAS_SEAT, "{'serial':3,'player':" ADA ",'as':'kid'}," ADAS_SEAT, ""));
    struct peer *eve = scene_guest(stage, "eve");
    scene_do(eve, "watch", "r1");
    assert_latest(eve, "room", "{'teams':[{'players':['kid','ada']},{}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_room_is_restored_once_and_under_an_id_that_fits),
        cmocka_unit_test(a_damaged_room_is_left_out_and_its_first_fault_is_named),
        cmocka_unit_test(a_room_with_a_damaged_move_is_left_out),
        cmocka_unit_test(a_player_with_a_damaged_name_is_missing_from_their_room),
        cmocka_unit_test(a_players_lists_of_the_wrong_shape_are_passed_over),
        cmocka_unit_test(a_setting_of_an_unknown_kind_is_no_sanction),
        cmocka_unit_test(entrants_past_the_most_that_a_round_has_are_dropped),
        cmocka_unit_test(someone_at_a_players_keyboard_may_sit_before_that_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
