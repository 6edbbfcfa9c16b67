#include "cluster/mark.h"

#include <stdlib.h>

struct entry {
    uint64_t request, parcel;
};

static struct entry *entry_at(const struct mark *mark, size_t index)
{
    return (struct entry *)(void *)mark->entries.data + index;
}

static size_t count(const struct mark *mark)
{
    return mark->entries.len / sizeof(struct entry);
}

void mark_add(struct mark *mark, uint64_t request, uint64_t parcel)
{
    buf_add(&mark->entries, &(struct entry){request, parcel}, sizeof(struct entry));
    mark->has_changed = true;
}

bool mark_has_lost(const struct mark *mark, uint64_t request)
{
    for (size_t i = 0; i < count(mark); i++)
        if (entry_at(mark, i)->request == request && entry_at(mark, i)->parcel == MARK_LOST)
            return true;
    return false;
}

static void drop_parcels(struct mark *mark, uint64_t first, uint64_t last)
{
    size_t kept = 0;
    for (size_t i = 0; i < count(mark); i++)
        if (entry_at(mark, i)->parcel < first || entry_at(mark, i)->parcel > last)
            *entry_at(mark, kept++) = *entry_at(mark, i);
    if (kept == count(mark))
        return;
    buf_truncate(&mark->entries, kept * sizeof(struct entry));
    mark->has_changed = true;
}

void mark_confirm(struct mark *mark, uint64_t parcels)
{
    drop_parcels(mark, 0, parcels);
}

void mark_lose_all(struct mark *mark)
{
    for (size_t i = 0; i < count(mark); i++)
        entry_at(mark, i)->parcel = MARK_LOST;
}

void mark_forget_lost(struct mark *mark)
{
    drop_parcels(mark, MARK_LOST, MARK_LOST);
}

void mark_write(const struct mark *mark, struct buf *out)
{
    for (size_t i = 0; i < count(mark); i++) {
        if (i > 0)
            buf_add_char(out, ' ');
        buf_add_int(out, (int64_t)entry_at(mark, i)->request);
    }
}

void mark_read(struct mark *mark, const char *text)
{
    char *end = NULL;
    for (uint64_t request; (request = strtoull(text, &end, 10)) > 0; text = end)
        mark_add(mark, request, MARK_LOST);
    mark->has_changed = false;
}
