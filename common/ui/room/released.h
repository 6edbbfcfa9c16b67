/* The fallback for a server of the first release, which says less than the interface needs. All
 * that the interface would otherwise have to guess is guessed here, and nowhere else. */
#ifndef UI_ROOM_RELEASED_H
#define UI_ROOM_RELEASED_H

#include "proto/json_read.h"

/* Adds to a message, which may be NULL, the members that a later server would have sent. */
void released_complete(cJSON *message);

#endif
