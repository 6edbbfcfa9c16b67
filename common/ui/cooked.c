#include "ui/cooked.h"

#include "proto/wire.h"
#include "ui/base/limits.h"

enum { CTRL_C = 3, CTRL_D = 4, DELETE = 0x7f };

void cooked_clear(struct cooked *cooked)
{
    if (cooked->text.data)
        explicit_bzero(cooked->text.data, cooked->text.cap);
    buf_free(&cooked->text);
}

static void erase_character(struct buf *text)
{
    size_t len = text->len;
    while (len > 0 && ((unsigned char)text->data[--len] & 0xc0) == 0x80)
        continue;
    buf_truncate(text, len);
}

static enum cooked_stop take_byte(struct cooked *cooked, char byte)
{
    struct buf *text = &cooked->text;
    if (byte == CTRL_C || (byte == CTRL_D && text->len == 0))
        return COOKED_INTERRUPT;
    if (byte == '\0' || byte == CTRL_D || cooked->skipping)
        return COOKED_DRAINED;
    /* With room from the start, growing leaves no copy of a password behind. */
    if (!text->data)
        buf_grow(text, UI_LINE_SIZE);
    if (byte == '\b' || byte == DELETE)
        erase_character(text);
    else
        buf_add_char(text, (char)(byte == '\t' ? ' ' : byte));
    if (text->len <= REQUEST_MAX_BYTES)
        return COOKED_DRAINED;
    cooked_clear(cooked);
    cooked->skipping = true;
    return COOKED_TOO_LONG;
}

enum cooked_stop cooked_read(struct cooked *cooked, const char **bytes, size_t *len)
{
    enum cooked_stop stop = COOKED_DRAINED;
    for (; *len > 0 && stop == COOKED_DRAINED; ++*bytes, --*len) {
        char byte = **bytes;
        bool ends_line = byte == '\r' || (byte == '\n' && !cooked->after_cr);
        if (ends_line && !cooked->skipping)
            return COOKED_LINE;
        if (ends_line)
            cooked->skipping = false;
        else if (byte != '\n')
            stop = take_byte(cooked, byte);
        cooked->after_cr = byte == '\r';
    }
    return stop;
}

void cooked_accept(struct cooked *cooked, const char **bytes, size_t *len)
{
    cooked->after_cr = **bytes == '\r';
    ++*bytes;
    --*len;
    cooked_clear(cooked);
}
