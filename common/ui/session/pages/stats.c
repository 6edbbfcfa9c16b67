#include "ui/session/pages/stats.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/view.h"
#include "ui/setup/setup_request.h"
#include "ui/setup/setup_words.h"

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
    JSON_IN_EACH (entry, reply, "cells", MOST_CELLS) {
        size_t cell = (size_t)json_in_natural(entry, "cell");
        if (cell < page->heat_count)
            page->heat[cell] = (uint8_t)percent(json_in_natural(entry, "taken"), rounds);
    }
    page_add(page, PAGE_PROSE, "The board shows how often each cell was taken, in percent.");
}

static void name_opening(struct page *page, const cJSON *reply, const char *key, const char *label)
{
    const char *move = json_get_string(reply, key, NULL);
    for (const cJSON *row = json_first(reply, "openings"); move && row; row = row->next) {
        if (strcmp(json_get_string(row, "move", ""), move) != 0)
            continue;
        int played = json_in_natural(row, "played");
        page_add(page, PAGE_PROSE, "%s opening: %.23s (played in %d round%s, and won %d%%).", label,
                 move, played, played == 1 ? "" : "s",
                 percent(json_in_natural(row, "won"), played));
        return;
    }
}

static void add_openings(struct page *page, const cJSON *reply)
{
    name_opening(page, reply, "popular", "Most popular");
    name_opening(page, reply, "best", "Best");
    if (!json_get(reply, "best"))
        page_add(page, PAGE_PROSE, "Best opening: too few rounds to say.");
    page_add(page, PAGE_HEADING, "%-8s %6s %5s %5s %5s", "Opening", "played", "won", "drawn",
             "lost");
    JSON_IN_EACH (row, reply, "openings", OPENINGS_SHOWN)
        page_add(page, PAGE_ROW, "%-8.23s %6d %5d %5d %5d", json_get_string(row, "move", ""),
                 json_in_natural(row, "played"), json_in_natural(row, "won"),
                 json_in_natural(row, "drawn"), json_in_natural(row, "lost"));
}

enum population { BY_PEOPLE, BY_BOTS, BY_ALL, BY_PEOPLE_OR_ELSE_ALL };
static const char *const populations[] = {"people", "bots", "all", NULL};

/* Adds the words that name its game and options in a command. */
static void spell_game(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->game->id);
    for (size_t i = 0; i < setup->game->option_count; i++)
        if (*setup->values[i])
            buf_printf(out, " %s %s", setup->game->options[i].name, setup->values[i]);
}

/* False, having said why, if the words name no game. Without words it is the one in view, or else
 * the one last played. */
static bool choose_game(struct ui_session *session, const char *words, struct setup *setup)
{
    const struct catalog *catalog = &session->model.catalog;
    struct terms terms;
    if (!session_terms_in_view(session, &terms))
        terms = session->last_played;
    char first[UI_WORD_SIZE];
    bool names_game = words_at(words, 0, first, sizeof first) && catalog_game(catalog, first);
    setup_init(setup, SETUP_STATS, catalog, names_game ? NULL : &terms);
    if (!setup_change(setup, words))
        session_refuse(session, "%s", setup->error);
    return !*setup->error;
}

static void offer_other_stats(struct page *page, const char *game, enum population by)
{
    static const char *const labels[] = {"People", "With bots", "All rounds"};
    page_add_button(page, "Game or size", "stats %s %s change", game, populations[by]);
    for (enum population other = BY_PEOPLE; other <= BY_ALL; other++)
        if (other != by)
            page_add_button(page, labels[other], "stats %s %s", game, populations[other]);
}

static void ask_stats(struct ui_session *session, const struct setup *setup, enum population by);

/* `pending->text` spells the game, and `pending->number` is the population. */
static void on_stats(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    static const char *const whose[] = {"between people", "with bots", "in all"};
    int rounds = json_in_natural(reply, "rounds");
    struct setup setup;
    if (!choose_game(session, pending->text, &setup))
        return;
    if (rounds == 0 && pending->number == BY_PEOPLE_OR_ELSE_ALL) {
        ask_stats(session, &setup, BY_ALL);
        return;
    }
    enum population by =
        pending->number == BY_PEOPLE_OR_ELSE_ALL ? BY_PEOPLE : (enum population)pending->number;
    struct buf game = {0};
    setup_describe(&setup, &game);
    struct page *page =
        page_new("%s: %d round%s %s", buf_text(&game), rounds, rounds == 1 ? "" : "s", whose[by]);
    buf_free(&game);
    if (rounds > 0) {
        read_heat(page, reply, rounds);
        add_openings(page, reply);
    } else {
        page_add(page, PAGE_PROSE, "Play one, and it will be counted here.");
    }
    offer_other_stats(page, pending->text, by);
    model_open_page(&session->model, page);
}

static void ask_stats(struct ui_session *session, const struct setup *setup, enum population by)
{
    struct pending *pending = request_begin(session, "stats", on_stats);
    struct buf game = {0};
    spell_game(setup, &game);
    text_copy(pending->text, sizeof pending->text, buf_text(&game));
    buf_free(&game);
    pending->number = (int)by;
    setup_request_write(setup, &session->requests);
    json_string(&session->requests, "by",
                populations[by == BY_PEOPLE_OR_ELSE_ALL ? BY_PEOPLE : by]);
    request_end(session);
}

void stats_show(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    bool bots = model->room ? ui_room_has_bots(model->room) : session->last_had_bots && !*said.rest;
    enum population by = bots ? BY_ALL : BY_PEOPLE_OR_ELSE_ALL;
    bool wants_form = false;
    struct buf game = {0};
    char word[UI_WORD_SIZE];
    while (words_take(&said.rest, word, sizeof word)) {
        if (text_index(populations, word) >= 0)
            by = (enum population)text_index(populations, word);
        else if (words_equal(word, "change"))
            wants_form = true;
        else
            buf_printf(&game, "%s ", word);
    }
    struct setup setup;
    bool chosen = choose_game(session, buf_text(&game), &setup);
    buf_free(&game);
    if (chosen && wants_form) {
        model_close_setup(model);
        model->setup = alloc_copy(&setup, sizeof setup);
        session->population = (int)by;
    } else if (chosen) {
        ask_stats(session, &setup, by);
    }
}

void stats_accept_setup(struct ui_session *session)
{
    ask_stats(session, session->model.setup, (enum population)session->population);
    model_close_setup(&session->model);
}

/* Rounded, and kept within what a column can show. */
static int read_rating(const cJSON *object, const char *key)
{
    double rating = json_get_real(object, key, 0);
    return rating > 0 && rating < 1e5 ? (int)(rating + 0.5) : 0;
}

static void offer_other_leaders(struct page *page, const struct catalog *catalog, size_t index)
{
    size_t count = catalog->game_count;
    page_add_button(page, "Next game", "leaders %s", catalog->games[(index + 1) % count].id);
    page_add_button(page, "Previous game", "leaders %s",
                    catalog->games[(index + count - 1) % count].id);
}

#define PROVISIONAL "A rating with ? is provisional: it rests on too few recent rounds."

static const char *rating_mark(const cJSON *object)
{
    return json_get_bool(object, "provisional") ? "?" : "";
}

/* Returns the last rank that it gave. */
static int add_leaders(struct page *page, const cJSON *reply, bool provisional, int rank)
{
    JSON_IN_EACH (leader, reply, "leaders", UI_MAX_LISTED)
        if (json_get_bool(leader, "provisional") == provisional)
            page_add(page, PAGE_ROW, "%4d  %-20.20s %6d%1s %5d %7d", ++rank,
                     json_get_string(leader, "name", ""), read_rating(leader, "rating"),
                     rating_mark(leader), read_rating(leader, "deviation"),
                     json_in_natural(leader, "rounds"));
    return rank;
}

/* `pending->text` is the game's id. */
static void on_leaders(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    const struct catalog *catalog = &session->model.catalog;
    const struct catalog_game *game = catalog_game(catalog, pending->text);
    if (!game)
        return;
    struct page *page = page_new("The leaders in %s", game->title);
    offer_other_leaders(page, catalog, (size_t)(game - catalog->games));
    if (json_first(reply, "leaders"))
        page_add(page, PAGE_HEADING, "%4s  %-20s %6s  %5s %7s", "", "Name", "rating", "+/-",
                 "rounds");
    int established = add_leaders(page, reply, false, 0);
    int rank = add_leaders(page, reply, true, established);
    if (rank > established)
        page_add(page, PAGE_PROSE, PROVISIONAL);
    if (rank == 0)
        page_add(page, PAGE_PROSE, "Nobody has a rating yet. %s a rated round.",
                 session->model.account ? "Play" : "Register, and play");
    model_open_page(&session->model, page);
}

void stats_leaders(struct ui_session *session, struct said said)
{
    struct setup setup;
    if (!choose_game(session, said.rest, &setup))
        return;
    struct pending *pending = request_begin(session, "leaders", on_leaders);
    text_copy(pending->text, sizeof pending->text, setup.game->id);
    json_string(&session->requests, "game", setup.game->id);
    request_end(session);
}

static void add_record(struct page *page, const cJSON *record, const struct catalog *catalog)
{
    char rating[UI_WORD_SIZE] = "-";
    if (json_get(record, "rating"))
        snprintf(rating, sizeof rating, "%d%s +/- %d", read_rating(record, "rating"),
                 rating_mark(record), read_rating(record, "deviation"));
    page_add(page, PAGE_ROW, "%-20.20s %6d %6d %6d  %s",
             catalog_title(catalog, json_get_string(record, "game", "")),
             json_in_natural(record, "won"), json_in_natural(record, "drawn"),
             json_in_natural(record, "lost"), rating);
}

static void offer_player(struct page *page, const cJSON *profile, const struct model *model)
{
    char name[UI_WORD_SIZE];
    json_in_word(name, sizeof name, json_get(profile, "name"));
    if (!words_equal(name, model->name))
        page_add_button(page, "Challenge", "challenge %s %s", name, model_picked_game(model)->id);
    if (!model->catalog.first_release)
        page_add_button(page, "Past rounds", "past player %s", name);
}

static void on_profile(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("%.20s (%s, %s)", json_get_string(reply, "name", ""),
                                 json_get_bool(reply, "account") ? "account" : "guest",
                                 json_get_bool(reply, "online") ? "online" : "offline");
    if (json_first(reply, "games"))
        page_add(page, PAGE_HEADING, "%-20s %6s %6s %6s  rating", "Game", "won", "drawn", "lost");
    else
        page_add(page, PAGE_PROSE, "No finished rounds yet.");
    bool provisional = false;
    JSON_IN_EACH (record, reply, "games", UI_MAX_GAMES) {
        add_record(page, record, &session->model.catalog);
        provisional |= *rating_mark(record) != '\0';
    }
    if (provisional)
        page_add(page, PAGE_PROSE, PROVISIONAL);
    offer_player(page, reply, &session->model);
    model_open_page(&session->model, page);
}

void stats_profile(struct ui_session *session, struct said said)
{
    request_begin(session, "profile", on_profile);
    if (*said.rest)
        json_string(&session->requests, "name", said.rest);
    request_end(session);
}
