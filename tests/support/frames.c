#include "tests/support/frames.h"

#include "tests/support/test.h"

enum { MASKED = 0x80, LENGTH_IN_2 = 126, LENGTH_IN_8 = 127 };

static void write_number(struct buf *out, uint64_t number, size_t bytes)
{
    while (bytes-- > 0)
        buf_add_char(out, (char)(number >> 8 * bytes));
}

static size_t read_number(const char *bytes, size_t count)
{
    size_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

/* How many bytes of length follow a frame's second byte. */
static size_t length_bytes(size_t short_length)
{
    if (short_length < LENGTH_IN_2)
        return 0;
    return short_length == LENGTH_IN_2 ? 2 : 8;
}

void frames_write(struct buf *out, unsigned first_byte, struct span payload)
{
    static const char mask[] = {0x37, 0x7a, 0x21, 0x3d};
    size_t short_length = payload.len > UINT16_MAX ? LENGTH_IN_8 : MIN(payload.len, LENGTH_IN_2);
    write_number(out, first_byte, 1);
    write_number(out, MASKED | short_length, 1);
    write_number(out, payload.len, length_bytes(short_length));
    buf_add(out, mask, sizeof mask);
    for (size_t i = 0; i < payload.len; i++)
        buf_add_char(out, (char)(payload.data[i] ^ mask[i % sizeof mask]));
}

void frames_write_lines(struct buf *out, struct span lines)
{
    struct framer framer = {.max_bytes = lines.len};
    for (struct span line; framer_next(&framer, &lines, &line) == FRAME_LINE;)
        frames_write(out, FRAMES_LAST | FRAMES_TEXT, line);
    assert_int_equal(framer.partial.len, 0);
}

static void write_line(uint8_t first_byte, struct span payload, struct buf *lines)
{
    if (first_byte == (FRAMES_LAST | FRAMES_TEXT) && !memchr(payload.data, '\n', payload.len))
        buf_add(lines, payload.data, payload.len);
    else if (first_byte == (FRAMES_LAST | FRAMES_PING))
        buf_add_text(lines, "{\"type\":\"ping\"}");
    else if (first_byte == (FRAMES_LAST | FRAMES_PONG))
        buf_printf(lines, "{\"type\":\"pong\",\"text\":\"%.*s\"}", (int)payload.len, payload.data);
    else if (first_byte == (FRAMES_LAST | FRAMES_CLOSE))
        buf_printf(lines, "{\"type\":\"close\",\"status\":%zu}",
                   read_number(payload.data, MIN(payload.len, 2)));
    else
        stop_test("the server sent a frame of kind %#x, or a newline", first_byte);
    buf_add_char(lines, '\n');
}

/* Returns its length, or 0 if it is not all there. */
static size_t read_frame(struct span input, struct buf *lines)
{
    if (input.len < 2)
        return 0;
    size_t short_length = (uint8_t)input.data[1], extra = length_bytes(short_length);
    assert_false(short_length & MASKED);
    size_t head = 2 + extra;
    if (input.len < head)
        return 0;
    size_t len = extra ? read_number(input.data + 2, extra) : short_length;
    if (input.len - head < len)
        return 0;
    write_line((uint8_t)input.data[0], (struct span){input.data + head, len}, lines);
    return head + len;
}

void frames_read(struct buf *input, struct buf *lines)
{
    size_t at = 0;
    for (size_t len;
         (len = read_frame((struct span){buf_text(input) + at, input->len - at}, lines));)
        at += len;
    if (at > 0)
        buf_consume(input, at);
}
