#include "ui/screen/playback.h"

#include "ui/screen/board/zones.h"
#include "ui/screen/chrome.h"
#include "ui/screen/graph.h"
#include "ui/screen/move_list.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/panel.h"

enum {
    CAPTION_ROWS = 5,
    STACKED_CAPTION_ROWS = 3,
    STACKED_BUTTON_ROWS = 2,
    GRAPH_MIN_ROWS = 3,
    GRAPH_MAX_ROWS = 10,
};

/* Paints what falls inside the area from row `y` on, and returns the row after it. */
static int write_paragraph(struct frame *frame, struct rect area, int y, const char *text,
                           struct style style)
{
    widget_paragraph_at(frame, area, y, text, style);
    return *text ? y + widget_wrapped_rows(text, area.width) : y;
}

static int write_caption(struct frame *frame, struct rect area, int y)
{
    const struct playback *playback = frame->model->playback;
    const struct ui_review_mistake *mistake = ui_review_mistake_at(&playback->review, playback->at);
    playback_describe(playback, frame->canvas.unicode, frame_scratch(frame));
    y = write_paragraph(frame, area, y, buf_text(&frame->scratch), STYLE_BOLD);
    if (!mistake)
        return write_paragraph(frame, area, y, playback->outcome, STYLE_MUTED);
    ui_review_describe_mistake(mistake, frame->canvas.unicode, frame_scratch(frame));
    return write_paragraph(frame, area, y, buf_text(&frame->scratch),
                           mistake->proven ? STYLE_ERROR : STYLE_NOTICE);
}

static void paint_caption(struct frame *frame, struct rect area)
{
    int rows = write_caption(frame, (struct rect){.width = area.width}, 0);
    write_caption(frame, area, pane_begin(frame, PANE_NOTES, area, rows, PANE_AT_START).y);
    pane_end(frame);
}

static void paint_buttons(struct frame *frame, struct rect *area, bool spaced)
{
    const struct playback *playback = frame->model->playback;
    const struct ui_grid *grid = playback->view ? ui_view_grid(playback->view) : NULL;
    struct flow flow = {.area = *area, .spaced = spaced};
    widget_command(frame, &flow, "First", "first");
    widget_command(frame, &flow, "Prev", "prev");
    widget_button(frame, &flow, (struct button){"Next", "next", .rank = RANK_PRIMARY});
    widget_command(frame, &flow, "Last", "last");
    if (playback->review.mistake_count > 0)
        widget_command(frame, &flow, "Mistake", "mistake");
    if (grid && grid->style == UI_STYLE_CHECKERED && ui_grid_can_flip(grid))
        widget_command(frame, &flow, "Flip", "flip");
    widget_command(frame, &flow, "Export", "export");
    widget_command(frame, &flow, "Back", "back");
    rect_take_top(area, widget_flow_rows(&flow) + spaced);
}

void playback_paint(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    const struct ui_review_mistake *mistake = ui_review_mistake_at(&playback->review, playback->at);
    panel_make_way(frame, playback->view);
    bool narrow = frame_is_narrow(frame), has_graph = playback->review.chance_count > 0;
    chrome_title(frame, playback->title);
    frame->hints = "Arrows|step|Home|first|End|last|Tab|buttons|Esc|back";
    struct rect panel =
        panel_take(frame, &area, playback->view,
                   STACKED_CAPTION_ROWS + STACKED_BUTTON_ROWS + has_graph * GRAPH_MIN_ROWS);
    zones_paint(frame, area,
                &(struct tabletop){.view = playback->view,
                                   .flipped = playback->flipped,
                                   .cast = &playback->cast,
                                   .hint = mistake ? mistake->better.text : NULL});

    int graph_rows = MAX(MIN(panel.height / 3, GRAPH_MAX_ROWS), GRAPH_MIN_ROWS);
    paint_caption(frame, rect_take_top(&panel, narrow ? STACKED_CAPTION_ROWS : CAPTION_ROWS));
    paint_buttons(frame, &panel, !narrow && (!has_graph || graph_rows == GRAPH_MAX_ROWS));
    if (has_graph)
        graph_paint(frame, rect_take_top(&panel, graph_rows));
    if (panel.height > 1)
        move_list_paint_past(frame, panel);
}
