#include "core/rooms/settings.h"

#include <stddef.h>

#include "base/text.h"
#include "core/rooms/clock_json.h"
#include "proto/json_write.h"

/* Its field's type gives its member's: an int64_t, an enum, a bool, or for an object a clock_rule.
 */
struct setting {
    struct field field;
    size_t at;
    unsigned uses;
    bool always_sent; /* at its default too */
    const char *help;
    int64_t usual;
};

#define AT(member) offsetof(struct settings, member)
#define CHOICES(...) ONE_OF(((const char *const[]){__VA_ARGS__, NULL}))
#define IN_ROOMS (IN_CREATE | IN_CONFIGURE)
#define IN_PAIRINGS (IN_SEEK | IN_CHALLENGE)

static const struct setting table[] = {
    {MAY("team_size", INT_FROM(1, TEAM_MAX_SIZE)), AT(team_size), IN_ROOMS | IN_TOURNAMENT,
     .help = "Players on each team", .usual = 1, .always_sent = true},
    {MAY("rotation", CHOICES("move", "round")), AT(rotation), IN_ROOMS | IN_TOURNAMENT,
     .help = "How teammates take turns: by the move, or by the round", .always_sent = true},
    {MAY("clock", FIELD_OBJECT), AT(clock), IN_ROOMS | IN_TOURNAMENT | IN_PAIRINGS,
     .help = "Each team's time"},
    {MAY("rounds", INT_FROM(1, SERIES_MAX_ROUNDS)), AT(rounds), IN_ROOMS,
     .help = "How many to play in a row, or ask after each"},
    {MAY("sides", CHOICES("auto", "swap", "keep")), AT(sides), IN_ROOMS,
     .help = "Between rounds; auto swaps, except against bots"},
    {MAY("manual_start", FIELD_BOOL), AT(manual_start), IN_ROOMS,
     .help = "The first round waits for the host"},
    {MAY("private", FIELD_BOOL), AT(is_private), IN_CREATE | IN_TOURNAMENT,
     .help = "Only those who have the code can enter"},
    {MAY("rated", FIELD_BOOL), AT(rated), IN_CREATE | IN_TOURNAMENT | IN_PAIRINGS,
     .help = "Counts for ratings; for accounts only"},
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses */
#define EACH_SETTING(row)                                                                          \
    for (const struct setting *row = table; row < table + COUNT_OF(table); row++)
/* NOLINTEND(bugprone-macro-parentheses) */

_Static_assert(sizeof(enum rotation) == sizeof(unsigned), "a choice is kept as an unsigned");

/* Of any but a clock. */
static int64_t get(const struct settings *settings, const struct setting *row)
{
    const void *member = (const char *)settings + row->at;
    if (row->field.type == FIELD_INT)
        return *(const int64_t *)member;
    return row->field.type == FIELD_BOOL ? *(const bool *)member : *(const unsigned *)member;
}

static void put(struct settings *settings, const struct setting *row, int64_t value)
{
    void *member = (char *)settings + row->at;
    if (row->field.type == FIELD_INT)
        *(int64_t *)member = value;
    else if (row->field.type == FIELD_BOOL)
        *(bool *)member = value != 0;
    else
        *(unsigned *)member = (unsigned)value;
}

static bool is_clock(const struct setting *row)
{
    return row->field.type == FIELD_OBJECT;
}

void settings_add_fields(enum setting_use use, struct field_set *set)
{
    EACH_SETTING (row) {
        struct field field = row->field;
        field.is_setting = true;
        if (use == IN_CONFIGURE) /* which must be able to bring back the default */
            field.min = MIN(field.min, row->usual);
        if (row->uses & use)
            field_set_add(set, field);
    }
}

struct settings settings_default(void)
{
    struct settings settings = {0};
    EACH_SETTING (row)
        if (row->usual)
            put(&settings, row, row->usual);
    return settings;
}

static int64_t read_value(const struct field *field, const cJSON *value)
{
    if (field->type == FIELD_CHOICE)
        return text_index(field->choices, value->valuestring);
    return field->type == FIELD_BOOL ? cJSON_IsTrue(value) : (int64_t)value->valuedouble;
}

bool settings_read(struct settings *settings, const cJSON *json, struct refusal *refusal)
{
    EACH_SETTING (row) {
        const cJSON *value = json_get(json, row->field.name);
        if (value && !is_clock(row))
            put(settings, row, read_value(&row->field, value));
        else if (value && !clock_json_read(&settings->clock, value, refusal))
            return false;
    }
    return true;
}

bool settings_restore(struct settings *settings, const cJSON *json)
{
    struct refusal refusal = {0};
    struct field_set set = {0};
    settings_add_fields(IN_CREATE, &set);
    *settings = settings_default();
    bool valid = cJSON_IsObject(json) && field_check_all(json, set.at, NULL, &refusal) &&
                 settings_read(settings, json, &refusal);
    buf_free(&refusal.message);
    return valid;
}

static void write_value(const struct field *field, const char *key, int64_t value, struct buf *out)
{
    if (field->type == FIELD_CHOICE)
        json_string(out, key, field->choices[value]);
    else if (field->type == FIELD_BOOL)
        json_bool(out, key, value != 0);
    else
        json_int(out, key, value);
}

void settings_write_members(const struct settings *settings, struct buf *out)
{
    EACH_SETTING (row) {
        if (is_clock(row))
            clock_json_write(&settings->clock, out);
        else if (row->always_sent || get(settings, row) != row->usual)
            write_value(&row->field, row->field.name, get(settings, row), out);
    }
}

void settings_write(const struct settings *settings, const char *key, struct buf *out)
{
    json_object(out, key);
    settings_write_members(settings, out);
    json_end_object(out);
}

bool settings_equal(const struct settings *a, const struct settings *b)
{
    EACH_SETTING (row)
        if (is_clock(row) ? !clock_rules_equal(&a->clock, &b->clock) : get(a, row) != get(b, row))
            return false;
    return true;
}

void settings_describe_type(const struct field *field, struct buf *out)
{
    static const char *const types[] = {[FIELD_INT] = "int",
                                        [FIELD_BOOL] = "bool",
                                        [FIELD_CHOICE] = "choice",
                                        [FIELD_OBJECT] = "clock"};
    json_string(out, "type", types[field->type]);
    if (field->type == FIELD_INT) {
        json_int(out, "min", field->min);
        json_int(out, "max", field->max);
    } else if (field->type == FIELD_CHOICE) {
        json_strings(out, "choices", field->choices);
    }
}

void settings_describe_rows(unsigned uses, struct buf *out)
{
    static const char *const requests[] = {"create", "configure", "seek", "challenge",
                                           "tournament_create"};
    EACH_SETTING (row) {
        if (!(row->uses & uses))
            continue;
        json_object(out, NULL);
        json_string(out, "name", row->field.name);
        json_string(out, "help", row->help);
        settings_describe_type(&row->field, out);
        if (!is_clock(row))
            write_value(&row->field, "default", row->usual, out);
        json_array(out, "requests");
        for (size_t bit = 0; bit < COUNT_OF(requests); bit++)
            if (row->uses >> bit & 1)
                json_string(out, NULL, requests[bit]);
        json_end_array(out);
        json_end_object(out);
    }
}

void settings_describe(const char *key, struct buf *out)
{
    json_array(out, key);
    settings_describe_rows(~0U, out);
    json_end_array(out);
}
