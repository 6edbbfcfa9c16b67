/* Reading the protocol's messages. Each of these takes NULL as a message with nothing in it. */
#ifndef TESTS_SIM_MESSAGE_H
#define TESTS_SIM_MESSAGE_H

#include <string.h>

#include "proto/json_read.h"

static inline const char *text_at(const cJSON *object, const char *key)
{
    return json_get_string(object, key, "");
}

static inline int64_t int_at(const cJSON *object, const char *key)
{
    return json_get_int(object, key, 0);
}

static inline bool says(const cJSON *object, const char *key, const char *text)
{
    return strcmp(text_at(object, key), text) == 0;
}

static inline bool is_type(const cJSON *message, const char *type)
{
    return says(message, "type", type);
}

/* `types` ends with NULL. */
static inline bool is_among(const cJSON *message, const char *const *types)
{
    while (*types && !is_type(message, *types))
        types++;
    return *types != NULL;
}

#define IS_ANY(message, ...) is_among(message, (const char *const[]){__VA_ARGS__, NULL})

static inline bool is_playing(const cJSON *message)
{
    return says(message, "status", "playing");
}

static inline bool is_built_in_bot(const char *name)
{
    return strchr(name, ' ') != NULL;
}

static inline const char *player_to_move(const cJSON *state)
{
    return text_at(json_get(state, "turn"), "player");
}

/* From 0; -1 if there is none. */
static inline int team_to_move(const cJSON *state)
{
    return (int)int_at(json_get(state, "turn"), "team") - 1;
}

/* The team, from 0, whose turn of several moves is under way; or -1. */
static inline int turn_under_way(const cJSON *state)
{
    return (int)int_at(json_get(state, "turn"), "of") - 1;
}

static inline bool is_slow(const cJSON *room)
{
    return json_get(json_get(json_get(room, "settings"), "clock"), "days") != NULL;
}

static inline const cJSON *item_at(const cJSON *object, const char *key, int index)
{
    return cJSON_GetArrayItem(json_get(object, key), index);
}

/* Whether an array of strings holds this one. */
static inline bool lists(const cJSON *array, const char *text)
{
    for (const cJSON *item = array ? array->child : NULL; item; item = item->next)
        if (strcmp(item->valuestring, text) == 0)
            return true;
    return false;
}

#define EACH_IN(item, object, key)                                                                 \
    for (const cJSON *(item) = json_first(object, key); (item); (item) = (item)->next)

/* In a `room` event; NULL for someone who is there. */
static inline const cJSON *away_entry(const cJSON *room, const char *name)
{
    EACH_IN (entry, room, "away")
        if (says(entry, "name", name))
            return entry;
    return NULL;
}

#endif
