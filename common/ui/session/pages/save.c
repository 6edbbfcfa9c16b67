#include "ui/session/pages/save.h"

#include <errno.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/session/pages/history.h"
#include "ui/session/pages/past.h"

enum { MOST_FILE_BYTES = 256 * 1024 * 1024 };

struct saving {
    char what[UI_LINE_SIZE], path[UI_LINE_SIZE]; /* with no path, it is for a page */
    struct buf text;
    bool under_way;
    char tournament[UI_ROOM_SIZE];
    const char *format;

    /* For a list: the rounds of its latest page, and the words that ask for the next. */
    struct round_ref rounds[UI_MAX_LISTED];
    size_t round_count, next_round;
    char next_page[UI_LINE_SIZE];
    int64_t saved, missing;
};

void save_forget(struct ui_session *session)
{
    if (session->saving)
        buf_free(&session->saving->text);
    free(session->saving);
    session->saving = NULL;
}

bool save_is_under_way(const struct ui_session *session)
{
    return session->saving && session->saving->under_way;
}

void save_give_up(struct ui_session *session, const char *why)
{
    if (session->piped && *session->saving->path)
        session_fail(session, why);
    else
        session_refuse(session, "%s", why);
    save_forget(session);
}

static void on_refused(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    save_give_up(session, json_get_string(reply, "message", "The server refused that."));
}

static void tell_saved(struct ui_session *session)
{
    const struct saving *saving = session->saving;
    struct buf count = {0};
    if (saving->saved > 0)
        phrase_count(saving->saved, "round", &count);
    session_notify(session, "Saved %s to %s.", count.len > 0 ? buf_text(&count) : "it",
                   saving->path);
    buf_free(&count);
}

static void fail_for_missing(struct ui_session *session, const char *outcome)
{
    struct buf why = {0};
    buf_add_text(&why, "The server could not give ");
    phrase_count(session->saving->missing, "round", &why);
    buf_printf(&why, "%s.", outcome);
    save_give_up(session, buf_text(&why));
    buf_free(&why);
}

static void on_replace_answer(struct ui_session *session, const char *answer);

static void write_file(struct ui_session *session, bool replace)
{
    const struct saving *saving = session->saving;
    int error = session->saver(saving->path, buf_text(&saving->text), saving->text.len, replace);
    if (error == EEXIST && !replace && session->scripted) {
        fail_for_missing(session, ", so the file is left as it was");
    } else if (error == EEXIST && !replace) {
        session_question(session, QUESTION_YES_NO, on_replace_answer,
                         "%s%.100s exists. Replace it? (y/n):",
                         saving->missing > 0 ? "Some rounds are missing, and " : "", saving->path);
    } else if (error != 0) {
        char why[UI_LINE_SIZE];
        snprintf(why, sizeof why, "Cannot save to %.400s: %s.", saving->path, strerror(error));
        save_give_up(session, why);
    } else {
        tell_saved(session);
        if (saving->missing > 0)
            fail_for_missing(session, " more");
        save_forget(session);
    }
}

static void on_replace_answer(struct ui_session *session, const char *answer)
{
    if (words_mean_yes(answer))
        write_file(session, true);
    else
        save_forget(session);
}

static void show_page(struct ui_session *session)
{
    const struct saving *saving = session->saving;
    struct page *page = page_new("Tournament %s as text", saving->tournament);
    page_add_text(page, PAGE_ROW, buf_text(&saving->text));
    if (page->is_cut)
        session_notify(session,
                       "Only the start fits here. For all of it, type in bgclient: save %s",
                       saving->what);
    model_open_page(&session->model, page);
    save_forget(session);
}

static void finish(struct ui_session *session)
{
    struct saving *saving = session->saving;
    saving->under_way = false;
    if (saving->text.len == 0 && saving->missing > 0)
        fail_for_missing(session, ", so nothing was saved");
    else if (saving->text.len == 0)
        save_give_up(session, "There is no round to save.");
    else if (*saving->path)
        write_file(session, session->scripted && saving->missing == 0);
    else
        show_page(session);
}

static void on_tournament_text(struct ui_session *session, const struct pending *pending,
                               const cJSON *reply);

static void ask_for_tournament(struct ui_session *session, const char *after)
{
    request_begin(session, "tournament_export", on_tournament_text)->on_error = on_refused;
    json_string(&session->requests, "tournament", session->saving->tournament);
    json_string(&session->requests, "format", session->saving->format);
    if (*after)
        json_string(&session->requests, "after", after);
    request_end(session);
}

/* False, having given up, if that is too much. */
static bool add_text(struct ui_session *session, const cJSON *reply)
{
    buf_add_text(&session->saving->text, json_get_string(reply, "text", ""));
    if (session->saving->text.len <= MOST_FILE_BYTES)
        return true;
    save_give_up(session, "That is too much for one file. Ask for fewer rounds.");
    return false;
}

static void on_tournament_text(struct ui_session *session, const struct pending *pending,
                               const cJSON *reply)
{
    (void)pending;
    if (!add_text(session, reply))
        return;
    const char *next = json_get_string(reply, "next", "");
    /* A page is given a line more than it holds, so that it knows itself to be cut. */
    bool overfills_page = session->saving->text.len > UI_PAGE_BYTES + UI_RULES_SIZE;
    if (*next && (*session->saving->path || !overfills_page))
        ask_for_tournament(session, next);
    else
        finish(session);
}

static void go_on_with_rounds(struct ui_session *session);

static void on_round(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct saving *saving = session->saving;
    if (saving->saved++ > 0)
        buf_add_char(&saving->text, '\n');
    if (add_text(session, reply))
        go_on_with_rounds(session);
}

/* One round that cannot be replayed any more does not cost a list the others. But a passing fault
 * has the same code, so such a list counts as a failure, and replaces no file unasked. */
static void on_round_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    struct saving *saving = session->saving;
    if (saving->round_count == 1 && saving->saved == 0) {
        on_refused(session, pending, reply);
        return;
    }
    saving->missing++;
    go_on_with_rounds(session);
}

static void on_list(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct saving *saving = session->saving;
    saving->round_count = saving->next_round = 0;
    JSON_IN_EACH (round, reply, "rounds", UI_MAX_LISTED) {
        struct round_ref *ref = &saving->rounds[saving->round_count++];
        json_in_word(ref->room, sizeof ref->room, json_get(round, "room"));
        ref->round = json_in_natural(round, "round");
    }
    char cursor[UI_WORD_SIZE];
    json_in_word(cursor, sizeof cursor, json_get(reply, "next"));
    snprintf(saving->next_page, sizeof saving->next_page, "%s %s", pending->text, cursor);
    if (!*cursor)
        saving->next_page[0] = '\0';
    go_on_with_rounds(session);
}

static void ask_for_list(struct ui_session *session, const char *words)
{
    struct pending *pending = past_begin(session, words, on_list);
    if (!pending) {
        save_give_up(session, "Nothing was saved.");
        return;
    }
    pending->on_error = on_refused;
    request_end(session);
}

static void go_on_with_rounds(struct ui_session *session)
{
    struct saving *saving = session->saving;
    if (saving->next_round < saving->round_count) {
        const struct round_ref *ref = &saving->rounds[saving->next_round++];
        request_begin_in(session, "export", ref->room, on_round)->on_error = on_round_refused;
        if (ref->round > 0)
            json_int(&session->requests, "round", ref->round);
        request_end(session);
    } else if (*saving->next_page) {
        ask_for_list(session, saving->next_page);
    } else {
        finish(session);
    }
}

static void gather_tournament(struct ui_session *session, const char *format, const char *code)
{
    struct saving *saving = session->saving;
    saving->format = format;
    text_copy(saving->tournament, sizeof saving->tournament,
              *code ? code : session->model.tournament);
    if (*saving->tournament)
        ask_for_tournament(session, "");
    else
        save_give_up(session, "Which tournament? Give its code too.");
}

static void gather(struct ui_session *session)
{
    struct saving *saving = session->saving;
    const char *rest = saving->what;
    char kind[UI_WORD_SIZE];
    words_take(&rest, kind, sizeof kind);
    saving->under_way = true;
    if (words_equal(kind, "past")) {
        ask_for_list(session, rest);
    } else if (words_index("results rounds", kind) >= 0) {
        gather_tournament(session, words_equal(kind, "results") ? "csv" : "rounds", rest);
    } else if (history_find_round(session, (struct said){.word = "save", .rest = saving->what},
                                  &saving->rounds[0])) {
        saving->round_count = 1;
        go_on_with_rounds(session);
    } else {
        save_give_up(session, "Nothing was saved.");
    }
}

static void begin(struct ui_session *session, const char *what, size_t len)
{
    save_forget(session);
    session->saving = alloc_zeroed(1, sizeof *session->saving);
    text_copy(session->saving->what, MIN(len + 1, sizeof session->saving->what), what);
}

void save_to_page(struct ui_session *session, const char *words)
{
    if (save_is_under_way(session))
        return;
    begin(session, words, strlen(words));
    gather(session);
}

static void on_path(struct ui_session *session, const char *path)
{
    size_t len = strlen(path);
    bool quoted = len > 2 && path[0] == '"' && path[len - 1] == '"';
    text_copy(session->saving->path, MIN(quoted ? len - 1 : len + 1, (size_t)UI_LINE_SIZE),
              path + quoted);
    if (*path)
        gather(session);
    else
        save_forget(session);
}

/* Where the word "to" stands, or the end. */
static const char *find_to(const char *words)
{
    char word[UI_WORD_SIZE];
    for (const char *rest = words; words_take(&rest, word, sizeof word); words = rest)
        if (words_equal(word, "to"))
            break;
    return words;
}

void save_to_file(struct ui_session *session, struct said said)
{
    if (!session->saver) {
        session_refuse(session,
                       "Only bgclient can save a file. To see a round as text, type export.");
        return;
    }
    if (save_is_under_way(session))
        return;
    const char *path = find_to(said.rest);
    size_t len = (size_t)(path - said.rest);
    begin(session, said.rest, len - (len > 0 && *path));
    words_take(&path, (char[UI_WORD_SIZE]){0}, UI_WORD_SIZE);
    /* No path comes from a button or a list, as the server has a say in their words. */
    if (*path && said.typed)
        on_path(session, path);
    else
        session_question(session, QUESTION_TEXT, on_path, "Save to file:");
}
