/* Who manages a room, and what becomes of it when its people are not there. Code asks a room's
 * policy these questions, and never which policy it is. */
#ifndef CORE_ROOMS_POLICY_H
#define CORE_ROOMS_POLICY_H

#include <stdbool.h>

enum policy_name {
    POLICY_HOSTED, /* made by a player, a challenge or a pairing */
    POLICY_SLOW,   /* the same, for rounds over days */
    POLICY_BOARD,  /* made by the server, as for a tournament */
    POLICY_SLOW_BOARD,
};

struct policy {
    const char *name; /* as stored */
    /* One of its people manages it, and it closes when the last leaves. Otherwise whatever made it
     * starts its rounds and closes it. */
    bool has_host;
    bool seats_reserved; /* for those whom it was made for: nobody joins or changes teams */
    bool is_contest;     /* as in a rated room, its players get no hints, takebacks or coaching */
    /* Its people are expected to be there: a seat is lost by being away, or silent, for too long.
     * Otherwise their turns and votes wait for them, and its news is kept for their return. */
    bool absence_forfeits;
    bool evictable; /* while unattended, it makes way for a new one */
    bool is_slow;   /* it counts toward the limits of such rooms, and not toward --max-rooms */
};

const struct policy *policy_of(enum policy_name name);
/* NULL if there is none of that name. */
const struct policy *policy_find(const char *name);

#endif
