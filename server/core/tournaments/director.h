/* Runs a tournament: starts it, pairs each stage, opens and closes its boards, and ends it. What is
 * due follows from what is stored, so after a restart it simply looks again. Whatever changes a
 * tournament ends by calling director_run, or from within a room's own work, director_wake. */
#ifndef CORE_TOURNAMENTS_DIRECTOR_H
#define CORE_TOURNAMENTS_DIRECTOR_H

#include "core/tournaments/tournament.h"

/* It frees one that is over. */
void director_run(struct tournament *tournament);
/* Has it run soon, within its organiser's fair share. */
void director_wake(struct tournament *tournament);

/* These two are followed by director_run. */
void director_start(struct tournament *tournament);
void director_cancel(struct tournament *tournament, const char *note);

#endif
