#include "ui/setup/setup_request.h"

#include "base/text.h"
#include "proto/json_write.h"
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

/* `configure` keeps what it is not told, so it is told the defaults too. */
static void write_settings(const struct setup *setup, struct buf *out)
{
    for (size_t i = 0; i < setup->catalog->setting_count; i++) {
        const struct catalog_option *setting = &setup->catalog->settings[i];
        const char *value = setup->settings[i];
        if (setup_fields_apply(setup, setting) && (*value || setup->purpose == SETUP_CHANGE))
            write_value(setting, *value ? value : setting->fallback, out);
    }
}

void setup_request_write(const struct setup *setup, struct buf *out)
{
    json_string(out, "game", setup->game->id);
    json_object(out, "options");
    for (size_t i = 0; i < setup->game->option_count; i++)
        if (*setup->values[i])
            write_value(&setup->game->options[i], setup->values[i], out);
    json_end_object(out);
    write_settings(setup, out);
    if (setup->purpose == SETUP_CHALLENGE)
        json_string(out, "name", setup->opponent);
    json_flag(out, "watch", setup->my_team == 0);
    if (setup->my_team > 1)
        json_int(out, "team", setup->my_team);
}
