/* Help, the menu and completion: the ways in which a player finds out what to type. */
#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/command.h"
#include "ui/room/pick.h"
#include "ui/session/commands.h"
#include "ui/session/handlers.h"

static const struct {
    const char *word, *title;
} topics[TOPIC_COUNT] = {
    [TOPIC_BASICS] = {"basics", "Anywhere"},
    [TOPIC_START] = {"games", "Finding a game"},
    [TOPIC_ROOM] = {"playing", "In a room"},
    [TOPIC_HOST] = {"host", "For the room's host"},
    [TOPIC_TALK] = {"chat", "Talking"},
    [TOPIC_HISTORY] = {"records", "Looking back"},
    [TOPIC_ACCOUNT] = {"account", "Your account"},
    [TOPIC_OPERATOR] = {"operator", "For operators"},
};

static void add_command(struct page *page, const struct command *command)
{
    char usage[UI_PHRASE_SIZE];
    snprintf(usage, sizeof usage, "%s %s", command->word, command->usage);
    page_add(page, PAGE_ROW, "%-26s  %s", usage, command->help);
}

static void add_topic(struct page *page, enum topic topic)
{
    page_add(page, PAGE_HEADING, "%s", topics[topic].title);
    for (size_t i = 0; commands_at(i); i++)
        if (commands_at(i)->topic == topic)
            add_command(page, commands_at(i));
}

static void add_commands(struct page *page, const char *words)
{
    char word[UI_WORD_SIZE];
    while (words_take(&words, word, sizeof word))
        add_command(page, commands_find(word));
}

static void add_fields(struct page *page, const struct setup *setup)
{
    page_add(page, PAGE_PROSE,
             "Enter accepts the settings, and back cancels. To change some, type "
             "their names and values, as in: clock 5+3");
    for (size_t i = 0; i < setup_field_count(setup); i++) {
        struct setup_field field = setup_field(setup, i);
        struct buf range = {0};
        setup_field_range(setup, i, &range);
        page_add(page, PAGE_ROW, "%-9s %s", field.name, buf_text(&range));
        page_add(page, PAGE_ROW, "%-9s   %s", "", field.help);
        buf_free(&range);
    }
}

static void add_help_for_location(struct page *page, const struct model *model)
{
    switch (model_location(model)) {
    case AT_LOGIN:
        page_add(page, PAGE_PROSE,
                 "Type any name of up to 20 letters, digits, _ and - to play as "
                 "a guest. The name of an account asks for its password, and a "
                 "token from an earlier visit returns you to your games.");
        add_commands(page, "rules quit");
        break;
    case AT_HOME:
        page_add(page, PAGE_PROSE, "Type a number from the menu, or a command.");
        add_commands(page,
                     "play create join watch seek challenge who say past stats register login "
                     "rules quit");
        break;
    case AT_SETUP:
        add_fields(page, model->setup);
        break;
    case AT_ROOM:
        page_add(page, PAGE_PROSE, "On your turn, type a move. At any time:");
        add_commands(page, "rules board moves hint takeback draw resign say teams history leave");
        if (model->room->hosting)
            add_commands(page, "start bot change");
        break;
    case AT_PLAYBACK:
        add_commands(page, "next prev first last goto review export back");
        break;
    }
}

static void add_keys(struct page *page)
{
    static const char *const keys[][2] = {
        {"Click, or arrows and Enter", "Play a move or press a button"},
        {"Tab", "The next button; while typing, complete"},
        {"Esc", "Go back a step"},
        {"Ctrl-P, Ctrl-N", "Earlier and later lines"},
        {"PgUp, PgDn, wheel", "Scroll"},
        {"Ctrl-L", "Redraw"},
    };
    page_add(page, PAGE_HEADING, "Keys");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        page_add(page, PAGE_ROW, "%-26s  %s", keys[i][0], keys[i][1]);
    page_add(page, PAGE_HEADING, "Typing");
}

static void add_topic_list(struct page *page, const struct model *model)
{
    struct buf words = {0}, list = {0};
    for (enum topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (topic != TOPIC_OPERATOR || model->is_operator)
            buf_printf(&words, "%s ", topics[topic].word);
    buf_add_text(&words, "all");
    words_offer(buf_text(&words), &list);
    page_add(page, PAGE_PROSE, "For more, type help and one of: %s.", buf_text(&list));
    buf_free(&words);
    buf_free(&list);
}

void help_show(struct ui_session *session, struct said said)
{
    struct model *model = &session->model;
    struct page *page = page_new("Help");
    for (enum topic topic = 0; topic < TOPIC_COUNT; topic++) {
        bool in_all = topic != TOPIC_OPERATOR || model->is_operator;
        if (words_equal(said.rest, topics[topic].word) || (in_all && words_equal(said.rest, "all")))
            add_topic(page, topic);
    }
    if (page->lines.len == 0 && commands_find(said.rest))
        add_command(page, commands_find(said.rest));
    bool general = page->lines.len == 0;
    if (general) {
        if (*said.rest)
            page_add(page, PAGE_PROSE, "There is no topic or command \"%.40s\".", said.rest);
        if (session->full_screen && model_location(model) != AT_LOGIN)
            add_keys(page);
        add_help_for_location(page, model);
        add_topic_list(page, model);
    }
    model_open_page(model, page);
    if (general && session->full_screen && model->connected && model_location(model) == AT_ROOM)
        lists_append_rules(session, model->room->terms.game);
}

static void offer_level(const struct catalog_level *level, struct menu_item *item)
{
    snprintf(item->command, sizeof item->command, "play %s", level->name);
    snprintf(item->label, sizeof item->label, "Play the %s bot", level->name);
    item->summary = level->summary;
}

bool command_menu_item(const struct model *model, size_t index, struct menu_item *item)
{
    /* The first levels stand before the rooms, and the others after. */
    static const struct {
        const char *command, *label, *summary;
        size_t levels_after;
    } fixed[] = {
        {"local", "Two players at this keyboard", "", 2},
        {"create", "Create a room", "for friends or teams", 0},
        {"join", "Join a room", "", 0},
        {"watch", "Watch a room", "", UI_MAX_LEVELS},
        {"seek", "Quick pairing", "with whoever wants the same game", 0},
        {"who", "Who is online", "and challenge someone", 0},
        {"past", "Your past rounds", "", 0},
        {"stats", "Statistics", "the best and the most popular openings", 0},
    };
    size_t level = 0;
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (index-- == 0) {
            text_copy(item->command, sizeof item->command, fixed[i].command);
            text_copy(item->label, sizeof item->label, fixed[i].label);
            item->summary = fixed[i].summary;
            return true;
        }
        size_t levels = MIN(fixed[i].levels_after, model->catalog.level_count - level);
        if (index < levels) {
            offer_level(&model->catalog.levels[level + index], item);
            return true;
        }
        index -= levels;
        level += levels;
    }
    return false;
}

/* A bot's name is several words, and cannot be completed as one. */
static void offer(struct editor_completion *completion, const char *word)
{
    if (*word && !strchr(word, ' '))
        editor_offer(completion, word);
}

static void complete_name(const struct model *model, struct editor_completion *completion)
{
    const struct ui_room *room = model->room;
    for (size_t i = 0; room && i < room->team_count; i++)
        for (size_t k = 0; k < room->teams[i].member_count; k++)
            if (!words_equal(room->teams[i].members[k].name, model->name))
                offer(completion, room->teams[i].members[k].name);
    for (size_t i = 0; i < model->invitations.count; i++)
        offer(completion, ((struct invitation *)model->invitations.items[i])->from);
}

static void complete_argument(const struct model *model, const char *kind,
                              struct editor_completion *completion)
{
    const struct catalog *catalog = &model->catalog;
    for (size_t i = 0; strstr(kind, "GAME") && i < catalog->game_count; i++)
        offer(completion, catalog->games[i].id);
    for (size_t i = 0; strstr(kind, "LEVEL") && i < catalog->level_count; i++)
        offer(completion, catalog->levels[i].name);
    for (size_t i = 0; strstr(kind, "TOPIC") && i < TOPIC_COUNT; i++)
        offer(completion, topics[i].word);
    for (size_t i = 0; strstr(kind, "CODE") && i < model->listing.rooms.count; i++)
        offer(completion, ((struct listed_room *)model->listing.rooms.items[i])->id);
    for (size_t i = 0; strstr(kind, "CODE") && i < model->rooms.count; i++)
        offer(completion, ((struct ui_room *)model->rooms.items[i])->id);
    if (strstr(kind, "NAME"))
        complete_name(model, completion);
}

static void complete_for_location(const struct model *model, const char *picked,
                                  struct editor_completion *completion)
{
    enum location location = model_location(model);
    if (location == AT_SETUP) {
        complete_argument(model, "GAME", completion);
        for (size_t i = 0; i < setup_field_count(model->setup); i++)
            offer(completion, setup_field(model->setup, i).name);
    } else if (location == AT_ROOM && model->room->my_turn && !model->room->covered) {
        char word[UI_MOVE_SIZE];
        for (size_t at = 0; pick_next(buf_text(&model->room->legal), picked, &at, word);)
            offer(completion, word);
    }
}

void command_complete(void *session, const char *before, struct editor_completion *completion)
{
    const struct model *model = session_model(session);
    char words[UI_PHRASE_SIZE], word[UI_WORD_SIZE];
    size_t len = *before ? strlen(before) - 1 : 0; /* without the space that ends it */
    text_copy(words, MIN(len + 1, sizeof words), before);
    size_t position = words_count(words);
    words_at(words, 0, word, sizeof word);
    const struct command *command = commands_find(word);
    if (command && words_at(command->usage, position - 1, word, sizeof word))
        complete_argument(model, word, completion);
    else
        complete_for_location(model, words, completion);
    for (size_t i = 0; position == 0 && commands_at(i); i++)
        if (commands_suits(commands_at(i), model))
            offer(completion, commands_at(i)->word);
}
