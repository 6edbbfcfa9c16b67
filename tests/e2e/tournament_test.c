/* Tournaments on the real server: through kills, and for a class whose bots misbehave. */
#include <poll.h>
#include <stdio.h>

#include "base/rng.h"
#include "base/text.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

enum { MOST = 20 };

enum habit { PLAYS, HANGS, CHEATS, CRASHED };

struct class
{
    struct server *server;
    struct peer *teacher;
    char id[ROOM_ID_MAX_LEN + 1];
    size_t count;
    struct peer *bots[MOST];
    enum habit habits[MOST];
    struct rng rng;
    bool is_over;
};

static struct class gather(size_t count, const char *terms)
{
    struct class class = {.server = server_start(NULL), .count = count};
    class.teacher = peer_login(class.server->port, "teacher");
    const cJSON *made = peer_ok(
        class.teacher, "{'type':'tournament_create','game':'tictactoe','pause':0,%s}", terms);
    text_copy(class.id, sizeof class.id, json_get_string(made, "tournament", ""));
    for (size_t i = 0; i < count; i++) {
        char name[2 * NAME_MAX_LEN];
        snprintf(name, sizeof name, "bot%zu", i);
        class.bots[i] = peer_login(class.server->port, name);
        peer_ok(class.bots[i], "{'type':'tournament_join','tournament':'%s'}", class.id);
    }
    peer_ok(class.teacher, "{'type':'tournament_start','tournament':'%s'}", class.id);
    return class;
}

static void dismiss(struct class *class)
{
    for (size_t i = 0; i < class->count; i++)
        if (class->habits[i] != CRASHED)
            peer_close(class->bots[i]);
    peer_close(class->teacher);
    server_finish(class->server);
}

static bool is(const cJSON *message, const char *key, const char *value)
{
    return strcmp(json_get_string(message, key, ""), value) == 0;
}

/* Returns whether it made a move. */
static bool react(struct class *class, size_t bot, const cJSON *message)
{
    assert_non_null(message);
    assert_false(is(message, "type", "error") && class->habits[bot] == PLAYS);
    class->is_over |= is(message, "type", "tournament") && is(message, "status", "over");
    const cJSON *legal = json_get(message, "legal");
    if (!legal || class->habits[bot] == HANGS)
        return false;
    size_t choice = rng_below(&class->rng, (size_t)cJSON_GetArraySize(legal));
    peer_send(class->bots[bot], "{'type':'move','room':'%s','move':'%s'}",
              json_get_string(message, "room", ""),
              class->habits[bot] == CHEATS ? "z9"
                                           : cJSON_GetArrayItem(legal, (int)choice)->valuestring);
    return true;
}

static bool has_message(const struct peer *peer)
{
    const struct stream *stream = &peer->stream;
    return peer->next_message < peer->messages.count ||
           strchr(buf_text(&stream->received) + stream->seen, '\n');
}

/* Until it is over, or that many moves have been sent. */
static void play(struct class *class, size_t moves)
{
    struct pollfd sockets[MOST];
    for (size_t i = 0; i < class->count; i++)
        sockets[i] = (struct pollfd){
            .fd = class->habits[i] == CRASHED ? -1 : class->bots[i]->stream.fd, .events = POLLIN};
    for (size_t sent = 0; sent < moves && !class->is_over;) {
        for (size_t i = 0; i < class->count; i++)
            for (bool due = sockets[i].revents;
                 sockets[i].fd >= 0 && (due || has_message(class->bots[i])); due = false)
                sent += react(class, i, peer_next(class->bots[i]));
        assert_true(class->is_over || poll(sockets, class->count, PATIENCE_MS) > 0);
    }
}

static void come_back(const struct class *class, struct peer **peer)
{
    struct peer *fresh = peer_connect(class->server->port);
    memcpy(fresh->token, (*peer)->token, sizeof fresh->token);
    peer_close(*peer);
    *peer = fresh;
    peer_ok(fresh, "{'type':'resume','token':'%s'}", fresh->token);
}

static const cJSON *view(const struct class *class)
{
    return peer_ok(class->teacher, "{'type':'tournament','tournament':'%s'}", class->id);
}

/* Returns the half points that were given in all. */
static int64_t check_table(const struct class *class, int64_t rounds_each)
{
    int64_t half_points = 0;
    for (const cJSON *row = json_first(view(class), "standings"); row; row = row->next) {
        assert_int_equal(json_get_int(row, "won", 0) + json_get_int(row, "drawn", 0) +
                             json_get_int(row, "lost", 0),
                         rounds_each);
        half_points += json_get_int(row, "half_points", 0);
    }
    return half_points;
}

TEST(a_swiss_survives_being_killed_again_and_again)
{
    enum { BOTS = 6, STAGES = 4, GAMES = 2, ROUNDS = BOTS / 2 * STAGES * GAMES };
    struct class class = gather(BOTS, "'format':'swiss','rounds':4,'games':2");
    size_t kills = 0;
    for (; !class.is_over; kills++) {
        play(&class, rng_below(&class.rng, 24));
        server_kill(class.server);
        server_launch(class.server, NULL);
        come_back(&class, &class.teacher);
        for (size_t i = 0; i < BOTS; i++)
            come_back(&class, &class.bots[i]);
        class.is_over = is(view(&class), "status", "over");
    }
    assert_true(kills > 5);
    assert_int_equal(check_table(&class, STAGES * GAMES), 2 * ROUNDS);
    const cJSON *past = peer_ok(class.teacher, "{'type':'past','tournament':'%s'}", class.id);
    assert_int_equal(cJSON_GetArraySize(json_get(past, "rounds")), ROUNDS);
    dismiss(&class);
}

TEST(twenty_bots_finish_though_one_crashes_one_hangs_and_one_cheats)
{
    enum { GAMES = 10 };
    struct class class = gather(MOST, "'format':'round-robin','games':10,'wait':4");
    class.habits[0] = HANGS;
    class.habits[1] = CHEATS;
    play(&class, 100);
    class.habits[2] = CRASHED;
    peer_close(class.bots[2]);
    play(&class, SIZE_MAX);

    check_table(&class, (MOST - 1) * GAMES);
    for (const cJSON *row = json_first(view(&class), "standings"); row; row = row->next) {
        bool misbehaved =
            is(row, "name", "bot0") || is(row, "name", "bot1") || is(row, "name", "bot2");
        assert_int_equal(json_get_bool(row, "withdrawn"), misbehaved);
    }
    const cJSON *past =
        peer_ok(class.teacher, "{'type':'past','tournament':'%s','name':'bot1'}", class.id);
    assert_message(json_first(json_first(past, "rounds"), "faults"),
                   "{'kind':'refused','move':'z9'}");
    dismiss(&class);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swiss_survives_being_killed_again_and_again),
        cmocka_unit_test(twenty_bots_finish_though_one_crashes_one_hangs_and_one_cheats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
