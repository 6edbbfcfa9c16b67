#include "tests/support/web.h"

#include "tests/support/frames.h"
#include "tests/support/test.h"

const char *web_get(struct stream *stream, const char *path, const char *headers)
{
    struct buf request = {0};
    buf_printf(&request, "GET %s HTTP/1.1\r\nHost: games.example\r\n%s\r\n", path, headers);
    stream_send(stream, request.data);
    buf_free(&request);
    return stream_await(stream, "\r\n\r\n");
}

void web_begin_frames(struct stream *stream)
{
    struct buf *received = &stream->received;
    stream->framed = true;
    buf_add(&stream->frames, received->data + stream->seen, received->len - stream->seen);
    buf_truncate(received, stream->seen);
    frames_read(&stream->frames, received);
}

void web_upgrade(struct stream *stream, const char *headers)
{
    struct buf all = {0};
    buf_printf(&all, WEB_UPGRADE "%s", headers);
    const char *head = web_get(stream, "/ws", all.data);
    buf_free(&all);
    assert_contains(head, "HTTP/1.1 101 ");
    assert_contains(head, WEB_ACCEPTED "\r\n");
    web_begin_frames(stream);
}

struct peer *web_connect(int port, const char *source, const char *headers)
{
    struct peer *peer = peer_connect_from(port, source);
    web_upgrade(&peer->stream, headers);
    return peer;
}

void web_send_frame(struct peer *peer, unsigned first_byte, const char *payload)
{
    struct buf frame = {0};
    frames_write(&frame, first_byte, (struct span){payload, strlen(payload)});
    stream_send_bytes(&peer->stream, frame.data, frame.len);
    buf_free(&frame);
}

void web_await_close(struct peer *peer, int status)
{
    assert_message(peer_await(peer, "{'type':'close'}"), "{'status':%d}", status);
    assert_string_equal(stream_await_end(&peer->stream), "");
}
