/* The sentences that tell what has just happened in a round of Landlord. */
#ifndef GAMES_LANDLORD_NOTES_H
#define GAMES_LANDLORD_NOTES_H

#include "games/landlord/landlord.h"

void landlord_add_notes(const struct landlord *round, struct view *view);

#endif
