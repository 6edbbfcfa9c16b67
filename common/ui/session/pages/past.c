#include "ui/session/pages/past.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/pages/paging.h"

enum filter { BY_NAME, BY_GAME, BY_ROOM, BY_TOURNAMENT, FILTER_COUNT };
static const char *const filter_words[] = {"player", "game", "room", "tournament", NULL};
static const char *const filter_fields[] = {"name", "game", "room", "tournament"};

struct query {
    char filters[FILTER_COUNT][UI_ROOM_SIZE];
    char after[UI_ROOM_SIZE];
};

/* A filter with no value is for whatever is being looked at. */
static const char *filter_in_view(const struct model *model, enum filter filter)
{
    if (filter == BY_TOURNAMENT)
        return model->tournament;
    return filter == BY_ROOM && model->room ? model->room->id : "";
}

static bool read_query(const struct model *model, const char *words, struct query *query)
{
    *query = (struct query){0};
    const struct catalog_game *titled =
        strchr(words, ' ') ? catalog_guess(&model->catalog, words) : NULL;
    words = titled ? titled->id : words;
    char word[UI_ROOM_SIZE];
    while (words_take(&words, word, sizeof word)) {
        int filter = text_index(filter_words, word);
        if (filter < 0 && paging_is_cursor(word)) {
            memcpy(query->after, word, sizeof word);
            continue;
        }
        if (filter < 0)
            filter = catalog_game(&model->catalog, word) ? BY_GAME : BY_NAME;
        else if (!words_take(&words, word, sizeof word))
            text_copy(word, sizeof word, filter_in_view(model, (enum filter)filter));
        const struct catalog_game *game = catalog_guess(&model->catalog, word);
        if (!*word || *query->filters[filter])
            return false;
        text_copy(query->filters[filter], UI_ROOM_SIZE,
                  filter == BY_GAME && game ? game->id : word);
    }
    return true;
}

static void spell_filters(const struct query *query, struct buf *out)
{
    for (size_t i = 0; i < FILTER_COUNT; i++)
        if (*query->filters[i])
            buf_printf(out, " %s %s", filter_words[i], query->filters[i]);
}

/* `pending->text` spells the filters, each after a space. */
struct pending *past_begin(struct ui_session *session, const char *words, reply_handler *on_ok)
{
    struct query query;
    if (!read_query(&session->model, words, &query)) {
        session_refuse(
            session, "After past, give any of: player NAME, game GAME, room CODE, tournament CODE");
        return NULL;
    }
    struct buf filters = {0};
    spell_filters(&query, &filters);
    struct pending *pending = NULL;
    if (filters.len == 0 || session_require(session, !session->model.catalog.first_release)) {
        pending = paging_begin(session, "past", query.after, on_ok);
        text_copy(pending->text, sizeof pending->text, buf_text(&filters));
        for (size_t i = 0; i < FILTER_COUNT; i++)
            if (*query.filters[i])
                json_string(&session->requests, filter_fields[i], query.filters[i]);
    }
    buf_free(&filters);
    return pending;
}

static void describe_fault(const cJSON *fault, struct buf *out)
{
    buf_printf(out, "%.20s", json_get_string(fault, "player", ""));
    if (words_equal(json_get_string(fault, "kind", ""), "refused"))
        buf_printf(out, "'s last move, %.40s, was refused", json_get_string(fault, "move", "?"));
    buf_printf(out, ": %.200s", json_get_string(fault, "message", ""));
}

void past_tell_faults(struct ui_session *session, const cJSON *round)
{
    JSON_IN_EACH (fault, round, "faults", ROOM_MAX_TEAMS) {
        struct buf text = {0};
        describe_fault(fault, &text);
        session_notify(session, "%s", buf_text(&text));
        buf_free(&text);
    }
}

static const char *my_outcome(const cJSON *round)
{
    const cJSON *result = json_get(round, "result");
    if (!json_first(result, "winners"))
        return json_get_bool(result, "void") ? "-" : "drew";
    if (playback_was_shared(round) || !json_get(round, "team"))
        return "-";
    return json_in_has_int(result, "winners", json_in_natural(round, "team")) ? "won" : "lost";
}

/* In other people's rounds it marks the winners. */
static void add_round(struct page *page, const char *lead, const cJSON *round,
                      const struct catalog *catalog)
{
    char room[UI_ROOM_SIZE], command[UI_PHRASE_SIZE];
    json_in_word(room, sizeof room, json_get(round, "room"));
    snprintf(command, sizeof command, "history %s %d", room, json_in_natural(round, "round"));

    struct terms terms;
    terms_read(&terms, round);
    terms.rated = json_get_bool(round, "rated");
    struct buf text = {0};
    terms_describe(&terms, catalog, &text);
    for (size_t i = 0; i < json_in_count(round, "players", ROOM_MAX_TEAMS); i++) {
        buf_add_text(&text, i > 0 ? " vs " : ": ");
        playback_name_team(round, i, &text);
        if (!json_get(round, "team") &&
            json_in_has_int(json_get(round, "result"), "winners", (int)i + 1))
            buf_add_text(&text, " (won)");
    }
    page_add_choice(page, command, "%s%s", lead, buf_text(&text));
    JSON_IN_EACH (fault, round, "faults", ROOM_MAX_TEAMS) {
        buf_clear(&text);
        describe_fault(fault, &text);
        page_add(page, PAGE_ROW, "     %s", buf_text(&text));
    }
    buf_free(&text);
}

void past_add_ended(struct page *page, const cJSON *event, const struct catalog *catalog)
{
    char lead[UI_PHRASE_SIZE];
    const char *outcome = my_outcome(event);
    snprintf(lead, sizeof lead, "Ended%s%s %.40s: ", *outcome == '-' ? "" : ", you ",
             *outcome == '-' ? "" : outcome, json_get_string(json_get(event, "result"), "how", ""));
    add_round(page, lead, event, catalog);
}

static void on_past(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct page *page = *pending->text ? page_new("Past rounds of%s (times in UTC)", pending->text)
                                       : page_new("Your past rounds (times in UTC)");
    JSON_IN_EACH (round, reply, "rounds", UI_MAX_LISTED) {
        char date[PAGING_DATE_SIZE], lead[UI_PHRASE_SIZE];
        paging_date(date, round, "ended");
        snprintf(lead, sizeof lead, "%s  %-4s  ", date, my_outcome(round));
        add_round(page, lead, round, &session->model.catalog);
    }
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "%s",
                 *pending->text ? "There are none that you may read."
                                : "You have not finished a round yet.");
    else if (session->saver)
        page_add_button(page, "Save all", "save past%s", pending->text);
    struct buf command = {0};
    buf_printf(&command, "past%s", pending->text);
    paging_open(session, page, buf_text(&command), reply);
    buf_free(&command);
}

void past_list(struct ui_session *session, struct said said)
{
    if (past_begin(session, said.rest, on_past))
        request_end(session);
}
