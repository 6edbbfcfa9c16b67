#include "ui/setup/setup_words.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"

enum { LONGEST_TITLE_WORDS = 3, SHORTEST_GAME_PREFIX = 3 };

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

static bool take_named_change(struct setup *setup, size_t index, const char **words)
{
    if (index == 0 && take_game(setup, words))
        return true;
    const char *rest = *words;
    char value[UI_WORD_SIZE];
    words_take(&rest, value, sizeof value);
    bool flag = setup_field(setup, index).type == VALUE_BOOL;
    if (flag && !words_mean_yes(value) && !words_mean_no(value))
        return setup_set(setup, index, "yes");
    *words = rest;
    return setup_set(setup, index, value);
}

static bool take_change(struct setup *setup, const char **words)
{
    const char *start = *words;
    char word[UI_WORD_SIZE];
    words_take(words, word, sizeof word);
    int index = setup_find_field(setup, words_equal(word, "team") ? "teams" : word);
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
    *words = start;
    return take_game(setup, words) || set_by_name(setup, word, "");
}

bool setup_change(struct setup *setup, const char *words)
{
    char line[UI_LINE_SIZE];
    text_copy(line, sizeof line, words);
    for (char *sign = strpbrk(line, "=:"); sign; sign = strpbrk(sign, "=:"))
        *sign = ' ';

    struct setup changed = *setup;
    changed.error[0] = changed.error_field[0] = '\0';
    for (const char *rest = line; words_count(rest) > 0;) {
        if (!take_change(&changed, &rest)) {
            setup_refuse(setup, changed.error_field, changed.error);
            return false;
        }
    }
    *setup = changed;
    return true;
}
