#include "ui/session/input.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/pick.h"
#include "ui/room/turn.h"
#include "ui/room/view.h"
#include "ui/session/account/account.h"
#include "ui/session/base/request.h"
#include "ui/session/commands.h"
#include "ui/session/entry.h"
#include "ui/session/menu.h"
#include "ui/session/session.h"
#include "ui/setup/setup_words.h"

enum { SHORTEST_GAME_NAME = 3 };

static void run(struct ui_session *session, const struct entry *entry)
{
    const struct command *command = entry->command;
    if (!command) {
        if (!entry_suggest(session, entry))
            session_refuse(session, "There is no command \"%s\". Type help for a list.",
                           entry->word);
        return;
    }
    if (words_index("open more back save tournament enter withdraw", command->word) < 0)
        model_close_page(&session->model);
    commands_run(session, command, entry->rest, entry->typed);
}

void input_run(struct ui_session *session, const char *command)
{
    char line[UI_LINE_SIZE] = "/";
    text_copy(line + 1, sizeof line - 1, command);
    struct entry entry;
    entry_take_apart(&session->model, line, &entry);
    run(session, &entry);
}

void input_command(struct ui_session *session, const char *format, ...)
{
    char command[UI_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (session->model.question.kind != QUESTION_NAME) {
        session_drop_question(session);
        account_wipe_secrets(session);
    }
    input_run(session, command);
}

/* `pending->number` is whether the move looked like talk. */
static void on_move_refused(struct ui_session *session, const struct pending *pending,
                            const cJSON *reply)
{
    if (request_error_code(reply) == CODE_STALE)
        session_refuse(session, "The position changed before your move arrived. Look again.");
    else if (pending->number)
        session_refuse(session, "%s " HOW_TO_TALK,
                       json_get_string(reply, "message", "That is no move."));
    else
        request_show_error(session, pending, reply);
}

void input_move(struct ui_session *session, const char *move)
{
    const struct ui_room *room = session->model.room;
    if (!room || !session->model.connected) {
        session_refuse(session, "The move cannot be sent now.");
        return;
    }
    char with_word[UI_MOVE_SIZE];
    if (turn_complete_amount(room, "", move, with_word))
        move = with_word;
    struct pending *pending = request_begin_in(session, "move", room->id, NULL);
    pending->on_error = on_move_refused;
    pending->number = entry_looks_like_talk(move);
    json_string(&session->requests, "move", move);
    if (room->round > 0)
        json_int(&session->requests, "seq", room->seq);
    request_end(session);
}

static bool answers_invitation(const struct model *model, const char *line)
{
    return model->invitations.count > 0 && (words_mean_yes(line) || words_mean_no(line));
}

static bool names_game(const struct model *model, const char *line)
{
    return strlen(line) >= SHORTEST_GAME_NAME && catalog_guess(&model->catalog, line);
}

static void enter_at_home(struct ui_session *session, const struct entry *entry)
{
    struct model *model = &session->model;
    struct menu_item item;
    int64_t number;
    if (text_to_int(entry->line, 1, INT32_MAX, &number) &&
        menu_item_at(model, (size_t)number - 1, &item)) {
        input_command(session, "%s", item.command);
        return;
    }
    if (answers_invitation(model, entry->line)) {
        input_command(session, "%s", words_mean_yes(entry->line) ? "accept" : "decline");
        return;
    }
    if (names_game(model, entry->line)) {
        input_command(session, "game %s", entry->line);
        return;
    }
    if (*entry->line && entry_suggest(session, entry))
        return;
    if (entry_looks_like_talk(entry->line))
        session_refuse(session, "That is not on the menu. " HOW_TO_TALK);
    else if (entry_looks_like_code(entry->line))
        session_refuse(session, "That is not on the menu. For a room, type: join %s", entry->line);
    else if (*entry->line)
        session_refuse(session, "\"%.40s\" is not on the menu. Type a game's name, or help.",
                       entry->line);
    model->menus++;
}

static void enter_in_setup(struct ui_session *session, const struct entry *entry)
{
    struct setup *setup = session->model.setup;
    if (!*entry->line || words_mean_yes(entry->line) || words_equal(entry->line, "ok"))
        input_command(session, "go");
    else if (words_mean_no(entry->line) || words_equal(entry->line, "cancel"))
        input_command(session, "back");
    else if (!setup_change(setup, entry->line) && !*setup->error_field && !*entry->rest &&
             entry_suggest(session, entry))
        setup->error[0] = '\0';
}

static void enter_in_playback(struct ui_session *session, const struct entry *entry)
{
    const struct playback *playback = session->model.playback;
    if (!*entry->line && playback->at == playback->move_count)
        input_command(session, "back");
    else if (!*entry->line || words_equal(entry->line, "n"))
        input_command(session, "next");
    else if (words_equal(entry->line, "p"))
        input_command(session, "prev");
    else if (numbering_read((struct numbering){0}, entry->line) >= 0)
        input_command(session, "goto %s", entry->line);
    else if (!entry_suggest(session, entry))
        session_refuse(session, "Type next, prev, first, last, a move's number, or back.");
}

/* False if the line is no answer to what the room asks. */
static bool answer_room(struct ui_session *session, const struct entry *entry)
{
    const struct ui_room *room = session->model.room;
    bool yes = words_mean_yes(entry->line);
    if ((!yes && !words_mean_no(entry->line)) || pick_is_legal(buf_text(&room->legal), entry->line))
        return false;
    if (ui_room_wants_answer(room))
        input_command(session, "%s", yes ? "accept" : "decline");
    else if (room->status != UI_ROOM_PLAYING && room->round > 0 && room->my_team > 0)
        input_command(session, "%s", yes ? "again" : "leave");
    else
        return false;
    return true;
}

static void enter_in_room(struct ui_session *session, const struct entry *entry)
{
    const struct ui_room *room = session->model.room;
    if (room->covered && (!*entry->line || words_mean_yes(entry->line)))
        input_command(session, "ready");
    else if (!*entry->line && *turn_usual_move(room))
        input_move(session, turn_usual_move(room));
    else if (!*entry->line || answer_room(session, entry) ||
             (!entry_names_a_move(room, entry) && entry_suggest(session, entry)))
        return;
    else if (room->status != UI_ROOM_PLAYING && !ui_room_wants_vote(room))
        session_refuse(session, "No round is being played. " HOW_TO_TALK);
    else if (room->covered)
        session_refuse(session, "Press Enter first, to see your hand.");
    else if (ui_room_wants_vote(room))
        session_refuse(session, "Type y to play again, or n to leave.%s",
                       entry_looks_like_talk(entry->line) ? " " HOW_TO_TALK : "");
    else
        input_move(session, entry->line);
}

/* False if the line is not for the page, which is then closed. A mistyped command leaves it open.
 */
static bool enter_on_page(struct ui_session *session, const struct entry *entry)
{
    struct model *model = &session->model;
    const struct page *page = model->page;
    int64_t number;
    if (!page || model_location(model) != AT_HOME) {
        model_close_page(model);
        return false;
    }
    if (page->choice_count > 0 &&
        text_to_int(entry->line, 0, MAX((int64_t)page->choice_count, UI_MAX_LISTED), &number))
        input_command(session, "open %s", entry->line);
    else if (page->verb && strlen(entry->line) > 2 && !commands_nearest(model, entry->word))
        input_command(session, "%s %s", page->verb, entry->line);
    else if (!*entry->line || answers_invitation(model, entry->line) ||
             names_game(model, entry->line) || !entry_suggest(session, entry)) {
        model_close_page(model);
        return false;
    }
    return true;
}

static void answer(struct ui_session *session, const char *text)
{
    answer_handler *handler = session->on_answer;
    session_drop_question(session);
    handler(session, text);
}

/* Most words are good names, so only a few are commands at the name prompt. */
static void enter_at_name_prompt(struct ui_session *session, const struct entry *entry)
{
    const char *word = entry->command ? entry->command->word : "";
    bool closes_page = session->model.page && words_equal(word, "back");
    if (words_index("join watch enter", word) >= 0 && *entry->rest) {
        text_copy(session->after_login, sizeof session->after_login, entry->line);
        session_inform(session, "First your name, and then you will %s.", word);
    } else if (entry->slashed || closes_page ||
               words_index("help rules quit screen line login", word) >= 0) {
        run(session, entry);
    } else {
        model_close_page(&session->model);
        answer(session, entry->line);
    }
}

static void enter_here(struct ui_session *session, const struct entry *entry)
{
    switch (model_location(&session->model)) {
    case AT_LOGIN:
        break;
    case AT_HOME:
        enter_at_home(session, entry);
        break;
    case AT_SETUP:
        enter_in_setup(session, entry);
        break;
    case AT_ROOM:
        enter_in_room(session, entry);
        break;
    case AT_PLAYBACK:
        enter_in_playback(session, entry);
        break;
    }
}

void input_line(struct ui_session *session, const char *line)
{
    enum question_kind asked = session->model.question.kind;
    if (asked == QUESTION_SECRET) {
        answer(session, line);
        return;
    }
    if (strlen(line) >= UI_LINE_SIZE) {
        session_refuse(session, "That line is too long.");
        return;
    }
    struct entry entry;
    entry_take_apart(&session->model, line, &entry);
    entry.typed = true;
    if (asked == QUESTION_TEXT) {
        answer(session, line + strspn(line, " "));
        return;
    }
    if (asked == QUESTION_NAME) {
        enter_at_name_prompt(session, &entry);
        return;
    }
    if (asked == QUESTION_YES_NO && (words_mean_yes(entry.line) || words_mean_no(entry.line))) {
        answer(session, entry.line);
        return;
    }
    session_drop_question(session);
    if (entry.command || entry.slashed)
        run(session, &entry);
    else if (!enter_on_page(session, &entry))
        enter_here(session, &entry);
}

bool input_field(struct ui_session *session, size_t index, const char *line)
{
    struct setup *setup = session->model.setup;
    struct entry entry;
    entry_take_apart(&session->model, line, &entry);
    bool names_field = *entry.rest && setup_find_field(setup, entry.word) >= 0;
    bool is_command = entry.slashed || (entry.command && !*entry.rest);
    if (index == 0 || names_field || is_command)
        return false;
    struct setup trial = *setup;
    bool is_number =
        isdigit((unsigned char)entry.line[0]) && !*entry.rest && !strchr(entry.line, 'x');
    if (!setup_set(&trial, index, entry.line) && !is_number)
        return false;
    *setup = trial;
    return true;
}

bool input_waits(const struct ui_session *session, const char *line, bool scripted)
{
    const struct model *model = &session->model;
    if (session_is_busy(session) || (scripted && (!model->connected || session->standings.awaited)))
        return true;
    enum question_kind asked = model->question.kind;
    bool yes_or_no = words_mean_yes(line) || words_mean_no(line);
    if (asked != QUESTION_NONE && (asked != QUESTION_YES_NO || yes_or_no))
        return !model->connected && (asked == QUESTION_SECRET || !commands_find(line));
    struct entry entry;
    entry_take_apart(model, line, &entry);
    enum location location = model_location(model);
    if (location == AT_HOME)
        return scripted && *model->seeking && !entry.command;

    const struct ui_room *room = model->room;
    if (location != AT_ROOM || !model->connected)
        return false;
    if (room->my_team == 0) /* a watcher, or just paired and yet to hear of the room */
        return scripted && room->team_count == 0 && !entry.command;
    if (room->my_turn || ui_room_wants_vote(room) || ui_room_wants_answer(room))
        return false;
    /* A bot is sure to move soon, so anything may wait for it; nobody else is waited for by a
     * command, or by a person who is there to read why the move is refused. */
    bool bot_to_move = ui_room_bot_to_move(room) && !room->teams[room->my_team - 1].out;
    if (entry.command || !*entry.line)
        return scripted && bot_to_move;
    return scripted || (bot_to_move && room->terms.team_size == 1 && !ui_room_has_company(room));
}

bool input_back(struct ui_session *session)
{
    struct model *model = &session->model;
    if (model->question.kind != QUESTION_NONE && model->question.kind != QUESTION_NAME) {
        session_drop_question(session);
        account_wipe_secrets(session);
    } else if (model->page) {
        model_close_page(model);
    } else if (model->setup) {
        model_close_setup(model);
    } else if (model->playback) {
        model_close_playback(model);
    } else {
        return false;
    }
    return true;
}
