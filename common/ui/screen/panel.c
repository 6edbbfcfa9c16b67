#include "ui/screen/panel.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/screen/banner.h"
#include "ui/screen/messages.h"
#include "ui/screen/move_list.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/roster.h"

enum {
    PANEL_MIN_COLS = 34,
    PANEL_MAX_COLS = 50,
    ROWS_FOR_SPACING = 30,
    ROWS_AFTER_ROSTER = 10,
    ROWS_FOR_MOVES = 5,
    LEAVE_COLS = 7,
};

struct rect panel_take(struct rect *area)
{
    int cols = MIN(MAX(area->width * 3 / 10, PANEL_MIN_COLS), PANEL_MAX_COLS);
    struct rect panel = rect_inset(rect_take_right(area, cols), 1, 0);
    rect_take_top(&panel, panel.height >= ROWS_FOR_SPACING);
    return panel;
}

/* Adds a button if the server allows its request. */
static void add_if_allowed(struct frame *frame, struct flow *flow, const char *label,
                           const char *request)
{
    if (ui_room_may(frame->model->room, request))
        widget_command(frame, flow, label, request);
}

static void add_playing_buttons(struct frame *frame, struct flow *flow, const struct ui_room *room)
{
    if (room->covered) {
        widget_button(frame, flow, (struct button){"Show my hand", "ready", .rank = RANK_PRIMARY});
        return;
    }
    add_if_allowed(frame, flow, "Hint", "hint");
    add_if_allowed(frame, flow, "Undo", "takeback");
    bool has_room = flow->area.width - flow->x >= (int)strlen("[Offer draw] [Resign]");
    add_if_allowed(frame, flow, has_room ? "Offer draw" : "Draw", "draw");
    widget_button(frame, flow,
                  (struct button){"Resign", "resign now", .kind = TARGET_GRAVE_COMMAND});
}

static void add_host_buttons(struct frame *frame, struct flow *flow, const struct ui_room *room)
{
    const struct catalog *catalog = &frame->model->catalog;
    if (!ui_room_wants_vote(room) && ui_room_may(room, "start"))
        widget_button(
            frame, flow,
            (struct button){"Start", "start",
                            .rank = room->terms.manual_start ? RANK_PRIMARY : RANK_NEVER});
    if (ui_room_may(room, "configure"))
        widget_command(frame, flow, "Change game", "change");
    if (room->terms.team_size > 1)
        add_if_allowed(frame, flow, "Swap seats", "swap");
    if (!ui_room_may(room, "bot"))
        return;
    for (size_t i = 0; i < catalog->level_count; i++) {
        char label[UI_PHRASE_SIZE];
        text_copy(label, sizeof label, frame_format(frame, "+ %s bot", catalog->levels[i].name));
        widget_command(frame, flow, label, frame_format(frame, "bot %s", catalog->levels[i].name));
    }
}

static void add_switch_buttons(struct frame *frame, struct flow *flow, const struct ui_room *room)
{
    for (int team = 1; team <= (int)room->team_count; team++) {
        if (team == room->my_team ||
            (int)room->teams[team - 1].member_count >= room->terms.team_size)
            continue;
        char label[UI_PHRASE_SIZE];
        text_copy(label, sizeof label, frame_format(frame, "To team %d", team));
        widget_command(frame, flow, label, frame_format(frame, "switch %d", team));
    }
}

static void add_resting_buttons(struct frame *frame, struct flow *flow, const struct ui_room *room)
{
    widget_command(frame, flow, "Leave", "leave");
    if (room->status == UI_ROOM_OVER)
        widget_command(frame, flow, "Replay", "history");
    if (room->status == UI_ROOM_OVER)
        add_if_allowed(frame, flow, "Review", "review");
    if (room->hosting)
        add_host_buttons(frame, flow, room);
    if (ui_room_may(room, "switch"))
        add_switch_buttons(frame, flow, room);
}

static void add_other_rooms(struct frame *frame, struct flow *flow)
{
    const struct vec *rooms = &frame->model->rooms;
    for (size_t i = 0, added = 0; i < rooms->count && added < 2; i++) {
        const struct ui_room *other = rooms->items[i];
        if (other == frame->model->room)
            continue;
        char label[UI_PHRASE_SIZE];
        text_copy(
            label, sizeof label,
            frame_format(frame, "%s %s", other->my_turn ? "Your turn in" : "Room", other->id));
        widget_command(frame, flow, label, frame_format(frame, "room %s", other->id));
        added++;
    }
}

static void paint_buttons(struct frame *frame, struct rect *area, const struct ui_room *room)
{
    struct flow flow = {.area = *area, .spaced = area->height >= ROWS_AFTER_ROSTER};
    bool playing = room->status == UI_ROOM_PLAYING;
    if (ui_room_wants_vote(room))
        widget_button(frame, &flow, (struct button){"Play again", "again", .rank = RANK_PRIMARY});
    if (ui_room_is_in_play(room))
        add_playing_buttons(frame, &flow, room);
    if (room->my_team == 0)
        add_if_allowed(frame, &flow, "Sit down", "join");
    add_if_allowed(frame, &flow, "Stop series", "stop");
    if (!playing)
        add_resting_buttons(frame, &flow, room);
    if (room->status == UI_ROOM_WAITING || room->my_team == 0)
        widget_command(frame, &flow, "Rules", "rules");
    add_other_rooms(frame, &flow);
    rect_take_top(area, widget_flow_rows(&flow));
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
    rect_take_top(area, 1);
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

void panel_paint(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    bool roomy = area.height >= ROWS_FOR_SPACING;
    banner_paint(frame, &area, roomy);
    roster_paint(frame, &area, area.height - (int)room->team_count - ROWS_AFTER_ROSTER);
    paint_facts(frame, &area, room);
    rect_take_top(&area, roomy || area.height > ROWS_AFTER_ROSTER);
    if (room->offer != UI_OFFER_NONE)
        paint_offer(frame, &area, room);
    paint_buttons(frame, &area, room);
    rect_take_top(&area, area.height > ROWS_FOR_MOVES + 2);

    if (room->status != UI_ROOM_WAITING && area.height >= ROWS_FOR_MOVES) {
        move_list_paint(frame, &area, roomy);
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
