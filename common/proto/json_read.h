/* The one way in which JSON is read. cJSON alone would accept trailing junk, invalid UTF-8, raw
 * control bytes, duplicate keys and any depth, cut a string at \u0000, and match keys in any letter
 * case; none of that gets past here. cJSON keeps its last error in a global, so only one thread of
 * a program may read JSON. */
#ifndef PROTO_JSON_READ_H
#define PROTO_JSON_READ_H

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The object that `len` bytes hold, after any byte-order mark, to be freed with cJSON_Delete; or
 * NULL, with a sentence in `*why` unless `why` is NULL. */
cJSON *json_read(const char *text, size_t len, const char **why);

/* Whether `value` is a whole number of at most 15 digits: 3 and 3.0 are, 3.5 and "3" are not. */
bool json_is_int(const cJSON *value);

/* These look up a member, and give NULL, the fallback or false if `object` is NULL or the member
 * is absent or of another type. */
const cJSON *json_get(const cJSON *object, const char *key);
const char *json_get_string(const cJSON *object, const char *key, const char *fallback);
int64_t json_get_int(const cJSON *object, const char *key, int64_t fallback);
double json_get_real(const cJSON *object, const char *key, double fallback);
bool json_get_bool(const cJSON *object, const char *key);

/* The first element or member of the array or object under `key`; go on with `->next`. */
const cJSON *json_first(const cJSON *object, const char *key);

#endif
