#include "ui/screen/board/zones.h"

#include "ui/room/phrase.h"
#include "ui/screen/board/captions.h"
#include "ui/screen/board/card_row.h"
#include "ui/screen/board/grid.h"
#include "ui/screen/board/table.h"
#include "ui/screen/paint/pane.h"
#include "ui/screen/paint/widget.h"

enum {
    NOTE_ROWS = 3,
    VALUE_ROWS = 2,
    TABLE_MIN_ROWS = 4,
    FOOTER_MAX_COLS = 64,
    ROWS_FOR_LARGE_CARDS = 30,
    GRID_GAP = 1,
};

/* A view's zones by kind, and how the table's rows are shared among them. */
struct plan {
    const struct tabletop *top;
    size_t grid_count, table_count;
    const struct ui_grid *grids[UI_VIEW_MAX_ZONES];
    const struct ui_table *tables[UI_VIEW_MAX_ZONES];
    bool has_cards;

    bool stacked; /* the grids stand one above another */
    enum card_row_size card_size;
    int grid_rows, card_rows, footer_rows; /* no rows for cards that lie within the ring */
    size_t tables_inside;                  /* so many lie there too */
    const struct cast *cast;               /* if the values have room to name the players */
    const struct ui_spot *in_focus;
};

static struct plan sort_zones(const struct tabletop *top)
{
    struct plan plan = {.top = top};
    for (size_t i = 0; i < top->view->zone_count; i++) {
        const struct ui_zone *zone = &top->view->zones[i];
        if (zone->grid)
            plan.grids[plan.grid_count++] = zone->grid;
        if (zone->table)
            plan.tables[plan.table_count++] = zone->table;
        plan.has_cards |= zone->row != NULL;
    }
    return plan;
}

/* The size of the smallest grid's share that each of them would fit. */
static struct rect least_share(const struct plan *plan)
{
    struct rect share = {0};
    for (size_t i = 0; i < plan->grid_count; i++) {
        struct rect least = grid_layout_least(plan->top, plan->grids[i]);
        share.width = MAX(share.width, least.width);
        share.height = MAX(share.height, least.height);
    }
    return share;
}

int zones_least_cols(const struct ui_view *view)
{
    if (!view)
        return 0;
    const struct tabletop top = {.view = view};
    struct plan plan = sort_zones(&top);
    return (least_share(&plan).width + GRID_GAP) * (int)plan.grid_count;
}

static bool fit_grid(struct grid_layout *layout, const struct frame *frame, struct rect area,
                     const struct plan *plan, size_t number)
{
    int *start = plan->stacked ? &area.y : &area.x,
        *span = plan->stacked ? &area.height : &area.width;
    *span /= (int)plan->grid_count;
    *start += *span * (int)number;
    return grid_layout_fit(layout, frame, area, plan->top, plan->grids[number]);
}

/* The rows that the grids take, or -1 if one cannot fit. */
static int measure_grids(const struct frame *frame, struct rect area, const struct plan *plan)
{
    int rows = 0;
    for (size_t i = 0; i < plan->grid_count; i++) {
        struct grid_layout layout;
        if (!fit_grid(&layout, frame, area, plan, i))
            return -1;
        rows = MAX(rows, layout.whole.height);
    }
    return area.height < 0 ? -1 : plan->stacked ? rows * (int)plan->grid_count : rows;
}

static struct rect hollow_of(const struct frame *frame, struct rect area, const struct plan *plan)
{
    struct grid_layout layout;
    bool has_ring = plan->grid_count == 1 && fit_grid(&layout, frame, area, plan, 0);
    return has_ring ? grid_layout_hollow(&layout) : (struct rect){0};
}

static bool try_plan(const struct frame *frame, struct rect area, struct plan *plan)
{
    const struct ui_view *view = plan->top->view;
    area.height -= plan->footer_rows;
    struct rect hollow = hollow_of(frame, area, plan);
    bool cards_inside =
        hollow.width > 0 && card_row_rows(view, hollow.width, plan->card_size) <= hollow.height;
    plan->card_rows = cards_inside ? 0 : card_row_rows(view, area.width, plan->card_size);
    area.height -= plan->card_rows;
    plan->grid_rows = measure_grids(frame, area, plan);
    return plan->grid_rows >= 0;
}

static int footer_cols(struct rect area)
{
    return MIN(area.width - 2, FOOTER_MAX_COLS);
}

/* What lies under the board comes and goes, but the board must not jump, so its room is mostly
 * fixed. False if even the least of everything does not fit. */
static bool make_plan(struct frame *frame, struct rect area, struct plan *plan)
{
    const struct ui_view *view = plan->top->view;
    bool has_more = view->zone_count > 1;
    int values = view->value_count > 0 ? VALUE_ROWS : 0;
    if (plan->has_cards)
        values =
            captions_paint_values(frame, (struct rect){.width = footer_cols(area)}, view, NULL);
    int tables = plan->table_count > 0 ? MAX(area.height / 6, TABLE_MIN_ROWS) : 0;
    int footers[] = {values + tables + (has_more ? NOTE_ROWS : 0), values + tables / 2 + has_more,
                     (values + tables > 0) + (view->note_count > 0)};
    enum card_row_size largest = plan->grid_count > 0 || area.height < ROWS_FOR_LARGE_CARDS
                                     ? CARD_ROW_MEDIUM
                                     : CARD_ROW_LARGE;
    for (size_t i = 0; i < COUNT_OF(footers); i++) {
        plan->footer_rows = footers[i];
        for (plan->card_size = largest; plan->card_size <= CARD_ROW_TINY; plan->card_size++)
            if (try_plan(frame, area, plan))
                return true;
    }
    return false;
}

/* Where the grids go: centred with what lies under them, or where they were if they may stay. */
static struct rect place_grids(const struct frame *frame, struct rect area, const struct plan *plan)
{
    struct seating was = frame->viewpoint->seating;
    int free_rows = area.height - plan->card_rows - plan->footer_rows;
    bool may_stay = plan->top->is_final && plan->grid_rows > 0 &&
                    memcmp(&was.table, &area, sizeof area) == 0 &&
                    was.board.y + was.board.height <= area.y + free_rows &&
                    measure_grids(frame, was.board, plan) == was.board.height;
    if (may_stay)
        return was.board;
    /* Tables want every row that is left. */
    int margin = plan->table_count > 0 ? 0 : (free_rows - plan->grid_rows) / 2;
    return (struct rect){area.x, area.y + margin, area.width, plan->grid_rows};
}

/* The cards if they have no rows of their own, or else the first tables, as far as they fit. */
static void fill_hollow(struct frame *frame, struct rect hollow, struct plan *plan)
{
    if (plan->has_cards && plan->card_rows == 0) {
        int rows = card_row_rows(plan->top->view, hollow.width, plan->card_size);
        card_row_paint(frame, rect_centered(hollow, hollow.width, rows), plan->top,
                       plan->card_size);
        return;
    }
    int rows = -1;
    for (; plan->tables_inside < plan->table_count; plan->tables_inside++) {
        const struct ui_table *table = plan->tables[plan->tables_inside];
        if (rows + 1 + table_rows(table) > hollow.height || !table_fits(table, hollow.width))
            break;
        rows += 1 + table_rows(table);
    }
    /* The first stays put as the others grow. */
    if (plan->tables_inside > 0)
        rect_take_top(&hollow, MIN((hollow.height - table_rows(plan->tables[0])) / 2,
                                   MIN(hollow.height - rows, 2)));
    for (size_t i = 0; i < plan->tables_inside; i++)
        table_paint(frame, rect_take_top(&hollow, table_rows(plan->tables[i]) + 1), plan->top,
                    plan->tables[i]);
}

/* The grids in `board`, and the cards under them. */
static void paint_board(struct frame *frame, struct rect board, struct plan *plan)
{
    for (size_t i = 0; i < plan->grid_count; i++) {
        struct grid_layout layout;
        const struct ui_spot *spot = fit_grid(&layout, frame, board, plan, i)
                                         ? grid_paint(frame, plan->top, &layout, i)
                                         : NULL;
        plan->in_focus = spot ? spot : plan->in_focus;
    }
    struct rect cards = {board.x, board.y + board.height, board.width, plan->card_rows};
    if (plan->card_rows > 0)
        card_row_paint(frame, cards, plan->top, plan->card_size);
}

/* The values, and the tables that are not within the ring. Returns the rows that they need, and
 * paints them if the area has any. */
static int paint_details(struct frame *frame, struct rect area, const struct plan *plan)
{
    int rows = captions_paint_values(frame, area, plan->top->view, plan->cast);
    rect_take_top(&area, rows);
    for (size_t i = plan->tables_inside; i < plan->table_count; i++) {
        rows += table_rows(plan->tables[i]);
        if (area.height > 0)
            table_paint(frame, rect_take_top(&area, table_rows(plan->tables[i])), plan->top,
                        plan->tables[i]);
    }
    return rows;
}

/* A place or a stack in focus is spelt out, in the last row. */
static void paint_notes(struct frame *frame, struct rect area, const struct plan *plan)
{
    const struct ui_spot *spot = plan->in_focus;
    if (spot && (*spot->name || spot->count > 1)) {
        struct rect row = rect_take_bottom(&area, 1);
        phrase_spot(spot, frame_scratch(frame));
        widget_text(frame, &row, buf_text(&frame->scratch),
                    STYLE(theme_shades(spot->color).bright, TONE_TABLE, ATTRIBUTE_BOLD));
    }
    captions_paint_notes(frame, area, plan->top);
}

static void paint_footer(struct frame *frame, struct rect area, struct plan *plan)
{
    const struct ui_view *view = plan->top->view;
    int notes = MAX(captions_note_rows(view, area.width), plan->table_count > 0);
    int free_rows = MAX(area.height - MIN(notes, MAX(area.height / 3, 1)), MIN(area.height, 1));
    struct rect row = {.width = area.width};
    int named = captions_paint_values(frame, row, view, plan->top->cast);
    bool names_fit = named == captions_paint_values(frame, row, view, NULL) ||
                     (named <= free_rows && plan->table_count == 0);
    plan->cast = names_fit ? plan->top->cast : NULL;

    int rows = paint_details(frame, row, plan);
    struct rect pane = rect_take_top(&area, MIN(rows, free_rows));
    paint_details(frame, pane_begin(frame, PANE_TABLE, pane, rows, PANE_AT_START), plan);
    pane_end(frame);
    paint_notes(frame, area, plan);
}

static void paint_planned(struct frame *frame, struct rect area, struct plan *plan)
{
    struct rect board = place_grids(frame, area, plan);
    frame->seating = (struct seating){area, board};
    paint_board(frame, board, plan);
    fill_hollow(frame, hollow_of(frame, board, plan), plan);

    int spare = area.height - plan->grid_rows - plan->card_rows - plan->footer_rows;
    rect_take_top(&area, board.y + board.height + plan->card_rows +
                             (spare > 2 && plan->table_count == 0) - area.y);
    paint_footer(frame, rect_centered(area, footer_cols(area), area.height), plan);
}

/* All but the notes in one pane, at their smallest. */
static void paint_scrolling(struct frame *frame, struct rect area, struct plan *plan)
{
    struct rect notes = rect_inset(rect_take_bottom(&area, plan->top->view->note_count > 0), 1, 0);
    rect_take_right(&area, 1);
    plan->card_size = CARD_ROW_TINY;
    plan->card_rows = card_row_rows(plan->top->view, area.width, CARD_ROW_TINY);
    plan->grid_rows = least_share(plan).height * (plan->stacked ? (int)plan->grid_count : 1);
    plan->cast = plan->top->cast;
    int rows = plan->grid_rows + plan->card_rows +
               paint_details(frame, (struct rect){.width = area.width - 2}, plan);

    area = pane_begin(frame, PANE_TABLE, area, rows, PANE_AT_START);
    paint_board(frame, rect_take_top(&area, plan->grid_rows), plan);
    rect_take_top(&area, plan->card_rows);
    paint_details(frame, rect_inset(area, 1, 0), plan);
    pane_end(frame);
    paint_notes(frame, notes, plan);
}

static void paint_excuse(struct frame *frame, struct rect area, const char *text)
{
    area = rect_centered(area, area.width - 4, 3);
    widget_paragraph_centered(frame, &area, text, STYLE_ON_TABLE(TONE_CHALK));
}

void zones_paint(struct frame *frame, struct rect area, const struct tabletop *top)
{
    canvas_fill(&frame->canvas, area, ' ', STYLE_ON_TABLE(0));
    if (!top->view) {
        paint_excuse(frame, area, "There is no board to show.");
        return;
    }
    struct plan plan = sort_zones(top);
    plan.stacked = zones_least_cols(top->view) > area.width;
    if (make_plan(frame, area, &plan))
        paint_planned(frame, area, &plan);
    else if (least_share(&plan).width < area.width)
        paint_scrolling(frame, area, &plan);
    else
        paint_excuse(frame, area,
                     "The window is too narrow for this board. Make it wider, or type line.");
}

void zones_paint_heat(struct frame *frame, struct rect area, const struct page *page)
{
    const struct ui_grid *grid = ui_view_grid(page->view);
    bool matches = page->heat_count == grid->rows * grid->cols;
    struct ui_zone zone = {.grid = grid};
    struct ui_view bare = {
        .zone_count = 1, .zones = &zone, .usual = "", .usual_label = "", .ply = -1};
    zones_paint(frame, area,
                &(struct tabletop){.view = &bare, .heat = matches ? page->heat : NULL});
}
