#include "core/opening.h"

#include "base/text.h"
#include "core/lobby.h"
#include "core/referee.h"
#include "core/unattended.h"

#define SERIAL_SETTING "room_serial"

enum {
    BASE = sizeof READABLE_ALPHABET - 1,
    PUBLIC_ID_LEN = 6,
    PRIVATE_ID_LEN = 13, /* 64 bits */
    FIRST_SERIAL_BELOW = 100000000,
};

bool opening_is_code(const char *id)
{
    return strlen(id) >= PRIVATE_ID_LEN;
}

/* A serial number in a readable base, and so never reused. Each digit is offset by those before it,
 * which keeps ids distinct while neighbours differ throughout: a typo seldom names another room. */
static void spell_serial(int64_t serial, char *id)
{
    size_t len = 0;
    uint64_t offset = 0;
    for (; serial > 0 || len < PUBLIC_ID_LEN; serial /= BASE) {
        uint64_t digit = (uint64_t)(serial % BASE);
        id[len++] = READABLE_ALPHABET[(digit + offset % BASE) % BASE];
        offset = rng_mix(offset + digit + 1);
    }
    id[len] = '\0';
}

/* Counting from a random start keeps servers from using each other's ids. */
static int64_t next_serial(struct core *core)
{
    if (core->room_serial == 0)
        core->room_serial = (int64_t)(world_random(core) % FIRST_SERIAL_BELOW);
    buf_add_int(world_begin_record(core), ++core->room_serial);
    world_end_record(core, RECORD_SETTING, SERIAL_SETTING);
    return core->room_serial;
}

bool opening_restore(struct core *core, const char *key, const char *body)
{
    return strcmp(key, SERIAL_SETTING) == 0 && text_to_int(body, 0, INT64_MAX, &core->room_serial);
}

bool opening_has_place(const struct player *player, struct refusal *refusal)
{
    return player->memberships.count < MAX_ROOMS_BY_PLAYER ||
           refuse(refusal, CODE_TOO_MANY, "You are in %d rooms; leave one first.",
                  MAX_ROOMS_BY_PLAYER);
}

/* Of those from one address, or with NULL from any. */
static bool close_longest_unattended(struct core *core, const struct origin *origin)
{
    struct room *room = unattended_longest(core, origin);
    if (!room)
        return false;
    WORLD_LOG(core, LOG_LEVEL_INFO, "room_evicted", "room", room_name_for_log(room));
    referee_close(room, "closed");
    return true;
}

static bool make_space(struct session *session, struct refusal *refusal)
{
    struct core *core = session->core;
    if (!session->trusted && session->origin->rooms >= MAX_ROOMS_BY_ADDRESS &&
        !close_longest_unattended(core, session->origin))
        return refuse(refusal, CODE_TOO_MANY, "Your address has %d rooms open; leave one first.",
                      MAX_ROOMS_BY_ADDRESS);
    return core->rooms.count < core->config.max_rooms || close_longest_unattended(core, NULL) ||
           refuse(refusal, CODE_TOO_MANY, "The server has no space for another room; try later.");
}

struct room *opening_create(struct session *session, const struct variant *variant,
                            const struct settings *settings, struct refusal *refusal)
{
    struct core *core = session->core;
    if (!opening_has_place(session->player, refusal) || !make_space(session, refusal))
        return NULL;

    char id[ROOM_ID_MAX_LEN + 1];
    int64_t serial = 0;
    if (settings->is_private) {
        world_random_text(core, id, PRIVATE_ID_LEN);
    } else {
        serial = next_serial(core);
        spell_serial(serial, id);
    }
    struct room *room = room_new(core, id, variant, settings);
    if (!session->trusted)
        room_set_origin(room, session->origin->address);
    room_add_member(room, session->player);
    lobby_add(room, serial);
    return room;
}
