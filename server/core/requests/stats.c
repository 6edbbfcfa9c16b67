/* What finished rounds add up to: statistics by opening and cell, profiles and leaderboards. */
#include <math.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/player_task.h"
#include "core/requests/player_lookup.h"
#include "core/requests/table.h"
#include "core/wire/view_json.h"
#include "proto/json_write.h"

/* Against openings that have done badly, even the low end of one lucky round is the highest. */
enum { BEST_NEEDS_ROUNDS = 5 };

static const char *const played_by_names[] = {
    [BY_PEOPLE] = "people", [BY_BOTS] = "bots", [BY_ALL] = "all", NULL};

static int64_t tally_played(const struct tally *tally)
{
    return tally->won + tally->drawn + tally->lost;
}

static void write_tally(const struct tally *tally, struct buf *out)
{
    json_int(out, "won", tally->won);
    json_int(out, "drawn", tally->drawn);
    json_int(out, "lost", tally->lost);
}

/* The low end of Wilson's 95% interval for the score, where a draw is half a win. */
static double assured_score(const struct tally *tally)
{
    const double z = 1.96;
    double n = (double)MAX(tally_played(tally), 1);
    double score = ((double)tally->won + (double)tally->drawn / 2) / n;
    double margin = z * sqrt(score * (1 - score) / n + z * z / (4 * n * n));
    return (score + z * z / (2 * n) - margin) / (1 + z * z / n);
}

static void write_openings(const struct vec *rows, struct buf *out)
{
    const struct opening_row *best = NULL;
    json_array(out, "openings");
    for (size_t i = 0; i < rows->count; i++) {
        const struct opening_row *row = rows->items[i];
        json_object(out, NULL);
        json_string(out, "move", row->move);
        json_int(out, "played", tally_played(&row->tally));
        write_tally(&row->tally, out);
        json_end_object(out);
        if (!best || assured_score(&row->tally) > assured_score(&best->tally))
            best = row;
    }
    json_end_array(out);
    if (!best)
        return;
    const struct opening_row *popular = rows->items[0];
    json_string(out, "popular", popular->move);
    if (tally_played(&best->tally) >= BEST_NEEDS_ROUNDS)
        json_string(out, "best", best->move);
}

static void write_cells(const struct vec *rows, struct buf *out)
{
    json_array(out, "cells");
    for (size_t i = 0; i < rows->count; i++) {
        const struct cell_row *row = rows->items[i];
        json_object(out, NULL);
        json_int(out, "cell", row->cell);
        json_int(out, "taken", row->taken);
        json_int(out, "by_winner", row->by_winner);
        json_end_object(out);
    }
    json_end_array(out);
}

static bool reply_stats(struct call *call, struct task *done)
{
    const struct stats_query *query = &done->job.query.stats;
    game_json_write_variant(&query->variant, call->reply);
    json_int(call->reply, "rounds", query->rounds);
    write_openings(&query->openings, call->reply);
    write_cells(&query->cells, call->reply);
    void *start = variant_start(&query->variant);
    view_json_write(query->variant.game, start, SIDE_NONE, false, call->reply);
    free(start);
    return true;
}

static bool handle_stats(struct call *call)
{
    struct variant variant;
    if (!game_json_read_variant(&variant, call->args, NULL, &call->refusal))
        return false;
    const char *by = json_get_string(call->args, "by", played_by_names[BY_PEOPLE]);
    struct query query = {
        .kind = QUERY_STATS,
        .stats = {.variant = variant, .by = (enum played_by)text_index(played_by_names, by)}};
    return call_wait(call, task_new_query(call->core, query), reply_stats);
}

static void write_rating(struct glicko glicko, struct buf *out)
{
    json_int(out, "rating", lround(glicko.rating));
    json_int(out, "deviation", lround(glicko.deviation));
    json_flag(out, "provisional", glicko_is_provisional(glicko));
}

static void write_game_record(const struct player *player, const struct result_row *row,
                              struct buf *out)
{
    const struct player_rating *rating = player_find_rating(player, row->game->id);
    json_object(out, NULL);
    json_string(out, "game", row->game->id);
    write_tally(&row->tally, out);
    if (rating)
        write_rating(player_glicko(player, row->game), out);
    json_end_object(out);
}

static bool reply_profile(struct call *call, struct task *done)
{
    const struct player *player = player_task_player(done);
    const struct vec *rows = &done->job.query.results.rows;
    json_string(call->reply, "name", player->name);
    json_flag(call->reply, "account", player_is_account(player));
    json_flag(call->reply, "online", player->session != NULL);
    json_array(call->reply, "games");
    for (size_t i = 0; i < rows->count; i++)
        write_game_record(player, rows->items[i], call->reply);
    json_end_array(call->reply);
    return true;
}

static bool ask_results(struct call *call, struct player *player)
{
    if (!player)
        return player_lookup_refuse_name(call);
    struct task *task = player_task_new(player, JOB_QUERY, sizeof(struct player_task));
    task->job.query = (struct query){.kind = QUERY_RESULTS, .results = {.player = player->id}};
    return call_wait(call, task, reply_profile);
}

static bool handle_profile(struct call *call)
{
    const char *name = call_text(call, "name");
    return name ? player_lookup_by_name(call, name, ask_results) : ask_results(call, call->player);
}

static bool reply_leaders(struct call *call, struct task *done)
{
    const struct vec *rows = &done->job.query.leaders.rows;
    json_array(call->reply, "leaders");
    for (size_t i = 0; i < rows->count; i++) {
        const struct leader_row *row = rows->items[i];
        json_object(call->reply, NULL);
        json_string(call->reply, "name", row->name);
        write_rating(row->glicko, call->reply);
        json_int(call->reply, "rounds", row->rounds);
        json_end_object(call->reply);
    }
    json_end_array(call->reply);
    return true;
}

static bool handle_leaders(struct call *call)
{
    const struct game *game = game_json_find(call_text(call, "game"), &call->refusal);
    if (!game)
        return false;
    struct query query = {.kind = QUERY_LEADERS,
                          .leaders = {.game = game, .now_s = call->core->now.unix_s}};
    return call_wait(call, task_new_query(call->core, query), reply_leaders);
}

const struct request stats_requests[] = {
    {
        .name = "stats",
        .role = ROLE_USER,
        .fields = FIELDS(GAME_FIELDS, MAY("by", ONE_OF(played_by_names))),
        .handle = handle_stats,
    },
    {
        .name = "profile",
        .role = ROLE_USER,
        .fields = FIELDS(MAY("name", FIELD_STRING)),
        .handle = handle_profile,
    },
    {
        .name = "leaders",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("game", FIELD_STRING)),
        .handle = handle_leaders,
    },
    {0},
};
