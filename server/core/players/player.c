#include "core/players/player.h"

#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/name.h"
#include "core/players/token.h"
#include "core/runtime/driver.h"
#include "core/runtime/task.h"

static void become_idle(struct player *player)
{
    player->idle_since_task = player->core->runtime.tasks_started;
    list_append(&player->core->players.idle, &player->idle, player);
}

struct player *player_new(struct core *core, player_id id)
{
    struct player *player = alloc_zeroed(1, sizeof *player);
    player->core = core;
    player->id = id;
    player->away_since_ms = core->now.ms;
    player_key(id, player->key);
    map_put(&core->players.by_key, player->key, player);
    become_idle(player);
    return player;
}

player_id player_new_id(struct core *core)
{
    return driver_random(core) % INT64_MAX + 1;
}

struct player *player_find(const struct core *core, player_id id)
{
    char key[PLAYER_KEY_SIZE];
    player_key(id, key);
    return map_get(&core->players.by_key, key);
}

struct player *player_hold(struct player *player)
{
    player->holds++;
    list_remove(&player->core->players.idle, &player->idle);
    return player;
}

void player_release(struct player *player)
{
    assert(player->holds > 0);
    if (--player->holds == 0)
        become_idle(player);
}

static void player_free(struct player *player)
{
    list_remove(&player->core->players.idle, &player->idle);
    map_remove(&player->core->players.by_key, player->key);
    name_give_up(player);
    token_revoke_all(player);
    vec_free(&player->tokens);
    vec_free_items(&player->ratings);
    vec_free_items(&player->ignored);
    buf_free(&player->kept);
    free(player->password_hash);
    free(player);
}

/* A query that was asked before a player's last change would bring back an old copy, so the player
 * stays until every such task is back. */
void player_sweep(struct core *core)
{
    LIST_EACH (struct player, player, &core->players.idle, idle) {
        if (task_outlives(core, player->idle_since_task))
            return;
        player_free(player);
    }
}

struct player_rating *player_find_rating(const struct player *player, const char *game)
{
    for (size_t i = 0; i < player->ratings.count; i++) {
        struct player_rating *rating = player->ratings.items[i];
        if (strcmp(rating->game, game) == 0)
            return rating;
    }
    return NULL;
}

struct player_rating *player_add_rating(struct player *player, const char *game)
{
    struct player_rating *rating = player_find_rating(player, game);
    if (!rating) {
        rating = alloc_zeroed(1, sizeof *rating);
        text_copy(rating->game, sizeof rating->game, game);
        rating->glicko = glicko_initial();
        vec_push(&player->ratings, rating);
    }
    return rating;
}

struct glicko player_glicko(const struct player *player, const struct game *game)
{
    const struct player_rating *rating = player_find_rating(player, game->id);
    return rating ? glicko_after_idling(rating->glicko, rating->played_s, player->core->now.unix_s)
                  : glicko_initial();
}

int player_find_ignored(const struct player *player, const char *name)
{
    for (size_t i = 0; i < player->ignored.count; i++)
        if (strcasecmp(player->ignored.items[i], name) == 0)
            return (int)i;
    return -1;
}

bool player_ignores(const struct player *player, const struct player *other)
{
    return player_find_ignored(player, other->name) >= 0;
}
