#include "ui/session/play/start.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/pages/lists.h"
#include "ui/session/pages/stats.h"
#include "ui/setup/setup_request.h"
#include "ui/setup/setup_words.h"

static void open_setup(struct ui_session *session, enum setup_purpose purpose, const char *opponent,
                       const char *words)
{
    struct model *model = &session->model;
    model_close_setup(model);
    model->setup = alloc_zeroed(1, sizeof *model->setup);
    setup_init(model->setup, purpose, &model->catalog,
               purpose == SETUP_CHANGE ? &model->room->terms : NULL);
    text_copy(model->setup->opponent, sizeof model->setup->opponent, opponent);
    setup_change(model->setup, words);
}

void start_local(struct ui_session *session, struct said said)
{
    open_setup(session, SETUP_LOCAL, "", said.rest);
}

void start_play(struct ui_session *session, struct said said)
{
    const struct catalog *catalog = &session->model.catalog;
    if (catalog->level_count > 0)
        open_setup(session, SETUP_BOT, catalog->levels[0].name, said.rest);
    else
        session_refuse(session, "This server has no bots.");
}

void start_create(struct ui_session *session, struct said said)
{
    open_setup(session, SETUP_ONLINE, "", said.rest);
}

void start_seek(struct ui_session *session, struct said said)
{
    open_setup(session, SETUP_SEEK, "", said.rest);
}

void start_challenge(struct ui_session *session, struct said said)
{
    char name[UI_WORD_SIZE];
    words_take(&said.rest, name, sizeof name);
    open_setup(session, SETUP_CHALLENGE, name, said.rest);
}

void start_change(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!room->hosting)
        session_refuse(session, "Only the host, %s, can change the game.", room->host);
    else if (room->status == UI_ROOM_PLAYING)
        session_refuse(session, "The game can be changed once this round is over.");
    else
        open_setup(session, SETUP_CHANGE, "", said.rest);
}

static void set_errand(struct ui_session *session, const char *room, enum errand errand,
                       const char *level)
{
    session->errand = errand;
    text_copy(session->errand_room, sizeof session->errand_room, room);
    words_at(level, 0, session->errand_level, sizeof session->errand_level);
}

static void fill_team(struct ui_session *session, const struct ui_room *room, enum errand errand,
                      size_t index)
{
    request_begin_in(session, errand == ERRAND_ADD_BOTS ? "bot" : "join", room->id, NULL);
    json_int(&session->requests, "team", (int64_t)index + 1);
    if (errand == ERRAND_ADD_BOTS)
        json_string(&session->requests, "level", session->errand_level);
    request_end(session);
}

static void tell_of_other_teams(struct ui_session *session, const struct ui_room *room)
{
    for (int team = 1; (size_t)team <= room->team_count && room->terms.team_size > 1; team++) {
        if (team == room->my_team ||
            room->teams[team - 1].member_count >= (size_t)room->terms.team_size)
            continue;
        session_inform(session, "You are on team %d. For another, type for example: switch %d",
                       room->my_team, team);
        return;
    }
}

void start_run_errand(struct ui_session *session, const struct ui_room *room, const cJSON *event)
{
    enum errand errand = session->errand;
    if (errand == ERRAND_NONE || !words_equal(room->id, session->errand_room))
        return;
    session->errand = ERRAND_NONE;
    if (errand == ERRAND_VOTE && words_equal(json_get_string(event, "status", ""), "waiting"))
        tell_of_other_teams(session, room);
    if (errand != ERRAND_VOTE) {
        for (size_t i = 0; i < room->team_count; i++)
            if (room->teams[i].member_count == 0)
                fill_team(session, room, errand, i);
    } else if (words_equal(json_get_string(event, "status", ""), "over")) {
        request_begin_in(session, "again", room->id, NULL)->on_error = request_ignore_error;
        request_end(session);
    }
}

/* Brings the reply's room to the front; NULL if it cannot be kept. */
static struct ui_room *arrive(struct ui_session *session, const cJSON *reply)
{
    char id[UI_ROOM_SIZE];
    json_in_word(id, sizeof id, json_get(reply, "room"));
    struct ui_room *room = model_add_room(&session->model, id);
    if (room)
        model_show_room(&session->model, room);
    free(model_take_invitation(&session->model, id));
    return room;
}

static void invite_friends(struct ui_session *session, const struct ui_room *room)
{
    const char *server = session->model.server;
    session_notify(session, "Your room's code is %s", room->id);
    session_inform(session, "Friends connect%s%s and type: join %s", *server ? " to " : "", server,
                   room->id);
    struct buf link = {0};
    if (model_write_link(&session->model, room, &link))
        session_inform(session, "Or they open %s", link.data);
    buf_free(&link);
}

/* `pending->number` is the purpose, and `pending->text` the opponent. */
static void on_created(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    const struct ui_room *room = arrive(session, reply);
    if (!room)
        return;
    if (pending->number == SETUP_LOCAL)
        set_errand(session, room->id, ERRAND_TAKE_SEATS, "");
    else if (pending->number == SETUP_BOT)
        set_errand(session, room->id, ERRAND_ADD_BOTS, pending->text);
    else if (pending->number == SETUP_ONLINE &&
             !session->full_screen) /* which shows the code itself */
        invite_friends(session, room);
}

/* A game with more sides brings empty teams, which are filled as the others were. */
static void on_changed(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending, (void)reply;
    const struct ui_room *room = session->model.room;
    model_close_setup(&session->model);
    if (!room || ui_room_has_company(room) || ui_room_free_seats(room) > 0)
        return;
    for (size_t i = 0; i < room->team_count; i++)
        if (room->teams[i].members[0].bot)
            set_errand(session, room->id, ERRAND_ADD_BOTS, room->teams[i].members[0].name);
    if (room->shared)
        set_errand(session, room->id, ERRAND_TAKE_SEATS, "");
}

void start_end_seek(struct ui_session *session)
{
    free(session->seek);
    session->seek = NULL;
    session->model.seeking[0] = '\0';
}

static void on_seeking(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending, (void)reply;
    struct model *model = &session->model;
    if (!model->setup)
        return;
    struct buf terms = {0};
    setup_describe(model->setup, &terms);
    start_end_seek(session);
    text_copy(model->seeking, sizeof model->seeking, buf_text(&terms));
    buf_free(&terms);
    model->seeking_since_ms = model->now_ms;
    session->seek = model->setup;
    model->setup = NULL;
}

static void on_setup_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    if (session->model.setup)
        setup_refuse(session->model.setup, json_get_string(reply, "field", ""),
                     json_get_string(reply, "message", "The server refused that."));
    else
        request_show_error(session, pending, reply);
}

static struct pending *begin_request(struct ui_session *session, enum setup_purpose purpose)
{
    const struct ui_room *room = session->model.room;
    if (purpose == SETUP_CHANGE)
        return request_begin_in(session, "configure", room ? room->id : "", on_changed);
    if (purpose == SETUP_SEEK)
        return request_begin(session, "seek", on_seeking);
    return request_begin(session, purpose == SETUP_CHALLENGE ? "challenge" : "create", on_created);
}

void start_go(struct ui_session *session, struct said said)
{
    (void)said;
    struct setup *setup = session->model.setup;
    if (setup->purpose == SETUP_STATS) {
        stats_accept_setup(session);
        return;
    }
    setup->error[0] = '\0';
    struct pending *pending = begin_request(session, setup->purpose);
    pending->on_error = on_setup_refused;
    pending->number = (int)setup->purpose;
    text_copy(pending->text, sizeof pending->text, setup->opponent);
    setup_request_write(setup, &session->requests);
    request_end(session);
}

static void on_seek_lost(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    start_end_seek(session);
    request_show_error(session, pending, reply);
}

void start_seek_again(struct ui_session *session)
{
    if (!session->seek)
        return;
    request_begin(session, "seek", NULL)->on_error = on_seek_lost;
    setup_request_write(session->seek, &session->requests);
    request_end(session);
}

void start_unseek(struct ui_session *session, struct said said)
{
    (void)said;
    if (!session->seek) {
        session_refuse(session, "You are not looking for an opponent.");
        return;
    }
    start_end_seek(session);
    session->model.menus++;
    request_begin_telling(session, "unseek", "You are no longer looking for an opponent.");
    request_end(session);
}

/* The level that plays to win, or failing that the last. */
static const char *strong_level(const struct catalog *catalog)
{
    const struct catalog_level *expert = catalog_level(catalog, "expert");
    return expert ? expert->name : catalog->levels[catalog->level_count - 1].name;
}

static void on_bot_answer(struct ui_session *session, const char *answer)
{
    struct model *model = &session->model;
    if (!words_mean_yes(answer) || !session->seek || !model->connected)
        return;
    open_setup(session, SETUP_BOT, strong_level(&model->catalog), "");
    model->setup->game = session->seek->game;
    int clock = catalog_setting(&model->catalog, "clock");
    if (clock >= 0)
        memcpy(model->setup->settings[clock], session->seek->settings[clock], UI_WORD_SIZE);
    memcpy(model->setup->values, session->seek->values, sizeof model->setup->values);
    session_run(session, "unseek");
}

void start_offer_bot(struct ui_session *session)
{
    if (session->seek && session->model.catalog.level_count > 0)
        session_question(session, QUESTION_YES_NO, on_bot_answer,
                         "Nobody has come yet. Play a bot instead? (y/n):");
}

static void on_entered(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    const struct ui_room *room = arrive(session, reply);
    if (!room)
        return;
    bool seated = json_get(reply, "team") != NULL;
    session_inform(session, "You %s room %s.", seated ? "joined" : "are watching", room->id);
    if (seated)
        set_errand(session, room->id, ERRAND_VOTE, "");
}

static void on_entry_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    request_show_error(session, pending, reply);
    if (request_error_code(reply) == CODE_ROOM_FULL && !model_room(&session->model, pending->text))
        session_inform(session, "To watch it, type: watch %s", pending->text);
}

void start_enter(struct ui_session *session, struct said said)
{
    const struct ui_room *front = session->model.room;
    bool join = words_equal(said.word, "join");
    char id[UI_ROOM_SIZE];
    int64_t team = 0;
    if (!words_take(&said.rest, id, sizeof id) && join && front && front->my_team == 0)
        text_copy(id, sizeof id, front->id);
    struct ui_room *known = model_room(&session->model, id);
    if (!*id) {
        lists_rooms(session, said);
    } else if (*said.rest && !(join && text_to_int(said.rest, 1, ROOM_MAX_TEAMS, &team))) {
        session_refuse(session, "Type it as: %s CODE%s", said.word, join ? " [TEAM NUMBER]" : "");
    } else if (known && team == 0 && (known->my_team > 0 || !join)) {
        model_show_room(&session->model, known);
    } else {
        struct pending *pending = request_begin_in(session, said.word, id, on_entered);
        pending->on_error = on_entry_refused;
        text_copy(pending->text, sizeof pending->text, id);
        if (team > 0)
            json_int(&session->requests, "team", team);
        request_end(session);
    }
}

/* The one after the front room where it is the player's turn, or else just the one after. */
static struct ui_room *next_room(const struct model *model)
{
    size_t count = model->rooms.count;
    size_t front = 0;
    while (front + 1 < count && model->rooms.items[front] != model->room)
        front++;
    for (size_t step = 1; step < count; step++) {
        struct ui_room *room = model->rooms.items[(front + step) % count];
        if (room->my_turn)
            return room;
    }
    return count > 0 ? model->rooms.items[model->room ? (front + 1) % count : front] : NULL;
}

void start_room(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    struct ui_room *room = *said.rest ? model_room(model, said.rest) : next_room(model);
    if (!room) {
        session_refuse(session, "You are not in %s room.", *said.rest ? "that" : "any");
        return;
    }
    model_show_room(model, room);
    if (model->rooms.count > 1)
        session_inform(session, "This is room %s, one of your %zu.", room->id, model->rooms.count);
}
