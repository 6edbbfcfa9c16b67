#include "store/sqlite/steps/unapplied.h"

struct save {
    player_id id;
    int64_t position;
};

void unsettled_free(struct unsettled *unsettled)
{
    buf_free(&unsettled->saves);
}

void unsettled_add(struct unsettled *unsettled, player_id id, int64_t position)
{
    buf_add(&unsettled->saves, &(struct save){.id = id, .position = position}, sizeof(struct save));
}

static struct save save_at(const struct unsettled *unsettled, size_t offset)
{
    struct save save;
    memcpy(&save, unsettled->saves.data + offset, sizeof save);
    return save;
}

static size_t offset_after(const struct unsettled *unsettled, int64_t position)
{
    size_t offset = unsettled->saves.len;
    while (offset > 0 && save_at(unsettled, offset - sizeof(struct save)).position > position)
        offset -= sizeof(struct save);
    return offset;
}

void unsettled_forget_up_to(struct unsettled *unsettled, int64_t position)
{
    buf_consume(&unsettled->saves, offset_after(unsettled, position));
}

static void spare(struct proposed_guests *guests, player_id id)
{
    for (size_t i = 0; i < guests->count; i++)
        if (guests->ids[i] == id)
            guests->ids[i] = guests->ids[--guests->count];
}

void unsettled_spare(const struct unsettled *unsettled, int64_t position,
                     struct proposed_guests *guests)
{
    size_t offset = offset_after(unsettled, position);
    for (; offset < unsettled->saves.len; offset += sizeof(struct save))
        spare(guests, save_at(unsettled, offset).id);
}
