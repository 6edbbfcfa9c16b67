#include "term/canvas.h"

#include <string.h>
#include <uchar.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"

struct canvas canvas_new(size_t cols, size_t rows, bool color, bool unicode)
{
    cols = MAX(MIN(cols, (size_t)CANVAS_MAX_COLS), 1);
    rows = MAX(MIN(rows, (size_t)CANVAS_MAX_ROWS), 1);
    return (struct canvas){.cols = (int)cols,
                           .rows = (int)rows,
                           .color = color,
                           .unicode = unicode,
                           .clip = {0, 0, (int)cols, (int)rows},
                           .cells = alloc_zeroed(cols * rows, sizeof(struct cell))};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void canvas_clip(struct canvas *canvas, struct rect area)
{
    canvas->clip = rect_overlap(area, (struct rect){0, 0, canvas->cols, canvas->rows});
}

static int32_t ascii_for(int32_t character)
{
    static const char32_t drawn[] = U"─│━┃═║·•●○…›‹▸▶◀▼▲←→↑↓█░✓★";
    static const char plain[] = "-|##=H.**o~><>><v^<>^v##**";
    _Static_assert(COUNT_OF(drawn) == COUNT_OF(plain), "one stands for one");
    for (size_t i = 0; drawn[i]; i++)
        if ((int32_t)drawn[i] == character)
            return plain[i];
    return character >= (int32_t)U'─' && character <= (int32_t)U'╿' ? '+' : '?';
}

static struct cell make_cell(const struct canvas *canvas, int32_t character, struct style style)
{
    if (character > '~' && !canvas->unicode)
        character = ascii_for(character);
    if (!canvas->color) {
        style.ink = style.paper = 0;
        if (style.attributes & ATTRIBUTE_SOLID)
            style.attributes |= ATTRIBUTE_REVERSE;
    }
    /* Spaces that look alike are alike, so that they are not sent again. */
    if (character == ' ' && !(style.attributes & (ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE)))
        return (struct cell){.paper = style.paper};
    return (struct cell){.character = character == ' ' ? 0 : (unsigned)character & 0x1fffff,
                         .ink = style.ink,
                         .paper = style.paper,
                         .attributes = style.attributes & (ATTRIBUTE_SOLID - 1U)};
}

static struct cell *cell_at(const struct canvas *canvas, int x, int y)
{
    return rect_contains(canvas->clip, x, y) ? &canvas->cells[y * canvas->cols + x] : NULL;
}

/* Half of a wide character cannot be shown, so drawing over one half blanks the other. */
static void replace(struct cell *cell, struct cell with)
{
    if (cell->is_wide)
        cell[1] = (struct cell){.paper = cell->paper};
    else if (cell->character == CELL_RIGHT_HALF)
        cell[-1] = (struct cell){.paper = cell->paper};
    *cell = with;
}

void canvas_put(struct canvas *canvas, int x, int y, int32_t character, struct style style)
{
    struct cell *cell = cell_at(canvas, x, y);
    if (cell)
        replace(cell, make_cell(canvas, character, style));
}

void canvas_fill(struct canvas *canvas, struct rect area, int32_t character, struct style style)
{
    struct cell cell = make_cell(canvas, character, style);
    area = rect_overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            replace(&canvas->cells[y * canvas->cols + x], cell);
}

static void put_wide(struct canvas *canvas, int x, int y, int32_t character, struct style style)
{
    canvas_fill(canvas, (struct rect){x, y, 2, 1}, canvas->unicode ? ' ' : '?', style);
    struct cell *cell = cell_at(canvas, x, y);
    if (!canvas->unicode || !cell || !cell_at(canvas, x + 1, y))
        return;
    cell[0] = make_cell(canvas, character, style);
    cell[0].is_wide = true;
    cell[1] = make_cell(canvas, CELL_RIGHT_HALF, style);
}

/* Joiners and variation selectors change a width on some terminals and not on others. */
static bool keeps_width(int32_t mark)
{
    return mark != 0x200c && mark != 0x200d && !(mark >= 0xfe00 && mark <= 0xfe0f);
}

static void add_mark(struct canvas *canvas, int x, int y, int32_t mark)
{
    struct cell *cell = cell_at(canvas, x, y);
    if (!cell || !canvas->unicode || !keeps_width(mark))
        return;
    cell -= cell->character == CELL_RIGHT_HALF;
    if (cell->character && !cell->mark)
        cell->mark = (unsigned)mark & 0x1fffff;
}

/* Takes a character off the text and returns its width. */
static int next_character(const char **text, int32_t *character)
{
    *character = (unsigned char)**text;
    if (*character >= ' ' && *character <= '~') {
        ++*text;
        return 1;
    }
    *text += text_decode(*text, strnlen(*text, 4), character);
    if (!text_char_is_printable(*character))
        *character = '?';
    return (int)text_char_width(*character);
}

int canvas_text(struct canvas *canvas, int x, int y, int width, const char *text,
                struct style style)
{
    int used = 0;
    while (*text && width > 0) {
        int32_t character;
        int columns = next_character(&text, &character);
        if (used + columns > width) {
            canvas_put(canvas, x + width - 1, y, U'…', style);
            return width;
        }
        if (columns == 1)
            canvas_put(canvas, x + used, y, character, style);
        else if (columns == 2)
            put_wide(canvas, x + used, y, character, style);
        else if (used > 0)
            add_mark(canvas, x + used - 1, y, character);
        used += columns;
    }
    return used;
}
