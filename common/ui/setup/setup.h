/* The choices made before a game begins, as a list of fields built from the server's tables of
 * options and settings. Line mode shows them as one line and the full screen as a form. The `go`
 * command accepts them; if the server refuses one, the setup stays open with the reason beside that
 * field. */
#ifndef UI_SETUP_SETUP_H
#define UI_SETUP_SETUP_H

#include "ui/room/terms.h"

enum setup_purpose {
    SETUP_LOCAL,     /* everyone at this keyboard */
    SETUP_BOT,       /* against the computer */
    SETUP_ONLINE,    /* a room for others to join */
    SETUP_SEEK,      /* quick pairing */
    SETUP_CHALLENGE, /* `opponent` is the player */
    SETUP_CHANGE,    /* the current room, between rounds */
    SETUP_TOURNAMENT,
    SETUP_STATS, /* only names a game and its options */
};

/* A field other than an option of the game, which is not at its default. */
struct setup_choice {
    char name[UI_WORD_SIZE]; /* as in the protocol */
    char value[UI_PHRASE_SIZE];
};

struct setup {
    enum setup_purpose purpose;
    const struct catalog *catalog;
    const struct catalog_game *game;
    char values[UI_MAX_OPTIONS][UI_WORD_SIZE]; /* empty for one left to its default */
    bool inherited;                            /* the numbers among those came from a room */
    char opponent[UI_WORD_SIZE];
    struct setup_choice choices[UI_MAX_SETTINGS];
    int64_t now_s; /* the Unix time from which "in 20 minutes" counts */
    bool more;     /* the form shows every field, and not only the few that matter most */
    bool scripted; /* it was opened by a script */
    char error[2 * UI_PHRASE_SIZE];
    char error_field[UI_WORD_SIZE]; /* empty if the error is no one field's */
};

enum prominence {
    PROMINENCE_NONE, /* it has no effect, given the others */
    PROMINENCE_MORE,
    PROMINENCE_MAIN,
};

struct setup_field {
    const char *name; /* as typed: "game", "size", "teams" */
    char label[UI_WORD_SIZE];
    const char *help;
    bool given; /* it differs from the default, or has been set */
    enum prominence prominence;
    enum value_type type;
    char value[UI_PHRASE_SIZE]; /* as typed: "4", "auto", "yes", "5+3" */
    char words[UI_PHRASE_SIZE]; /* as shown: a game's title, "4x4", "2 players a team" */
    const char *error;          /* NULL unless its value was refused */
};

/* The catalog must have a game, and outlive the setup. `like` is optional: terms to start from. */
void setup_init(struct setup *setup, enum setup_purpose purpose, const struct catalog *catalog,
                const struct terms *like);

/* After its catalog has been read afresh, and before the old one is freed. False if its game is
 * gone, and then it can only be freed. */
bool setup_follow_catalog(struct setup *setup);

/* The fields change with the game. */
size_t setup_field_count(const struct setup *setup);
struct setup_field setup_field(const struct setup *setup, size_t index);
/* -1 if there is none of that name. */
int setup_find_field(const struct setup *setup, const char *name);
/* Adds the values that it steps through, with spaces between; none for an option that is a number.
 */
void setup_field_values(const struct setup *setup, size_t index, struct buf *out);
/* Adds what the field takes: "3 to 19", "x or o". */
void setup_field_range(const struct setup *setup, size_t index, struct buf *out);
/* To the next value (+1) or the one before (-1), going round. It works for every type. */
void setup_step(struct setup *setup, size_t index, int direction);
/* If it returns false, the reason is in `error` and nothing else has changed. */
bool setup_set(struct setup *setup, size_t index, const char *value);
/* What was chosen for a field other than an option, by its name in the protocol; else empty. */
const char *setup_chosen(const struct setup *setup, const char *wire_name);
/* Sets that with no check, whether or not the form shows it. */
void setup_choose(struct setup *setup, const char *wire_name, const char *value);
/* The request that it leads to. */
const char *setup_request_type(const struct setup *setup);
/* Whether its clock counts in days. */
bool setup_is_slow(const struct setup *setup);
/* Whether the people at one keyboard get seats under names of their own. */
bool setup_names_seats(const struct setup *setup);
/* How many seats the room will have. */
size_t setup_seat_count(const struct setup *setup);
/* Notes the server's refusal. */
void setup_refuse(struct setup *setup, const char *wire_field, const char *message);

/* Adds "Against the easy bot". */
void setup_title(const struct setup *setup, struct buf *out);
/* Adds "Tic-tac-toe, 3x3, first x, you play X". */
void setup_describe(const struct setup *setup, struct buf *out);

#endif
