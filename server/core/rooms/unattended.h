/* The rooms in which nobody is connected, in the order in which they would make way for others. */
#ifndef CORE_ROOMS_UNATTENDED_H
#define CORE_ROOMS_UNATTENDED_H

#include "core/rooms/room.h"

/* After someone comes or goes. */
void unattended_update(struct room *room);
void unattended_forget(struct room *room);
/* Of the rooms made from one address, or with NULL from any. NULL if all are attended. */
struct room *unattended_longest(const struct core *core, const struct address *address);

#endif
