/* The games, the settings and the bots that a server offers. Rules are not kept, but fetched when
 * asked for. */
#ifndef UI_ROOM_CATALOG_H
#define UI_ROOM_CATALOG_H

#include "base/buf.h"
#include "base/vec.h"
#include "proto/json_read.h"
#include "proto/page_link.h"
#include "ui/base/limits.h"

enum value_type {
    VALUE_INT,
    VALUE_BOOL,
    VALUE_CHOICE,
    VALUE_CLOCK,
    VALUE_TEXT,
    VALUE_SPAN, /* this and the next travel as numbers of seconds */
    VALUE_TIME,
};

/* An option of a game, or a setting of a room. Values are text throughout: "4", "x", "yes", "5+3".
 */
struct catalog_option {
    const char *name, *help;
    const char *fallback; /* empty if it follows from the others */
    const char *choices;  /* with spaces between them */
    const char *follows;  /* the option that sets this one too, as a size does rows; or empty */
    const char *requests; /* that take it, if it is a setting */
    enum value_type type;
    int min, max;
};

struct catalog_game {
    const char *id, *title;
    const char *notation; /* for a position to start from; empty if it takes none */
    const char *sides;    /* in order, with spaces between them */
    const char *colors;   /* likewise, with "-" for a side that has none */
    size_t option_count;
    struct catalog_option *options;
};

struct catalog_level {
    const char *name, *summary;
};

/* One of the strengths at which a level of bot can play. */
struct catalog_strength {
    const char *level, *title, *summary;
};

/* A zeroed one is empty. */
struct catalog {
    size_t game_count, setting_count, level_count, strength_count;
    struct catalog_game *games;
    struct catalog_option *settings;
    struct catalog_level levels[UI_MAX_LEVELS];
    struct catalog_strength strengths[UI_MAX_STRENGTHS]; /* from strength 1 */
    bool first_release; /* so it takes none of the requests and fields that came later */
    bool has_tournaments;
    struct page_place page;
    struct vec texts; /* what the pointers above point into */
};

/* From the reply to `games`. */
void catalog_read(struct catalog *catalog, const cJSON *reply);
void catalog_free(struct catalog *catalog);

/* By id; NULL if there is none. */
const struct catalog_game *catalog_game(const struct catalog *catalog, const char *id);
/* By what a person might type: the id or the title, or the start of only one, in any letter case
 * and whatever the spaces and hyphens. */
const struct catalog_game *catalog_guess(const struct catalog *catalog, const char *typed);
/* The id itself for an unknown game. */
const char *catalog_title(const struct catalog *catalog, const char *id);
const struct catalog_level *catalog_level(const struct catalog *catalog, const char *name);
/* Where the option that it follows is among the game's, or -1. */
int catalog_leader(const struct catalog_game *game, const struct catalog_option *option);
/* By its number, as text; NULL if there is none. */
const struct catalog_strength *catalog_strength(const struct catalog *catalog, const char *number);
/* Adds the members of a request that name a bot, given its level or its strength. */
void catalog_write_bot(const struct catalog *catalog, const char *bot, struct buf *out);
/* A side's colour as the protocol names it, or "-". */
void catalog_side_color(const struct catalog *catalog, const char *id, const char *side,
                        char color[UI_WORD_SIZE]);

#endif
