/* The `clock` setting in JSON. */
#ifndef CORE_CLOCK_JSON_H
#define CORE_CLOCK_JSON_H

#include "core/clocks.h"
#include "core/field.h"

bool clock_json_read(struct clock_rule *rule, const cJSON *json, struct refusal *refusal);
/* Adds `clock`, unless there is none. */
void clock_json_write(const struct clock_rule *rule, struct buf *out);

#endif
