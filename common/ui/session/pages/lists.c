#include "ui/session/pages/lists.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"

enum { CURSOR_SIZE = 96, DATE_SIZE = 20 };

static struct pending *ask_for_page(struct ui_session *session, const char *type, const char *after,
                                    reply_handler *on_ok)
{
    struct pending *pending = request_begin(session, type, on_ok);
    if (*after)
        json_string(&session->requests, "after", after);
    request_end(session);
    return pending;
}

static void open_list(struct ui_session *session, struct page *page, const char *word,
                      const cJSON *reply)
{
    char cursor[CURSOR_SIZE];
    json_in_text(cursor, sizeof cursor, reply, "next");
    if (*cursor)
        snprintf(page->more, sizeof page->more, "%s %s", word, cursor);
    model_open_page(&session->model, page);
}

static void add_room(struct page *page, const struct listed_room *room, bool to_watch)
{
    static const char *const statuses[] = {"waiting", "playing", "between rounds"};
    char command[UI_PHRASE_SIZE], state[UI_PHRASE_SIZE];
    snprintf(command, sizeof command, "%s %s", to_watch || !room->free ? "watch" : "join",
             room->id);
    if (room->free > 0)
        snprintf(state, sizeof state, "%d free", room->free);
    else
        snprintf(state, sizeof state, "%s", statuses[room->status]);
    page_add_choice(page, command, "%s  %s: %s (%s)", room->id, room->terms,
                    *room->players ? room->players : "nobody yet", state);
}

/* `pending->text` is the command: join, watch or rooms. */
static void on_rooms(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    bool to_watch = words_equal(pending->text, "watch"),
         to_join = words_equal(pending->text, "join");
    struct room_list listing = {0};
    listing_read(&listing, reply, &session->model.catalog);
    struct page *page = page_new("Public rooms%s", to_join ? " with a free place" : "");
    for (size_t i = 0; i < listing.rooms.count; i++) {
        const struct listed_room *room = listing.rooms.items[i];
        if (!to_join || room->free > 0)
            add_room(page, room, to_watch);
    }
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "None %s. With a friend's code, type: %s CODE",
                 listing.more ? "on this page" : "at the moment", to_watch ? "watch" : "join");
    page->verb = to_watch ? "watch" : "join";
    listing_free(&listing);
    open_list(session, page, to_watch ? "rooms watch" : to_join ? "rooms join" : "rooms", reply);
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
    char name[UI_WORD_SIZE], room[UI_ROOM_SIZE], address[CURSOR_SIZE], command[UI_PHRASE_SIZE];
    json_in_word(name, sizeof name, json_get(player, "name"));
    json_in_word(room, sizeof room, json_get(player, "room"));
    json_in_text(address, sizeof address, player, "address");
    bool is_me = words_equal(name, me), playing = json_get_bool(player, "playing");
    const char *kind = json_get_bool(player, "bot")       ? "program"
                       : json_get_bool(player, "account") ? "account"
                                                          : "guest";
    const char *verb = is_me ? "profile" : playing && *room ? "watch" : "challenge";
    snprintf(command, sizeof command, "%s %s", verb, words_equal(verb, "watch") ? room : name);
    page_add_choice(page, command, "%-20s  %-7s  %s%s%s%s%s", name, kind,
                    is_me     ? "you"
                    : playing ? "playing"
                              : "free to challenge",
                    *room ? " in " : "", room, *address ? "  " : "", address);
}

static void on_who(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("Online: %d", json_in_natural(reply, "count"));
    JSON_IN_EACH (player, reply, "players", UI_MAX_LISTED)
        add_player(page, player, session->model.name);
    open_list(session, page, "who", reply);
}

void lists_who(struct ui_session *session, struct said said)
{
    ask_for_page(session, "who", said.rest, on_who);
}

static void format_date(char text[DATE_SIZE], const cJSON *object, const char *key)
{
    time_t unix_s = (time_t)json_get_int(object, key, 0);
    struct tm parts;
    if (!gmtime_r(&unix_s, &parts) || !strftime(text, DATE_SIZE, "%Y-%m-%d %H:%M", &parts))
        text[0] = '\0';
}

static const char *my_outcome(const cJSON *round)
{
    const cJSON *result = json_get(round, "result");
    if (!json_first(result, "winners"))
        return json_get_bool(result, "void") ? "-" : "drew";
    if (playback_was_shared(round))
        return "-";
    return json_in_has_int(result, "winners", json_in_natural(round, "team")) ? "won" : "lost";
}

static void add_past_round(struct page *page, const cJSON *round, const struct catalog *catalog)
{
    char room[UI_ROOM_SIZE], date[DATE_SIZE], command[UI_PHRASE_SIZE];
    json_in_word(room, sizeof room, json_get(round, "room"));
    format_date(date, round, "ended");
    snprintf(command, sizeof command, "history %s %d", room, json_in_natural(round, "round"));

    struct terms terms;
    terms_read(&terms, round);
    terms.rated = json_get_bool(round, "rated");
    struct buf text = {0};
    terms_describe(&terms, catalog, &text);
    for (size_t i = 0; i < json_in_count(round, "players", ROOM_MAX_TEAMS); i++) {
        buf_add_text(&text, i > 0 ? " vs " : ": ");
        playback_name_team(round, i, &text);
    }
    page_add_choice(page, command, "%s  %-4s  %s", date, my_outcome(round), buf_text(&text));
    buf_free(&text);
}

static void on_past(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("Your past rounds (times in UTC)");
    JSON_IN_EACH (round, reply, "rounds", UI_MAX_LISTED)
        add_past_round(page, round, &session->model.catalog);
    if (page->choice_count == 0)
        page_add(page, PAGE_PROSE, "You have not finished a round yet.");
    open_list(session, page, "past", reply);
}

void lists_past(struct ui_session *session, struct said said)
{
    ask_for_page(session, "past", said.rest, on_past);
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

static void list_games(struct model *model)
{
    struct page *page = page_new("The games");
    for (size_t i = 0; i < model->catalog.game_count; i++) {
        const struct catalog_game *game = &model->catalog.games[i];
        char command[UI_PHRASE_SIZE];
        snprintf(command, sizeof command, "rules %s", game->id);
        page_add_choice(page, *model->name ? command : "", "%-18s  %s", game->title, command);
    }
    model_open_page(model, page);
}

void lists_rules(struct ui_session *session, struct said said)
{
    const struct catalog_game *game = catalog_guess(&session->model.catalog, said.rest);
    struct terms terms;
    if (game) {
        ask_rules(session, game->id);
    } else if (!*said.rest && session_terms_in_view(session, &terms)) {
        ask_rules(session, terms.game);
    } else {
        if (*said.rest)
            session_refuse(session, "There is no game called %s.", said.rest);
        list_games(&session->model);
    }
}

static void on_sanctions(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    (void)pending;
    struct page *page = page_new("Mutes and bans (times in UTC)");
    for (const cJSON *item = json_first(reply, "sanctions"); item; item = item->next) {
        char until[DATE_SIZE] = "for good";
        if (json_get(item, "until"))
            format_date(until, item, "until");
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
    page_add(page, PAGE_PROSE, "Drawn: %d. Host: %s.", room->draws, room->host);
    if (room->watcher_count > 0)
        page_add(page, PAGE_PROSE, "Watching (%d): %s", room->watcher_count, room->watchers);
    model_open_page(model, page);
}
