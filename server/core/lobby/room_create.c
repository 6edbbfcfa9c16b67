#include "core/lobby/room_create.h"

#include "core/referee/referee.h"
#include "core/rooms/observer.h"
#include "core/rooms/room_id.h"
#include "core/rooms/unattended.h"
#include "core/runtime/driver.h"

struct room *room_create(struct core *core, const struct variant *variant,
                         const struct settings *settings, const struct policy *policy)
{
    char id[ROOM_ID_MAX_LEN + 1];
    int64_t serial = room_id_make(core, settings->is_private, id);
    struct room *room = room_new(core, id, variant, settings, policy);
    room->listing.serial = serial;
    OBSERVERS_TELL(core, opened, room);
    return room;
}

bool room_create_may_enter(const struct player *player, struct refusal *refusal)
{
    return player->memberships.count < MAX_ROOMS_BY_PLAYER ||
           refuse(refusal, CODE_TOO_MANY, "You are in %d rooms; leave one first.",
                  MAX_ROOMS_BY_PLAYER);
}

/* Of those from one address, or with NULL from any. */
static bool close_longest_unattended(struct core *core, const struct address *address)
{
    struct room *room = unattended_longest(core, address);
    if (!room)
        return false;
    DRIVER_LOG(core, LOG_LEVEL_INFO, "room_evicted", "room", room_name_for_log(room));
    referee_close(room, "closed");
    return true;
}

static bool make_space(struct session *session, struct refusal *refusal)
{
    struct core *core = session->core;
    if (!session->trusted && session->address->rooms >= MAX_ROOMS_BY_ADDRESS &&
        !close_longest_unattended(core, session->address))
        return refuse(refusal, CODE_TOO_MANY, "Your address has %d rooms open; leave one first.",
                      MAX_ROOMS_BY_ADDRESS);
    return core->rooms.by_id.count < core->config.max_rooms ||
           close_longest_unattended(core, NULL) ||
           refuse(refusal, CODE_TOO_MANY, "The server has no space for another room; try later.");
}

struct room *room_create_for(struct session *session, const struct variant *variant,
                             const struct settings *settings, struct refusal *refusal)
{
    if (!room_create_may_enter(session->player, refusal) || !make_space(session, refusal))
        return NULL;
    struct room *room = room_create(session->core, variant, settings, policy_of(POLICY_HOSTED));
    if (!session->trusted)
        room_set_address(room, session->address->name);
    room_add_member(room, session->player);
    return room;
}
