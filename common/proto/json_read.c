#include "proto/json_read.h"

#include <math.h>
#include <string.h>

#include "proto/json_check.h"
#include "proto/wire.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define INT_LIMIT 1e15

/* Keys are compared once parsed, since "a" and "\u0061" are the same key. */
static const char *check_own_keys(const cJSON *object)
{
    size_t count = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (++count > JSON_MAX_MEMBERS)
            return "An object has too many members.";
        if (cJSON_GetObjectItemCaseSensitive(object, member->string) != member)
            return "An object has the same key twice.";
    }
    return NULL;
}

static const char *check_keys(const cJSON *value)
{
    const char *fault = value->child && cJSON_IsObject(value) ? check_own_keys(value) : NULL;
    for (const cJSON *member = value->child; member && !fault; member = member->next)
        fault = check_keys(member);
    return fault;
}

cJSON *json_read(const char *text, size_t len, const char **why)
{
    size_t mark_len = strlen(BYTE_ORDER_MARK);
    if (len >= mark_len && memcmp(text, BYTE_ORDER_MARK, mark_len) == 0) {
        text += mark_len;
        len -= mark_len;
    }
    const char *fault = json_check(text, len);
    cJSON *object = fault ? NULL : cJSON_ParseWithLength(text, len);
    if (!fault)
        fault = object ? check_keys(object) : "A number or an escape cannot be read.";
    if (!fault)
        return object;
    cJSON_Delete(object);
    if (why)
        *why = fault;
    return NULL;
}

bool json_is_int(const cJSON *value)
{
    if (!value || !cJSON_IsNumber(value))
        return false;
    double number = value->valuedouble;
    return number > -INT_LIMIT && number < INT_LIMIT && (double)(int64_t)number == number;
}

const cJSON *json_get(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_get_string(const cJSON *object, const char *key, const char *fallback)
{
    const char *text = cJSON_GetStringValue(json_get(object, key));
    return text ? text : fallback;
}

int64_t json_get_int(const cJSON *object, const char *key, int64_t fallback)
{
    const cJSON *value = json_get(object, key);
    return json_is_int(value) ? (int64_t)value->valuedouble : fallback;
}

double json_get_real(const cJSON *object, const char *key, double fallback)
{
    const cJSON *value = json_get(object, key);
    bool is_real = value && cJSON_IsNumber(value) && isfinite(value->valuedouble);
    return is_real ? value->valuedouble : fallback;
}

bool json_get_bool(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_get(object, key));
}

const cJSON *json_first(const cJSON *object, const char *key)
{
    const cJSON *value = json_get(object, key);
    return value ? value->child : NULL;
}
