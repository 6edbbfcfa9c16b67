/* Field 0 is the game, the game's options follow, and then come the other settings. */
#include "ui/setup/setup.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/setup/setup_fields.h"

void setup_init(struct setup *setup, enum setup_purpose purpose, const struct catalog *catalog,
                const struct terms *like)
{
    const struct catalog_game *game = like ? catalog_game(catalog, like->game) : NULL;
    *setup = (struct setup){
        .purpose = purpose,
        .catalog = catalog,
        .game = game ? game : &catalog->games[0],
        .inherited = game != NULL,
        .my_team = 1,
    };
    for (size_t i = 0; game && i < game->option_count; i++)
        if (terms_option_stands_out(like, game, &game->options[i]))
            terms_value(like->options, game->options[i].name, setup->values[i]);
    char value[UI_WORD_SIZE];
    for (size_t i = 0; game && i < catalog->setting_count; i++)
        if (terms_value(like->settings, catalog->settings[i].name, value))
            setup_fields_put(setup, catalog->settings[i].name, value);
    if (purpose == SETUP_LOCAL || purpose == SETUP_BOT)
        setup_fields_put(setup, "private", "yes");
}

static bool is_option(const struct setup *setup, size_t index)
{
    return index > 0 && index <= setup->game->option_count;
}

static struct form_row row_at(const struct setup *setup, size_t index)
{
    struct form_row row = {0};
    setup_fields_at(setup, index == 0 ? 0 : index - setup->game->option_count, &row);
    return row;
}

size_t setup_field_count(const struct setup *setup)
{
    size_t settings = 0;
    while (setup_fields_at(setup, settings, &(struct form_row){0}))
        settings++;
    return settings + setup->game->option_count;
}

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

static struct setup_field option_field(const struct setup *setup, size_t at)
{
    const struct catalog_option *option = &setup->game->options[at];
    struct setup_field field = {.name = option->name,
                                .help = option->help,
                                .type = option->type,
                                .given = *setup->values[at] != '\0'};
    const char *value = option_value(setup, at);
    text_copy(field.value, sizeof field.value, *value ? value : "auto");
    return field;
}

static struct setup_field row_field(const struct setup *setup, struct form_row row)
{
    struct setup_field field = {.name = row.name, .help = row.help, .type = row.type};
    struct buf value = {0};
    field.given = setup_fields_get(setup, &row, &value);
    text_copy(field.value, sizeof field.value, buf_text(&value));
    buf_free(&value);
    return field;
}

/* With the game's id, where setup_field has its title. */
static struct setup_field plain_field(const struct setup *setup, size_t index)
{
    return is_option(setup, index) ? option_field(setup, index - 1)
                                   : row_field(setup, row_at(setup, index));
}

struct setup_field setup_field(const struct setup *setup, size_t index)
{
    struct setup_field field = plain_field(setup, index);
    if (index == 0)
        text_copy(field.value, sizeof field.value, setup->game->title);
    if (*setup->error && words_equal(setup->error_field, field.name))
        field.error = setup->error;
    return field;
}

void setup_field_values(const struct setup *setup, size_t index, struct buf *out)
{
    if (is_option(setup, index)) {
        const struct catalog_option *option = &setup->game->options[index - 1];
        buf_add_text(out, option->type == VALUE_BOOL ? "no yes" : option->choices);
        return;
    }
    struct form_row row = row_at(setup, index);
    if (row.values)
        buf_add_text(out, row.values);
    else if (row.list)
        row.list(setup, out);
}

/* The option or the setting that a field stands for, if it is a number; else NULL. */
static const struct catalog_option *number_at(const struct setup *setup, size_t index)
{
    const struct catalog_option *option =
        is_option(setup, index) ? &setup->game->options[index - 1] : row_at(setup, index).setting;
    return option && option->type == VALUE_INT ? option : NULL;
}

void setup_field_range(const struct setup *setup, size_t index, struct buf *out)
{
    struct form_row row = {.type = VALUE_INT, .setting = number_at(setup, index)};
    if (!is_option(setup, index))
        row = row_at(setup, index);
    if (row.setting && setup_fields_range(&row, out))
        return;
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    words_offer(buf_text(&values), out);
    buf_free(&values);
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

/* The listed spelling of a value; false if it is not listed. */
static bool spell_as_listed(const struct setup *setup, size_t index, char value[UI_WORD_SIZE])
{
    if (plain_field(setup, index).type == VALUE_BOOL &&
        (words_mean_yes(value) || words_mean_no(value)))
        text_copy(value, UI_WORD_SIZE, words_mean_yes(value) ? "yes" : "no");
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    int at = words_index(buf_text(&values), value);
    if (at >= 0)
        words_at(buf_text(&values), (size_t)at, value, UI_WORD_SIZE);
    buf_free(&values);
    return at >= 0;
}

static bool set_option(struct setup *setup, size_t at, char value[UI_WORD_SIZE])
{
    const struct catalog_option *option = &setup->game->options[at];
    int64_t number;
    if (words_equal(value, "auto") && words_index(option->choices, value) < 0) {
        setup->values[at][0] = '\0';
        return true;
    }
    bool taken = option->type == VALUE_INT ? text_to_int(value, option->min, option->max, &number)
                                           : spell_as_listed(setup, at + 1, value);
    if (taken) {
        make_way_for(setup, at);
        text_copy(setup->values[at], UI_WORD_SIZE, value);
    }
    return taken;
}

static bool set_row(struct setup *setup, size_t index, char value[UI_WORD_SIZE])
{
    struct form_row row = row_at(setup, index);
    const struct catalog_game *game = index == 0 ? catalog_guess(setup->catalog, value) : NULL;
    if (game)
        return setup_fields_set(setup, &row, game->id, true);
    return setup_fields_set(setup, &row, value, spell_as_listed(setup, index, value));
}

bool setup_set(struct setup *setup, size_t index, const char *value)
{
    char word[UI_WORD_SIZE];
    text_copy_printable(word, sizeof word, value);
    setup->error[0] = setup->error_field[0] = '\0';
    if (is_option(setup, index) ? set_option(setup, index - 1, word) : set_row(setup, index, word))
        return true;

    const char *name = plain_field(setup, index).name;
    struct buf why = {0};
    buf_printf(&why, "For %s, choose ", name);
    setup_field_range(setup, index, &why);
    buf_add_char(&why, '.');
    setup_refuse(setup, name, buf_text(&why));
    buf_free(&why);
    return false;
}

/* An option without a default passes through "auto" between its ends. */
static void step_number(const struct catalog_option *option, int direction,
                        char value[UI_WORD_SIZE])
{
    int64_t number;
    bool known = text_to_int(value, option->min, option->max, &number);
    number = known ? number + direction : INT64_MAX;
    if (number < option->min || number > option->max)
        number = direction > 0 ? option->min : option->max;
    bool went_round = known && number == (direction > 0 ? option->min : option->max);
    if (went_round && !*option->fallback)
        text_copy(value, UI_WORD_SIZE, "auto");
    else
        snprintf(value, UI_WORD_SIZE, "%d", (int)number);
}

/* False if the field lists no values. */
static bool step_listed(const struct setup *setup, size_t index, int direction,
                        char value[UI_WORD_SIZE])
{
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    int count = (int)words_count(buf_text(&values));
    int at = words_index(buf_text(&values), value);
    if (count > 0)
        words_at(buf_text(&values), at < 0 ? 0 : (size_t)((at + direction + count) % count), value,
                 UI_WORD_SIZE);
    buf_free(&values);
    return count > 0;
}

void setup_step(struct setup *setup, size_t index, int direction)
{
    struct setup_field field = plain_field(setup, index);
    const struct catalog_option *number = number_at(setup, index);
    if (!step_listed(setup, index, direction, field.value) && number)
        step_number(number, direction, field.value);
    setup_set(setup, index, field.value);
}

void setup_refuse(struct setup *setup, const char *wire_field, const char *message)
{
    struct form_row row;
    for (size_t i = 0; setup_fields_at(setup, i, &row); i++)
        if (row.wire_name && words_equal(row.wire_name, wire_field))
            wire_field = row.name;
    bool known = setup_find_field(setup, wire_field) >= 0;
    text_copy(setup->error_field, sizeof setup->error_field, known ? wire_field : "");
    text_copy_printable(setup->error, sizeof setup->error, message);
}

int setup_find_field(const struct setup *setup, const char *name)
{
    for (size_t i = 0; i < setup_field_count(setup); i++)
        if (words_equal(plain_field(setup, i).name, name))
            return (int)i;
    return -1;
}

void setup_title(const struct setup *setup, struct buf *out)
{
    static const char *const titles[] = {
        [SETUP_LOCAL] = "At this keyboard", [SETUP_BOT] = "Against the ",
        [SETUP_ONLINE] = "A new room",      [SETUP_SEEK] = "Quick pairing",
        [SETUP_CHALLENGE] = "Challenge ",   [SETUP_CHANGE] = "The next round",
        [SETUP_STATS] = "Statistics",
    };
    buf_printf(out, "%s%s%s", titles[setup->purpose], setup->opponent,
               setup->purpose == SETUP_BOT ? " bot" : "");
}

static bool worth_stating(const struct setup *setup, size_t index)
{
    struct setup_field field = plain_field(setup, index);
    if (!is_option(setup, index))
        return field.given || row_at(setup, index).stated;
    int leader = catalog_leader(setup->game, &setup->game->options[index - 1]);
    if (leader >= 0)
        return follower_is_given(setup, leader);
    return field.given || (field.type != VALUE_BOOL && *option_value(setup, index - 1));
}

void setup_describe(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->game->title);
    for (size_t i = 1; i < setup_field_count(setup); i++) {
        struct setup_field field = plain_field(setup, i);
        if (!worth_stating(setup, i))
            continue;
        buf_printf(out, ", %s", field.name);
        if (field.type != VALUE_BOOL || !words_mean_yes(field.value))
            buf_printf(out, " %s", field.value);
    }
}
