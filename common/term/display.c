#include "term/display.h"

#include <utf8proc.h>

#define CSI "\x1b["
#define ALTERNATE_SCREEN CSI "?1049"
#define WRAPPING CSI "?7"
#define MOUSE_CLICKS CSI "?1000"
#define MOUSE_AS_SGR CSI "?1006"
#define BRACKETED_PASTE CSI "?2004"
#define CURSOR CSI "?25"
#define ON "h"
#define OFF "l"
#define PLAIN CSI "m"

enum { UNKNOWN = -1, CHEAPER_TO_REPEAT = 3 };

/* Where the terminal's cursor is and how it would write. Every frame starts and ends plain. */
struct pen {
    struct buf *out;
    const struct canvas *frame;
    int x, y;
    struct cell look;
};

static void add_sequence(struct buf *out, int number, char final)
{
    buf_add_text(out, CSI);
    buf_add_int(out, number);
    buf_add_char(out, final);
}

static void move_to(struct pen *pen, int x, int y)
{
    if (pen->y != y || pen->x > x) {
        add_sequence(pen->out, y + 1, ';');
        buf_add_int(pen->out, x + 1);
        buf_add_char(pen->out, 'H');
    } else if (pen->x < x) {
        add_sequence(pen->out, x - pen->x, 'C');
    }
    pen->x = x;
    pen->y = y;
}

static void add_color(struct buf *out, char layer, unsigned color)
{
    buf_add_char(out, layer);
    buf_add_text(out, color ? "8;5;" : "9");
    if (color)
        buf_add_int(out, color);
    buf_add_char(out, ';');
}

/* Such a cell looks the same in any ink, bold or not. */
static bool is_blank(struct cell cell)
{
    return !cell.character && !cell.attributes;
}

static bool suits(struct cell look, struct cell cell)
{
    if (is_blank(cell))
        return look.paper == cell.paper && !(look.attributes & ~(unsigned)ATTRIBUTE_BOLD);
    return look.paper == cell.paper && look.ink == cell.ink && look.attributes == cell.attributes;
}

static void add_attributes(struct buf *out, unsigned had, unsigned wanted)
{
    static const struct {
        unsigned attribute;
        const char *on, *off;
    } codes[] = {{ATTRIBUTE_BOLD, "1;", "22;"},
                 {ATTRIBUTE_UNDERLINE, "4;", "24;"},
                 {ATTRIBUTE_REVERSE, "7;", "27;"}};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if ((had ^ wanted) & codes[i].attribute)
            buf_add_text(out, wanted & codes[i].attribute ? codes[i].on : codes[i].off);
}

static void take_look(struct pen *pen, struct cell cell)
{
    if (suits(pen->look, cell))
        return;
    buf_add_text(pen->out, CSI);
    if (!cell.paper && (pen->look.paper || !cell.ink)) {
        buf_add_text(pen->out, "0;");
        pen->look = (struct cell){0};
    }
    if (is_blank(cell)) {
        cell.ink = pen->look.ink;
        cell.attributes = pen->look.attributes & ATTRIBUTE_BOLD;
    }
    add_attributes(pen->out, pen->look.attributes, cell.attributes);
    if (cell.ink != pen->look.ink)
        add_color(pen->out, '3', cell.ink);
    if (cell.paper != pen->look.paper)
        add_color(pen->out, '4', cell.paper);
    pen->out->data[pen->out->len - 1] = 'm';
    pen->look = cell;
}

static void add_character(struct buf *out, unsigned character)
{
    utf8proc_uint8_t bytes[4];
    buf_add(out, bytes, (size_t)utf8proc_encode_char((int32_t)character, bytes));
}

/* Alphabets, lines and blocks, which every terminal draws one column wide. */
static bool has_sure_width(struct cell cell)
{
    return !cell.tail && !cell.spans &&
           (cell.character < 0x300 || (cell.character >= U'─' && cell.character <= U'▟'));
}

static void write_cell(struct pen *pen, struct cell cell)
{
    take_look(pen, cell);
    if (cell.spans) /* erase all its columns, in case the terminal thinks it narrower */
        add_sequence(pen->out, cell.spans + 1, 'X');
    add_character(pen->out, cell.character ? cell.character : ' ');
    if (cell.tail)
        buf_add_text(pen->out, canvas_tail(pen->frame, cell));
    pen->x++;
    /* Terminals disagree on other widths, so whatever follows is placed afresh. */
    if (!has_sure_width(cell))
        pen->y = UNKNOWN;
}

/* Crosses a short gap by writing it again. */
static void approach(struct pen *pen, const struct cell *row, int x, int y)
{
    if (pen->y == y && x - pen->x <= CHEAPER_TO_REPEAT)
        while (pen->x < x && row[pen->x].character <= '~' &&
               row[pen->x].character != CELL_SPANNED && has_sure_width(row[pen->x]) &&
               suits(pen->look, row[pen->x]))
            write_cell(pen, row[pen->x]);
    move_to(pen, x, y);
}

/* Equal cells may still differ in their tails, unless the two frames keep the same. */
static bool keep_same_tails(const struct canvas *one, const struct canvas *other)
{
    return one->tails.len == other->tails.len &&
           memcmp(buf_text(&one->tails), buf_text(&other->tails), one->tails.len) == 0;
}

static void update_row(struct pen *pen, const struct canvas *shown, bool same_tails, int y)
{
    int cols = shown->cols;
    const struct cell *old = shown->cells + y * cols, *row = pen->frame->cells + y * cols;
    if (same_tails && memcmp(old, row, (size_t)cols * sizeof *row) == 0)
        return;
    for (int x = 0; x < cols; x++) {
        bool is_same = memcmp(&old[x], &row[x], sizeof *row) == 0 &&
                       strcmp(canvas_tail(shown, old[x]), canvas_tail(pen->frame, row[x])) == 0;
        if (row[x].character == CELL_SPANNED || is_same)
            continue;
        approach(pen, row, x, y);
        write_cell(pen, row[x]);
    }
    pen->y = UNKNOWN;
}

static void start_afresh(struct display *display, const struct canvas *frame, struct buf *out)
{
    if (!display->is_set_up)
        buf_add_text(out, ALTERNATE_SCREEN ON);
    buf_add_text(out, WRAPPING OFF MOUSE_CLICKS ON MOUSE_AS_SGR ON BRACKETED_PASTE ON);
    buf_add_text(out, CURSOR OFF PLAIN CSI "2J");
    display->is_set_up = true;
    canvas_free(&display->shown);
    display->shown = canvas_new((size_t)frame->cols, (size_t)frame->rows, false, false);
}

void display_show(struct display *display, struct canvas *frame, struct buf *out)
{
    struct canvas *shown = &display->shown;
    if (shown->cols != frame->cols || shown->rows != frame->rows)
        start_afresh(display, frame, out);

    size_t size = (size_t)frame->cols * (size_t)frame->rows * sizeof(struct cell);
    bool same_tails = keep_same_tails(shown, frame);
    bool differs = !same_tails || memcmp(shown->cells, frame->cells, size) != 0;
    bool cursor_is_shown = shown->has_cursor && frame->has_cursor && !differs;
    if (shown->has_cursor && !cursor_is_shown)
        buf_add_text(out, CURSOR OFF);

    struct pen pen = {.out = out, .frame = frame, .y = UNKNOWN};
    for (int y = 0; y < frame->rows && differs; y++)
        update_row(&pen, shown, same_tails, y);
    if (pen.look.ink || pen.look.paper || pen.look.attributes)
        buf_add_text(out, PLAIN);

    bool moved = shown->cursor_x != frame->cursor_x || shown->cursor_y != frame->cursor_y;
    if (frame->has_cursor && (moved || !cursor_is_shown))
        move_to(&pen, frame->cursor_x, frame->cursor_y);
    if (frame->has_cursor && !cursor_is_shown)
        buf_add_text(out, CURSOR ON);

    canvas_free(shown);
    *shown = *frame;
    *frame = (struct canvas){0};
}

void display_forget(struct display *display)
{
    canvas_free(&display->shown);
}

void display_leave(struct display *display, struct buf *out)
{
    if (display->is_set_up)
        buf_add_text(out, BRACKETED_PASTE OFF MOUSE_AS_SGR OFF MOUSE_CLICKS OFF WRAPPING ON PLAIN
                              CURSOR ON ALTERNATE_SCREEN OFF);
    display->is_set_up = false;
    display_forget(display);
}
