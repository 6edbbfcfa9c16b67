#include "ui/session/pages/lists.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"
#include "ui/session/pages/paging.h"
#include "ui/session/pages/stats.h"

static struct pending *ask_for_page(struct ui_session *session, const char *type, const char *after,
                                    reply_handler *on_ok)
{
    struct pending *pending = paging_begin(session, type, after, on_ok);
    request_end(session);
    return pending;
}

/* Only those with that verb, unless it is NULL; each opened by `verb`, unless that is. */
static void add_listed(struct page *page, const struct listing *listing, const char *only,
                       const char *verb)
{
    for (size_t i = 0; i < listing->entries.count; i++) {
        const struct listed *listed = listing->entries.items[i];
        char command[UI_PHRASE_SIZE];
        snprintf(command, sizeof command, "%s %s", verb ? verb : listed->verb, listed->id);
        if (!only || words_equal(listed->verb, only))
            page_add_choice(page, command, "%s  %s", listed->id, listed->text);
    }
}

/* `pending->text` is the command: join, watch or rooms. */
static void on_rooms(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    bool to_watch = words_equal(pending->text, "watch"),
         to_join = words_equal(pending->text, "join");
    struct listing listing = {0};
    listing_read(&listing, LISTING_ROOMS, reply, &session->model.catalog);
    struct page *page = page_new("Public rooms%s", to_join ? " with a free place" : "");
    add_listed(page, &listing, to_join ? "join" : NULL, to_watch ? "watch" : NULL);
    page->verb = to_watch ? "watch" : "join";
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "None %s. With a friend's code, type: %s CODE",
                 listing.more ? "on this page" : "at the moment", page->verb);
    listing_free(&listing);
    paging_open(session, page, to_watch ? "rooms watch" : to_join ? "rooms join" : "rooms", reply);
}

/* `pending->number` is the kind. */
static void on_listing(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    enum listing_kind kind = (enum listing_kind)pending->number;
    bool seeks = kind == LISTING_SEEKS;
    struct listing listing = {0};
    listing_read(&listing, kind, reply, &session->model.catalog);
    struct page *page = page_new("%s", seeks ? "Who seeks an opponent" : "Tournaments");
    add_listed(page, &listing, NULL, NULL);
    listing_free(&listing);
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "None at the moment. To be the first, type: %s",
                 seeks ? "seek" : "organise");
    page->verb = seeks ? NULL : "tournament";
    page_add_button(page, seeks ? "Seek one" : "Organise one", "%s %s", seeks ? "seek" : "organise",
                    model_picked_game(&session->model)->id);
    paging_open(session, page, listing_name(kind), reply);
}

void lists_seeks(struct ui_session *session, struct said said)
{
    if (session_require(session, !session->model.catalog.first_release))
        ask_for_page(session, said.word, said.rest, on_listing)->number = LISTING_SEEKS;
}

void lists_tournaments(struct ui_session *session, struct said said)
{
    if (session_require(session, session->model.catalog.has_tournaments))
        ask_for_page(session, said.word, said.rest, on_listing)->number = LISTING_TOURNAMENTS;
}

void lists_rooms(struct ui_session *session, struct said said)
{
    /* A later page says what the first was for. */
    char purpose[UI_WORD_SIZE];
    const char *cursor = said.rest;
    bool says_purpose =
        words_take(&cursor, purpose, sizeof purpose) && words_index("join watch", purpose) >= 0;
    struct pending *pending =
        ask_for_page(session, "rooms", says_purpose ? cursor : said.rest, on_rooms);
    text_copy(pending->text, sizeof pending->text, says_purpose ? purpose : said.word);
}

static void add_player(struct page *page, const cJSON *player, const char *me)
{
    char name[UI_WORD_SIZE], room[UI_ROOM_SIZE], address[UI_TARGET_SIZE], command[UI_PHRASE_SIZE];
    json_in_word(name, sizeof name, json_get(player, "name"));
    json_in_word(room, sizeof room, json_get(player, "room"));
    json_in_text(address, sizeof address, player, "address");
    bool is_me = words_equal(name, me), playing = json_get_bool(player, "playing");
    const char *kind = json_get_bool(player, "bot")       ? "program"
                       : json_get_bool(player, "account") ? "account"
                                                          : "guest";
    const char *verb = is_me ? "profile" : playing && *room ? "watch" : "challenge";
    snprintf(command, sizeof command, "%s %s", verb, words_equal(verb, "watch") ? room : name);
    page_add_choice(page, command, "%-12s %-7s %s%s%s%s%s", name, kind,
                    is_me     ? "you"
                    : playing ? "playing"
                              : "free",
                    *room ? " in " : "", room, *address ? "  " : "", address);
}

static void on_who(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("Online: %d", json_in_natural(reply, "count"));
    JSON_IN_EACH (player, reply, "players", UI_MAX_LISTED)
        add_player(page, player, session->model.name);
    paging_open(session, page, "who", reply);
}

void lists_who(struct ui_session *session, struct said said)
{
    if (*said.rest && !paging_is_cursor(said.rest))
        stats_profile(session, said);
    else
        ask_for_page(session, "who", said.rest, on_who);
}

/* `pending->text` is the game, and `pending->number` whether to add to the open page. */
static void on_rules(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    struct model *model = &session->model;
    const char *title = catalog_title(&model->catalog, pending->text);
    if (pending->number && model->page)
        page_add(model->page, PAGE_HEADING, "The rules of %s", title);
    else
        model_open_page(model, page_new("The rules of %s", title));
    JSON_IN_EACH (game, reply, "games", UI_MAX_GAMES)
        if (words_equal(json_get_string(game, "game", ""), pending->text))
            page_add_text(model->page, PAGE_PROSE, json_get_string(game, "rules", ""));
}

static struct pending *ask_rules(struct ui_session *session, const char *game)
{
    struct pending *pending = ask_for_page(session, "games", "", on_rules);
    text_copy(pending->text, sizeof pending->text, game);
    return pending;
}

void lists_append_rules(struct ui_session *session, const char *game)
{
    ask_rules(session, game)->number = true;
}

void lists_games(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    if (*said.rest)
        session_refuse(session, "There is no game called %s.", said.rest);
    struct page *page = page_new("The games");
    for (size_t i = 0; i < model->catalog.game_count; i++) {
        const struct catalog_game *game = &model->catalog.games[i];
        char command[UI_PHRASE_SIZE];
        snprintf(command, sizeof command, "%s %s", said.word, game->id);
        page_add_choice(page, *model->name ? command : "", "%-18s  %s", game->title, command);
    }
    model_open_page(model, page);
}

void lists_rules(struct ui_session *session, struct said said)
{
    const struct catalog_game *game = catalog_guess(&session->model.catalog, said.rest);
    struct terms terms;
    if (game)
        ask_rules(session, game->id);
    else if (!*said.rest && session_terms_in_view(session, &terms))
        ask_rules(session, terms.game);
    else
        lists_games(session, said);
}

static void on_sanctions(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("Mutes and bans (times in UTC)");
    for (const cJSON *item = json_first(reply, "sanctions"); item; item = item->next) {
        char until[PAGING_DATE_SIZE] = "for good";
        if (json_get(item, "until"))
            paging_date(until, item, "until");
        page_add(page, PAGE_ROW, "%-4s  %-20s  %-16s  %s", json_get_string(item, "kind", ""),
                 json_get_string(item, "target", ""), until, json_get_string(item, "reason", ""));
    }
    if (page->lines.len == 0)
        page_add(page, PAGE_PROSE, "There are none.");
    model_open_page(&session->model, page);
}

void lists_sanctions(struct ui_session *session, struct said said)
{
    ask_for_page(session, said.word, "", on_sanctions);
}

void lists_teams(struct ui_session *session, struct said said)
{
    (void)said;
    struct model *model = &session->model;
    const struct ui_room *room = model->room;
    struct buf text = {0};
    terms_describe(&room->terms, &model->catalog, &text);
    struct page *page = page_new("Room %s: %s", room->id, buf_text(&text));
    for (size_t i = 0; i < room->team_count; i++) {
        buf_clear(&text);
        phrase_lineup(room, (int)i + 1, model->now_ms, &text);
        page_add(page, PAGE_PROSE, "%s; won %d", buf_text(&text), room->teams[i].score);
    }
    buf_free(&text);
    page_add(page, PAGE_PROSE, "Drawn: %d. %s: %s.", room->draws,
             *room->tournament ? "Tournament" : "Host",
             *room->tournament ? room->tournament : room->host);
    if (*room->setup)
        page_add(page, PAGE_PROSE, "Rounds start from: %s", room->setup);
    if (room->watcher_count > 0)
        page_add(page, PAGE_PROSE, "Watching (%d): %s", room->watcher_count, room->watchers);
    model_open_page(model, page);
}
