/* The open tournaments as a whole: how they follow rooms and players, and a restart. */
#ifndef CORE_TOURNAMENTS_TOURNAMENTS_H
#define CORE_TOURNAMENTS_TOURNAMENTS_H

#include "core/rooms/observer.h"

extern const struct room_observer tournaments_observer;

/* As core_restore_tournament. */
const char *tournaments_restore(struct core *core, const char *body, const char *parts);
/* For each room once all is restored, before it runs. False if nobody is left to manage it. */
bool tournaments_reclaim(struct room *room);
/* After the rooms have run. */
void tournaments_resume(struct core *core);
void tournaments_free(struct core *core);

/* How many were made from that address. */
size_t tournaments_count_from(const struct core *core, const char *address);
/* Cancels one of the address that has the most, if that is more than `address` would then have: one
 * that has not started, or else one past SAFE_ONCE_STARTED. False if there is none such. */
bool tournaments_make_way(struct core *core, const char *address);
/* Whether the player is entered in one, and so keeps their name while away. */
bool tournaments_have_entered(const struct player *player);

#endif
