/* How a room is run. One table in settings.c checks the settings in requests, writes them into
 * events and the store, and describes them to clients. A new one is a member here and a row there.
 */
#ifndef CORE_ROOMS_SETTINGS_H
#define CORE_ROOMS_SETTINGS_H

#include "core/rooms/clocks.h"
#include "core/rooms/team.h"
#include "core/wire/field.h"

enum side_policy { SIDES_AUTO, SIDES_SWAP, SIDES_KEEP };

struct settings {
    int64_t team_size;
    enum rotation rotation;
    enum side_policy sides;
    int64_t rounds; /* of a series, or 0 */
    bool manual_start, is_private, rated;
    struct clock_rule clock;
};

/* The requests that take a setting. */
enum setting_use {
    IN_CREATE = 1,
    IN_CONFIGURE = 2,
    IN_SEEK = 4,
    IN_CHALLENGE = 8,
    IN_TOURNAMENT = 16
};

/* Adds a field for each setting that such a request takes. */
void settings_add_fields(enum setting_use use, struct field_set *set);

struct settings settings_default(void);
/* Changes those that `json` has, once it has passed their fields' check. */
bool settings_read(struct settings *settings, const cJSON *json, struct refusal *refusal);
/* Checks and reads what settings_write wrote. */
bool settings_restore(struct settings *settings, const cJSON *json);
void settings_write(const struct settings *settings, const char *key, struct buf *out);
void settings_write_members(const struct settings *settings, struct buf *out);
bool settings_equal(const struct settings *a, const struct settings *b);
/* Adds the table itself, in the form of a game's options. */
void settings_describe(const char *key, struct buf *out);
/* Parts of that: the elements for those that have one of these uses, and the members that give a
 * field's type. */
void settings_describe_rows(unsigned uses, struct buf *out);
void settings_describe_type(const struct field *field, struct buf *out);

#endif
