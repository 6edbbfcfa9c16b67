/* Within the setup: the fields that are not options of the game. Values are text, as typed. */
#ifndef UI_SETUP_SETUP_FIELDS_H
#define UI_SETUP_SETUP_FIELDS_H

#include "ui/setup/setup.h"

struct setting {
    const char *name, *wire_name, *help;
    enum value_type type;
    unsigned purposes; /* a bit for each one that has the field */
    unsigned stated;   /* and for each that states even its default */
    const char *fallback;
    const char *values; /* to step through, with spaces between; NULL if `list` adds them */
    void (*list)(const struct setup *setup, struct buf *out);
    const char *range; /* what it takes, if that is more than those values */
    void (*get)(const struct setup *setup, struct buf *out);
    /* False for a value that it does not take. Without `range`, it gets only listed ones. */
    bool (*set)(struct setup *setup, const char *value);
};

/* The setup's settings in order, the game first; NULL past the last. */
const struct setting *setup_fields_at(const struct setup *setup, size_t index);

#endif
