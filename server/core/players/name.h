/* Who has which name. An account's is its own for good; a guest's only while in memory. The names
 * of all accounts are kept in memory, so that a guest logs in without waiting for the store. */
#ifndef CORE_PLAYERS_NAME_H
#define CORE_PLAYERS_NAME_H

#include "core/players/player.h"

struct account {
    char name[NAME_MAX_LEN + 1];
    player_id id;
    bool is_operator;
    bool is_by_flag; /* which makes it one again at the next start */
};

bool name_is_valid(const char *name);

/* These give NULL for none. */
struct player *name_holder(const struct core *core, const char *name);
struct account *name_account(const struct core *core, const char *name);

/* Gives the player that name, or if it is someone else's the first free one of name2, name3, ... */
void name_take_or_number(struct player *player, const char *name);
/* Moves the player to a numbered name, so that someone else can have theirs. */
void name_make_way(struct player *player);
void name_give_up(struct player *player);

void name_register(struct core *core, player_id id, const char *name);
void name_unregister(struct player *player);

bool name_is_operator(const struct player *player);
/* Grants or revokes the role, and stores that. */
void name_set_operator(struct core *core, struct account *account, bool is_operator);
/* Takes a stored setting; false if it is someone else's. */
bool name_restore_operator(struct core *core, const char *key, const char *body);

#endif
