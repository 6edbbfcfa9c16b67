/* Players to and from the store. */
#ifndef CORE_PLAYERS_PLAYER_RECORD_H
#define CORE_PLAYERS_PLAYER_RECORD_H

#include "core/players/player.h"

void player_save(struct player *player);
/* The one in memory if there is one, as it is the newer. NULL if `body` is damaged. */
struct player *player_load(struct core *core, player_id id, const char *body);
/* Takes away its name and tokens, and deletes it from the store. */
void player_delete(struct player *player);

#endif
