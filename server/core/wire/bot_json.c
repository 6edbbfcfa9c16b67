#include "core/wire/bot_json.h"

#include "base/text.h"
#include "proto/json_write.h"

bool bot_json_read(struct bot *bot, const cJSON *args, struct refusal *refusal)
{
    *bot = bot_of((enum bot_level)text_index(bot_level_names, json_get_string(args, "level", "")));
    int64_t strength = json_get_int(args, "strength", bot->strength);
    if (strength > 0 && bot->level != BOT_EXPERT)
        return refuse_field(refusal, CODE_BAD_REQUEST, "strength",
                            "Only the expert has a strength.");
    bot->strength = (uint8_t)strength;
    return true;
}

static void write_strengths(struct buf *out)
{
    json_array(out, "strengths");
    for (int strength = 1; strength <= BOT_FULL_STRENGTH; strength++) {
        json_object(out, NULL);
        json_int(out, "strength", strength);
        json_string(out, "title", bot_strength_words(strength)->title);
        json_string(out, "summary", bot_strength_words(strength)->summary);
        json_end_object(out);
    }
    json_end_array(out);
}

void bot_json_write_levels(const char *key, struct buf *out)
{
    json_array(out, key);
    for (enum bot_level level = 0; level < BOT_LEVEL_COUNT; level++) {
        json_object(out, NULL);
        json_string(out, "level", bot_level_names[level]);
        json_string(out, "summary", bot_level_summary(level));
        if (level == BOT_EXPERT)
            write_strengths(out);
        json_end_object(out);
    }
    json_end_array(out);
}

void bot_json_save(struct bot bot, struct buf *out)
{
    json_string(out, "bot", bot_level_names[bot.level]);
    if (bot.strength != bot_of(bot.level).strength)
        json_int(out, "strength", bot.strength);
}

bool bot_json_restore(struct bot *bot, const cJSON *object)
{
    int level = text_index(bot_level_names, json_get_string(object, "bot", ""));
    if (level < 0)
        return false;
    *bot = bot_of((enum bot_level)level);
    if (!json_get(object, "strength"))
        return true;
    int64_t strength = json_get_int(object, "strength", 0);
    bot->strength = (uint8_t)strength;
    return level == BOT_EXPERT && strength >= 1 && strength <= BOT_FULL_STRENGTH;
}
