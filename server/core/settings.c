#include "core/settings.h"

#include "base/text.h"
#include "core/limits.h"
#include "proto/json_write.h"

static const char *const rotations[] = {[ROTATION_MOVE] = "move", [ROTATION_ROUND] = "round", NULL};
static const char *const side_policies[] = {
    [SIDES_SWAP] = "swap", [SIDES_KEEP] = "keep", [SIDES_BY_COMPANY] = "auto", NULL};

#define SETTING(name, ...) MAY(name, __VA_ARGS__, .is_setting = true)

static const struct field shared_fields[] = {
    SETTING("team_size", INT_FROM(1, TEAM_MAX_SIZE)),
    SETTING("rotation", ONE_OF(rotations)),
    SETTING("sides", ONE_OF(side_policies)),
    SETTING("manual_start", FIELD_BOOL),
    SETTING("clock", FIELD_OBJECT),
    {0},
};

const struct field settings_changeable_fields[] = {
    SETTING("rounds", INT_FROM(0, SERIES_MAX_ROUNDS)),
    {.more = shared_fields},
};

const struct field settings_all_fields[] = {
    SETTING("rounds", INT_FROM(1, SERIES_MAX_ROUNDS)),
    SETTING("private", FIELD_BOOL),
    SETTING("rated", FIELD_BOOL),
    {.more = shared_fields},
};

static const struct field clock_fields[] = {
    SETTING("seconds", INT_FROM(1, MAX_CLOCK_S)),
    SETTING("increment", INT_FROM(0, MAX_CLOCK_S)),
    SETTING("per_move", INT_FROM(1, MAX_CLOCK_S)),
    {0},
};

struct settings settings_default(void)
{
    return (struct settings){.team_size = 1, .sides = SIDES_BY_COMPANY};
}

static bool read_clock(struct clock_rule *rule, const cJSON *json, struct refusal *refusal)
{
    if (!field_check_all(json, clock_fields, (const char *const[]){NULL}, refusal))
        return false;
    int64_t seconds = json_get_int(json, "seconds", 0);
    int64_t per_move = json_get_int(json, "per_move", 0);
    if (seconds ? per_move != 0 : json_get(json, "increment") != NULL)
        return refuse_field(refusal, CODE_BAD_OPTION, "clock",
                            "A clock has \"seconds\" and perhaps an \"increment\", or else "
                            "\"per_move\" alone.");
    *rule = (struct clock_rule){
        .start_ms = (seconds + per_move) * SECOND_MS,
        .increment_ms = json_get_int(json, "increment", 0) * SECOND_MS,
        .per_move = per_move != 0,
    };
    return true;
}

static int read_choice(const cJSON *json, const char *key, const char *const *choices, int kept)
{
    int index = text_index(choices, json_get_string(json, key, ""));
    return index < 0 ? kept : index;
}

static bool read_flag(const cJSON *json, const char *key, bool kept)
{
    return json_get(json, key) ? json_get_bool(json, key) : kept;
}

bool settings_read(struct settings *settings, const cJSON *json, struct refusal *refusal)
{
    settings->team_size = (size_t)json_get_int(json, "team_size", (int64_t)settings->team_size);
    settings->rounds = json_get_int(json, "rounds", settings->rounds);
    settings->rotation =
        (enum rotation)read_choice(json, "rotation", rotations, (int)settings->rotation);
    settings->sides =
        (enum side_policy)read_choice(json, "sides", side_policies, (int)settings->sides);
    settings->manual_start = read_flag(json, "manual_start", settings->manual_start);
    settings->is_private = read_flag(json, "private", settings->is_private);
    settings->rated = read_flag(json, "rated", settings->rated);
    const cJSON *clock = json_get(json, "clock");
    return !clock || read_clock(&settings->clock, clock, refusal);
}

static void write_clock(const struct clock_rule *rule, struct buf *out)
{
    json_object(out, "clock");
    json_int(out, rule->per_move ? "per_move" : "seconds", rule->start_ms / SECOND_MS);
    if (rule->increment_ms > 0)
        json_int(out, "increment", rule->increment_ms / SECOND_MS);
    json_end_object(out);
}

void settings_write(const struct settings *settings, const char *key, struct buf *out)
{
    json_object(out, key);
    json_int(out, "team_size", (int64_t)settings->team_size);
    json_string(out, "rotation", rotations[settings->rotation]);
    if (settings->sides != SIDES_BY_COMPANY)
        json_string(out, "sides", side_policies[settings->sides]);
    if (settings->rounds > 0)
        json_int(out, "rounds", settings->rounds);
    json_flag(out, "manual_start", settings->manual_start);
    json_flag(out, "private", settings->is_private);
    json_flag(out, "rated", settings->rated);
    if (settings->clock.start_ms > 0)
        write_clock(&settings->clock, out);
    json_end_object(out);
}
