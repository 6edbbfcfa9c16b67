/* A client's side of WebSocket frames, written from RFC 6455 so that it checks the server's. */
#ifndef TESTS_SUPPORT_FRAMES_H
#define TESTS_SUPPORT_FRAMES_H

#include "proto/framer.h"

/* A frame's first byte is an opcode, with FRAMES_LAST unless the message goes on. */
enum {
    FRAMES_MORE = 0x0,
    FRAMES_TEXT = 0x1,
    FRAMES_BINARY = 0x2,
    FRAMES_CLOSE = 0x8,
    FRAMES_PING = 0x9,
    FRAMES_PONG = 0xa,
    FRAMES_LAST = 0x80,
};

/* Adds one masked frame. */
void frames_write(struct buf *out, unsigned first_byte, struct span payload);
/* Adds a text message for each line. */
void frames_write_lines(struct buf *out, struct span lines);

/* Takes the whole frames off `input`, and adds a line for each. Text is as it came, and the others
 * are {"type":"ping"}, {"type":"pong","text":"..."} and {"type":"close","status":N}. */
void frames_read(struct buf *input, struct buf *lines);

#endif
