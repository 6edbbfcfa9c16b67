/* A socket, pipe or terminal that a test talks through. Every wait is for something to arrive, and
 * fails the test after PATIENCE_MS, showing what did. */
#ifndef TESTS_SUPPORT_STREAM_H
#define TESTS_SUPPORT_STREAM_H

#include <stdbool.h>

#include "base/buf.h"
#include "os/clock.h"

enum { PATIENCE_MS = 30 * 1000 };

struct stream {
    int fd;
    bool ended;
    bool reset;          /* it ended with ECONNRESET */
    bool framed;         /* by WebSocket, as web.h describes */
    struct buf received; /* everything so far */
    size_t seen;         /* how much of it earlier waits have passed over */
    struct buf passage;
    struct buf frames; /* the start of the next */
};

/* Connects to 127.0.0.1 from `source`, an address in 127.0.0.0/8, or NULL for any. */
struct stream stream_connect(int port, const char *source);
void stream_close(struct stream *stream);

/* These go on reading while they write, so that neither end waits for the other. */
void stream_send(struct stream *stream, const char *text);
void stream_send_bytes(struct stream *stream, const void *bytes, size_t len);

/* Adds what arrives next to `received`. False at the end, or when that moment has passed. */
bool stream_read(struct stream *stream, int64_t deadline_ms);

/* Waits for `text`, and returns all from the end of the last wait to the end of that text. It is
 * valid until the next wait. */
const char *stream_await(struct stream *stream, const char *text);
/* The same, up to the end of the stream. */
const char *stream_await_end(struct stream *stream);

#endif
