#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/intake.h"
#include "ui/session/parts.h"
#include "ui/view.h"
#include "ui/words.h"

enum { OPENINGS_SHOWN = 9, MOST_CELLS = UI_VIEW_MAX_SPAN * UI_VIEW_MAX_SPAN };

static int percent(int64_t part, int64_t whole)
{
    return whole > 0 ? (int)((MIN(part, whole) * 100 + whole / 2) / whole) : 0;
}

static void read_heat(struct page *page, const cJSON *reply, int rounds)
{
    struct ui_view *view = ui_view_parse(json_get(reply, "view"));
    const struct ui_grid *grid = view ? ui_view_grid(view) : NULL;
    if (!grid || !json_first(reply, "cells")) {
        free(view);
        return;
    }
    page->view = view;
    page->heat_count = grid->rows * grid->cols;
    page->heat = alloc_zeroed(page->heat_count, sizeof *page->heat);
    INTAKE_EACH (entry, reply, "cells", MOST_CELLS) {
        size_t cell = (size_t)intake_natural(entry, "cell");
        if (cell < page->heat_count)
            page->heat[cell] = (uint8_t)percent(intake_natural(entry, "taken"), rounds);
    }
    page_add(page, PAGE_PROSE, "The board shows how often each cell was taken, in percent.");
}

static void name_opening(struct page *page, const cJSON *reply, const char *key, const char *label)
{
    const char *move = json_get_string(reply, key, NULL);
    for (const cJSON *row = json_first(reply, "openings"); move && row; row = row->next) {
        if (strcmp(json_get_string(row, "move", ""), move) != 0)
            continue;
        int played = intake_natural(row, "played");
        page_add(page, PAGE_PROSE, "%s opening: %.23s (played in %d round%s, and won %d%%).", label,
                 move, played, played == 1 ? "" : "s", percent(intake_natural(row, "won"), played));
        return;
    }
}

static void add_openings(struct page *page, const cJSON *reply)
{
    name_opening(page, reply, "popular", "Most popular");
    name_opening(page, reply, "best", "Best");
    page_add(page, PAGE_HEADING, "%-8s %6s %5s %5s %5s", "Opening", "played", "won", "drawn",
             "lost");
    INTAKE_EACH (row, reply, "openings", OPENINGS_SHOWN)
        page_add(page, PAGE_ROW, "%-8.23s %6d %5d %5d %5d", json_get_string(row, "move", ""),
                 intake_natural(row, "played"), intake_natural(row, "won"),
                 intake_natural(row, "drawn"), intake_natural(row, "lost"));
}

static const char *const populations[] = {"people", "bots", "all", NULL};

/* `ask->text` describes the game, and `ask->number` is the population. */
static void on_stats(struct ui_session *session, const struct ask *ask, const cJSON *reply)
{
    static const char *const whose[] = {"between people", "with bots", "in all"};
    int rounds = intake_natural(reply, "rounds");
    struct page *page = page_new("%s: %d round%s %s", ask->text, rounds, rounds == 1 ? "" : "s",
                                 whose[ask->number]);
    if (rounds > 0) {
        read_heat(page, reply, rounds);
        add_openings(page, reply);
    }
    if (ask->number == 0)
        page_add(page, PAGE_PROSE, "For rounds with bots, add bots or all to the command.");
    else if (rounds == 0)
        page_add(page, PAGE_PROSE, "Play one, and it will be counted here.");
    model_open_page(&session->model, page);
}

/* False, having said why, if the words name no game. */
static bool choose_game(struct ui_session *session, const char *words, struct setup *setup)
{
    struct terms terms;
    bool in_view = session_terms_in_view(session, &terms);
    setup_init(setup, SETUP_STATS, &session->model.catalog, in_view ? &terms : NULL);
    if (!setup_change(setup, words))
        session_refuse(session, "%s", setup->error);
    return !*setup->error;
}

static bool faces_bots(const struct ui_room *room)
{
    for (size_t i = 0; room && i < room->team_count; i++)
        for (size_t k = 0; k < room->teams[i].member_count; k++)
            if (room->teams[i].members[k].bot)
                return true;
    return false;
}

void figures_stats(struct ui_session *session, struct said said)
{
    int by = faces_bots(session->model.room) ? text_index(populations, "all") : 0;
    struct buf text = {0};
    char word[UI_WORD_SIZE];
    while (words_take(&said.rest, word, sizeof word)) {
        if (text_index(populations, word) >= 0)
            by = text_index(populations, word);
        else
            buf_printf(&text, "%s ", word);
    }
    struct setup setup;
    if (choose_game(session, buf_text(&text), &setup)) {
        struct ask *ask = ask_begin(session, "stats", on_stats);
        buf_clear(&text);
        setup_describe(&setup, &text);
        text_copy(ask->text, sizeof ask->text, buf_text(&text));
        ask->number = by;
        setup_write(&setup, &session->requests);
        json_string(&session->requests, "by", populations[by]);
        ask_end(session);
    }
    buf_free(&text);
}

/* Rounded, and kept within what a column can show. */
static int read_rating(const cJSON *object, const char *key)
{
    double rating = json_get_real(object, key, 0);
    return rating > 0 && rating < 1e5 ? (int)(rating + 0.5) : 0;
}

static void on_leaders(struct ui_session *session, const struct ask *ask, const cJSON *reply)
{
    struct page *page = page_new("The leaders in %s", ask->text);
    int rank = 0;
    INTAKE_EACH (leader, reply, "leaders", UI_MAX_LISTED) {
        if (rank == 0)
            page_add(page, PAGE_HEADING, "%4s  %-20s %6s %5s %7s", "", "Name", "rating", "+/-",
                     "rounds");
        page_add(page, PAGE_ROW, "%4d  %-20.20s %6d %5d %7d", ++rank,
                 json_get_string(leader, "name", ""), read_rating(leader, "rating"),
                 read_rating(leader, "deviation"), intake_natural(leader, "rounds"));
    }
    if (rank == 0)
        page_add(page, PAGE_PROSE, "Nobody has a rating yet. Register, and play a rated round.");
    model_open_page(&session->model, page);
}

void figures_leaders(struct ui_session *session, struct said said)
{
    struct setup setup;
    if (!choose_game(session, said.rest, &setup))
        return;
    struct ask *ask = ask_begin(session, "leaders", on_leaders);
    text_copy(ask->text, sizeof ask->text, setup.game->title);
    json_string(&session->requests, "game", setup.game->id);
    ask_end(session);
}

static void add_record(struct page *page, const cJSON *record, const struct catalog *catalog)
{
    char rating[UI_WORD_SIZE] = "-";
    if (json_get(record, "rating"))
        snprintf(rating, sizeof rating, "%d +/- %d", read_rating(record, "rating"),
                 read_rating(record, "deviation"));
    page_add(page, PAGE_ROW, "%-20.20s %6d %6d %6d  %s",
             catalog_title(catalog, json_get_string(record, "game", "")),
             intake_natural(record, "won"), intake_natural(record, "drawn"),
             intake_natural(record, "lost"), rating);
}

static void on_profile(struct ui_session *session, const struct ask *ask, const cJSON *reply)
{
    (void)ask;
    struct page *page = page_new("%.20s (%s, %s)", json_get_string(reply, "name", ""),
                                 json_get_bool(reply, "account") ? "account" : "guest",
                                 json_get_bool(reply, "online") ? "online" : "offline");
    if (json_first(reply, "games"))
        page_add(page, PAGE_HEADING, "%-20s %6s %6s %6s  rating", "Game", "won", "drawn", "lost");
    else
        page_add(page, PAGE_PROSE, "No finished rounds yet.");
    INTAKE_EACH (record, reply, "games", UI_MAX_GAMES)
        add_record(page, record, &session->model.catalog);
    model_open_page(&session->model, page);
}

void figures_profile(struct ui_session *session, struct said said)
{
    ask_begin(session, "profile", on_profile);
    if (*said.rest)
        json_string(&session->requests, "name", said.rest);
    ask_end(session);
}
