/* What waits for the player, most pressing first. */
#ifndef UI_MODEL_AGENDA_H
#define UI_MODEL_AGENDA_H

#include "ui/model/model.h"

/* A new page with a choice for each thing: a turn, a room's question, a challenge, what was missed.
 */
struct page *agenda_waiting(const struct model *model);
/* The same for what the player is in, but that wants nothing of them now. */
struct page *agenda_others(const struct model *model);

#endif
