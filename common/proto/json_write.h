/* Writes JSON straight into a buffer, with no tree in between. Each call adds one value: a member
 * of the open object under `key`, or an element of the open array when `key` is NULL. Commas follow
 * from the last byte written, so there is no state to keep, and members written into an empty
 * buffer can be spliced into a message later.
 *
 * Keys are ours and are written as they are. Strings may be anyone's: what is not printable is
 * escaped, so that a message is safe to show on a terminal. */
#ifndef PROTO_JSON_WRITE_H
#define PROTO_JSON_WRITE_H

#include <stdbool.h>

#include "base/buf.h"

/* Inline, so that the length of a literal key is known when compiling. */
static inline void json_key(struct buf *out, const char *key)
{
    if (out->len > 0) {
        char last = out->data[out->len - 1];
        if (last != '{' && last != '[' && last != '\n')
            buf_add_char(out, ',');
    }
    if (key) {
        buf_add_char(out, '"');
        buf_add_text(out, key);
        buf_add_text(out, "\":");
    }
}

void json_string(struct buf *out, const char *key, const char *text);
void json_bytes(struct buf *out, const char *key, const char *text, size_t len);
void json_int(struct buf *out, const char *key, int64_t number);
/* A finite number, in enough digits to read back exactly. */
void json_real(struct buf *out, const char *key, double number);
void json_bool(struct buf *out, const char *key, bool value);
/* Writes `key: true`, or nothing. */
void json_flag(struct buf *out, const char *key, bool value);
/* A value that is JSON already, or with no key a run of members. An empty one adds nothing. */
void json_splice(struct buf *out, const char *key, const struct buf *json);

void json_object(struct buf *out, const char *key);
void json_end_object(struct buf *out);
void json_array(struct buf *out, const char *key);
void json_end_array(struct buf *out);

/* Open `{"type":type`, and close it with a newline. */
void json_message(struct buf *out, const char *type);
void json_end_message(struct buf *out);

#endif
