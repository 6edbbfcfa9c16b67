#include "ui/screen/board/square.h"

#include <uchar.h>

#include "base/text.h"
#include "ui/screen/board/big_piece.h"
#include "ui/screen/paint/widget.h"

enum { ROWS_FOR_MARGIN = 7, COLS_FOR_COUNT = 8, HEAT_FOR_DARK_INK = 55 };

static const uint8_t heat_tones[] = {60, 96, 132, 168, 209, 215, 222};

static bool has_mark(const struct square *square, enum ui_mark mark)
{
    return square->layout->grid->marks[square->cell] & mark;
}

static bool is_dark(const struct square *square)
{
    return (square->cell / square->layout->grid->cols + square->cell % square->layout->grid->cols) %
           2;
}

static bool is_checkered(const struct frame *frame, const struct square *square)
{
    return square->layout->grid->style == UI_STYLE_CHECKERED && frame->canvas.color;
}

static bool is_empty(const struct square *square)
{
    return square->layout->grid->cells[square->cell] == UI_VIEW_EMPTY ||
           square->layout->grid->cells[square->cell] == UI_VIEW_OFF_BOARD;
}

static char ground_key(const struct square *square)
{
    return (char)(square->layout->grid->ground ? square->layout->grid->ground[square->cell]
                                               : UI_VIEW_EMPTY);
}

/* Part of the board, but with no tile: empty ground on a plain one, and whatever is written beside
 * places that have names. */
static bool is_bare(const struct square *square)
{
    if (square->layout->has_places)
        return !square->spot && ground_key(square) != UI_VIEW_OFF_BOARD;
    return ground_key(square) == UI_VIEW_EMPTY && square->layout->grid->style == UI_STYLE_PLAIN;
}

static struct ui_symbol symbol_of(const struct square *square)
{
    char key = square->layout->grid->cells[square->cell];
    if (is_empty(square))
        key = ground_key(square);
    return ui_view_symbol(square->top->view, key);
}

static uint8_t checkered_paper(const struct square *square)
{
    if (square->picked || (square->offered && !is_empty(square)))
        return TONE_PICKED;
    if (has_mark(square, UI_MARK_WIN))
        return TONE_BAD;
    if (has_mark(square, UI_MARK_LAST))
        return is_dark(square) ? TONE_LAST_DARK : TONE_LAST_LIGHT;
    return is_dark(square) ? TONE_DARK_SQUARE : TONE_LIGHT_SQUARE;
}

/* Whether the piece is drawn as a block of its colour. A shape or a glyph is not: the eye
 * would take the ground round it for the piece. */
static bool is_inverted(const struct square *square)
{
    if (is_empty(square) || square->layout->grid->ground)
        return !is_empty(square);
    struct ui_symbol symbol = symbol_of(square);
    return square->layout->look == LOOK_POINTS && strcmp(symbol.glyph, symbol.text) == 0;
}

/* A large cell is not: that would take a third of the bytes of a move. */
static bool is_tinted_as_last(const struct square *square)
{
    return has_mark(square, UI_MARK_LAST) && square->layout->look == LOOK_RULED &&
           square->area.height <= 2;
}

static uint8_t paper_of_ground(const struct square *square)
{
    if (ground_key(square) == UI_VIEW_OFF_BOARD || is_bare(square))
        return TONE_TABLE;
    enum ui_color color = ui_view_symbol(square->top->view, ground_key(square)).color;
    return color ? theme_shades(color).deep : is_dark(square) ? TONE_RAISED : TONE_RULE;
}

static uint8_t paper_of(const struct frame *frame, const struct square *square)
{
    if (square->top->heat && square->top->heat[square->cell] > 0)
        return heat_tones[square->heat * ((int)COUNT_OF(heat_tones) - 1) / 100];
    if (is_checkered(frame, square))
        return checkered_paper(square);
    if (is_inverted(square) && has_mark(square, UI_MARK_WIN) && square->layout->look == LOOK_POINTS)
        return TONE_GOLD;
    if (is_inverted(square))
        return theme_shades(symbol_of(square).color).bright;
    if (square->picked)
        return TONE_PICKED;
    if (has_mark(square, UI_MARK_WIN))
        return TONE_WON;
    if (square->layout->look != LOOK_TILES)
        return is_tinted_as_last(square) ? TONE_RAISED : TONE_TABLE;
    return paper_of_ground(square);
}

static struct style style_of(const struct frame *frame, const struct square *square)
{
    uint8_t paper = paper_of(frame, square);
    enum ui_color color = symbol_of(square).color;
    if (is_checkered(frame, square))
        return STYLE(color == UI_COLOR_BLACK ? TONE_BLACK : theme_shades(color).bright, paper,
                     ATTRIBUTE_BOLD);
    if (is_inverted(square))
        return STYLE_SOLID(TONE_TABLE, paper);
    if (is_empty(square))
        return STYLE(color ? theme_shades(color).bright : TONE_LABEL, paper,
                     is_bare(square) ? ATTRIBUTE_BOLD : 0);
    return STYLE(theme_shades(color).bright, paper, ATTRIBUTE_BOLD);
}

/* The row above holds the lower half of the tile above, or nothing but the table. */
static void paint_half_rows(struct canvas *canvas, struct rect area, uint8_t paper)
{
    if (!rect_contains(canvas->clip, area.x, area.y - 1))
        return;
    uint8_t above = (uint8_t)canvas->cells[(area.y - 1) * canvas->cols + area.x].paper;
    struct rect row = {area.x, area.y - 1, area.width, 1};
    canvas_fill(canvas, row, above == paper ? ' ' : U'▀', STYLE(above, paper, 0));
}

static void paint_heat(struct frame *frame, const struct square *square, struct rect area,
                       uint8_t paper)
{
    int percent = square->top->heat[square->cell];
    struct style style = {square->heat > HEAT_FOR_DARK_INK ? TONE_BLACK : TONE_WHITE, paper, 0};
    if (percent == 0)
        widget_centered(frame, area, "·", STYLE(TONE_LABEL, paper, 0));
    else if (area.width < 3) /* no room for a number */
        widget_centered(frame, area, frame_format(frame, "%c", ":+*#"[MIN(square->heat / 25, 3)]),
                        style);
    else
        widget_centered(frame, area, frame_format(frame, area.width > 3 ? "%d%%" : "%d", percent),
                        style);
}

static void paint_piece(struct frame *frame, const struct square *square, struct rect area,
                        struct style style)
{
    struct canvas *canvas = &frame->canvas;
    struct ui_symbol symbol = symbol_of(square);
    if (symbol.shape != UI_SHAPE_NONE && area.height >= (canvas->unicode ? 2 : 3)) {
        style.attributes &= (uint8_t)~ATTRIBUTE_BOLD;
        big_piece_paint_shape(canvas, rect_inset(area, 0, area.height >= ROWS_FOR_MARGIN), &symbol,
                              style);
        return;
    }
    bool vivid = canvas->unicode && canvas->color;
    if (vivid && area.height >= BIG_PIECE_GLYPH_ROWS && area.width >= BIG_PIECE_GLYPH_COLS &&
        big_piece_paint_glyph(canvas, area, symbol.glyph, STYLE(style.ink, style.paper, 0)))
        return;
    if (vivid && symbol.glyph[0] != symbol.text[0]) /* few fonts have a bold one */
        style.attributes &= (uint8_t)~ATTRIBUTE_BOLD;
    widget_centered(frame, area, canvas->unicode ? symbol.glyph : symbol.text, style);
}

static void paint_vacancy(struct frame *frame, const struct square *square, struct rect area,
                          struct style style)
{
    const struct ui_grid *grid = square->layout->grid;
    struct style faint = {TONE_RULE, style.paper, 0};
    if (square->offered && ground_key(square) == UI_VIEW_EMPTY)
        widget_centered(frame, area, square->layout->look == LOOK_POINTS ? "•" : "●",
                        STYLE(TONE_GOLD, style.paper, ATTRIBUTE_BOLD));
    else if (ground_key(square) != UI_VIEW_EMPTY)
        paint_piece(frame, square, area, style);
    else if (grid->numbered && square->layout->look == LOOK_RULED && square->top->playable &&
             area.height >= 3)
        widget_centered(frame, area, frame_format(frame, "%zu", square->cell + 1), faint);
    else if (square->layout->look == LOOK_POINTS ||
             (square->layout->look == LOOK_TILES && is_bare(square)) ||
             (grid->style == UI_STYLE_CHECKERED && square->layout->look == LOOK_RULED &&
              is_dark(square)))
        widget_centered(frame, area, "·", STYLE(TONE_MUTED, style.paper, 0));
}

/* Its name as a band across the top, and its price at the bottom if there is a row for it. */
static void paint_place(struct frame *frame, struct square *square)
{
    const struct ui_spot *spot = square->spot;
    struct rect band = rect_take_top(&square->area, 1);
    struct style style =
        spot->color ? theme_chip(spot->color) : STYLE_SOLID(TONE_BLACK, TONE_LABEL);
    canvas_fill(&frame->canvas, band, ' ', style);
    int len = (int)text_fit(spot->name, (size_t)band.width - 1);
    widget_centered(frame, band, frame_format(frame, "%.*s", len, spot->name), style);
    if (square->area.height < 2)
        return;
    struct rect foot = rect_take_bottom(&square->area, 1);
    style = STYLE(TONE_CHALK, paper_of_ground(square), 0);
    canvas_fill(&frame->canvas, foot, ' ', style);
    widget_centered(frame, foot, spot->price, style);
}

/* Beside the piece, or in its corner, where its flank may cover it. */
static void paint_count(struct frame *frame, const struct square *square, struct style style)
{
    static const char32_t raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺";
    int count = square->spot->count;
    struct rect row = square->area;
    if (row.height > 1 || row.width >= COLS_FOR_COUNT) {
        rect_take_right(&row, 1);
        row = rect_take_bottom(&row, 1);
        widget_text_right(frame, &row, frame_format(frame, "x%d", count), style);
    } else if (square->layout->look != LOOK_POINTS) {
        char32_t digit = raised[MIN((size_t)count, COUNT_OF(raised) - 2)];
        canvas_put(&frame->canvas, row.x + row.width - 1, row.y,
                   frame->canvas.unicode ? (int32_t)digit : '+', style);
    }
}

void square_paint(struct frame *frame, struct square *square)
{
    if (square->layout->has_names && square->spot && *square->spot->name)
        paint_place(frame, square);
    struct style style = style_of(frame, square);
    struct rect area = square->area;
    if (square->layout->look == LOOK_POINTS)
        area = rect_inset(area, 1, 0);
    canvas_fill(&frame->canvas, area, ' ', style);
    if (square->layout->has_half_rows) {
        paint_half_rows(&frame->canvas, area, style.paper);
        struct rect below = {area.x, area.y + area.height, area.width, 1};
        canvas_fill(&frame->canvas, below, ' ', STYLE(.paper = style.paper));
        if (below.y == square->layout->board.y + square->layout->board.height - 1)
            canvas_fill(&frame->canvas, below, U'▀', STYLE_ON_TABLE(style.paper));
    }
    if (square->top->heat)
        paint_heat(frame, square, area, style.paper);
    else if (is_empty(square))
        paint_vacancy(frame, square, area, style);
    else
        paint_piece(frame, square, area, style);
    if (square->spot && square->spot->count > 1)
        paint_count(frame, square, style);
}

/* Two characters to stand left and right of it, so that nothing is told by colour alone. */
static const char32_t *flanks_of(const struct frame *frame, const struct square *square)
{
    if (square->focused)
        return U"[]";
    if (square->hinted)
        return U"??";
    if (square->picked ||
        (square->offered && (!is_empty(square) || ground_key(square) != UI_VIEW_EMPTY)))
        return U"<>";
    if (has_mark(square, UI_MARK_WIN))
        return square->layout->look == LOOK_RULED ? NULL : U"**";
    if (has_mark(square, UI_MARK_LAST) && !(is_empty(square) && is_checkered(frame, square)))
        return square->area.height > 1 ? U"▶◀" : U"()";
    return NULL;
}

static void paint_corners(struct canvas *canvas, struct rect area, struct style style)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_put(canvas, area.x, area.y, U'┏', style);
    canvas_put(canvas, right, area.y, U'┓', style);
    canvas_put(canvas, area.x, bottom, U'┗', style);
    canvas_put(canvas, right, bottom, U'┛', style);
}

void square_paint_frame(struct frame *frame, const struct square *square)
{
    const char32_t *flanks = flanks_of(frame, square);
    if (!flanks)
        return;
    struct rect area = square->area;
    struct style style = style_of(frame, square);
    /* A shape of two rows leaves no room at its sides, so its flanks stand on the lines. */
    bool on_lines = square->layout->look == LOOK_RULED && area.height == 2 && !square->focused;
    if (on_lines)
        area = (struct rect){area.x - 1, area.y, area.width + 2, area.height};
    if (on_lines || square->layout->look == LOOK_POINTS)
        style = STYLE_ON_TABLE(0);
    /* In the piece's own style, the last move's flanks cost next to no bytes. */
    bool is_pointer = square->focused || square->hinted || square->picked || square->offered;
    if (is_checkered(frame, square) && !is_pointer)
        style.attributes = 0;
    else if (square->layout->look == LOOK_POINTS || !is_inverted(square))
        style = STYLE(square->focused || is_checkered(frame, square) ? TONE_GOLD : TONE_CHALK,
                      style.paper, ATTRIBUTE_BOLD);
    if (square->focused && area.height >= 2) {
        paint_corners(&frame->canvas, area, style);
        return;
    }
    int y = area.y + (area.height - 1) / 2;
    canvas_put(&frame->canvas, area.x, y, (int32_t)flanks[0], style);
    canvas_put(&frame->canvas, area.x + area.width - 1, y, (int32_t)flanks[1], style);
}
