/* How many tournaments and entrants there may be, and the pages that show them. */
#include <stdio.h>

#include "core/tournaments/boards.h"
#include "core/tournaments/tournaments.h"
#include "tests/support/back_end.h"
#include "tests/support/contest.h"

STAGE_TEST(they_are_limited_by_player_and_address_and_listed_newest_first)
{
    struct peer *peer = NULL;
    const char *id = NULL;
    for (size_t i = 0; i < MAX_TOURNAMENTS_BY_ADDRESS; i++) {
        if (i % MAX_TOURNAMENTS_BY_PLAYER == 0) {
            if (peer)
                assert_says(
                    peer_refused(peer, "too_many", "{'type':'tournament_create'," SWISS(1) "}"),
                    "You organise");
            peer = scene_numbered_guest(stage, i);
        }
        id = json_get_string(
            peer_ok(peer, "{'type':'tournament_create'," SWISS(1) ",'title':'%zu'}", i),
            "tournament", "");
    }
    assert_says(peer_refused(peer, "too_many", "{'type':'tournament_create'," SWISS(1) "}"),
                "Your address");
    peer_ok(peer, "{'type':'tournament_cancel','tournament':'%s'}", id);
    const cJSON *page = peer_ok(peer, "{'type':'tournaments'}");
    assert_message(json_first(page, "tournaments"), "{'title':'99','status':'over'}");
    page = peer_ok(peer, "{'type':'tournaments','after':'%s'}", json_get_string(page, "next", ""));
    assert_message(json_first(page, "tournaments"), "{'title':'49','status':'waiting'}");
    assert_null(json_get(page, "next"));
    peer_ok(peer, "{'type':'tournament_create'," SWISS(1) "}");
}

STAGE_TEST(on_a_full_server_an_address_with_many_makes_way_for_one_with_few)
{
    enum { BY_ADDRESS = 25 };
    struct peer *peer = NULL;
    for (size_t i = 0; i < MAX_TOURNAMENTS; i++) {
        if (i % BY_ADDRESS == 0) {
            char name[2 * NAME_MAX_LEN], address[ADDRESS_SIZE];
            snprintf(name, sizeof name, "p%zu", i);
            snprintf(address, sizeof address, "203.0.113.%zu", i / BY_ADDRESS);
            peer = scene_log_in(stage_connect(stage, address), name);
        }
        peer_ok(peer, "{'type':'tournament_create'," SWISS(1) "}");
    }
    assert_says(peer_refused(peer, "too_many", "{'type':'tournament_create'," SWISS(1) "}"),
                "no space");
    peer_ok(scene_guest(stage, "ada"), "{'type':'tournament_create'," SWISS(1) "}");
    size_t cancelled = 0;
    for (size_t i = 0; i < stage->peers.count; i++)
        cancelled += peer_count(stage->peers.items[i], "{'type':'tournament','cancelled':true}");
    assert_int_equal(cancelled, 1);
}

STAGE_TEST(someone_who_is_muted_gives_no_title_and_guesses_at_codes_are_limited)
{
    struct peer *ada = scene_guest(stage, "ada");
    peer_ok(scene_operator(stage, "root"), "{'type':'mute','name':'ada'}");
    peer_refused(ada, "forbidden", "{'type':'tournament_create'," ROUND_ROBIN ",'title':'Rude'}");
    peer_ok(ada, "{'type':'tournament_create'," ROUND_ROBIN "}");
    for (int64_t i = 0; i <= GUESS_RATE.burst; i++)
        peer_refused(ada, i < GUESS_RATE.burst ? "no_such_tournament" : "rate_limited",
                     "{'type':'tournament_join','tournament':'abcdefghjkmnp'}");
}

STAGE_TEST(a_full_round_robin_takes_no_more_and_its_standings_are_paged)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN, 0);
    for (size_t i = 0; i < MAX_ROUND_ROBIN_ENTRANTS; i++)
        contest_do(&contest, scene_numbered_guest(stage, i), "tournament_join", "");
    contest_refused(&contest, contest.organiser, "too_many", "tournament_join", "");
    assert_in_range(peer_count(contest.organiser, "{'type':'tournament'}"), 1, PROMPTLY_TOLD_TIES);
    stage_pass(stage, SECOND_MS);
    assert_latest(contest.organiser, "tournament", "{'entrants':%d}", MAX_ROUND_ROBIN_ENTRANTS);
    assert_message(contest_view(&contest), "{'next':'50'}");
    const cJSON *page = contest_do(&contest, contest.organiser, "tournament", "'after':'50'");
    assert_message(json_first(page, "standings"), "{'rank':51,'name':'p50'}");
    assert_null(json_get(page, "next"));
}

static struct peer *guest_at(struct stage *stage, size_t host)
{
    char name[2 * NAME_MAX_LEN], address[ADDRESS_SIZE];
    snprintf(name, sizeof name, "g%zu", stage->peers.count);
    snprintf(address, sizeof address, "203.0.113.%zu", host);
    return scene_log_in(stage_connect(stage, address), name);
}

/* A long Swiss among that many built-in bots. */
static struct contest start_bots(struct stage *stage, struct peer *organiser, size_t bots)
{
    struct contest contest = {.stage = stage, .organiser = organiser};
    contest.id = json_get_string(peer_ok(organiser, "{'type':'tournament_create'," SWISS(50) "}"),
                                 "tournament", "");
    for (size_t i = 0; i < bots; i++)
        contest_do(&contest, organiser, "tournament_bot", "'level':'easy'");
    contest_do(&contest, organiser, "tournament_start", "");
    return contest;
}

static size_t count_cancelled(const struct peer *peer)
{
    return peer_count(peer, "{'type':'tournament','cancelled':true}");
}

STAGE_TEST(started_ones_make_way_after_the_others_and_a_club_s_never_do)
{
    stage_hold_jobs(stage, true);
    struct peer *hoarder = guest_at(stage, 0);
    for (size_t i = 0; i <= SAFE_ONCE_STARTED; i++)
        start_bots(stage, hoarder, 2);
    peer_ok(hoarder, "{'type':'tournament_create'," SWISS(1) ",'title':'Unstarted'}");
    struct peer *club = NULL;
    for (size_t i = 0; i < MAX_TOURNAMENTS - SAFE_ONCE_STARTED - 2; i++) {
        if (i % SAFE_ONCE_STARTED == 0)
            club = guest_at(stage, 1 + i / SAFE_ONCE_STARTED);
        start_bots(stage, club, 2);
    }
    struct peer *ada = scene_guest(stage, "ada");
    start_bots(stage, ada, 2);
    assert_latest(hoarder, "tournament", "{'title':'Unstarted','cancelled':true}");
    start_bots(stage, ada, 2);
    assert_int_equal(count_cancelled(hoarder), 2);
    peer_refused(ada, "too_many", "{'type':'tournament_create'," SWISS(1) "}");
}

STAGE_TEST(boards_are_kept_to_a_share_of_the_rooms_through_a_restart)
{
    stage->config.max_rooms = 4;
    stage_restart(stage, 0);
    struct contest contest = contest_start(stage, ROUND_ROBIN, 8);
    assert_int_equal(core_counters(stage->core).rooms, 2);
    start_bots(stage, contest.organiser, 2);
    contest_restart(&contest, 0);
    assert_int_equal(core_counters(stage->core).rooms, 2);
    assert_int_equal(core_counters(stage->core).rounds, 0);
}

STAGE_TEST(a_board_evicts_a_room_only_for_someone_who_is_connected)
{
    stage->config.max_rooms = 1;
    stage_restart(stage, 0);
    struct duel duel = scene_duel(stage, TICTACTOE);
    stage_disconnect(duel.ada);
    stage_disconnect(duel.bob);
    struct contest contest = contest_create(stage, ROUND_ROBIN, 2);
    start_bots(stage, contest.organiser, 2);
    stage_disconnect(contest.entrants[0]);
    stage_disconnect(contest.entrants[1]);
    contest_do(&contest, contest.organiser, "tournament_start", "");
    stage_pass(stage, SECOND_MS);
    assert_int_equal(core_counters(stage->core).rounds, 0);
    struct peer *entrant = scene_resume(stage, contest.entrants[0]);
    stage_pass(stage, SECOND_MS);
    assert_latest(entrant, "paired", "{'tournament':'%s'}", contest.id);
}

STAGE_TEST(an_address_has_few_boards_of_bots_and_they_hold_up_no_person)
{
    enum { CUPS = MAX_BOT_BOARDS_BY_ADDRESS / (MAX_TOURNAMENT_BOTS / 2) + 1 };
    struct peer *ada = scene_guest(stage, "ada");
    stage_hold_jobs(stage, true);
    for (size_t i = 0; i < CUPS; i++)
        start_bots(stage, ada, MAX_TOURNAMENT_BOTS);
    struct contest mixed = contest_create(stage, ROUND_ROBIN, 1);
    for (size_t i = 0; i < 7; i++)
        contest_do(&mixed, mixed.organiser, "tournament_bot", "'level':'easy'");
    contest_do(&mixed, mixed.organiser, "tournament_start", "");
    for (size_t i = 0; i < CUPS + 1; i++)
        stage_run_job(stage); /* the pairings */
    assert_non_null(peer_latest(mixed.entrants[0], "paired"));
    assert_int_equal(core_counters(stage->core).rooms, MAX_BOT_BOARDS_BY_ADDRESS + 1);
}

STAGE_TEST(a_member_who_is_removed_from_a_team_of_a_full_round_robin_stays_out)
{
    struct contest contest = contest_create(stage, ROUND_ROBIN ",'team_size':2", 0);
    for (size_t i = 0; i < MAX_ROUND_ROBIN_ENTRANTS; i++)
        peer_ok(scene_numbered_guest(stage, i),
                "{'type':'tournament_join','tournament':'%s','team':'t%zu'}", contest.id, i);
    struct peer *eve = scene_guest(stage, "eve");
    contest_do(&contest, eve, "tournament_join", "'team':'t0'");
    contest_do(&contest, contest.organiser, "tournament_leave", "'name':'eve'");
    contest_refused(&contest, eve, "forbidden", "tournament_join", "'team':'t0'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_limited_by_player_and_address_and_listed_newest_first),
        cmocka_unit_test(on_a_full_server_an_address_with_many_makes_way_for_one_with_few),
        cmocka_unit_test(someone_who_is_muted_gives_no_title_and_guesses_at_codes_are_limited),
        cmocka_unit_test(a_full_round_robin_takes_no_more_and_its_standings_are_paged),
        cmocka_unit_test(started_ones_make_way_after_the_others_and_a_club_s_never_do),
        cmocka_unit_test(boards_are_kept_to_a_share_of_the_rooms_through_a_restart),
        cmocka_unit_test(a_board_evicts_a_room_only_for_someone_who_is_connected),
        cmocka_unit_test(an_address_has_few_boards_of_bots_and_they_hold_up_no_person),
        cmocka_unit_test(a_member_who_is_removed_from_a_team_of_a_full_round_robin_stays_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
