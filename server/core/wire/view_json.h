/* Views on the wire. Whatever is at its default is left out, as one goes with every move. */
#ifndef CORE_WIRE_VIEW_JSON_H
#define CORE_WIRE_VIEW_JSON_H

#include "games/game.h"

/* Adds `view`: what a side, or with SIDE_NONE a spectator, sees of the position. */
void view_json_write(const struct game *game, const void *state, int viewer, bool round_is_over,
                     struct buf *out);

/* Adds `color`, unless there is none. */
void view_json_write_color(enum color color, struct buf *out);

#endif
