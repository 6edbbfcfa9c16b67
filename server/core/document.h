/* A round written out for people to keep: in the game's own notation, or as a list of moves. */
#ifndef CORE_DOCUMENT_H
#define CORE_DOCUMENT_H

#include "core/past_round.h"
#include "games/variant.h"

void document_write(const struct past_round *round, const struct variant *variant,
                    const char *transcript, struct buf *out);

#endif
