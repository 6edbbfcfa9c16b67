/* The ways to play a game, as Home offers them. */
#ifndef UI_MODEL_WAYS_H
#define UI_MODEL_WAYS_H

#include <stddef.h>

struct way {
    const char *label, *summary;
    const char *command; /* to which a game's id is added */
};

/* NULL past the last. */
const struct way *ways_at(size_t index);

#endif
