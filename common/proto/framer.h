/* Cuts a stream of bytes into lines that end in LF or CRLF. It copies only a line that arrives in
 * pieces, so between lines it holds no memory. Start one as `{.max_bytes = limit}`. */
#ifndef PROTO_FRAMER_H
#define PROTO_FRAMER_H

#include <stdbool.h>

#include "base/buf.h"

/* Bytes that belong to someone else, with no NUL after them. */
struct span {
    const char *data;
    size_t len;
};

struct framer {
    size_t max_bytes; /* of a line, without its end */
    struct buf partial;
    bool partial_delivered;
};

enum frame { FRAME_LINE, FRAME_NONE, FRAME_TOO_LONG };

/* Takes the next line off the front of `input`; it is valid until the next call. FRAME_NONE means
 * that all of `input` is taken. After FRAME_TOO_LONG the stream is of no more use. */
enum frame framer_next(struct framer *framer, struct span *input, struct span *line);

/* At the end of the stream: the last line, if it had no newline. */
bool framer_finish(struct framer *framer, struct span *line);

void framer_free(struct framer *framer);

#endif
