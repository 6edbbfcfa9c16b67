/* A shape is where a value stands in a message and what it is, as in `state.turn.team number` or
 * `state.legal[] string`. */
#ifndef TESTS_SUPPORT_SHAPE_H
#define TESTS_SUPPORT_SHAPE_H

#include "base/map.h"
#include "proto/json_read.h"

/* Adds those of `value`, beginning with `place`, to a set that is for map_free_values. */
void shape_collect(struct map *shapes, const char *place, const cJSON *value);

#endif
