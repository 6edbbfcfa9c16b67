#include "ui/session/entry.h"

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/pick.h"
#include "ui/room/view.h"

bool entry_names_a_move(const struct ui_room *room, const struct entry *entry)
{
    for (size_t i = 0; room->view && i < room->view->choice_count; i++)
        if (words_equal(room->view->choices[i].word, entry->line))
            return true;
    return pick_allows(buf_text(&room->legal), "", entry->word);
}

/* Whether the player's location has its own use for a word that is also a command. */
static bool belongs_here(const struct model *model, const struct entry *entry)
{
    enum location location = model_location(model);
    if (location == AT_SETUP)
        return *entry->rest && (setup_find_field(model->setup, entry->word) >= 0 ||
                                words_index("team teams first line", entry->word) >= 0);
    return location == AT_ROOM && entry_names_a_move(model->room, entry);
}

/* The first word and the spaces are read however they are written; the rest may be someone's own.
 */
static void respell(char line[UI_LINE_SIZE])
{
    char first[UI_LINE_SIZE];
    text_respell_spaces(line);
    const char *start = line + strspn(line, " "), *rest = start + strcspn(start, " ");
    text_copy(first, (size_t)(rest - start) + 1, start);
    text_respell(first);
    size_t len = strlen(first);
    text_copy(first + len, sizeof first - len, rest);
    text_copy(line, UI_LINE_SIZE, first);
}

void entry_take_apart(const struct model *model, const char *line, struct entry *entry)
{
    line += strspn(line, " ");
    entry->typed = false;
    entry->slashed = *line == '/';
    text_copy_printable(entry->line, sizeof entry->line, line + entry->slashed);
    respell(entry->line);
    for (size_t len = strlen(entry->line); len > 0 && entry->line[len - 1] == ' '; len--)
        entry->line[len - 1] = '\0';
    entry->rest = entry->line;
    words_take(&entry->rest, entry->word, sizeof entry->word);
    bool claimed = !entry->slashed && belongs_here(model, entry);
    entry->command = claimed ? NULL : commands_find(entry->word);
}

bool entry_looks_like_talk(const char *line)
{
    return words_count(line) > 1 && !strpbrk(line, "0123456789");
}

bool entry_looks_like_code(const char *line)
{
    enum { SHORTEST_CODE = 6 };
    size_t len = strlen(line);
    return words_count(line) == 1 && len >= SHORTEST_CODE && len <= ROOM_ID_MAX_LEN;
}

bool entry_suggest(struct ui_session *session, const struct entry *entry)
{
    const struct command *nearest = commands_nearest(&session->model, entry->word);
    bool talk = !entry->slashed && entry_looks_like_talk(entry->line);
    if (!nearest || (talk && (!*nearest->usage || words_distance(nearest->word, entry->word) > 1)))
        return false;
    session_refuse(session, "There is no command \"%s\". Did you mean %s?%s", entry->word,
                   nearest->word, talk ? " " HOW_TO_TALK : "");
    return true;
}
