#include "core/requests/round_lookup.h"

#include "base/text.h"
#include "core/dispatch/gate.h"
#include "core/players/name.h"
#include "core/referee/result.h"
#include "core/rooms/clock_json.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

struct lineup round_lookup_lineup(const struct past_round *round, const struct variant *variant)
{
    size_t count = variant_side_count(variant);
    return (struct lineup){.count = count, .shift = round->shift % count};
}

static void write_players(const struct past_round *round, struct lineup lineup, struct buf *out)
{
    json_array(out, "players");
    for (size_t team = 0; team < lineup.count; team++) {
        json_array(out, NULL);
        for (size_t i = 0; i < round->player_count; i++)
            if ((int)round->players[i].side == lineup_side(lineup, team))
                json_string(out, NULL, round->players[i].name);
        json_end_array(out);
    }
    json_end_array(out);
}

/* A deleted account has no id either, but no person's name is a bot's. */
static void write_bots(const struct past_round *round, struct buf *out)
{
    json_array(out, "bots");
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].id == 0 && !name_is_valid(round->players[i].name))
            json_string(out, NULL, round->players[i].name);
    json_end_array(out);
}

/* A deleted account's name can be taken by another, who then plays in the same round. */
static bool has_earlier_namesake(const struct past_round *round, size_t player)
{
    for (size_t i = 0; i < player; i++)
        if (strcmp(round->players[i].name, round->players[player].name) == 0)
            return true;
    return false;
}

static void write_ratings(const struct past_round *round, struct buf *out)
{
    if (round->player_count == 0 || round->players[0].rating == 0)
        return;
    json_object(out, "ratings");
    for (size_t i = 0; i < round->player_count; i++)
        if (name_is_valid(round->players[i].name) && !has_earlier_namesake(round, i))
            json_int(out, round->players[i].name, round->players[i].rating);
    json_end_object(out);
}

static void write_faults(const struct past_round *round, struct lineup lineup, struct buf *out)
{
    static const char *const kinds[] = {
        [FAULT_REFUSED] = "refused", [FAULT_DISCONNECTED] = "disconnected"};
    if (round->fault_count == 0)
        return;
    json_array(out, "faults");
    for (size_t i = 0; i < round->fault_count; i++) {
        const struct round_fault *fault = &round->faults[i];
        const struct past_player *player = &round->players[fault->player];
        json_object(out, NULL);
        json_int(out, "team", (int64_t)lineup_team(lineup, (int)player->side) + 1);
        json_string(out, "player", player->name);
        json_string(out, "kind", kinds[fault->kind]);
        if (fault->kind == FAULT_REFUSED)
            json_string(out, "move", fault->move);
        json_string(out, "message", fault->message);
        json_end_object(out);
    }
    json_end_array(out);
}

void round_lookup_write_round(const struct past_round *round, const struct variant *variant,
                              struct buf *out)
{
    struct lineup lineup = round_lookup_lineup(round, variant);
    json_string(out, "room", round->room);
    json_int(out, "round", round->number);
    game_json_write_variant(variant, out);
    game_json_write_sides(variant->game, lineup, out);
    write_players(round, lineup, out);
    write_bots(round, out);
    json_flag(out, "rated", round->rated);
    write_ratings(round, out);
    clock_json_write(&round->clock, out);
    if (round->tournament[0])
        json_string(out, "tournament", round->tournament);
    if (round->reason[0]) {
        struct outcome outcome = past_round_outcome(round);
        game_json_write_result(variant->game, &outcome, lineup, out);
        json_int(out, "ended", round->ended_s);
        write_faults(round, lineup, out);
    }
}

static struct member *own_member(const struct call *call)
{
    const struct room *room = map_get(&call->core->rooms.by_id, call_text(call, "room"));
    return room ? room_find_member(room, call->player) : NULL;
}

/* While a round runs, only a seat on a team shows its hand. */
static int viewer_of(const struct call *call, const struct round_lookup *lookup)
{
    if (lookup->round.reason[0]) {
        int side = past_round_side_of(&lookup->round, call->player->id);
        return side < (int)lookup->lineup.count ? side : SIDE_NONE;
    }
    const struct member *member = own_member(call);
    return member ? seating_viewing_side(member) : SIDE_NONE;
}

static void run(struct job *job, const struct effort *effort)
{
    struct round_lookup *lookup = CONTAINER_OF(job, struct round_lookup, task.job);
    lookup->work(lookup, effort);
}

/* What is to be done with the round, kept while the store is asked for it. */
struct awaited_round {
    struct task task;
    round_lookup_work *work;
    int64_t within_ms;
};

static bool work_on(struct call *call, const struct past_round *round, const char *transcript,
                    round_lookup_work *work, int64_t within_ms)
{
    struct variant variant;
    bool is_board = round->tournament[0]; /* whose code, which the caller gave, is enough */
    if (!is_board && !own_member(call) && !past_round_is_open_to(round, call->player->id))
        return call_refuse(call, CODE_FORBIDDEN, "That round was played in a private room.");
    if (!variant_parse(&variant, round->variant) ||
        variant.game->rules_version != round->rules_version)
        return call_refuse(call, CODE_UNAVAILABLE, "That round was played under other rules.");

    struct round_lookup *lookup = task_new(call->core, JOB_SEARCH, sizeof *lookup);
    buf_add_text(&lookup->task.input, transcript);
    lookup->task.job.run = run;
    lookup->task.job.within_ms = within_ms;
    lookup->work = work;
    lookup->round = *round;
    lookup->variant = variant;
    lookup->lineup = round_lookup_lineup(round, &variant);
    lookup->transcript = lookup->task.input.data;
    lookup->viewer = viewer_of(call, lookup);
    lookup->at = json_get_int(call->args, "at", -1);
    return call_wait(call, &lookup->task, call_relay);
}

static bool refuse_round(struct call *call)
{
    return call_refuse(call, CODE_NO_SUCH_ROUND, "That room has no such round.");
}

static bool on_answer(struct call *call, struct task *done)
{
    const struct awaited_round *awaited = CONTAINER_OF(done, struct awaited_round, task);
    const struct round_query *query = &done->job.query.round;
    if (query->found)
        return work_on(call, query->found, buf_text(&query->transcript), awaited->work,
                       awaited->within_ms);
    bool room_is_known = query->room_has_others || map_get(&call->core->rooms.by_id, query->room);
    return room_is_known ? refuse_round(call) : gate_refuse_room(call, query->room);
}

bool round_lookup_start(struct call *call, round_lookup_work *work, int64_t within_ms)
{
    const char *id = call_text(call, "room");
    const struct room *room = map_get(&call->core->rooms.by_id, id);
    int64_t number = json_get_int(call->args, "round", room ? room->round.number : 0);
    if (room && (number == 0 || number > room->round.number))
        return refuse_round(call);
    if (room && number == room->round.number) {
        struct past_round live = {0};
        result_describe(room, &live);
        return work_on(call, &live, buf_text(&room->round.transcript), work, within_ms);
    }

    if (strlen(id) > ROOM_ID_MAX_LEN)
        return gate_refuse_room(call, id);

    struct awaited_round *awaited = task_new(call->core, JOB_QUERY, sizeof *awaited);
    struct query *query = &awaited->task.job.query;
    awaited->work = work;
    awaited->within_ms = within_ms;
    query->kind = QUERY_ROUND;
    query->round.number = number;
    text_copy(query->round.room, sizeof query->round.room, id);
    text_lower(query->round.room);
    return call_wait(call, &awaited->task, on_answer);
}
