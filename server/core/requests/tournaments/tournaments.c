/* Making tournaments, listing them and looking at one; and the rows of all their requests. */
#include "core/tournaments/tournaments.h"
#include "base/text.h"
#include "core/requests/table.h"
#include "core/requests/tournaments/lookup.h"
#include "core/rooms/room_id.h"
#include "core/runtime/throttle.h"
#include "core/tournaments/director.h"
#include "core/tournaments/tournament_json.h"
#include "core/tournaments/tournament_record.h"
#include "core/wire/bot_json.h"
#include "proto/json_write.h"

static bool check_start_time(struct call *call, int64_t starts_s)
{
    int64_t ahead_s = starts_s - call->core->now.unix_s;
    return !starts_s || (ahead_s > -MINUTE_S && ahead_s <= MAX_STARTS_AHEAD_S) ||
           refuse_field(&call->refusal, CODE_BAD_OPTION, "starts",
                        "\"starts\" must be a Unix time, in seconds, within the next %d days.",
                        MAX_STARTS_AHEAD_S / DAY_S);
}

static bool has_space(struct call *call)
{
    struct session *session = call->session;
    if (!session->trusted &&
        tournaments_count_from(call->core, session->address->name) >= MAX_TOURNAMENTS_BY_ADDRESS)
        return call_refuse(call, CODE_TOO_MANY,
                           "Your address has %d tournaments open; let one end first.",
                           MAX_TOURNAMENTS_BY_ADDRESS);
    if (!throttle_take(session, "tournament", TOURNAMENT_RATE))
        return call_refuse(call, CODE_RATE_LIMITED,
                           "Too many tournaments have been made from your address; try later.");
    return call->core->tournaments.count < MAX_TOURNAMENTS ||
           tournaments_make_way(call->core, session_payer(session)) ||
           call_refuse(call, CODE_TOO_MANY,
                       "The server has no space for another tournament; try later.");
}

static bool handle_create(struct call *call)
{
    struct core *core = call->core;
    struct tournament_terms terms;
    if (!tournament_terms_read(&terms, call->args, &core->config, &call->refusal) ||
        !check_start_time(call, terms.starts_s) || !tournament_may_publish(call, "title") ||
        !tournament_may_tie(call, NULL) || !has_space(call))
        return false;
    char id[ROOM_ID_MAX_LEN + 1];
    room_id_make(core, terms.settings.is_private, id);
    struct tournament *tournament = tournament_new(core, id, &terms);
    tournament->organiser = call->player->id;
    memcpy(tournament->organiser_name, call->player->name, sizeof tournament->organiser_name);
    text_copy(tournament->address, sizeof tournament->address, session_payer(call->session));
    tournament->created_s = core->now.unix_s;
    json_string(call->reply, "tournament", id);
    tournament_open(tournament);
    tournament_save_heading(tournament);
    tournament_touch(tournament);
    director_run(tournament);
    return true;
}

/* One that is open may have moved on since the store was asked. */
static void write_stored_entry(struct core *core, const char *body, struct buf *out)
{
    struct tournament *stored = tournament_read_heading(core, body);
    if (!stored)
        return;
    const struct tournament *open = tournament_find(core, stored->id);
    json_object(out, NULL);
    tournament_json_write_entry(open ? open : stored, out);
    json_end_object(out);
    tournament_free(stored);
}

static bool reply_list(struct call *call, struct task *done)
{
    const struct tournaments_query *query = &done->job.query.tournaments;
    json_array(call->reply, "tournaments");
    for (size_t i = 0; i < query->bodies.count; i++)
        write_stored_entry(call->core, query->bodies.items[i], call->reply);
    json_end_array(call->reply);
    if (query->next > 0)
        paging_write_next(query->next, call->reply);
    return true;
}

static bool handle_list(struct call *call)
{
    struct query query = {.kind = QUERY_TOURNAMENTS, .tournaments.player = call->player->id};
    return call_page(call, &query.tournaments.from) &&
           call_wait(call, task_new_query(call->core, query), reply_list);
}

/* One that is over has no more to tell. */
static bool follow(struct call *call, struct tournament *tournament)
{
    bool on = json_get_bool(call->args, "on");
    if (tournament->status == STATUS_OVER)
        return true;
    if (on && !tournament_may_tie(call, tournament))
        return false;
    struct tie *tie = tournament_tie(tournament, call->player);
    tie->follows = on;
    tournament_loosen_tie(tie);
    return true;
}

static const struct tournament_action tournament_follow = {"tournament_follow", .handle = follow,
                                                           .only_reads = true};

static void write_may(const struct tournament *tournament, const struct player *player, bool is_in,
                      struct buf *out)
{
    const struct tournament_action *const actions[] = {
        is_in ? &tournament_leave : &tournament_join,
        &tournament_bot,
        &tournament_start,
        &tournament_result,
        &tournament_cancel,
        tournament->status == STATUS_OVER ? NULL : &tournament_follow,
        &tournament_export,
    };
    json_array(out, "may");
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (actions[i] && !(actions[i]->barred && actions[i]->barred(tournament, player)))
            json_string(out, NULL, actions[i]->name);
    json_end_array(out);
}

static bool show(struct call *call, struct tournament *tournament)
{
    int64_t after;
    int64_t stage = json_get_int(call->args, "stage", tournament->stage);
    if (!call_page(call, &after))
        return false;
    if (stage > tournament->stage)
        return refuse_field(&call->refusal, CODE_BAD_REQUEST, "stage", "That round has not begun.");
    size_t own = tournament_contestant_of(tournament, call->player->id);
    bool is_in = own != MATCH_NOBODY && !tournament_contestant(tournament, own)->withdrawn;
    tournament_json_write_entry(tournament, call->reply);
    tournament_json_write_you(tournament, own, call->reply);
    write_may(tournament, call->player, is_in, call->reply);
    tournament_json_write_boards(tournament, stage, call->reply);
    tournament_json_write_standings(tournament, (size_t)MIN(after, MAX_SWISS_ENTRANTS),
                                    call->reply);
    return true;
}

static const struct tournament_action tournament_show = {"tournament", .handle = show,
                                                         .only_reads = true};

static bool handle_action(struct call *call)
{
    static const struct tournament_action *const actions[] = {
        &tournament_show,   &tournament_join,   &tournament_leave,
        &tournament_bot,    &tournament_start,  &tournament_cancel,
        &tournament_result, &tournament_follow, &tournament_export,
    };
    const struct tournament_action *const *action = actions;
    while (strcmp((*action)->name, call->request->name) != 0)
        action++;
    return tournament_lookup(call, *action);
}

#define ACTION(request_name, ...)                                                                  \
    {                                                                                              \
        .name = (request_name), .role = ROLE_USER, .fields = FIELDS(__VA_ARGS__),                  \
        .handle = handle_action                                                                    \
    }
#define FROM_ONE INT_FROM(1, INT64_MAX)

const struct request tournament_requests[] = {
    {
        .name = "tournament_create",
        .role = ROLE_USER,
        .fields = tournament_terms_fields,
        .settings = IN_TOURNAMENT,
        .handle = handle_create,
    },
    {.name = "tournaments",
     .role = ROLE_USER,
     .fields = FIELDS(AFTER_FIELD),
     .handle = handle_list},
    ACTION("tournament", TOURNAMENT_FIELD, MAY("stage", FROM_ONE), AFTER_FIELD),
    ACTION("tournament_join", TOURNAMENT_FIELD, MAY("team", FIELD_STRING)),
    ACTION("tournament_leave", TOURNAMENT_FIELD, MAY("name", FIELD_STRING)),
    ACTION("tournament_bot", TOURNAMENT_FIELD, BOT_FIELDS, MAY("team", FIELD_STRING)),
    ACTION("tournament_start", TOURNAMENT_FIELD),
    ACTION("tournament_cancel", TOURNAMENT_FIELD),
    ACTION("tournament_result", TOURNAMENT_FIELD, NEEDS("stage", FROM_ONE),
           NEEDS("board", FROM_ONE), NEEDS("half_points", FIELD_INTS)),
    ACTION("tournament_follow", TOURNAMENT_FIELD, NEEDS("on", FIELD_BOOL)),
    ACTION("tournament_export", TOURNAMENT_FIELD,
           NEEDS("format", ONE_OF(tournament_export_formats)), AFTER_FIELD),
    {0},
};
