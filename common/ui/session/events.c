#include "ui/session/events.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/room/room_read.h"
#include "ui/session/base/told.h"
#include "ui/session/play/room_changes.h"
#include "ui/session/play/start.h"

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

static void on_room(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct model *model = &session->model;
    struct ui_room *before = ui_room_snapshot(room);
    ui_room_read(room, event, model->name, model->now_ms);
    if (before->team_count == 0)
        told_of(session, room)->rounds_scored = ui_room_rounds_scored(room);
    else if (room == model->room)
        room_changes_tell(session, before, room);
    ui_room_free(before);
    tell_score(session, room);
    start_run_errand(session, room, event);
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

static void on_state(struct ui_session *session, struct ui_room *room, const cJSON *event)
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
    if (room->my_turn && !before->my_turn)
        tell_turn(session, room);
    ui_room_free(before);
}

/* Such a question was about the screen that the player has been taken from. */
static void drop_yes_or_no(struct ui_session *session)
{
    if (session->model.question.kind == QUESTION_YES_NO)
        session_drop_question(session);
}

static const char *why_left(const char *reason)
{
    static const char *const reasons[] = {"idle", "kicked", "declined", "closed", NULL};
    static const char *const sentences[] = {
        "You left the room.",
        "You lost your seat by being away for too long.",
        "The host removed you from the room.",
        "Your challenge was declined.",
        "The room was closed.",
    };
    return sentences[text_index(reasons, reason) + 1];
}

static void on_left(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    struct buf text = {0};
    const struct told *told = told_of(session, room);
    buf_add_text(&text, why_left(json_get_string(event, "reason", "")));
    /* The names stay those known here, as the event's teams lack whoever has left. */
    const cJSON *team = json_first(event, "teams");
    for (size_t i = 0; team && i < room->team_count && !told->left_unplayed; i++, team = team->next)
        room->teams[i].score = json_in_natural(team, "score");

    if (ui_room_rounds_scored(room) > 0) {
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
        drop_yes_or_no(session);
    else
        snprintf(where, sizeof where, "[%s] ", room->id);
    /* The summary belongs to the screen that the player comes to. */
    model_drop_room(&session->model, room);
    if (session->quitting)
        buf_printf(&session->last_words, "%s\n", buf_text(&text));
    else
        feed_add(&session->model.feed, FEED_RESULT, "%s%s", where, buf_text(&text));
    buf_free(&text);
}

static void on_hint(struct ui_session *session, struct ui_room *room, const cJSON *event)
{
    const char *player = json_get_string(event, "player", "");
    if (room == session->model.room && !words_equal(player, session->model.name))
        session_inform(session, "%.20s took a hint.", player);
}

static void on_declined(struct ui_session *session, struct ui_room *room, const cJSON *event)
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

static void on_rating(struct ui_session *session, const cJSON *event)
{
    const char *title = catalog_title(&session->model.catalog, json_get_string(event, "game", ""));
    char text[UI_PHRASE_SIZE];
    snprintf(text, sizeof text, "Your rating in %.40s is now %.0f (%+.0f).", title,
             json_get_real(event, "rating", 0), json_get_real(event, "change", 0));
    struct ui_room *room = model_room(&session->model, json_get_string(event, "room", ""));
    if (room && room->status == UI_ROOM_PLAYING)
        text_copy_printable(told_of(session, room)->rating_news, UI_PHRASE_SIZE, text);
    else
        session_inform(session, "%s", text);
}

static void on_chat(struct ui_session *session, const cJSON *event)
{
    struct model *model = &session->model;
    char from[UI_WORD_SIZE], to[UI_WORD_SIZE], id[UI_ROOM_SIZE], where[UI_PHRASE_SIZE] = "";
    json_in_text(from, sizeof from, event, "from");
    json_in_text(to, sizeof to, event, "to");
    json_in_text(id, sizeof id, event, "room");
    const char *text = json_get_string(event, "text", "");
    if (*to) {
        feed_add(&model->feed, FEED_DIRECT_CHAT, "<%s to %s> %s", from,
                 words_equal(to, model->name) ? "you" : to, text);
        return;
    }
    if (model_room(model, id) != model->room)
        snprintf(where, sizeof where, "[%s] ", *id ? id : "lobby");
    bool team = json_get_bool(event, "team_only");
    feed_add_in(&model->feed, id, team ? FEED_TEAM_CHAT : FEED_CHAT, "%s<%s%s> %s", where, from,
                team ? " to the team" : "", text);
}

static void on_challenge(struct ui_session *session, const cJSON *event)
{
    struct model *model = &session->model;
    struct invitation *invitation = alloc_zeroed(1, sizeof *invitation);
    json_in_word(invitation->room, sizeof invitation->room, json_get(event, "room"));
    json_in_word(invitation->from, sizeof invitation->from, json_get(event, "from"));
    struct terms terms;
    struct buf text = {0};
    terms_read(&terms, event);
    terms_describe(&terms, &model->catalog, &text);
    text_copy(invitation->terms, sizeof invitation->terms, buf_text(&text));
    buf_free(&text);

    free(model_take_invitation(&session->model, invitation->room));
    if (model->invitations.count == UI_MAX_INVITATIONS)
        free(vec_remove(&model->invitations, 0));
    vec_push(&model->invitations, invitation);
    session_notify(session, "%s challenges you to %s. Type accept or decline.", invitation->from,
                   invitation->terms);
    model->alerts++;
}

static void on_withdrawn(struct ui_session *session, const cJSON *event)
{
    struct invitation *invitation =
        model_take_invitation(&session->model, json_get_string(event, "room", ""));
    if (invitation)
        session_inform(session, "The challenge of %s is withdrawn.", invitation->from);
    free(invitation);
}

static void on_paired(struct ui_session *session, const cJSON *event)
{
    struct model *model = &session->model;
    char id[UI_ROOM_SIZE];
    json_in_word(id, sizeof id, json_get(event, "room"));
    struct ui_room *room = model_add_room(model, id);
    start_end_seek(session);
    if (!room)
        return;
    model->alerts++;
    session_notify(session, "An opponent is found.");
    /* A move that is being typed must not land in another game. */
    if (!model->room || model->room->status != UI_ROOM_PLAYING || model->room->my_team == 0) {
        drop_yes_or_no(session);
        model_show_room(model, room);
    }
}

static void on_unpaired(struct ui_session *session, const cJSON *event)
{
    (void)event;
    const struct model *model = &session->model;
    if (model_location(model) == AT_HOME && model->question.kind == QUESTION_NONE)
        start_offer_bot(session);
}

static void on_lobby(struct ui_session *session, const cJSON *event)
{
    if (session->lobby_on)
        listing_update(&session->model.listing, event, &session->model.catalog);
}

static void on_notice(struct ui_session *session, const cJSON *event)
{
    session_notify(session, "Announcement from %.20s: %s", json_get_string(event, "from", ""),
                   json_get_string(event, "text", ""));
}

void events_receive(struct ui_session *session, const char *type, const cJSON *event)
{
    static const struct {
        const char *type;
        void (*in_room)(struct ui_session *session, struct ui_room *room, const cJSON *event);
        void (*anywhere)(struct ui_session *session, const cJSON *event);
    } events[] = {
        {"state", .in_room = on_state},
        {"room", .in_room = on_room},
        {"left", .in_room = on_left},
        {"hint", .in_room = on_hint},
        {"declined", .in_room = on_declined},
        {"chat", .anywhere = on_chat},
        {"rating", .anywhere = on_rating},
        {"challenge", .anywhere = on_challenge},
        {"withdrawn", .anywhere = on_withdrawn},
        {"paired", .anywhere = on_paired},
        {"unpaired", .anywhere = on_unpaired},
        {"lobby", .anywhere = on_lobby},
        {"notice", .anywhere = on_notice},
    };
    struct ui_room *room = model_room(&session->model, json_get_string(event, "room", ""));
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (strcmp(events[i].type, type) != 0)
            continue;
        if (events[i].anywhere)
            events[i].anywhere(session, event);
        else if (room && (!told_of(session, room)->left_unplayed || events[i].in_room == on_left))
            events[i].in_room(session, room, event);
    }
}
