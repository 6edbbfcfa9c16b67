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

bool room_create_may_be_slow(const struct player *player, struct refusal *refusal)
{
    size_t count = 0;
    LIST_EACH (struct member, member, &player->memberships, of_player)
        count += member->room->policy->is_slow && (member->teams || member == member->room->host);
    return count < MAX_SLOW_BY_PLAYER ||
           refuse(refusal, CODE_TOO_MANY,
                  "%s is in %d rooms with a clock of days, which is the limit.", player->name,
                  MAX_SLOW_BY_PLAYER);
}

bool room_create_may_enter(const struct player *player, struct refusal *refusal)
{
    return player->memberships.count < MAX_ROOMS_BY_PLAYER ||
           refuse(refusal, CODE_TOO_MANY, "You are in %d rooms; leave one first.",
                  MAX_ROOMS_BY_PLAYER);
}

const struct policy *room_create_policy(const struct settings *settings)
{
    return policy_of(settings->clock.over_days ? POLICY_SLOW : POLICY_HOSTED);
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

static bool server_has_space(const struct core *core, const struct policy *policy)
{
    size_t slow = core->rooms.slow_count;
    return policy->is_slow ? slow < MAX_SLOW_ROOMS
                           : core->rooms.by_id.count - slow < core->config.max_rooms;
}

static bool address_has_space(const struct address *address)
{
    return !address || address->rooms < MAX_ROOMS_BY_ADDRESS;
}

bool room_create_make_space(struct core *core, const struct policy *policy, struct refusal *refusal)
{
    return server_has_space(core, policy) ||
           (!policy->is_slow && close_longest_unattended(core, NULL)) ||
           refuse(refusal, CODE_TOO_MANY, "The server has no space for another room; try later.");
}

static bool make_space_by_address(struct core *core, const struct address *address,
                                  struct refusal *refusal)
{
    return address_has_space(address) || close_longest_unattended(core, address) ||
           refuse(refusal, CODE_TOO_MANY, "Your address has %d rooms open; leave one first.",
                  MAX_ROOMS_BY_ADDRESS);
}

bool room_create_find_space(struct core *core, const struct policy *policy, const char *payer,
                            bool may_evict)
{
    const struct address *address = map_get(&core->runtime.addresses, payer);
    if (!may_evict)
        return address_has_space(address) && server_has_space(core, policy);
    struct refusal unheard = {0};
    bool found = make_space_by_address(core, address, &unheard) &&
                 room_create_make_space(core, policy, &unheard);
    buf_free(&unheard.message);
    return found;
}

struct room *room_create_for(struct session *session, const struct variant *variant,
                             const struct settings *settings, struct refusal *refusal)
{
    const struct policy *policy = room_create_policy(settings);
    if (!room_create_may_enter(session->player, refusal) ||
        (policy->is_slow && !room_create_may_be_slow(session->player, refusal)) ||
        !make_space_by_address(session->core, session->trusted ? NULL : session->address,
                               refusal) ||
        !room_create_make_space(session->core, policy, refusal))
        return NULL;
    struct room *room = room_create(session->core, variant, settings, policy);
    if (!session->trusted)
        room_set_address(room, session->address->name);
    room_add_member(room, session->player);
    return room;
}
