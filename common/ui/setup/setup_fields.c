#include "ui/setup/setup_fields.h"

#include "base/text.h"
#include "ui/base/words.h"

#define FOR(purpose) (1U << SETUP_##purpose)
#define FOR_ALONE (FOR(LOCAL) | FOR(BOT))
#define FOR_ALL (~0U)

static void list_games(const struct setup *setup, struct buf *out)
{
    for (size_t i = 0; i < setup->catalog->game_count; i++)
        buf_printf(out, "%s ", setup->catalog->games[i].id);
}

static void get_game(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->game->id);
}

static bool set_game(struct setup *setup, const char *value)
{
    const struct catalog_game *game = catalog_game(setup->catalog, value);
    if (game && game != setup->game) {
        setup->game = game;
        setup->my_team = MIN(setup->my_team, 1);
        memset(setup->values, 0, sizeof setup->values);
    }
    return game != NULL;
}

static void list_me(const struct setup *setup, struct buf *out)
{
    buf_printf(out, "%s watch", setup->game->sides);
}

static void get_me(const struct setup *setup, struct buf *out)
{
    char side[UI_WORD_SIZE] = "watch";
    if (setup->my_team > 0)
        words_at(setup->game->sides, (size_t)setup->my_team - 1, side, sizeof side);
    buf_add_text(out, side);
}

static bool set_me(struct setup *setup, const char *value)
{
    setup->my_team = words_index(setup->game->sides, value) + 1;
    return true;
}

static void list_levels(const struct setup *setup, struct buf *out)
{
    for (size_t i = 0; i < setup->catalog->level_count; i++)
        buf_printf(out, "%s ", setup->catalog->levels[i].name);
}

static void get_level(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->opponent);
}

static bool set_level(struct setup *setup, const char *value)
{
    text_copy(setup->opponent, sizeof setup->opponent, value);
    return true;
}

static const struct {
    unsigned purposes, stated; /* a bit for each */
    struct form_row row;
} own_rows[] = {
    {FOR_ALL,
     FOR_ALL,
     {"game", .help = "What to play", .list = list_games, .get = get_game, .set = set_game}},
    {FOR(BOT) | FOR(ONLINE),
     FOR(BOT),
     {"me", "team", "Your side in the first round", .list = list_me, .get = get_me, .set = set_me}},
    {FOR(BOT),
     0,
     {"level", .help = "Which bot", .list = list_levels, .get = get_level, .set = set_level}},
};

/* How some of the server's settings are offered. One that is not here is offered as it comes. */
static const struct manner {
    const char *wire_name, *name;
    unsigned hidden, stated; /* a bit for each purpose */
    const char *values, *unset;
} manners[] = {
    {"team_size", "teams", .hidden = FOR_ALONE, .stated = FOR(ONLINE), .values = "1 2 3 4 5 6 7 8"},
    {"rotation", .hidden = FOR_ALONE, .stated = FOR(ONLINE)},
    {"clock", .stated = FOR(SEEK) | FOR(CHALLENGE)},
    {"rounds", .values = "ask 2 3 5 10 100", .unset = "ask"},
    {"manual_start", .hidden = FOR_ALL}, /* it goes with teams */
    {"private", .hidden = FOR_ALONE},
    {"rated", .hidden = FOR_ALONE},
};

static struct manner manner_of(const struct catalog_option *setting)
{
    for (size_t i = 0; i < COUNT_OF(manners); i++)
        if (words_equal(manners[i].wire_name, setting->name))
            return manners[i];
    return (struct manner){0};
}

bool setup_fields_apply(const struct setup *setup, const struct catalog_option *setting)
{
    static const char *const requests[] = {
        [SETUP_LOCAL] = "create", [SETUP_BOT] = "create",          [SETUP_ONLINE] = "create",
        [SETUP_SEEK] = "seek",    [SETUP_CHALLENGE] = "challenge", [SETUP_CHANGE] = "configure",
        [SETUP_STATS] = "stats",
    };
    return words_index(setting->requests, requests[setup->purpose]) >= 0;
}

static struct form_row row_of_setting(const struct setup *setup,
                                      const struct catalog_option *setting)
{
    struct manner manner = manner_of(setting);
    struct form_row row = {
        .name = manner.name ? manner.name : setting->name,
        .wire_name = setting->name,
        .help = setting->help,
        .type = setting->type,
        .stated = manner.stated >> setup->purpose & 1,
        .values = manner.values ? manner.values : setting->choices,
        .unset = manner.unset,
        .setting = setting,
    };
    if (row.type == VALUE_BOOL)
        row.values = "no yes";
    if (row.type == VALUE_CLOCK) {
        row.help = "Minutes each + seconds added by a move";
        row.values = "none 1+0 3+2 5+0 5+3 10+0 15+10 30+0 10s/move 30s/move";
        row.unset = "none";
    }
    return row;
}

bool setup_fields_at(const struct setup *setup, size_t index, struct form_row *row)
{
    for (size_t i = 0; i < COUNT_OF(own_rows); i++) {
        if (!(own_rows[i].purposes >> setup->purpose & 1) || index-- > 0)
            continue;
        *row = own_rows[i].row;
        row->type = VALUE_CHOICE;
        row->stated = own_rows[i].stated >> setup->purpose & 1;
        return true;
    }
    for (size_t i = 0; i < setup->catalog->setting_count; i++) {
        const struct catalog_option *setting = &setup->catalog->settings[i];
        if (!setup_fields_apply(setup, setting) ||
            manner_of(setting).hidden >> setup->purpose & 1 || index-- > 0)
            continue;
        *row = row_of_setting(setup, setting);
        return true;
    }
    return false;
}

bool setup_fields_get(const struct setup *setup, const struct form_row *row, struct buf *out)
{
    if (!row->setting) {
        row->get(setup, out);
        return row->get == get_me && setup->my_team != 1;
    }
    const char *value = setup->settings[row->setting - setup->catalog->settings];
    buf_add_text(out, *value ? value : row->unset ? row->unset : row->setting->fallback);
    return *value;
}

void setup_fields_put(struct setup *setup, const char *wire_name, const char *value)
{
    int at = catalog_setting(setup->catalog, wire_name);
    if (at >= 0)
        text_copy(setup->settings[at], UI_WORD_SIZE,
                  words_equal(value, setup->catalog->settings[at].fallback) ? "" : value);
}

/* Adds a number or a clock in its usual spelling, or nothing for its default. */
static bool respell(const struct form_row *row, const char *value, struct buf *out)
{
    int64_t number;
    struct clock_terms clock;
    if (row->unset && (words_equal(value, row->unset) || words_index("0 none", value) >= 0))
        return true;
    if (row->type == VALUE_INT &&
        text_to_int(value, row->setting->min, row->setting->max, &number)) {
        buf_add_int(out, number);
        return true;
    }
    if (row->type != VALUE_CLOCK || !terms_parse_clock(value, &clock))
        return false;
    if (terms_has_clock(clock))
        terms_describe_clock(clock, out);
    return true;
}

bool setup_fields_set(struct setup *setup, const struct form_row *row, const char *value,
                      bool listed)
{
    if (!row->setting)
        return listed && row->set(setup, value);
    struct buf spelt = {0};
    bool respelt = respell(row, value, &spelt);
    if (respelt || listed)
        setup_fields_put(setup, row->wire_name, respelt ? buf_text(&spelt) : value);
    /* Teams wait for the host's word, so that people can first change sides. */
    if (respelt && words_equal(row->wire_name, "team_size"))
        setup_fields_put(setup, "manual_start", words_equal(buf_text(&spelt), "1") ? "no" : "yes");
    buf_free(&spelt);
    return respelt || listed;
}

bool setup_fields_range(const struct form_row *row, struct buf *out)
{
    if (row->type != VALUE_INT && row->type != VALUE_CLOCK)
        return false;
    if (row->unset)
        buf_printf(out, "%s, or ", row->unset);
    if (row->type == VALUE_CLOCK)
        buf_add_text(out, "like 5+3 or 30s/move");
    else
        buf_printf(out, "%d to %d", row->setting->min, row->setting->max);
    return true;
}
