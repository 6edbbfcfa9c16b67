#include "ui/screen/board/big_piece.h"

#include <math.h>
#include <string.h>
#include <uchar.h>

#include "base/util.h"

/* By the bits top left, top right, bottom left, bottom right, from the lowest. */
static const char32_t quarters[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

struct large_glyph {
    const char *outlined, *filled;
    const char *pixels[2 * BIG_PIECE_GLYPH_ROWS];
};

/* clang-format off */
static const struct large_glyph font[] = {
    {"♔", "♚", {"      ##      ",
                "    ######    ",
                "      ##      ",
                " #### ## #### ",
                " ############ ",
                "  ##########  ",
                "   ########   ",
                "  ##########  "}},
    {"♕", "♛", {"    #    #    ",
                "#   ##  ##   #",
                "##  ##  ##  ##",
                " ## ###### ## ",
                " ############ ",
                "  ##########  ",
                "   ########   ",
                "  ##########  "}},
    {"♖", "♜", {"              ",
                "  ##  ##  ##  ",
                "  ##########  ",
                "    ######    ",
                "    ######    ",
                "    ######    ",
                "   ########   ",
                "  ##########  "}},
    {"♗", "♝", {"      ##      ",
                "     ###      ",
                "    ### ##    ",
                "   ### ####   ",
                "    ######    ",
                "     ####     ",
                "     ####     ",
                "  ##########  "}},
    {"♘", "♞", {"      # #     ",
                "    ######    ",
                "  ### #####   ",
                " ###########  ",
                " ###  ######  ",
                "     ######   ",
                "    #######   ",
                "  ##########  "}},
    {"♙", "♟", {"              ",
                "              ",
                "     ####     ",
                "    ######    ",
                "     ####     ",
                "      ##      ",
                "     ####     ",
                "   ########   "}},
};
/* clang-format on */

static bool bitmap_has(const char *const *rows, int row_count, int x, int y)
{
    return y >= 0 && y < row_count && x >= 0 && x < (int)strlen(rows[y]) && rows[y][x] == '#';
}

void big_piece_paint_bitmap(struct canvas *canvas, struct rect area, const char *const *rows,
                            size_t row_count, struct style style)
{
    int left = area.width - (int)strlen(rows[0]) / 2, top = area.height - (int)row_count / 2;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            int bits = 0;
            for (int bit = 0; bit < 4; bit++)
                bits |=
                    bitmap_has(rows, (int)row_count, 2 * x + bit % 2 - left, 2 * y + bit / 2 - top)
                    << bit;
            canvas_put(canvas, area.x + x, area.y + y, (int32_t)quarters[bits], style);
        }
    }
}

/* A shape runs from -1 to 1 each way, and these are in that measure. */
static const double half_stroke = 0.24, ring_width = 0.36, rim = 1.03;

static bool shape_has(enum ui_shape shape, double x, double y, int rows)
{
    double radius = sqrt(x * x + y * y);
    if (shape == UI_SHAPE_CROSS)
        return fabs(x) < 1 && fabs(fabs(x) - fabs(y)) < half_stroke;
    return radius < rim && (shape == UI_SHAPE_DISC || radius > 1 - MAX(ring_width, 1.0 / rows));
}

/* Where the centre of one of `count` pixels lies, if the shape covers the middle `span`. */
static double centre_of(int pixel, int count, int span)
{
    return (2.0 * pixel + 1 - count) / span;
}

void big_piece_paint_shape(struct canvas *canvas, struct rect area, const struct ui_symbol *symbol,
                           struct style style)
{
    /* Two rows have too few pixels for strokes that are worked out. */
    static const char *const small_cross[] = {"##  ##", "  ##  ", "##  ##", "      "};
    if (symbol->shape == UI_SHAPE_CROSS && area.height == 2) {
        big_piece_paint_bitmap(canvas, area, small_cross, COUNT_OF(small_cross), style);
        return;
    }
    int across = canvas->unicode ? 2 : 1; /* pixels each way in a cell */
    int width = across * area.width, height = across * area.height;
    int span = 2 * height - (area.height > 3 || across == 1 ? across : 0);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            int bits = 0;
            for (int bit = 0; bit < across * across; bit++)
                bits |= shape_has(symbol->shape, centre_of(across * x + bit % 2, width, span),
                                  centre_of(across * y + bit / 2, height, height), area.height)
                        << bit;
            int32_t character = canvas->unicode ? (int32_t)quarters[bits] : symbol->text[0];
            if (bits)
                canvas_put(canvas, area.x + x, area.y + y, character, style);
        }
    }
}

static const struct large_glyph *find_glyph(const char *glyph)
{
    for (size_t i = 0; i < COUNT_OF(font); i++)
        if (strcmp(glyph, font[i].outlined) == 0 || strcmp(glyph, font[i].filled) == 0)
            return &font[i];
    return NULL;
}

/* Whether a pixel has ink all round it. Pixels are twice as tall as they are wide. */
static bool is_inner(const struct large_glyph *large, int x, int y)
{
    const int rows = (int)COUNT_OF(large->pixels);
    return bitmap_has(large->pixels, rows, x - 2, y) && bitmap_has(large->pixels, rows, x + 2, y) &&
           bitmap_has(large->pixels, rows, x, y - 1) && bitmap_has(large->pixels, rows, x, y + 1);
}

bool big_piece_paint_glyph(struct canvas *canvas, struct rect area, const char *glyph,
                           struct style style)
{
    const struct large_glyph *large = find_glyph(glyph);
    if (!large)
        return false;
    bool hollow = strcmp(glyph, large->outlined) == 0;
    char pixels[2 * BIG_PIECE_GLYPH_ROWS][2 * BIG_PIECE_GLYPH_COLS + 1] = {0};
    const char *rows[COUNT_OF(pixels)];
    for (int y = 0; y < (int)COUNT_OF(pixels); y++) {
        for (int x = 0; x < 2 * BIG_PIECE_GLYPH_COLS; x++)
            pixels[y][x] = (char)(hollow && is_inner(large, x, y) ? ' ' : large->pixels[y][x]);
        rows[y] = pixels[y];
    }
    big_piece_paint_bitmap(canvas, area, rows, COUNT_OF(rows), style);
    return true;
}
