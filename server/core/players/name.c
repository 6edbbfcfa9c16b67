#include "core/players/name.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/runtime/driver.h"

#define OPERATOR_SETTING "operator:"
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"

enum { NUMBERS_IN_ORDER = 10, LARGEST_NUMBER = 999999 };

bool name_is_valid(const char *name)
{
    size_t len = strspn(name, NAME_CHARACTERS);
    return len > 0 && len <= NAME_MAX_LEN && name[len] == '\0';
}

struct player *name_holder(const struct core *core, const char *name)
{
    return map_get(&core->players.names, name);
}

struct account *name_account(const struct core *core, const char *name)
{
    return map_get(&core->players.accounts, name);
}

static bool is_free_for(const struct player *player, const char *name)
{
    const struct account *account = name_account(player->core, name);
    return account ? account->id == player->id : !name_holder(player->core, name);
}

static void take(struct player *player, const char *name)
{
    name_give_up(player);
    text_copy(player->name, sizeof player->name, name);
    map_put(&player->core->players.names, player->name, player);
}

/* After the first few the numbers are random, so that a name in great demand costs no long search.
 */
static void take_numbered(struct player *player, const char *name)
{
    char numbered[NAME_MAX_LEN + 1];
    for (unsigned attempt = 2;; attempt++) {
        unsigned number = attempt < NUMBERS_IN_ORDER
                              ? attempt
                              : (unsigned)(driver_random(player->core) % LARGEST_NUMBER);
        size_t digits = (size_t)snprintf(NULL, 0, "%u", number);
        text_copy(numbered, sizeof numbered - digits, name);
        snprintf(numbered + strlen(numbered), digits + 1, "%u", number);
        if (is_free_for(player, numbered))
            break;
    }
    take(player, numbered);
}

void name_take_or_number(struct player *player, const char *name)
{
    if (is_free_for(player, name))
        take(player, name);
    else
        take_numbered(player, name);
}

void name_make_way(struct player *player)
{
    take_numbered(player, player->name);
}

void name_give_up(struct player *player)
{
    if (name_holder(player->core, player->name) == player)
        map_remove(&player->core->players.names, player->name);
}

void name_register(struct core *core, player_id id, const char *name)
{
    if (!name_is_valid(name) || name_account(core, name))
        return;
    struct account *account = alloc_zeroed(1, sizeof *account);
    text_copy(account->name, sizeof account->name, name);
    account->id = id;
    map_put(&core->players.accounts, account->name, account);
}

static struct account *own_account(const struct player *player)
{
    struct account *account = name_account(player->core, player->name);
    return account && account->id == player->id ? account : NULL;
}

void name_unregister(struct player *player)
{
    struct account *account = own_account(player);
    if (account)
        map_remove(&player->core->players.accounts, account->name);
    free(account);
}

bool name_is_operator(const struct player *player)
{
    const struct account *account = own_account(player);
    return account && account->is_operator;
}

void name_set_operator(struct core *core, struct account *account, bool is_operator)
{
    char key[sizeof OPERATOR_SETTING + PLAYER_KEY_SIZE] = OPERATOR_SETTING;
    player_key(account->id, key + strlen(key));
    account->is_operator = is_operator;
    buf_add_text(driver_begin_record(core), is_operator ? account->name : "");
    driver_end_record(core, RECORD_SETTING, key);
}

/* Settings are restored before accounts, so this one brings its own. */
bool name_restore_operator(struct core *core, const char *key, const char *body)
{
    if (strncmp(key, OPERATOR_SETTING, strlen(OPERATOR_SETTING)) != 0)
        return false;
    player_id id = player_key_parse(key + strlen(OPERATOR_SETTING));
    if (id)
        name_register(core, id, body);
    struct account *account = name_account(core, body);
    if (account && account->id == id)
        account->is_operator = true;
    return true;
}
