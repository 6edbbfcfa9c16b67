#include "proto/framer.h"

static void drop_delivered(struct framer *framer)
{
    if (framer->partial_delivered)
        framer_free(framer);
}

static struct span deliver_partial(struct framer *framer)
{
    framer->partial_delivered = true;
    return (struct span){framer->partial.data, framer->partial.len};
}

static struct span without_cr(struct span line)
{
    if (line.len > 0 && line.data[line.len - 1] == '\r')
        line.len--;
    return line;
}

enum frame framer_next(struct framer *framer, struct span *input, struct span *line)
{
    drop_delivered(framer);
    if (input->len == 0)
        return FRAME_NONE;

    const char *newline = memchr(input->data, '\n', input->len);
    struct span piece = {input->data, newline ? (size_t)(newline - input->data) : input->len};
    if (framer->partial.len + piece.len > framer->max_bytes + strlen("\r"))
        return FRAME_TOO_LONG;
    size_t taken = newline ? piece.len + 1 : piece.len;
    *input = (struct span){input->data + taken, input->len - taken};

    if (!newline || framer->partial.len > 0)
        buf_add(&framer->partial, piece.data, piece.len);
    if (!newline) {
        struct span so_far = without_cr((struct span){framer->partial.data, framer->partial.len});
        return so_far.len > framer->max_bytes ? FRAME_TOO_LONG : FRAME_NONE;
    }
    *line = without_cr(framer->partial.len > 0 ? deliver_partial(framer) : piece);
    return line->len > framer->max_bytes ? FRAME_TOO_LONG : FRAME_LINE;
}

bool framer_finish(struct framer *framer, struct span *line)
{
    drop_delivered(framer);
    if (framer->partial.len == 0)
        return false;
    *line = without_cr(deliver_partial(framer));
    return true;
}

void framer_free(struct framer *framer)
{
    buf_free(&framer->partial);
    framer->partial_delivered = false;
}
