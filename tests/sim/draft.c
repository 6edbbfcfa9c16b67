#include "tests/sim/draft.h"

#include "proto/json_write.h"
#include "tests/sim/dice.h"
#include "tests/sim/message.h"
#include "tests/sim/script.h"

static const struct tastes *tastes_of(const struct draft *draft)
{
    return &draft->actor->cast->tastes;
}

/* Mostly as the tastes have it. */
static bool fancies(struct draft *draft, bool taste)
{
    return taste != one_in(draft->rng, 6);
}

static const struct actor *anyone(struct draft *draft)
{
    const struct cast *cast = draft->actor->cast;
    return &cast->actors[rng_below(draft->rng, cast->count)];
}

/* NULL if the array is empty or absent. */
static const cJSON *any_item(struct draft *draft, const cJSON *object, const char *key)
{
    int count = cJSON_GetArraySize(json_get(object, key));
    return count > 0 ? item_at(object, key, (int)between(draft->rng, 0, count - 1)) : NULL;
}

static void add_password(struct draft *draft, const char *key)
{
    json_string(&draft->json, key, one_in(draft->rng, 8) ? "a wrong one" : draft->actor->password);
}

void draft_login(struct draft *draft)
{
    const struct actor *namesake = one_in(draft->rng, 5) ? anyone(draft) : draft->actor;
    struct buf name = {0};
    buf_add_text(&name, namesake->nickname);
    if (one_in(draft->rng, 6))
        buf_add_int(&name, between(draft->rng, 2, 4));
    json_string(&draft->json, "name", name.data);
    buf_free(&name);
    if (draft->actor->password[0] && !one_in(draft->rng, 4))
        add_password(draft, "password");
    json_flag(&draft->json, "bot", one_in(draft->rng, 10));
}

void draft_token(struct draft *draft)
{
    const struct actor *actor = draft->actor;
    json_string(&draft->json, "token", one_in(draft->rng, 10) ? actor->old_token : actor->token);
}

void draft_new_password(struct draft *draft)
{
    static const char *const passwords[] = {"open sesame", "swordfish", "12345678", "short"};
    json_string(&draft->json, "password", ANY_OF(draft->rng, passwords));
}

void draft_old_password(struct draft *draft)
{
    add_password(draft, "old");
}

void draft_password(struct draft *draft)
{
    add_password(draft, "password");
}

void draft_everywhere(struct draft *draft)
{
    json_flag(&draft->json, "everywhere", one_in(draft->rng, 2));
}

void draft_room(struct draft *draft)
{
    if (draft->sight->id[0] && !one_in(draft->rng, 50))
        json_string(&draft->json, "room", draft->sight->id);
    else
        draft_rumour(draft);
}

void draft_rumour(struct draft *draft)
{
    json_string(&draft->json, "room", ANY_OF(draft->rng, draft->actor->cast->rumours));
}

void draft_some_room(struct draft *draft)
{
    (one_in(draft->rng, 3) ? draft_rumour : draft_room)(draft);
}

void draft_seq(struct draft *draft)
{
    int64_t seq = int_at(draft->sight->state, "seq");
    if (!one_in(draft->rng, 5))
        json_int(&draft->json, "seq", seq > 0 && one_in(draft->rng, 30) ? seq - 1 : seq);
}

void draft_move(struct draft *draft)
{
    const cJSON *state = draft->sight->state;
    const cJSON *move = one_in(draft->rng, 30) ? NULL : any_item(draft, state, "legal");
    json_string(&draft->json, "move", move ? move->valuestring : text_at(state, "last"));
}

void draft_team(struct draft *draft)
{
    int count = cJSON_GetArraySize(json_get(draft->sight->room, "teams"));
    json_int(&draft->json, "team", between(draft->rng, 1, MAX(count, 2) + one_in(draft->rng, 10)));
}

void draft_maybe_team(struct draft *draft)
{
    if (one_in(draft->rng, 3))
        draft_team(draft);
}

void draft_level(struct draft *draft)
{
    json_string(&draft->json, "level", bot_level_names[rng_below(draft->rng, BOT_LEVEL_COUNT)]);
    if (one_in(draft->rng, 4))
        json_int(&draft->json, "strength", 1 + (int64_t)rng_below(draft->rng, BOT_FULL_STRENGTH));
}

void draft_round(struct draft *draft)
{
    if (one_in(draft->rng, 2))
        json_int(&draft->json, "round", between(draft->rng, 1, 3));
}

void draft_at(struct draft *draft)
{
    int64_t moves = int_at(draft->sight->state, "move_count");
    if (one_in(draft->rng, 2))
        json_int(&draft->json, "at", one_in(draft->rng, 2) ? moves : between(draft->rng, 0, 9));
}

static const struct game *add_game(struct draft *draft)
{
    const struct game *game =
        one_in(draft->rng, 4) ? script_any_game(draft->rng) : tastes_of(draft)->game;
    json_string(&draft->json, "game", game->id);
    return game;
}

void draft_game(struct draft *draft)
{
    add_game(draft);
}

/* Numbers stay near the least allowed, where rounds are short. */
static void add_option(struct draft *draft, const struct game_option *option)
{
    size_t choices = 0;
    while (option->choices && option->choices[choices])
        choices++;
    if (choices > 0)
        json_string(&draft->json, option->name, option->choices[rng_below(draft->rng, choices)]);
    else if (option->type == OPTION_BOOL)
        json_bool(&draft->json, option->name, one_in(draft->rng, 2));
    else
        json_int(&draft->json, option->name, option->min + between(draft->rng, 0, 3));
}

void draft_variant(struct draft *draft)
{
    const struct game *game = add_game(draft);
    size_t count = variant_option_count(game);
    if (count == 0 || one_in(draft->rng, 2))
        return;
    json_object(&draft->json, "options");
    add_option(draft, &game->options[rng_below(draft->rng, count)]);
    json_end_object(&draft->json);
}

static void add_clock(struct draft *draft)
{
    if (!fancies(draft, tastes_of(draft)->clocks))
        return;
    json_object(&draft->json, "clock");
    if (one_in(draft->rng, 5)) {
        json_int(&draft->json, "days", 1);
    } else if (one_in(draft->rng, 3)) {
        json_int(&draft->json, "per_move", 30);
    } else if (!one_in(draft->rng, 10)) {
        json_int(&draft->json, "seconds", one_in(draft->rng, 2) ? 20 : 300);
        json_int(&draft->json, "increment", 2 * between(draft->rng, 0, 1));
    }
    json_end_object(&draft->json);
}

static void add_rated(struct draft *draft)
{
    json_flag(&draft->json, "rated", fancies(draft, tastes_of(draft)->rated));
}

void draft_terms(struct draft *draft)
{
    draft_variant(draft);
    add_clock(draft);
    add_rated(draft);
}

void draft_exclusive(struct draft *draft)
{
    json_flag(&draft->json, "exclusive", one_in(draft->rng, 2));
}

void draft_offline(struct draft *draft)
{
    json_flag(&draft->json, "offline", one_in(draft->rng, 2));
}

void draft_challenge(struct draft *draft)
{
    draft_exclusive(draft);
    draft_offline(draft);
    if (one_in(draft->rng, 2))
        json_string(&draft->json, "side", "random");
    if (one_in(draft->rng, 3))
        json_bool(&draft->json, "private", false);
    if (one_in(draft->rng, 2))
        json_int(&draft->json, "expires", between(draft->rng, MIN_CHALLENGE_S, 60));
}

void draft_seek(struct draft *draft)
{
    json_string(&draft->json, "seek", draft->actor->cast->seek);
}

void draft_filter(struct draft *draft)
{
    static phrase *const filters[] = {draft_name, draft_game, draft_some_room};
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        if (one_in(draft->rng, 3))
            filters[i](draft);
}

/* The checks take it that there is one operator. */
void draft_self(struct draft *draft)
{
    json_string(&draft->json, "name", OPERATOR_NAME);
}

void draft_settings(struct draft *draft)
{
    const struct tastes *tastes = tastes_of(draft);
    struct buf *json = &draft->json;
    json_int(json, "team_size",
             fancies(draft, true) ? tastes->team_size : between(draft->rng, 1, TEAM_MAX_SIZE));
    json_string(json, "rotation", fancies(draft, tastes->round_rotation) ? "round" : "move");
    if (fancies(draft, tastes->series))
        json_int(json, "rounds", between(draft->rng, 1, 12));
    if (one_in(draft->rng, 4))
        json_string(json, "sides", one_in(draft->rng, 2) ? "swap" : "keep");
    json_flag(json, "manual_start", one_in(draft->rng, 5));
    add_clock(draft);
}

void draft_access(struct draft *draft)
{
    json_flag(&draft->json, "watch", one_in(draft->rng, 8));
    json_flag(&draft->json, "private", one_in(draft->rng, 5));
    add_rated(draft);
}

void draft_analysis(struct draft *draft)
{
    json_array(&draft->json, "moves");
    if (one_in(draft->rng, 2))
        json_string(&draft->json, NULL, text_at(draft->sight->state, "last"));
    json_end_array(&draft->json);
}

void draft_name(struct draft *draft)
{
    const struct actor *other = anyone(draft);
    json_string(&draft->json, "name",
                other->picture.name[0] ? other->picture.name : other->nickname);
}

void draft_member(struct draft *draft)
{
    const cJSON *member = any_item(draft, any_item(draft, draft->sight->room, "teams"), "players");
    if (member && !one_in(draft->rng, 3))
        json_string(&draft->json, "name", member->valuestring);
    else
        draft_name(draft);
}

void draft_text(struct draft *draft)
{
    json_string(&draft->json, "text", one_in(draft->rng, 20) ? "a\tb" : "Good game");
}

void draft_audience(struct draft *draft)
{
    if (one_in(draft->rng, 4))
        return;
    draft_room(draft);
    json_flag(&draft->json, "team_only", one_in(draft->rng, 2));
}

void draft_target(struct draft *draft)
{
    if (one_in(draft->rng, 4))
        json_string(&draft->json, "address", anyone(draft)->address);
    else
        draft_name(draft);
}

void draft_culprit(struct draft *draft)
{
    if (draft->actor->culprit[0])
        json_string(&draft->json, "name", draft->actor->culprit);
    else
        draft_target(draft);
}

void draft_seconds(struct draft *draft)
{
    if (!one_in(draft->rng, 4))
        json_int(&draft->json, "seconds", between(draft->rng, 1, 120));
}

void draft_on(struct draft *draft)
{
    json_bool(&draft->json, "on", one_in(draft->rng, 2));
}

void draft_nonsense(struct draft *draft)
{
    static const char *const endings[] = {",\"colour\":1", ",\"room\":7", ",\"name\":null", ",]"};
    buf_add_text(&draft->json, ANY_OF(draft->rng, endings));
}
