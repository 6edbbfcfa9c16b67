#include "core/rooms/unattended.h"

void unattended_forget(struct room *room)
{
    list_remove(&room->core->unattended, &room->unattended.in_core);
    if (room->origin)
        list_remove(&room->origin->unattended, &room->unattended.in_origin);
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
    list_append(&room->core->unattended, &unattended->in_core, room);
    if (room->origin)
        list_append(&room->origin->unattended, &unattended->in_origin, room);
}

struct room *unattended_longest(const struct core *core, const struct origin *origin)
{
    return list_first(origin ? &origin->unattended : &core->unattended);
}
