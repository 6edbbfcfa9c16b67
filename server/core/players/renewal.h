/* Keeps the token of everyone who is connected from expiring, on the disk too. */
#ifndef CORE_PLAYERS_RENEWAL_H
#define CORE_PLAYERS_RENEWAL_H

#include "core/runtime/core_state.h"

/* After the time is set, and after someone logs in or out. */
void renewal_schedule(struct core *core);

#endif
