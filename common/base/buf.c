#include "base/buf.h"

#include <assert.h>
#include <stdio.h>

#include "base/alloc.h"

enum { SMALLEST_CAPACITY = 64 };

void buf_grow(struct buf *buf, size_t extra)
{
    size_t needed = buf->len + extra + 1;
    if (buf->data && needed <= buf->cap)
        return;
    buf->cap = MAX(needed, MAX(buf->cap * 2, (size_t)SMALLEST_CAPACITY));
    buf->data = alloc_resize(buf->data, buf->cap, 1);
    buf->data[buf->len] = '\0';
}

void buf_add_int(struct buf *buf, int64_t number)
{
    char *end = buf_reserve(buf, strlen("-9223372036854775808"));
    if (number < 0)
        *end++ = '-';
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (uint64_t rest = size; rest >= 10; rest /= 10)
        end++;
    buf_end_at(buf, ++end);
    do {
        *--end = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
}

void buf_vprintf(struct buf *buf, const char *format, va_list arguments)
{
    va_list measuring;
    va_copy(measuring, arguments);
    int len = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    assert(len >= 0);

    buf_grow(buf, (size_t)len);
    vsnprintf(buf->data + buf->len, (size_t)len + 1, format, arguments);
    buf->len += (size_t)len;
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(buf, format, arguments);
    va_end(arguments);
}

void buf_consume(struct buf *buf, size_t len)
{
    assert(len <= buf->len);
    if (len == 0)
        return;
    buf->len -= len;
    memmove(buf->data, buf->data + len, buf->len + 1);
}

void buf_truncate(struct buf *buf, size_t len)
{
    assert(len <= buf->len);
    buf->len = len;
    if (buf->data)
        buf->data[len] = '\0';
}

void buf_swap(struct buf *a, struct buf *b)
{
    struct buf was_a = *a;
    *a = *b;
    *b = was_a;
}

void buf_clear(struct buf *buf)
{
    buf_truncate(buf, 0);
}

void buf_free(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}
