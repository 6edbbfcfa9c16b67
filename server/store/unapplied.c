#include "store/unapplied.h"

struct save {
    player_id id;
    int64_t position;
};

void unapplied_free(struct unapplied *unapplied)
{
    buf_free(&unapplied->saves);
}

void unapplied_add(struct unapplied *unapplied, player_id id, int64_t position)
{
    buf_add(&unapplied->saves, &(struct save){.id = id, .position = position}, sizeof(struct save));
}

static struct save save_at(const struct unapplied *unapplied, size_t offset)
{
    struct save save;
    memcpy(&save, unapplied->saves.data + offset, sizeof save);
    return save;
}

static size_t offset_after(const struct unapplied *unapplied, int64_t position)
{
    size_t offset = unapplied->saves.len;
    while (offset > 0 && save_at(unapplied, offset - sizeof(struct save)).position > position)
        offset -= sizeof(struct save);
    return offset;
}

void unapplied_forget_up_to(struct unapplied *unapplied, int64_t position)
{
    buf_consume(&unapplied->saves, offset_after(unapplied, position));
}

static void spare(struct proposed_guests *guests, player_id id)
{
    for (size_t i = 0; i < guests->count; i++)
        if (guests->ids[i] == id)
            guests->ids[i] = guests->ids[--guests->count];
}

void unapplied_spare(const struct unapplied *unapplied, int64_t position,
                     struct proposed_guests *guests)
{
    size_t offset = offset_after(unapplied, position);
    for (; offset < unapplied->saves.len; offset += sizeof(struct save))
        spare(guests, save_at(unapplied, offset).id);
}
