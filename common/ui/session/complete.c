#include "ui/session/complete.h"

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/pick.h"
#include "ui/session/commands.h"
#include "ui/session/help.h"
#include "ui/session/session.h"
#include "ui/session/tournaments/tournament_commands.h"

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
        offer(completion, help_topic_word((enum topic)i));
    for (size_t list = LISTING_TOURNAMENTS; strstr(kind, "CODE") && list < LISTING_KINDS; list++)
        for (size_t i = 0; i < model->lobby[list].entries.count; i++)
            offer(completion, ((struct listed *)model->lobby[list].entries.items[i])->id);
    for (size_t i = 0; strstr(kind, "ACTION") && tournament_action_at(i); i++)
        offer(completion, tournament_action_at(i)->word);
    for (size_t i = 0; strstr(kind, "CODE") && i < model->rooms.count; i++)
        offer(completion, ((struct ui_room *)model->rooms.items[i])->id);
    if (strstr(kind, "NAME"))
        complete_name(model, completion);
}

static void complete_for_location(const struct model *model, const char *picked,
                                  struct editor_completion *completion)
{
    enum location location = model_location(model);
    if (location == AT_SETUP || (location == AT_HOME && !*picked))
        complete_argument(model, "GAME", completion);
    if (location == AT_SETUP) {
        for (size_t i = 0; i < setup_field_count(model->setup); i++)
            offer(completion, setup_field(model->setup, i).name);
    } else if (location == AT_ROOM && model->room->my_turn && !model->room->covered) {
        char word[UI_MOVE_SIZE];
        for (size_t at = 0; pick_next(buf_text(&model->room->legal), picked, &at, word);)
            offer(completion, word);
    }
}

void complete_line(void *session, const char *before, struct editor_completion *completion)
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
