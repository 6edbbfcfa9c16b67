#include "ui/session/events.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/calendar.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/session/base/told.h"
#include "ui/session/pages/past.h"
#include "ui/session/play/room_events.h"
#include "ui/session/play/seek.h"
#include "ui/session/tournaments/tournament_news.h"

static void on_rating(struct ui_session *session, const cJSON *event)
{
    const char *title = catalog_title(&session->model.catalog, json_get_string(event, "game", ""));
    char text[UI_PHRASE_SIZE];
    snprintf(text, sizeof text, "Your rating in %.40s is now %.0f (%+.0f)%s.", title,
             json_get_real(event, "rating", 0), json_get_real(event, "change", 0),
             json_get_bool(event, "provisional") ? ", and is provisional" : "");
    struct ui_room *room = model_room(&session->model, json_get_string(event, "room", ""));
    if (room && room->status == UI_ROOM_PLAYING)
        text_copy_printable(told_of(session, room)->rating_news, UI_PHRASE_SIZE, text);
    else
        session_inform(session, "%s", text);
}

static struct page *missed_page(struct model *model)
{
    if (!model->missed)
        model->missed = page_new("While you were away");
    return model->missed;
}

static void keep_missed_chat(struct model *model, const cJSON *event, const char *from,
                             const char *line)
{
    struct buf text = {0};
    calendar_describe(json_get_int(event, "missed", 0), &text);
    page_add(missed_page(model), PAGE_PROSE, "%s %s", buf_text(&text), line);
    buf_clear(&text);
    buf_printf(&text, "%s%s%s", model->writers, *model->writers ? ", " : "", from);
    if (words_index(model->writers, from) < 0)
        text_copy(model->writers, sizeof model->writers, buf_text(&text));
    buf_free(&text);
}

static void on_chat(struct ui_session *session, const cJSON *event)
{
    struct model *model = &session->model;
    char from[UI_WORD_SIZE], to[UI_WORD_SIZE], id[UI_ROOM_SIZE];
    json_in_text(from, sizeof from, event, "from");
    json_in_text(to, sizeof to, event, "to");
    json_in_text(id, sizeof id, event, "room");
    bool team = json_get_bool(event, "team_only");
    const char *audience = *to    ? words_equal(to, model->name) ? "you" : to
                           : team ? "the team"
                           : json_get_bool(event, "watchers_only") ? "the watchers"
                                                                   : "";
    struct buf line = {0};
    if (!*to && model_room(model, id) != model->room)
        buf_printf(&line, "[%s] ", *id ? id : "lobby");
    buf_printf(&line, "<%s%s%s> %s", from, *audience ? " to " : "", audience,
               json_get_string(event, "text", ""));
    if (*to)
        feed_add(&model->feed, FEED_DIRECT_CHAT, "%s", buf_text(&line));
    else
        feed_add_in(&model->feed, id, team ? FEED_TEAM_CHAT : FEED_CHAT, "%s", buf_text(&line));
    if (json_get(event, "missed"))
        keep_missed_chat(model, event, from, buf_text(&line));
    buf_free(&line);
}

static void on_ended(struct ui_session *session, const cJSON *event)
{
    past_add_ended(missed_page(&session->model), event, &session->model.catalog);
    session->model.menus++;
}

/* Of a room that the player was put out of while away, which is no longer in the model. */
static void on_missed_leaving(struct ui_session *session, const cJSON *event)
{
    struct buf text = {0};
    calendar_describe(json_get_int(event, "missed", 0), &text);
    buf_printf(&text, " [%.32s] %s", json_get_string(event, "room", ""),
               room_events_why_left(json_get_string(event, "reason", "")));
    session_notify(session, "%s", buf_text(&text));
    page_add(missed_page(&session->model), PAGE_PROSE, "%s", buf_text(&text));
    buf_free(&text);
}

static void describe_challenge(const struct catalog *catalog, const cJSON *event, struct buf *out)
{
    struct terms terms;
    char side[UI_WORD_SIZE];
    terms_read(&terms, event);
    terms_describe(&terms, catalog, out);
    json_in_word(side, sizeof side, json_get(event, "side"));
    if (words_equal(side, "random")) {
        buf_add_text(out, ", sides by lot");
    } else if (*side) {
        buf_add_text(out, ", you play ");
        phrase_side(side, out);
    }
    if (json_get(event, "setup"))
        buf_add_text(out, ", from a set position");
}

static void on_challenge(struct ui_session *session, const cJSON *event)
{
    struct model *model = &session->model;
    struct invitation *invitation = alloc_zeroed(1, sizeof *invitation);
    json_in_word(invitation->room, sizeof invitation->room, json_get(event, "room"));
    json_in_word(invitation->from, sizeof invitation->from, json_get(event, "from"));
    struct buf text = {0};
    describe_challenge(&model->catalog, event, &text);
    text_copy(invitation->terms, sizeof invitation->terms, buf_text(&text));
    buf_clear(&text);
    if (json_get(event, "expires_ms")) {
        buf_add_text(&text, " within ");
        phrase_duration(json_in_ms(json_get(event, "expires_ms")), &text);
    }

    free(model_take_invitation(&session->model, invitation->room));
    if (model->invitations.count == UI_MAX_INVITATIONS)
        free(vec_remove(&model->invitations, 0));
    vec_push(&model->invitations, invitation);
    session_notify(session, "%s challenges you to %s. Type accept or decline%s.", invitation->from,
                   invitation->terms, buf_text(&text));
    buf_free(&text);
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
    const struct ui_tournament *tournament =
        model_tournament(model, json_get_string(event, "tournament", ""));
    if (!json_get(event, "tournament"))
        seek_forget(session);
    if (!room)
        return;
    model->alerts++;
    if (tournament)
        session_notify(session, "%s: your board is ready.", tournament->title);
    else
        session_notify(session, "An opponent is found.");
    /* A move that is being typed must not land in another game. */
    if (!model->room || model->room->status != UI_ROOM_PLAYING || model->room->my_team == 0) {
        session_drop_yes_or_no(session);
        model_show_room(model, room);
    }
}

static void on_unpaired(struct ui_session *session, const cJSON *event)
{
    (void)event;
    const struct model *model = &session->model;
    if (model_location(model) == AT_HOME && model->question.kind == QUESTION_NONE)
        seek_offer_bot(session);
}

static void on_lobby(struct ui_session *session, const cJSON *event)
{
    if (session->lobby_on)
        listing_update(&session->model.lobby[LISTING_ROOMS], LISTING_ROOMS, event,
                       &session->model.catalog);
}

static void on_seeking(struct ui_session *session, const cJSON *event)
{
    if (session->lobby_on)
        listing_update(&session->model.lobby[LISTING_SEEKS], LISTING_SEEKS, event,
                       &session->model.catalog);
}

static void on_seek_ended(struct ui_session *session, const cJSON *event)
{
    (void)event;
    seek_forget(session);
    session_inform(session, "Your seek is withdrawn, as another of your rounds has begun.");
}

static void on_role(struct ui_session *session, const cJSON *event)
{
    session->model.is_operator = json_get_bool(event, "operator");
    session_notify(session, "%s",
                   session->model.is_operator
                       ? "You are an operator now. For what that allows, type: help operator"
                       : "You are no longer an operator.");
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
        room_event_handler *in_room;
        void (*anywhere)(struct ui_session *session, const cJSON *event);
    } events[] = {
        {"state", .in_room = room_events_state},
        {"room", .in_room = room_events_room},
        {"left", .in_room = room_events_left},
        {"hint", .in_room = room_events_hint},
        {"declined", .in_room = room_events_declined},
        {"lapsed", .in_room = room_events_lapsed},
        {"chat", .anywhere = on_chat},
        {"rating", .anywhere = on_rating},
        {"challenge", .anywhere = on_challenge},
        {"withdrawn", .anywhere = on_withdrawn},
        {"paired", .anywhere = on_paired},
        {"unpaired", .anywhere = on_unpaired},
        {"lobby", .anywhere = on_lobby},
        {"seeking", .anywhere = on_seeking},
        {"seek_ended", .anywhere = on_seek_ended},
        {"ended", .anywhere = on_ended},
        {"role", .anywhere = on_role},
        {"tournament", .anywhere = tournament_news_hear},
        {"notice", .anywhere = on_notice},
    };
    struct ui_room *room = model_room(&session->model, json_get_string(event, "room", ""));
    if (!room && strcmp(type, "left") == 0 && json_get(event, "missed"))
        on_missed_leaving(session, event);
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (strcmp(events[i].type, type) != 0)
            continue;
        if (events[i].anywhere)
            events[i].anywhere(session, event);
        else if (room &&
                 (!told_of(session, room)->left_unplayed || events[i].in_room == room_events_left))
            events[i].in_room(session, room, event);
    }
}
