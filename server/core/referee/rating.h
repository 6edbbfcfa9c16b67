/* What a rated round does to ratings.
 *
 * A round is one Glicko-2 period. Each player has one game in it against every other team, won,
 * drawn or lost by their places, and a team stands in as one opponent with its members' mean rating
 * and root-mean-square deviation. Whoever left before the end takes a loss, but no gain.
 * With `round` rotation only those who made a move count, and if some team made none, nobody does.
 */
#ifndef CORE_REFEREE_RATING_H
#define CORE_REFEREE_RATING_H

#include "core/rooms/room.h"

/* For a round that has just ended. Of those that are void, only an aborted one. */
void rating_apply(struct room *room);

#endif
