/* Tells clients which requests each role may make in a room, from the same rows that the gate
 * reads. */
#ifndef CORE_DISPATCH_MAY_H
#define CORE_DISPATCH_MAY_H

#include "core/rooms/observer.h"

/* It adds `may` to the `room` event. */
extern const struct room_observer may_observer;

#endif
