#include "tests/sim/script.h"

#include "base/text.h"
#include "games/registry.h"
#include "proto/json_write.h"
#include "tests/sim/dice.h"
#include "tests/sim/draft.h"
#include "tests/sim/message.h"

enum { MAX_PHRASES = 4, ROOMS_AT_ONCE = 3 };

struct row {
    const char *type;
    size_t weight; /* how often it is said on a whim */
    phrase *phrases[MAX_PHRASES];
    bool for_operators;
};

/* A new request needs a row here: the tests fail while any has never succeeded. */
static const struct row rows[] = {
    {"ping", .weight = 1},
    {"games", .weight = 1},
    {"login", 1, .phrases = {draft_login}},
    {"resume", 1, .phrases = {draft_token}},
    {"register", 4, .phrases = {draft_new_password}},
    {"password", 2, .phrases = {draft_old_password, draft_new_password}},
    {"logout", 2, .phrases = {draft_everywhere}},
    {"unregister", 2, .phrases = {draft_password}},
    {"rooms", .weight = 6},
    {"lobby", 2, .phrases = {draft_on}},
    {"create", 2, .phrases = {draft_variant, draft_settings, draft_access}},
    {"join", 10, .phrases = {draft_some_room, draft_maybe_team}},
    {"watch", 6, .phrases = {draft_rumour}},
    {"switch", 5, .phrases = {draft_room, draft_team}},
    {"leave", 6, .phrases = {draft_room}},
    {"bot", 5, .phrases = {draft_room, draft_team, draft_level}},
    {"start", 4, .phrases = {draft_room}},
    {"stop", 2, .phrases = {draft_room}},
    {"configure", 6, .phrases = {draft_room, draft_variant, draft_settings}},
    {"kick", 5, .phrases = {draft_room, draft_member}},
    {"swap", 5, .phrases = {draft_room, draft_member}},
    {"move", 5, .phrases = {draft_room, draft_move, draft_seq}},
    {"resign", 5, .phrases = {draft_room, draft_seq}},
    {"abort", 2, .phrases = {draft_room, draft_seq}},
    {"again", 2, .phrases = {draft_room, draft_seq}},
    {"draw", 5, .phrases = {draft_room, draft_seq}},
    {"takeback", 8, .phrases = {draft_room, draft_seq}},
    {"decline", 2, .phrases = {draft_room}},
    {"hint", 4, .phrases = {draft_room, draft_seq}},
    {"who", .weight = 1},
    {"challenge", 3, .phrases = {draft_name, draft_terms, draft_challenge}},
    {"seek", 5, .phrases = {draft_terms, draft_exclusive}},
    {"seeks", .weight = 4},
    {"take", 5, .phrases = {draft_seek}},
    {"unseek", .weight = 1},
    {"say", 10, .phrases = {draft_audience, draft_text}},
    {"tell", 3, .phrases = {draft_name, draft_text, draft_offline}},
    {"ignore", 2, .phrases = {draft_name}},
    {"unignore", 2, .phrases = {draft_name}},
    {"history", 8, .phrases = {draft_some_room, draft_round, draft_at}},
    {"past", 3, .phrases = {draft_filter}},
    {"export", 2, .phrases = {draft_some_room, draft_round}},
    {"review", 2, .phrases = {draft_some_room, draft_round}},
    {"analyse", 1, .phrases = {draft_variant, draft_analysis}},
    {"stats", 2, .phrases = {draft_variant}},
    {"profile", 3, .phrases = {draft_name}},
    {"leaders", 1, .phrases = {draft_game}},
    {"tournament_create", 1, .phrases = {draft_tournament_terms}},
    {"tournaments", .weight = 1},
    {"tournament", 2, .phrases = {draft_tournament}},
    {"tournament_join", 2, .phrases = {draft_tournament, draft_tournament_team}},
    {"tournament_leave", 2, .phrases = {draft_tournament, draft_maybe_name}},
    {"tournament_bot", 2, .phrases = {draft_own_tournament, draft_level, draft_tournament_team}},
    {"tournament_start", 2, .phrases = {draft_own_tournament}},
    {"tournament_cancel", 1, .phrases = {draft_tournament}},
    {"tournament_result", 2, .phrases = {draft_own_tournament, draft_correction}},
    {"tournament_follow", 1, .phrases = {draft_tournament, draft_on}},
    {"tournament_export", 1, .phrases = {draft_tournament, draft_export_format}},
    {"mute", 8, {draft_target, draft_seconds}, .for_operators = true},
    {"ban", 4, {draft_target, draft_seconds}, .for_operators = true},
    {"unmute", 12, {draft_culprit}, .for_operators = true},
    {"unban", 16, {draft_culprit}, .for_operators = true},
    {"sanctions", 2, .for_operators = true},
    {"disconnect", 4, {draft_target}, .for_operators = true},
    {"reset", 6, {draft_name}, .for_operators = true},
    {"grant", 2, {draft_self}, .for_operators = true},
    {"revoke", 2, {draft_name}, .for_operators = true},
    {"close", 4, {draft_some_room}, .for_operators = true},
    {"announce", 2, {draft_text}, .for_operators = true},
    {"no_such_request", .weight = 1},
};

const struct game *script_any_game(struct rng *rng)
{
    size_t count = 1;
    while (registry_game(count))
        count++;
    return registry_game(rng_below(rng, count));
}

static void say(struct actor *actor, const char *type, const struct sight *sight)
{
    const struct row *row = rows;
    while (strcmp(row->type, type) != 0)
        row++;
    struct draft draft = {.actor = actor, .rng = &actor->cast->rng, .sight = sight};
    json_message(&draft.json, type);
    json_int(&draft.json, "id", ++actor->requests);
    for (size_t i = 0; i < MAX_PHRASES && row->phrases[i]; i++)
        row->phrases[i](&draft);
    if (one_in(draft.rng, 100))
        draft_nonsense(&draft);
    json_end_message(&draft.json);
    buf_add_text(&actor->channel->to_server, draft.json.data);
    vec_push(&actor->asked, json_read(draft.json.data, draft.json.len - 1, NULL));
    buf_free(&draft.json);
}

void script_answer_challenge(struct actor *actor, const char *room)
{
    static const char *const answers[] = {"join", "join", "decline", "ping"};
    struct sight invitation = {0};
    text_copy(invitation.id, sizeof invitation.id, room);
    say(actor, ANY_OF(&actor->cast->rng, answers), &invitation);
}

static bool is_operator(const struct actor *actor)
{
    return strcmp(actor->picture.name, OPERATOR_NAME) == 0;
}

static const char *whim(struct actor *actor)
{
    enum { HEAVIEST = 16 };
    struct cast *cast = actor->cast;
    for (;;) {
        size_t index = rng_below(&cast->rng, COUNT_OF(rows));
        bool unlikely = rows[index].for_operators && !is_operator(actor);
        if (!(cast->tastes.left_alone >> index % 64 & 1) &&
            rng_below(&cast->rng, unlikely ? 20 * HEAVIEST : HEAVIEST) < rows[index].weight)
            return rows[index].type;
    }
}

/* What moves the room along, or NULL. */
static const char *duty(struct actor *actor, const struct sight *sight)
{
    static const char *const as_host[] = {"bot", "bot", "start", "start", "join", NULL, NULL, NULL};
    struct rng *rng = &actor->cast->rng;
    const char *name = actor->picture.name;
    const cJSON *offer = json_get(sight->room, "offer");
    if (offer && one_in(rng, 2))
        return one_in(rng, 5) ? "decline" : text_at(offer, "kind");
    if (json_get(sight->state, "legal"))
        return "move";
    if (is_playing(sight->room))
        return NULL;
    if (says(sight->room, "host", name) && one_in(rng, 2))
        return ANY_OF(rng, as_host);
    if (one_in(rng, 30))
        return "leave";
    bool may_vote = sight->state && sight_teams(sight, name);
    return may_vote && !lists(json_get(sight->room, "again"), name) ? "again" : NULL;
}

static const char *tournament_errand(struct actor *actor)
{
    static const char *const as_organiser[] = {"tournament_join", "tournament_bot",
                                               "tournament_start"};
    struct cast *cast = actor->cast;
    if (!cast->tournament_is_on)
        return "tournament_create";
    if (strcmp(actor->organised, cast->tournament) == 0)
        return ANY_OF(&cast->rng, as_organiser);
    return one_in(&cast->rng, 4) ? "tournament" : "tournament_join";
}

static const char *errand(struct actor *actor)
{
    static const char *const ways_in[] = {"join", "join", "join", "join", "rooms", "create"};
    const struct picture *picture = &actor->picture;
    struct rng *rng = &actor->cast->rng;
    if (!picture->name[0])
        return actor->token[0] && !one_in(rng, 20) ? "resume" : "login";
    if (!picture->is_account && (is_operator(actor) || actor->cast->tastes.rated) && one_in(rng, 2))
        return "register";
    if (actor->cast->tastes.tournaments)
        return one_in(rng, 8) ? tournament_errand(actor) : NULL;
    size_t rooms = picture->sights.count;
    return rooms < ROOMS_AT_ONCE && one_in(rng, 1 + 30 * rooms) ? ANY_OF(rng, ways_in) : NULL;
}

void script_speak(struct actor *actor)
{
    static const struct sight nowhere;
    struct rng *rng = &actor->cast->rng;
    const struct vec *sights = &actor->picture.sights;
    const struct sight *sight =
        sights->count > 0 ? sights->items[rng_below(rng, sights->count)] : &nowhere;
    const char *type = one_in(rng, actor->cast->tastes.calm) ? whim(actor) : errand(actor);
    if (!type && sight->room)
        type = duty(actor, sight);
    if (type)
        say(actor, type, sight);
}
