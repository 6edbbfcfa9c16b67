/* Every game that the server offers. */
#ifndef GAMES_REGISTRY_H
#define GAMES_REGISTRY_H

#include "games/game.h"

/* In the order of menus; NULL past the last. */
const struct game *registry_game(size_t index);
/* By id in any letter case, or NULL. */
const struct game *registry_find(const char *id);

#endif
