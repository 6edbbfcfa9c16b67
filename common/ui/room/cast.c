#include "ui/room/cast.h"

#include "base/text.h"
#include "ui/room/phrase.h"

void cast_add(struct cast *cast, const struct catalog *catalog, const char *game, const char *side,
              const char *player)
{
    struct cast_role *role = &cast->roles[cast->count++];
    char color[UI_WORD_SIZE];
    catalog_side_color(catalog, game, side, color);
    role->color = ui_view_color(color);
    text_copy(role->side, sizeof role->side, side);
    text_copy(role->player, sizeof role->player, player);
}

struct cast cast_of_room(const struct ui_room *room, const struct catalog *catalog)
{
    struct cast cast = {0};
    for (int number = 1; number <= (int)room->team_count; number++) {
        const struct ui_team *team = &room->teams[number - 1];
        struct buf player = {0};
        if (team->member_count > 1)
            buf_printf(&player, "Team %d", number);
        else if (team->member_count == 1 && team->members[0].bot)
            buf_add_text(&player, team->members[0].name);
        else
            phrase_team(room, number, &player);
        cast_add(&cast, catalog, room->terms.game, team->side, buf_text(&player));
        buf_free(&player);
    }
    return cast;
}

const struct cast_role *cast_find(const struct cast *cast, const char *side)
{
    for (size_t i = 0; cast && *side && i < cast->count; i++)
        if (strcmp(cast->roles[i].side, side) == 0)
            return &cast->roles[i];
    return NULL;
}
