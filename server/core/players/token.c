#include "core/players/token.h"

#include <sodium.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/players/player.h"
#include "core/runtime/driver.h"

/* Four groups of five characters hold 99 bits. */
enum { GROUP_LEN = 5, HASH_BYTES = TOKEN_HASH_SIZE / 2 };

void token_hash(const char *secret, char hash[TOKEN_HASH_SIZE])
{
    char tidy[TOKEN_MAX_LEN + 1];
    text_copy(tidy, sizeof tidy, secret + strspn(secret, " "));
    text_lower(tidy);
    size_t len = strlen(tidy);
    while (len > 0 && tidy[len - 1] == ' ')
        len--;

    unsigned char bytes[HASH_BYTES];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)tidy, len, NULL, 0);
    sodium_bin2hex(hash, TOKEN_HASH_SIZE, bytes, sizeof bytes);
}

struct token *token_find(const struct core *core, const char *hash)
{
    struct token *token = map_get(&core->players.tokens, hash);
    return token && token->expires_s > core->now.unix_s ? token : NULL;
}

static void revoke_at(struct player *player, size_t index)
{
    struct token *token = vec_remove(&player->tokens, index);
    map_remove(&player->core->players.tokens, token->hash);
    free(token);
}

static size_t first_to_expire(const struct player *player)
{
    size_t first = 0;
    for (size_t i = 1; i < player->tokens.count; i++) {
        const struct token *token = player->tokens.items[i];
        const struct token *earliest = player->tokens.items[first];
        if (token->expires_s < earliest->expires_s)
            first = i;
    }
    return first;
}

struct token *token_add(struct player *player, const char *hash, int64_t expires_s)
{
    if (player->tokens.count == MAX_TOKENS_BY_PLAYER)
        revoke_at(player, first_to_expire(player));
    struct token *token = alloc_zeroed(1, sizeof *token);
    text_copy(token->hash, sizeof token->hash, hash);
    token->expires_s = expires_s;
    token->player = player;
    vec_push(&player->tokens, token);
    map_put(&player->core->players.tokens, token->hash, token);
    return token;
}

struct token *token_issue(struct player *player, char secret[TOKEN_SIZE])
{
    driver_random_text(player->core, secret, TOKEN_SIZE - 1);
    for (size_t at = GROUP_LEN; at < TOKEN_SIZE - 1; at += GROUP_LEN + 1)
        secret[at] = '.';
    char hash[TOKEN_HASH_SIZE];
    token_hash(secret, hash);
    return token_add(player, hash, player->core->now.unix_s + TOKEN_LIFE_S);
}

bool token_renew(struct token *token)
{
    if (!token)
        return false;
    int64_t expires_s = token->player->core->now.unix_s + TOKEN_LIFE_S;
    if (expires_s - token->expires_s < DAY_S)
        return false;
    token->expires_s = expires_s;
    return true;
}

void token_revoke(struct player *player, const char *hash)
{
    for (size_t i = player->tokens.count; i > 0; i--) {
        const struct token *token = player->tokens.items[i - 1];
        if (strcmp(token->hash, hash) == 0)
            revoke_at(player, i - 1);
    }
}

void token_revoke_all(struct player *player)
{
    while (player->tokens.count > 0)
        revoke_at(player, 0);
}
