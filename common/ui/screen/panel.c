#include "ui/screen/panel.h"

#include "ui/room/phrase.h"
#include "ui/screen/banner.h"
#include "ui/screen/board/zones.h"
#include "ui/screen/buttons.h"
#include "ui/screen/messages.h"
#include "ui/screen/move_list.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/roster.h"

enum {
    PANEL_LEAST_COLS = 28, /* where the board needs the rest */
    PANEL_USUAL_COLS = 34,
    PANEL_MAX_COLS = 50,
    STACKED_TEAM_ROWS = 4,
    ROWS_FOR_SPACING = 30,
    ROWS_AFTER_ROSTER = 8,
    ROWS_FOR_MOVES = 5,
    CHAT_ROWS = 2,
    WAITING_BUTTON_ROWS = 4,
    LEAVE_COLS = 7,
};

void panel_make_way(struct frame *frame, const struct ui_view *view)
{
    frame->stacks = zones_least_cols(view) + PANEL_LEAST_COLS > frame->canvas.cols;
}

struct rect panel_take(const struct frame *frame, struct rect *area, const struct ui_view *view,
                       int least_rows)
{
    int cols = MIN(MAX(area->width * 3 / 10, PANEL_USUAL_COLS), PANEL_MAX_COLS);
    int spare_cols = area->width - zones_least_cols(view);
    cols = MIN(cols, spare_cols);
    /* A table much taller than it is wide would be mostly empty. */
    int rows = MAX(least_rows, area->height - area->width * 3 / 5);
    struct rect panel = rect_inset(frame_take_side(frame, area, cols, rows), 1, 0);
    rect_take_top(&panel, panel.height >= ROWS_FOR_SPACING);
    return panel;
}

int panel_least_rows(const struct frame *frame)
{
    const struct ui_room *room = frame->model->room;
    int offer_rows = room->offer != UI_OFFER_NONE ? 3 : 0;
    int button_rows = frame->viewpoint->unfolded || room->status == UI_ROOM_WAITING ? 3 : 1;
    return MIN(roster_least_rows(room), STACKED_TEAM_ROWS) + offer_rows + button_rows + 1 +
           CHAT_ROWS;
}

static void paint_offer(struct frame *frame, struct rect *area, const struct ui_room *room)
{
    phrase_offer(room, frame_scratch(frame));
    widget_paragraph(frame, area, buf_text(&frame->scratch), STYLE_NOTICE);
    if (room->my_team == 0)
        return;
    struct flow flow = {.area = rect_take_top(area, 1)};
    if (ui_room_wants_answer(room))
        widget_command(frame, &flow, "Accept", "accept");
    widget_command(frame, &flow, ui_room_wants_answer(room) ? "Decline" : "Withdraw", "decline");
    rect_take_top(area, !frame_is_narrow(frame));
}

/* It stands out until the round that followed it is under way. */
static void paint_last_result(struct frame *frame, struct rect *area, const struct ui_room *room)
{
    struct style style =
        ui_room_result_is_fresh(room) ? STYLE_SOLID(TONE_BLACK, TONE_GOLD) : STYLE_PLAIN;
    struct rect block = rect_take_top(area, widget_wrapped_rows(room->last_result, area->width));
    canvas_fill(&frame->canvas, block, ' ', style);
    widget_paragraph(frame, &block, room->last_result, style);
}

static void paint_facts(struct frame *frame, struct rect *area, const struct ui_room *room)
{
    struct buf *text = frame_scratch(frame);
    if (room->draws > 0)
        buf_printf(text, "Drawn: %d. ", room->draws);
    if (room->learned >= 0) {
        buf_add_text(text, "Learned from ");
        phrase_count(room->learned, "round", text);
        buf_add_text(text, ". ");
    }
    if (room->watcher_count > 0)
        buf_printf(text, "%d watching: %s", room->watcher_count, room->watchers);
    struct rect rows = *area;
    rows.height = MIN(rows.height, 2);
    widget_paragraph(frame, &rows, buf_text(text), STYLE_MUTED);
    rect_take_top(area, rows.y - area->y);
    if (room->status == UI_ROOM_PLAYING && *room->last_result)
        paint_last_result(frame, area, room);
    if (room->status == UI_ROOM_OVER && !ui_room_wants_vote(room)) {
        phrase_waiting(room, frame_scratch(frame));
        widget_paragraph(frame, area, buf_text(&frame->scratch), STYLE_PLAIN);
    }
}

/* The moves get the rows that the chat does not need, and in a round at least half. */
static void paint_moves_and_chat(struct frame *frame, struct rect area, bool roomy)
{
    const struct ui_room *room = frame->model->room;
    if (room->status != UI_ROOM_WAITING && area.height >= ROWS_FOR_MOVES) {
        int rows = area.height - 2 - 2 * roomy;
        int for_moves = room->status == UI_ROOM_PLAYING || roomy
                            ? (rows + 1) / 2
                            : MIN((room->move_count + 1) / 2, 2);
        int chat_rows = MAX(MIN(messages_rows(frame, area.width), rows - for_moves), CHAT_ROWS);
        move_list_paint_live(frame, rect_take_top(&area, 1 + rows - chat_rows));
        rect_take_top(&area, roomy);
    }
    struct rect heading = rect_take_top(&area, 1);
    if (room->status == UI_ROOM_PLAYING)
        widget_command(frame, &(struct flow){.area = rect_take_right(&heading, LEAVE_COLS)},
                       "Leave", "leave");
    bool code_is_on_table = room->status == UI_ROOM_WAITING;
    widget_heading(frame, &heading,
                   code_is_on_table ? "Chat" : frame_format(frame, "Room %s", room->id));
    messages_paint(frame, area);
}

/* The banner is above the table, and the facts come late so as not to push the buttons out. */
static void paint_stacked(struct frame *frame, struct rect area, const struct ui_room *room)
{
    int spare_rows = area.height - panel_least_rows(frame);
    roster_paint(frame, &area,
                 MIN(roster_least_rows(room), STACKED_TEAM_ROWS) + MAX(spare_rows / 2, 0));
    if (room->offer != UI_OFFER_NONE)
        paint_offer(frame, &area, room);
    buttons_paint(frame, &area, room->status == UI_ROOM_WAITING ? 3 : 1, false);
    paint_facts(frame, &area, room);
    paint_moves_and_chat(frame, area, false);
}

void panel_paint(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    if (frame_is_narrow(frame)) {
        paint_stacked(frame, area, room);
        return;
    }
    bool roomy = area.height >= ROWS_FOR_SPACING;
    bool crowded = !roomy && roster_least_rows(room) >= STACKED_TEAM_ROWS;
    banner_paint(frame, &area, roomy ? BANNER_TALL : crowded ? BANNER_SLIM : BANNER_USUAL);
    roster_paint(frame, &area, MAX(area.height - ROWS_AFTER_ROSTER, STACKED_TEAM_ROWS));
    paint_facts(frame, &area, room);
    rect_take_top(&area, area.height > ROWS_AFTER_ROSTER);
    if (room->offer != UI_OFFER_NONE)
        paint_offer(frame, &area, room);
    buttons_paint(frame, &area, roomy || room->status == UI_ROOM_WAITING ? WAITING_BUTTON_ROWS : 2,
                  roomy);
    rect_take_top(&area, area.height > ROWS_AFTER_ROSTER);
    paint_moves_and_chat(frame, area, roomy);
}
