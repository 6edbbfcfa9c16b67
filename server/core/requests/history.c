/* Rounds that have been played: one in full, one as a document, and the list of one's own. */
#include "core/requests/round_lookup.h"
#include "core/requests/table.h"
#include "core/wire/export.h"
#include "core/wire/view_json.h"
#include "proto/json_write.h"

/* Adds an array of the elements, and frees them. */
static void write_gathered(const char *key, struct buf *elements, struct buf *out)
{
    json_array(out, key);
    json_splice(out, NULL, elements);
    json_end_array(out);
    buf_free(elements);
}

static bool write_moves(const struct round_lookup *lookup, struct buf *out)
{
    const struct game *game = lookup->variant.game;
    struct buf moves = {0}, movers = {0}, labels = {0};
    struct replay replay = replay_begin(&lookup->variant, lookup->transcript);
    while (replay_next(&replay)) {
        if (replay.step.kind != STEP_MOVE)
            continue;
        json_string(&moves, NULL, replay.step.text);
        json_int(&movers, NULL, (int64_t)lineup_team(lookup->lineup, replay.step.side) + 1);
        if (!game->move_label)
            continue;
        char label[MOVE_LABEL_SIZE];
        game->move_label(replay.state, replay.step.move, label);
        json_string(&labels, NULL, label);
    }
    write_gathered("moves", &moves, out);
    write_gathered("movers", &movers, out);
    if (game->move_label)
        write_gathered("labels", &labels, out);
    return replay_end(&replay);
}

static void write_position(struct round_lookup *lookup)
{
    struct replay replay = replay_begin(&lookup->variant, lookup->transcript);
    if (replay_seek(&replay, (size_t)lookup->at))
        view_json_write(lookup->variant.game, replay.state, lookup->viewer, &lookup->task.reply);
    else
        refuse(&lookup->task.refusal, CODE_BAD_REQUEST, "\"at\" must be from 0 to %zu here.",
               replay.moves);
    replay_end(&replay);
}

static void write_history(struct round_lookup *lookup, const struct effort *unused)
{
    (void)unused;
    round_lookup_write_round(&lookup->round, &lookup->variant, &lookup->task.reply);
    if (!write_moves(lookup, &lookup->task.reply))
        refuse(&lookup->task.refusal, CODE_UNAVAILABLE, "That round's record is damaged.");
    else if (lookup->at >= 0)
        write_position(lookup);
}

static bool handle_history(struct call *call)
{
    return round_lookup_start(call, write_history, 0);
}

static void write_export(struct round_lookup *lookup, const struct effort *unused)
{
    (void)unused;
    struct buf text = {0};
    export_write(&lookup->round, &lookup->variant, lookup->transcript, &text);
    json_string(&lookup->task.reply, "text", buf_text(&text));
    buf_free(&text);
}

static bool handle_export(struct call *call)
{
    return round_lookup_start(call, write_export, 0);
}

static void write_own_round(const struct past_round *round, player_id id, struct buf *out)
{
    struct variant variant;
    int side = round_lookup_side_of(round, id);
    if (side < 0 || !variant_parse(&variant, round->variant))
        return;
    json_object(out, NULL);
    round_lookup_write_round(round, &variant, out);
    json_int(out, "team", (int64_t)lineup_team(round_lookup_lineup(round, &variant), side) + 1);
    json_end_object(out);
}

static bool reply_past(struct call *call, struct task *done)
{
    const struct past_query *query = &done->job.query.past;
    json_array(call->reply, "rounds");
    for (size_t i = 0; i < query->rounds.count; i++)
        write_own_round(query->rounds.items[i], query->player, call->reply);
    json_end_array(call->reply);
    if (query->next > 0)
        paging_write_next(query->next, call->reply);
    return true;
}

static bool handle_past(struct call *call)
{
    int64_t after;
    if (!call_page(call, &after))
        return false;
    struct query query = {.kind = QUERY_PAST, .past = {.player = call->player->id, .from = after}};
    struct task *task = task_new_query(call->core, query);
    return call_wait(call, task, reply_past);
}

const struct request history_requests[] = {
    {
        .name = "history",
        .role = ROLE_USER,
        .fields = FIELDS(ROUND_FIELDS, MAY("at", INT_FROM(0, INT64_MAX))),
        .handle = handle_history,
    },
    {.name = "export", .role = ROLE_USER, .fields = FIELDS(ROUND_FIELDS), .handle = handle_export},
    {.name = "past", .role = ROLE_USER, .fields = FIELDS(AFTER_FIELD), .handle = handle_past},
    {0},
};
