#include "ui/session/base/state.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"

void session_run(struct ui_session *session, const char *format, ...)
{
    char line[UI_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    session->run(session, line);
}

void session_fail(struct ui_session *session, const char *why)
{
    if (session->status != UI_RUNNING)
        return;
    char printable[UI_LINE_SIZE];
    text_copy_printable(printable, sizeof printable, why);
    buf_printf(&session->last_words, "%s\n", printable);
    session->status = UI_FAILED;
}

void session_question(struct ui_session *session, enum question_kind kind, answer_handler *handler,
                      const char *format, ...)
{
    struct question *question = &session->model.question;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(question->text, sizeof question->text, format, arguments);
    va_end(arguments);
    text_copy_printable(question->text, sizeof question->text, question->text);
    question->kind = kind;
    session->on_answer = handler;
}

static void on_confirmation(struct ui_session *session, const char *answer)
{
    if (words_mean_yes(answer))
        session_run(session, "%s", session->subject);
}

void session_confirm(struct ui_session *session, const char *question, const char *command)
{
    text_copy(session->subject, sizeof session->subject, command);
    session_question(session, QUESTION_YES_NO, on_confirmation, "%s (y/n):", question);
}

static void on_rest(struct ui_session *session, const char *answer)
{
    if (*answer)
        session_run(session, "%s %s", session->subject, answer);
}

void session_ask_rest(struct ui_session *session, const char *question, const char *command)
{
    text_copy(session->subject, sizeof session->subject, command);
    session_question(session, QUESTION_TEXT, on_rest, "%s", question);
}

bool session_require(struct ui_session *session, bool server_has_it)
{
    if (!server_has_it)
        session_refuse(session, "This server is too old for that.");
    return server_has_it;
}

void session_drop_question(struct ui_session *session)
{
    session->model.question = (struct question){0};
    session->on_answer = NULL;
}

void session_drop_yes_or_no(struct ui_session *session)
{
    if (session->model.question.kind == QUESTION_YES_NO)
        session_drop_question(session);
}

bool session_terms_in_view(const struct ui_session *session, struct terms *terms)
{
    const struct model *model = &session->model;
    *terms = (struct terms){.team_size = 1};
    if (model->setup)
        text_copy(terms->game, sizeof terms->game, model->setup->game->id);
    else if (model->playback)
        text_copy(terms->game, sizeof terms->game, model->playback->game);
    else if (model->room)
        *terms = model->room->terms;
    return *terms->game != '\0';
}
