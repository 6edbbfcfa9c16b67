#include "ui/session/pages/home.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/model/agenda.h"
#include "ui/model/ways.h"
#include "ui/session/pages/lists.h"

static void list_ways(struct model *model, const struct catalog_game *game)
{
    struct page *page = page_new("Play %s", game->title);
    const struct way *way;
    for (size_t i = 0; (way = ways_at(i)); i++) {
        char command[UI_PHRASE_SIZE];
        snprintf(command, sizeof command, "%s %s", way->command, game->id);
        page_add_choice(page, command, "%s (%s)", way->label, way->summary);
    }
    model_open_page(model, page);
}

void home_game(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    const struct catalog_game *game = catalog_guess(&model->catalog, said.rest);
    if (!game) {
        lists_games(session, said);
        return;
    }
    text_copy(model->game, sizeof model->game, game->id);
    /* The full screen's Home has the ways under the game that is picked. */
    if (!session->full_screen || model_location(model) != AT_HOME)
        list_ways(model, game);
}

void home_waiting(struct ui_session *session, struct said said)
{
    (void)said;
    struct model *model = &session->model;
    model->writers[0] = '\0';
    struct page *page = agenda_waiting(model);
    struct page_line line;
    for (size_t cursor = 0; model->missed && page_next(model->missed, &cursor, &line);)
        if (!*line.command)
            page_add(page, line.style, "%s", line.text);
    if (page->lines.len == 0)
        page_add(page, PAGE_PROSE, "Nothing is.");
    page_add_section(page, agenda_others(model));
    model_open_page(model, page);
}

void home_more(struct ui_session *session)
{
    static const char *const entries[][2] = {
        {"join", "Join a room by its code"},
        {"watch", "Watch a room"},
        {"waiting", "What waits for you"},
        {"tournaments", "Tournaments"},
        {"who", "Who is online"},
        {"past", "Your past rounds"},
        {"stats", "Statistics"},
        {"leaders", "Leaders"},
        {"profile", "Your profile"},
        {"token", "Your token"},
    };
    struct model *model = &session->model;
    struct page *page = page_new("More");
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        page_add_choice(page, entries[i][0], "%s", entries[i][1]);
    page_add_choice(page, model->account ? "password" : "register", "%s",
                    model->account ? "Change your password" : "Register your name");
    page_add_choice(page, "help all", "Every command");
    model_open_page(model, page);
}
