/* A kind of request is a row of data that says who may make it, when, and with what fields. One
 * gate checks all that, so a handler sees only requests that are in order. */
#ifndef CORE_DISPATCH_REQUEST_H
#define CORE_DISPATCH_REQUEST_H

#include "core/rooms/room.h"
#include "core/wire/field.h"

struct call;

/* There is no default: a row that names none is refused to everyone. */
enum role {
    ROLE_ANYONE = 1,
    ROLE_STRANGER, /* not logged in */
    ROLE_USER,     /* logged in, as are the rest */
    ROLE_ACCOUNT,
    ROLE_OPERATOR,
    ROLE_MEMBER, /* in the request's room, as are the rest */
    ROLE_SEATED,
    ROLE_HOST,
};

enum phase {
    PHASE_ANY,
    PHASE_BETWEEN, /* no round is running */
    PHASE_PLAYING, /* one is, and the caller's team is still in it */
    PHASE_OWN_TURN,
};

/* An array of these ends with one that has no name. */
struct request {
    const char *name;
    enum role role;
    enum phase phase;
    const struct field *fields;
    enum setting_use settings; /* optional: it also takes the settings that have this use */
    /* Optional, for a request that names a room: why nobody may make it there now, or NULL. The
     * gate refuses it with that sentence. */
    const char *(*barred)(const struct room *room);
    /* Optional: whether the room's `may` should list it. This refuses nothing: it is for a request
     * whose handler has rules of its own. */
    bool (*offered)(const struct room *room);
    /* Adds what `ok` carries to `reply`; or refuses, having changed nothing; or waits. */
    bool (*handle)(struct call *call);
    /* Optional: hears of each refusal, the gate's too. */
    void (*refused)(const struct call *call);
};

#define FIELDS(...) ((const struct field[]){__VA_ARGS__, {0}})
#define GAME_FIELDS NEEDS("game", FIELD_STRING), MAY("options", FIELD_OBJECT)
#define SETUP_FIELD MAY("setup", FIELD_STRING)
#define ROOM_FIELD NEEDS("room", FIELD_ROOM)
#define SEQ_FIELD MAY("seq", INT_FROM(INT64_MIN, INT64_MAX))

/* All of a request's fields, for which it may use `set`. */
const struct field *request_fields(const struct request *request, struct field_set *set);
/* Whether its first field is an open room. */
static inline bool request_names_room(const struct request *request)
{
    return request->fields && request->fields[0].type == FIELD_ROOM;
}

/* The table is a list of topics that ends with NULL, each an array of rows. These give NULL for
 * none. */
const struct request *request_find(const struct request *const *table, const char *name);
const struct request *request_at(const struct request *const *table, size_t index);

#endif
