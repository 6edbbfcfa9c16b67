#include "core/requests/tournaments/lookup.h"

#include "base/text.h"
#include "core/dispatch/gate.h"
#include "core/players/name.h"
#include "core/players/sanction.h"
#include "core/rooms/room_id.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/director.h"
#include "core/tournaments/tournament_record.h"

/* What is to be done, kept while the store is asked. */
struct awaited_tournament {
    struct task task;
    const struct tournament_action *action;
};

static bool act(struct call *call, struct tournament *tournament,
                const struct tournament_action *action)
{
    const char *bar = action->barred ? action->barred(tournament, call->player) : NULL;
    return bar ? call_refuse(call, CODE_FORBIDDEN, "%s", bar) : action->handle(call, tournament);
}

static bool refuse_id(struct call *call)
{
    static const char message[] = "There is no such tournament. Check the code.";
    return room_id_is_code(call_text(call, "tournament"))
               ? gate_refuse_guess(call, CODE_NO_SUCH_TOURNAMENT, message)
               : call_refuse(call, CODE_NO_SUCH_TOURNAMENT, message);
}

static bool on_answer(struct call *call, struct task *done)
{
    const struct tournament_action *action =
        CONTAINER_OF(done, struct awaited_tournament, task)->action;
    const struct tournament_query *query = &done->job.query.tournament;
    if (tournament_find(call->core, query->id)) /* it has been made meanwhile */
        return tournament_lookup(call, action);
    if (query->body.len == 0)
        return refuse_id(call);
    struct tournament *tournament =
        tournament_read(call->core, buf_text(&query->body), buf_text(&query->parts));
    bool accepted = tournament && tournament->status == STATUS_OVER
                        ? act(call, tournament, action)
                        : call_refuse(call, CODE_UNAVAILABLE, "That tournament cannot be read.");
    if (accepted && !action->only_reads) {
        tournament_open(tournament); /* for the one run that tells its people, and frees it */
        director_run(tournament);
    } else if (tournament) {
        tournament_free(tournament);
    }
    return accepted;
}

bool tournament_lookup(struct call *call, const struct tournament_action *action)
{
    const char *id = call_text(call, "tournament");
    struct tournament *tournament = tournament_find(call->core, id);
    if (tournament) {
        bool accepted = act(call, tournament, action);
        if (accepted && !action->only_reads)
            director_run(tournament);
        return accepted;
    }
    if (strlen(id) > ROOM_ID_MAX_LEN)
        return refuse_id(call);

    struct awaited_tournament *awaited = task_new(call->core, JOB_QUERY, sizeof *awaited);
    struct query *query = &awaited->task.job.query;
    awaited->action = action;
    query->kind = QUERY_TOURNAMENT;
    text_copy(query->tournament.id, sizeof query->tournament.id, id);
    text_lower(query->tournament.id);
    return call_wait(call, &awaited->task, on_answer);
}

const char *tournament_bars_when_over(const struct tournament *tournament,
                                      const struct player *player)
{
    (void)player;
    return tournament->status == STATUS_OVER ? "That tournament is over." : NULL;
}

const char *tournament_bars_all_but_organiser(const struct tournament *tournament,
                                              const struct player *player)
{
    return player->id == tournament->organiser || name_is_operator(player)
               ? NULL
               : "Only the tournament's organiser may do that.";
}

const char *tournament_bars_own_round(const struct tournament *tournament,
                                      const struct match *match, const struct player *player)
{
    return boards_rating_at_stake(tournament, match, player)
               ? "That would cut short a rated round of your own; finish it or resign first."
               : NULL;
}

bool tournament_may_tie(struct call *call, const struct tournament *tournament)
{
    return call->player->ties.count < MAX_TOURNAMENTS_BY_PLAYER ||
           (tournament && tournament_find_tie(tournament, call->player)) ||
           call_refuse(call, CODE_TOO_MANY,
                       "You organise, play in or follow %d tournaments; let one end first.",
                       MAX_TOURNAMENTS_BY_PLAYER);
}

bool tournament_may_publish(struct call *call, const char *field)
{
    const struct sanction *mute = sanction_find(call->session, SANCTION_MUTE, call->player->name);
    if (!mute || !call_text(call, field))
        return true;
    refuse_field(&call->refusal, CODE_FORBIDDEN, field, "%s", "");
    sanction_explain(call->core, mute, &call->refusal.message);
    return false;
}
