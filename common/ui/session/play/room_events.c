#include "ui/session/play/room_events.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/room/room_read.h"
#include "ui/session/base/told.h"
#include "ui/session/play/errand.h"
#include "ui/session/play/room_changes.h"

enum { WINS_FOR_NEXT_STRENGTH = 3 };

/* Adds the text to the feed and frees it. Of a room that is not in front, it says which. */
static void tell(struct ui_session *session, const struct ui_room *room, enum feed_kind kind,
                 struct buf *text)
{
    if (room == session->model.room)
        feed_add(&session->model.feed, kind, "%s", buf_text(text));
    else
        feed_add_in(&session->model.feed, room->id, kind, "[%s] %s", room->id, buf_text(text));
    buf_free(text);
}

static void tell_series(struct ui_session *session, struct ui_room *room)
{
    if (room->status != UI_ROOM_OVER || room->rounds_left != 0 || !room->series_seen ||
        told_of(session, room)->series_round == room->round)
        return;
    told_of(session, room)->series_round = room->round;
    struct buf text = {0};
    phrase_series(room, &text);
    text_copy(room->series_result, sizeof room->series_result, buf_text(&text));
    tell(session, room, FEED_RESULT, &text);
}

/* The score follows the result, whichever of their two events comes first. */
static void tell_score(struct ui_session *session, struct ui_room *room)
{
    int64_t scored = ui_room_rounds_scored(room);
    if (scored <= told_of(session, room)->rounds_scored ||
        (room->status == UI_ROOM_PLAYING && room->round <= scored))
        return;
    told_of(session, room)->rounds_scored = scored;
    struct buf text = {0};
    buf_add_text(&text, "Score: ");
    phrase_score(room, &text);
    buf_add_char(&text, '.');
    tell(session, room, FEED_INFO, &text);
    tell_series(session, room);
}

void room_events_room(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct model *model = &session->model;
    struct ui_room *before = ui_room_snapshot(room);
    ui_room_read(room, event, model->name, model->now_ms);
    /* On returning, a live round comes to the front, and slow ones are listed at home. */
    if (before->team_count == 0 && session->returning && !ui_room_is_slow(room))
        model_show_room(model, room);
    if (before->team_count == 0)
        told_of(session, room)->rounds_scored = ui_room_rounds_scored(room);
    else if (room == model->room)
        room_changes_tell(session, before, room);
    ui_room_free(before);
    tell_score(session, room);
    errand_run(session, room, event);
}

static void tell_result(struct ui_session *session, struct ui_room *room, bool witnessed)
{
    struct buf text = {0};
    /* Someone who comes later cannot know whether those seated are those who played. */
    phrase_last_result(room, !witnessed, &text);
    text_copy(room->last_result, sizeof room->last_result, buf_text(&text));
    if (witnessed) {
        buf_clear(&text);
        phrase_result(room, &text);
    }
    text_copy(room->congratulation, sizeof room->congratulation, buf_text(&text));
    room->result_team = witnessed && !room->shared ? room->my_team : 0;
    tell(session, room, FEED_RESULT, &text);
    char *rating_news = told_of(session, room)->rating_news;
    if (*rating_news)
        session_inform(session, "%s", rating_news);
    rating_news[0] = '\0';
}

static void tell_turn(struct ui_session *session, const struct ui_room *room)
{
    struct model *model = &session->model;
    if (session->returning && room != model->room)
        return;
    if (ui_room_has_company(room))
        model->alerts++;
    if (room != model->room)
        session_notify(session, "It is your turn in another room. Type: room %s", room->id);
    else if (model_location(model) != AT_ROOM)
        session_notify(session, "It is your turn. Type board to return to the game.");
}

static void tell_dropouts(struct ui_session *session, const struct ui_room *before,
                          const struct ui_room *room)
{
    for (size_t i = 0; i < room->team_count && room->status == UI_ROOM_PLAYING; i++) {
        if (!room->teams[i].out || before->teams[i].out)
            continue;
        struct buf text = {0};
        phrase_side(room->teams[i].side, &text);
        buf_add_text(&text, " is out of this round; the others play on.");
        tell(session, room, FEED_INFO, &text);
    }
}

/* The server draws only the next round's players ahead. */
static void tell_sitting_out(struct ui_session *session, const struct ui_room *room)
{
    const char *me = session->model.name;
    const struct ui_team *team = room->my_team > 0 ? &room->teams[room->my_team - 1] : NULL;
    if (!room->terms.by_round || !team || room->local || !*team->after_next ||
        words_equal(team->next, me))
        return;
    if (words_equal(team->after_next, me))
        session_notify(session, "You sit this round out while %s plays. You play round %d.",
                       team->next, room->round + 1);
    else
        session_notify(session,
                       "You sit this round out while %s plays. %s plays round %d, and you from "
                       "round %d on, as the lot falls.",
                       team->next, team->after_next, room->round + 1, room->round + 2);
}

static void suggest_next_strength(struct ui_session *session, const struct ui_room *room)
{
    struct model *model = &session->model;
    bool won = room->my_team > 0 && !room->shared && room->teams[room->my_team - 1].won;
    if (!won || room->strength != model->strength ||
        (size_t)model->strength >= model->catalog.strength_count ||
        ++session->wins < WINS_FOR_NEXT_STRENGTH)
        return;
    session->wins = 0;
    model->strength++;
    session_notify(session, "That is %d wins at level %d. For level %d, type: computer %s",
                   WINS_FOR_NEXT_STRENGTH, room->strength, model->strength, room->terms.game);
}

void room_events_state(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct model *model = &session->model;
    struct ui_room *before = ui_room_snapshot(room);
    ui_room_read_state(room, event, model->name, model->now_ms);
    bool moved = room->seq != before->seq || before->round == 0;
    bool same_round = room->round == before->round;
    if (room == model->room && (moved || (room->my_turn && !before->my_turn)))
        model->positions++;
    if (room == model->room && same_round && room->move_count < before->move_count)
        session_inform(session, "The move was taken back.");
    if (room == model->room && moved) {
        feed_expire_errors(&model->feed);
        session->last_played = room->terms;
        session->last_had_bots = ui_room_has_bots(room);
    }
    tell_dropouts(session, before, room);
    if (room->status == UI_ROOM_OVER && moved)
        tell_result(session, room, before->round > 0);
    tell_score(session, room);
    if (room->status == UI_ROOM_OVER && moved && before->round > 0)
        suggest_next_strength(session, room);
    if (room == model->room && room->status == UI_ROOM_PLAYING && !same_round)
        tell_sitting_out(session, room);
    if (room->my_turn && !before->my_turn)
        tell_turn(session, room);
    ui_room_free(before);
}

const char *room_events_why_left(const char *reason)
{
    static const char *const reasons[] = {"idle",    "kicked",    "declined", "closed",
                                          "expired", "withdrawn", NULL};
    static const char *const sentences[] = {
        "You left the room.",
        "You lost your seat by being away for too long.",
        "The host removed you from the room.",
        "Your challenge was declined.",
        "The room was closed.",
        "Your challenge has expired, unanswered.",
        "Your challenge is withdrawn, as another of your rounds has begun.",
    };
    return sentences[text_index(reasons, reason) + 1];
}

void room_events_left(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct buf text = {0};
    const struct told *told = told_of(session, room);
    const char *reason = json_get_string(event, "reason", "");
    char tournament[UI_ROOM_SIZE] = "";
    if (*room->tournament && words_equal(reason, "closed")) {
        buf_printf(&text, "The pairing is over. %s", room->last_result);
        if (room == session->model.room)
            memcpy(tournament, room->tournament, sizeof tournament);
    } else {
        buf_add_text(&text, room_events_why_left(reason));
    }
    /* The names stay those known here, as the event's teams lack whoever has left. */
    const cJSON *team = json_first(event, "teams");
    for (size_t i = 0; team && i < room->team_count && !told->left_unplayed; i++, team = team->next)
        room->teams[i].score = json_in_natural(team, "score");

    /* A pairing of one game has had its result told. */
    if (ui_room_rounds_scored(room) > (*room->tournament ? 1 : 0)) {
        buf_add_text(&text, " Final score after ");
        phrase_count(ui_room_rounds_scored(room), "round", &text);
        buf_add_text(&text, ": ");
        phrase_score(room, &text);
        buf_add_char(&text, '.');
    }
    if (*told->rating_news)
        buf_printf(&text, " %s", told->rating_news);
    char where[UI_PHRASE_SIZE] = "";
    if (room == session->model.room)
        session_drop_yes_or_no(session);
    else
        snprintf(where, sizeof where, "[%s] ", room->id);
    /* The summary belongs to the screen that the player comes to. */
    model_drop_room(&session->model, room);
    if (session->quitting)
        buf_printf(&session->last_words, "%s\n", buf_text(&text));
    else
        feed_add(&session->model.feed, FEED_RESULT, "%s%s", where, buf_text(&text));
    buf_free(&text);
    if (*tournament && !session->model.room && !session->quitting)
        session_run(session, "tournament %s", tournament);
}

void room_events_hint(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    const char *player = json_get_string(event, "player", "");
    if (room == session->model.room && !words_equal(player, session->model.name))
        session_inform(session, "%.20s took a hint.", player);
}

void room_events_declined(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    char player[UI_WORD_SIZE];
    json_in_text(player, sizeof player, event, "player");
    struct buf text = {0};
    phrase_person(words_equal(player, session->model.name) ? "You" : player, false, &text);
    phrase_begin_sentence(&text, 0);
    bool draw = words_equal(json_get_string(event, "kind", ""), "draw");
    buf_printf(&text, " said no to the %s.", draw ? "draw" : "takeback");
    tell(session, room, FEED_NOTICE, &text);
}

void room_events_lapsed(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct buf text = {0};
    int team = json_in_int(event, "team", 0, (int)room->team_count);
    buf_printf(&text, "The %s of ",
               words_equal(json_get_string(event, "kind", ""), "draw") ? "draw offer"
                                                                       : "takeback request");
    phrase_team(room, team, &text);
    buf_add_text(&text, " has lapsed.");
    tell(session, room, FEED_INFO, &text);
}
