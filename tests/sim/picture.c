#include "tests/sim/picture.h"

#include "base/alloc.h"
#include "base/text.h"
#include "tests/sim/message.h"

static void forget_sight(struct picture *picture, size_t index)
{
    struct sight *sight = vec_remove(&picture->sights, index);
    cJSON_Delete(sight->room);
    cJSON_Delete(sight->state);
    free(sight);
}

void picture_clear(struct picture *picture)
{
    while (picture->sights.count > 0)
        forget_sight(picture, 0);
    vec_free(&picture->sights);
    cJSON_Delete(picture->ignored);
    *picture = (struct picture){0};
}

static size_t index_of(const struct picture *picture, const char *id)
{
    size_t index = 0;
    while (index < picture->sights.count &&
           strcmp(((const struct sight *)picture->sights.items[index])->id, id) != 0)
        index++;
    return index;
}

struct sight *picture_sight(const struct picture *picture, const char *id)
{
    size_t index = index_of(picture, id);
    return index < picture->sights.count ? picture->sights.items[index] : NULL;
}

static void enter(struct picture *picture, const char *id)
{
    if (picture_sight(picture, id))
        return;
    struct sight *sight = alloc_zeroed(1, sizeof *sight);
    text_copy(sight->id, sizeof sight->id, id);
    vec_push(&picture->sights, sight);
}

static void take_ok(struct picture *picture, const cJSON *ok, const cJSON *request)
{
    if (IS_ANY(request, "login", "resume")) {
        text_copy(picture->name, sizeof picture->name, text_at(ok, "name"));
        text_copy(picture->token, sizeof picture->token, text_at(request, "token"));
        picture->is_account = json_get_bool(ok, "account");
        EACH_IN (id, ok, "rooms")
            enter(picture, id->valuestring);
    }
    if (json_get(ok, "token"))
        text_copy(picture->token, sizeof picture->token, text_at(ok, "token"));
    if (is_type(request, "register"))
        picture->is_account = true;
    if (IS_ANY(request, "create", "join", "watch", "challenge"))
        enter(picture, text_at(ok, "room"));
    if (IS_ANY(request, "logout", "unregister"))
        picture_clear(picture);
}

static void keep(cJSON **slot, cJSON *message)
{
    cJSON_Delete(*slot);
    *slot = message;
}

static void take_state(struct sight *sight, cJSON *state, const char *name, int64_t now_ms)
{
    if (!sight->unbroken)
        sight->turn_ms = 0;
    else if (int_at(state, "seq") != int_at(sight->state, "seq"))
        sight->turn_ms = now_ms;
    if (int_at(state, "round") != int_at(sight->state, "round"))
        sight->ratings = 0;
    if (json_get(state, "legal"))
        sight->asked_ms = sight->turn_ms;
    else if (json_get(sight->state, "legal"))
        sight->asked_until_ms = now_ms;
    keep(&sight->state, state);
    sight->state_ms = now_ms;
    sight->unbroken = sight_teams(sight, name) != 0;
}

void picture_take(struct picture *picture, cJSON *message, const cJSON *request, int64_t now_ms)
{
    const char *id = text_at(message, "room");
    struct sight *sight = picture_sight(picture, id);
    if (sight && is_type(message, "state")) {
        take_state(sight, message, picture->name, now_ms);
    } else if (sight && is_type(message, "room")) {
        keep(&sight->room, message);
        sight->room_ms = now_ms;
    } else if (json_get(message, "ignored")) {
        keep(&picture->ignored, message);
    } else {
        if (is_type(message, "ok"))
            take_ok(picture, message, request);
        else if (is_type(message, "paired"))
            enter(picture, id);
        else if (sight && is_type(message, "left"))
            forget_sight(picture, index_of(picture, id));
        else if (sight && is_type(message, "rating") && !json_get(message, "missed"))
            sight->ratings++;
        cJSON_Delete(message);
    }
}

unsigned sight_teams(const struct sight *sight, const char *name)
{
    unsigned teams = 0;
    EACH_IN (team, sight->room, "teams")
        if (lists(json_get(team, "players"), name))
            teams |= 1U << (int_at(team, "team") - 1);
    return teams;
}
