#include "ui/session/play/seek.h"

#include <stdlib.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/setup/setup_request.h"

void seek_forget(struct ui_session *session)
{
    free(session->seek);
    session->seek = NULL;
    session->model.seeking[0] = '\0';
}

void seek_on_begun(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending, (void)reply;
    struct model *model = &session->model;
    /* An event has closed the form, and a seek that is not shown could not be stopped. */
    if (!model->setup) {
        seek_forget(session);
        request_begin(session, "unseek", NULL)->on_error = request_ignore_error;
        request_end(session);
        return;
    }
    struct buf terms = {0};
    setup_describe(model->setup, &terms);
    seek_forget(session);
    text_copy(model->seeking, sizeof model->seeking, buf_text(&terms));
    buf_free(&terms);
    model->seeking_since_ms = model->now_ms;
    session->seek = model->setup;
    model->setup = NULL;
}

static void on_seek_lost(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    seek_forget(session);
    request_show_error(session, pending, reply);
}

void seek_again(struct ui_session *session)
{
    if (!session->seek)
        return;
    request_begin(session, "seek", NULL)->on_error = on_seek_lost;
    setup_request_write(session->seek, &session->requests);
    request_end(session);
}

void seek_stop(struct ui_session *session, struct said said)
{
    (void)said;
    if (!session->seek) {
        session_refuse(session, "You are not looking for an opponent.");
        return;
    }
    seek_forget(session);
    session->model.menus++;
    request_begin_telling(session, "unseek", "You are no longer looking for an opponent.");
    request_end(session);
}

/* Released scripts count on the expert. */
static void choose_bot(struct ui_session *session)
{
    const struct catalog *catalog = &session->model.catalog;
    if (!session->scripted)
        session_run(session, "computer");
    else
        session_run(session, "play %s", catalog_level(catalog, "expert") ? "expert" : "");
}

static void on_bot_answer(struct ui_session *session, const char *answer)
{
    struct model *model = &session->model;
    if (!words_mean_yes(answer) || !session->seek || !model->connected)
        return;
    choose_bot(session);
    if (!model->setup)
        return;
    model->setup->game = session->seek->game;
    memcpy(model->setup->values, session->seek->values, sizeof model->setup->values);
    if (!setup_is_slow(session->seek))
        setup_choose(model->setup, "clock", setup_chosen(session->seek, "clock"));
    session_run(session, "unseek");
}

void seek_offer_bot(struct ui_session *session)
{
    if (session->seek && session->model.catalog.level_count > 0)
        session_question(session, QUESTION_YES_NO, on_bot_answer,
                         "Nobody has come yet. Play a bot instead? (y/n):");
}

static void on_take_refused(struct ui_session *session, const struct pending *pending,
                            const cJSON *reply)
{
    if (request_error_code(reply) == CODE_STALE)
        session_refuse(session, "That seek is no longer open. Type seeks for those that are.");
    else
        request_show_error(session, pending, reply);
}

void seek_take(struct ui_session *session, struct said said)
{
    if (!session_require(session, !session->model.catalog.first_release))
        return;
    request_begin(session, "take", NULL)->on_error = on_take_refused;
    json_string(&session->requests, "seek", said.rest);
    request_end(session);
}
