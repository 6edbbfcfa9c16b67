#include "tests/support/scene.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/rooms/room.h"

struct peer *scene_log_in(struct peer *peer, const char *name)
{
    const cJSON *ok = peer_ok(peer, "{'type':'login','name':'%s'}", name);
    text_copy(peer->token, sizeof peer->token, json_get_string(ok, "token", ""));
    return peer;
}

struct peer *scene_guest(struct stage *stage, const char *name)
{
    return scene_log_in(stage_connect(stage, STAGE_ADDRESS), name);
}

static struct peer *log_in_numbered(struct peer *peer, size_t number)
{
    char name[NAME_MAX_LEN + 2];
    snprintf(name, sizeof name, "p%zu", number);
    return scene_log_in(peer, name);
}

struct peer *scene_numbered_guest(struct stage *stage, size_t number)
{
    return log_in_numbered(stage_connect(stage, STAGE_ADDRESS), number);
}

struct peer *scene_trusted_guest(struct stage *stage, size_t number)
{
    return log_in_numbered(stage_connect_trusted(stage), number);
}

struct peer *scene_account(struct stage *stage, const char *name)
{
    struct peer *peer = scene_guest(stage, name);
    peer_ok(peer, "{'type':'register','password':'" SCENE_PASSWORD "'}");
    return peer;
}

struct peer *scene_operator(struct stage *stage, const char *name)
{
    struct peer *peer = scene_account(stage, name);
    assert_true(core_appoint_operator(stage->core, name));
    return peer;
}

struct peer *scene_resume(struct stage *stage, const struct peer *old)
{
    struct peer *peer = stage_connect(stage, STAGE_ADDRESS);
    peer_ok(peer, "{'type':'resume','token':'%s'}", old->token);
    text_copy(peer->token, sizeof peer->token, old->token);
    return peer;
}

const char *scene_room(struct peer *host, const char *terms)
{
    return json_get_string(peer_ok(host, "{'type':'create',%s}", terms), "room", "");
}

const cJSON *scene_do(struct peer *peer, const char *type, const char *room)
{
    return peer_ok(peer, "{'type':'%s','room':'%s'}", type, room);
}

void scene_refused(struct peer *peer, const char *code, const char *type, const char *room)
{
    peer_refused(peer, code, "{'type':'%s','room':'%s'}", type, room);
}

void scene_join(struct peer *peer, const char *room, int team)
{
    peer_ok(peer, "{'type':'join','room':'%s','team':%d}", room, team);
}

void scene_bot(struct peer *host, const char *room, int team)
{
    peer_ok(host, "{'type':'bot','room':'%s','team':%d,'level':'easy'}", room, team);
}

void scene_kick(struct peer *host, const char *room, const char *name)
{
    peer_ok(host, "{'type':'kick','room':'%s','name':'%s'}", room, name);
}

struct duel scene_duel(struct stage *stage, const char *terms)
{
    struct peer *(*arrive)(struct stage *, const char *) =
        strstr(terms, "'rated':true") || strstr(terms, "'days'") ? scene_account : scene_guest;
    struct duel duel = {.ada = arrive(stage, "ada")};
    duel.bob = arrive(stage, "bob");
    duel.room = scene_room(duel.ada, terms);
    scene_join(duel.bob, duel.room, 2);
    return duel;
}

static const cJSON *latest_state_of(const struct peer *peer, const char *room)
{
    for (size_t i = peer->messages.count; i > 0; i--) {
        const cJSON *message = peer->messages.items[i - 1];
        const char *type = json_get_string(message, "type", "");
        if (strcmp(json_get_string(message, "room", ""), room) == 0 &&
            (strcmp(type, "state") == 0 || strcmp(type, "left") == 0))
            return message;
    }
    return NULL;
}

static void play_one(struct stage *stage, const char *room, const char *move)
{
    for (size_t i = 0; i < stage->peers.count; i++) {
        struct peer *peer = stage->peers.items[i];
        const cJSON *legal = json_first(latest_state_of(peer, room), "legal");
        if (!legal || peer->stream.ended)
            continue;
        peer_ok(peer, "{'type':'move','room':'%s','move':'%s'}", room,
                strcmp(move, "*") == 0 ? legal->valuestring : move);
        return;
    }
    stop_test("nobody has been asked for the move %s", move);
}

void scene_play(struct stage *stage, const char *room, const char *moves)
{
    char *copy = alloc_text(moves);
    for (char *rest = copy; rest;)
        play_one(stage, room, strsep(&rest, ","));
    free(copy);
}

void scene_open(struct stage *stage, const char *room)
{
    const struct room *open = map_get(&stage->core->rooms.by_id, room);
    while (!round_all_have_moved(&open->round))
        play_one(stage, room, "*");
}

const char *scene_turn(const struct peer *peer)
{
    return json_get_string(json_get(peer_latest(peer, "state"), "turn"), "player", "");
}

void assert_says(const cJSON *message, const char *words)
{
    assert_contains(json_get_string(message, "message", ""), words);
}
