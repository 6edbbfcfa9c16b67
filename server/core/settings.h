/* How a room is run, and its form in JSON: the same in requests, in events and in the store. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "core/clocks.h"
#include "core/field.h"
#include "core/team.h"

enum side_policy { SIDES_SWAP, SIDES_KEEP, SIDES_BY_COMPANY };

struct settings {
    size_t team_size;
    enum rotation rotation;
    enum side_policy sides;
    int64_t rounds; /* of a series, or 0 */
    bool manual_start, is_private, rated;
    struct clock_rule clock;
};

/* Those that can change between rounds; and those and the rest, for a new room. */
extern const struct field settings_changeable_fields[];
extern const struct field settings_all_fields[];

struct settings settings_default(void);

/* Changes those that `json` has, once it has passed their fields' check. */
bool settings_read(struct settings *settings, const cJSON *json, struct refusal *refusal);
void settings_write(const struct settings *settings, const char *key, struct buf *out);

#endif
