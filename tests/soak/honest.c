#include "tests/soak/honest.h"

#include <stdio.h>

#include "games/registry.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"
#include "tests/support/visitor.h"

enum { PLAYERS = 2, MOST_MOVES = 60 };

struct match {
    struct peer *players[PLAYERS];
    const cJSON *states[PLAYERS];
    const char *room;
    const char *moves[MOST_MOVES];
    size_t move_count;
};

/* NULL for one that is not for two. */
static const char *options_for_two(const struct game *game)
{
    if (!game->side_count)
        return game->sides[PLAYERS].name ? NULL : "{}";
    return "{\"players\":2}";
}

static const struct game *pick_game(struct honest *honest)
{
    size_t count = 1;
    while (registry_game(count))
        count++;
    size_t index = honest->rounds;
    while (!options_for_two(registry_game(index % count)))
        index++;
    return registry_game(index % count);
}

static void await_states(struct match *match)
{
    for (size_t i = 0; i < PLAYERS; i++)
        match->states[i] =
            peer_await(match->players[i], "{'type':'state','move_count':%zu}", match->move_count);
}

static void begin(struct honest *honest, struct match *match)
{
    for (size_t i = 0; i < PLAYERS; i++) {
        char name[NAME_MAX_LEN + 1];
        snprintf(name, sizeof name, "honest%zu", PLAYERS * honest->rounds + i);
        match->players[i] = peer_login(honest->server->port, name);
    }
    const struct game *game = pick_game(honest);
    const cJSON *created =
        peer_ok(match->players[0], "{'type':'create','game':'%s','options':%s,'private':true}",
                game->id, options_for_two(game));
    match->room = json_get_string(created, "room", "");
    peer_ok(match->players[1], "{'type':'join','room':'%s'}", match->room);
    pests_point_at(honest->pests, match->room);
    await_states(match);
}

static void make_move(struct honest *honest, struct match *match)
{
    size_t mover = json_get(match->states[0], "legal") ? 0 : 1;
    const cJSON *legal = json_get(match->states[mover], "legal");
    assert_true(cJSON_GetArraySize(legal) > 0);
    int choice = (int)rng_below(&honest->rng, (size_t)cJSON_GetArraySize(legal));
    const char *move = cJSON_GetStringValue(cJSON_GetArrayItem(legal, choice));
    match->moves[match->move_count++] = move;

    int64_t sent_ms = clock_ms();
    peer_ok(match->players[mover], "{'type':'move','room':'%s','move':'%s'}", match->room, move);
    await_states(match);
    int64_t wait_ms = clock_ms() - sent_ms;
    honest->moves++;
    honest->waited_ms += wait_ms;
    honest->longest_wait_ms = MAX(honest->longest_wait_ms, wait_ms);
}

static void check_history(const struct match *match)
{
    const cJSON *round = peer_ok(match->players[1], "{'type':'history','room':'%s'}", match->room);
    const cJSON *moves = json_get(round, "moves");
    assert_non_null(json_get(round, "result"));
    assert_int_equal(cJSON_GetArraySize(moves), match->move_count);
    for (size_t i = 0; i < match->move_count; i++)
        assert_string_equal(cJSON_GetStringValue(cJSON_GetArrayItem(moves, (int)i)),
                            match->moves[i]);
}

void honest_play_json(struct honest *honest)
{
    struct match match = {0};
    begin(honest, &match);
    while (!json_get(match.states[0], "result") && match.move_count < MOST_MOVES)
        make_move(honest, &match);
    if (!json_get(match.states[0], "result"))
        peer_ok(match.players[0], "{'type':'resign','room':'%s'}", match.room);
    check_history(&match);
    for (size_t i = 0; i < PLAYERS; i++) {
        peer_ok(match.players[i], "{'type':'logout'}");
        peer_close(match.players[i]);
    }
    honest->rounds++;
}

void honest_play_telnet(struct honest *honest)
{
    char name[NAME_MAX_LEN + 1];
    snprintf(name, sizeof name, "person%zu", honest->telnet_rounds);
    struct visitor *person = visitor_arrive(honest->server, VISITOR_TELNET, name);
    visitor_do(person, "local tictactoe\r\r", "TURN Player 1");
    static const char *const moves[] = {"1\r", "4\r", "2\r", "5\r"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        visitor_do(person, moves[i], i % 2 ? "TURN Player 1" : "TURN Player 2");
    visitor_do(person, "3\r", "Congratulations");
    visitor_leave(person);
    honest->telnet_rounds++;
}
