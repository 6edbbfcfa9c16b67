#include "ui/screen/banner.h"

#include "ui/room/phrase.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/roster.h"

enum { RESULT_MAX_ROWS = 5 };

struct banner {
    const char *headline;
    struct style style;
};

static struct banner describe_result(const struct ui_room *room, struct buf *place,
                                     struct buf *detail)
{
    bool anyone_won = false;
    for (size_t i = 0; i < room->team_count; i++)
        anyone_won |= room->teams[i].won;
    bool has_one_side = room->result_team > 0;
    bool lost = anyone_won && has_one_side && !room->teams[room->result_team - 1].won;
    buf_add_text(detail, lost ? room->last_result : room->congratulation);
    if (*room->series_result)
        buf_printf(detail, " %s", room->series_result);
    if (!anyone_won)
        return (struct banner){room->result.is_void ? "NO RESULT" : "DRAW",
                               STYLE_SOLID(TONE_BLACK, TONE_CHALK)};
    if (!has_one_side)
        return (struct banner){"ROUND OVER", STYLE_SOLID(TONE_BLACK, TONE_GOLD)};
    if (!lost)
        return (struct banner){"★ YOU WIN ★", STYLE_SOLID(TONE_BLACK, TONE_GOLD)};
    if (room->team_count < 3 || room->teams[room->result_team - 1].place == 0)
        return (struct banner){"YOU LOSE", STYLE_SOLID(TONE_WHITE, TONE_ALARM)};
    phrase_place(room->teams[room->result_team - 1].place, place);
    buf_printf(place, " of %zu", room->team_count);
    return (struct banner){buf_text(place), STYLE_SOLID(TONE_BLACK, TONE_CHALK)};
}

static struct banner describe_turn(const struct frame *frame, struct buf *detail)
{
    const struct ui_room *room = frame->model->room;
    const struct style quiet = {TONE_CHALK, TONE_RAISED, 0};
    if (room->status != UI_ROOM_PLAYING || room->turn_team == 0) {
        phrase_waiting(room, detail);
        return (struct banner){"", quiet};
    }
    if (!room->my_turn || room->local)
        buf_add_text(detail, room->turn_player);
    else if (room->shared)
        phrase_team(room, room->turn_team, detail);
    buf_add_text(detail, detail->len > 0 ? " (" : "(");
    phrase_side(room->teams[room->turn_team - 1].side, detail);
    buf_add_char(detail, ')');
    if (!room->my_turn)
        return (struct banner){"Waiting for", quiet};
    if (!room->shared)
        return (struct banner){"YOUR TURN", STYLE_SOLID(TONE_BLACK, TONE_GO)};
    struct style colors = theme_chip(roster_color(frame, room->turn_team));
    return room->covered ? (struct banner){"OVER TO", colors}
                         : (struct banner){"YOUR TURN", colors};
}

/* A block of colour, to be seen from across the room. */
static void paint_turn(struct frame *frame, struct rect *area, int margin)
{
    struct buf detail = {0};
    struct banner banner = describe_turn(frame, &detail);
    const char *text = frame_format(frame, "%s%s%s", banner.headline, *banner.headline ? " " : "",
                                    buf_text(&detail));
    buf_free(&detail);
    /* A second line takes the blank row under it, so that a move shifts nothing below. */
    bool is_one_line = widget_wrapped_rows(text, area->width - 2) == 1;
    struct rect block = rect_take_top(area, frame_is_narrow(frame) ? 1 : 2 + 2 * margin);
    block.height -= is_one_line && block.height > 1;
    canvas_fill(&frame->canvas, block, ' ', banner.style);
    block = rect_inset(block, 1, 0);
    rect_take_top(&block, margin);
    widget_paragraph_centered(frame, &block, text, banner.style);
}

static void paint_result(struct frame *frame, struct rect *area, int margin)
{
    struct buf *detail = frame_scratch(frame), place = {0};
    struct banner banner = describe_result(frame->model->room, &place, detail);
    int rows = 1 + MIN(widget_wrapped_rows(buf_text(detail), area->width - 2), RESULT_MAX_ROWS);
    struct rect block = rect_take_top(area, rows + 2 * margin);
    canvas_fill(&frame->canvas, block, ' ', banner.style);
    block = rect_inset(block, 1, margin);
    widget_paragraph_centered(frame, &block, banner.headline, banner.style);
    banner.style.attributes &= (uint8_t)~ATTRIBUTE_BOLD;
    widget_paragraph_centered(frame, &block, buf_text(detail), banner.style);
    rect_take_top(area, margin);
    buf_free(&place);
}

void banner_paint(struct frame *frame, struct rect *area, enum banner_size size)
{
    if (frame->model->room->status == UI_ROOM_OVER)
        paint_result(frame, area, size > BANNER_SLIM);
    else
        paint_turn(frame, area, (int)size);
}
