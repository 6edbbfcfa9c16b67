/* A terminal in full-screen use. It remembers the frame shown last, and sends only what differs. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/buf.h"
#include "term/canvas.h"

/* A zeroed one stands for a terminal that has not been touched. */
struct display {
    bool is_set_up;
    struct canvas shown; /* without cells when what the terminal shows is unknown */
};

/* Adds what makes the terminal show `frame`, which it takes over; nothing if it does already. The
 * first frame turns on the alternate screen, mouse reports and bracketed paste. */
void display_show(struct display *display, struct canvas *frame, struct buf *out);
/* The next frame sets the terminal up again and is sent whole. It frees what the display holds. */
void display_forget(struct display *display);
/* Adds what undoes the setting up, if there was any. */
void display_leave(struct display *display, struct buf *out);

#endif
