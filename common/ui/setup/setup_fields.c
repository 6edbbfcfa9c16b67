#include "ui/setup/setup_fields.h"

#include "base/text.h"
#include "ui/base/words.h"

#define FOR(purpose) (1U << SETUP_##purpose)
#define FOR_ROOMS (FOR(ONLINE) | FOR(CHANGE))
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

static bool set_number(int *number, const char *value, int max)
{
    int64_t read;
    if (!text_to_int(value, 1, max, &read))
        return false;
    *number = (int)read;
    return true;
}

static void get_teams(const struct setup *setup, struct buf *out)
{
    buf_add_int(out, setup->terms.team_size);
}

static bool set_teams(struct setup *setup, const char *value)
{
    return set_number(&setup->terms.team_size, value, TEAM_MAX_SIZE);
}

static void get_rotation(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->terms.by_round ? "round" : "move");
}

static bool set_rotation(struct setup *setup, const char *value)
{
    setup->terms.by_round = words_equal(value, "round");
    return true;
}

static void get_sides(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, *setup->terms.sides ? setup->terms.sides : "auto");
}

static bool set_sides(struct setup *setup, const char *value)
{
    text_copy(setup->terms.sides, UI_WORD_SIZE, words_equal(value, "auto") ? "" : value);
    return true;
}

static void get_clock(const struct setup *setup, struct buf *out)
{
    terms_describe_clock(setup->terms.clock, out);
}

static bool set_clock(struct setup *setup, const char *value)
{
    return terms_parse_clock(value, &setup->terms.clock);
}

static void get_rounds(const struct setup *setup, struct buf *out)
{
    if (setup->terms.rounds > 0)
        buf_add_int(out, setup->terms.rounds);
    else
        buf_add_text(out, "ask");
}

static bool set_rounds(struct setup *setup, const char *value)
{
    if (words_index("ask 0 none", value) < 0)
        return set_number(&setup->terms.rounds, value, SERIES_MAX_ROUNDS);
    setup->terms.rounds = 0;
    return true;
}

static void get_private(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->terms.is_private ? "yes" : "no");
}

static bool set_private(struct setup *setup, const char *value)
{
    setup->terms.is_private = words_mean_yes(value);
    return true;
}

static void get_rated(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, setup->terms.rated ? "yes" : "no");
}

static bool set_rated(struct setup *setup, const char *value)
{
    setup->terms.rated = words_mean_yes(value);
    return true;
}

static const struct setting settings[] = {
    {.name = "game",
     .help = "What to play",
     .type = VALUE_CHOICE,
     .purposes = FOR_ALL,
     .stated = FOR_ALL,
     .list = list_games,
     .get = get_game,
     .set = set_game},
    {.name = "me",
     .wire_name = "team",
     .help = "Your side in the first round",
     .type = VALUE_CHOICE,
     .purposes = FOR(BOT) | FOR(ONLINE),
     .stated = FOR(BOT),
     .list = list_me,
     .get = get_me,
     .set = set_me},
    {.name = "level",
     .help = "Which bot",
     .type = VALUE_CHOICE,
     .purposes = FOR(BOT),
     .list = list_levels,
     .get = get_level,
     .set = set_level},
    {.name = "teams",
     .wire_name = "team_size",
     .help = "Players on each team",
     .type = VALUE_INT,
     .purposes = FOR_ROOMS,
     .stated = FOR(ONLINE),
     .fallback = "1",
     .values = "1 2 3 4 5 6 7 8",
     .range = "1 to 8",
     .get = get_teams,
     .set = set_teams},
    {.name = "rotation",
     .help = "How teammates take turns: by the move, or by the round",
     .type = VALUE_CHOICE,
     .purposes = FOR_ROOMS,
     .stated = FOR(ONLINE),
     .fallback = "move",
     .values = "move round",
     .get = get_rotation,
     .set = set_rotation},
    {.name = "clock",
     .help = "Minutes each + seconds added by a move",
     .type = VALUE_TEXT,
     .purposes = ~FOR(STATS),
     .stated = FOR(SEEK) | FOR(CHALLENGE),
     .fallback = "none",
     .values = "none 1+0 3+2 5+0 5+3 10+0 15+10 30+0 10s/move 30s/move",
     .range = "none, or like 5+3 or 30s/move",
     .get = get_clock,
     .set = set_clock},
    {.name = "rounds",
     .help = "How many to play in a row, or ask after each",
     .type = VALUE_TEXT,
     .purposes = FOR_ROOMS | FOR(LOCAL) | FOR(BOT),
     .fallback = "ask",
     .values = "ask 2 3 5 10 100",
     .range = "ask, or 1 to 10000",
     .get = get_rounds,
     .set = set_rounds},
    {.name = "sides",
     .help = "Between rounds; auto swaps, except against bots",
     .type = VALUE_CHOICE,
     .purposes = FOR_ROOMS | FOR(LOCAL) | FOR(BOT),
     .fallback = "auto",
     .values = "auto swap keep",
     .get = get_sides,
     .set = set_sides},
    {.name = "private",
     .help = "Only those who have the code can enter",
     .type = VALUE_BOOL,
     .purposes = FOR(ONLINE),
     .fallback = "no",
     .values = "no yes",
     .get = get_private,
     .set = set_private},
    {.name = "rated",
     .help = "Counts for ratings; for accounts only",
     .type = VALUE_BOOL,
     .purposes = FOR(ONLINE) | FOR(SEEK) | FOR(CHALLENGE),
     .fallback = "no",
     .values = "no yes",
     .get = get_rated,
     .set = set_rated},
};

const struct setting *setup_fields_at(const struct setup *setup, size_t index)
{
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if ((settings[i].purposes & 1U << setup->purpose) && index-- == 0)
            return &settings[i];
    return NULL;
}
