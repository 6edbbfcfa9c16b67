#include "ui/screen/room.h"

#include "ui/room/phrase.h"
#include "ui/screen/board/zones.h"
#include "ui/screen/chrome.h"
#include "ui/screen/paint/widget.h"
#include "ui/screen/panel.h"

enum { ROOM_CODE_ROWS = 10, LINK_ROWS = 3 };

static void paint_title(struct frame *frame, const struct ui_room *room)
{
    struct buf *title = frame_scratch(frame);
    terms_describe(&room->terms, &frame->model->catalog, title);
    if (room->round > 0)
        buf_printf(title, " · round %d", room->round);
    int of_series = room->terms.rounds - room->rounds_left;
    bool in_series = room->status == UI_ROOM_PLAYING && room->rounds_left >= 0 && of_series > 0;
    if (in_series && of_series == room->round)
        buf_printf(title, " of %d", room->terms.rounds);
    else if (in_series)
        buf_printf(title, " (%d of %d)", of_series, room->terms.rounds);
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
    bool has_link = model_write_link(frame->model, room, &link);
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

/* The words of a move that are nowhere on the table become buttons. */
static void paint_choices(struct frame *frame, const struct ui_room *room)
{
    const char *picked = frame->viewpoint->picked;
    char word[UI_MOVE_SIZE];
    size_t cursor = 0;
    bool has_buttons = frame_unclaimed_word(frame, &cursor, word);
    if (!has_buttons && !*picked && !*room->hint)
        return;
    struct rect row = rect_take_top(&frame->status, 1);
    if (*room->hint)
        widget_text_right(frame, &row, frame_format(frame, " Hint: %s", room->hint), STYLE_NOTICE);
    if (*picked)
        widget_text(frame, &row, frame_format(frame, "%s, then ", picked), STYLE_ACCENT);
    else if (has_buttons)
        widget_text(frame, &row, "Your move: ", STYLE_ACCENT);
    struct flow flow = {.area = row};
    for (cursor = 0; frame_unclaimed_word(frame, &cursor, word);) {
        const char *caption = room->view ? ui_view_caption(room->view, word) : word;
        widget_button(frame, &flow, (struct button){caption, word, TARGET_CHOICE, RANK_PLAYABLE});
    }
    if (*picked && !has_buttons)
        widget_text(frame, &row, "pick a marked place", STYLE_MUTED);
}

static const char *hints_for(const struct frame *frame, const struct ui_room *room)
{
    if (*frame->viewpoint->picked)
        return "Arrows|move|Enter|pick|Esc|go back|?|help";
    if (room->status == UI_ROOM_PLAYING && room->my_team > 0 && !room->covered)
        return "Arrows|move|Enter or click|play|Tab|buttons|?|help|Ctrl-P|history";
    return "Arrows|choose|Enter|press|PgUp|older chat|?|help|Ctrl-P|history";
}

static void paint_table(struct frame *frame, struct rect area, const struct ui_room *room)
{
    bool playing = room->status == UI_ROOM_PLAYING && room->my_team > 0 && !room->covered;
    if (playing && room->my_turn)
        frame_offer_words(frame, buf_text(&room->legal));
    zones_paint(frame, area,
                &(struct tabletop){.view = room->view,
                                   .playable = playing,
                                   .covered = room->covered,
                                   .is_final = room->status == UI_ROOM_OVER,
                                   .hint = room->hint,
                                   .notes = buf_text(&room->notes)});
    if (playing && room->my_turn)
        paint_choices(frame, room);
}

static void paint_final_position(struct frame *frame, struct rect area, const struct ui_room *room)
{
    zones_paint(frame, area, &(struct tabletop){.view = room->final_view, .is_final = true});
    widget_centered(frame, rect_take_top(&frame->status, 1), "That is how the last round ended.",
                    STYLE_NOTICE);
    frame->deadline_ms = MIN(frame->deadline_ms, room->final_until_ms);
}

void room_paint(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    paint_title(frame, room);
    frame->hints = hints_for(frame, room);
    struct rect panel = panel_take(&area);
    if (room->status == UI_ROOM_WAITING)
        paint_room_code(frame, area, room);
    else if (room->final_view && frame->model->now_ms < room->final_until_ms &&
             ui_room_result_is_fresh(room))
        paint_final_position(frame, area, room);
    else
        paint_table(frame, area, room);
    panel_paint(frame, panel);
}
