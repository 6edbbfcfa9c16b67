/* The fields that a request or one of its objects may have, as data, and the check against them. */
#ifndef CORE_WIRE_FIELD_H
#define CORE_WIRE_FIELD_H

#include "core/wire/refusal.h"
#include "proto/json_read.h"

enum field_type {
    FIELD_STRING,
    FIELD_ROOM,   /* a string that the gate looks up among the open rooms; it comes first */
    FIELD_CHAT,   /* a string that others will read; the check drops harmless invisibles from it */
    FIELD_CHOICE, /* one of `choices` */
    FIELD_INT,    /* from `min` to `max` */
    FIELD_BOOL,
    FIELD_OBJECT,
    FIELD_STRINGS,
    FIELD_INTS,
};

/* An array of these ends with one that has no name. */
struct field {
    const char *name;
    enum field_type type;
    bool required;
    bool is_setting; /* a wrong value is a bad option rather than a bad request */
    int64_t min, max;
    const char *const *choices;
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

/* Fields put together from several lists. A zeroed one is empty. */
struct field_set {
    size_t count;
    struct field at[24];
};

void field_set_add(struct field_set *set, struct field field);

/* Refuses, by name, a member that is unknown, missing or of the wrong kind. Those in `envelope`,
 * which is NULL or ends with NULL, are someone else's to check. */
bool field_check_all(const cJSON *object, const struct field *fields, const char *const *envelope,
                     struct refusal *refusal);

#endif
