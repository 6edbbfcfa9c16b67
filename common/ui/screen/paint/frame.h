/* One painting of the screen. Painting also lays out the targets that can be clicked or reached
 * with the arrows, so what is seen and what is hit cannot disagree, and no layout is kept. */
#ifndef UI_SCREEN_PAINT_FRAME_H
#define UI_SCREEN_PAINT_FRAME_H

#include "term/editor.h"
#include "ui/model/model.h"
#include "ui/screen/paint/theme.h"

/* Where a board lies on its table. */
struct seating {
    struct rect table, board;
};

/* The parts of a screen that can scroll; see pane.h. Of those that do, PgUp and PgDn move the one
 * with the focus, or else the first. */
enum pane_id {
    PANE_NONE,
    PANE_LIST, /* a page, a form, or a screen's main list */
    PANE_TABLE,
    PANE_NOTES,
    PANE_CHAT,
    PANE_MOVES,
    PANE_MENU, /* a second list, such as the teams */
    PANE_BUTTONS,
    PANE_CHOICES,
    PANE_COUNT,
};

/* All in rows of its contents. */
struct pane {
    struct rect area;
    int top;      /* the first that shows */
    int last_top; /* 0 if all of them show */
    int rest;     /* where `top` is until the player scrolls */
};

/* What the screen knows that the model does not. */
struct viewpoint {
    uint32_t focus;         /* a target's id, or 0 for the one of highest rank */
    uint32_t last_piece;    /* the id of what was last in focus on the table */
    int scroll[PANE_COUNT]; /* rows, from where each pane rests */
    uint64_t feed_seen;     /* how many messages had come by the last key */
    char picked[UI_MOVE_SIZE];
    int amount;    /* how far above its least the amount for the picked word stands */
    bool unfolded; /* all of the buttons show */
    char warning[UI_PHRASE_SIZE]; /* shown until the next key */
    uint32_t armed;               /* the id of a grave command that the last key pressed */
    struct seating seating;       /* of the last frame that had a board */
};

enum target_kind {
    TARGET_COMMAND,
    TARGET_GRAVE_COMMAND, /* must be pressed twice running */
    TARGET_ANSWER,        /* as if typed */
    TARGET_CHOICE,        /* a word of a move, as a button */
    TARGET_CELL,          /* likewise, on a grid */
    TARGET_ITEM,          /* likewise, in a row or a table */
    TARGET_NUDGE,         /* changes the amount being picked by `index` */
    TARGET_FOLD,          /* shows or hides the buttons that matter less */
    TARGET_FIELD,         /* of the setup */
    TARGET_STEP_BACK,
    TARGET_STEP_ON,
    TARGET_SCROLLBAR, /* of the pane in `index` */
};

/* Where the focus goes when it has nowhere to stay. */
enum rank {
    RANK_MOUSE_ONLY,
    RANK_NEVER, /* Enter must not do this by accident */
    RANK_PLAIN,
    RANK_PLAYABLE,
    RANK_CENTRAL,
    RANK_REMEMBERED,
    RANK_PRIMARY,
    RANK_URGENT,
};

struct target {
    struct rect area;
    enum target_kind kind;
    enum rank rank;
    int index; /* which cell, item or field; with the kind and the text, it makes the id */
    /* The frame fills in the rest. */
    enum pane_id pane;
    uint32_t id;
    size_t text_at;
};

struct frame {
    const struct model *model;
    const struct editor *editor;
    const struct viewpoint *viewpoint;
    struct canvas canvas;

    struct rect status; /* the row over the input line; whoever uses it takes it */
    const char *hints;  /* keys and what they do, in turn, with '|' between */
    bool stacks;        /* what it shows is too wide for a side column, whatever the window */
    bool shows_feed;    /* so that news need not go to the status row */
    struct pane panes[PANE_COUNT];
    enum pane_id open_pane;
    int64_t deadline_ms;
    struct seating seating;

    struct target *targets;
    size_t target_count, target_cap;
    struct buf target_texts;
    struct buf words; /* those that may be picked next, between newlines */
    struct buf scratch;
};

/* Frees all but the canvas. */
void frame_free(struct frame *frame);

/* An empty buffer, or the formatted text, until the next call of either. */
struct buf *frame_scratch(struct frame *frame);
PRINTF_LIKE(2, 3) const char *frame_format(struct frame *frame, const char *format, ...);

/* Adds a target that stands for `text`, and says whether it has the focus. */
bool frame_add_target(struct frame *frame, struct target target, const char *text);
/* Says so without adding it. */
bool frame_has_focus(const struct frame *frame, struct target target, const char *text);
const char *frame_target_text(const struct frame *frame, const struct target *target);

/* Something drawn is a count of seconds that changes whenever the time is `phase_ms` modulo 1000.
 */
void frame_tick(struct frame *frame, int64_t phase_ms);

/* A window of 40 to 63 columns, such as a phone's, has no room for things side by side. A screen
 * gets its stacked layout by cutting each side column off with frame_take_side, and by asking
 * frame_is_narrow before it sets anything else beside another. A smaller window gets line mode. */
bool frame_is_narrow(const struct frame *frame);
/* That many columns off the right of the area; or, in a narrow window, rows off its bottom. */
struct rect frame_take_side(const struct frame *frame, struct rect *area, int cols, int rows);

/* Notes the words that may follow what is picked, for the call below. */
void frame_offer_words(struct frame *frame, const char *legal);
bool frame_allows_word(const struct frame *frame, const char *word);

#endif
