/* The small parts that screens are made of. Those given a pointer to an area take what they use
 * off its top. */
#ifndef UI_SCREEN_PAINT_WIDGET_H
#define UI_SCREEN_PAINT_WIDGET_H

#include "ui/screen/paint/frame.h"

/* Writes at the left of a row, and takes those columns off it. */
void widget_text(struct frame *frame, struct rect *row, const char *text, struct style style);
/* The same at its right. */
void widget_text_right(struct frame *frame, struct rect *row, const char *text, struct style style);
void widget_centered(struct frame *frame, struct rect row, const char *text, struct style style);

/* Copies out as much as fits in a row, up to a space if it can, and returns the rest. */
const char *widget_wrap(const char *text, int width, char line[UI_LINE_SIZE]);
int widget_wrapped_rows(const char *text, int width);
/* If the area is too short, the last row ends in an ellipsis. */
void widget_paragraph(struct frame *frame, struct rect *area, const char *text, struct style style);
void widget_paragraph_centered(struct frame *frame, struct rect *area, const char *text,
                               struct style style);
/* One that starts on row `y`, which may be above the area; only the rows inside are painted. */
void widget_paragraph_at(struct frame *frame, struct rect area, int y, const char *text,
                         struct style style);

/* A title with a rule after it. */
void widget_heading(struct frame *frame, struct rect *area, const char *title);
void widget_box(struct frame *frame, struct rect area, struct style style);

/* Makes a row of a list a target, and points at it if it has the focus. It takes the pointer's
 * columns off the row, and returns the style for the row's text. */
struct style widget_list_row(struct frame *frame, struct rect *row, struct target target,
                             const char *text, struct style usual);

struct button {
    const char *label;
    const char *text; /* the command, the answer or the word */
    enum target_kind kind;
    enum rank rank; /* RANK_NEVER unless given */
    int index;
};

/* Buttons are set like words, in as many rows as they need. Start as {area}. */
struct flow {
    struct rect area;
    int x, y;
    bool spaced; /* with a blank row between rows */
};

/* One that does not fit is left out, so measure first with an area that has no height. */
void widget_button(struct frame *frame, struct flow *flow, struct button button);
void widget_command(struct frame *frame, struct flow *flow, const char *label, const char *command);
/* The box for the next thing of that width; it has no height if the area is full. */
struct rect widget_flow(struct flow *flow, int width, int gap);
/* The rows that it has taken, or would take in an area high enough. */
int widget_flow_rows(const struct flow *flow);

#endif
