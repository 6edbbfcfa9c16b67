/* The checks that every request passes before its handler sees it. */
#ifndef CORE_DISPATCH_GATE_H
#define CORE_DISPATCH_GATE_H

#include "core/dispatch/call.h"

/* Finds the request's row by its `type`. */
bool gate_identify(struct call *call);
/* Checks the caller, the fields, the room, `seq`, the phase and any bar, in that order, and fills
 * in the call's player, room and member. */
bool gate_admit(struct call *call);

/* These refuse, and return false. */

/* A room that is not there, which for a private code counts as a guess. */
bool gate_refuse_room(struct call *call, const char *id);
/* A wrong token or code. Past the address's rate of those it counts as a failure too. */
bool gate_refuse_guess(struct call *call, enum code code, const char *message);
/* A failure, of which a connection is allowed only a few. */
bool gate_refuse_failure(struct call *call, enum code code, const char *message);

#endif
