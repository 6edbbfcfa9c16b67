/* What one connection has been told. An actor keeps one to play from, and the witness another to
 * check against. */
#ifndef TESTS_SIM_PICTURE_H
#define TESTS_SIM_PICTURE_H

#include "base/vec.h"
#include "proto/json_read.h"
#include "proto/wire.h"

/* The latest of a room. Either event may be NULL. */
struct sight {
    char id[ROOM_ID_MAX_LEN + 1];
    cJSON *room, *state;
    int64_t room_ms, state_ms;        /* when they came */
    int64_t turn_ms;                  /* when the turn was seen to begin, or 0 */
    int64_t asked_ms, asked_until_ms; /* `turn_ms` and the end of its own latest turn */
    bool unbroken;                    /* `state` came to a seat, so no later one will be skipped */
    int ratings;                      /* `rating` events since the round began */
};

/* A zeroed one is not logged in. */
struct picture {
    char name[NAME_MAX_LEN + 1];
    char token[TOKEN_MAX_LEN + 1];
    bool is_account;
    cJSON *ignored; /* the last reply that listed them */
    struct vec sights;
};

void picture_clear(struct picture *picture);
/* Takes in a message, and frees it in time. `request` is what it answers, or NULL for an event. */
void picture_take(struct picture *picture, cJSON *message, const cJSON *request, int64_t now_ms);
/* NULL unless in that room. */
struct sight *picture_sight(const struct picture *picture, const char *id);

/* A bit for each team on which `name` has a seat. */
unsigned sight_teams(const struct sight *sight, const char *name);

#endif
