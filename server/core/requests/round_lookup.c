#include "core/requests/round_lookup.h"

#include "base/text.h"
#include "core/dispatch/gate.h"
#include "core/players/name.h"
#include "core/referee/result.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

struct lineup recall_lineup(const struct past_round *round, const struct variant *variant)
{
    size_t count = variant_side_count(variant);
    return (struct lineup){.count = count, .shift = round->shift % count};
}

int recall_side_of(const struct past_round *round, player_id id)
{
    for (size_t i = 0; i < round->player_count; i++)
        if (round->players[i].id == id)
            return (int)round->players[i].side;
    return SIDE_NONE;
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

void recall_write_round(const struct past_round *round, const struct variant *variant,
                        struct buf *out)
{
    struct lineup lineup = recall_lineup(round, variant);
    json_string(out, "room", round->room);
    json_int(out, "round", round->number);
    game_json_write_variant(variant, out);
    game_json_write_sides(variant->game, lineup, out);
    write_players(round, lineup, out);
    write_bots(round, out);
    json_flag(out, "rated", round->rated);
    if (round->reason[0]) {
        struct outcome outcome = past_round_outcome(round);
        game_json_write_result(variant->game, &outcome, lineup, out);
        json_int(out, "ended", round->ended_s);
    }
}

static struct member *own_member(const struct call *call)
{
    const struct room *room = map_get(&call->core->rooms, call_text(call, "room"));
    return room ? room_find_member(room, call->player) : NULL;
}

/* While a round runs, only a seat on a team shows its hand. */
static int viewer_of(const struct call *call, const struct recall *recall)
{
    if (recall->round.reason[0]) {
        int side = recall_side_of(&recall->round, call->player->id);
        return side < (int)recall->lineup.count ? side : SIDE_NONE;
    }
    const struct member *member = own_member(call);
    return member ? seating_viewing_side(member) : SIDE_NONE;
}

static void run(struct job *job, const struct effort *effort)
{
    struct recall *recall = CONTAINER_OF(job, struct recall, task.job);
    recall->work(recall, effort);
}

/* What is to be done with the round, kept while the store is asked for it. */
struct errand {
    struct task task;
    recall_work *work;
    int64_t within_ms;
};

static bool work_on(struct call *call, const struct past_round *round, const char *transcript,
                    recall_work *work, int64_t within_ms)
{
    struct variant variant;
    if (round->is_private && !own_member(call) && recall_side_of(round, call->player->id) < 0)
        return call_refuse(call, CODE_FORBIDDEN, "That round was played in a private room.");
    if (!variant_parse(&variant, round->variant) ||
        variant.game->rules_version != round->rules_version)
        return call_refuse(call, CODE_UNAVAILABLE, "That round was played under other rules.");

    struct recall *recall = task_new(call->core, JOB_SEARCH, sizeof *recall);
    buf_add_text(&recall->task.job.query.text, transcript);
    recall->task.job.run = run;
    recall->task.job.within_ms = within_ms;
    recall->work = work;
    recall->round = *round;
    recall->variant = variant;
    recall->lineup = recall_lineup(round, &variant);
    recall->transcript = recall->task.job.query.text.data;
    recall->viewer = viewer_of(call, recall);
    recall->at = json_get_int(call->args, "at", -1);
    return call_wait(call, &recall->task, call_relay);
}

static bool refuse_round(struct call *call)
{
    return call_refuse(call, CODE_NO_SUCH_ROUND, "That room has no such round.");
}

static bool on_answer(struct call *call, struct task *done)
{
    const struct errand *errand = CONTAINER_OF(done, struct errand, task);
    const struct query *query = &done->job.query;
    if (query->found)
        return work_on(call, query->rows.items[0], buf_text(&query->text), errand->work,
                       errand->within_ms);
    bool room_is_known = query->count > 0 || map_get(&call->core->rooms, query->key);
    return room_is_known ? refuse_round(call) : gate_refuse_room(call, query->key);
}

bool recall_round(struct call *call, recall_work *work, int64_t within_ms)
{
    const char *id = call_text(call, "room");
    const struct room *room = map_get(&call->core->rooms, id);
    int64_t number = json_get_int(call->args, "round", room ? room->round.number : 0);
    if (room && (number == 0 || number > room->round.number))
        return refuse_round(call);
    if (room && number == room->round.number) {
        struct past_round live = {0};
        result_describe(room, &live);
        return work_on(call, &live, buf_text(&room->round.transcript), work, within_ms);
    }

    struct errand *errand = task_new(call->core, JOB_QUERY, sizeof *errand);
    struct query *query = &errand->task.job.query;
    errand->work = work;
    errand->within_ms = within_ms;
    query->kind = QUERY_ROUND;
    query->number = number;
    text_copy(query->key, sizeof query->key, id);
    text_lower(query->key);
    return call_wait(call, &errand->task, on_answer);
}
