#include "ui/setup/setup_manners.h"

#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/calendar.h"
#include "ui/base/words.h"
#include "ui/room/phrase.h"

enum { USUAL_EXPIRY_S = 5 * MINUTE_S, SLOW_EXPIRY_S = 7 * DAY_S };

static int64_t number_of(const char *value)
{
    int64_t number = 0;
    return text_to_int(value, 0, INT32_MAX, &number) ? number : 0;
}

static bool never(const struct setup *setup)
{
    (void)setup;
    return false;
}

static bool after_first_release(const struct setup *setup)
{
    return !setup->catalog->first_release;
}

static bool takes_position(const struct setup *setup)
{
    return *setup->game->notation;
}

static bool can_have_teams(const struct setup *setup)
{
    return setup->purpose != SETUP_BOT &&
           (setup->purpose != SETUP_LOCAL || after_first_release(setup));
}

static bool has_teams(const struct setup *setup)
{
    return *setup_chosen(setup, "team_size");
}

static bool is_swiss(const struct setup *setup)
{
    return words_equal(setup_chosen(setup, "format"), "swiss");
}

static bool has_company(const struct setup *setup)
{
    return setup->purpose != SETUP_LOCAL && setup->purpose != SETUP_BOT;
}

static void list_bots(const struct setup *setup, struct buf *out)
{
    for (size_t i = 0; i < setup->catalog->strength_count; i++)
        buf_printf(out, "%zu ", i + 1);
    for (size_t i = 0; i < setup->catalog->level_count; i++)
        buf_printf(out, "%s ", setup->catalog->levels[i].name);
}

static void list_sides(const struct setup *setup, struct buf *out)
{
    if (setup->purpose != SETUP_CHALLENGE)
        buf_printf(out, "%s watch", setup->game->sides);
    else /* A script's moves were written for the first side, so it draws no lots unasked. */
        buf_printf(out, setup->scripted ? "%s random" : "random %s", setup->game->sides);
}

static void list_clocks(const struct setup *setup, struct buf *out)
{
    buf_add_text(out, "none 1+0 3+2 5+0 5+3 10+0 15+10 30+0 10s/move 30s/move");
    if (after_first_release(setup) && has_company(setup))
        buf_add_text(out, " 1d/move 3d/move 7d/move");
}

static void say_bot(const struct setup *setup, const char *value, struct buf *out)
{
    const struct catalog_strength *strength = catalog_strength(setup->catalog, value);
    if (strength)
        buf_printf(out, "level %s (%s)", value, strength->title);
    else
        buf_printf(out, "the %s bot", value);
}

static void say_side(const struct setup *setup, const char *value, struct buf *out)
{
    if (words_index(setup->game->sides, value) < 0) {
        buf_add_text(out, words_equal(value, "watch") ? "you watch" : "sides by lot");
        return;
    }
    buf_add_text(out, "you play ");
    phrase_side(value, out);
}

static void say_teams(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    if (number_of(value) > 1)
        buf_printf(out, "%s players a team", value);
    else
        buf_add_text(out, "no teams");
}

static void say_names(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    buf_add_text(out, words_equal(value, "none") ? "no names" : value);
}

static void say_clock(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    struct clock_terms clock = {0};
    terms_parse_clock(value, &clock);
    if (clock.days > 0) {
        phrase_count(clock.days, "day", out);
        buf_add_text(out, " a move");
    } else if (clock.per_move > 0) {
        buf_printf(out, "%d s a move", clock.per_move);
    } else if (clock.seconds > 0) {
        bool whole = clock.seconds % MINUTE_S == 0;
        buf_printf(out, whole ? "%d min" : "%d s", clock.seconds / (whole ? MINUTE_S : 1));
        if (clock.increment > 0)
            buf_printf(out, " + %d s a move", clock.increment);
        else
            buf_add_text(out, " each");
    } else {
        buf_add_text(out, "no clock");
    }
}

static void say_rounds(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    if (number_of(value) > 0)
        phrase_count(number_of(value), "round", out);
    else
        buf_add_text(out, "ask after each");
}

static void say_games(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    phrase_count(number_of(value), "game", out);
    buf_add_text(out, " a pairing");
}

static void say_position(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    buf_printf(out, "from %s", words_equal(value, "usual") ? "the usual start" : value);
}

int64_t setup_expiry_s(const struct setup *setup)
{
    int64_t chosen = number_of(setup_chosen(setup, "expires"));
    return chosen > 0 ? chosen : setup_is_slow(setup) ? SLOW_EXPIRY_S : USUAL_EXPIRY_S;
}

static void say_span(const char *before, int64_t seconds, const char *after, struct buf *out)
{
    buf_add_text(out, before);
    phrase_duration(seconds * SECOND_MS, out);
    buf_add_text(out, after);
}

static void say_expiry(const struct setup *setup, const char *value, struct buf *out)
{
    say_span("open for ", number_of(value) > 0 ? number_of(value) : setup_expiry_s(setup), "", out);
}

static void say_pause(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    say_span("", number_of(value), " between rounds", out);
}

static void say_wait(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    say_span("forfeit after ", number_of(value), "", out);
}

static void say_start(const struct setup *setup, const char *value, struct buf *out)
{
    int64_t start_s;
    if (calendar_parse(value, setup->now_s, &start_s))
        calendar_describe(start_s, out);
    else
        buf_add_text(out, "started by you");
}

static void say_title(const struct setup *setup, const char *value, struct buf *out)
{
    (void)setup;
    buf_printf(out, words_equal(value, "none") ? "no title" : "\"%s\"", value);
}

#define FOR(purpose) (1U << SETUP_##purpose)
#define FOR_ALL (~0U)
#define FOR_ROOMS (FOR(LOCAL) | FOR(BOT) | FOR(ONLINE) | FOR(CHANGE))
#define FOR_PAIRS (FOR(SEEK) | FOR(CHALLENGE))
#define FOR_COMPANY (FOR(ONLINE) | FOR(CHANGE) | FOR_PAIRS | FOR(TOURNAMENT))
#define OWN(...)                                                                                   \
    .own = &(const struct catalog_option)                                                          \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define PRIVACY "no:public|yes:private"

static const struct manner manners[] = {
    {"level", "Opponent", FOR(BOT), FOR_ALL, OWN(.help = "Which bot", .type = VALUE_CHOICE),
     .list = list_bots, .say = say_bot},
    {"team", "Side", FOR(BOT) | FOR(ONLINE), FOR(BOT), FOR(BOT), .name = "me",
     OWN(.help = "Your side in the first round", .type = VALUE_CHOICE), .list = list_sides,
     .say = say_side},
    {"side", "Side", FOR(CHALLENGE), FOR_ALL, FOR_ALL, .name = "me",
     OWN(.help = "Your side in the first round", .type = VALUE_CHOICE),
     .is_offered = after_first_release, .list = list_sides, .say = say_side},
    {"title", "Title", FOR(TOURNAMENT), FOR_ALL, .unset = "none", .say = say_title},
    {"format", "Format", FOR(TOURNAMENT), FOR_ALL, FOR_ALL,
     .help = "All play all, or pairs by score", .words = "round-robin:round robin|swiss:Swiss"},
    {"rounds", "Rounds", FOR(TOURNAMENT), FOR_ALL, FOR_ALL, .has_effect = is_swiss,
     .say = say_rounds},
    {"games", "Games", FOR(TOURNAMENT), .values = "1 2 4 6 10", .say = say_games},
    {"team_size", "Teams", FOR_ALL, FOR_ROOMS, .name = "teams", .values = "1 2 3 4 5 6 7 8",
     .is_offered = can_have_teams, .say = say_teams},
    {"rotation", "Teammates", FOR_ALL, FOR_ALL, FOR_ALL, .is_offered = can_have_teams,
     .has_effect = has_teams, .words = "move:a move each|round:a round each"},
    {"as", "Names", FOR(LOCAL), FOR_ALL, .name = "names",
     OWN(.help = "Type who plays, team by team", .type = VALUE_TEXT), .unset = "none",
     .is_offered = after_first_release, .say = say_names},
    {"clock", "Clock", FOR_ALL, FOR_COMPANY, FOR_PAIRS, .help = "Typed as 5+3, 30s/move or 3d/move",
     .unset = "none", .list = list_clocks, .say = say_clock},
    {"starts", "Start", FOR(TOURNAMENT), FOR_ALL, .help = "Or type a time: 19:30 or 20m",
     .values = "hand 5m 15m 30m 1h", .unset = "hand", .say = say_start},
    {"private", "Entry", ~FOR(CHALLENGE), FOR(ONLINE) | FOR(TOURNAMENT),
     .help = "A private one needs its code", .is_offered = has_company, .words = PRIVACY},
    {"private", "Entry", FOR(CHALLENGE),
     OWN(.help = "Anyone can watch a public round", .fallback = "yes", .type = VALUE_BOOL),
     .is_offered = after_first_release, .words = PRIVACY},
    {"rated", "Rating", FOR_ALL, FOR_PAIRS, .is_offered = has_company,
     .words = "no:unrated|yes:rated"},
    {"rounds", "Rounds", FOR_ROOMS, .values = "ask 2 3 5 10 100", .unset = "ask",
     .say = say_rounds},
    {"sides", "Then", FOR_ROOMS,
     .words = "auto:sides as usual|swap:swapping sides|keep:keeping sides"},
    {"expires", "Expiry", FOR(CHALLENGE),
     OWN(.help = "How long it waits for an answer", .type = VALUE_SPAN, .min = 1, .max = INT32_MAX),
     .values = "auto 60 1800 86400", .unset = "auto", .is_offered = after_first_release,
     .say = say_expiry},
    {"pause", "Pause", FOR(TOURNAMENT), .type = VALUE_SPAN, .values = "0 10 20 60 300",
     .say = say_pause},
    {"wait", "Absence", FOR(TOURNAMENT), .type = VALUE_SPAN, .help = "For someone absent or silent",
     .values = "30 60 120 300 600", .say = say_wait},
    {"setup", "Position", FOR_ROOMS | FOR(CHALLENGE),
     OWN(.help = "Type or paste a position to start from", .type = VALUE_TEXT), .unset = "usual",
     .is_offered = takes_position, .say = say_position},
    {"manual_start", "", FOR_ALL, .is_offered = never}, /* it goes with teams */
};

const struct manner *setup_manner_at(size_t index)
{
    return index < COUNT_OF(manners) ? &manners[index] : NULL;
}
