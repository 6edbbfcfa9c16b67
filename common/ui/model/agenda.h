/* What waits for the player, most pressing first. */
#ifndef UI_MODEL_AGENDA_H
#define UI_MODEL_AGENDA_H

#include "ui/model/model.h"

/* Adds a choice for each thing: a turn, a challenge, what was missed, a tournament, a room. */
void agenda_write(const struct model *model, struct page *page);

#endif
