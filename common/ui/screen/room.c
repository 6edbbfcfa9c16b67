#include "ui/screen/room.h"

#include "ui/room/phrase.h"
#include "ui/screen/banner.h"
#include "ui/screen/board/zones.h"
#include "ui/screen/choices.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/panel.h"

enum { ROOM_CODE_ROWS = 10, LINK_ROWS = 3 };

/* To a tournament's entrants its stage is the round, so on a board this is a game. */
static void add_round(const struct ui_room *room, struct buf *title)
{
    buf_printf(title, " · %s %d", room->tournament[0] ? "game" : "round", room->round);
    int of_series = room->terms.rounds - room->rounds_left;
    bool in_series = room->status == UI_ROOM_PLAYING && room->rounds_left >= 0 && of_series > 0;
    if (in_series && of_series == room->round)
        buf_printf(title, " of %d", room->terms.rounds);
    else if (in_series)
        buf_printf(title, " (%d of %d)", of_series, room->terms.rounds);
}

static void paint_title(struct frame *frame, const struct ui_room *room)
{
    struct buf *title = frame_scratch(frame);
    terms_describe(&room->terms, &frame->model->catalog, title);
    if (room->round > 0 && (!room->tournament[0] || room->terms.rounds > 1))
        add_round(room, title);
    chrome_title(frame, buf_text(title));
}

static void paint_room_code(struct frame *frame, struct rect area, const struct ui_room *room)
{
    const struct style chalk = STYLE_ON_TABLE(TONE_CHALK), label = STYLE_ON_TABLE(TONE_LABEL);
    canvas_fill(&frame->canvas, area, ' ', chalk);
    if (*room->invited) {
        widget_centered(frame, area, frame_format(frame, "%s is challenged.", room->invited),
                        chalk);
        return;
    }
    struct buf link = {0};
    bool has_link = model_write_link(frame->model, "room", room->id, &link);
    area = rect_centered(area, area.width - 4, ROOM_CODE_ROWS + (has_link ? LINK_ROWS : 0));
    widget_paragraph_centered(frame, &area, "The code of this room lets friends in.", chalk);
    rect_take_top(&area, 1);
    const char *server = frame->model->server;
    widget_paragraph_centered(frame, &area, *server ? "They connect to" : "They connect", label);
    widget_paragraph_centered(frame, &area, server, chalk);
    widget_paragraph_centered(frame, &area, "and type", label);
    const char *command = frame_format(frame, "join %s", room->id);
    struct rect box = rect_centered(rect_take_top(&area, 3), (int)strlen(command) + 6, 3);
    widget_box(frame, box, STYLE_ON_TABLE(TONE_RULE));
    widget_centered(frame, box, command, STYLE(TONE_GOLD, TONE_TABLE, ATTRIBUTE_BOLD));
    if (has_link) {
        widget_paragraph_centered(frame, &area, "or open in a browser", label);
        widget_paragraph_centered(frame, &area, link.data, chalk);
    }
    buf_free(&link);
}

static bool is_at_the_board(const struct ui_room *room)
{
    return room->status == UI_ROOM_PLAYING && room->my_team > 0 && !room->covered;
}

static const char *hints_for(const struct frame *frame, const struct ui_room *room)
{
    if (*frame->viewpoint->picked)
        return "Arrows|move|Enter|pick|Esc|go back|?|help";
    if (is_at_the_board(room))
        return "Arrows|move|Enter or click|play|Tab|buttons|?|help|Ctrl-P|history";
    return "Arrows|choose|Enter|press|PgUp|older chat|?|help|Ctrl-P|history";
}

static void paint_table(struct frame *frame, struct rect area, const struct ui_room *room)
{
    const struct cast cast = cast_of_room(room, &frame->model->catalog);
    zones_paint(frame, area,
                &(struct tabletop){.view = room->view,
                                   .playable = is_at_the_board(room),
                                   .covered = room->covered,
                                   .flipped = room->flipped,
                                   .is_final = room->status == UI_ROOM_OVER,
                                   .cast = &cast,
                                   .hint = room->hint.text,
                                   .notes = buf_text(&room->notes)});
}

static void paint_final_position(struct frame *frame, struct rect area, const struct ui_room *room)
{
    zones_paint(
        frame, area,
        &(struct tabletop){.view = room->final_view, .flipped = room->flipped, .is_final = true});
    widget_centered(frame, rect_take_top(&frame->status, 1), "That is how the last round ended.",
                    STYLE_NOTICE);
    frame->deadline_ms = MIN(frame->deadline_ms, room->final_until_ms);
}

void room_paint(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    paint_title(frame, room);
    frame->hints = hints_for(frame, room);
    panel_make_way(frame, room->view);
    bool looks_back = room->final_view && frame->model->now_ms < room->final_until_ms &&
                      ui_room_result_is_fresh(room);
    struct rect choices = {0};
    if (is_at_the_board(room) && room->my_turn && !looks_back) {
        frame_offer_words(frame, buf_text(&room->legal));
        choices = choices_take(frame, &area);
    }
    if (frame_is_narrow(frame))
        banner_paint(frame, &area, BANNER_SLIM);
    struct rect panel = panel_take(frame, &area, room->view, panel_least_rows(frame));
    if (room->status == UI_ROOM_WAITING)
        paint_room_code(frame, area, room);
    else if (looks_back)
        paint_final_position(frame, area, room);
    else
        paint_table(frame, area, room);
    choices_paint(frame, choices);
    panel_paint(frame, panel);
}
