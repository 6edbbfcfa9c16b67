#include "proto/json_write.h"

#include "base/text.h"
#include "proto/json_check.h"

enum { REPLACEMENT_CHARACTER = 0xfffd, FIRST_ASTRAL = 0x10000 };

static void add_escape(struct buf *out, int32_t character)
{
    if (character == '"' || character == '\\') {
        buf_printf(out, "\\%c", character);
    } else if (character == '\n') {
        buf_add_text(out, "\\n");
    } else if (character < FIRST_ASTRAL) {
        buf_printf(out, "\\u%04x", (unsigned)character);
    } else {
        unsigned offset = (unsigned)(character - FIRST_ASTRAL);
        buf_printf(out, "\\u%04x\\u%04x", 0xd800 + (offset >> 10), 0xdc00 + (offset & 0x3ff));
    }
}

/* Adds the first character, which is not plain ASCII, and returns its length. */
static size_t add_special(struct buf *out, const char *text, size_t len)
{
    int32_t character;
    size_t taken = text_decode(text, len, &character);
    if (character > '~' && text_char_is_printable(character))
        buf_add(out, text, taken);
    else if (character == TEXT_INVALID || character == '\0') /* json_read would take neither */
        add_escape(out, REPLACEMENT_CHARACTER);
    else
        add_escape(out, character);
    return taken;
}

/* Out of line, so that plain text, which is nearly all, does not pay for it. */
__attribute__((noinline)) static void end_quote_slowly(struct buf *out, const char *text,
                                                       size_t len)
{
    for (size_t done = 0; done < len;) {
        if (json_is_plain(text[done]))
            buf_add_char(out, text[done++]);
        else
            done += add_special(out, text + done, len - done);
    }
    buf_add_char(out, '"');
}

void json_quote(struct buf *out, const char *text, size_t len)
{
    const char *end = text + len;
    char *to = buf_reserve(out, len + strlen("\"\""));
    *to++ = '"';
    while (text < end && json_is_plain(*text))
        *to++ = *text++;
    if (text == end)
        *to++ = '"';
    buf_end_at(out, to);
    if (text < end)
        end_quote_slowly(out, text, (size_t)(end - text));
}

void json_real(struct buf *out, const char *key, double number)
{
    json_key(out, key);
    buf_printf(out, "%.17g", number);
}

void json_bool(struct buf *out, const char *key, bool value)
{
    json_key(out, key);
    buf_add_text(out, value ? "true" : "false");
}

void json_strings(struct buf *out, const char *key, const char *const *texts)
{
    json_array(out, key);
    while (*texts)
        json_string(out, NULL, *texts++);
    json_end_array(out);
}

void json_flag(struct buf *out, const char *key, bool value)
{
    if (value)
        json_bool(out, key, true);
}

void json_splice(struct buf *out, const char *key, const struct buf *json)
{
    if (json->len == 0)
        return;
    json_key(out, key);
    buf_add(out, json->data, json->len);
}

void json_end_object(struct buf *out)
{
    buf_add_char(out, '}');
}

void json_end_array(struct buf *out)
{
    buf_add_char(out, ']');
}

void json_message(struct buf *out, const char *type)
{
    json_object(out, NULL);
    json_string(out, "type", type);
}

void json_end_message(struct buf *out)
{
    buf_add_text(out, "}\n");
}
