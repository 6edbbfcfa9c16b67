#include "ui/setup/setup_options.h"

#include "base/text.h"
#include "ui/base/words.h"

static bool follows(const struct setup *setup, size_t at, int leader)
{
    return leader >= 0 && catalog_leader(setup->game, &setup->game->options[at]) == leader;
}

static bool follower_is_given(const struct setup *setup, int leader)
{
    for (size_t i = 0; i < setup->game->option_count; i++)
        if (*setup->values[i] && follows(setup, i, leader))
            return true;
    return false;
}

/* Empty if it depends on the others in a way that only the server knows. */
static const char *option_value(const struct setup *setup, size_t at)
{
    const struct catalog_option *option = &setup->game->options[at];
    if (*setup->values[at])
        return setup->values[at];
    int leader = catalog_leader(setup->game, option);
    if (leader >= 0 && *setup->values[leader])
        return setup->values[leader];
    return follower_is_given(setup, (int)at) ? "" : option->fallback;
}

/* Keeps an option and those that follow it from contradicting each other, and drops what a room had
 * worked out from them. */
static void make_way_for(struct setup *setup, size_t at)
{
    const struct catalog_game *game = setup->game;
    int leader = catalog_leader(game, &game->options[at]);
    for (size_t i = 0; i < game->option_count; i++) {
        bool stale = setup->inherited && !*game->options[i].fallback;
        if (follows(setup, i, (int)at) || (stale && (at == 0 || leader >= 0)))
            setup->values[i][0] = '\0';
        else if (follows(setup, i, leader) && (int)i != leader && *setup->values[leader])
            text_copy(setup->values[i], UI_WORD_SIZE, setup->values[leader]);
    }
    if (leader >= 0)
        setup->values[leader][0] = '\0';
    setup->inherited &= *game->options[at].fallback != '\0';
}

/* Adds "4x5" for an option that others follow, as rows and columns do a size. */
static void add_followers(const struct setup *setup, size_t at, struct buf *out)
{
    size_t start = out->len;
    for (size_t i = 0; i < setup->game->option_count; i++)
        if (follows(setup, i, (int)at))
            buf_printf(out, "%s%s", out->len > start ? "x" : "", option_value(setup, i));
}

struct setup_field setup_options_get(const struct setup *setup, size_t at)
{
    const struct catalog_option *option = &setup->game->options[at];
    bool is_main = words_index("size players", option->name) >= 0;
    struct setup_field field = {.name = option->name,
                                .help = option->help,
                                .type = option->type,
                                .given = *setup->values[at] && !*option->follows,
                                .prominence = is_main ? PROMINENCE_MAIN : PROMINENCE_MORE};
    const char *value = option_value(setup, at);
    text_copy(field.value, sizeof field.value, *value ? value : "auto");
    struct buf words = {0};
    add_followers(setup, at, &words);
    text_copy(field.words, sizeof field.words, words.len > 0 ? buf_text(&words) : field.value);
    buf_free(&words);
    return field;
}

bool setup_options_set(struct setup *setup, size_t at, const char *value, bool listed)
{
    const struct catalog_option *option = &setup->game->options[at];
    if (!listed && words_equal(value, "auto")) {
        setup->values[at][0] = '\0';
        return true;
    }
    if (!listed &&
        (option->type != VALUE_INT || !text_to_int(value, option->min, option->max, &(int64_t){0})))
        return false;
    make_way_for(setup, at);
    text_copy(setup->values[at], UI_WORD_SIZE, value);
    return true;
}

void setup_options_describe(const struct setup *setup, size_t at, struct buf *out)
{
    struct setup_field field = setup_options_get(setup, at);
    bool is_flag = field.type == VALUE_BOOL;
    if (strcmp(field.words, field.value) != 0) {
        buf_printf(out, ", %s", field.words);
    } else if (field.given ||
               (!is_flag && *option_value(setup, at) && !*setup->game->options[at].follows)) {
        buf_printf(out, ", %s", field.name);
        if (!is_flag || !words_mean_yes(field.value))
            buf_printf(out, " %s", field.value);
    }
}
