/* Argon2id, which is slow on purpose. These may run on any thread. */
#ifndef CORE_PLAYERS_PASSWORD_HASH_H
#define CORE_PLAYERS_PASSWORD_HASH_H

#include <sodium.h>
#include <stdbool.h>

enum { PASSWORD_HASH_SIZE = crypto_pwhash_STRBYTES };

enum password_verdict { PASSWORD_RIGHT, PASSWORD_WRONG, PASSWORD_NO_MEMORY };

/* False for want of memory. */
bool password_hash_make(const char *password, unsigned passes, size_t bytes,
                        char hash[PASSWORD_HASH_SIZE]);
/* No password is right for a hash that is damaged. */
enum password_verdict password_hash_check(const char *password, const char *hash);

#endif
