#include "ui/session/tournaments/tournament_commands.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/session/pages/save.h"
#include "ui/session/tournaments/tournament_page.h"

/* The one last looked at; else that of the room in front, or one that the player is in. */
static const char *usual_tournament(const struct model *model)
{
    if (model->room && *model->room->tournament && !model->page)
        return model->room->tournament;
    for (size_t i = 0; i < model->tournaments.count && !*model->tournament; i++) {
        const struct ui_tournament *tournament = model->tournaments.items[i];
        if (tournament->status != TOURNAMENT_OVER)
            return tournament->id;
    }
    return model->tournament;
}

/* An empty id becomes the usual one. False, having said so, if there is none. */
static bool choose_tournament(struct ui_session *session, char id[UI_ROOM_SIZE])
{
    if (!session_require(session, session->model.catalog.has_tournaments))
        return false;
    if (!*id)
        text_copy(id, UI_ROOM_SIZE, usual_tournament(&session->model));
    if (!*id)
        session_refuse(session,
                       "Which tournament? Give its code, or type tournaments to choose one.");
    return *id != '\0';
}

/* `pending->text` is the tournament. */
static void on_done(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)reply;
    if (session->model.page && words_equal(session->standings.followed, pending->text) &&
        session->full_screen)
        return;
    tournament_page_show(session, pending->text, 0, "");
}

static struct pending *begin(struct ui_session *session, const char *type, const char *id)
{
    struct pending *pending = request_begin(session, type, on_done);
    text_copy(pending->text, sizeof pending->text, id);
    json_string(&session->requests, "tournament", id);
    return pending;
}

static void ask_rest(struct ui_session *session, const char *question, const char *id,
                     const char *action)
{
    char command[UI_PHRASE_SIZE];
    snprintf(command, sizeof command, "tournament %s %s", id, action);
    session_ask_rest(session, question, command);
}

static void ask_team(struct ui_session *session, const char *id)
{
    char command[UI_PHRASE_SIZE];
    snprintf(command, sizeof command, "enter %.32s", id);
    session_ask_rest(session, "Your team's name:", command);
}

/* `pending->number` is whether a team was named. */
static void on_entry_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    if (!pending->number && !session->scripted &&
        words_equal(json_get_string(reply, "field", ""), "team"))
        ask_team(session, pending->text);
    else
        request_show_error(session, pending, reply);
}

void tournament_enter(struct ui_session *session, struct said said)
{
    char id[UI_ROOM_SIZE];
    words_take(&said.rest, id, sizeof id);
    if (!choose_tournament(session, id))
        return;
    struct pending *pending = begin(session, "tournament_join", id);
    pending->on_error = on_entry_refused;
    pending->number = *said.rest != '\0';
    if (*said.rest)
        json_string(&session->requests, "team", said.rest);
    request_end(session);
}

/* True if the player is asked first; a yes runs the command again with `now`. */
static bool confirm(struct ui_session *session, const char *question, const char *word,
                    const char *id, const char *action)
{
    char command[UI_PHRASE_SIZE];
    snprintf(command, sizeof command, "%s %s %snow", word, id, action);
    if (!session->scripted)
        session_confirm(session, question, command);
    return !session->scripted;
}

void tournament_withdraw(struct ui_session *session, struct said said)
{
    char id[UI_ROOM_SIZE] = "";
    if (!words_equal(said.rest, "now"))
        words_take(&said.rest, id, sizeof id);
    if (!choose_tournament(session, id))
        return;
    const struct ui_tournament *tournament = model_tournament(&session->model, id);
    bool under_way = tournament && tournament->status == TOURNAMENT_PLAYING;
    if (under_way && !words_equal(said.rest, "now") &&
        confirm(session, "Withdraw, and forfeit what is left?", "withdraw", id, ""))
        return;
    begin(session, "tournament_leave", id);
    request_end(session);
}

static void start(struct ui_session *session, const char *id, const char *rest)
{
    (void)rest;
    begin(session, "tournament_start", id);
    request_end(session);
}

static void cancel(struct ui_session *session, const char *id, const char *rest)
{
    if (!words_equal(rest, "now") &&
        confirm(session, "Cancel the tournament for everyone?", "tournament", id, "cancel "))
        return;
    begin(session, "tournament_cancel", id);
    request_end(session);
}

static void add_bot(struct ui_session *session, const char *id, const char *rest)
{
    char bot[UI_WORD_SIZE];
    if (!words_take(&rest, bot, sizeof bot)) {
        char question[UI_PHRASE_SIZE];
        snprintf(question, sizeof question,
                 "Its level (1 to %zu):", session->model.catalog.strength_count);
        ask_rest(session, question, id, "bot");
        return;
    }
    text_lower(bot);
    begin(session, "tournament_bot", id);
    catalog_write_bot(&session->model.catalog, bot, &session->requests);
    if (*rest)
        json_string(&session->requests, "team", rest);
    request_end(session);
}

static void remove_entrant(struct ui_session *session, const char *id, const char *rest)
{
    if (!*rest) {
        ask_rest(session, "Whom to remove:", id, "remove");
        return;
    }
    begin(session, "tournament_leave", id);
    json_string(&session->requests, "name", rest);
    request_end(session);
}

/* Takes "2", "1.5", "1/2" or "1½" off the text; -1 if it begins with none. */
static int64_t take_half_points(const char **text)
{
    static const char *const halves[] = {".5", "½", "1/2"};
    const char *start = *text;
    char digits[UI_WORD_SIZE];
    size_t len = words_start_with(*text, "1/2") ? 0 : strspn(*text, "0123456789");
    int64_t points = 0;
    text_copy(digits, MIN(len + 1, sizeof digits), *text);
    if (len > 0 && !text_to_int(digits, 0, SERIES_MAX_ROUNDS, &points))
        return -1;
    *text += len;
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        if (words_start_with(*text, halves[i])) {
            *text += strlen(halves[i]);
            return 2 * points + 1;
        }
    }
    return *text > start ? 2 * points : -1;
}

static bool take_number(const char **words, int64_t *number)
{
    char word[UI_WORD_SIZE];
    return words_take(words, word, sizeof word) && text_to_int(word, 1, INT32_MAX, number);
}

static void correct_result(struct ui_session *session, const char *id, const char *rest)
{
    if (!*rest) {
        ask_rest(session, "Round, board, score:", id, "result");
        return;
    }
    int64_t stage, board;
    bool is_placed = take_number(&rest, &stage) && take_number(&rest, &board);
    int64_t first = take_half_points(&rest);
    rest += strspn(rest, " -:");
    int64_t second = take_half_points(&rest);
    if (!is_placed || first < 0 || second < 0 || *rest) {
        session_refuse(
            session,
            "Give the round, the board and the score, as in: tournament result 2 1 0.5-0.5");
        return;
    }
    begin(session, "tournament_result", id);
    json_int(&session->requests, "stage", stage);
    json_int(&session->requests, "board", board);
    json_array(&session->requests, "half_points");
    json_int(&session->requests, NULL, first);
    json_int(&session->requests, NULL, second);
    json_end_array(&session->requests);
    request_end(session);
}

static void show_stage(struct ui_session *session, const char *id, const char *rest)
{
    int64_t stage;
    if (take_number(&rest, &stage))
        tournament_page_show(session, id, (int)stage, "");
    else
        session_refuse(session, "Type it as: tournament round NUMBER");
}

static void show_later_standings(struct ui_session *session, const char *id, const char *rest)
{
    tournament_page_show(session, id, 0, rest);
}

static void export(struct ui_session *session, const char *id, const char *rest)
{
    char words[UI_PHRASE_SIZE];
    snprintf(words, sizeof words, "%s %s", words_equal(rest, "rounds") ? "rounds" : "results", id);
    save_to_page(session, words);
}

static void await_end(struct ui_session *session, const char *id, const char *rest)
{
    (void)rest;
    session->standings.awaited = session->scripted;
    tournament_page_show(session, id, 0, "");
}

static const struct tournament_action actions[] = {
    {"round", "NUMBER", "The boards of that round", show_stage},
    {"export", "[rounds]", "The results as CSV, or every game, as text", export},
    {"wait", "", "In a script: go on once it is over", await_end},
    {"start", "", "For its organiser: begin it now", start},
    {"bot", "LEVEL [TEAM]", "Enter a bot", add_bot},
    {"remove", "NAME", "Withdraw an entrant", remove_entrant},
    {"result", "ROUND BOARD SCORE", "Correct one; SCORE is like 1-0", correct_result},
    {"cancel", "[now]", "End it for everyone", cancel},
    {"after", "PAGE", "A later page of the standings", show_later_standings},
};

const struct tournament_action *tournament_action_at(size_t index)
{
    return index < COUNT_OF(actions) ? &actions[index] : NULL;
}

static const struct tournament_action *find_action(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (words_equal(actions[i].word, word))
            return &actions[i];
    return NULL;
}

void tournament_command(struct ui_session *session, struct said said)
{
    char id[UI_ROOM_SIZE] = "", word[UI_ROOM_SIZE];
    words_take(&said.rest, word, sizeof word);
    if (!find_action(word)) {
        memcpy(id, word, sizeof id);
        words_take(&said.rest, word, sizeof word);
    }
    if (!choose_tournament(session, id))
        return;
    if (!*word)
        tournament_page_show(session, id, 0, "");
    else if (find_action(word))
        find_action(word)->run(session, id, said.rest);
    else
        session_refuse(
            session, "A tournament has no action \"%s\". For a list, type: help tournaments", word);
}
