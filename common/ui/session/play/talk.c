#include "ui/session/play/talk.h"

#include "ui/base/json_in.h"
#include "ui/base/words.h"

void talk_say(struct ui_session *session, struct said said)
{
    request_begin(session, "say", NULL);
    if (session->model.room)
        json_string(&session->requests, "room", session->model.room->id);
    json_flag(&session->requests, "team_only", words_equal(said.word, "team"));
    json_string(&session->requests, "text", said.rest);
    request_end(session);
}

void talk_tell(struct ui_session *session, struct said said)
{
    char name[UI_TARGET_SIZE];
    words_take(&said.rest, name, sizeof name);
    request_begin(session, "tell", NULL);
    json_string(&session->requests, "name", name);
    json_flag(&session->requests, "offline", !session->model.catalog.first_release);
    json_string(&session->requests, "text", said.rest);
    request_end(session);
}

static void on_ignored(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    struct buf names = {0};
    json_in_join(json_get(reply, "ignored"), ", ", &names);
    session_inform(session, "You are ignoring %s.", names.len > 0 ? buf_text(&names) : "nobody");
    buf_free(&names);
}

void talk_ignore(struct ui_session *session, struct said said)
{
    request_begin(session, said.word, on_ignored);
    json_string(&session->requests, "name", said.rest);
    request_end(session);
}
