#include "ui/session/play/leave.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/session/base/told.h"
#include "ui/session/play/act.h"

/* False, having said so, unless nothing or `now` followed the command. */
static bool is_well_formed(struct ui_session *session, struct said said)
{
    bool good = !*said.rest || words_equal(said.rest, "now");
    if (!good)
        session_refuse(session, "Type it as: %s [now]", said.word);
    return good;
}

static bool may_ask(const struct ui_session *session, struct said said)
{
    return !*said.rest && !session->scripted;
}

static bool has_teammates(const struct ui_room *room)
{
    return room->teams[room->my_team - 1].member_count > 1;
}

/* Whether the player's team is still to make its first move. */
static bool is_unplayed(const struct ui_room *room)
{
    for (size_t i = 0; i < room->recent_count; i++)
        if (room->shared || room->recent[i].team == room->my_team)
            return false;
    return (size_t)room->move_count < room->team_count;
}

static bool would_forfeit(const struct ui_room *room)
{
    return ui_room_is_in_play(room) && !has_teammates(room) &&
           (ui_room_has_company(room) || !is_unplayed(room));
}

/* A legal move that is a plain word, which whoever types `draw` may have meant. */
static bool find_plain_move(const struct ui_room *room, char move[UI_MOVE_SIZE])
{
    enum { SHORTEST_WORD = 3 };
    for (const char *at = buf_text(&room->legal); *at && !room->covered;
         at = strchr(at, '\n') + 1) {
        size_t len = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        if (len >= SHORTEST_WORD && at[len] == '\n') {
            text_copy(move, len + 1, at);
            return true;
        }
    }
    return false;
}

void leave_by_draw(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!is_well_formed(session, said))
        return;
    char move[UI_MOVE_SIZE], question[UI_PHRASE_SIZE] = "End the round as a draw?";
    bool may_be_slip = may_ask(session, said) && find_plain_move(room, move);
    if (may_be_slip)
        snprintf(question, sizeof question, "To play on, type %s. %s the round as a draw?", move,
                 room->shared ? "End" : "Offer to end");
    if (may_be_slip || (may_ask(session, said) && room->shared && ui_room_is_in_play(room)))
        session_confirm(session, question, "draw now");
    else
        act_on_position(session, said);
}

void leave_by_resign(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!is_well_formed(session, said))
        return;
    if (may_ask(session, said) && ui_room_is_in_play(room) && has_teammates(room))
        session_confirm(session, "Resign for your whole team?", "resign now");
    else
        act_on_position(session, said);
}

/* `pending->text` is the room. The events that the leaving causes are still to come. */
static void on_leaving(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)reply;
    struct ui_room *room = model_room(&session->model, pending->text);
    if (room)
        told_of(session, room)->left_unplayed =
            ui_room_is_in_play(room) && is_unplayed(room) && !room->terms.rated;
}

static void leave(struct ui_session *session, const struct ui_room *room)
{
    struct pending *pending = request_begin_in(session, "leave", room->id, on_leaving);
    text_copy(pending->text, sizeof pending->text, room->id);
    request_end(session);
}

void leave_room(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!is_well_formed(session, said))
        return;
    if (may_ask(session, said) && would_forfeit(room))
        session_confirm(session,
                        room->shared ? "Leave, and end this round?" : "Leave, and lose this round?",
                        "leave now");
    else
        leave(session, room);
}

/* A round over days, or a challenge to one, is meant to be left waiting. */
static bool outlasts_visit(const struct ui_room *room)
{
    return ui_room_is_slow(room) && room->my_team > 0 && room->status != UI_ROOM_OVER;
}

static void quit(struct ui_session *session, bool keep_rounds)
{
    const struct model *model = &session->model;
    for (size_t i = 0; i < model->rooms.count && model->connected; i++) {
        const struct ui_room *room = model->rooms.items[i];
        bool kept = room->my_team > 0 && keep_rounds && room->status == UI_ROOM_PLAYING;
        if (!kept && !outlasts_visit(room))
            leave(session, room);
    }
    session->quitting = true;
}

static bool has_round_at_stake(const struct model *model)
{
    for (size_t i = 0; i < model->rooms.count && model->connected; i++)
        if (would_forfeit(model->rooms.items[i]) && !outlasts_visit(model->rooms.items[i]))
            return true;
    return false;
}

void leave_program(struct ui_session *session, struct said said)
{
    if (*said.rest && words_index("now keep", said.rest) < 0)
        session_refuse(session, "Type it as: quit [now|keep]");
    else if (may_ask(session, said) && has_round_at_stake(&session->model))
        session_confirm(session, "To keep your seat, type quit keep. Give up the round?",
                        "quit now");
    else
        quit(session, words_equal(said.rest, "keep"));
}

void leave_after_script(struct ui_session *session)
{
    quit(session, true);
}
