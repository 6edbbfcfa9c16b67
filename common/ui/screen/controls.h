/* What keys and the mouse do. With text in the input line the keys edit it; with none they work the
 * screen. */
#ifndef UI_SCREEN_CONTROLS_H
#define UI_SCREEN_CONTROLS_H

#include "term/keys.h"
#include "ui/screen/screen.h"

void controls_key(struct screen *screen, const struct key *key);

#endif
