/* Within the setup: the fields that follow the game and its options. Values are text, as typed. */
#ifndef UI_SETUP_SETUP_FIELDS_H
#define UI_SETUP_SETUP_FIELDS_H

#include "ui/setup/setup_manners.h"

struct form_row {
    struct manner manner;        /* with its name, help and type filled in */
    struct catalog_option takes; /* its range, its choices and its default */
};

/* The setup's rows in order; false past the last. */
bool setup_fields_at(const struct setup *setup, size_t index, struct form_row *row);
/* Whether the request that the setup leads to takes that setting of the server's. */
bool setup_fields_apply(const struct setup *setup, const struct catalog_option *setting);

/* All but its label and its error. */
struct setup_field setup_fields_get(const struct setup *setup, const struct form_row *row);
/* Adds a value in the words in which it is shown. */
void setup_fields_say(const struct setup *setup, const struct manner *manner, const char *value,
                      struct buf *out);
/* Adds the values that it steps through. */
void setup_fields_list(const struct setup *setup, const struct form_row *row, struct buf *out);
/* False for a value that it does not take. `listed` says that it is among the row's values. */
bool setup_fields_set(struct setup *setup, const struct form_row *row, const char *value,
                      bool listed);
/* Adds what it takes; false if that is just the values that it lists. */
bool setup_fields_range(const struct form_row *row, struct buf *out);

#endif
