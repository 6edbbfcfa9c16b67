/* Field 0 is the game, the game's options follow, and then come the other settings. */
#include "ui/setup/setup.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/setup/setup_fields.h"
#include "ui/setup/setup_options.h"

static void inherit(struct setup *setup, const struct terms *like)
{
    const struct catalog_game *game = setup->game;
    for (size_t i = 0; i < game->option_count; i++)
        if (terms_option_stands_out(like, game, &game->options[i]))
            terms_value(like->options, game->options[i].name, setup->values[i]);
    char value[UI_WORD_SIZE];
    for (size_t i = 0; i < setup->catalog->setting_count; i++) {
        const struct catalog_option *setting = &setup->catalog->settings[i];
        if (setup_fields_apply(setup, setting) &&
            terms_value(like->settings, setting->name, value) &&
            !words_equal(value, setting->fallback))
            setup_choose(setup, setting->name, value);
    }
}

void setup_init(struct setup *setup, enum setup_purpose purpose, const struct catalog *catalog,
                const struct terms *like)
{
    const struct catalog_game *game = like ? catalog_game(catalog, like->game) : NULL;
    *setup = (struct setup){
        .purpose = purpose,
        .catalog = catalog,
        .game = game ? game : &catalog->games[0],
        .inherited = game != NULL,
    };
    if (game)
        inherit(setup, like);
    if (purpose == SETUP_LOCAL || purpose == SETUP_BOT)
        setup_choose(setup, "private", "yes");
}

bool setup_follow_catalog(struct setup *setup)
{
    const struct setup before = *setup;
    setup->game = catalog_game(setup->catalog, before.game->id);
    memset(setup->values, 0, sizeof setup->values);
    for (size_t i = 0; setup->game && i < setup->game->option_count; i++)
        for (size_t k = 0; k < before.game->option_count; k++)
            if (words_equal(setup->game->options[i].name, before.game->options[k].name))
                memcpy(setup->values[i], before.values[k], UI_WORD_SIZE);
    return setup->game != NULL;
}

static bool is_option(const struct setup *setup, size_t index)
{
    return index > 0 && index <= setup->game->option_count;
}

static struct form_row row_at(const struct setup *setup, size_t index)
{
    struct form_row row = {0};
    setup_fields_at(setup, index - 1 - setup->game->option_count, &row);
    return row;
}

size_t setup_field_count(const struct setup *setup)
{
    size_t rows = 0;
    while (setup_fields_at(setup, rows, &(struct form_row){0}))
        rows++;
    return 1 + setup->game->option_count + rows;
}

static struct setup_field game_field(const struct setup *setup)
{
    struct setup_field field = {.name = "game",
                                .help = "What to play",
                                .type = VALUE_CHOICE,
                                .prominence = PROMINENCE_MAIN};
    text_copy(field.value, sizeof field.value, setup->game->id);
    text_copy(field.words, sizeof field.words, setup->game->title);
    return field;
}

/* What the chosen bot is like; NULL if the server does not say. */
static const char *bot_summary(const struct catalog *catalog, const char *bot)
{
    const struct catalog_strength *strength = catalog_strength(catalog, bot);
    const struct catalog_level *level = catalog_level(catalog, bot);
    return strength ? strength->summary : level ? level->summary : NULL;
}

struct setup_field setup_field(const struct setup *setup, size_t index)
{
    struct form_row row = {0};
    struct setup_field field;
    if (index == 0) {
        field = game_field(setup);
    } else if (is_option(setup, index)) {
        field = setup_options_get(setup, index - 1);
    } else {
        row = row_at(setup, index);
        field = setup_fields_get(setup, &row);
    }
    text_copy(field.label, sizeof field.label, row.manner.label ? row.manner.label : field.name);
    field.label[0] = (char)toupper((unsigned char)field.label[0]);
    if (words_equal(field.name, "level") && bot_summary(setup->catalog, field.value))
        field.help = bot_summary(setup->catalog, field.value);
    if (*setup->error && words_equal(setup->error_field, field.name))
        field.error = setup->error;
    if (field.given || field.error)
        field.prominence = PROMINENCE_MAIN;
    return field;
}

int setup_find_field(const struct setup *setup, const char *name)
{
    static const char *const others[][2] = {
        {"team", "teams"}, {"strength", "level"}, {"side", "me"}, {"position", "setup"}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (words_equal(others[i][0], name))
            name = others[i][1];
    if (*name && words_equal(setup->game->notation, name))
        name = "setup";
    for (size_t i = 0, count = setup_field_count(setup); i < count; i++)
        if (words_equal(setup_field(setup, i).name, name))
            return (int)i;
    return -1;
}

void setup_field_values(const struct setup *setup, size_t index, struct buf *out)
{
    if (index == 0) {
        for (size_t i = 0; i < setup->catalog->game_count; i++)
            buf_printf(out, "%s ", setup->catalog->games[i].id);
    } else if (is_option(setup, index)) {
        const struct catalog_option *option = &setup->game->options[index - 1];
        buf_add_text(out, option->type == VALUE_BOOL ? "no yes" : option->choices);
    } else {
        struct form_row row = row_at(setup, index);
        setup_fields_list(setup, &row, out);
    }
}

/* The row of a setting, or a bare one that says what the game or an option takes. */
static struct form_row any_row_at(const struct setup *setup, size_t index)
{
    if (index == 0)
        return (struct form_row){.manner.type = VALUE_CHOICE};
    if (!is_option(setup, index))
        return row_at(setup, index);
    const struct catalog_option *option = &setup->game->options[index - 1];
    return (struct form_row){.manner.type = option->type, .takes = *option};
}

void setup_field_range(const struct setup *setup, size_t index, struct buf *out)
{
    struct form_row row = any_row_at(setup, index);
    if (setup_fields_range(&row, out))
        return;
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    words_offer(buf_text(&values), out);
    buf_free(&values);
}

/* The listed spelling of a value; false if it is not listed. */
static bool spell_as_listed(const struct setup *setup, size_t index, char value[UI_PHRASE_SIZE])
{
    if (any_row_at(setup, index).manner.type == VALUE_BOOL &&
        (words_mean_yes(value) || words_mean_no(value)))
        text_copy(value, UI_PHRASE_SIZE, words_mean_yes(value) ? "yes" : "no");
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    int at = words_index(buf_text(&values), value);
    if (at >= 0)
        words_at(buf_text(&values), (size_t)at, value, UI_PHRASE_SIZE);
    buf_free(&values);
    return at >= 0;
}

/* Another game has other options, sides and positions. */
static bool set_game(struct setup *setup, const char *typed)
{
    const struct catalog_game *game = catalog_guess(setup->catalog, typed);
    if (!game || game == setup->game)
        return game != NULL;
    setup->game = game;
    memset(setup->values, 0, sizeof setup->values);
    if (!words_equal(setup_chosen(setup, "team"), "watch"))
        setup_choose(setup, "team", "");
    setup_choose(setup, "side", "");
    setup_choose(setup, "setup", "");
    return true;
}

static bool try_to_set(struct setup *setup, size_t index, const char *value)
{
    char typed[UI_PHRASE_SIZE];
    text_copy_printable(typed, sizeof typed, value);
    if (index == 0)
        return set_game(setup, typed);
    bool listed = spell_as_listed(setup, index, typed);
    if (is_option(setup, index))
        return setup_options_set(setup, index - 1, typed, listed);
    struct form_row row = row_at(setup, index);
    return strlen(value) < sizeof typed && setup_fields_set(setup, &row, typed, listed);
}

bool setup_set(struct setup *setup, size_t index, const char *value)
{
    setup->error[0] = setup->error_field[0] = '\0';
    if (try_to_set(setup, index, value))
        return true;

    const char *name = setup_field(setup, index).name;
    struct buf why = {0};
    if (strlen(value) >= UI_PHRASE_SIZE) {
        buf_printf(&why, "For %s, that is too long", name);
    } else {
        buf_printf(&why, "For %s, choose ", name);
        setup_field_range(setup, index, &why);
    }
    buf_add_char(&why, '.');
    setup_refuse(setup, name, buf_text(&why));
    buf_free(&why);
    return false;
}

/* An option without a default passes through "auto" between its ends. */
static void step_number(const struct catalog_option *option, int direction,
                        char value[UI_PHRASE_SIZE])
{
    int64_t number;
    bool known = text_to_int(value, option->min, option->max, &number);
    number = known ? number + direction : INT64_MAX;
    if (number < option->min || number > option->max)
        number = direction > 0 ? option->min : option->max;
    bool went_round = known && number == (direction > 0 ? option->min : option->max);
    if (went_round && !*option->fallback)
        text_copy(value, UI_PHRASE_SIZE, "auto");
    else
        snprintf(value, UI_PHRASE_SIZE, "%d", (int)number);
}

/* False if the field lists no values. */
static bool step_listed(const struct setup *setup, size_t index, int direction,
                        char value[UI_PHRASE_SIZE])
{
    struct buf values = {0};
    setup_field_values(setup, index, &values);
    int count = (int)words_count(buf_text(&values));
    int at = words_index(buf_text(&values), value);
    if (count > 0)
        words_at(buf_text(&values), at < 0 ? 0 : (size_t)((at + direction + count) % count), value,
                 UI_PHRASE_SIZE);
    buf_free(&values);
    return count > 0;
}

void setup_step(struct setup *setup, size_t index, int direction)
{
    struct setup_field field = setup_field(setup, index);
    struct form_row row = any_row_at(setup, index);
    if (!step_listed(setup, index, direction, field.value) && row.manner.type == VALUE_INT)
        step_number(&row.takes, direction, field.value);
    setup_set(setup, index, field.value);
}

void setup_refuse(struct setup *setup, const char *wire_field, const char *message)
{
    struct form_row row;
    for (size_t i = 0; setup_fields_at(setup, i, &row); i++)
        if (words_equal(row.manner.wire_name, wire_field))
            wire_field = row.manner.name;
    bool known = setup_find_field(setup, wire_field) >= 0;
    text_copy(setup->error_field, sizeof setup->error_field, known ? wire_field : "");
    text_copy_printable(setup->error, sizeof setup->error, message);
}

void setup_title(const struct setup *setup, struct buf *out)
{
    static const char *const titles[] = {
        [SETUP_LOCAL] = "At this keyboard",      [SETUP_BOT] = "Against ",
        [SETUP_ONLINE] = "A new room",           [SETUP_SEEK] = "Quick pairing",
        [SETUP_CHALLENGE] = "Challenge ",        [SETUP_CHANGE] = "The next round",
        [SETUP_TOURNAMENT] = "A new tournament", [SETUP_STATS] = "Statistics",
    };
    buf_printf(out, "%s%s", titles[setup->purpose], setup->opponent);
    if (setup->purpose == SETUP_BOT)
        buf_add_text(out, setup_field(setup, 1 + setup->game->option_count).words);
}

void setup_describe(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->game->title);
    for (size_t i = 0; i < setup->game->option_count; i++)
        setup_options_describe(setup, i, out);
    struct form_row row;
    /* The title names the bot. */
    for (size_t i = setup->purpose == SETUP_BOT; setup_fields_at(setup, i, &row); i++) {
        struct setup_field field = setup_fields_get(setup, &row);
        bool stated =
            row.manner.stated >> setup->purpose & 1 && field.prominence != PROMINENCE_NONE;
        if (field.given || stated)
            buf_printf(out, ", %s%s%s", row.manner.label ? "" : field.name,
                       row.manner.label ? "" : " ", field.words);
    }
}
