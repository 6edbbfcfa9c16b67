/* A client's frames, into the WebSocket channel. The input is a size of read, and the frames. */
#include "net/transport/websocket.h"
#include "tests/fuzz/fuzz.h"

static size_t read_nothing(struct channel *channel, char *bytes, size_t size)
{
    (void)size;
    bytes[0] = '\0';
    channel->ended = true;
    return 0;
}

static void discard(struct channel *channel, struct span bytes)
{
    (void)channel, (void)bytes;
}

static size_t no_backlog(const struct channel *channel)
{
    (void)channel;
    return 0;
}

static void keep(struct channel *channel)
{
    (void)channel;
}

/* Reads into a block with no room to spare, so that writing past it is caught. */
static void read_all(struct event_base *base, struct span frames, size_t size, struct buf *lines)
{
    static const struct channel_ops ops = {
        .read = read_nothing, .write = discard, .backlog = no_backlog, .free = keep};
    struct channel inner = {.ops = &ops};
    struct channel *channel = websocket_new(base, &inner, frames, false);
    char *bytes = alloc_zeroed(size, 1);
    while (!channel->ended)
        buf_add(lines, bytes, channel->ops->read(channel, bytes, size));
    free(bytes);
    channel->ops->free(channel);
}

static void keep_whole_lines(struct buf *lines)
{
    while (lines->len > 0 && lines->data[lines->len - 1] != '\n')
        buf_truncate(lines, lines->len - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct event_base *base;
    if (!base)
        base = event_base_new();
    struct span frames = fuzz_span(data, size);
    size_t read_bytes = 2U + fuzz_take_byte(&frames);
    struct buf at_once = {0}, in_pieces = {0};
    read_all(base, frames, frames.len + 2, &at_once);
    read_all(base, frames, read_bytes, &in_pieces);
    keep_whole_lines(&at_once);
    keep_whole_lines(&in_pieces);
    assert(fuzz_same(&at_once, &in_pieces));
    buf_free(&at_once);
    buf_free(&in_pieces);
    return 0;
}
