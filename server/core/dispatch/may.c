#include "core/dispatch/may.h"

#include "core/dispatch/request.h"
#include "proto/json_write.h"

enum audience { FOR_ANYONE, FOR_PLAYER, FOR_MOVER, FOR_HOST, FOR_NOBODY };

static enum audience audience_of(const struct request *row)
{
    switch (row->role) {
    case ROLE_USER:
    case ROLE_MEMBER:
        return FOR_ANYONE;
    case ROLE_SEATED:
        return row->phase == PHASE_OWN_TURN ? FOR_MOVER : FOR_PLAYER;
    case ROLE_HOST:
        return FOR_HOST;
    default:
        return FOR_NOBODY;
    }
}

static bool is_allowed(const struct request *row, const struct room *room)
{
    if (!row->offered && !request_names_room(row))
        return false;
    if (row->phase != PHASE_ANY && (row->phase == PHASE_BETWEEN) == room_is_playing(room))
        return false;
    return !(row->barred && row->barred(room)) && (!row->offered || row->offered(room));
}

static void write_may(const struct room *room, struct buf *out)
{
    enum { MOST = 16 };
    static const char *const keys[] = {"anyone", "player", "mover", "host"};
    const char *names[FOR_NOBODY][MOST + 1];
    size_t counts[FOR_NOBODY] = {0};
    for (const struct request *const *topic = room->core->requests; *topic; topic++)
        for (const struct request *row = *topic; row->name; row++) {
            enum audience audience = audience_of(row);
            if (audience != FOR_NOBODY && counts[audience] < MOST && is_allowed(row, room))
                names[audience][counts[audience]++] = row->name;
        }

    json_object(out, "may");
    for (enum audience audience = 0; audience < FOR_NOBODY; audience++) {
        names[audience][counts[audience]] = NULL;
        if (counts[audience] > 0)
            json_strings(out, keys[audience], names[audience]);
    }
    json_end_object(out);
}

const struct room_observer may_observer = {.add_to_event = write_may};
