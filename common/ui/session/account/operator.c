#include "ui/session/account/operator.h"

#include "base/text.h"
#include "ui/base/words.h"

/* Takes a span off the words; 0 if they do not begin with one. */
static int64_t take_seconds(const char **words)
{
    const char *rest = *words;
    char word[UI_WORD_SIZE];
    int64_t seconds;
    if (!words_take(&rest, word, sizeof word) || !words_to_seconds(word, &seconds) || seconds == 0)
        return 0;
    *words = rest;
    return seconds;
}

void operator_sanction(struct ui_session *session, struct said said)
{
    char target[UI_TARGET_SIZE];
    words_take(&said.rest, target, sizeof target);
    int64_t seconds = words_index("mute ban", said.word) >= 0 ? take_seconds(&said.rest) : 0;
    request_begin_telling(session, said.word, "Done: %s %s.", said.word, target);
    json_string(&session->requests, strpbrk(target, ".:") ? "address" : "name", target);
    if (seconds > 0)
        json_int(&session->requests, "seconds", seconds);
    if (*said.rest)
        json_string(&session->requests, "reason", said.rest);
    request_end(session);
}

/* On a page, which is gone once it is closed, rather than in the feed. */
static void on_reset(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct page *page = page_new("The new password of %s", pending->text);
    page_add_text(page, PAGE_ROW, json_get_string(reply, "password", ""));
    model_open_page(&session->model, page);
}

void operator_reset(struct ui_session *session, struct said said)
{
    struct pending *pending = request_begin(session, "reset", on_reset);
    text_copy(pending->text, sizeof pending->text, said.rest);
    json_string(&session->requests, "name", said.rest);
    request_end(session);
}

void operator_close(struct ui_session *session, struct said said)
{
    request_begin_telling(session, "close", "Room %s is closed.", said.rest);
    json_string(&session->requests, "room", said.rest);
    request_end(session);
}

void operator_announce(struct ui_session *session, struct said said)
{
    request_begin(session, "announce", NULL);
    json_string(&session->requests, "text", said.rest);
    request_end(session);
}

/* `pending->text` is the name, and `pending->number` whether the role was granted. */
static void on_role(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    session_inform(
        session, "%s is %s an operator%s.", pending->text, pending->number ? "now" : "no longer",
        json_get_bool(reply, "until_restart") ? ", until the server restarts with --operator" : "");
}

void operator_role(struct ui_session *session, struct said said)
{
    if (!session_require(session, !session->model.catalog.first_release))
        return;
    struct pending *pending = request_begin(session, said.word, on_role);
    pending->number = words_equal(said.word, "grant");
    text_copy(pending->text, sizeof pending->text, said.rest);
    json_string(&session->requests, "name", said.rest);
    request_end(session);
}
