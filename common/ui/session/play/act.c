#include "ui/session/play/act.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/room/room_read.h"

static struct pending *ask_of_position(struct ui_session *session, const char *type,
                                       reply_handler *on_ok)
{
    const struct ui_room *room = session->model.room;
    struct pending *pending = request_begin_in(session, type, room->id, on_ok);
    if (room->round > 0)
        json_int(&session->requests, "seq", room->seq);
    request_end(session);
    return pending;
}

void act_on_position(struct ui_session *session, struct said said)
{
    ask_of_position(session, said.word, NULL);
}

static void on_stopped(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending, (void)reply;
    session_inform(session, "The series ends with this round.");
}

void act_on_room(struct ui_session *session, struct said said)
{
    bool stop = words_equal(said.word, "stop");
    request_begin_in(session, said.word, session->model.room->id, stop ? on_stopped : NULL);
    request_end(session);
}

void act_abort(struct ui_session *session, struct said said)
{
    if (session_require(session, !session->model.catalog.first_release))
        act_on_position(session, said);
}

/* From that player, or the latest if the name is empty; NULL if there is none. */
static const struct invitation *find_invitation(const struct model *model, const char *name)
{
    for (size_t i = model->invitations.count; i-- > 0;) {
        const struct invitation *invitation = model->invitations.items[i];
        if (!*name || words_equal(invitation->from, name))
            return invitation;
    }
    return NULL;
}

void act_accept(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    const struct invitation *invitation = find_invitation(&session->model, said.rest);
    if (!*said.rest && room && ui_room_wants_answer(room))
        ask_of_position(session, room->offer == UI_OFFER_DRAW ? "draw" : "takeback", NULL);
    else if (invitation)
        session_run(session, "join %s", invitation->room);
    else
        session_refuse(session, "There is no offer or challenge to accept.");
}

void act_decline(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    const struct invitation *invitation = find_invitation(&session->model, said.rest);
    if (!*said.rest && room && room->offer != UI_OFFER_NONE) {
        request_begin_in(session, "decline", room->id, NULL);
        request_end(session);
    } else if (invitation) {
        request_begin_telling(session, "decline", "You declined the challenge of %s.",
                              invitation->from);
        json_string(&session->requests, "room", invitation->room);
        request_end(session);
        free(model_take_invitation(&session->model, invitation->room));
    } else {
        session_refuse(session, "There is no offer or challenge to decline.");
    }
}

static void on_hint(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct ui_room *room = model_room(&session->model, pending->text);
    if (!room)
        return;
    struct ui_move hint = ui_move_read(reply, "move");
    room->hint = hint;
    const char *outcome = json_get_string(reply, "outcome", "");
    const char *proof = words_equal(outcome, "win")    ? " It is proven to win."
                        : words_equal(outcome, "draw") ? " With best play it is a proven draw."
                        : words_equal(outcome, "loss") ? " Against best play every move loses."
                                                       : "";
    struct buf move = {0};
    phrase_move(room->view, ui_move_shown(&hint, false), &move);
    session_notify(session, "Hint: try %s.%s", buf_text(&move), proof);
    buf_free(&move);
}

void act_hint(struct ui_session *session, struct said said)
{
    if (session->model.room->covered) {
        session_refuse(session, "A hint would give the hand away while it is covered.");
        return;
    }
    struct pending *pending = ask_of_position(session, said.word, on_hint);
    text_copy(pending->text, sizeof pending->text, session->model.room->id);
}

/* By its number or its side; 0, having said so, if there is no such team. */
static int find_team(struct ui_session *session, const char *word)
{
    const struct ui_room *room = session->model.room;
    int64_t number;
    if (text_to_int(word, 1, (int64_t)room->team_count, &number))
        return (int)number;
    for (size_t i = 0; i < room->team_count; i++)
        if (words_equal(room->teams[i].side, word))
            return (int)i + 1;
    session_refuse(session, "The teams here are numbered 1 to %zu.", room->team_count);
    return 0;
}

static void on_switch_refused(struct ui_session *session, const struct pending *pending,
                              const cJSON *reply)
{
    const struct ui_room *room = session->model.room;
    if (!room || request_error_code(reply) != CODE_ROOM_FULL)
        request_show_error(session, pending, reply);
    else if (room->hosting)
        session_refuse(session, "That team is full. To trade places with someone: swap NAME");
    else
        session_refuse(session, "That team is full. The host, %s, can swap you with someone.",
                       room->host);
}

/* Takes a name off the words: the longest that is seated, as a bot's has spaces, or else a word. */
static void take_player(const struct ui_room *room, const char **words, char name[UI_WORD_SIZE])
{
    const char *rest = *words;
    words_take(words, name, UI_WORD_SIZE);
    char word[UI_WORD_SIZE];
    struct buf longer = {0};
    while (words_take(&rest, word, sizeof word)) {
        buf_printf(&longer, "%s%s", longer.len > 0 ? " " : "", word);
        const struct ui_member *member = ui_room_member(room, buf_text(&longer), NULL);
        if (member) {
            text_copy(name, UI_WORD_SIZE, member->name);
            *words = rest;
        }
    }
    buf_free(&longer);
}

static void offer_swaps_with(struct page *page, const struct ui_room *room, size_t team_index,
                             const char *name)
{
    for (size_t i = team_index + 1; i < room->team_count; i++) {
        for (size_t k = 0; k < room->teams[i].member_count; k++) {
            const char *other = room->teams[i].members[k].name;
            char command[UI_PHRASE_SIZE];
            snprintf(command, sizeof command, "swap %s %s", name, other);
            if (page->choice_count < UI_MAX_LISTED && !words_equal(name, other))
                page_add_choice(page, command, "%s (team %zu) and %s (team %zu)", name,
                                team_index + 1, other, i + 1);
        }
    }
}

static void offer_swaps(struct model *model)
{
    const struct ui_room *room = model->room;
    struct page *page = page_new("Whose seats are to be exchanged?");
    for (size_t i = 0; i < room->team_count; i++)
        for (size_t k = 0; k < room->teams[i].member_count; k++)
            offer_swaps_with(page, room, i, room->teams[i].members[k].name);
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "That takes players on two teams.");
    else if (page->choice_count == UI_MAX_LISTED)
        page_add(page, PAGE_PROSE, "For any other pair, type: swap NAME NAME");
    model_open_page(model, page);
}

void act_swap(struct ui_session *session, struct said said)
{
    const struct ui_room *room = session->model.room;
    if (!*said.rest) {
        offer_swaps(&session->model);
        return;
    }
    char name[UI_WORD_SIZE], other[UI_WORD_SIZE];
    take_player(room, &said.rest, name);
    take_player(room, &said.rest, other);
    if (*said.rest) {
        session_refuse(session, "Type it as: swap [NAME] [NAME]");
        return;
    }
    request_begin_in(session, "swap", room->id, NULL);
    json_string(&session->requests, "name", name);
    if (*other)
        json_string(&session->requests, "with", other);
    request_end(session);
}

void act_switch(struct ui_session *session, struct said said)
{
    int team = find_team(session, said.rest);
    if (team == 0)
        return;
    request_begin_in(session, "switch", session->model.room->id, NULL)->on_error =
        on_switch_refused;
    json_int(&session->requests, "team", team);
    request_end(session);
}

static int smallest_team(const struct ui_room *room)
{
    size_t smallest = 0;
    for (size_t i = 1; i < room->team_count; i++)
        if (room->teams[i].member_count < room->teams[smallest].member_count)
            smallest = i;
    return (int)smallest + 1;
}

void act_bot(struct ui_session *session, struct said said)
{
    const struct model *model = &session->model;
    char bot[UI_WORD_SIZE];
    if (!words_take(&said.rest, bot, sizeof bot) && model->catalog.level_count > 0)
        text_copy(bot, sizeof bot, model->catalog.levels[0].name);
    text_lower(bot);
    int team = *said.rest ? find_team(session, said.rest) : smallest_team(model->room);
    if (team == 0)
        return;
    request_begin_in(session, "bot", model->room->id, NULL);
    json_int(&session->requests, "team", team);
    catalog_write_bot(&model->catalog, bot, &session->requests);
    request_end(session);
}

void act_kick(struct ui_session *session, struct said said)
{
    request_begin_in(session, "kick", session->model.room->id, NULL);
    json_string(&session->requests, "name", said.rest);
    request_end(session);
}
