/* Withdraws a player's exclusive seek and challenges when a live round with a clock begins for
 * them. */
#ifndef CORE_LOBBY_EXCLUSIVE_H
#define CORE_LOBBY_EXCLUSIVE_H

#include "core/rooms/observer.h"

extern const struct room_observer exclusive_observer;

#endif
