#include "ui/room/terms.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"

enum { LONGEST_CLOCK_S = 100 * DAY_S };

static struct clock_terms read_clock(const cJSON *clock)
{
    return (struct clock_terms){
        .seconds = json_in_int(clock, "seconds", 0, LONGEST_CLOCK_S),
        .increment = json_in_int(clock, "increment", 0, LONGEST_CLOCK_S),
        .per_move = json_in_int(clock, "per_move", 0, LONGEST_CLOCK_S),
        .days = json_in_int(clock, "days", 0, LONGEST_CLOCK_S / DAY_S),
    };
}

static void read_list(char to[UI_PHRASE_SIZE], const cJSON *message, const char *key)
{
    struct buf list = {0};
    JSON_IN_EACH (item, message, key, UI_MAX_SETTINGS) {
        char name[UI_WORD_SIZE], value[UI_WORD_SIZE];
        text_copy_printable(name, sizeof name, item->string ? item->string : "");
        json_in_word(value, sizeof value, item);
        if (words_count(name) != 1 || !(*value || cJSON_IsObject(item)))
            continue;
        buf_printf(&list, "%s%s %s", list.len > 0 ? " " : "", name, value);
        if (cJSON_IsObject(item))
            terms_describe_clock(read_clock(item), &list);
    }
    text_copy(to, UI_PHRASE_SIZE, buf_text(&list));
    buf_free(&list);
}

void terms_read(struct terms *terms, const cJSON *message)
{
    const cJSON *settings = json_get(message, "settings");
    *terms = (struct terms){
        .team_size = json_in_int(settings, "team_size", 1, TEAM_MAX_SIZE),
        .rounds = json_in_int(settings, "rounds", 0, SERIES_MAX_ROUNDS),
        .by_round = words_equal(json_get_string(settings, "rotation", ""), "round"),
        .manual_start = json_get_bool(settings, "manual_start"),
        .is_private = json_get_bool(settings, "private"),
        .rated = json_get_bool(settings, "rated"),
        .clock = read_clock(json_get(settings, "clock")),
    };
    json_in_word(terms->game, sizeof terms->game, json_get(message, "game"));
    read_list(terms->options, message, "options");
    read_list(terms->settings, message, "settings");
}

bool terms_value(const char *list, const char *name, char value[UI_WORD_SIZE])
{
    char listed[UI_WORD_SIZE];
    for (const char *rest = list; words_take(&rest, listed, sizeof listed);)
        if (words_take(&rest, value, UI_WORD_SIZE) && words_equal(listed, name))
            return true;
    return false;
}

bool terms_option_stands_out(const struct terms *terms, const struct catalog_game *game,
                             const struct catalog_option *option)
{
    char value[UI_WORD_SIZE], earlier[UI_WORD_SIZE];
    if (!terms_value(terms->options, option->name, value) || words_equal(value, option->fallback))
        return false;
    /* One with no default is taken to have come from the first, if the two are equal. */
    const char *source = *option->fallback ? option->follows : game->options[0].name;
    return words_equal(source, option->name) ||
           !(terms_value(terms->options, source, earlier) && words_equal(earlier, value));
}

static void describe_options(const struct terms *terms, const struct catalog_game *game,
                             struct buf *out)
{
    for (size_t i = 0; i < game->option_count; i++) {
        const struct catalog_option *option = &game->options[i];
        char value[UI_WORD_SIZE];
        if (!terms_option_stands_out(terms, game, option) ||
            !terms_value(terms->options, option->name, value))
            continue;
        buf_printf(out, ", %s", option->name);
        if (option->type != VALUE_BOOL || !words_mean_yes(value))
            buf_printf(out, " %s", value);
    }
}

/* Those that a later server has, and that have no words of their own here. */
static void describe_other_settings(const struct terms *terms, struct buf *out)
{
    static const char known[] = "team_size rotation sides rounds manual_start private rated clock";
    char name[UI_WORD_SIZE], value[UI_WORD_SIZE];
    for (const char *rest = terms->settings; words_take(&rest, name, sizeof name);)
        if (words_take(&rest, value, sizeof value) && words_index(known, name) < 0)
            buf_printf(out, ", %s %s", name, value);
}

void terms_describe(const struct terms *terms, const struct catalog *catalog, struct buf *out)
{
    const struct catalog_game *game = catalog_game(catalog, terms->game);
    buf_add_text(out, catalog_title(catalog, terms->game));
    if (game)
        describe_options(terms, game, out);
    if (terms->team_size > 1)
        buf_printf(out, ", teams of %d%s", terms->team_size, terms->by_round ? " by round" : "");
    if (terms->rounds > 1)
        buf_printf(out, ", %d rounds", terms->rounds);
    if (terms_has_clock(terms->clock)) {
        buf_add_text(out, ", clock ");
        terms_describe_clock(terms->clock, out);
    }
    if (terms->rated)
        buf_add_text(out, ", rated");
    describe_other_settings(terms, out);
}

bool terms_has_clock(struct clock_terms clock)
{
    return clock.seconds > 0 || clock.per_move > 0 || clock.days > 0;
}

void terms_describe_clock(struct clock_terms clock, struct buf *out)
{
    if (!terms_has_clock(clock))
        buf_add_text(out, "none");
    else if (clock.days > 0)
        buf_printf(out, "%dd/move", clock.days);
    else if (clock.per_move > 0)
        buf_printf(out, "%ds/move", clock.per_move);
    else if (clock.seconds % MINUTE_S == 0)
        buf_printf(out, "%d+%d", clock.seconds / MINUTE_S, clock.increment);
    else
        buf_printf(out, "%ds+%d", clock.seconds, clock.increment);
}

/* Takes a number with an optional unit off `*text`; -1 if there is none. */
static int take_seconds(const char **text, int unit_s)
{
    if (!isdigit((unsigned char)**text))
        return -1;
    char *end;
    long number = strtol(*text, &end, 10);
    static const char units[] = "smhd";
    static const int units_s[] = {1, MINUTE_S, HOUR_S, DAY_S};
    const char *unit = *end ? strchr(units, text_lower_char(*end)) : NULL;
    if (unit) {
        unit_s = units_s[unit - units];
        end++;
    }
    *text = end;
    return number > LONGEST_CLOCK_S / unit_s ? -1 : (int)number * unit_s;
}

bool terms_parse_clock(const char *text, struct clock_terms *clock)
{
    struct clock_terms read = {0};
    if (words_equal(text, "none") || words_mean_no(text)) {
        *clock = read;
        return true;
    }
    if (strchr(text, '/')) {
        read.per_move = take_seconds(&text, 1);
        /* In seconds or minutes, a day is still a live clock. */
        if (read.per_move > 0 && read.per_move % DAY_S == 0 && strchr("hHdD", text[-1]))
            read = (struct clock_terms){.days = read.per_move / DAY_S};
        text = words_equal(text, "/move") ? "" : text;
    } else {
        read.seconds = take_seconds(&text, MINUTE_S);
        if (*text == '+') {
            text++;
            read.increment = take_seconds(&text, 1);
        }
    }
    if (*text || !terms_has_clock(read) || read.increment < 0)
        return false;
    *clock = read;
    return true;
}
