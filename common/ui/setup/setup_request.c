#include "ui/setup/setup_request.h"

#include "base/text.h"
#include "proto/json_write.h"
#include "ui/base/calendar.h"
#include "ui/base/words.h"
#include "ui/setup/setup_fields.h"

static void write_clock(const char *key, const char *value, struct buf *out)
{
    struct clock_terms clock = {0};
    terms_parse_clock(value, &clock);
    json_object(out, key);
    if (clock.per_move > 0)
        json_int(out, "per_move", clock.per_move);
    if (clock.seconds > 0)
        json_int(out, "seconds", clock.seconds);
    if (clock.increment > 0)
        json_int(out, "increment", clock.increment);
    if (clock.days > 0)
        json_int(out, "days", clock.days);
    json_end_object(out);
}

static void write_value(const struct catalog_option *option, const char *value, struct buf *out)
{
    int64_t number;
    /* json_write takes keys on trust, and this one is the server's. */
    if (strpbrk(option->name, "\"\\"))
        return;
    if (option->type == VALUE_BOOL)
        json_bool(out, option->name, words_mean_yes(value));
    else if (option->type == VALUE_CLOCK)
        write_clock(option->name, value, out);
    else if (option->type == VALUE_INT && text_to_int(value, INT32_MIN, INT32_MAX, &number))
        json_int(out, option->name, number);
    else
        json_string(out, option->name, value);
}

/* `configure` keeps what it is not told, so it is told the defaults too; and a format is needed. */
static void write_setting(const struct setup *setup, const struct catalog_option *setting,
                          struct buf *out)
{
    const char *value = setup_chosen(setup, setting->name);
    int64_t time_s;
    if (setting->type == VALUE_TIME && calendar_parse(value, setup->now_s, &time_s))
        json_int(out, setting->name, time_s);
    else if (*value || setup->purpose == SETUP_CHANGE || words_equal(setting->name, "format"))
        write_value(setting, *value ? value : setting->fallback, out);
}

static void write_seat(const struct setup *setup, struct buf *out)
{
    const char *side = setup_chosen(setup, "team");
    int team = words_index(setup->game->sides, side) + 1;
    json_flag(out, "watch", setup_names_seats(setup) || (*side && team == 0));
    if (team > 1)
        json_int(out, "team", team);
}

static void write_challenge(const struct setup *setup, struct buf *out)
{
    json_string(out, "name", setup->opponent);
    if (setup->catalog->first_release)
        return;
    struct setup_field side = setup_field(setup, (size_t)setup_find_field(setup, "me"));
    json_string(out, "side", side.value);
    json_int(out, "expires", setup_expiry_s(setup));
    json_flag(out, "offline", setup_is_slow(setup));
    if (*setup_chosen(setup, "private"))
        json_bool(out, "private", false);
}

void setup_request_write(const struct setup *setup, struct buf *out)
{
    const struct catalog *catalog = setup->catalog;
    json_string(out, "game", setup->game->id);
    json_object(out, "options");
    for (size_t i = 0; i < setup->game->option_count; i++)
        if (*setup->values[i])
            write_value(&setup->game->options[i], setup->values[i], out);
    json_end_object(out);
    for (size_t i = 0; i < catalog->setting_count; i++)
        if (setup_fields_apply(setup, &catalog->settings[i]))
            write_setting(setup, &catalog->settings[i], out);
    const char *position = setup_chosen(setup, "setup");
    if (*position || (setup->purpose == SETUP_CHANGE && *setup->game->notation))
        json_string(out, "setup", position);
    write_seat(setup, out);
    if (setup->purpose == SETUP_CHALLENGE)
        write_challenge(setup, out);
    bool finds_opponent = setup->purpose == SETUP_SEEK || setup->purpose == SETUP_CHALLENGE;
    json_flag(out, "exclusive", finds_opponent && !catalog->first_release && !setup_is_slow(setup));
}
