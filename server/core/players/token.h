/* The secrets with which players resume. Only their hashes are kept. */
#ifndef CORE_PLAYERS_TOKEN_H
#define CORE_PLAYERS_TOKEN_H

#include "core/runtime/core_state.h"

enum { TOKEN_SIZE = 24 };

struct player;

struct token {
    char hash[TOKEN_HASH_SIZE];
    int64_t expires_s;
    struct player *player;
};

/* As it may have been typed: in any letter case, with spaces around it. */
void token_hash(const char *secret, char hash[TOKEN_HASH_SIZE]);

/* Among those of the players in memory; NULL if it is unknown or has expired. */
struct token *token_find(const struct core *core, const char *hash);

/* The rest leave the saving of the player to the caller. */

/* At the limit, the token that would expire first makes way. */
struct token *token_issue(struct player *player, char secret[TOKEN_SIZE]);
struct token *token_add(struct player *player, const char *hash, int64_t expires_s);
/* Puts off its expiry. To spare the disk that happens once a day at most; true if it did.
 * It does nothing to NULL. */
bool token_renew(struct token *token);
void token_revoke(struct player *player, const char *hash);
void token_revoke_all(struct player *player);

#endif
