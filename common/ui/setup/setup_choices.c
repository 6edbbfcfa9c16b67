/* What has been chosen in a setup, and what follows from it. */
#include "ui/setup/setup.h"

#include "base/text.h"
#include "ui/base/words.h"

const char *setup_chosen(const struct setup *setup, const char *wire_name)
{
    for (size_t i = 0; i < COUNT_OF(setup->choices); i++)
        if (strcmp(setup->choices[i].name, wire_name) == 0)
            return setup->choices[i].value;
    return "";
}

void setup_choose(struct setup *setup, const char *wire_name, const char *value)
{
    struct setup_choice *place = NULL;
    for (size_t i = 0; i < COUNT_OF(setup->choices); i++) {
        struct setup_choice *choice = &setup->choices[i];
        if (strcmp(choice->name, wire_name) == 0 || (!place && !*choice->name))
            place = choice;
    }
    if (!place)
        return;
    text_copy(place->name, sizeof place->name, *value ? wire_name : "");
    text_copy(place->value, sizeof place->value, value);
}

const char *setup_request_type(const struct setup *setup)
{
    static const char *const requests[] = {
        [SETUP_LOCAL] = "create",
        [SETUP_BOT] = "create",
        [SETUP_ONLINE] = "create",
        [SETUP_SEEK] = "seek",
        [SETUP_CHALLENGE] = "challenge",
        [SETUP_CHANGE] = "configure",
        [SETUP_TOURNAMENT] = "tournament_create",
        [SETUP_STATS] = "stats",
    };
    return requests[setup->purpose];
}

bool setup_is_slow(const struct setup *setup)
{
    struct clock_terms clock = {0};
    return terms_parse_clock(setup_chosen(setup, "clock"), &clock) && clock.days > 0;
}

bool setup_names_seats(const struct setup *setup)
{
    return setup->purpose == SETUP_LOCAL &&
           (*setup_chosen(setup, "as") || *setup_chosen(setup, "team_size"));
}

size_t setup_seat_count(const struct setup *setup)
{
    int64_t teams = (int64_t)words_count(setup->game->sides), team_size = 1;
    for (size_t i = 0; i < setup->game->option_count; i++) {
        const struct catalog_option *option = &setup->game->options[i];
        if (words_equal(option->name, "players"))
            text_to_int(*setup->values[i] ? setup->values[i] : option->fallback, 1, teams, &teams);
    }
    text_to_int(setup_chosen(setup, "team_size"), 1, TEAM_MAX_SIZE, &team_size);
    return (size_t)(teams * team_size);
}
