/* Asking the expert: for a hint, about any position, or about a finished round. */
#include "base/alloc.h"
#include "bots/review.h"
#include "core/referee/bot_turn.h"
#include "core/referee/publish.h"
#include "core/requests/chat_limits.h"
#include "core/requests/round_lookup.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "core/runtime/driver.h"
#include "games/play.h"
#include "proto/json_write.h"

static void write_proof(const char *key, enum proof proof, struct buf *out)
{
    static const char *const names[] = {
        [PROOF_LOSS] = "loss", [PROOF_DRAW] = "draw", [PROOF_WIN] = "win"};
    if (proof != PROOF_NONE)
        json_string(out, key, names[proof]);
}

static bool is_open_to_proof(const struct game *game)
{
    return !game->uses_chance && !game->resample;
}

static bool require_open_to_proof(const struct game *game, struct refusal *refusal)
{
    return is_open_to_proof(game) ||
           refuse(refusal, CODE_BAD_OPTION, "%s has chance or secrets, so it cannot be analysed.",
                  game->title);
}

static void write_analysis(const struct position *position, const char *key,
                           const struct effort *effort, struct buf *out)
{
    const struct game *game = position->variant.game;
    struct analysis analysis =
        bot_analyse(&position->variant, position->state, position->seed, effort);
    game_json_write_move(game, position->state, analysis.best, key, out);
    if (is_open_to_proof(game))
        write_proof("outcome", analysis.proof, out);
}

static void find_hint(struct job *job, const struct effort *effort)
{
    struct search *search = CONTAINER_OF(job, struct search, task.job);
    write_analysis(&search->position, "move", effort, &search->task.reply);
}

static bool give_hint(struct call *call, struct task *done)
{
    if (CONTAINER_OF(done, struct search, task)->seq != call->room->seq)
        return call_refuse(call, CODE_STALE, "The position changed while the hint was sought.");
    struct buf *event = publish_begin(call->room, "hint");
    json_string(event, "player", call->player->name);
    publish_to_all(call->room, event);
    return call_relay(call, done);
}

static const char *bars_hint(const struct room *room)
{
    return room_forbids_help(room) ? "There are no hints in a rated room or a tournament." : NULL;
}

static bool handle_hint(struct call *call)
{
    if (!seat_check_not_playing_rated(call, call->room->variant.game) || !chat_limits_pace(call))
        return false;
    struct search *hint = bot_turn_pose(call->room, JOB_SEARCH);
    hint->task.job.run = find_hint;
    hint->task.job.within_ms = BOT_THINK_MS;
    return call_wait(call, &hint->task, give_hint);
}

/* `moves` has each ended by a NUL. */
static bool play_moves(const struct game *game, void *state, const struct buf *moves,
                       struct refusal *refusal)
{
    size_t number = 1;
    for (size_t at = 0; game->actor(state) != SIDE_NONE; number++) {
        if (at == moves->len)
            return true;
        move_t move;
        buf_clear(&refusal->message);
        buf_printf(&refusal->message, "Move %zu: ", number);
        if (!play_read_move(game, state, moves->data + at, &move, &refusal->message)) {
            refusal->code = CODE_ILLEGAL_MOVE;
            return false;
        }
        game->apply(state, move);
        at += strlen(moves->data + at) + 1;
    }
    buf_clear(&refusal->message);
    return refuse(refusal, CODE_NOT_PLAYING, "The game is over after move %zu.", number - 1);
}

static void analyse(struct job *job, const struct effort *effort)
{
    struct search *search = CONTAINER_OF(job, struct search, task.job);
    struct position position = search->position;
    void *state = variant_start(&position.variant);
    position.state = state;
    if (play_moves(position.variant.game, state, &search->task.input, &search->task.refusal))
        write_analysis(&position, "best", effort, &search->task.reply);
    free(state);
}

static bool handle_analyse(struct call *call)
{
    struct variant variant;
    if (!game_json_read_variant(&variant, call->args, NULL, &call->refusal) ||
        !require_open_to_proof(variant.game, &call->refusal))
        return false;
    if (!seat_check_not_playing_rated(call, variant.game))
        return false;

    struct search *search = task_new(call->core, JOB_SEARCH, sizeof *search);
    search->position = (struct position){.variant = variant, .seed = driver_random(call->core)};
    struct task *task = &search->task;
    task->job.run = analyse;
    task->job.within_ms = json_get_int(call->args, "ms", ANALYSE_DEFAULT_MS);
    for (const cJSON *move = json_first(call->args, "moves"); move; move = move->next)
        buf_add(&task->input, move->valuestring, strlen(move->valuestring) + 1);
    return call_wait(call, task, call_relay);
}

static void write_proven(const char *key, struct standing standing, struct buf *out)
{
    write_proof(key, standing.proof, out);
}

static void write_chances(const char *key, struct standing standing, struct buf *out)
{
    json_int(out, key, standing.chances);
}

static void write_mistakes(struct round_lookup *lookup, const char *key,
                           const struct mistake_list *mistakes,
                           void (*write_standing)(const char *, struct standing, struct buf *))
{
    const struct game *game = lookup->variant.game;
    struct buf *out = &lookup->task.reply;
    struct replay replay = replay_begin(&lookup->variant, lookup->transcript);
    json_array(out, key);
    for (size_t i = 0; i < mistakes->count; i++) {
        const struct mistake *mistake = &mistakes->at[i];
        replay_seek(&replay, mistake->at);
        json_object(out, NULL);
        json_int(out, "at", (int64_t)mistake->at);
        json_int(out, "team", (int64_t)lineup_team(lookup->lineup, mistake->side) + 1);
        game_json_write_move(game, replay.state, replay.step.move, "move", out);
        game_json_write_move(game, replay.state, mistake->better, "better", out);
        write_standing("before", mistake->before, out);
        write_standing("after", mistake->after, out);
        json_end_object(out);
    }
    json_end_array(out);
    replay_end(&replay);
}

static void write_graph(const struct review *review, struct lineup lineup, struct buf *out)
{
    json_object(out, "graph");
    json_int(out, "team", (int64_t)lineup_team(lineup, 0) + 1);
    json_array(out, "chances");
    for (size_t at = 0; at < review->positions; at++)
        json_int(out, NULL, review->chances[at]);
    json_end_array(out);
    json_end_object(out);
}

static bool can_review(const struct round_lookup *lookup, struct refusal *refusal)
{
    if (!lookup->round.reason[0])
        return refuse(refusal, CODE_FORBIDDEN, "A round can be reviewed once it is over.");
    return require_open_to_proof(lookup->variant.game, refusal) &&
           (lookup->lineup.count == 2 ||
            refuse(refusal, CODE_BAD_OPTION, "Only a round of two sides can be reviewed."));
}

static void write_review(struct round_lookup *lookup, const struct effort *effort)
{
    if (!can_review(lookup, &lookup->task.refusal))
        return;
    struct review review = review_round(&lookup->variant, lookup->transcript, effort);
    write_mistakes(lookup, "mistakes", &review.proven, write_proven);
    json_int(&lookup->task.reply, "proven_from", (int64_t)review.proven_from);
    write_mistakes(lookup, "estimates", &review.estimated, write_chances);
    write_graph(&review, lookup->lineup, &lookup->task.reply);
    review_free(&review);
}

static bool offers_review(const struct room *room)
{
    const struct round *round = &room->round;
    return round->status == STATUS_OVER && is_open_to_proof(round->variant.game) &&
           round->lineup.count == 2;
}

static bool handle_review(struct call *call)
{
    return round_lookup_start(call, write_review, REVIEW_MS);
}

const struct request analysis_requests[] = {
    {
        .name = "hint",
        .role = ROLE_SEATED,
        .phase = PHASE_OWN_TURN,
        .fields = FIELDS(ROOM_FIELD, SEQ_FIELD),
        .barred = bars_hint,
        .handle = handle_hint,
    },
    {
        .name = "analyse",
        .role = ROLE_USER,
        .fields = FIELDS(GAME_FIELDS, SETUP_FIELD, NEEDS("moves", FIELD_STRINGS),
                         MAY("ms", INT_FROM(1, ANALYSE_MAX_MS))),
        .handle = handle_analyse,
    },
    {
        .name = "review",
        .role = ROLE_USER,
        .fields = FIELDS(ROUND_FIELDS),
        .offered = offers_review,
        .handle = handle_review,
    },
    {0},
};
