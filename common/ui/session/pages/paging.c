#include "ui/session/pages/paging.h"

#include <stdio.h>
#include <time.h>

#include "ui/base/json_in.h"
#include "ui/base/words.h"

bool paging_is_cursor(const char *word)
{
    return *word && word[strspn(word, "0123456789")] == '\0';
}

static void on_refused(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    if (words_equal(json_get_string(reply, "field", ""), "after"))
        session_refuse(session, "There is no such page. After a list, type more for its next.");
    else
        request_show_error(session, pending, reply);
}

struct pending *paging_begin(struct ui_session *session, const char *type, const char *after,
                             reply_handler *on_ok)
{
    struct pending *pending = request_begin(session, type, on_ok);
    pending->on_error = on_refused;
    if (*after)
        json_string(&session->requests, "after", after);
    return pending;
}

void paging_open(struct ui_session *session, struct page *page, const char *command,
                 const cJSON *reply)
{
    char cursor[UI_WORD_SIZE];
    json_in_word(cursor, sizeof cursor, json_get(reply, "next"));
    if (*cursor)
        snprintf(page->more, sizeof page->more, "%.130s %s", command, cursor);
    model_open_page(&session->model, page);
}

void paging_date(char text[PAGING_DATE_SIZE], const cJSON *object, const char *key)
{
    time_t unix_s = (time_t)json_get_int(object, key, 0);
    struct tm parts;
    if (!gmtime_r(&unix_s, &parts) || !strftime(text, PAGING_DATE_SIZE, "%Y-%m-%d %H:%M", &parts))
        text[0] = '\0';
}
