/* Clocks, grace and idle time run out on the millisecond, and only while the server is up. */
#include "tests/sim/ledger.h"
#include <stdlib.h>

static int64_t clock_ms(const cJSON *state, int team)
{
    return (int64_t)cJSON_GetNumberValue(item_at(state, "clocks_ms", team));
}

static int clock_count(const cJSON *state)
{
    return cJSON_GetArraySize(json_get(state, "clocks_ms"));
}

static int64_t clock_after_ms(const cJSON *state, int team, int64_t elapsed_ms)
{
    return clock_ms(state, team) - (team == team_to_move(state) ? elapsed_ms : 0);
}

static int64_t rewarded_ms(const cJSON *room, int64_t left_ms, bool had_turn)
{
    const cJSON *rule = json_get(json_get(room, "settings"), "clock");
    if (json_get(rule, "days"))
        return int_at(rule, "days") * DAY_MS;
    if (json_get(rule, "per_move"))
        return int_at(rule, "per_move") * SECOND_MS;
    return left_ms + (had_turn ? int_at(rule, "increment") * SECOND_MS : 0);
}

/* Each undone turn gives up its increment, and at least one was of the team that is now to move. */
static bool fits_takeback(const struct heard *heard, int team, int64_t due_ms)
{
    const cJSON *rule = json_get(json_get(heard->sight->room, "settings"), "clock");
    int64_t increment_ms = int_at(rule, "increment") * SECOND_MS;
    int64_t lost_ms = due_ms - clock_ms(heard->message, team);
    bool had_ended = turn_under_way(heard->sight->state) != team;
    int64_t least_ms = team == team_to_move(heard->message) && had_ended ? increment_ms : 0;
    return lost_ms >= MIN(least_ms, MAX(due_ms - SECOND_MS, 0)) &&
           lost_ms <= -moves_made(heard) * increment_ms;
}

static void check_clocks(const struct heard *heard)
{
    const cJSON *before = heard->sight->state;
    int64_t elapsed_ms = heard->witness->now_ms - heard->sight->state_ms;
    for (int team = 0; team < clock_count(before); team++) {
        int64_t due_ms = clock_after_ms(before, team, elapsed_ms);
        if (turn_ended_for(heard) >= 0)
            due_ms = rewarded_ms(heard->sight->room, due_ms, team == turn_ended_for(heard));
        bool is_right = moves_made(heard) < 0 ? fits_takeback(heard, team, due_ms)
                                              : clock_ms(heard->message, team) == due_ms;
        EXPECT(heard, is_right, RULE_TIME, "a clock is wrong");
    }
    if (is_playing(before) && says(json_get(heard->message, "result"), "reason", "timeout"))
        EXPECT(heard, clock_count(before) && clock_ms(heard->message, team_to_move(before)) == 0,
               RULE_TIME, "a flag fell with time left");
}

/* To the second at each restart, as that is how a date is stored. */
static void check_calendar(const struct heard *heard, const struct ledger *ledger)
{
    const struct witness *witness = heard->witness;
    int team = team_to_move(ledger->state);
    int64_t due_ms =
        clock_after_ms(ledger->state, team, (witness->unix_s - ledger->state_s) * SECOND_MS);
    int64_t spared_ms = SLOW_LEAST_LEFT_MS - (witness->now_ms - witness->started_ms);
    EXPECT(heard, llabs(clock_ms(heard->message, team) - MAX(due_ms, spared_ms)) <= 3 * SECOND_MS,
           RULE_TIME, "a clock of days has not followed the calendar");
    if (ledger->state_ms < witness->started_ms)
        report_count(witness->report, "checked", "days across a restart");
}

/* A crash may refund the turn that it interrupts. */
static void check_clocks_on_return(const struct heard *heard)
{
    const struct witness *witness = heard->witness;
    const struct ledger *ledger = ledger_of(heard->witness, heard->room);
    if (int_at(heard->message, "seq") != int_at(ledger->state, "seq"))
        return;
    if (is_slow(ledger->room) && is_playing(ledger->state)) {
        check_calendar(heard, ledger);
        return;
    }
    for (int team = 0; team < clock_count(ledger->state); team++) {
        int64_t gain_ms = clock_ms(heard->message, team) -
                          clock_after_ms(ledger->state, team, witness->now_ms - ledger->state_ms);
        bool may_gain = ledger->crashes < witness->crashes && team == team_to_move(ledger->state);
        EXPECT(heard, gain_ms == 0 || (gain_ms > 0 && may_gain), RULE_TIME,
               "a clock has changed by more than the time that the server was up");
    }
}

int64_t check_time_away_ms(const struct sight *sight, const char *name, int64_t now_ms)
{
    const cJSON *away = away_entry(sight->room, name);
    return away ? int_at(away, "ms") + now_ms - sight->room_ms : -1;
}

static void check_absences(const struct heard *heard)
{
    const struct witness *witness = heard->witness;
    EACH_IN (away, heard->message, "away") {
        if (is_slow(heard->message)) {
            EXPECT(heard, !json_get(away, "left_ms"), RULE_TIME, "absence counts over days");
            continue;
        }
        EXPECT(heard, int_at(away, "ms") <= witness->now_ms - witness->started_ms, RULE_TIME,
               "downtime counts as absence");
        EXPECT(heard, int_at(away, "ms") + int_at(away, "left_ms") >= witness->config.grace_ms,
               RULE_TIME, "someone is given less than the grace");
    }
    if (witness->episode->cause != CAUSE_TIMER || heard->was_behind ||
        !sight_teams(heard->sight, heard->by->name))
        return;
    EACH_IN (away, heard->sight->room, "away") {
        const char *name = text_at(away, "name");
        bool expired =
            !is_slow(heard->sight->room) &&
            check_time_away_ms(heard->sight, name, witness->now_ms) >= witness->config.grace_ms;
        EXPECT(heard,
               away_entry(heard->message, name) || expired ||
                   strcmp(player_to_move(heard->sight->state), name) == 0,
               RULE_TIME, "someone lost their place within the grace");
    }
}

static bool is_board(const struct sight *sight)
{
    return json_get(sight->room, "tournament") != NULL;
}

/* A tournament waits as long as the grace, unless it is told otherwise. */
static int64_t idle_ms(const struct witness *witness, const struct sight *sight)
{
    return is_board(sight) ? witness->config.grace_ms : witness->config.idle_ms;
}

static void check_idler(const struct heard *heard)
{
    const struct witness *witness = heard->witness;
    int64_t since_ms = MAX(heard->sight->asked_ms, witness->started_ms);
    bool forfeited_just_now = heard->sight->asked_until_ms == witness->now_ms;
    EXPECT(heard,
           (json_get(heard->sight->state, "legal") || forfeited_just_now) &&
               (clock_count(heard->sight->state) == 0 || is_board(heard->sight)),
           RULE_TIME, "someone was removed as idle on another's turn, or with a clock");
    EXPECT(heard, witness->now_ms - since_ms >= idle_ms(witness, heard->sight), RULE_TIME,
           "someone was removed as idle too soon");
}

void check_time(const struct heard *heard)
{
    if (!heard->sight)
        return;
    if (is_next_state(heard))
        check_clocks(heard);
    else if (is_type(heard->message, "state"))
        check_clocks_on_return(heard);
    else if (is_type(heard->message, "room"))
        check_absences(heard);
    else if (is_type(heard->message, "left") && says(heard->message, "reason", "idle"))
        check_idler(heard);
}

static bool has_teammate_present(const struct sight *sight)
{
    EACH_IN (name, item_at(sight->room, "teams", team_to_move(sight->state)), "players")
        if (!away_entry(sight->room, name->valuestring))
            return true;
    return false;
}

static bool has_other_person(const struct sight *sight, const char *than)
{
    EACH_IN (team, sight->room, "teams")
        EACH_IN (name, team, "players")
            if (!is_built_in_bot(name->valuestring) && strcmp(name->valuestring, than) != 0)
                return true;
    return false;
}

/* What should have happened by now, or NULL. */
static const char *overdue(const struct witness *witness, const struct sight *sight)
{
    EACH_IN (away, sight->room, "away")
        if (witness->now_ms - sight->room_ms > json_get_int(away, "left_ms", NEVER))
            return "the end of someone's grace";
    if (!is_playing(sight->state))
        return NULL;
    const char *mover = player_to_move(sight->state);
    int64_t waited_ms = witness->now_ms - sight->state_ms;
    if (check_time_away_ms(sight, mover, witness->now_ms) > SKIP_ABSENT_MS &&
        !is_slow(sight->room) && has_teammate_present(sight))
        return "skipping an absent player";
    if (clock_count(sight->state) > 0)
        return waited_ms > clock_ms(sight->state, team_to_move(sight->state)) ? "a timeout" : NULL;
    bool is_awaited =
        !is_built_in_bot(mover) && (is_board(sight) || has_other_person(sight, mover));
    return is_awaited && waited_ms > idle_ms(witness, sight) ? "removing an idle player" : NULL;
}

void check_time_is_kept(struct witness *witness, const struct sight *sight)
{
    const char *missed = overdue(witness, sight);
    report_check(witness->report, !missed, RULE_TIME, "at %" PRId64 " ms, room %s is late with %s",
                 witness->now_ms, sight->id, missed ? missed : "");
}
