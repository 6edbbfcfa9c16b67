/* The inside of a screen, for screen.c, which paints it, and controls.c and navigation.c, which
 * work it. */
#ifndef UI_SCREEN_SCREEN_PRIVATE_H
#define UI_SCREEN_SCREEN_PRIVATE_H

#include "term/display.h"
#include "ui/screen/paint/frame.h"
#include "ui/screen/screen.h"

/* When any of this changes, the player is looking at something new. */
struct situation {
    enum location location;
    unsigned page; /* 0 without one */
    enum question_kind question;
    enum ui_room_status status;
    bool my_turn, covered;
};

struct screen {
    struct ui_session *session;
    struct ui_terminal terminal;
    struct display display;
    struct editor editor;
    struct viewpoint viewpoint;

    struct situation situation;
    unsigned positions, steps, alerts; /* the model's counters, as last seen */
    bool focus_on_button;              /* which a move by someone else must not take away */
    int64_t deadline_ms;
    int64_t last_key_ms;
    int repeats; /* of Enter, in quick succession on an empty line */
};

/* Lets go of a focus, a pick or a typed secret that the model has moved on from. */
void screen_catch_up(struct screen *screen);
/* Catches up and paints a frame, with the focus on one of its targets if any will
 * have it. Release it with screen_discard. */
struct frame screen_paint(struct screen *screen);
void screen_discard(struct frame *frame);

#endif
