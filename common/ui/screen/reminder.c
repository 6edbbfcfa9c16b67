#include "ui/screen/reminder.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/screen/paint/widget.h"

/* Takes the status row and puts a button at its right. Returns the box for its text. */
static struct rect take_status_row(struct frame *frame, const char *label, const char *command)
{
    struct rect row = rect_take_top(&frame->status, 1);
    struct flow flow = {.area = rect_take_right(&row, (int)strlen(label) + 2)};
    widget_command(frame, &flow, label, command);
    rect_take_right(&row, 1);
    return row;
}

static void paint_seek(struct frame *frame)
{
    const struct model *model = frame->model;
    struct rect row = take_status_row(frame, "Cancel", "unseek");
    struct buf *text = frame_scratch(frame);
    buf_add_text(text, "Looking for an opponent (");
    phrase_clock((model->now_ms - model->seeking_since_ms) / 1000 * 1000, text);
    buf_printf(text, "): %s", model->seeking);
    widget_text(frame, &row, buf_text(text), STYLE_NOTICE);
    frame_tick(frame, model->seeking_since_ms);
}

static void paint_way_back(struct frame *frame, const struct ui_room *room)
{
    struct rect row = take_status_row(frame, ui_room_is_slow(room) ? "Go" : "Return",
                                      frame_format(frame, "room %s", room->id));
    struct buf *text = frame_scratch(frame);
    if (room->my_turn)
        buf_add_text(text, frame_is_narrow(frame) ? "Your turn. "
                                                  : "It is your turn: Ctrl-T goes there. ");
    else
        buf_printf(text, "You are in room %s. ", room->id);
    if (room->my_turn && room->clocked) {
        int64_t left_ms = ui_room_clock_ms(room, room->my_team, frame->model->now_ms);
        buf_add_text(text, "Time left: ");
        phrase_clock(left_ms, text);
        frame_tick(frame, frame->model->now_ms + left_ms);
    } else if (room->status == UI_ROOM_OVER) {
        buf_add_text(text, room->last_result);
    }
    widget_text(frame, &row, buf_text(text), STYLE_NOTICE);
}

bool reminder_paint_countdown(struct frame *frame, struct rect *area)
{
    const struct model *model = frame->model;
    const struct ui_tournament *soonest = NULL;
    for (size_t i = 0; i < model->tournaments.count; i++) {
        const struct ui_tournament *each = model->tournaments.items[i];
        bool matters = ui_tournament_is_entered(each) ||
                       (model->page && strcmp(each->id, model->tournament) == 0);
        if (matters && each->next_at_ms > model->now_ms &&
            (!soonest || each->next_at_ms < soonest->next_at_ms))
            soonest = each;
    }
    if (!soonest || !ui_tournament_countdown(soonest, model->now_ms, frame_scratch(frame)))
        return false;
    /* Where there is no room for both, the time matters more than the title. */
    const char *text = buf_text(&frame->scratch);
    struct rect row = rect_take_top(area, 1);
    if ((int)text_width(text) > row.width)
        text += strlen(soonest->title) + strlen(": ");
    widget_text(frame, &row, text, STYLE_NOTICE);
    frame_tick(frame, soonest->next_at_ms);
    return true;
}

/* One where it is the player's turn, or else their latest that is not slow; or NULL. */
static const struct ui_room *most_pressing_room(const struct model *model)
{
    const struct ui_room *room = model_waiting_room(model);
    for (size_t i = model->rooms.count; i > 0 && !room; i--)
        if (!ui_room_is_slow(model->rooms.items[i - 1]))
            room = model->rooms.items[i - 1];
    return room;
}

void reminder_paint(struct frame *frame)
{
    const struct model *model = frame->model;
    const struct ui_room *room = most_pressing_room(model);
    bool is_urgent = room && room->my_turn && !ui_room_is_slow(room);
    if (!is_urgent &&
        (model->invitations.count > 0 || reminder_paint_countdown(frame, &frame->status)))
        return;
    if (*model->seeking && !is_urgent)
        paint_seek(frame);
    else if (room)
        paint_way_back(frame, room);
}
