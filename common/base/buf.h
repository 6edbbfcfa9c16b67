/* A growable run of bytes. A zeroed one is empty and ready; one that holds memory always ends in a
 * NUL that `len` does not count. */
#ifndef BASE_BUF_H
#define BASE_BUF_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/util.h"

struct buf {
    char *data;
    size_t len;
    size_t cap;
};

/* Makes room for `extra` more bytes and the NUL. */
void buf_grow(struct buf *buf, size_t extra);

/* For writing in place: buf_reserve gives where up to `most` bytes may go, and buf_end_at takes the
 * end of those that did. Inline, as every message is built from dozens of small pieces. */
static inline char *buf_reserve(struct buf *buf, size_t most)
{
    if (!buf->data || buf->cap - buf->len <= most)
        buf_grow(buf, most);
    return buf->data + buf->len;
}

static inline void buf_end_at(struct buf *buf, char *end)
{
    buf->len = (size_t)(end - buf->data);
    *end = '\0';
}

static inline void buf_add(struct buf *buf, const void *bytes, size_t len)
{
    char *at = buf_reserve(buf, len);
    memcpy(at, bytes, len);
    buf_end_at(buf, at + len);
}

static inline void buf_add_char(struct buf *buf, char byte)
{
    buf_add(buf, &byte, 1);
}

static inline void buf_add_text(struct buf *buf, const char *text)
{
    buf_add(buf, text, strlen(text));
}

/* The contents as a string, never NULL. */
static inline const char *buf_text(const struct buf *buf)
{
    return buf->data ? buf->data : "";
}

void buf_add_int(struct buf *buf, int64_t number);
PRINTF_LIKE(2, 3) void buf_printf(struct buf *buf, const char *format, ...);
PRINTF_LIKE(2, 0) void buf_vprintf(struct buf *buf, const char *format, va_list arguments);

/* Removes the first `len` bytes. */
void buf_consume(struct buf *buf, size_t len);
/* Keeps the first `len` bytes. */
void buf_truncate(struct buf *buf, size_t len);
void buf_swap(struct buf *a, struct buf *b);
/* Empties it and keeps the memory. */
void buf_clear(struct buf *buf);
/* Empties it and returns the memory; it can be used again. */
void buf_free(struct buf *buf);

#endif
