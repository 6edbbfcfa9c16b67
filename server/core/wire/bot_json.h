/* Built-in bots as requests name them, as `games` offers them, and as they are stored. */
#ifndef CORE_WIRE_BOT_JSON_H
#define CORE_WIRE_BOT_JSON_H

#include "bots/bot.h"
#include "core/wire/field.h"

#define BOT_FIELDS                                                                                 \
    NEEDS("level", ONE_OF(bot_level_names)), MAY("strength", INT_FROM(1, BOT_FULL_STRENGTH))

/* From arguments that have passed BOT_FIELDS. */
bool bot_json_read(struct bot *bot, const cJSON *args, struct refusal *refusal);

void bot_json_write_levels(const char *key, struct buf *out);

/* The members "bot" and, for an expert that is held back, "strength". */
void bot_json_save(struct bot bot, struct buf *out);
/* False if those members of `object` name no bot. */
bool bot_json_restore(struct bot *bot, const cJSON *object);

#endif
