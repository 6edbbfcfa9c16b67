#include "tests/support/shape.h"

#include "base/buf.h"

static const char *kind_of(const cJSON *value)
{
    if (cJSON_IsObject(value))
        return "object";
    if (cJSON_IsArray(value))
        return "array";
    if (cJSON_IsString(value))
        return "string";
    if (cJSON_IsNumber(value))
        return "number";
    return cJSON_IsBool(value) ? "boolean" : "null";
}

void shape_collect(struct map *shapes, const char *place, const cJSON *value)
{
    struct buf shape = {0};
    buf_printf(&shape, "%s %s", place, kind_of(value));
    if (map_get(shapes, shape.data))
        buf_free(&shape);
    else
        map_put(shapes, shape.data, shape.data);

    for (const cJSON *part = value->child; part; part = part->next) {
        struct buf inner = {0};
        if (part->string)
            buf_printf(&inner, "%s.%s", place, part->string);
        else
            buf_printf(&inner, "%s[]", place);
        shape_collect(shapes, inner.data, part);
        buf_free(&inner);
    }
}
