#include "core/dispatch/request.h"

#include <string.h>

const struct field *request_fields(const struct request *request, struct field_set *set)
{
    static const struct field none = {0};
    const struct field *own = request->fields ? request->fields : &none;
    if (!request->settings)
        return own;
    for (set->count = 0; own->name; own++)
        field_set_add(set, *own);
    settings_add_fields(request->settings, set);
    return set->at;
}

const struct request *request_find(const struct request *const *table, const char *name)
{
    for (; *table; table++)
        for (const struct request *row = *table; row->name; row++)
            if (strcmp(row->name, name) == 0)
                return row;
    return NULL;
}

const struct request *request_at(const struct request *const *table, size_t index)
{
    for (; *table; table++)
        for (const struct request *row = *table; row->name; row++)
            if (index-- == 0)
                return row;
    return NULL;
}
