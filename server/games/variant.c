#include "games/variant.h"

#include <limits.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/registry.h"

size_t variant_option_count(const struct game *game)
{
    size_t count = 0;
    while (count < GAME_MAX_OPTIONS && game->options[count].name)
        count++;
    return count;
}

int variant_find_option(const struct game *game, const char *name)
{
    for (size_t i = 0; i < variant_option_count(game); i++)
        if (strcmp(game->options[i].name, name) == 0)
            return (int)i;
    return -1;
}

static int choice_count(const struct game_option *option)
{
    int count = 0;
    while (option->choices[count])
        count++;
    return count;
}

void variant_describe_option(const struct game_option *option, struct buf *out)
{
    switch (option->type) {
    case OPTION_INT:
        buf_printf(out, "a number from %d to %d", option->min, option->max);
        break;
    case OPTION_BOOL:
        buf_add_text(out, "true or false");
        break;
    case OPTION_CHOICE:
        for (int i = 0; option->choices[i]; i++) {
            if (i > 0)
                buf_add_text(out, option->choices[i + 1] ? ", " : " or ");
            buf_add_text(out, option->choices[i]);
        }
        break;
    }
}

struct variant variant_begin(const struct game *game)
{
    struct variant variant = {.game = game};
    for (size_t i = 0; i < variant_option_count(game); i++)
        variant.options.value[i] = game->options[i].fallback;
    return variant;
}

static bool allows(const struct game_option *option, int64_t value)
{
    if (option->type == OPTION_INT)
        return value >= option->min && value <= option->max;
    return value >= 0 && value < (option->type == OPTION_BOOL ? 2 : choice_count(option));
}

bool variant_set(struct variant *variant, int option, int64_t value)
{
    if (!allows(&variant->game->options[option], value))
        return false;
    variant->options.value[option] = (int)value;
    variant->options.given[option] = true;
    return true;
}

int variant_settle(struct variant *variant, struct buf *why)
{
    return variant->game->settle ? variant->game->settle(&variant->options, why) : -1;
}

static void add_tidied(struct buf *out, const char *text)
{
    static const char spaces[] = " \t\r\n";
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t len = strcspn(text, spaces);
        if (out->len > 0)
            buf_add_char(out, ' ');
        buf_add(out, text, len);
        text += len;
    }
}

static bool read_setup(struct variant *variant, const char *text, struct buf *why)
{
    const struct game *game = variant->game;
    if (!game->read_position) {
        buf_printf(why, "%s cannot start from a position.", game->title);
        return false;
    }
    void *state = variant_start(variant);
    bool valid = game->read_position(state, text, why);
    bool is_over = valid && game->actor(state) == SIDE_NONE;
    if (is_over)
        buf_add_text(why, "The game is over already in that position.");
    else if (valid)
        game->write_position(state, variant->setup);
    free(state);
    return valid && !is_over;
}

bool variant_set_up(struct variant *variant, const char *position, struct buf *why)
{
    struct buf text = {0};
    add_tidied(&text, position);
    variant->setup[0] = '\0';
    bool valid = text.len == 0 || read_setup(variant, text.data, why);
    buf_free(&text);
    return valid;
}

struct variant variant_plain(const struct variant *variant)
{
    return (struct variant){.game = variant->game, .options = variant->options};
}

size_t variant_side_count(const struct variant *variant)
{
    if (variant->game->side_count)
        return variant->game->side_count(&variant->options);
    size_t count = 0;
    while (count < GAME_MAX_SIDES && variant->game->sides[count].name)
        count++;
    return count;
}

bool variant_equal(const struct variant *a, const struct variant *b)
{
    return a->game == b->game &&
           memcmp(a->options.value, b->options.value, sizeof a->options.value) == 0 &&
           strcmp(a->setup, b->setup) == 0;
}

void *variant_start(const struct variant *variant)
{
    void *state = alloc_zeroed(1, variant->game->state_size);
    variant->game->start(state, &variant->options);
    if (variant->setup[0]) {
        struct buf unused = {0}; /* the text is the game's own */
        variant->game->read_position(state, variant->setup, &unused);
    }
    return state;
}

void variant_format(const struct variant *variant, struct buf *out)
{
    buf_add_text(out, variant->game->id);
    for (size_t i = 0; i < variant_option_count(variant->game); i++) {
        const struct game_option *option = &variant->game->options[i];
        int value = variant->options.value[i];
        if (value == option->fallback || value == OPTION_UNSET)
            continue;
        buf_add_char(out, ' ');
        buf_add_text(out, option->name);
        buf_add_char(out, '=');
        if (option->type == OPTION_CHOICE)
            buf_add_text(out, option->choices[value]);
        else
            buf_add_int(out, value);
    }
    if (variant->setup[0])
        buf_printf(out, VARIANT_SETUP_MARK "%s", variant->setup);
}

/* Reads "name=value", and cuts `setting` in two to do so. */
static bool parse_setting(struct variant *variant, char *setting)
{
    int index = variant_find_option(variant->game, strsep(&setting, "="));
    if (index < 0 || !setting)
        return false;
    const struct game_option *option = &variant->game->options[index];
    if (option->type == OPTION_CHOICE)
        return variant_set(variant, index, text_index(option->choices, setting));
    int64_t value;
    return text_to_int(setting, 0, INT_MAX, &value) && variant_set(variant, index, value);
}

static bool parse_words(struct variant *variant, char *words)
{
    const struct game *game = registry_find(strsep(&words, " "));
    if (!game)
        return false;
    *variant = variant_begin(game);
    while (words)
        if (!parse_setting(variant, strsep(&words, " ")))
            return false;
    return true;
}

bool variant_parse(struct variant *variant, const char *text)
{
    char *words = alloc_text(text);
    struct buf why = {0};
    char *setup = strstr(words, VARIANT_SETUP_MARK);
    if (setup)
        *setup = '\0';
    bool valid = parse_words(variant, words) && variant_settle(variant, &why) < 0 &&
                 (!setup || variant_set_up(variant, setup + strlen(VARIANT_SETUP_MARK), &why));
    buf_free(&why);
    free(words);
    return valid;
}
