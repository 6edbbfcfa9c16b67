/* What is played and how: a game, its options and a room's settings, as they go over the wire. */
#ifndef UI_ROOM_TERMS_H
#define UI_ROOM_TERMS_H

#include "ui/room/catalog.h"

struct clock_terms {
    int seconds, increment, per_move, days; /* all 0 for no clock */
};

struct terms {
    char game[UI_WORD_SIZE];
    char options[UI_PHRASE_SIZE];  /* names and values, with spaces between: "size 4 first o" */
    char settings[UI_PHRASE_SIZE]; /* likewise */
    /* The settings that the interface has words of its own for. */
    int team_size, rounds;
    bool by_round; /* one teammate plays a whole round */
    bool manual_start, is_private, rated;
    struct clock_terms clock;
};

/* From the `game`, `options` and `settings` of a message. */
void terms_read(struct terms *terms, const cJSON *message);
/* Copies a value out of their `options` or `settings`; false if it is absent. */
bool terms_value(const char *list, const char *name, char value[UI_WORD_SIZE]);
/* Whether the terms give an option a value that is neither its default nor an echo of another. */
bool terms_option_stands_out(const struct terms *terms, const struct catalog_game *game,
                             const struct catalog_option *option);
bool terms_has_clock(struct clock_terms clock);

/* Adds the title and whatever is not the default: "Tic-tac-toe, size 4, teams of 2, clock 5+3". */
void terms_describe(const struct terms *terms, const struct catalog *catalog, struct buf *out);
/* Adds "5+3", "30s/move", "3d/move" or "none". */
void terms_describe_clock(struct clock_terms clock, struct buf *out);
/* Reads the same, and "5" for minutes, "90s", "24h/move" and "off". */
bool terms_parse_clock(const char *text, struct clock_terms *clock);

#endif
