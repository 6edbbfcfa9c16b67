/* Changes to a setup in a person's words. A change is a field's name and a value, or a value that
 * says by itself which field it is for. */
#ifndef UI_SETUP_SETUP_WORDS_H
#define UI_SETUP_SETUP_WORDS_H

#include "ui/setup/setup.h"

/* Any number of changes, as a person types them: "chess clock 5+3 private", "4", "first o".
 * A text runs to the end of the line, unless it is in quotes. If it returns false, `error` tells of
 * the first change that was wrong, and the right ones are made. */
bool setup_change(struct setup *setup, const char *words);

#endif
