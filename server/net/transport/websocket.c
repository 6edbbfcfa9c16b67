#include "net/transport/websocket.h"

#include <wslay/wslay.h>

#include "base/alloc.h"
#include "net/transport/limits.h"
#include "os/clock.h"
#include "proto/wire.h"

struct websocket {
    struct channel channel; /* first, so that one is cast to the other */
    struct channel *inner;
    wslay_event_context_ptr frames;
    struct event *pinger;
    struct buf early;
    struct buf output; /* frames, gathered for one write */
    size_t unread_pong_bytes;
    bool proxied;
    bool in_text;    /* the frame that is being read is part of a text message */
    bool owes_end;   /* of the inner channel's output, once its backlog has gone */
    char *lines_end; /* during `read`: where the next text goes */
    size_t may_read; /* and how much it may still take from the inner channel */
};

static size_t take_input(struct websocket *ws, char *bytes, size_t size)
{
    if (ws->early.len == 0)
        return ws->inner->ops->read(ws->inner, bytes, size);
    size_t len = MIN(size, ws->early.len);
    memcpy(bytes, ws->early.data, len);
    buf_consume(&ws->early, len);
    if (ws->early.len == 0)
        buf_free(&ws->early);
    return len;
}

/* wslay asks until it is refused, and a turn allows one read. */
static ssize_t pull_bytes(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                          void *context)
{
    (void)flags;
    struct websocket *ws = context;
    size_t len = ws->may_read > 0 ? take_input(ws, (char *)bytes, MIN(size, ws->may_read)) : 0;
    ws->may_read = 0;
    if (len > 0)
        return (ssize_t)len;
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t push_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t len,
                          int flags, void *context)
{
    (void)frames, (void)flags;
    buf_add(&((struct websocket *)context)->output, bytes, len);
    return (ssize_t)len;
}

static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    struct websocket *ws = context;
    if (frame->opcode == WSLAY_BINARY_FRAME) {
        wslay_event_queue_close(frames, WSLAY_CODE_UNSUPPORTED_DATA, NULL, 0);
        wslay_event_shutdown_read(frames);
    }
    ws->in_text = frame->opcode == WSLAY_TEXT_FRAME || frame->opcode == WSLAY_CONTINUATION_FRAME;
}

/* A newline within a message becomes a tab, which JSON allows in just the same places. */
static void on_payload(wslay_event_context_ptr frames,
                       const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context)
{
    (void)frames;
    struct websocket *ws = context;
    for (size_t i = 0; ws->in_text && i < chunk->data_length; i++)
        *ws->lines_end++ = (char)(chunk->data[i] == '\n' ? '\t' : chunk->data[i]);
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)frames;
    if (message->opcode == WSLAY_TEXT_FRAME)
        *((struct websocket *)context)->lines_end++ = '\n';
}

/* Sends what is queued, wslay's own pongs and closes too. */
static void flush(struct websocket *ws)
{
    struct channel *inner = ws->inner;
    bool sound = wslay_event_send(ws->frames) == 0;
    inner->ops->write(inner, (struct span){buf_text(&ws->output), ws->output.len});
    buf_free(&ws->output);
    ws->channel.broken |= !sound || inner->broken;
}

/* Pongs pass none of the owner's limits on output, so they have one of their own. */
static void answer_pings(struct websocket *ws)
{
    size_t before = ws->inner->ops->backlog(ws->inner);
    flush(ws);
    size_t after = ws->inner->ops->backlog(ws->inner);
    ws->unread_pong_bytes = MIN(ws->unread_pong_bytes, before) + (after - MIN(before, after));
    ws->channel.broken |= ws->unread_pong_bytes > UNREAD_PONGS_MAX_BYTES;
}

static size_t websocket_read(struct channel *channel, char *bytes, size_t size)
{
    struct websocket *ws = (struct websocket *)channel;
    ws->lines_end = bytes;
    ws->may_read = size - 1; /* the last byte of a message brings its newline too */
    bool sound = wslay_event_recv(ws->frames) == 0;
    if (wslay_event_want_write(ws->frames))
        answer_pings(ws);
    size_t len = (size_t)(ws->lines_end - bytes);
    bool closed = !sound || !wslay_event_want_read(ws->frames) || ws->inner->ended;
    /* The end is reported by a read that has nothing else to report. */
    channel->ended = closed && len == 0;
    channel->readable = closed ? len > 0 : ws->early.len > 0 || ws->inner->readable;
    channel->broken |= ws->inner->broken;
    return len;
}

static void websocket_pause(struct channel *channel, bool paused)
{
    struct channel *inner = ((struct websocket *)channel)->inner;
    inner->ops->pause(inner, paused);
    channel->broken |= inner->broken;
}

/* Does nothing once a close has been queued. */
static void queue(struct websocket *ws, uint8_t opcode, struct span payload)
{
    struct wslay_event_msg message = {opcode, (const uint8_t *)payload.data, payload.len};
    ws->channel.broken |= wslay_event_queue_msg(ws->frames, &message) == WSLAY_ERR_NOMEM;
}

static void websocket_write(struct channel *channel, struct span lines)
{
    struct websocket *ws = (struct websocket *)channel;
    struct framer framer = {.max_bytes = lines.len};
    for (struct span line; framer_next(&framer, &lines, &line) == FRAME_LINE;)
        queue(ws, WSLAY_TEXT_FRAME, line);
    framer_free(&framer);
    flush(ws);
}

static size_t websocket_backlog(const struct channel *channel)
{
    const struct channel *inner = ((const struct websocket *)channel)->inner;
    return inner->ops->backlog(inner);
}

static void end_when_sent(struct websocket *ws)
{
    if (!ws->owes_end || websocket_backlog(&ws->channel) > 0)
        return;
    ws->owes_end = false;
    ws->inner->ops->end_output(ws->inner);
}

static void websocket_end_output(struct channel *channel)
{
    struct websocket *ws = (struct websocket *)channel;
    event_del(ws->pinger);
    wslay_event_queue_close(ws->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    flush(ws);
    ws->owes_end = true;
    end_when_sent(ws);
}

static void websocket_free(struct channel *channel)
{
    struct websocket *ws = (struct websocket *)channel;
    event_free(ws->pinger);
    wslay_event_context_free(ws->frames);
    ws->inner->ops->free(ws->inner);
    buf_free(&ws->early);
    free(ws);
}

static void on_inner_event(void *context)
{
    struct websocket *ws = context;
    end_when_sent(ws);
    ws->channel.readable |= ws->inner->readable;
    ws->channel.broken |= ws->inner->broken;
    ws->channel.notify(ws->channel.owner);
}

static void on_ping_due(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct websocket *ws = context;
    struct channel *channel = &ws->channel;
    if (ws->proxied && channel_silence_ms(channel) > LINK_SILENT_MS && !channel_has_input(channel))
        channel->broken = true;
    queue(ws, WSLAY_PING, (struct span){"", 0});
    flush(ws);
    if (channel->broken)
        channel->notify(channel->owner);
}

/* Messages are not gathered here: the owner's limit on a line is the limit on a message. */
static void start_frames(struct websocket *ws)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = pull_bytes,
        .send_callback = push_bytes,
        .on_frame_recv_start_callback = on_frame,
        .on_frame_recv_chunk_callback = on_payload,
        .on_msg_recv_callback = on_message,
    };
    int error = wslay_event_context_server_init(&ws->frames, &callbacks, ws);
    alloc_check(error ? NULL : ws->frames);
    wslay_event_config_set_no_buffering(ws->frames, 1);
    wslay_event_config_set_max_recv_msg_length(ws->frames, WEBSOCKET_FRAME_MAX_BYTES);
}

struct channel *websocket_new(struct event_base *base, struct channel *inner, struct span early,
                              bool proxied)
{
    static const struct channel_ops ops = {
        .read = websocket_read,
        .pause = websocket_pause,
        .write = websocket_write,
        .backlog = websocket_backlog,
        .end_output = websocket_end_output,
        .free = websocket_free,
    };
    struct websocket *ws = alloc_zeroed(1, sizeof *ws);
    *ws = (struct websocket){
        .channel = {.ops = &ops,
                    .fd = inner->fd,
                    .encrypted = inner->encrypted,
                    .framed = true,
                    .readable = early.len > 0 || inner->readable},
        .inner = inner,
        .pinger = event_new(base, -1, EV_PERSIST, on_ping_due, ws),
        .proxied = proxied,
    };
    if (early.len > 0)
        buf_add(&ws->early, early.data, early.len);
    inner->notify = on_inner_event;
    inner->owner = ws;
    start_frames(ws);
    struct timeval interval = clock_interval(proxied ? PROXIED_PING_EVERY_MS : PING_EVERY_MS);
    event_add(ws->pinger, &interval);
    return &ws->channel;
}
