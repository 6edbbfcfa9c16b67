/* The fields that a request or one of its objects may have, as data, and the check against them. */
#ifndef CORE_FIELD_H
#define CORE_FIELD_H

#include "core/refusal.h"
#include "proto/json_read.h"

enum field_type {
    FIELD_STRING,
    FIELD_ROOM,   /* a string that the gate looks up among the open rooms; it comes first */
    FIELD_CHAT,   /* a string that others will read */
    FIELD_CHOICE, /* one of `choices` */
    FIELD_INT,    /* from `min` to `max` */
    FIELD_BOOL,
    FIELD_OBJECT,
    FIELD_STRINGS,
};

/* An array of these ends with one that has no name. */
struct field {
    const char *name;
    enum field_type type;
    bool required;
    bool is_setting; /* a wrong value is a bad option rather than a bad request */
    int64_t min, max;
    const char *const *choices;
    const struct field *more; /* in the last one: an array that continues this one */
};

#define NEEDS(field_name, ...)                                                                     \
    {                                                                                              \
        .name = (field_name), .required = true, .type = __VA_ARGS__                                \
    }
#define MAY(field_name, ...)                                                                       \
    {                                                                                              \
        .name = (field_name), .type = __VA_ARGS__                                                  \
    }
#define INT_FROM(least, most) FIELD_INT, .min = (least), .max = (most)
#define ONE_OF(names) FIELD_CHOICE, .choices = (names)

/* The field after this one, or with `field` at the start of an array, field_first. NULL at the
 * end. */
const struct field *field_first(const struct field *fields);
const struct field *field_next(const struct field *field);

/* Refuses, by name, a member that is unknown, missing or of the wrong kind. Those in `envelope`,
 * which ends with NULL, are someone else's to check. */
bool field_check_all(const cJSON *object, const struct field *fields, const char *const *envelope,
                     struct refusal *refusal);

#endif
