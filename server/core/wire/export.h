/* A round written out for people to keep: in the game's own notation, or as a list of moves. */
#ifndef CORE_WIRE_EXPORT_H
#define CORE_WIRE_EXPORT_H

#include "core/api/past_round.h"
#include "games/variant.h"

/* While the round goes on, only the secret moves of the side `viewer` are shown. */
void export_write(const struct past_round *round, const struct variant *variant,
                  const char *transcript, int viewer, struct buf *out);

#endif
