#include "client/engine/seat.h"

#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/time_units.h"
#include "base/util.h"

struct seat *seat_find(const struct vec *seats, const char *room)
{
    for (size_t i = 0; i < seats->count; i++) {
        struct seat *seat = seats->items[i];
        if (strcasecmp(seat->room, room) == 0)
            return seat;
    }
    return NULL;
}

struct seat *seat_new(const char *room)
{
    struct seat *seat = alloc_zeroed(1, sizeof *seat);
    text_copy(seat->room, sizeof seat->room, room);
    return seat;
}

void seat_free(struct seat *seat)
{
    cJSON_Delete(seat->about);
    cJSON_Delete(seat->state);
    vec_free_items(&seat->moves);
    free(seat);
}

int64_t seat_team_in(const cJSON *room, const char *player)
{
    for (const cJSON *team = json_first(room, "teams"); team; team = team->next)
        for (const cJSON *name = json_first(team, "players"); name; name = name->next)
            if (cJSON_IsString(name) && strcasecmp(name->valuestring, player) == 0)
                return json_get_int(team, "team", 0);
    return 0;
}

void seat_describe(struct seat *seat, const cJSON *event, const char *our_name)
{
    bool is_first = !seat->about;
    cJSON_Delete(seat->about);
    seat->about = cJSON_Duplicate(event, true);
    seat->sent.answer = false;
    seat->team = seat_team_in(event, our_name);
    /* Seated at first sight, we have come back, perhaps to a round that ended without us. */
    seat->has_played |= is_first && seat->team != 0;
}

/* Whatever is passed on to the engine is printable, so that a server cannot give it commands. */
static void add_move(struct seat *seat, const cJSON *move)
{
    char text[TURN_MOVE_SIZE];
    text_copy_printable(text, sizeof text, cJSON_IsString(move) ? move->valuestring : "");
    vec_push(&seat->moves, alloc_text(text));
}

static int64_t move_count(const struct seat *seat)
{
    return json_get_int(seat->state, "move_count", 0);
}

static bool differ_in(const cJSON *a, const cJSON *b, const char *key)
{
    return json_get_int(a, key, -1) != json_get_int(b, key, -1);
}

bool seat_take_state(struct seat *seat, const cJSON *state, int64_t now_ms)
{
    bool is_new_round = differ_in(seat->state, state, "round");
    bool has_changed = is_new_round || differ_in(seat->state, state, "seq");
    cJSON_Delete(seat->state);
    seat->state = cJSON_Duplicate(state, true);
    seat->state_ms = now_ms;
    seat->has_played |= seat->team != 0 && json_get(state, "turn");
    if (has_changed || !json_get(state, "legal"))
        seat->sent.move = seat->sent.history = false;
    if (is_new_round) {
        seat->faults = 0;
        vec_free_items(&seat->moves);
    }
    while (seat->moves.count > 0 && (int64_t)seat->moves.count > move_count(seat))
        free(vec_remove(&seat->moves, seat->moves.count - 1));
    if (move_count(seat) == (int64_t)seat->moves.count + 1)
        add_move(seat, json_get(state, "last"));
    return has_changed;
}

void seat_take_history(struct seat *seat, const cJSON *history)
{
    if (differ_in(seat->state, history, "round") ||
        cJSON_GetArraySize(json_get(history, "moves")) != move_count(seat))
        return;
    vec_free_items(&seat->moves);
    for (const cJSON *move = json_first(history, "moves"); move; move = move->next)
        add_move(seat, move);
}

bool seat_is_invited(const struct seat *seat)
{
    return strcmp(json_get_string(seat->about, "type", ""), "challenge") == 0;
}

bool seat_is_for(const struct seat *seat, const char *game)
{
    return strcmp(json_get_string(seat->about, "game", ""), game) == 0;
}

bool seat_status_is(const struct seat *seat, const char *status)
{
    return strcmp(json_get_string(seat->about, "status", ""), status) == 0;
}

static const cJSON *clock_of(const struct seat *seat)
{
    return json_get(json_get(seat->about, "settings"), "clock");
}

enum pace seat_pace(const struct seat *seat)
{
    if (json_get(clock_of(seat), "seconds"))
        return PACE_BANKED;
    return json_get(clock_of(seat), "per_move") ? PACE_PER_MOVE : PACE_FREE;
}

bool seat_must_move(const struct seat *seat)
{
    return json_first(seat->state, "legal") && !seat->sent.move;
}

bool seat_knows_moves(const struct seat *seat)
{
    return (int64_t)seat->moves.count == move_count(seat);
}

static const cJSON *of_team(const struct seat *seat, const char *key, int64_t team)
{
    bool exists = team >= 1 && team <= TURN_SIDES;
    return exists ? cJSON_GetArrayItem(json_get(seat->state, key), (int)team - 1) : NULL;
}

/* Never 0, which an engine takes for no clock. */
static int64_t time_left_ms(const struct seat *seat, int64_t team, int64_t spent_ms)
{
    const cJSON *shown = of_team(seat, "clocks_ms", team);
    int64_t left_ms = json_is_int(shown) ? (int64_t)shown->valuedouble - spent_ms : 0;
    return MAX(left_ms, 1);
}

struct turn seat_turn(const struct seat *seat, int64_t move_time_ms, int64_t now_ms)
{
    const char *setup = json_get_string(seat->about, "setup", "");
    const cJSON *side = of_team(seat, "sides", seat->team);
    struct turn turn = {
        .room = seat->room,
        .round = json_get_int(seat->state, "round", 0),
        .options = json_get(seat->about, "options"),
        .setup = text_is_printable(setup) ? setup : "",
        .moves = &seat->moves,
        .legal = json_first(seat->state, "legal"),
        .side = cJSON_IsString(side) ? side->valuestring : "",
        .pace = seat_pace(seat),
        .own_ms = time_left_ms(seat, seat->team, now_ms - seat->state_ms),
        .other_ms = time_left_ms(seat, TURN_SIDES + 1 - seat->team, 0),
        .initial_ms = json_get_int(clock_of(seat), "seconds", 0) * SECOND_MS,
        .increment_ms = json_get_int(clock_of(seat), "increment", 0) * SECOND_MS,
    };
    turn.limit_ms = turn_limit_ms(&turn, move_time_ms);
    return turn;
}
