/* The door through which a server's values enter the model: text comes out printable and within
 * its size, and numbers within their range. A missing or mistyped value is empty, or the least. */
#ifndef UI_BASE_JSON_IN_H
#define UI_BASE_JSON_IN_H

#include "base/buf.h"
#include "proto/json_read.h"

/* Runs its body for the first `most` elements or members of what is under `key`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses */
#define JSON_IN_EACH(item, object, key, most)                                                      \
    for (const cJSON *item = json_first(object, key), *item##_end = json_in_skip(item, most);      \
         item && item != item##_end; item = item->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The sibling that many after `item`, or NULL. */
const cJSON *json_in_skip(const cJSON *item, size_t count);
size_t json_in_count(const cJSON *object, const char *key, size_t most);

void json_in_text(char *to, size_t size, const cJSON *object, const char *key);
/* A string, a whole number, or a boolean as "yes" or "no". */
void json_in_value(char *to, size_t size, const cJSON *value);
/* The same, with '_' for each space, so that it can stand in a list of words or in a command. */
void json_in_word(char *to, size_t size, const cJSON *value);
int json_in_int(const cJSON *object, const char *key, int min, int max);
/* From 0 to under a billion, so that two can be added. */
int json_in_natural(const cJSON *object, const char *key);
/* A span of time, from 0 to about a year. */
int64_t json_in_ms(const cJSON *value);
/* Adds the first few strings of an array, with `separator` between them. */
void json_in_join(const cJSON *array, const char *separator, struct buf *out);
/* Whether the array under `key` holds that number. */
bool json_in_has_int(const cJSON *object, const char *key, int number);
/* The same for a string, in any letter case. */
bool json_in_has_text(const cJSON *object, const char *key, const char *text);

#endif
