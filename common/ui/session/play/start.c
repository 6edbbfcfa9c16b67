#include "ui/session/play/start.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/pages/stats.h"
#include "ui/session/play/enter.h"
#include "ui/session/play/errand.h"
#include "ui/session/play/seek.h"
#include "ui/setup/setup_request.h"
#include "ui/setup/setup_words.h"

static int64_t unix_now_s(const struct model *model)
{
    return (model->now_ms + model->unix_offset_ms) / SECOND_MS;
}

static struct setup *open_setup(struct ui_session *session, enum setup_purpose purpose)
{
    struct model *model = &session->model;
    model_close_setup(model);
    model->setup = alloc_zeroed(1, sizeof *model->setup);
    setup_init(model->setup, purpose, &model->catalog,
               purpose == SETUP_CHANGE ? &model->room->terms : NULL);
    model->setup->now_s = unix_now_s(model);
    model->setup->scripted = session->scripted;
    return model->setup;
}

void start_local(struct ui_session *session, struct said said)
{
    setup_change(open_setup(session, SETUP_LOCAL), said.rest);
}

static void start_against(struct ui_session *session, const char *bot, const char *words)
{
    if (session->model.catalog.level_count == 0) {
        session_refuse(session, "This server has no bots.");
        return;
    }
    struct setup *setup = open_setup(session, SETUP_BOT);
    setup_choose(setup, "level", bot);
    setup_change(setup, words);
}

void start_play(struct ui_session *session, struct said said)
{
    const struct catalog *catalog = &session->model.catalog;
    start_against(session, catalog->level_count > 0 ? catalog->levels[0].name : "", said.rest);
}

/* A server with no strengths is played at the level that is as far along its list. */
void start_computer(struct ui_session *session, struct said said)
{
    const struct model *model = &session->model;
    const struct catalog *catalog = &model->catalog;
    char bot[UI_WORD_SIZE];
    const char *rest = said.rest;
    if (words_take(&rest, bot, sizeof bot) && catalog_strength(catalog, bot))
        said.rest = rest;
    else
        snprintf(bot, sizeof bot, "%d", model->strength);
    if (!catalog_strength(catalog, bot) && catalog->level_count > 0)
        text_copy(bot, sizeof bot,
                  catalog->levels[MIN((size_t)model->strength, catalog->level_count) - 1].name);
    start_against(session, bot, said.rest);
}

void start_create(struct ui_session *session, struct said said)
{
    setup_change(open_setup(session, SETUP_ONLINE), said.rest);
}

void start_seek(struct ui_session *session, struct said said)
{
    setup_change(open_setup(session, SETUP_SEEK), said.rest);
}

void start_challenge(struct ui_session *session, struct said said)
{
    struct setup *setup = open_setup(session, SETUP_CHALLENGE);
    words_take(&said.rest, setup->opponent, sizeof setup->opponent);
    setup_change(setup, said.rest);
}

void start_change(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!room->hosting) {
        session_refuse(session, "Only the host%s%s%s can change the game.", *room->host ? ", " : "",
                       room->host, *room->host ? "," : "");
    } else if (room->status == UI_ROOM_PLAYING) {
        session_refuse(session, "The game can be changed once this round is over.");
    } else {
        struct setup *setup = open_setup(session, SETUP_CHANGE);
        setup_choose(setup, "setup", room->setup);
        setup_change(setup, said.rest);
    }
}

void start_tournament(struct ui_session *session, struct said said)
{
    if (session_require(session, session->model.catalog.has_tournaments))
        setup_change(open_setup(session, SETUP_TOURNAMENT), said.rest);
}

static void invite_friends(struct ui_session *session, const struct ui_room *room)
{
    struct buf text = {0};
    model_way_in(&session->model, &text);
    session_notify(session, "Your room's code is %s", room->id);
    session_inform(session, "Friends connect%s and type: join %s", buf_text(&text), room->id);
    buf_clear(&text);
    if (model_write_link(&session->model, "room", room->id, &text))
        session_inform(session, "Or they open %s", buf_text(&text));
    buf_free(&text);
}

/* `pending->number` is the errand, and `pending->text` its words. */
static void on_room_to_fill(struct ui_session *session, const struct pending *pending,
                            const cJSON *reply)
{
    const struct ui_room *room = enter_arrive(session, reply);
    if (room)
        errand_set(session, room->id, (enum errand)pending->number, pending->text);
}

/* The full screen shows the code by itself. */
static void on_room_for_friends(struct ui_session *session, const struct pending *pending,
                                const cJSON *reply)
{
    (void)pending;
    const struct ui_room *room = enter_arrive(session, reply);
    if (room && !session->full_screen)
        invite_friends(session, room);
}

static void on_changed(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending, (void)reply;
    model_close_setup(&session->model);
    if (session->model.room)
        errand_refill(session, session->model.room);
}

static void on_tournament(struct ui_session *session, const struct pending *pending,
                          const cJSON *reply)
{
    (void)pending;
    char id[UI_ROOM_SIZE];
    json_in_word(id, sizeof id, json_get(reply, "tournament"));
    model_show_room(&session->model, NULL);
    if (!session->full_screen)
        session_notify(session, "Your tournament's code is %s", id);
    session_run(session, "tournament %s", id);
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

/* The server hears of the names only once the room is made, which is too late to put them right. */
static bool check_names(struct setup *setup)
{
    const char *names = setup_chosen(setup, "as");
    char name[UI_TARGET_SIZE], why[UI_PHRASE_SIZE] = "";
    if (words_count(names) > setup_seat_count(setup))
        snprintf(why, sizeof why, "There are %zu seats. For more, add teams.",
                 setup_seat_count(setup));
    while (words_take(&names, name, sizeof name)) {
        if (!wire_is_name(name))
            snprintf(why, sizeof why, "A name is 1 to %d of A-Z, a-z, 0-9, _ and -.", NAME_MAX_LEN);
        else if (words_index(names, name) >= 0)
            snprintf(why, sizeof why, "Two players are called %s.", name);
    }
    setup_refuse(setup, "as", why);
    return !*why;
}

static void plan_errand(struct ui_session *session, struct pending *pending)
{
    struct model *model = &session->model;
    const struct setup *setup = model->setup;
    if (setup->purpose == SETUP_LOCAL) {
        pending->number = setup_names_seats(setup) ? ERRAND_NAME_SEATS : ERRAND_TAKE_SEATS;
        text_copy(pending->text, sizeof pending->text, setup_chosen(setup, "as"));
    } else if (setup->purpose == SETUP_BOT) {
        struct setup_field bot = setup_field(setup, (size_t)setup_find_field(setup, "level"));
        const struct catalog_strength *strength = catalog_strength(&model->catalog, bot.value);
        pending->number = ERRAND_ADD_BOTS;
        text_copy(pending->text, sizeof pending->text, bot.value);
        int number = strength ? (int)(strength - model->catalog.strengths) + 1 : model->strength;
        session->wins = number == model->strength ? session->wins : 0;
        model->strength = number;
    }
}

void start_go(struct ui_session *session, struct said said)
{
    static reply_handler *const handlers[] = {
        [SETUP_LOCAL] = on_room_to_fill,      [SETUP_BOT] = on_room_to_fill,
        [SETUP_ONLINE] = on_room_for_friends, [SETUP_SEEK] = seek_on_begun,
        [SETUP_CHALLENGE] = on_room_to_fill,  [SETUP_CHANGE] = on_changed,
        [SETUP_TOURNAMENT] = on_tournament,
    };
    (void)said;
    struct model *model = &session->model;
    struct setup *setup = model->setup;
    if (setup->purpose == SETUP_STATS) {
        stats_accept_setup(session);
        return;
    }
    if (!check_names(setup))
        return;
    text_copy(model->game, sizeof model->game, setup->game->id);
    setup->now_s = unix_now_s(model);
    struct pending *pending =
        request_begin(session, setup_request_type(setup), handlers[setup->purpose]);
    pending->on_error = on_setup_refused;
    plan_errand(session, pending);
    if (setup->purpose == SETUP_CHANGE)
        json_string(&session->requests, "room", model->room ? model->room->id : "");
    setup_request_write(setup, &session->requests);
    request_end(session);
}
