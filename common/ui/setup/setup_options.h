/* Within the setup: the options of its game, each by its place among them. */
#ifndef UI_SETUP_SETUP_OPTIONS_H
#define UI_SETUP_SETUP_OPTIONS_H

#include "ui/setup/setup.h"

/* All but its label and its error. */
struct setup_field setup_options_get(const struct setup *setup, size_t at);
/* False for a value that it does not take. `listed` says that it is among the option's choices. */
bool setup_options_set(struct setup *setup, size_t at, const char *value, bool listed);
/* Adds ", 4x4" or ", first x", unless the option goes without saying. */
void setup_options_describe(const struct setup *setup, size_t at, struct buf *out);

#endif
