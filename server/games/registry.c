#include "games/registry.h"

#include <strings.h>

#define GAME(name) extern const struct game name;
#include "games/registry.def"
#undef GAME

static const struct game *const games[] = {
#define GAME(name) &(name),
#include "games/registry.def"
#undef GAME
};

const struct game *registry_game(size_t index)
{
    return index < COUNT_OF(games) ? games[index] : NULL;
}

const struct game *registry_find(const char *id)
{
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (strcasecmp(games[i]->id, id) == 0)
            return games[i];
    return NULL;
}
