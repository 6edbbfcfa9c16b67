#include "ui/session/play/enter.h"

#include <stdlib.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/pages/lists.h"
#include "ui/session/play/errand.h"

struct ui_room *enter_arrive(struct ui_session *session, const cJSON *reply)
{
    char id[UI_ROOM_SIZE];
    json_in_word(id, sizeof id, json_get(reply, "room"));
    struct ui_room *room = model_add_room(&session->model, id);
    if (room)
        model_show_room(&session->model, room);
    free(model_take_invitation(&session->model, id));
    return room;
}

static void on_entered(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    const struct ui_room *room = enter_arrive(session, reply);
    if (!room)
        return;
    bool seated = json_get(reply, "team") != NULL;
    session_inform(session, "You %s room %s.", seated ? "joined" : "are watching", room->id);
    if (seated)
        errand_set(session, room->id, ERRAND_VOTE, "");
}

/* In these three `pending->text` is the code, and `pending->number` whether it was to join. */
static void on_tournament_found(struct ui_session *session, const struct pending *pending,
                                const cJSON *reply)
{
    (void)reply;
    session_run(session, "%s %s", pending->number ? "enter" : "tournament", pending->text);
}

static void on_nothing_found(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    (void)reply;
    session_refuse(session, "No room or tournament has the code %s.", pending->text);
}

static void on_entry_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    enum code code = request_error_code(reply);
    if (code == CODE_NO_SUCH_ROOM && session->model.catalog.has_tournaments) {
        struct pending *search = request_begin(session, "tournament", on_tournament_found);
        search->on_error = on_nothing_found;
        search->number = pending->number;
        memcpy(search->text, pending->text, sizeof search->text);
        json_string(&session->requests, "tournament", pending->text);
        request_end(session);
        return;
    }
    request_show_error(session, pending, reply);
    if (code == CODE_ROOM_FULL && !model_room(&session->model, pending->text))
        session_inform(session, "To watch it, type: watch %s", pending->text);
}

void enter_by_code(struct ui_session *session, struct said said)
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
        pending->number = join;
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
    if (model_waiting_room(model))
        return model_waiting_room(model);
    return count > 0 ? model->rooms.items[model->room ? (front + 1) % count : front] : NULL;
}

void enter_other_room(struct ui_session *session, struct said said)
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

void enter_waiting_room(struct ui_session *session, struct said said)
{
    (void)said;
    struct model *model = &session->model;
    struct ui_room *room = model_waiting_room(model);
    if (room || (model->room && model->room->my_turn))
        model_show_room(model, room ? room : model->room);
    if (!room)
        session_inform(session, "No %sround waits for your move.",
                       model->room && model->room->my_turn ? "other " : "");
}
