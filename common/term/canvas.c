#include "term/canvas.h"

#include <string.h>
#include <uchar.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"

/* Real text stays far below these; marks that are heaped past them are left out. */
enum { CLUSTER_MAX_COLS = 8, TAIL_MAX_BYTES = 48, TAILS_MAX_BYTES = 16 * 1024 };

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
    buf_free(&canvas->tails);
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

/* Part of a cluster cannot be shown, so drawing over one of its cells blanks the others. */
static void replace(struct cell *cell, struct cell with)
{
    struct cell *first = cell;
    while (first->character == CELL_SPANNED)
        first--;
    for (unsigned spans = first->spans, i = 0; spans > 0 && i <= spans; i++)
        first[i] = (struct cell){.paper = first->paper};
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

const char *canvas_tail(const struct canvas *canvas, struct cell cell)
{
    return cell.tail ? canvas->tails.data + cell.tail - 1 : "";
}

/* Returns a cell's `tail`. Variation selectors widen a character on some terminals and not on
 * others, so they are left out. */
static unsigned keep_tail(struct canvas *canvas, const char *bytes, size_t len)
{
    struct buf *tails = &canvas->tails;
    size_t start = tails->len;
    for (size_t at = 0, size; at < len && start < TAILS_MAX_BYTES; at += size) {
        int32_t character;
        size = text_decode(bytes + at, len - at, &character);
        if (!text_char_is_variation(character) && at + size <= TAIL_MAX_BYTES)
            buf_add(tails, bytes + at, size);
    }
    if (tails->len == start)
        return 0;
    buf_add_char(tails, '\0');
    return (unsigned)start + 1;
}

static void put_cluster(struct canvas *canvas, struct rect place, const char *bytes, size_t len,
                        struct style style)
{
    int32_t character;
    size_t size = text_decode(bytes, len, &character);
    bool printable = text_char_is_printable(character);
    if (place.width == 1 && (size == len || !canvas->unicode)) {
        canvas_put(canvas, place.x, place.y, printable ? character : '?', style);
        return;
    }
    /* Marks with no letter before them would land on whatever stands to the left. */
    bool can_show = canvas->unicode && printable && text_char_width(character) > 0 &&
                    place.width <= CLUSTER_MAX_COLS;
    canvas_fill(canvas, place, can_show ? ' ' : '?', style);
    struct cell *cell = cell_at(canvas, place.x, place.y);
    if (!can_show || !cell || !cell_at(canvas, place.x + place.width - 1, place.y))
        return;
    struct cell spanned = make_cell(canvas, CELL_SPANNED, style);
    for (int i = 0; i < place.width; i++)
        cell[i] = spanned;
    cell->character = (unsigned)character & 0x1fffff;
    cell->spans = (unsigned)(place.width - 1) & (CLUSTER_MAX_COLS - 1U);
    cell->tail = keep_tail(canvas, bytes + size, len - size) & 0x1fffff;
}

int canvas_text(struct canvas *canvas, int x, int y, int width, const char *text,
                struct style style)
{
    int used = 0;
    while (*text && width > 0) {
        size_t columns, len = text_cluster(text, &columns);
        if (used + (int)columns > width) {
            canvas_put(canvas, x + width - 1, y, U'…', style);
            return width;
        }
        if (len == 1 && *text >= ' ' && *text <= '~')
            canvas_put(canvas, x + used, y, *text, style);
        else if (columns > 0)
            put_cluster(canvas, (struct rect){x + used, y, (int)columns, 1}, text, len, style);
        text += len;
        used += (int)columns;
    }
    return used;
}
