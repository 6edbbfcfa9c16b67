#include "core/runtime/paging.h"

#include "core/api/limits.h"
#include "proto/json_write.h"

static int64_t serial_at(const struct vec *pages, size_t index)
{
    const struct listing *listing = pages->items[index];
    return listing->serial;
}

static size_t first_after(const struct vec *pages, int64_t serial)
{
    size_t low = 0;
    for (size_t high = pages->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (serial_at(pages, middle) <= serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void paging_add(struct vec *pages, struct listing *listing)
{
    vec_insert(pages, first_after(pages, listing->serial), listing);
}

void paging_remove(struct vec *pages, const struct listing *listing)
{
    for (size_t i = first_after(pages, listing->serial - 1);
         i < pages->count && serial_at(pages, i) == listing->serial; i++)
        if (pages->items[i] == listing) {
            vec_remove(pages, i);
            return;
        }
}

void paging_write(const struct vec *pages, int64_t after, const char *key,
                  void (*write)(struct listing *listing, const void *context, struct buf *out),
                  const void *context, struct buf *out)
{
    size_t first = first_after(pages, after);
    size_t end = MIN(first + PAGE_ROWS, pages->count);
    json_array(out, key);
    for (size_t i = first; i < end; i++) {
        json_object(out, NULL);
        write(pages->items[i], context, out);
        json_end_object(out);
    }
    json_end_array(out);
    if (end < pages->count)
        paging_write_next(serial_at(pages, end - 1), out);
}

void paging_write_next(int64_t after, struct buf *out)
{
    json_key(out, "next");
    buf_add_char(out, '"');
    buf_add_int(out, after);
    buf_add_char(out, '"');
}
