#include "ui/screen/graph.h"

#include <uchar.h>

#include "ui/screen/paint/widget.h"

enum { EIGHTHS = 8 };

/* The side's share rises from the bottom. */
static void paint_bar(struct canvas *canvas, struct rect bar, int percent, struct style style)
{
    static const char32_t blocks[] = U" ▁▂▃▄▅▆▇█", plain[] = U" __--==##";
    int eighths = (percent * bar.height * EIGHTHS + 50) / 100;
    for (; bar.height > 0; eighths -= EIGHTHS) {
        char32_t block = (canvas->unicode ? blocks : plain)[MAX(MIN(eighths, EIGHTHS), 0)];
        canvas_fill(canvas, rect_take_bottom(&bar, 1), (int32_t)block, style);
    }
}

static void paint_marks(struct frame *frame, struct rect row, const struct playback *playback)
{
    const struct ui_review *review = &playback->review;
    /* Where several share a column, a proven one must be what shows. */
    for (int proven = 0; proven <= 1; proven++)
        for (size_t i = 0; i < review->mistake_count; i++)
            if (review->mistakes[i].proven == proven)
                canvas_put(&frame->canvas,
                           row.x + ui_review_point_of_move(review, review->mistakes[i].move.number,
                                                           row.width),
                           row.y, proven ? '?' : '!', proven ? STYLE_ERROR : STYLE_NOTICE);
    canvas_put(&frame->canvas, row.x + ui_review_point_of_move(review, playback->at, row.width),
               row.y, U'▲', STYLE_ACCENT);
}

void graph_paint(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    const struct ui_review *review = &playback->review;
    if (!playback_describe_chances(playback, frame_scratch(frame)) || area.height < 3)
        return;
    widget_heading(frame, &area, buf_text(&frame->scratch));
    struct rect marks = rect_take_bottom(&area, 1);
    int here = ui_review_point_of_move(review, playback->at, area.width);
    for (int x = 0; x < area.width; x++) {
        int move = x == here ? playback->at : ui_review_move_at_point(review, x, area.width);
        struct rect bar = {area.x + x, area.y, 1, area.height};
        paint_bar(&frame->canvas, bar, review->chances[move],
                  x == here ? STYLE(TONE_GOLD, TONE_RULE, 0) : STYLE(TONE_CHALK, TONE_RAISED, 0));
        frame_format(frame, move > 0 ? "goto " : "first");
        if (move > 0)
            numbering_write(playback->numbering, move, &frame->scratch);
        bar.height++;
        frame_add_target(frame, (struct target){.area = bar, .index = x + 1},
                         buf_text(&frame->scratch));
    }
    paint_marks(frame, marks, playback);
}
