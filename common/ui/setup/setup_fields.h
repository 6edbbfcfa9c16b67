/* Within the setup: the fields that are not options of the game. Three are the interface's own, and
 * the rest are the server's settings. Values are text, as typed. */
#ifndef UI_SETUP_SETUP_FIELDS_H
#define UI_SETUP_SETUP_FIELDS_H

#include "ui/setup/setup.h"

struct form_row {
    const char *name, *wire_name, *help;
    enum value_type type;
    bool stated;        /* even at its default */
    const char *values; /* to step through, with spaces between; NULL if `list` adds them */
    const char *unset;  /* optional: a word for its default, such as "ask" */
    const struct catalog_option
        *setting; /* NULL for one of the interface's own, which has these: */
    void (*list)(const struct setup *setup, struct buf *out);
    void (*get)(const struct setup *setup, struct buf *out);
    bool (*set)(struct setup *setup, const char *listed);
};

/* The setup's rows in order, the game first; false past the last. */
bool setup_fields_at(const struct setup *setup, size_t index, struct form_row *row);
/* Adds its value, and returns whether that is not the default. */
bool setup_fields_get(const struct setup *setup, const struct form_row *row, struct buf *out);
/* False for a value that it does not take. `listed` says that it is among the row's values. */
bool setup_fields_set(struct setup *setup, const struct form_row *row, const char *value,
                      bool listed);
/* Adds what a number or a clock may be; false for any other row. */
bool setup_fields_range(const struct form_row *row, struct buf *out);
/* By its name in the protocol, whether or not the form shows it. */
void setup_fields_put(struct setup *setup, const char *wire_name, const char *value);
/* Whether the request that the setup leads to takes that setting. */
bool setup_fields_apply(const struct setup *setup, const struct catalog_option *setting);

#endif
