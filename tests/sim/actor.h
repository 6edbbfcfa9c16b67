/* A scripted player, who knows only what their connection has been sent and what the others tell
 * them: their names, and the ids of rooms. */
#ifndef TESTS_SIM_ACTOR_H
#define TESTS_SIM_ACTOR_H

#include "tests/sim/rig.h"

enum { CAST_MAX_ACTORS = 12, CAST_RUMOURS = 6, ADDRESS_TEXT_SIZE = 24 };

struct actor {
    struct cast *cast;
    const char *nickname; /* what they ask to be called, mostly */
    char address[ADDRESS_TEXT_SIZE];
    char token[TOKEN_MAX_LEN + 1], old_token[TOKEN_MAX_LEN + 1];
    char password[PASSWORD_MAX_BYTES + 1]; /* empty unless they have registered */
    char culprit[NAME_MAX_LEN + 1];        /* whom an operator last muted or banned */
    char organised[ROOM_ID_MAX_LEN + 1];   /* their latest tournament */

    struct channel *channel; /* NULL while disconnected */
    struct picture picture;
    struct vec asked; /* requests that have had no reply, oldest first */
    int64_t requests;
    int64_t busy_until_ms;
};

/* Each seed has its own tastes, so that what is rare in one run is common in another. */
struct tastes {
    const struct game *game;
    int64_t team_size;
    bool round_rotation, clocks, series, rated, tournaments;
    size_t calm;         /* the odds against doing anything but play on */
    uint64_t left_alone; /* a bit for each row of the script that nobody uses */
};

struct cast {
    struct rig *rig;
    struct rng rng;
    struct tastes tastes;
    size_t count;
    struct actor actors[CAST_MAX_ACTORS];
    char rumours[CAST_RUMOURS][ROOM_ID_MAX_LEN + 1]; /* rooms that someone has made or seen */
    size_t rumours_heard;
    char seek[ROOM_ID_MAX_LEN + 1];       /* one that someone has seen listed */
    char tournament[ROOM_ID_MAX_LEN + 1]; /* the latest that anyone has made */
    bool tournament_is_on;                /* as far as anyone has heard */
};

void cast_init(struct cast *cast, struct rig *rig, uint64_t seed);
void cast_free(struct cast *cast);

/* Reads what has arrived, and does one thing about it. */
void actor_act(struct actor *actor);

#endif
