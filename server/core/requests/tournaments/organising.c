/* Starting a tournament, correcting a result and cancelling it. */
#include <inttypes.h>

#include "core/requests/tournaments/lookup.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/director.h"

static const char *bars_managing(const struct tournament *tournament, const struct player *player)
{
    const char *bar = tournament_bars_all_but_organiser(tournament, player);
    return bar ? bar : tournament_bars_when_over(tournament, player);
}

static const char *bars_cancel(const struct tournament *tournament, const struct player *player)
{
    const char *bar = bars_managing(tournament, player);
    struct match_range range = tournament_stage(tournament, tournament->stage);
    for (const struct match *match = range.first; match < range.end && !bar; match++)
        bar = tournament_bars_own_round(tournament, match, player);
    return bar;
}

static bool cancel(struct call *call, struct tournament *tournament)
{
    director_cancel(tournament, call->player->id == tournament->organiser
                                    ? "Its organiser cancelled it."
                                    : "An operator cancelled it.");
    return true;
}

static const char *bars_start(const struct tournament *tournament, const struct player *player)
{
    const char *bar = bars_managing(tournament, player);
    if (bar)
        return bar;
    if (tournament->status == STATUS_PLAYING)
        return "That tournament has started already.";
    return tournament_count_in(tournament) < 2 ? "A tournament needs two entrants to start." : NULL;
}

static bool start(struct call *call, struct tournament *tournament)
{
    (void)call;
    director_start(tournament);
    return true;
}

static const char *bars_result(const struct tournament *tournament, const struct player *player)
{
    const char *bar = tournament_bars_all_but_organiser(tournament, player);
    return bar || tournament->stage > 0 ? bar : "Nobody has been paired yet.";
}

static struct match *find_match(struct call *call, const struct tournament *tournament)
{
    struct match_range range = tournament_stage(tournament, json_get_int(call->args, "stage", 0));
    for (struct match *match = range.first; match < range.end; match++)
        if (match->board == json_get_int(call->args, "board", 0))
            return match;
    if (range.first == range.end)
        refuse_field(&call->refusal, CODE_BAD_REQUEST, "stage", "That round has not begun.");
    else
        refuse_field(&call->refusal, CODE_BAD_REQUEST, "board", "That round has no such board.");
    return NULL;
}

static bool read_score(struct call *call, int64_t most, int64_t half_points[2])
{
    const cJSON *first = json_first(call->args, "half_points");
    if (first && first->next && !first->next->next) {
        half_points[0] = (int64_t)first->valuedouble;
        half_points[1] = (int64_t)first->next->valuedouble;
        if (MIN(half_points[0], half_points[1]) >= 0 && half_points[0] + half_points[1] <= most)
            return true;
    }
    return refuse_field(
        &call->refusal, CODE_BAD_REQUEST, "half_points",
        "\"half_points\" must be two numbers from 0 that add up to %" PRId64 " at most.", most);
}

static bool correct(struct call *call, struct tournament *tournament)
{
    int64_t games = tournament->terms.games;
    int64_t half_points[2] = {0};
    struct match *match = find_match(call, tournament);
    if (!match || !read_score(call, HALF_POINTS_BY_WIN * games, half_points))
        return false;
    const char *bar = tournament_bars_own_round(tournament, match, call->player);
    if (bar)
        return call_refuse(call, CODE_FORBIDDEN, "%s", bar);
    boards_correct(tournament, match, half_points);
    task_cancel(&tournament->pairing); /* which went by the old score */
    return true;
}

const struct tournament_action tournament_start = {"tournament_start", bars_start, .handle = start};
const struct tournament_action tournament_cancel = {"tournament_cancel", bars_cancel,
                                                    .handle = cancel};
const struct tournament_action tournament_result = {"tournament_result", bars_result,
                                                    .handle = correct};
