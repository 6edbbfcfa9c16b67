#include "core/rooms/clock_json.h"

#include "core/api/limits.h"
#include "proto/json_write.h"

static const struct field fields[] = {
    MAY("seconds", INT_FROM(1, MAX_CLOCK_S), .is_setting = true),
    MAY("increment", INT_FROM(0, MAX_CLOCK_S), .is_setting = true),
    MAY("per_move", INT_FROM(1, MAX_CLOCK_S), .is_setting = true),
    MAY("days", INT_FROM(1, MAX_CLOCK_DAYS), .is_setting = true),
    {0},
};

bool clock_json_read(struct clock_rule *rule, const cJSON *json, struct refusal *refusal)
{
    if (!field_check_all(json, fields, NULL, refusal))
        return false;
    int64_t seconds = json_get_int(json, "seconds", 0);
    int64_t days = json_get_int(json, "days", 0);
    int64_t per_move = json_get_int(json, "per_move", days * DAY_S);
    bool is_mixed = seconds ? per_move != 0 : json_get(json, "increment") != NULL;
    if (is_mixed || (days && cJSON_GetArraySize(json) > 1))
        return refuse_field(refusal, CODE_BAD_OPTION, "clock",
                            "A clock has \"seconds\" and perhaps an \"increment\", or else "
                            "\"per_move\" or \"days\" alone.");
    *rule = (struct clock_rule){
        .start_ms = (seconds + per_move) * SECOND_MS,
        .increment_ms = json_get_int(json, "increment", 0) * SECOND_MS,
        .per_move = per_move != 0,
        .over_days = days != 0,
    };
    return true;
}

void clock_json_write(const struct clock_rule *rule, struct buf *out)
{
    if (rule->start_ms == 0)
        return;
    json_object(out, "clock");
    if (rule->over_days)
        json_int(out, "days", rule->start_ms / DAY_MS);
    else
        json_int(out, rule->per_move ? "per_move" : "seconds", rule->start_ms / SECOND_MS);
    if (rule->increment_ms > 0)
        json_int(out, "increment", rule->increment_ms / SECOND_MS);
    json_end_object(out);
}
