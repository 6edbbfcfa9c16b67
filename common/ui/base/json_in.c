#include "ui/base/json_in.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "proto/wire.h"
#include "ui/base/limits.h"
#include "ui/base/words.h"

enum { MOST_JOINED = 16, LARGEST_NATURAL = 999999999 };
#define YEAR_MS (INT64_C(366) * 24 * 60 * 60 * 1000)

const cJSON *json_in_skip(const cJSON *item, size_t count)
{
    for (; item && count > 0; count--)
        item = item->next;
    return item;
}

size_t json_in_count(const cJSON *object, const char *key, size_t most)
{
    size_t count = 0;
    for (const cJSON *item = json_first(object, key); item && count < most; item = item->next)
        count++;
    return count;
}

void json_in_text(char *to, size_t size, const cJSON *object, const char *key)
{
    text_copy_printable(to, size, json_get_string(object, key, ""));
}

void json_in_value(char *to, size_t size, const cJSON *value)
{
    if (json_is_int(value))
        snprintf(to, size, "%" PRId64, (int64_t)value->valuedouble);
    else if (cJSON_IsBool(value))
        text_copy(to, size, cJSON_IsTrue(value) ? "yes" : "no");
    else
        text_copy_printable(to, size, value && cJSON_IsString(value) ? value->valuestring : "");
}

void json_in_word(char *to, size_t size, const cJSON *value)
{
    json_in_value(to, size, value);
    for (char *space = strchr(to, ' '); space; space = strchr(space, ' '))
        *space = '_';
}

int json_in_int(const cJSON *object, const char *key, int min, int max)
{
    int64_t number = json_get_int(object, key, min);
    return (int)MAX(min, MIN(number, max));
}

int json_in_natural(const cJSON *object, const char *key)
{
    return json_in_int(object, key, 0, LARGEST_NATURAL);
}

int64_t json_in_ms(const cJSON *value)
{
    int64_t ms = json_is_int(value) ? (int64_t)value->valuedouble : 0;
    return MAX(0, MIN(ms, YEAR_MS));
}

void json_in_join(const cJSON *array, const char *separator, struct buf *out)
{
    const cJSON *item = array ? array->child : NULL;
    for (size_t count = 0; item && count < MOST_JOINED; item = item->next, count++) {
        char text[UI_WORD_SIZE];
        json_in_value(text, sizeof text, item);
        buf_printf(out, "%s%s", count > 0 ? separator : "", text);
    }
}

bool json_in_has_int(const cJSON *object, const char *key, int number)
{
    JSON_IN_EACH (item, object, key, MOST_JOINED)
        if (json_is_int(item) && (int64_t)item->valuedouble == number)
            return true;
    return false;
}

bool json_in_has_text(const cJSON *object, const char *key, const char *text)
{
    JSON_IN_EACH (item, object, key, ROOM_MAX_TEAMS * TEAM_MAX_SIZE)
        if (cJSON_IsString(item) && words_equal(item->valuestring, text))
            return true;
    return false;
}
