#include "ui/session/menu.h"

#include <stdio.h>

#include "base/text.h"

static void offer_level(const struct catalog_level *level, struct menu_item *item)
{
    snprintf(item->command, sizeof item->command, "play %s", level->name);
    snprintf(item->label, sizeof item->label, "Play the %s bot", level->name);
    item->summary = level->summary;
}

bool menu_item_at(const struct model *model, size_t index, struct menu_item *item)
{
    /* Scripts rely on the numbers, so new items go last. */
    static const struct {
        const char *command, *label, *summary;
        size_t levels_after;
    } fixed[] = {
        {"local", "Two players at this keyboard", "or teams", 2},
        {"create", "Create a room", "for friends or teams", 0},
        {"join", "Join a room", "", 0},
        {"watch", "Watch a room", "", UI_MAX_LEVELS},
        {"seek", "Quick pairing", "with whoever wants the same game", 0},
        {"who", "Who is online", "and challenge someone", 0},
        {"past", "Your past rounds", "", 0},
        {"stats", "Statistics", "the best and the most popular openings", 0},
        {"computer", "Play the computer", "at a strength that suits you", 0},
        {"tournaments", "Tournaments", "", 0},
        {"seeks", "Who seeks an opponent", "", 0},
    };
    size_t level = 0;
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (index-- == 0) {
            text_copy(item->command, sizeof item->command, fixed[i].command);
            text_copy(item->label, sizeof item->label, fixed[i].label);
            item->summary = fixed[i].summary;
            return true;
        }
        size_t levels = MIN(fixed[i].levels_after, model->catalog.level_count - level);
        if (index < levels) {
            offer_level(&model->catalog.levels[level + index], item);
            return true;
        }
        index -= levels;
        level += levels;
    }
    return false;
}
