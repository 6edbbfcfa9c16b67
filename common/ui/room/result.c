#include "ui/room/result.h"

#include "ui/base/json_in.h"

struct ui_result ui_result_read(const cJSON *json)
{
    struct ui_result result = {.is_void = json_get_bool(json, "void")};
    json_in_text(result.reason, sizeof result.reason, json, "reason");
    json_in_text(result.how, sizeof result.how, json, "how");
    json_in_text(result.sentence, sizeof result.sentence, json, "sentence");
    return result;
}

void ui_result_describe(const struct ui_result *result, bool won, struct buf *out)
{
    if (!won && result->is_void)
        buf_add_text(out, "called off.");
    else
        buf_printf(out, "%s%s%s.", won ? " won" : "drawn", *result->how ? " " : "", result->how);
}
