/* Tokens work until they are revoked and not after, and mutes, bans and bars hold. */
#include <strings.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/sim/ledger.h"

/* A token; the same, by its name, stands for an account. */
struct pass {
    char key[TOKEN_MAX_LEN + 1];
    int64_t identity;
    bool revoked;
    bool superseded; /* so it may have made way for newer ones */
};

/* A mute or a ban of a name. */
struct curb {
    char key[2 * NAME_MAX_LEN];
    int64_t until_s;
};

static struct pass *put_pass(struct map *passes, const char *key, int64_t identity)
{
    struct pass *pass = map_get(passes, key);
    if (!pass) {
        pass = alloc_zeroed(1, sizeof *pass);
        text_copy(pass->key, sizeof pass->key, key);
        map_put(passes, pass->key, pass);
    }
    pass->identity = identity;
    return pass;
}

static int64_t identity_of(const struct map *passes, const char *key)
{
    const struct pass *pass = map_get(passes, key);
    return pass ? pass->identity : 0;
}

static void retire_tokens(struct witness *witness, int64_t identity, bool revoke)
{
    size_t cursor = 0;
    for (struct pass *pass; (pass = map_next(&witness->passes, &cursor));)
        if (pass->identity == identity) {
            pass->superseded = true;
            pass->revoked |= revoke;
        }
}

static void follow_tokens(const struct heard *heard)
{
    struct witness *witness = heard->witness;
    const cJSON *request = heard->request;
    int64_t identity = identity_of(&witness->passes, heard->by->token);
    if (IS_ANY(request, "login", "reset"))
        identity = is_type(request, "login") && !json_get(request, "password")
                       ? ++witness->identities
                       : identity_of(&witness->holders, text_at(request, "name"));

    if (is_type(request, "register"))
        put_pass(&witness->holders, heard->by->name, identity);
    else if (IS_ANY(request, "password", "unregister", "reset") ||
             json_get_bool(request, "everywhere"))
        retire_tokens(witness, identity, true);
    else if (is_type(request, "logout"))
        put_pass(&witness->passes, heard->by->token, identity)->revoked = true;
    else if (is_type(request, "login"))
        retire_tokens(witness, identity, false);
    if (json_get(heard->message, "token"))
        put_pass(&witness->passes, text_at(heard->message, "token"), identity);
}

static bool may_be_pruned(const struct witness *witness, const struct pass *pass)
{
    size_t cursor = 0;
    for (const struct pass *account; (account = map_next(&witness->holders, &cursor));)
        if (account->identity == pass->identity)
            return false;
    return witness->prunes;
}

static void check_resume(const struct heard *heard)
{
    const struct pass *pass = map_get(&heard->witness->passes, text_at(heard->request, "token"));
    if (is_type(heard->message, "ok"))
        EXPECT(heard, pass && !pass->revoked, RULE_ACCESS, "a revoked token still works");
    else if (says(heard->message, "code", "bad_token"))
        EXPECT(heard,
               !pass || pass->revoked || pass->superseded || may_be_pruned(heard->witness, pass),
               RULE_RECOVERY, "a good token was refused");
}

static struct curb *curb_of(struct witness *witness, const char *kind, const char *name)
{
    struct curb fresh = {0};
    snprintf(fresh.key, sizeof fresh.key, "%s %s", kind, name);
    struct curb *curb = map_get(&witness->curbs, fresh.key);
    if (!curb) {
        curb = alloc_copy(&fresh, sizeof fresh);
        map_put(&witness->curbs, curb->key, curb);
    }
    return curb;
}

static void check_curbs(const struct heard *heard)
{
    struct witness *witness = heard->witness;
    const cJSON *request = heard->request;
    const char *type = text_at(request, "type");
    int64_t seconds = int_at(request, "seconds");
    if (IS_ANY(request, "mute", "ban"))
        curb_of(witness, type, text_at(request, "name"))->until_s =
            seconds ? witness->unix_s + seconds : NEVER;
    else if (IS_ANY(request, "unmute", "unban"))
        curb_of(witness, type + strlen("un"), text_at(request, "name"))->until_s = 0;
    else if (IS_ANY(request, "say", "tell", "challenge"))
        EXPECT(heard, curb_of(witness, "mute", heard->by->name)->until_s <= witness->unix_s,
               RULE_ACCESS, "someone who is muted spoke");
    else if (IS_ANY(request, "login", "resume"))
        EXPECT(heard,
               curb_of(witness, "ban", text_at(heard->message, "name"))->until_s <= witness->unix_s,
               RULE_ACCESS, "someone who is banned came in");
}

static void check_bars(const struct heard *heard)
{
    struct vec *barred = &ledger_of(heard->witness, heard->room)->barred;
    if (is_type(heard->request, "kick")) {
        vec_push(barred, alloc_text(text_at(heard->request, "name")));
        return;
    }
    for (size_t i = 0; !heard->sight && barred->count <= MAX_BARRED && i < barred->count; i++)
        EXPECT(heard, strcasecmp(barred->items[i], heard->by->name) != 0, RULE_ACCESS,
               "someone who was removed walked back in");
}

void check_access(const struct heard *heard)
{
    if (is_type(heard->request, "resume"))
        check_resume(heard);
    if (!is_type(heard->message, "ok"))
        return;
    follow_tokens(heard);
    check_curbs(heard);
    if (IS_ANY(heard->request, "kick", "join", "watch"))
        check_bars(heard);
}
