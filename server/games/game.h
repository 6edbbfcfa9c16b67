/* The contract between a game and everything else.
 *
 * A game is one constant `struct game`. Its state is a flat block with no pointers, copied with
 * memcpy, and its operations are pure: no clock, no random numbers, no globals. It knows sides,
 * numbered from 0, and nothing of people or teams. Dice and deals are moves made by chance, so the
 * list of moves replays a round exactly. docs/adding-a-game.md walks through an example. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buf.h"
#include "base/rng.h"
#include "games/view.h"

enum {
    GAME_MAX_SIDES = 8,
    GAME_MAX_OPTIONS = 6,
    GAME_MAX_MOVES = 512, /* legal in one position */
    GAME_MAX_AMOUNTS = 4, /* likewise */
    MOVE_TEXT_SIZE = 24,  /* with the NUL */
    MOVE_LABEL_SIZE = 48,
    TYPED_MOVE_SIZE = 64,
    SETUP_SIZE = 96, /* of a position as text */
};

/* Who acts, or who looks, when it is not a side. */
enum { SIDE_NONE = -1, SIDE_CHANCE = -2 };

typedef int32_t move_t;

struct move_list {
    size_t count;
    move_t at[GAME_MAX_MOVES];
};

static inline void move_list_add(struct move_list *moves, move_t move)
{
    assert(moves->count < GAME_MAX_MOVES);
    moves->at[moves->count++] = move;
}

/* Legal moves that differ only by a number, such as "bid 10" to "bid 1500". */
struct amount {
    const char *word; /* that comes before the number */
    int min, max;
    move_t first; /* the move for `min`; those for the higher numbers follow it in order */
};

static inline bool amount_has_move(struct amount amount, move_t move)
{
    return move >= amount.first && move - amount.first <= amount.max - amount.min;
}

struct amount_list {
    size_t count;
    struct amount at[GAME_MAX_AMOUNTS];
};

static inline void amount_list_add(struct amount_list *amounts, struct amount amount)
{
    assert(amounts->count < GAME_MAX_AMOUNTS && amount.min <= amount.max);
    amounts->at[amounts->count++] = amount;
}

enum option_type { OPTION_INT, OPTION_BOOL, OPTION_CHOICE };

/* The value of an option that has none, such as the `size` of an oblong board. */
enum { OPTION_UNSET = -1 };

/* Every value is an int: a number, 0 or 1, or an index into `choices`. */
struct game_option {
    const char *name;
    const char *help;
    enum option_type type;
    int min, max;               /* of a number */
    const char *const *choices; /* ends with NULL */
    int fallback;               /* the default; OPTION_UNSET where `settle` works it out */
    const char *follows; /* optional: an option that sets this one too, as a size does rows */
};

/* Values in the order of the game's option table. */
struct game_options {
    int value[GAME_MAX_OPTIONS];
    bool given[GAME_MAX_OPTIONS];
};

struct game_side {
    const char *name; /* one lower-case word */
    enum color color;
};

struct outcome {
    /* 1 for each winner, and for the others their rank; all 0 in a draw. A side that is left at 0
     * when there is a winner comes second. */
    uint8_t place[GAME_MAX_SIDES];
    const char *reason; /* one lower-case word that outlives the state, such as "line" */
};

/* The wording of one of the game's reasons. */
struct game_ending {
    const char *reason;
    const char *how;   /* to follow "won" or "drawn", such as "with a line" */
    const char *drawn; /* optional: a whole sentence to say of a draw instead */
};

/* A zeroed one is no clock. */
struct clock_rule {
    int64_t start_ms;
    int64_t increment_ms;
    bool per_move;  /* every turn has `start_ms` */
    bool over_days; /* the same, in whole days that run by the calendar */
};

struct variant;

/* A round to be written out in a game's own notation. */
struct game_record {
    const struct variant *variant;
    const char *transcript;
    int viewer;                        /* the side whose secrets may be shown while it goes on */
    const char *names[GAME_MAX_SIDES]; /* who played each side, with colons between them */
    int ratings[GAME_MAX_SIDES];       /* before the round; 0 if it is not rated */
    struct clock_rule clock;
    const char *event; /* the title of its tournament, or NULL */
    int64_t stage;     /* of that */
    const char *room;
    int64_t round;
    const char *date;              /* YYYY-MM-DD */
    const struct outcome *outcome; /* NULL while the round goes on */
};

struct game {
    const char *id;
    const char *title;
    const char *rules; /* in plain words, with how to type a move; paragraphs end in \n */
    /* Stored with each round, so that one is never replayed under other rules. Once released, rules
     * and the options' defaults stand, since old rounds must still open: a change is a new option.
     */
    int rules_version;
    struct game_side sides[GAME_MAX_SIDES];
    const struct game_ending *endings; /* one for each reason that `outcome` gives, and then {0} */
    struct game_option options[GAME_MAX_OPTIONS];
    size_t state_size;

    /* Sets up a zeroed state from settled options. */
    void (*start)(void *state, const struct game_options *options);
    /* The side to move, SIDE_CHANCE, or SIDE_NONE once the round is over. Every round must end. */
    int (*actor)(const void *state);
    /* Adds each legal move once to an empty list; there is at least one. For chance these are the
     * equally likely results, unless there is a `chance_weight`. */
    void (*legal)(const void *state, struct move_list *moves);
    /* Plays a legal move. */
    void (*apply)(void *state, move_t move);
    /* Fills in a zeroed outcome once the round is over. */
    void (*outcome)(const void *state, struct outcome *outcome);
    /* A legal move as words of a-z and 0-9, different for each move of the position. Each word
     * names something in the view to click, or else is offered as a button, and no move's words
     * are the beginning of another's. A side's move is shown to all, unless it is secret. */
    void (*move_text)(const void *state, move_t move, char text[MOVE_TEXT_SIZE]);
    /* Builds in an empty view what `viewer` may see: a side, or SIDE_NONE for a spectator. */
    void (*view)(const void *state, int viewer, struct view *view);

    /* Everything below is optional. */

    /* Needed if chance ever acts. */
    bool uses_chance;
    /* Whether sides see different things. If not, one view is built for everybody. */
    bool views_differ;
    /* Checks options, each within its range already, against each other, and brings equivalent
     * sets to the same values. Settling the result again must change nothing. A refusal returns
     * the index of the option at fault and says in `why` what is allowed; otherwise -1. */
    int (*settle)(struct game_options *options, struct buf *why);
    /* How many of `sides` play; without it, all of them. */
    size_t (*side_count)(const struct game_options *options);
    /* Reads what the side to move typed, trimmed and with single spaces but in its own letter case,
     * including every text that `move_text` gives. For a move that is unreadable or not legal it
     * says why, using nothing that the side cannot see. */
    bool (*parse)(const void *state, const char *typed, move_t *move, struct buf *why);
    /* A side's legal move as people write it, such as Nf3, where that is not its text. */
    void (*move_label)(const void *state, move_t move, char label[MOVE_LABEL_SIZE]);
    /* For turns of several moves: the side whose turn has begun with a move of its own and is not
     * over, or SIDE_NONE between turns and at the end. Other sides may act within it, as in an
     * auction. Without this, each move is a turn. */
    int (*turn_in_progress)(const void *state);
    /* Adds the amounts that the side to move may name. Every number of each is a legal move, whose
     * text is the word, a space and the number; `legal` lists a few of each as samples. They are
     * read before `parse` is asked. */
    void (*amounts)(const void *state, struct amount_list *amounts);
    /* For secret moves: whether a side's legal move is hidden from the others until the round is
     * over, and if so the text that they are shown instead. Moves that share that text must leave
     * the others the same view. It needs `resample`. */
    bool (*secret_text)(const void *state, move_t move, char text[MOVE_TEXT_SIZE]);
    /* The view of a round that is over, however it ended, where that shows more than `view`. */
    void (*open_view)(const void *state, int viewer, struct view *view);
    /* Whether no moves at all could let `side` win, so that running out of time against it draws.
     */
    bool (*cannot_win)(const void *state, int side);
    /* For starting from a position: the name of the game's notation for one; the reading of it,
     * trimmed and with single spaces, over a started state, or else why not; and its writing, in
     * printable ASCII with no quote or backslash. */
    const char *setup_notation;
    bool (*read_position)(void *state, const char *text, struct buf *why);
    void (*write_position)(const void *state, char text[SETUP_SIZE]);
    /* How likely one result of chance is, against the others of the position. */
    uint32_t (*chance_weight)(const void *state, move_t move);
    /* Needed with hidden information, and the sign of it: deals again whatever `viewer` cannot see,
     * so that the result depends only on what they can see and on `rng`. */
    void (*resample)(void *state, int viewer, struct rng *rng);
    /* Needed with more than two sides: takes one out, whether or not it is to move, while at least
     * two others play on. It never acts again and cannot win. */
    void (*retire)(void *state, int side);
    /* Needed if the rules can put a side out while others play on, as bankruptcy does: whether that
     * has happened to `side`, or it has retired. */
    bool (*is_out)(const void *state, int side);
    /* A quick guess, from 0 to 1, at how well `side` stands. It guides searches. */
    double (*evaluate)(const void *state, int side);
    /* A hash that symmetric positions share. Learning is stored under it, so it must not change
     * while `rules_version` stands. */
    uint64_t (*fingerprint)(const void *state);
    /* The cell that a legal move takes, as an index into the first grid of a spectator's view; -1
     * if none. Statistics by cell need it. */
    int (*cell_taken)(const void *state, move_t move);
    /* Writes a round in the game's own notation, in place of a plain list of moves. */
    void (*write_record)(const struct game_record *record, struct buf *out);
};

#endif
