/* Who plays each side of a round, for showing beside what a view says of that side. */
#ifndef UI_ROOM_CAST_H
#define UI_ROOM_CAST_H

#include "ui/room/room.h"
#include "ui/room/view.h"

struct cast_role {
    char side[UI_WORD_SIZE];
    char player[UI_WORD_SIZE]; /* or the team, such as "Team 2" */
    enum ui_color color;
};

/* By team. */
struct cast {
    size_t count;
    struct cast_role roles[ROOM_MAX_TEAMS];
};

void cast_add(struct cast *cast, const struct catalog *catalog, const char *game, const char *side,
              const char *player);
struct cast cast_of_room(const struct ui_room *room, const struct catalog *catalog);
/* NULL if nobody has that side, or if `cast` is NULL. */
const struct cast_role *cast_find(const struct cast *cast, const char *side);

#endif
