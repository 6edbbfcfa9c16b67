#include "tests/sim/actor.h"

#include "base/text.h"
#include "tests/sim/dice.h"
#include "tests/sim/message.h"
#include "tests/sim/script.h"

enum { MAX_PIPELINED = 3 };

static struct tastes draw_tastes(struct rng *rng)
{
    static const int64_t team_sizes[] = {1, 1, 2, 2, 3, 4};
    static const size_t calms[] = {2, 4, 8, 24};
    struct tastes tastes = {.game = script_any_game(rng)};
    tastes.team_size = ANY_OF(rng, team_sizes);
    tastes.round_rotation = one_in(rng, 2);
    tastes.clocks = one_in(rng, 2);
    tastes.series = one_in(rng, 2);
    tastes.rated = one_in(rng, 4);
    tastes.tournaments = one_in(rng, 3);
    tastes.calm = ANY_OF(rng, calms);
    tastes.left_alone = rng_next(rng);
    tastes.left_alone &= rng_next(rng);
    return tastes;
}

void cast_init(struct cast *cast, struct rig *rig, uint64_t seed)
{
    static const char *const nicknames[CAST_MAX_ACTORS] = {
        OPERATOR_NAME, "ada", "bob", "cy", "dee", "Ada", "eve", "flo", "bob2", "gus", "hal", "cy"};
    *cast = (struct cast){.rig = rig, .rng = {seed}};
    cast->tastes = draw_tastes(&cast->rng);
    cast->count = (size_t)between(&cast->rng, 3, CAST_MAX_ACTORS);
    for (size_t i = 0; i < cast->count; i++) {
        struct actor *actor = &cast->actors[i];
        *actor = (struct actor){.cast = cast, .nickname = nicknames[i]};
        /* Kept for documentation, and only ever text here. Some share one. */
        snprintf(actor->address, sizeof actor->address, "192.0.2.%d", (int)(i + 1) / 2);
    }
}

static void forget_connection(struct actor *actor)
{
    while (actor->asked.count > 0)
        cJSON_Delete(vec_remove(&actor->asked, 0));
    vec_free(&actor->asked);
    picture_clear(&actor->picture);
    actor->channel = NULL;
}

void cast_free(struct cast *cast)
{
    for (size_t i = 0; i < cast->count; i++)
        forget_connection(&cast->actors[i]);
}

static void spread_rumour(struct cast *cast, const char *room)
{
    text_copy(cast->rumours[cast->rumours_heard++ % CAST_RUMOURS], sizeof *cast->rumours, room);
}

static void pass_on_password(struct cast *cast, const char *name, const char *password)
{
    for (struct actor *actor = cast->actors; actor < cast->actors + cast->count; actor++)
        if (strcmp(actor->nickname, name) == 0)
            text_copy(actor->password, sizeof actor->password, password);
}

static void set_token(struct actor *actor, const char *token)
{
    if (actor->token[0])
        memcpy(actor->old_token, actor->token, sizeof actor->token);
    text_copy(actor->token, sizeof actor->token, token);
}

static void hear_of_tournament(struct actor *actor, const cJSON *message, const cJSON *request)
{
    struct cast *cast = actor->cast;
    const char *id = text_at(message, "tournament");
    if (is_type(message, "ok") && is_type(request, "tournament_create")) {
        text_copy(actor->organised, sizeof actor->organised, id);
        text_copy(cast->tournament, sizeof cast->tournament, id);
        cast->tournament_is_on = true;
    } else if (json_get(message, "format") && says(message, "status", "over") &&
               strcmp(id, cast->tournament) == 0) {
        cast->tournament_is_on = false;
    }
}

static void hear_ok(struct actor *actor, const cJSON *ok, const cJSON *request)
{
    if (json_get(ok, "token") || IS_ANY(request, "logout", "unregister"))
        set_token(actor, text_at(ok, "token"));
    if (IS_ANY(request, "register", "password"))
        text_copy(actor->password, sizeof actor->password, text_at(request, "password"));
    if (IS_ANY(request, "mute", "ban"))
        text_copy(actor->culprit, sizeof actor->culprit, text_at(request, "name"));
    if (is_type(request, "reset"))
        pass_on_password(actor->cast, text_at(request, "name"), text_at(ok, "password"));
    if (IS_ANY(request, "create", "challenge"))
        spread_rumour(actor->cast, text_at(ok, "room"));
    if (json_first(ok, "seeks"))
        text_copy(actor->cast->seek, sizeof actor->cast->seek,
                  text_at(json_first(ok, "seeks"), "seek"));
    if (is_type(request, "rooms"))
        EACH_IN (entry, ok, "rooms")
            if (int_at(entry, "free") > 0)
                spread_rumour(actor->cast, text_at(entry, "room"));
}

static void hear(struct actor *actor, cJSON *message)
{
    bool is_reply = IS_ANY(message, "ok", "error") && actor->asked.count > 0;
    cJSON *request = is_reply ? vec_remove(&actor->asked, 0) : NULL;
    hear_of_tournament(actor, message, request);
    if (is_type(message, "ok"))
        hear_ok(actor, message, request);
    else if (says(message, "code", "bad_token"))
        set_token(actor, "");
    else if (is_type(message, "challenge"))
        script_answer_challenge(actor, text_at(message, "room"));
    picture_take(&actor->picture, message, request, actor->cast->rig->now_ms);
    cJSON_Delete(request);
}

static void read_messages(struct actor *actor)
{
    struct buf *lines = &actor->channel->to_client;
    for (char *rest = lines->data; rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        hear(actor, json_read(line, strlen(line), NULL));
    }
    buf_clear(lines);
}

/* For a moment, or past the skip, the grace or the idle time. */
static void take_a_break(struct actor *actor)
{
    static const int64_t longest_ms[] = {2000, 2000, 10000, 30000, 60000, 300000};
    struct rng *rng = &actor->cast->rng;
    int64_t limit_ms = ANY_OF(rng, longest_ms);
    actor->busy_until_ms = actor->cast->rig->now_ms + between(rng, 0, limit_ms);
}

static void have_a_mishap(struct actor *actor)
{
    switch (rng_below(&actor->cast->rng, 5)) {
    case 0: /* the old connection stays open, and silent */
        forget_connection(actor);
        return;
    case 1:
        actor->channel->stalled = true;
        break;
    case 2:
        break;
    default:
        rig_disconnect(actor->cast->rig, actor->channel);
        forget_connection(actor);
    }
    take_a_break(actor);
}

void actor_act(struct actor *actor)
{
    struct cast *cast = actor->cast;
    if (cast->rig->now_ms < actor->busy_until_ms)
        return;
    if (!actor->channel)
        actor->channel = rig_connect(cast->rig, actor->address, one_in(&cast->rng, 2));
    actor->channel->stalled = false;
    read_messages(actor);
    if (!actor->channel->session)
        forget_connection(actor);
    else if (one_in(&cast->rng, 15 * cast->tastes.calm))
        have_a_mishap(actor);
    else if (actor->asked.count == 0 ||
             (actor->asked.count < MAX_PIPELINED && one_in(&cast->rng, 8)))
        script_speak(actor);
}
