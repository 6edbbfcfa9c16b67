#include "core/api/record.h"

#include <string.h>

static const char digits[] = "0123456789abcdef";

void player_key(player_id id, char key[PLAYER_KEY_SIZE])
{
    key[PLAYER_KEY_SIZE - 1] = '\0';
    for (size_t at = PLAYER_KEY_SIZE - 1; at > 0; id /= 16)
        key[--at] = digits[id % 16];
}

player_id player_key_parse(const char *key)
{
    if (strspn(key, digits) != PLAYER_KEY_SIZE - 1 || key[PLAYER_KEY_SIZE - 1] != '\0')
        return 0;
    player_id id = 0;
    for (; *key; key++)
        id = id * 16 + (player_id)(strchr(digits, *key) - digits);
    return id;
}
