#include "core/players/password_hash.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_BYTES = 32, KIB = 1024 };

/* What is in "$argon2id$v=19$m=KIB,t=PASSES,p=1$SALT$KEY". */
struct parts {
    unsigned long kib, passes;
    unsigned char salt[crypto_pwhash_SALTBYTES], key[KEY_BYTES];
};

bool password_hash_make(const char *password, unsigned passes, size_t bytes,
                        char hash[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_str_alg(hash, password, strlen(password), passes, bytes,
                                 crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static bool take_text(const char **rest, const char *text)
{
    bool found = strncmp(*rest, text, strlen(text)) == 0;
    *rest += found ? strlen(text) : 0;
    return found;
}

static bool take_number(const char **rest, unsigned long *number)
{
    char *end;
    *number = strtoul(*rest, &end, 10);
    *rest = end;
    return *number > 0;
}

static bool take_base64(const char **rest, unsigned char *bytes, size_t size)
{
    size_t len;
    return sodium_base642bin(bytes, size, *rest, strlen(*rest), NULL, &len, rest,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
           len == size;
}

static bool take_apart(const char *rest, struct parts *parts)
{
    return take_text(&rest, "$argon2id$v=19$m=") && take_number(&rest, &parts->kib) &&
           take_text(&rest, ",t=") && take_number(&rest, &parts->passes) &&
           take_text(&rest, ",p=1$") && take_base64(&rest, parts->salt, sizeof parts->salt) &&
           take_text(&rest, "$") && take_base64(&rest, parts->key, sizeof parts->key);
}

/* Not by crypto_pwhash_str_verify, which reports a lack of memory as a mismatch. */
enum password_verdict password_hash_check(const char *password, const char *hash)
{
    struct parts parts;
    unsigned char key[KEY_BYTES];
    if (!take_apart(hash, &parts))
        return PASSWORD_WRONG;
    if (crypto_pwhash(key, sizeof key, password, strlen(password), parts.salt, parts.passes,
                      parts.kib * KIB, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return PASSWORD_NO_MEMORY;
    return sodium_memcmp(key, parts.key, sizeof key) == 0 ? PASSWORD_RIGHT : PASSWORD_WRONG;
}
