/* A round written out for people to keep: in the game's own notation, or as a list of moves. */
#ifndef CORE_WIRE_EXPORT_H
#define CORE_WIRE_EXPORT_H

#include "core/api/past_round.h"
#include "games/variant.h"

/* The tournament that a round was part of. */
struct export_event {
    const char *title;
    int64_t stage;
};

/* While the round goes on, only the secret moves of the side `viewer` are shown. */
void export_write(const struct past_round *round, const struct variant *variant,
                  const char *transcript, int viewer, struct buf *out);
/* For a round that is over. */
void export_write_in_event(const struct past_round *round, const struct variant *variant,
                           const char *transcript, const struct export_event *event,
                           struct buf *out);

#endif
