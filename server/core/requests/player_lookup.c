#include "core/requests/player_lookup.h"

#include "base/text.h"
#include "core/players/name.h"
#include "core/players/player_record.h"
#include "core/players/token.h"

struct lookup {
    struct task task;
    player_lookup_then *then;
};

static bool on_answer(struct call *call, struct task *done)
{
    const struct player_query *query = &done->job.query.player;
    struct player *player =
        query->found ? player_load(call->core, query->id, buf_text(&query->record)) : NULL;
    return CONTAINER_OF(done, struct lookup, task)
        ->then(call, player && !player->deleted ? player : NULL);
}

static bool ask(struct call *call, struct player_query query, player_lookup_then *then)
{
    struct lookup *lookup = task_new(call->core, JOB_QUERY, sizeof *lookup);
    lookup->task.job.query = (struct query){.kind = QUERY_PLAYER, .player = query};
    lookup->then = then;
    return call_wait(call, &lookup->task, on_answer);
}

bool player_lookup_by_name(struct call *call, const char *name, player_lookup_then *then)
{
    struct player *holder = name_holder(call->core, name);
    const struct account *account = name_account(call->core, name);
    if (holder || !account)
        return then(call, holder);
    return ask(call, (struct player_query){.id = account->id}, then);
}

bool player_lookup_by_token(struct call *call, const char *hash, player_lookup_then *then)
{
    const struct token *token = token_find(call->core, hash);
    if (token)
        return then(call, token->player);
    struct player_query query = {0};
    text_copy(query.token_hash, sizeof query.token_hash, hash);
    return ask(call, query, then);
}

bool player_lookup_addressee(struct call *call, player_lookup_then *then)
{
    const char *name = call_text(call, "name");
    struct player *player = name_holder(call->core, name);
    if (player && player->session)
        return then(call, player);
    bool may_be_away = json_get_bool(call->args, "offline");
    if (may_be_away && name_account(call->core, name))
        return player_lookup_by_name(call, name, then);
    struct quoted quoted = refusal_quote(name);
    return call_refuse(call, CODE_NO_SUCH_PLAYER, "Nobody called \"%s\" is online%s.", quoted.text,
                       may_be_away ? ", or has an account" : "");
}

bool player_lookup_refuse_name(struct call *call)
{
    struct quoted name = refusal_quote(call_text(call, "name"));
    return call_refuse(call, CODE_NO_SUCH_PLAYER, "There is no \"%s\" here.", name.text);
}

bool player_lookup_check_name(struct call *call)
{
    return name_is_valid(call_text(call, "name")) ||
           refuse_field(&call->refusal, CODE_BAD_NAME, "name",
                        "A name is 1 to %d plain letters (A-Z, a-z), digits, _ or -.",
                        NAME_MAX_LEN);
}
