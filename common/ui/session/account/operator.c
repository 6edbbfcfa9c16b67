#include "ui/session/account/operator.h"

#include "base/text.h"
#include "ui/base/words.h"

enum { LONGEST_SANCTION = 100000 };

/* Takes a span such as 90s, 10m, 2h or 7d off the words; 0 if they do not begin with one. */
static int64_t take_seconds(const char **words)
{
    static const char units[] = "smhd";
    static const int64_t unit_s[] = {1, 60, 3600, 86400};
    const char *rest = *words;
    char word[UI_WORD_SIZE];
    if (!words_take(&rest, word, sizeof word))
        return 0;
    char *last = word + strlen(word) - 1;
    const char *unit = strchr(units, text_lower_char(*last));
    if (unit)
        *last = '\0';
    int64_t count;
    if (!text_to_int(word, 1, LONGEST_SANCTION, &count))
        return 0;
    *words = rest;
    return count * unit_s[unit ? unit - units : 0];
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
