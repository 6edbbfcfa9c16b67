#include "ui/session/help.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/session/commands.h"
#include "ui/session/pages/lists.h"
#include "ui/session/tournaments/tournament_commands.h"

static const struct {
    const char *word, *title;
} topics[TOPIC_COUNT] = {
    [TOPIC_BASICS] = {"basics", "Anywhere"},
    [TOPIC_START] = {"games", "Finding a game"},
    [TOPIC_ROOM] = {"playing", "In a room"},
    [TOPIC_HOST] = {"host", "For the room's host"},
    [TOPIC_TOURNAMENTS] = {"tournaments", "Tournaments"},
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
    const struct tournament_action *action;
    for (size_t i = 0; topic == TOPIC_TOURNAMENTS && (action = tournament_action_at(i)); i++) {
        char usage[UI_PHRASE_SIZE];
        snprintf(usage, sizeof usage, "  %s %s", action->word, action->usage);
        page_add(page, PAGE_ROW, "%-26s  %s", usage, action->help);
    }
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
             "To change settings, type their names and values, as in: clock 5+3. At the settings, "
             "Enter accepts them and back cancels.");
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
        page_add(page, PAGE_PROSE, "Type a game's name, or a command.");
        add_commands(
            page,
            "computer create join seek challenge tournaments waiting who say past register login "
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
        {"Ctrl-T", "The next round that waits for your move"},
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
    page->is_help = true;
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

const char *help_topic_word(enum topic topic)
{
    return topics[topic].word;
}
