#include "ui/setup/setup_words.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/setup/setup_fields.h"

enum { LONGEST_TITLE_WORDS = 3, SHORTEST_GAME_PREFIX = 3, MOST_CHANGES = 24 };
#define BETWEEN " ,=:"

static bool set_by_name(struct setup *setup, const char *name, const char *value)
{
    int index = setup_find_field(setup, name);
    if (index >= 0)
        return setup_set(setup, (size_t)index, value);

    struct buf why = {0};
    buf_printf(&why, "There is no \"%s\" here. You can set", name);
    for (size_t i = 0; i < setup_field_count(setup); i++)
        buf_printf(&why, "%s %s", i > 0 ? "," : "", setup_field(setup, i).name);
    buf_add_char(&why, '.');
    setup_refuse(setup, "", buf_text(&why));
    buf_free(&why);
    return false;
}

/* Takes the longest run of words that names a game, as a title may have several. */
static bool take_game(struct setup *setup, const char **words)
{
    const struct catalog_game *found = NULL;
    const char *start = *words, *rest = *words;
    char word[UI_WORD_SIZE], typed[UI_PHRASE_SIZE];
    for (size_t i = 0; i < LONGEST_TITLE_WORDS && words_take(&rest, word, sizeof word); i++) {
        text_copy(typed, MIN(sizeof typed, (size_t)(rest - start) + 1), start);
        const struct catalog_game *game = catalog_guess(setup->catalog, typed);
        if (game &&
            (i > 0 || strlen(word) >= SHORTEST_GAME_PREFIX || words_equal(word, game->id))) {
            found = game;
            *words = rest;
        }
    }
    return found && setup_set(setup, 0, found->id);
}

/* "4x4" or "4x5". */
static bool set_board(struct setup *setup, char *word)
{
    char *cols = strpbrk(word, "xX");
    *cols++ = '\0';
    if (words_equal(word, cols) && setup_find_field(setup, "size") >= 0)
        return set_by_name(setup, "size", word);
    return set_by_name(setup, "rows", word) && set_by_name(setup, "cols", cols);
}

static bool set_bare_number(struct setup *setup, char *word)
{
    if (strpbrk(word, "+/"))
        return set_by_name(setup, "clock", word);
    if (strpbrk(word, "xX"))
        return set_board(setup, word);
    bool has_number = setup->game->option_count > 0 && setup->game->options[0].type == VALUE_INT;
    return has_number ? setup_set(setup, 1, word) : set_by_name(setup, "size", word);
}

/* The first choice field that lists the word; -1 if none. */
static int find_chooser(const struct setup *setup, const char *word)
{
    for (size_t i = 1; i < setup_field_count(setup); i++) {
        struct buf values = {0};
        setup_field_values(setup, i, &values);
        bool listed = words_index(buf_text(&values), word) >= 0;
        buf_free(&values);
        if (listed && setup_field(setup, i).type == VALUE_CHOICE)
            return (int)i;
    }
    return -1;
}

/* Takes what is in quotes, or else all that is left. */
static bool take_text(struct setup *setup, size_t index, const char **words)
{
    char text[UI_LINE_SIZE];
    const char *end = **words == '"' ? strchr(*words + 1, '"') : NULL;
    text_copy(text, end ? (size_t)(end - *words) : sizeof text, *words + (end != NULL));
    *words = end ? end + 1 : *words + strlen(*words);
    return setup_set(setup, index, text);
}

static bool take_named_change(struct setup *setup, size_t index, const char **words)
{
    enum value_type type = setup_field(setup, index).type;
    if (index == 0 && take_game(setup, words))
        return true;
    if (type == VALUE_TEXT)
        return take_text(setup, index, words);
    const char *rest = *words;
    char value[UI_LABEL_SIZE], time_of_day[UI_WORD_SIZE];
    words_take(&rest, value, UI_WORD_SIZE);
    if (type == VALUE_BOOL && !words_mean_yes(value) && !words_mean_no(value))
        return setup_set(setup, index, "yes");
    if (type == VALUE_TIME && strchr(value, '-') && !strchr(value, ':') &&
        words_take(&rest, time_of_day, sizeof time_of_day))
        snprintf(value + strlen(value), sizeof value - strlen(value), "T%s", time_of_day);
    *words = rest;
    return setup_set(setup, index, value);
}

/* Where the text goes on after that phrase of several words; NULL unless it begins with it. In
 * "3 rounds 10" the number is not for the name that follows it. */
static const char *after_phrase(const struct setup *setup, const char *text, const char *phrase)
{
    const char *last = strrchr(phrase, ' ');
    if (!last || !words_start_with(text, phrase))
        return NULL;
    const char *rest = text + strlen(phrase);
    char next[UI_WORD_SIZE];
    if (*rest != ' ')
        return !*rest || *rest == ',' ? rest : NULL;
    int named = setup_find_field(setup, last + 1);
    struct setup trial = *setup;
    bool has_value = named >= 0 && words_at(rest, 0, next, sizeof next) &&
                     setup_set(&trial, (size_t)named, next);
    return has_value ? NULL : rest;
}

/* Takes a change in the words in which it is shown, such as "2 players a team". */
static bool take_phrase(struct setup *setup, const char **words)
{
    const char *rest = NULL;
    struct buf values = {0}, phrase = {0};
    struct form_row row;
    char value[UI_WORD_SIZE];
    for (size_t i = 0; !rest && setup_fields_at(setup, i, &row); i++) {
        buf_clear(&values);
        setup_fields_list(setup, &row, &values);
        for (const char *at = buf_text(&values); !rest && words_take(&at, value, sizeof value);) {
            buf_clear(&phrase);
            setup_fields_say(setup, &row.manner, value, &phrase);
            rest = after_phrase(setup, *words, buf_text(&phrase));
        }
    }
    buf_free(&values);
    buf_free(&phrase);
    *words = rest ? rest : *words;
    return rest && setup_fields_set(setup, &row, value, true);
}

/* Takes a word, which = or : may end. */
static void take_name(const char **words, char word[UI_WORD_SIZE])
{
    size_t len = strcspn(*words, BETWEEN);
    text_copy(word, MIN(len + 1, (size_t)UI_WORD_SIZE), *words);
    *words += len + strspn(*words + len, BETWEEN);
}

static bool take_change(struct setup *setup, const char **words)
{
    const char *start = *words;
    char word[UI_WORD_SIZE];
    if (take_phrase(setup, words))
        return true;
    take_name(words, word);
    int index = setup_find_field(setup, word);
    if (index >= 0)
        return take_named_change(setup, (size_t)index, words);
    if (isdigit((unsigned char)word[0]))
        return set_bare_number(setup, word);
    if (words_equal(word, "public"))
        return set_by_name(setup, "private", "no");
    if (words_equal(word, "unrated"))
        return set_by_name(setup, "rated", "no");
    index = find_chooser(setup, word);
    if (index >= 0)
        return setup_set(setup, (size_t)index, word);
    if (take_game(setup, &start)) {
        *words = start;
        return true;
    }
    /* A number after a name that is unknown must not be taken for the size. */
    if (isdigit((unsigned char)**words))
        take_name(words, (char[UI_WORD_SIZE]){0});
    return set_by_name(setup, word, "");
}

bool setup_change(struct setup *setup, const char *words)
{
    char error[sizeof setup->error] = "", error_field[UI_WORD_SIZE] = "";
    for (size_t count = 0; *(words += strspn(words, BETWEEN)) && count < MOST_CHANGES; count++) {
        struct setup changed = *setup;
        if (take_change(&changed, &words)) {
            *setup = changed;
        } else if (!*error) {
            memcpy(error, changed.error, sizeof error);
            memcpy(error_field, changed.error_field, sizeof error_field);
        }
    }
    setup_refuse(setup, error_field, error);
    return !*error;
}
