/* Field 0 is the game, the game's options follow, and then come the other settings. */
#include "ui/setup/setup.h"

#include <stdio.h>

#include "base/text.h"
#include "proto/json_write.h"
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
        .terms = game ? *like : (struct terms){.team_size = 1},
    };
    for (size_t i = 0; game && i < game->option_count; i++)
        if (terms_option_stands_out(like, game, &game->options[i]))
            terms_option(like, game->options[i].name, setup->values[i]);
}

static bool is_option(const struct setup *setup, size_t index)
{
    return index > 0 && index <= setup->game->option_count;
}

static const struct setting *setting_at(const struct setup *setup, size_t index)
{
    return setup_fields_at(setup, index == 0 ? 0 : index - setup->game->option_count);
}

size_t setup_field_count(const struct setup *setup)
{
    size_t settings = 0;
    while (setup_fields_at(setup, settings))
        settings++;
    return settings + setup->game->option_count;
}

static bool follower_is_given(const struct setup *setup)
{
    for (size_t i = 1; i < setup->game->option_count; i++)
        if (*setup->values[i] && catalog_follows_first(setup->game, &setup->game->options[i]))
            return true;
    return false;
}

/* Empty if it depends on the others in a way that only the server knows. */
static const char *option_value(const struct setup *setup, size_t at)
{
    const struct catalog_option *option = &setup->game->options[at];
    if (*setup->values[at])
        return setup->values[at];
    if (*setup->values[0] && catalog_follows_first(setup->game, option))
        return setup->values[0];
    return at == 0 && follower_is_given(setup) ? "" : option->fallback;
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

static struct setup_field setting_field(const struct setup *setup, const struct setting *setting)
{
    struct setup_field field = {
        .name = setting->name, .help = setting->help, .type = setting->type};
    struct buf value = {0};
    setting->get(setup, &value);
    text_copy(field.value, sizeof field.value, buf_text(&value));
    buf_free(&value);
    if (setting->fallback)
        field.given = !words_equal(field.value, setting->fallback);
    else
        field.given = words_equal(setting->name, "me") && setup->my_team != 1;
    return field;
}

/* With the game's id, where setup_field has its title. */
static struct setup_field plain_field(const struct setup *setup, size_t index)
{
    return is_option(setup, index) ? option_field(setup, index - 1)
                                   : setting_field(setup, setting_at(setup, index));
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
    const struct setting *setting = setting_at(setup, index);
    if (setting->values)
        buf_add_text(out, setting->values);
    else
        setting->list(setup, out);
}

void setup_field_range(const struct setup *setup, size_t index, struct buf *out)
{
    if (!is_option(setup, index) && setting_at(setup, index)->range) {
        buf_add_text(out, setting_at(setup, index)->range);
    } else if (is_option(setup, index) && setup->game->options[index - 1].type == VALUE_INT) {
        const struct catalog_option *option = &setup->game->options[index - 1];
        buf_printf(out, "%d to %d", option->min, option->max);
    } else {
        struct buf values = {0};
        setup_field_values(setup, index, &values);
        words_offer(buf_text(&values), out);
        buf_free(&values);
    }
}

/* Keeps a first option and those that follow it from contradicting each other. */
static void make_way_for(struct setup *setup, size_t at)
{
    const struct catalog_game *game = setup->game;
    bool follower = catalog_follows_first(game, &game->options[at]);
    for (size_t i = 1; i < game->option_count; i++) {
        bool follows = catalog_follows_first(game, &game->options[i]);
        bool stale = setup->inherited && !*game->options[i].fallback;
        if ((at == 0 && follows) || ((at == 0 || follower) && stale))
            setup->values[i][0] = '\0';
        else if (follower && follows && *setup->values[0])
            text_copy(setup->values[i], UI_WORD_SIZE, setup->values[0]);
    }
    if (follower)
        setup->values[0][0] = '\0';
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

static bool set_setting(struct setup *setup, size_t index, char value[UI_WORD_SIZE])
{
    const struct setting *setting = setting_at(setup, index);
    const struct catalog_game *game = index == 0 ? catalog_guess(setup->catalog, value) : NULL;
    if (game)
        return setting->set(setup, game->id);
    return (spell_as_listed(setup, index, value) || setting->range) && setting->set(setup, value);
}

bool setup_set(struct setup *setup, size_t index, const char *value)
{
    char word[UI_WORD_SIZE];
    text_copy_printable(word, sizeof word, value);
    setup->error[0] = setup->error_field[0] = '\0';
    if (is_option(setup, index) ? set_option(setup, index - 1, word)
                                : set_setting(setup, index, word))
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
static void step_number(const struct setup *setup, size_t at, int direction,
                        char value[UI_WORD_SIZE])
{
    const struct catalog_option *option = &setup->game->options[at];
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

static void step_listed(const struct setup *setup, size_t index, int direction,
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
}

void setup_step(struct setup *setup, size_t index, int direction)
{
    struct setup_field field = plain_field(setup, index);
    if (is_option(setup, index) && field.type == VALUE_INT)
        step_number(setup, index - 1, direction, field.value);
    else
        step_listed(setup, index, direction, field.value);
    setup_set(setup, index, field.value);
}

void setup_refuse(struct setup *setup, const char *wire_field, const char *message)
{
    for (size_t i = 0; setup_fields_at(setup, i); i++) {
        const struct setting *setting = setup_fields_at(setup, i);
        if (setting->wire_name && words_equal(setting->wire_name, wire_field))
            wire_field = setting->name;
    }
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
        return field.given || (setting_at(setup, index)->stated & 1U << setup->purpose);
    if (catalog_follows_first(setup->game, &setup->game->options[index - 1]))
        return follower_is_given(setup);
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

static void write_options(const struct setup *setup, struct buf *out)
{
    json_object(out, "options");
    for (size_t i = 0; i < setup->game->option_count; i++) {
        const struct catalog_option *option = &setup->game->options[i];
        const char *value = setup->values[i];
        int64_t number;
        /* json_write takes keys on trust, and this one is the server's. */
        if (!*value || strpbrk(option->name, "\"\\"))
            continue;
        if (option->type == VALUE_BOOL)
            json_bool(out, option->name, words_mean_yes(value));
        else if (option->type == VALUE_INT && text_to_int(value, option->min, option->max, &number))
            json_int(out, option->name, number);
        else
            json_string(out, option->name, value);
    }
    json_end_object(out);
}

static void write_clock(struct clock_terms clock, struct buf *out)
{
    json_object(out, "clock");
    if (clock.per_move > 0)
        json_int(out, "per_move", clock.per_move);
    if (clock.seconds > 0)
        json_int(out, "seconds", clock.seconds);
    if (clock.increment > 0)
        json_int(out, "increment", clock.increment);
    json_end_object(out);
}

static void write_room_settings(const struct setup *setup, struct buf *out)
{
    const struct terms *terms = &setup->terms;
    json_int(out, "team_size", terms->team_size);
    json_string(out, "rotation", terms->by_round ? "round" : "move");
    if (*terms->sides)
        json_string(out, "sides", terms->sides);
    if (terms->rounds > 0 || setup->purpose == SETUP_CHANGE)
        json_int(out, "rounds", terms->rounds);
    json_flag(out, "manual_start", terms->team_size > 1);
    if (setup->purpose == SETUP_CHANGE)
        return;
    json_flag(out, "private", terms->is_private || setup->purpose != SETUP_ONLINE);
    json_flag(out, "watch", setup->my_team == 0);
    if (setup->my_team > 1)
        json_int(out, "team", setup->my_team);
}

void setup_write(const struct setup *setup, struct buf *out)
{
    json_string(out, "game", setup->game->id);
    write_options(setup, out);
    if (setup->purpose == SETUP_STATS)
        return;
    if (setup->purpose == SETUP_CHALLENGE)
        json_string(out, "name", setup->opponent);
    if (setup->purpose == SETUP_CHANGE || terms_has_clock(setup->terms.clock))
        write_clock(setup->terms.clock, out);
    if (setup->purpose != SETUP_CHANGE)
        json_flag(out, "rated", setup->terms.rated);
    if (setup->purpose != SETUP_SEEK && setup->purpose != SETUP_CHALLENGE)
        write_room_settings(setup, out);
}
