#include "tests/support/emulator.h"

#include <utf8proc.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct emulator *emulator = context;
    if (property == VTERM_PROP_ALTSCREEN)
        emulator->on_alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        emulator->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->hides_cursor = !value->boolean;
    return 1;
}

static int note_bell(void *context)
{
    ((struct emulator *)context)->bells++;
    return 1;
}

static void note_reply(const char *bytes, size_t len, void *context)
{
    buf_add(&((struct emulator *)context)->replies, bytes, len);
}

struct emulator *emulator_new(int cols, int rows)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property, .bell = note_bell};
    struct emulator *emulator = alloc_zeroed(1, sizeof *emulator);
    *emulator = (struct emulator){.vterm = vterm_new(rows, cols), .cols = cols, .rows = rows};
    vterm_set_utf8(emulator->vterm, true);
    vterm_output_set_callback(emulator->vterm, note_reply, emulator);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
    return emulator;
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->vterm);
    buf_free(&emulator->replies);
    buf_free(&emulator->text);
    buf_free(&emulator->unfinished);
    free(emulator);
}

/* The length without a last character that has yet to end. */
static size_t whole_characters(const struct buf *bytes)
{
    size_t start = bytes->len;
    while (start > 0 && ((unsigned char)bytes->data[--start] & 0xc0) == 0x80)
        continue;
    size_t needed = (size_t)utf8proc_utf8class[(unsigned char)bytes->data[start]];
    return start + needed > bytes->len ? start : bytes->len;
}

void emulator_feed(struct emulator *emulator, const char *bytes, size_t len)
{
    struct buf *held = &emulator->unfinished;
    buf_add(held, bytes, len);
    size_t whole = whole_characters(held);
    vterm_input_write(emulator->vterm, held->data, whole);
    buf_consume(held, whole);
}

void emulator_resize(struct emulator *emulator, int cols, int rows)
{
    vterm_set_size(emulator->vterm, rows, cols);
    emulator->cols = cols;
    emulator->rows = rows;
}

VTermScreenCell emulator_cell(const struct emulator *emulator, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){y, x}, &cell);
    return cell;
}

struct point emulator_cursor(const struct emulator *emulator)
{
    VTermPos position;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &position);
    return (struct point){position.col, position.row};
}

static void add_cell(struct buf *out, const VTermScreenCell *cell)
{
    if (cell->chars[0] == 0)
        buf_add_char(out, ' ');
    for (size_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell->chars[i]; i++) {
        utf8proc_uint8_t bytes[4];
        buf_add(out, bytes, (size_t)utf8proc_encode_char((int32_t)cell->chars[i], bytes));
    }
}

const char *emulator_text(struct emulator *emulator)
{
    buf_clear(&emulator->text);
    for (int y = 0; y < emulator->rows; y++) {
        for (int x = 0; x < emulator->cols;) {
            VTermScreenCell cell = emulator_cell(emulator, x, y);
            add_cell(&emulator->text, &cell);
            x += cell.width;
        }
        buf_add_char(&emulator->text, '\n');
    }
    return buf_text(&emulator->text);
}

struct point emulator_find(struct emulator *emulator, const char *text)
{
    const char *at = emulator_text(emulator), *found = strstr(at, text);
    if (!found)
        stop_test("\"%s\" is not on the screen:\n%s", text, at);
    struct point point = {0};
    while (at < found) {
        int32_t character;
        at += text_decode(at, (size_t)(found - at), &character);
        point.x = character == '\n' ? 0 : point.x + (int)text_char_width(character);
        point.y += character == '\n';
    }
    return point;
}

/* Copies out the first word of a row, as far as it is ASCII. */
static void first_word(const struct emulator *emulator, int y, char word[4])
{
    size_t len = 0;
    for (int x = 0; x < emulator->cols && len < 3; x++) {
        uint32_t character = emulator_cell(emulator, x, y).chars[0];
        if (character > ' ' && character <= '~')
            word[len++] = (char)character;
        else if (len > 0 || character > '~')
            break;
    }
    word[len] = '\0';
}

struct point emulator_find_cell(struct emulator *emulator, const char *cell)
{
    struct point point = {-1, -1};
    for (int y = 1; y < emulator->rows && point.y < 0; y++) {
        char word[4];
        first_word(emulator, y, word);
        bool labels_columns = point.x < 0 && word[0] >= 'a' && !word[1];
        for (int x = 0; labels_columns && point.x < 0 && x < emulator->cols; x++)
            if (emulator_cell(emulator, x, y).chars[0] == (uint32_t)cell[0])
                point.x = x;
        if (strcmp(word, cell + 1) == 0)
            point.y = y;
    }
    if (point.x < 0 || point.y < 0)
        stop_test("There is no cell %s:\n%s", cell, emulator_text(emulator));
    return point;
}

const char *emulator_click(struct emulator *emulator, struct point point)
{
    buf_clear(&emulator->replies);
    vterm_mouse_move(emulator->vterm, point.y, point.x, VTERM_MOD_NONE);
    vterm_mouse_button(emulator->vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(emulator->vterm, 1, false, VTERM_MOD_NONE);
    buf_clear(&emulator->text);
    buf_add_text(&emulator->text, buf_text(&emulator->replies));
    buf_clear(&emulator->replies);
    return buf_text(&emulator->text);
}

/* Asks the terminal, as a program would. */
static void assert_mode(struct emulator *emulator, int mode, bool is_set)
{
    struct buf text = {0};
    buf_printf(&text, "\x1b[?%d$p", mode);
    buf_clear(&emulator->replies);
    emulator_feed(emulator, text.data, text.len);
    buf_clear(&text);
    buf_printf(&text, "\x1b[?%d;%d$y", mode, is_set ? 1 : 2);
    assert_string_equal(buf_text(&emulator->replies), buf_text(&text));
    buf_clear(&emulator->replies);
    buf_free(&text);
}

void assert_emulator_clean(struct emulator *emulator)
{
    enum { WRAPPING = 7, MOUSE_AS_SGR = 1006, BRACKETED_PASTE = 2004 };
    assert_false(emulator->on_alternate_screen);
    assert_false(emulator->reports_mouse);
    assert_false(emulator->hides_cursor);
    assert_mode(emulator, WRAPPING, true);
    assert_mode(emulator, MOUSE_AS_SGR, false);
    assert_mode(emulator, BRACKETED_PASTE, false);
}
