/* How the layers above rooms, such as the lobby, follow them without rooms knowing of those layers.
 * core.c has the list of observers. */
#ifndef CORE_ROOMS_OBSERVER_H
#define CORE_ROOMS_OBSERVER_H

#include "core/runtime/core_state.h"

struct player;
struct room;

/* Each is optional. */
struct room_observer {
    void (*opened)(struct room *room);  /* or restored */
    void (*changed)(struct room *room); /* in what its `room` event says */
    void (*round_began)(struct room *room);
    void (*round_ended)(struct room *room);
    void (*closed)(struct room *room);
    void (*player_moved)(const struct player *player); /* into a room, or out of one */
    void (*player_arrived)(struct player *player);     /* and has been sent their rooms */
    void (*player_departed)(struct player *player);
    void (*player_quitting)(struct player *player); /* for good, and about to leave every room */
    void (*add_to_event)(const struct room *room, struct buf *out);
};

/* Calls that function of each observer that has it. */
#define OBSERVERS_TELL(core, function, ...)                                                        \
    for (const struct room_observer *const *observer = (core)->observers; *observer; observer++)   \
        if ((*observer)->function)                                                                 \
    (*observer)->function(__VA_ARGS__)

#endif
