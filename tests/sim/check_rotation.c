/* Both rotations are fair, whoever comes and goes. */
#include "base/alloc.h"
#include "tests/sim/ledger.h"

struct queue {
    size_t count;
    const char *names[TEAM_MAX_SIZE];
};

static bool is_skipped(const struct heard *heard, const char *name)
{
    return !is_slow(heard->sight->room) &&
           check_time_away_ms(heard->sight, name, heard->witness->now_ms) >= SKIP_ABSENT_MS;
}

/* Those of `order` who are also in `other`, beginning `skip` places along. */
static struct queue stayers(const cJSON *order, const cJSON *other, int skip)
{
    struct queue queue = {0};
    int count = cJSON_GetArraySize(order);
    for (int i = 0; i < count; i++) {
        const char *name = cJSON_GetArrayItem(order, (i + skip) % count)->valuestring;
        if (lists(other, name))
            queue.names[queue.count++] = name;
    }
    return queue;
}

static bool is_turned_by(const struct queue *was, const struct queue *is, size_t places)
{
    for (size_t i = 0; i < is->count; i++)
        if (strcmp(is->names[i], was->names[(i + places) % was->count]) != 0)
            return false;
    return true;
}

/* Whoever has had a turn goes to the back, and otherwise the queue passes only over the absent. */
static void check_queue(const struct heard *heard, int team)
{
    const cJSON *before = item_at(heard->sight->state, "order", team);
    const cJSON *after = item_at(heard->message, "order", team);
    bool moved = team == turn_ended_for(heard);
    struct queue was = stayers(before, after, moved ? 1 : 0);
    struct queue is = stayers(after, before, 0);
    size_t places = 0;
    while (places < was.count && !is_turned_by(&was, &is, places) &&
           is_skipped(heard, was.names[places]))
        places++;
    EXPECT(heard, was.count == is.count && is_turned_by(&was, &is, places), RULE_TURNS,
           "someone has lost their place in the rotation");
    if (moved && was.count > 1)
        report_count(heard->witness->report, "checked", "turns passed on");
}

static void check_rewind(const struct heard *heard, struct ledger *ledger)
{
    const struct vec *moves = &ledger_round(ledger, int_at(heard->message, "round"))->moves;
    size_t index = (size_t)int_at(heard->message, "move_count");
    const struct known_move *undone = index < moves->count ? moves->items[index] : NULL;
    if (!undone || !undone->player[0] || is_skipped(heard, undone->player))
        return;
    EXPECT(heard, strcmp(player_to_move(heard->message), undone->player) == 0, RULE_TURNS,
           "a takeback did not rewind the rotation");
    report_count(heard->witness->report, "checked", "rotations rewound");
}

/* Whether nobody plays twice in a cycle of `size` rounds, if `phase` had gone before the first. */
static bool cycles_fairly(const struct vec *drawn, size_t size, size_t phase)
{
    for (size_t i = 0; i < drawn->count; i++)
        for (size_t j = i + 1; j < drawn->count && (j + phase) / size == (i + phase) / size; j++)
            if (strcmp(drawn->items[i], drawn->items[j]) == 0)
                return false;
    return true;
}

static void check_draw(const struct heard *heard, struct vec *drawn, int team)
{
    const cJSON *players = json_get(item_at(heard->sight->room, "teams", team), "players");
    size_t size = (size_t)cJSON_GetArraySize(players);
    vec_push(drawn, alloc_text(item_at(heard->message, "order", team)->child->valuestring));
    bool fair = false;
    for (size_t phase = 0; phase < size; phase++)
        fair = fair || cycles_fairly(drawn, size, phase);
    EXPECT(heard, fair, RULE_TURNS, "someone plays twice before a teammate has played");
    if (size > 1 && drawn->count > 2)
        report_count(heard->witness->report, "checked", "players drawn");
}

static void check_by_round(const struct heard *heard, struct ledger *ledger, int team)
{
    const cJSON *state = heard->message;
    int64_t rounds_on = int_at(state, "round") - int_at(ledger->state, "round");
    bool is_first_sight = int_at(state, "seq") == int_at(ledger->state, "seq") + 1;
    bool all_were_there = heard->witness->now_ms - ledger->absence_ms < SKIP_ABSENT_MS;
    if (all_were_there && rounds_on == 1 && is_first_sight)
        check_draw(heard, &ledger->drawn[team], team);
    else if (!all_were_there || rounds_on > 0)
        vec_free_items(&ledger->drawn[team]);

    const cJSON *before = is_next_state(heard) ? item_at(heard->sight->state, "order", team) : NULL;
    const char *was = before && before->child ? before->child->valuestring : NULL;
    if (was && sight_teams(heard->sight, was) && !is_skipped(heard, was))
        EXPECT(heard, strcmp(item_at(state, "order", team)->child->valuestring, was) == 0,
               RULE_TURNS, "the round's player has changed");
}

void check_rotation(const struct heard *heard)
{
    const cJSON *state = heard->message;
    if (!is_type(state, "state") || !heard->sight)
        return;
    struct ledger *ledger = ledger_of(heard->witness, heard->room);
    bool by_round = says(json_get(heard->sight->room, "settings"), "rotation", "round");
    int teams = cJSON_GetArraySize(json_get(state, "order"));
    /* Someone who left and came back meanwhile would seem to have stayed. */
    bool has_lagged = heard->was_behind || heard->witness->episode->cause == CAUSE_CATCH_UP;
    bool missed_seating = has_lagged && ledger->reseated_ms >= heard->sight->state_ms;
    if (!is_playing(state) && int_at(state, "round") > int_at(ledger->state, "round"))
        for (size_t team = 0; team < GAME_MAX_SIDES; team++)
            vec_free_items(&ledger->drawn[team]);
    for (int team = 0; team < teams; team++)
        if (by_round)
            check_by_round(heard, ledger, team);
        else if (is_next_state(heard) && moves_made(heard) >= 0 && !missed_seating)
            check_queue(heard, team);
    if (teams > 0 && !by_round && is_next_state(heard) && moves_made(heard) < 0)
        check_rewind(heard, ledger);
}
