#include "ui/screen/choices.h"

#include "base/text.h"
#include "ui/room/pick.h"
#include "ui/room/turn.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum { MOST_ROWS = 3, LONG_STEP = 10, LONGEST_STEP = 100 };

static void add_text(struct frame *frame, struct flow *flow, const char *text, struct style style)
{
    struct rect box = widget_flow(flow, (int)text_width(text), 1);
    widget_text(frame, &box, text, style);
}

static void add_choice(struct frame *frame, struct flow *flow, const char *word, enum rank rank)
{
    const struct ui_view *view = frame->model->room->view;
    const char *caption = view ? ui_view_caption(view, word) : word;
    widget_button(frame, flow, (struct button){caption, word, .kind = TARGET_CHOICE, .rank = rank});
}

static void add_nudge(struct frame *frame, struct flow *flow, const struct ui_amount *amount,
                      int step)
{
    if (MAX(step, -step) <= amount->max - amount->min)
        widget_button(frame, flow,
                      (struct button){frame_format(frame, "%+d", step), "", .kind = TARGET_NUDGE,
                                      .rank = RANK_PLAIN, .index = step});
}

/* Any number of the range, between the buttons that change it. */
static void add_picker(struct frame *frame, struct flow *flow, const struct ui_amount *amount)
{
    static const int steps[] = {1, LONG_STEP, LONGEST_STEP};
    flow->x = flow->area.width;
    add_text(frame, flow,
             frame_format(frame, "or type %d to %d, or set it:", amount->min, amount->max),
             STYLE_MUTED);
    for (size_t i = COUNT_OF(steps); i-- > 0;)
        add_nudge(frame, flow, amount, -steps[i]);
    const char *move =
        frame_format(frame, "%s %d", amount->word, amount->min + frame->viewpoint->amount);
    widget_button(frame, flow,
                  (struct button){move, move, .kind = TARGET_ANSWER, .rank = RANK_PLAIN});
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        add_nudge(frame, flow, amount, steps[i]);
}

/* Returns how many there are. Before anything is picked, the usual move comes first. */
static int add_words(struct frame *frame, struct flow *flow)
{
    const struct ui_room *room = frame->model->room;
    const char *picked = frame->viewpoint->picked, *usual = *picked ? "" : turn_usual_move(room);
    int count = *usual != '\0';
    if (*usual)
        add_choice(frame, flow, usual, RANK_PRIMARY);
    char word[UI_MOVE_SIZE];
    for (size_t cursor = 0; pick_next(buf_text(&room->legal), picked, &cursor, word);) {
        if (strcmp(word, usual) == 0 || (room->view && ui_view_shows_word(room->view, word)))
            continue;
        add_choice(frame, flow, word, RANK_PLAYABLE);
        count++;
    }
    return count;
}

/* Returns the rows that they need, and paints them if the area has any. */
static int paint_all(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    const char *picked = frame->viewpoint->picked;
    struct flow flow = {.area = area};
    add_text(frame, &flow,
             *picked ? frame_format(frame, "%s, then", picked) : "Your move:", STYLE_ACCENT);
    int count = add_words(frame, &flow);
    if (*picked && count == 0)
        add_text(frame, &flow, "pick a marked place", STYLE_MUTED);
    if (turn_amount(room, picked))
        add_picker(frame, &flow, turn_amount(room, picked));
    if (*room->hint.text)
        add_text(frame, &flow,
                 frame_format(frame, "Hint: %s", ui_move_shown(&room->hint, frame->canvas.unicode)),
                 STYLE_NOTICE);
    return count > 0 || *picked || *room->hint.text ? widget_flow_rows(&flow) : 0;
}

struct rect choices_take(struct frame *frame, struct rect *area)
{
    int rows = MIN(paint_all(frame, (struct rect){.width = frame->status.width}), MOST_ROWS);
    if (rows == 0 || frame->status.height == 0)
        return (struct rect){0};
    struct rect status = rect_take_top(&frame->status, 1);
    return (struct rect){status.x, rect_take_bottom(area, rows - 1).y, status.width, rows};
}

void choices_paint(struct frame *frame, struct rect area)
{
    if (area.height == 0)
        return;
    int rows = area.height < MOST_ROWS ? area.height
                                       : paint_all(frame, (struct rect){.width = area.width});
    paint_all(frame, pane_begin(frame, PANE_CHOICES, area, rows, PANE_AT_START));
    pane_end(frame);
}
