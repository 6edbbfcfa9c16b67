/* What line mode says when it is the player's turn to type. */
#ifndef UI_LINE_PROMPT_H
#define UI_LINE_PROMPT_H

#include "ui/model/model.h"

/* Adds the lines that lead up to the prompt, each ended by a newline. They are printed again only
 * when they change. */
void prompt_lead(const struct model *model, struct buf *out);
/* Adds lines on what can be typed to change a setup. */
void prompt_setup_tips(const struct setup *setup, struct buf *out);
/* Adds the prompt, with a space after it; nothing while nothing is being asked. */
void prompt_text(const struct model *model, struct buf *out);

#endif
