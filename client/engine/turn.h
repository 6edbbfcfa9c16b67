/* What an engine is asked: a round so far, and the time that there is for its next move. */
#ifndef CLIENT_ENGINE_TURN_H
#define CLIENT_ENGINE_TURN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buf.h"
#include "base/vec.h"
#include "proto/json_read.h"

enum { TURN_SIDES = 2, TURN_MOVE_SIZE = 24 };

enum pace {
    PACE_FREE,     /* no clock, or days for a move */
    PACE_PER_MOVE, /* time that is not used is not kept */
    PACE_BANKED,   /* one store of time for the round */
};

struct turn {
    const char *room;
    int64_t round;
    const cJSON *options;    /* of the game */
    const char *setup;       /* empty for the usual starting position */
    const struct vec *moves; /* as the server spells them */
    const cJSON *legal;      /* the first of a list of strings */
    const char *side;        /* the name of ours */

    enum pace pace;
    int64_t own_ms, other_ms;         /* what the clocks show now */
    int64_t initial_ms, increment_ms; /* if it is banked */
    int64_t limit_ms;                 /* the longest that this move may take */
};

/* The longest that a move may take, with time to spare for it to reach the server. `move_time_ms`
 * is the user's limit, or 0. */
int64_t turn_limit_ms(const struct turn *turn, int64_t move_time_ms);

/* A note of the round up to its first `count` moves, by which it is recognised later. */
void turn_note(const struct turn *turn, size_t count, struct buf *note);
void turn_note_move(const char *move, struct buf *note);
bool turn_is_noted(const struct turn *turn, size_t count, const struct buf *note);

#endif
