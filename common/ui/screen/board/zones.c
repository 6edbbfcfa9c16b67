#include "ui/screen/board/zones.h"

#include "base/text.h"
#include "ui/screen/board/card_row.h"
#include "ui/screen/board/grid.h"
#include "ui/screen/paint/widget.h"

enum {
    NOTE_ROWS = 3,
    NOTE_MAX_ROWS = 6,
    VALUE_ROWS = 2,
    VALUE_GAP = 3,
    FOOTER_MAX_COLS = 64,
    ROWS_FOR_LARGE_CARDS = 30
};

/* Returns the rows that they need, and paints them if the area has any. */
static int paint_values(struct frame *frame, struct rect area, const struct ui_view *view)
{
    struct flow flow = {.area = area};
    for (size_t i = 0; i < view->value_count; i++) {
        const struct ui_pair *value = &view->values[i];
        int width = (int)(text_width(value->name) + 1 + text_width(value->text));
        struct rect box = widget_flow(&flow, width, VALUE_GAP);
        widget_text(frame, &box, frame_format(frame, "%s ", value->name),
                    STYLE_ON_TABLE(TONE_LABEL));
        widget_text(frame, &box, value->text, STYLE_ON_TABLE(TONE_WHITE));
    }
    return flow.y + (flow.x > 0);
}

/* The newest that fit. */
static void paint_notes(struct frame *frame, struct rect area, const struct tabletop *top)
{
    struct buf *lines = frame_scratch(frame);
    buf_add_text(lines, top->notes ? top->notes : "");
    for (size_t i = 0; !top->notes && i < top->view->note_count; i++)
        buf_printf(lines, "%s\n", top->view->notes[i]);

    const char *notes[NOTE_MAX_ROWS];
    size_t count = 0;
    for (int rows = 0; lines->len > 0 && count < COUNT_OF(notes); count++) {
        lines->data[--lines->len] = '\0';
        while (lines->len > 0 && lines->data[lines->len - 1] != '\n')
            lines->len--;
        notes[count] = lines->data + lines->len;
        rows += widget_wrapped_rows(notes[count], area.width);
        if (rows > area.height && count > 0)
            break;
    }
    while (count-- > 0)
        widget_paragraph(frame, &area, notes[count],
                         STYLE_ON_TABLE(count ? TONE_LABEL : TONE_GOLD));
}

static int count_grids(const struct ui_view *view)
{
    int count = 0;
    for (size_t i = 0; i < view->zone_count; i++)
        count += view->zones[i].grid != NULL;
    return count;
}

/* Side by side. Returns the rows that they take, or more than the area has if one cannot fit. */
static int paint_grids(struct frame *frame, struct rect area, const struct tabletop *top,
                       bool only_measure)
{
    int rows = 0, width = area.width / MAX(count_grids(top->view), 1);
    for (size_t i = 0; i < top->view->zone_count; i++) {
        if (!top->view->zones[i].grid)
            continue;
        struct rect share = rect_take_left(&area, width);
        int needed = grid_rows(frame, share, top, i);
        rows = MAX(rows, needed);
        if (!only_measure)
            grid_paint(frame, share, top, i);
    }
    return rows;
}

/* The rows of the table's three parts, from the top. */
struct shares {
    int grids, strips, footer;
    enum card_row_size card_row_size;
};

static bool try_shares(struct frame *frame, struct rect area, const struct tabletop *top,
                       struct shares *shares)
{
    shares->strips = card_row_rows(top->view, area.width, shares->card_row_size);
    area.height -= shares->strips + shares->footer;
    shares->grids = paint_grids(frame, area, top, true);
    return shares->grids <= area.height;
}

/* Notes and values come and go, but the board must not jump, so their room is mostly fixed. */
static bool share_out(struct frame *frame, struct rect area, const struct tabletop *top,
                      struct shares *shares)
{
    const struct ui_view *view = top->view;
    bool has_strips = (int)view->zone_count > count_grids(view);
    int values = paint_values(frame, (struct rect){.width = area.width - 2}, view);
    if (!has_strips)
        values = values > 0 ? VALUE_ROWS : 0;
    int footers[] = {values + (has_strips ? NOTE_ROWS : 0), values + has_strips, 0};
    enum card_row_size largest =
        count_grids(view) > 0 || area.height < ROWS_FOR_LARGE_CARDS ? STRIP_MEDIUM : STRIP_LARGE;
    for (size_t i = 0; i < COUNT_OF(footers); i++) {
        for (int size = (int)largest; size <= STRIP_TINY; size++) {
            *shares =
                (struct shares){.footer = footers[i], .card_row_size = (enum card_row_size)size};
            if (try_shares(frame, area, top, shares))
                return true;
        }
    }
    return false;
}

/* Where the grids go: centred with what lies under them, or where they were if they may stay. */
static struct rect lay_out_grids(struct frame *frame, struct rect area, const struct tabletop *top,
                                 struct shares shares)
{
    struct seating was = frame->viewpoint->seating;
    int free_rows = area.height - shares.strips - shares.footer;
    bool may_stay = top->is_final && shares.grids > 0 &&
                    memcmp(&was.table, &area, sizeof area) == 0 &&
                    was.board.y + was.board.height <= area.y + free_rows &&
                    paint_grids(frame, was.board, top, true) == was.board.height;
    if (may_stay)
        return was.board;
    return (struct rect){area.x, area.y + (free_rows - shares.grids) / 2, area.width, shares.grids};
}

static void paint_excuse(struct frame *frame, struct rect area, const char *text)
{
    area = rect_centered(area, area.width - 4, 3);
    widget_paragraph_centered(frame, &area, text, STYLE_ON_TABLE(TONE_CHALK));
}

void zones_paint(struct frame *frame, struct rect area, const struct tabletop *top)
{
    struct shares shares;
    canvas_fill(&frame->canvas, area, ' ', STYLE_ON_TABLE(0));
    if (!top->view) {
        paint_excuse(frame, area, "There is no board to show.");
        return;
    }
    if (!share_out(frame, area, top, &shares)) {
        paint_excuse(frame, area,
                     "The window is too small for this board. Make it larger, or type line.");
        return;
    }
    int spare = area.height - shares.grids - shares.strips - shares.footer;
    struct rect board = lay_out_grids(frame, area, top, shares);
    frame->seating = (struct seating){area, board};
    paint_grids(frame, board, top, false);
    rect_take_top(&area, board.y + board.height - area.y);
    card_row_paint(frame, rect_take_top(&area, shares.strips), top, shares.card_row_size);

    area = rect_centered(area, MIN(area.width - 2, FOOTER_MAX_COLS), area.height);
    rect_take_top(&area, spare > 2);
    struct rect values = area;
    values.height -= top->view->note_count > 0 && area.height > 1;
    int needed = paint_values(frame, values, top->view);
    rect_take_top(&area, MIN(needed, values.height));
    paint_notes(frame, area, top);
}

void zones_paint_heat(struct frame *frame, struct rect area, const struct page *page)
{
    const struct ui_grid *grid = ui_view_grid(page->view);
    bool matches = page->heat_count == grid->rows * grid->cols;
    struct ui_zone zone = {.grid = grid};
    struct ui_view bare = {.zone_count = 1, .zones = &zone};
    zones_paint(frame, area,
                &(struct tabletop){.view = &bare, .heat = matches ? page->heat : NULL});
}
