#include "core/rooms/room_id.h"

#include "base/text.h"
#include "core/runtime/driver.h"
#include "games/registry.h"

#define SERIAL_SETTING "room_serial"

enum {
    BASE = sizeof READABLE_ALPHABET - 1,
    PUBLIC_ID_LEN = 6,
    PRIVATE_ID_LEN = 13, /* 64 bits */
    FIRST_SERIAL_BELOW = 100000000,
};

bool room_id_is_code(const char *id)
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
    if (core->rooms.serial == 0)
        core->rooms.serial = (int64_t)(driver_random(core) % FIRST_SERIAL_BELOW);
    buf_add_int(driver_begin_record(core), ++core->rooms.serial);
    driver_end_record(core, RECORD_SETTING, SERIAL_SETTING);
    return core->rooms.serial;
}

bool room_id_restore(struct core *core, const char *key, const char *body)
{
    return strcmp(key, SERIAL_SETTING) == 0 && text_to_int(body, 0, INT64_MAX, &core->rooms.serial);
}

int64_t room_id_make(struct core *core, bool is_private, char id[ROOM_ID_MAX_LEN + 1])
{
    if (is_private) {
        driver_random_text(core, id, PRIVATE_ID_LEN);
        return 0;
    }
    do /* the archive could not tell such a room's rounds from the game's */
        spell_serial(next_serial(core), id);
    while (registry_find(id));
    return core->rooms.serial;
}
