/* Rounds that have been played: one in full, one as a document, and lists of them. */
#include "base/text.h"
#include "core/requests/player_lookup.h"
#include "core/requests/round_lookup.h"
#include "core/requests/table.h"
#include "core/wire/export.h"
#include "core/wire/view_json.h"
#include "games/play.h"
#include "proto/json_write.h"

/* The arrays that have an element for each move. */
enum column { MOVES, MOVERS, TIMES, PLAYED_BY, LABELS, COLUMNS };

/* Columns after MOVERS are left out where they would take a reply past this. A view may follow. */
enum { COLUMNS_MAX_BYTES = MESSAGE_MAX_BYTES * 3 / 4 };

struct columns {
    struct buf elements[COLUMNS];
    bool lacking[COLUMNS]; /* for some move, and so left out */
};

static void add_move(const struct round_lookup *lookup, const struct replay *replay,
                     struct columns *columns)
{
    const struct step *step = &replay->step;
    bool may_know = lookup->round.reason[0] || step->side == lookup->viewer;
    struct shown_move shown = play_show(lookup->variant.game, replay->state, step->move, may_know);
    json_string(&columns->elements[MOVES], NULL, shown.text);
    json_string(&columns->elements[LABELS], NULL, shown.label);
    json_int(&columns->elements[MOVERS], NULL,
             (int64_t)lineup_team(lookup->lineup, step->side) + 1);
    json_int(&columns->elements[TIMES], NULL, step->stamp.spent_ms);
    columns->lacking[TIMES] |= step->stamp.spent_ms == STAMP_UNKNOWN;
    if (step->stamp.player >= 0 && (size_t)step->stamp.player < lookup->round.player_count)
        json_string(&columns->elements[PLAYED_BY], NULL,
                    lookup->round.players[step->stamp.player].name);
    else
        columns->lacking[PLAYED_BY] = true;
}

static void write_columns(struct columns *columns, struct buf *out)
{
    static const char *const keys[] = {"moves", "movers", "times_ms", "played_by", "labels"};
    for (enum column column = 0; column < COLUMNS; column++) {
        bool fits = out->len + columns->elements[column].len <= COLUMNS_MAX_BYTES;
        if (!columns->lacking[column] && (fits || column <= MOVERS)) {
            json_array(out, keys[column]);
            json_splice(out, NULL, &columns->elements[column]);
            json_end_array(out);
        }
        buf_free(&columns->elements[column]);
    }
}

/* A position as text hides nothing, so a game with secrets gives none. */
static void write_notation(const struct game *game, const void *state, struct buf *out)
{
    char text[SETUP_SIZE];
    if (!game->write_position || game->resample)
        return;
    game->write_position(state, text);
    json_string(out, "position", text);
}

static bool write_moves(const struct round_lookup *lookup, struct buf *out)
{
    struct columns columns = {.lacking[LABELS] = !lookup->variant.game->move_label};
    struct replay replay = replay_begin(&lookup->variant, lookup->transcript);
    while (replay_next(&replay))
        if (replay.step.kind == STEP_MOVE)
            add_move(lookup, &replay, &columns);
    write_columns(&columns, out);
    if (lookup->at < 0)
        write_notation(lookup->variant.game, replay.state, out);
    return replay_end(&replay);
}

static void write_position(struct round_lookup *lookup)
{
    const struct game *game = lookup->variant.game;
    struct buf *out = &lookup->task.reply;
    struct replay replay = replay_begin(&lookup->variant, lookup->transcript);
    if (replay_seek(&replay, (size_t)lookup->at)) {
        view_json_write(game, replay.state, lookup->viewer, lookup->round.reason[0], out);
        write_notation(game, replay.state, out);
    } else {
        refuse(&lookup->task.refusal, CODE_BAD_REQUEST, "\"at\" must be from 0 to %zu here.",
               replay.moves);
    }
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
    export_write(&lookup->round, &lookup->variant, lookup->transcript, lookup->viewer, &text);
    json_string(&lookup->task.reply, "text", buf_text(&text));
    buf_free(&text);
}

static bool handle_export(struct call *call)
{
    return round_lookup_start(call, write_export, 0);
}

static void write_listed_round(const struct past_round *round, player_id asker, struct buf *out)
{
    struct variant variant;
    if (!variant_parse(&variant, round->variant))
        return;
    int side = past_round_side_of(round, asker);
    json_object(out, NULL);
    round_lookup_write_round(round, &variant, out);
    if (side != SIDE_NONE)
        json_int(out, "team", (int64_t)lineup_team(round_lookup_lineup(round, &variant), side) + 1);
    json_end_object(out);
}

static bool reply_past(struct call *call, struct task *done)
{
    const struct past_query *query = &done->job.query.past;
    json_array(call->reply, "rounds");
    for (size_t i = 0; i < query->rounds.count; i++)
        write_listed_round(query->rounds.items[i], query->asker, call->reply);
    json_end_array(call->reply);
    if (query->next > 0)
        paging_write_next(query->next, call->reply);
    return true;
}

/* One that is too long to be an id is given as one that matches nothing. */
static void read_id(const struct call *call, const char *field, char id[ROOM_ID_MAX_LEN + 1])
{
    const char *text = call_text(call, field);
    if (text)
        text_copy(id, ROOM_ID_MAX_LEN + 1, text[0] && strlen(text) <= ROOM_ID_MAX_LEN ? text : "?");
    text_lower(id);
}

/* With no filter, the rounds are the caller's own. */
static bool ask_past(struct call *call, const struct player *named)
{
    struct past_query past = {.asker = call->player->id, .player = named ? named->id : 0};
    const char *game = call_text(call, "game");
    past.game = game ? game_json_find(game, &call->refusal) : NULL;
    if ((game && !past.game) || !call_page(call, &past.from))
        return false;
    read_id(call, "room", past.room);
    read_id(call, "tournament", past.tournament);
    if (!named && !game && !past.room[0] && !past.tournament[0])
        past.player = past.asker;
    const struct room *room = map_get(&call->core->rooms.by_id, past.room);
    past.is_insider = room && room_find_member(room, call->player);
    struct query query = {.kind = QUERY_PAST, .past = past};
    return call_wait(call, task_new_query(call->core, query), reply_past);
}

static bool ask_past_of(struct call *call, struct player *found)
{
    return found ? ask_past(call, found) : player_lookup_refuse_name(call);
}

static bool handle_past(struct call *call)
{
    const char *name = call_text(call, "name");
    return name ? player_lookup_by_name(call, name, ask_past_of) : ask_past(call, NULL);
}

const struct request history_requests[] = {
    {
        .name = "history",
        .role = ROLE_USER,
        .fields = FIELDS(ROUND_FIELDS, MAY("at", INT_FROM(0, INT64_MAX))),
        .handle = handle_history,
    },
    {.name = "export", .role = ROLE_USER, .fields = FIELDS(ROUND_FIELDS), .handle = handle_export},
    {
        .name = "past",
        .role = ROLE_USER,
        .fields = FIELDS(AFTER_FIELD, MAY("name", FIELD_STRING), MAY("game", FIELD_STRING),
                         MAY("room", FIELD_STRING), MAY("tournament", FIELD_STRING)),
        .handle = handle_past,
    },
    {0},
};
