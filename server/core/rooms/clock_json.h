/* The `clock` setting in JSON. */
#ifndef CORE_ROOMS_CLOCK_JSON_H
#define CORE_ROOMS_CLOCK_JSON_H

#include "core/rooms/clocks.h"
#include "core/wire/field.h"

bool clock_json_read(struct clock_rule *rule, const cJSON *json, struct refusal *refusal);
/* Adds `clock`, unless there is none. */
void clock_json_write(const struct clock_rule *rule, struct buf *out);

#endif
