#include "ui/screen/move_list.h"

#include "base/text.h"
#include "ui/room/phrase.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum { NUMBER_COLS = 5, SIDE_COLS = 7, SHORT_MOVE_COLS = 9, PAIR_MAX_COLS = 36 };

struct list {
    const struct ui_move *moves; /* oldest first; a watcher's may have gaps */
    size_t count;
    struct numbering numbering;
    const struct cast *cast;
    const struct playback *playback; /* NULL in a live round */
    int per_row;
};

/* Two to a row where two sides make short moves; otherwise one, with its side. */
static int moves_per_row(const struct frame *frame, const struct list *list)
{
    for (size_t i = 0; i < list->count && !list->numbering.paired; i++)
        if (text_width(ui_move_shown(&list->moves[i], frame->canvas.unicode)) > SHORT_MOVE_COLS)
            return 1;
    return list->cast->count > 2 ? 1 : 2;
}

/* A move keeps its place, so that a new one sends only itself. */
static int slot_of(const struct list *list, int move)
{
    int skipped = list->numbering.before + list->moves[0].number - 1;
    return list->numbering.before + move - 1 - skipped / list->per_row * list->per_row;
}

static int rows_of(const struct list *list)
{
    return list->count > 0 ? slot_of(list, list->moves[list->count - 1].number) / list->per_row + 1
                           : 0;
}

/* Makes a move of a playback a target, and marks it if it was a mistake. Returns its style. */
static struct style offer_move(struct frame *frame, struct rect box,
                               const struct playback *playback, int move)
{
    frame_format(frame, "goto ");
    numbering_write(playback->numbering, move, &frame->scratch);
    frame_add_target(frame, (struct target){.area = box}, buf_text(&frame->scratch));
    struct style style = move == playback->at ? STYLE_SOLID(TONE_WHITE, TONE_BUTTON) : STYLE_PLAIN;
    canvas_fill(&frame->canvas, box, ' ', style);
    return style;
}

static void paint_move(struct frame *frame, struct rect box, const struct list *list,
                       const struct ui_move *move)
{
    const struct playback *playback = list->playback;
    struct style style = playback ? offer_move(frame, box, playback, move->number) : STYLE_PLAIN;
    struct style quiet = style.paper ? style : STYLE_MUTED;
    int number = numbering_number(list->numbering, move->number);
    if (!numbering_is_reply(list->numbering, move->number))
        widget_text(frame, &box, frame_format(frame, "%*d. ", NUMBER_COLS - 2, number), quiet);
    else
        rect_take_left(&box, 1);
    if (list->per_row == 1 && move->team > 0 && (size_t)move->team <= list->cast->count) {
        struct rect side = rect_take_left(&box, SIDE_COLS);
        phrase_side(list->cast->roles[move->team - 1].side, frame_scratch(frame));
        widget_text(frame, &side, buf_text(&frame->scratch), quiet);
    }
    const struct ui_review_mistake *mistake =
        playback ? ui_review_mistake_at(&playback->review, move->number) : NULL;
    struct rect mark = rect_take_right(&box, mistake ? 2 : 0);
    widget_text(frame, &box, ui_move_shown(move, frame->canvas.unicode), style);
    mark.x = MIN(mark.x, box.x + 1);
    if (mistake)
        widget_text(frame, &mark, mistake->proven ? "??" : "?!",
                    style.paper       ? style
                    : mistake->proven ? STYLE_ERROR
                                      : STYLE_NOTICE);
}

static void paint_moves(struct frame *frame, struct rect area, const struct list *list, int rows,
                        int rest)
{
    int top = pane_begin(frame, PANE_MOVES, area, rows, rest).y;
    int cols = list->per_row == 1 ? area.width : MIN(area.width, PAIR_MAX_COLS) / 2;
    for (size_t i = 0; i < list->count; i++) {
        const struct ui_move *move = &list->moves[i];
        int slot = slot_of(list, move->number);
        struct rect box = {area.x + slot % list->per_row * cols, top + slot / list->per_row, cols,
                           1};
        if (rect_contains(area, box.x, box.y))
            paint_move(frame, box, list, move);
    }
    pane_end(frame);
}

void move_list_paint_past(struct frame *frame, struct rect area)
{
    const struct playback *playback = frame->model->playback;
    struct list list = {.moves = playback->nearby,
                        .count = playback->nearby_count,
                        .numbering = playback->numbering,
                        .cast = &playback->cast,
                        .playback = playback};
    list.per_row = moves_per_row(frame, &list);
    widget_heading(frame, &area,
                   playback->review.mistake_count > 0 ? "Moves: ?? proven, ?! estimated" : "Moves");
    int row = list.count > 0 ? slot_of(&list, playback->at) / list.per_row : 0;
    paint_moves(frame, area, &list, rows_of(&list), row - area.height / 2);
}

/* Where the notes since the player's last move begin. */
static size_t start_of_fresh_notes(const struct ui_room *room)
{
    const char *notes = buf_text(&room->notes);
    size_t at = room->notes.len;
    for (size_t left = room->fresh_notes; left > 0 && at > 0; left--)
        for (at--; at > 0 && notes[at - 1] != '\n';)
            at--;
    return at;
}

/* Paints those of the notes from `at` to `end` that fall inside the area, beginning on row `y`.
 * Returns the rows of them all. */
static int write_notes(struct frame *frame, struct rect area, int y, size_t at, size_t end,
                       struct style style)
{
    const char *notes = buf_text(&frame->model->room->notes);
    int rows = 0;
    while (at < end) {
        char note[UI_VIEW_NOTE_SIZE];
        size_t len = strcspn(notes + at, "\n");
        text_copy(note, MIN(len + 1, sizeof note), notes + at);
        if (area.height > 0)
            widget_paragraph_at(frame, area, y + rows, note, style);
        rows += widget_wrapped_rows(note, area.width);
        at += len + 1;
    }
    return rows;
}

/* It rests on the first since the player's move, as the table has the newest. Older ones are dim.
 */
static void paint_notes(struct frame *frame, struct rect area, const struct ui_room *room)
{
    const struct rect nowhere = {.width = area.width};
    size_t fresh = start_of_fresh_notes(room), end = room->notes.len;
    int old_rows = write_notes(frame, nowhere, 0, 0, fresh, STYLE_MUTED);
    int rows = old_rows + write_notes(frame, nowhere, 0, fresh, end, STYLE_PLAIN);
    int y = pane_begin(frame, PANE_NOTES, area, rows, old_rows).y;
    write_notes(frame, area, y, 0, fresh, STYLE_MUTED);
    write_notes(frame, area, y + old_rows, fresh, end, STYLE_PLAIN);
    pane_end(frame);
}

/* Whether dice, cards or secrets come between the moves: more is on the table than one board. */
static bool is_told_by_notes(const struct ui_room *room)
{
    return room->status == UI_ROOM_PLAYING && room->view && room->view->zone_count != 1 &&
           (room->notes.len > 0 || room->move_count == 0);
}

void move_list_paint_live(struct frame *frame, struct rect area)
{
    const struct ui_room *room = frame->model->room;
    if (is_told_by_notes(room)) {
        widget_heading(frame, &area, room->my_team > 0 ? "Since your move" : "Lately");
        paint_notes(frame, area, room);
        return;
    }
    const struct cast cast = cast_of_room(room, &frame->model->catalog);
    struct list list = {.moves = room->recent,
                        .count = room->recent_count,
                        .numbering = numbering_of(room->view, room->move_count),
                        .cast = &cast};
    list.per_row = moves_per_row(frame, &list);
    bool is_whole = list.count == 0 || list.moves[0].number == 1;
    widget_heading(frame, &area, is_whole ? "Moves" : "Moves (history has all)");
    /* It grows by half a pane at a time, as each shift sends every row again. */
    int step = MAX(area.height / 2, 1), rows = rows_of(&list);
    if (rows > area.height && room->status == UI_ROOM_PLAYING)
        rows = area.height + (rows - area.height + step - 1) / step * step;
    paint_moves(frame, area, &list, rows, PANE_AT_END);
}
