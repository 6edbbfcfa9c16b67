#include "ui/screen/board/square.h"

#include <uchar.h>

#include "ui/screen/board/big_piece.h"
#include "ui/screen/paint/widget.h"

enum { ROWS_FOR_MARGIN = 7, HEAT_FOR_DARK_INK = 55 };

static const uint8_t heat_tones[] = {60, 96, 132, 168, 209, 215, 222};

static bool has_mark(const struct square *square, enum ui_mark mark)
{
    return square->grid->marks[square->cell] & mark;
}

static bool is_dark(const struct square *square)
{
    return (square->cell / square->grid->cols + square->cell % square->grid->cols) % 2;
}

static bool is_checkered(const struct frame *frame, const struct square *square)
{
    return square->grid->style == UI_STYLE_CHECKERED && frame->canvas.color;
}

static bool is_empty(const struct square *square)
{
    return square->grid->cells[square->cell] == UI_VIEW_EMPTY ||
           square->grid->cells[square->cell] == UI_VIEW_OFF_BOARD;
}

static char ground_key(const struct square *square)
{
    return (char)(square->grid->ground ? square->grid->ground[square->cell] : UI_VIEW_EMPTY);
}

static struct ui_symbol symbol_of(const struct square *square)
{
    char key = square->grid->cells[square->cell];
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

/* Whether the piece is drawn as a block of its colour. A shape never is: the eye would take the
 * ground round it for the piece. */
static bool is_inverted(const struct square *square)
{
    bool is_small = square->grid->ground || square->look == SQUARE_POINT;
    return !is_empty(square) && is_small;
}

/* A large cell is not: that would take a third of the bytes of a move. */
static bool is_tinted_as_last(const struct square *square)
{
    return has_mark(square, UI_MARK_LAST) && square->look == SQUARE_RULED &&
           square->area.height <= 2;
}

static uint8_t paper_of(const struct frame *frame, const struct square *square)
{
    if (square->top->heat && square->top->heat[square->cell] > 0)
        return heat_tones[square->heat * ((int)COUNT_OF(heat_tones) - 1) / 100];
    if (is_checkered(frame, square))
        return checkered_paper(square);
    if (is_inverted(square) && has_mark(square, UI_MARK_WIN) && square->look == SQUARE_POINT)
        return TONE_GOLD;
    if (is_inverted(square))
        return theme_shades(symbol_of(square).color).bright;
    if (square->picked)
        return TONE_PICKED;
    if (has_mark(square, UI_MARK_WIN))
        return TONE_WON;
    if (square->look != SQUARE_TILE)
        return is_tinted_as_last(square) ? TONE_RAISED : TONE_TABLE;
    if (ground_key(square) == UI_VIEW_OFF_BOARD)
        return TONE_TABLE;
    enum ui_color color = ui_view_symbol(square->top->view, ground_key(square)).color;
    return color ? theme_shades(color).deep : is_dark(square) ? TONE_RAISED : TONE_RULE;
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
        return STYLE(color ? theme_shades(color).bright : TONE_LABEL, paper, 0);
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
    const struct ui_grid *grid = square->grid;
    struct style faint = {TONE_RULE, style.paper, 0};
    if (square->offered)
        widget_centered(frame, area, "●", STYLE(TONE_GOLD, style.paper, ATTRIBUTE_BOLD));
    else if (ground_key(square) != UI_VIEW_EMPTY)
        paint_piece(frame, square, area, style);
    else if (grid->numbered && square->look == SQUARE_RULED && square->top->playable &&
             area.height >= 3)
        widget_centered(frame, area, frame_format(frame, "%zu", square->cell + 1), faint);
    else if (square->look == SQUARE_POINT ||
             (grid->style == UI_STYLE_CHECKERED && square->look == SQUARE_RULED && is_dark(square)))
        widget_centered(frame, area, "·", STYLE(TONE_MUTED, style.paper, 0));
}

void square_paint(struct frame *frame, const struct square *square)
{
    struct style style = style_of(frame, square);
    struct rect area = square->area;
    if (square->look == SQUARE_POINT)
        area = rect_inset(area, 1, 0);
    canvas_fill(&frame->canvas, area, ' ', style);
    if (square->has_half_rows) {
        paint_half_rows(&frame->canvas, area, style.paper);
        struct rect below = {area.x, area.y + area.height, area.width, 1};
        canvas_fill(&frame->canvas, below, ' ', STYLE(.paper = style.paper));
        if (square->cell / square->grid->cols == square->grid->rows - 1)
            canvas_fill(&frame->canvas, below, U'▀', STYLE_ON_TABLE(style.paper));
    }
    if (square->top->heat)
        paint_heat(frame, square, area, style.paper);
    else if (is_empty(square))
        paint_vacancy(frame, square, area, style);
    else
        paint_piece(frame, square, area, style);
}

/* Two characters to stand left and right of it, so that nothing is told by colour alone. */
static const char32_t *flanks_of(const struct frame *frame, const struct square *square)
{
    if (square->focused)
        return U"[]";
    if (square->hinted)
        return U"??";
    if (square->picked || (square->offered && !is_empty(square)))
        return U"<>";
    if (has_mark(square, UI_MARK_WIN))
        return square->look == SQUARE_RULED ? NULL : U"**";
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
    bool on_lines = square->look == SQUARE_RULED && area.height == 2 && !square->focused;
    if (on_lines)
        area = (struct rect){area.x - 1, area.y, area.width + 2, area.height};
    if (on_lines || square->look == SQUARE_POINT)
        style = STYLE_ON_TABLE(0);
    /* In the piece's own style, the last move's flanks cost next to no bytes. */
    bool is_pointer = square->focused || square->hinted || square->picked || square->offered;
    if (is_checkered(frame, square) && !is_pointer)
        style.attributes = 0;
    else if (square->look == SQUARE_POINT || !is_inverted(square))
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
