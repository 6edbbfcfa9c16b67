#include "core/rooms/unattended.h"

void unattended_forget(struct room *room)
{
    list_remove(&room->core->rooms.unattended, &room->unattended.in_core);
    if (room->address)
        list_remove(&room->address->unattended, &room->unattended.in_address);
}

void unattended_update(struct room *room)
{
    struct unattended *unattended = &room->unattended;
    bool attended = room_is_attended(room);
    if (attended || unattended->spared_until_ms <= room->core->now.ms)
        unattended->spared_until_ms = 0;
    bool listed = room->policy->evictable && !attended && !unattended->spared_until_ms;
    if (listed != (unattended->since_s != 0)) {
        unattended->since_s = listed ? room->core->now.unix_s : 0;
        room->changes |= CHANGED_RECORD;
    }
    if (!listed) {
        unattended_forget(room);
        return;
    }
    list_append(&room->core->rooms.unattended, &unattended->in_core, room);
    if (room->address)
        list_append(&room->address->unattended, &unattended->in_address, room);
}

struct room *unattended_longest(const struct core *core, const struct address *address)
{
    return list_first(address ? &address->unattended : &core->rooms.unattended);
}
