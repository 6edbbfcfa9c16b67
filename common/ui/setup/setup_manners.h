/* Within the setup: how each field other than an option of the game is offered and worded. The
 * server says what its settings take. One that has no manner is offered as it comes. */
#ifndef UI_SETUP_SETUP_MANNERS_H
#define UI_SETUP_SETUP_MANNERS_H

#include "ui/setup/setup.h"

struct manner {
    const char *wire_name, *label;
    unsigned purposes;     /* a bit for each, as in the next two */
    unsigned main, stated; /* in the short form; in the summary, even at its default */
    enum value_type type;  /* in place of the server's, unless 0 */
    const char *name;      /* optional: as typed */
    /* Its help and type, for a field that is the interface's own and no setting. */
    const struct catalog_option *own;
    const char *help;   /* optional: in place of the server's */
    const char *values; /* optional: to step through, with spaces between */
    const char *unset;  /* optional: a word for its default, such as "ask" */

    /* These are optional too. */
    bool (*is_offered)(const struct setup *setup);
    bool (*has_effect)(const struct setup *setup);
    void (*list)(const struct setup *setup, struct buf *out); /* in place of `values` */
    void (*say)(const struct setup *setup, const char *value, struct buf *out);
    const char *words; /* in place of `say`: "VALUE:its words|VALUE:its words" */
};

/* In the order of the form; NULL past the last. */
const struct manner *setup_manner_at(size_t index);
/* For how many seconds a challenge stands. */
int64_t setup_expiry_s(const struct setup *setup);

#endif
