/* A guest or an account. Players live in the store, and are in memory only while something holds
 * them: a connection, a room, a round or a task. */
#ifndef CORE_PLAYERS_PLAYER_H
#define CORE_PLAYERS_PLAYER_H

#include "core/api/glicko.h"
#include "core/runtime/core_state.h"

enum { GAME_ID_SIZE = 32 };

struct player_rating {
    char game[GAME_ID_SIZE];
    struct glicko glicko;
    int64_t rounds;
    int64_t played_s; /* when it was last rated; 0 if that was not stored */
};

struct player {
    struct core *core;
    player_id id;
    char key[PLAYER_KEY_SIZE];
    char name[NAME_MAX_LEN + 1];
    bool is_bot;         /* a program, by its own word */
    bool deleted;        /* and kept for now, so that a query under way cannot bring it back */
    char *password_hash; /* only an account has one */
    struct vec tokens;
    struct vec ratings; /* struct player_rating */
    struct vec ignored; /* names */
    struct buf kept;    /* see kept.h */

    struct session *session; /* NULL while away */
    int64_t away_since_ms;
    struct list memberships;
    struct list ties;        /* to tournaments */
    struct list invitations; /* rooms */

    size_t holds;
    struct link idle;
    uint64_t idle_since_task;
};

/* It has no name yet, and nothing holds it. */
struct player *player_new(struct core *core, player_id id);
player_id player_new_id(struct core *core);
/* Among those in memory. */
struct player *player_find(const struct core *core, player_id id);

struct player *player_hold(struct player *player);
void player_release(struct player *player);
/* Frees those that nothing holds. Until then pointers to them stay good. */
void player_sweep(struct core *core);

static inline bool player_is_account(const struct player *player)
{
    return player->password_hash != NULL;
}

/* NULL before the first rated round of that game. */
struct player_rating *player_find_rating(const struct player *player, const char *game);
struct player_rating *player_add_rating(struct player *player, const char *game);
/* As it is now, with what idleness has added to its deviation. */
struct glicko player_glicko(const struct player *player, const struct game *game);

/* Where the name is in `ignored`, or -1. */
int player_find_ignored(const struct player *player, const char *name);
bool player_ignores(const struct player *player, const struct player *other);

#endif
