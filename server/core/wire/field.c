#include "core/wire/field.h"

#include <assert.h>
#include <inttypes.h>

#include "base/text.h"
#include "proto/wire.h"

void field_set_add(struct field_set *set, struct field field)
{
    assert(set->count + 1 < COUNT_OF(set->at));
    set->at[set->count++] = field;
    set->at[set->count] = (struct field){0};
}

static bool holds_only(const cJSON *array, enum field_type type)
{
    for (const cJSON *item = array->child; item; item = item->next)
        if (!(type == FIELD_INTS ? json_is_int(item) : cJSON_IsString(item)))
            return false;
    return true;
}

static bool fits(const struct field *field, const cJSON *value)
{
    switch (field->type) {
    case FIELD_CHOICE:
        return cJSON_IsString(value) && text_index(field->choices, value->valuestring) >= 0;
    case FIELD_INT:
        return json_is_int(value) && (int64_t)value->valuedouble >= field->min &&
               (int64_t)value->valuedouble <= field->max;
    case FIELD_BOOL:
        return cJSON_IsBool(value);
    case FIELD_OBJECT:
        return cJSON_IsObject(value);
    case FIELD_STRINGS:
    case FIELD_INTS:
        return cJSON_IsArray(value) && holds_only(value, field->type);
    default:
        return cJSON_IsString(value);
    }
}

static void describe(const struct field *field, struct buf *out)
{
    switch (field->type) {
    case FIELD_CHOICE:
        buf_add_text(out, "one of");
        for (size_t i = 0; field->choices[i]; i++)
            buf_printf(out, "%s %s", i > 0 ? "," : ":", field->choices[i]);
        break;
    case FIELD_INT:
        buf_printf(out, "a whole number from %" PRId64, field->min);
        if (field->max < INT64_MAX)
            buf_printf(out, " to %" PRId64, field->max);
        break;
    case FIELD_BOOL:
        buf_add_text(out, "true or false");
        break;
    case FIELD_OBJECT:
        buf_add_text(out, "an object");
        break;
    case FIELD_STRINGS:
        buf_add_text(out, "an array of strings");
        break;
    case FIELD_INTS:
        buf_add_text(out, "an array of whole numbers");
        break;
    default:
        buf_add_text(out, "a string, in double quotes");
    }
}

static bool refuse_value(const struct field *field, const cJSON *value, struct refusal *refusal)
{
    enum code code = field->is_setting ? CODE_BAD_OPTION : CODE_BAD_REQUEST;
    refuse_field(refusal, code, field->name, "\"%s\" must be ", field->name);
    describe(field, &refusal->message);
    bool unquoted = field->type == FIELD_INT || field->type == FIELD_BOOL;
    return refuse(refusal, code, unquoted && cJSON_IsString(value) ? ", without quotes." : ".");
}

/* It drops from the text, in place, what is invisible and harmless. */
static bool check_chat(const char *name, char *text, struct refusal *refusal)
{
    text_drop_invisible(text);
    if (strlen(text) > CHAT_MAX_BYTES)
        return refuse_field(refusal, CODE_TOO_LONG, name, "\"%s\" is over %d bytes; shorten it.",
                            name, CHAT_MAX_BYTES);
    if (text[strspn(text, " ")] == '\0')
        return refuse_field(refusal, CODE_BAD_REQUEST, name, "\"%s\" is empty.", name);
    int32_t character;
    return !text_find_unprintable(text, &character) ||
           refuse_field(
               refusal, CODE_BAD_REQUEST, name,
               "\"%s\" has U+%04X, which could steer a terminal or reorder a line; remove it.",
               name, (unsigned)character);
}

static bool refuse_unknown(const char *name, const struct field *fields, struct refusal *refusal)
{
    struct quoted quoted = refusal_quote(name);
    refuse_field(refusal, CODE_BAD_REQUEST, name, "There is no field \"%s\" here", quoted.text);
    const char *lead = "; there are: ";
    for (const struct field *field = fields; field->name; field++) {
        buf_printf(&refusal->message, "%s%s", lead, field->name);
        lead = ", ";
    }
    return refuse(refusal, CODE_BAD_REQUEST, ".");
}

static bool check_member(const cJSON *member, const struct field *fields, struct refusal *refusal)
{
    const struct field *field = fields;
    while (field->name && strcmp(field->name, member->string) != 0)
        field++;
    if (!field->name)
        return refuse_unknown(member->string, fields, refusal);
    if (!fits(field, member))
        return refuse_value(field, member, refusal);
    return field->type != FIELD_CHAT || check_chat(field->name, member->valuestring, refusal);
}

static bool is_among(const char *const *names, const char *name)
{
    while (names && *names && strcmp(*names, name) != 0)
        names++;
    return names && *names;
}

bool field_check_all(const cJSON *object, const struct field *fields, const char *const *envelope,
                     struct refusal *refusal)
{
    for (const cJSON *member = object->child; member; member = member->next)
        if (!is_among(envelope, member->string) && !check_member(member, fields, refusal))
            return false;
    for (const struct field *field = fields; field->name; field++)
        if (field->required && !json_get(object, field->name))
            return refuse_field(refusal, CODE_BAD_REQUEST, field->name, "\"%s\" is missing.",
                                field->name);
    return true;
}
