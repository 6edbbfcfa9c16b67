#include "core/requests/lookup.h"

#include "base/text.h"
#include "core/players/name.h"
#include "core/players/player_record.h"

struct lookup {
    struct task task;
    lookup_then *then;
};

static bool on_answer(struct call *call, struct task *done)
{
    const struct query *query = &done->job.query;
    struct player *player =
        query->found ? player_load(call->core, query->player, buf_text(&query->text)) : NULL;
    return CONTAINER_OF(done, struct lookup, task)
        ->then(call, player && !player->deleted ? player : NULL);
}

static bool ask(struct call *call, struct query query, lookup_then *then)
{
    struct lookup *lookup = task_new(call->core, JOB_QUERY, sizeof *lookup);
    lookup->task.job.query = query;
    lookup->then = then;
    return call_wait(call, &lookup->task, on_answer);
}

bool lookup_by_name(struct call *call, const char *name, lookup_then *then)
{
    struct player *holder = name_holder(call->core, name);
    const struct account *account = name_account(call->core, name);
    if (holder || !account)
        return then(call, holder);
    return ask(call, (struct query){.kind = QUERY_PLAYER, .player = account->id}, then);
}

bool lookup_by_token(struct call *call, const char *hash, lookup_then *then)
{
    const struct token *token = token_find(call->core, hash);
    if (token)
        return then(call, token->player);
    struct query query = {.kind = QUERY_TOKEN};
    text_copy(query.key, sizeof query.key, hash);
    return ask(call, query, then);
}

struct player *lookup_online(struct call *call)
{
    struct player *player = name_holder(call->core, call_text(call, "name"));
    if (player && player->session)
        return player;
    struct quoted name = refusal_quote(call_text(call, "name"));
    call_refuse(call, CODE_NO_SUCH_PLAYER, "Nobody called \"%s\" is online.", name.text);
    return NULL;
}

bool lookup_refuse_name(struct call *call)
{
    struct quoted name = refusal_quote(call_text(call, "name"));
    return call_refuse(call, CODE_NO_SUCH_PLAYER, "There is no \"%s\" here.", name.text);
}

bool lookup_check_name(struct call *call)
{
    return name_is_valid(call_text(call, "name")) ||
           refuse_field(&call->refusal, CODE_BAD_NAME, "name",
                        "A name is 1 to %d plain letters (A-Z, a-z), digits, _ or -.",
                        NAME_MAX_LEN);
}

bool lookup_page(struct call *call, int64_t *after)
{
    *after = 0;
    const char *text = call_text(call, "after");
    return !text || text_to_int(text, 1, INT64_MAX, after) ||
           refuse_field(&call->refusal, CODE_BAD_REQUEST, "after",
                        "\"after\" must be the \"next\" of an earlier reply.");
}
