#include "ui/screen/playback.h"

#include "ui/room/phrase.h"
#include "ui/screen/board/zones.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/panel.h"

enum { CAPTION_ROWS = 5 };

static void paint_move(struct frame *frame, struct rect row, const struct ui_move *move)
{
    const struct playback *playback = frame->model->playback;
    bool shown = move->number == playback->at;
    struct style style = shown ? STYLE_SOLID(TONE_WHITE, TONE_BUTTON) : STYLE_PLAIN;
    frame_add_target(frame, (struct target){.area = row},
                     frame_format(frame, "goto %d", move->number));
    canvas_fill(&frame->canvas, row, ' ', style);
    if (playback_remark(playback, move->number))
        widget_text_right(frame, &row, "? mistake ", shown ? style : STYLE_ERROR);
    widget_text(frame, &row, frame_format(frame, "%4d  ", move->number),
                shown ? style : STYLE_MUTED);
    struct rect side = rect_take_left(&row, 7);
    phrase_side(move->team > 0 ? playback->sides[move->team - 1] : "", frame_scratch(frame));
    widget_text(frame, &side, buf_text(&frame->scratch), shown ? style : STYLE_MUTED);
    buf_add_text(frame_scratch(frame), ui_move_shown(move, frame->canvas.unicode));
    widget_text(frame, &row, buf_text(&frame->scratch), style);
}

static void paint_moves(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    widget_heading(frame, &area, "Moves");
    int first = MAX(MIN(playback->at - area.height / 2, playback->move_count - area.height), 0);
    for (int i = first; i < playback->move_count && area.height > 0; i++)
        paint_move(frame, rect_take_top(&area, 1), &playback->moves[i]);
}

static void paint_caption(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    const char *remark = playback_remark(playback, playback->at);
    playback_describe(playback, frame->canvas.unicode, frame_scratch(frame));
    widget_paragraph(frame, &area, buf_text(&frame->scratch), STYLE_BOLD);
    if (remark)
        widget_paragraph(frame, &area, remark, STYLE_ERROR);
    widget_paragraph(frame, &area, playback->outcome, STYLE_MUTED);
}

void playback_paint(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    chrome_title(frame, playback->title);
    frame->hints = "Arrows|step|Home|first|End|last|Tab|buttons|Esc|back";
    struct rect panel = panel_take(&area);
    zones_paint(frame, area, &(struct tabletop){.view = playback->view});

    paint_caption(frame, rect_take_top(&panel, CAPTION_ROWS));
    struct flow flow = {.area = rect_take_top(&panel, 4)};
    widget_command(frame, &flow, "First", "first");
    widget_command(frame, &flow, "Prev", "prev");
    widget_button(frame, &flow, (struct button){"Next", "next", .rank = RANK_PRIMARY});
    widget_command(frame, &flow, "Last", "last");
    flow = (struct flow){.area = flow.area, .y = 2};
    widget_command(frame, &flow, "Export", "export");
    widget_command(frame, &flow, "Back", "back");
    paint_moves(frame, panel);
}
