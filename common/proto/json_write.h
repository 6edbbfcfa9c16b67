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

/* What most messages are made of is inline, so that a literal key is measured and laid out when
 * compiling. */
#define JSON_INLINE __attribute__((always_inline)) static inline

/* Begins a value, which the caller then adds. */
JSON_INLINE void json_key(struct buf *out, const char *key)
{
    size_t len = key ? strlen(key) : 0;
    char *at = buf_reserve(out, len + strlen(",\"\":"));
    if (out->len > 0 && at[-1] != '{' && at[-1] != '[' && at[-1] != '\n')
        *at++ = ',';
    if (key) {
        *at++ = '"';
        at = mempcpy(at, key, len);
        *at++ = '"';
        *at++ = ':';
    }
    buf_end_at(out, at);
}

/* A string alone, after json_key. */
void json_quote(struct buf *out, const char *text, size_t len);

JSON_INLINE void json_bytes(struct buf *out, const char *key, const char *text, size_t len)
{
    json_key(out, key);
    json_quote(out, text, len);
}

JSON_INLINE void json_string(struct buf *out, const char *key, const char *text)
{
    json_bytes(out, key, text, strlen(text));
}

JSON_INLINE void json_int(struct buf *out, const char *key, int64_t number)
{
    json_key(out, key);
    buf_add_int(out, number);
}

JSON_INLINE void json_object(struct buf *out, const char *key)
{
    json_key(out, key);
    buf_add_char(out, '{');
}

JSON_INLINE void json_array(struct buf *out, const char *key)
{
    json_key(out, key);
    buf_add_char(out, '[');
}

void json_end_object(struct buf *out);
void json_end_array(struct buf *out);

/* A finite number, in enough digits to read back exactly. */
void json_real(struct buf *out, const char *key, double number);
void json_bool(struct buf *out, const char *key, bool value);
/* An array, from one that ends with NULL. */
void json_strings(struct buf *out, const char *key, const char *const *texts);
/* Writes `key: true`, or nothing. */
void json_flag(struct buf *out, const char *key, bool value);
/* A value that is JSON already, or with no key a run of members. An empty one adds nothing. */
void json_splice(struct buf *out, const char *key, const struct buf *json);

/* Open `{"type":type`, and close it with a newline. */
void json_message(struct buf *out, const char *type);
void json_end_message(struct buf *out);

#endif
