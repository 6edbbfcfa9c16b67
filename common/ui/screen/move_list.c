#include "ui/screen/move_list.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/room/view.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum { MOVE_COLS = 15, NOTES_MAX_ROWS = 14, ROWS_FOR_CHAT = 2 };

/* Whether two sides take turns at a board and nothing else, as in the games whose moves people
 * count in pairs. */
static bool moves_in_pairs(const struct ui_room *room)
{
    for (size_t i = 1; i < room->recent_count; i++)
        if (room->recent[i].team == room->recent[i - 1].team)
            return false;
    return room->team_count == 2 && room->view && room->view->zone_count == 1;
}

/* Two to a row. Each keeps its position, so a new one sends only itself, until a row scrolls away.
 */
static void paint_moves(struct frame *frame, struct rect area, const struct ui_room *room)
{
    bool paired = moves_in_pairs(room);
    int first_row = MAX((room->move_count - 1) / 2 - area.height + 1, 0);
    for (const struct ui_move *move = room->recent; move < room->recent + room->recent_count;
         move++) {
        int pair = (move->number - 1) / 2, column = (move->number - 1) % 2;
        struct rect box = {area.x + column * MOVE_COLS, area.y + pair - first_row, MOVE_COLS,
                           pair >= first_row && pair - first_row < area.height};
        if (!paired || column == 0)
            widget_text(frame, &box, frame_format(frame, "%3d. ", paired ? pair + 1 : move->number),
                        STYLE_MUTED);
        widget_text(frame, &box, ui_move_shown(move, frame->canvas.unicode), STYLE_PLAIN);
    }
}

/* The notes since the player's last move, each ended by a newline. */
static const char *fresh_notes(const struct ui_room *room)
{
    const char *notes = buf_text(&room->notes);
    size_t at = room->notes.len;
    for (size_t left = room->fresh_notes; left > 0 && at > 0; left--)
        for (at--; at > 0 && notes[at - 1] != '\n';)
            at--;
    return notes + at;
}

/* Paints what falls inside the area, and returns the rows of them all. */
static int write_notes(struct frame *frame, struct rect area, int scroll, const char *notes)
{
    int rows = 0;
    while (*notes) {
        char note[UI_VIEW_NOTE_SIZE];
        size_t len = strcspn(notes, "\n");
        text_copy(note, MIN(len + 1, sizeof note), notes);
        widget_paragraph_at(frame, area, area.y + rows - scroll, note, STYLE_PLAIN);
        rows += widget_wrapped_rows(note, area.width);
        notes += len + 1;
    }
    return rows;
}

/* From the oldest, as the table has the newest. Returns whether they scroll. */
static bool paint_notes(struct frame *frame, struct rect area, const char *notes)
{
    int rows = write_notes(frame, (struct rect){.width = area.width}, 0, notes);
    write_notes(frame, pane_begin(frame, PANE_NOTES, area, rows, PANE_AT_START), 0, notes);
    pane_end(frame);
    return rows > area.height;
}

bool move_list_paint(struct frame *frame, struct rect *area, bool roomy)
{
    const struct ui_room *room = frame->model->room;
    /* Where dice or cards come between a player's turns, the moves alone do not tell the story. */
    bool is_told = room->status == UI_ROOM_PLAYING && room->my_team > 0 &&
                   (room->notes.len > 0 || room->move_count == 0) && !moves_in_pairs(room);
    widget_heading(frame, area, is_told ? "Since your move" : "Moves");
    if (!is_told) {
        paint_moves(
            frame, rect_take_top(area, roomy ? UI_MAX_RECENT / 2 : MIN(area->height / 3, 2)), room);
        return false;
    }
    int rows = MIN(area->height - 1 - ROWS_FOR_CHAT, NOTES_MAX_ROWS);
    return paint_notes(frame, rect_take_top(area, rows), fresh_notes(room));
}
