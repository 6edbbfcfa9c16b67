/* What has kept a team from moving, which a round that it then loses keeps as the reason. */
#ifndef CORE_ROOMS_FAULTS_H
#define CORE_ROOMS_FAULTS_H

#include "core/rooms/room.h"

/* It replaces the team's earlier one of that kind. */
void faults_add(struct round *round, const struct round_fault *fault);
/* Of a member with a seat in a running round. The texts may be anyone's. */
void faults_note_refusal(const struct member *member, const char *move, const char *message);
/* Of each team in a bit mask whose player is away. */
void faults_note_absences(struct room *room, unsigned teams);
/* The team has moved, or has not lost. */
void faults_clear(struct round *round, size_t team);

#endif
