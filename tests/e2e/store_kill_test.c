/* Kills the real server at random moments while many rooms play, and checks after each restart that
 * every move that anyone saw is still there. $KILLS and $SEED choose the run. */
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"
#include "store/sqlite/file/directory.h"
#include "store/sqlite/file/sql.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

enum { TABLES = 24, PLAYERS = 2, DEFAULT_KILLS = 5 };
enum { MAX_MOVES_BY_LIFE = 2500, MAX_PAUSE_US = 1500, MAX_START_US = 20000, STALL_US = 30000 };
enum { QUERY_ODDS = 100 };
enum { CELLS = 9, CELL_SIZE = sizeof "a1" };

/* What anyone has been told of one round. */
struct seen {
    char moves[CELLS][CELL_SIZE];
    bool over;
};

struct table {
    char room[ROOM_ID_MAX_LEN + 1];
    char tokens[PLAYERS][TOKEN_MAX_LEN + 1];
    struct peer *peers[PLAYERS];
    int64_t seq, round;                  /* the highest seen */
    int64_t unchecked;                   /* the first round that has changed since the last check */
    struct seen seen[SERIES_MAX_ROUNDS]; /* by round, from 0 */
    const cJSON *turn;                   /* the state that the mover has to answer */
    struct peer *mover;
};

struct run {
    struct rng rng;
    struct server *server;
    struct table tables[TABLES];
    int64_t moves;
};

#define FLAGS WORDS("--trust", "127.0.0.1")

static void note_move(struct seen *seen, int64_t index, const char *move)
{
    assert_in_range(index, 0, CELLS - 1);
    if (seen->moves[index][0])
        assert_string_equal(seen->moves[index], move);
    text_copy(seen->moves[index], CELL_SIZE, move);
}

/* Takes note of a message, and tells whether it is a state. A move's `id` is its round and index.
 */
static bool note(struct table *table, const cJSON *message)
{
    const char *type = json_get_string(message, "type", "");
    assert_string_not_equal(type, "error");
    const char *id = json_get_string(message, "id", NULL);
    if (id) {
        char *move;
        int64_t place = strtoll(id, &move, 10);
        note_move(&table->seen[place / CELLS], place % CELLS, move + 1);
    }
    if (strcmp(type, "state") != 0)
        return false;
    int64_t round = json_get_int(message, "round", 0);
    int64_t moves = json_get_int(message, "move_count", 0);
    struct seen *seen = &table->seen[round - 1];
    if (moves > 0)
        note_move(seen, moves - 1, json_get_string(message, "last", ""));
    seen->over = seen->over || json_get(message, "result");
    table->seq = MAX(table->seq, json_get_int(message, "seq", 0));
    table->round = MAX(table->round, round);
    return true;
}

/* Reads until both players have a state of a running round, at `seq` or later. */
static void await_turn(struct table *table, int64_t seq)
{
    for (size_t i = 0; i < PLAYERS; i++) {
        const cJSON *message;
        do
            assert_non_null(message = peer_next(table->peers[i]));
        while (!note(table, message) || json_get_int(message, "seq", 0) < seq ||
               !json_get(message, "turn"));
        if (json_get(message, "legal")) {
            table->turn = message;
            table->mover = table->peers[i];
        }
    }
}

/* A profile now and then has the store fold its journal, so that kills fall within that too. */
static void send_move(struct run *run, struct table *table)
{
    const cJSON *legal = json_get(table->turn, "legal");
    size_t choice = rng_below(&run->rng, (size_t)cJSON_GetArraySize(legal));
    const char *move = cJSON_GetArrayItem(legal, (int)choice)->valuestring;
    int64_t place = (table->round - 1) * CELLS + json_get_int(table->turn, "move_count", 0);
    peer_send(table->mover, "{'type':'move','id':'%" PRId64 " %s','room':'%s','move':'%s'}", place,
              move, table->room, move);
    if (rng_below(&run->rng, QUERY_ODDS) == 0)
        peer_send(table->mover, "{'type':'profile'}");
    run->moves++;
}

static void set_table(struct run *run, struct table *table)
{
    for (size_t i = 0; i < PLAYERS; i++) {
        const char name[] = {(char)('a' + (table - run->tables)), (char)('0' + i), '\0'};
        table->peers[i] = peer_login(run->server->port, name);
        text_copy(table->tokens[i], sizeof table->tokens[i], table->peers[i]->token);
    }
    const cJSON *created = peer_ok(
        table->peers[0], "{'type':'create','game':'tictactoe','rounds':%d}", SERIES_MAX_ROUNDS);
    text_copy(table->room, sizeof table->room, json_get_string(created, "room", ""));
    peer_ok(table->peers[1], "{'type':'join','room':'%s'}", table->room);
    table->unchecked = 1;
    await_turn(table, 1);
}

/* Every room has a move on its way at all times. */
static void play(struct run *run)
{
    for (size_t i = 0; i < TABLES; i++)
        send_move(run, &run->tables[i]);
    for (size_t left = rng_below(&run->rng, MAX_MOVES_BY_LIFE); left > 0; left--) {
        struct table *table = &run->tables[left % TABLES];
        await_turn(table, table->seq + 1);
        send_move(run, table);
    }
}

static void kill_soon(struct run *run)
{
    usleep((useconds_t)rng_below(&run->rng, MAX_PAUSE_US));
    server_kill(run->server);
}

/* A kill loses only what has not been written yet, and writing is quick. So this one first holds
 * the database's lock, like a disk that hangs: whatever is acknowledged meanwhile will be missed.
 */
static void kill_while_stalled(struct run *run)
{
    for (size_t i = 0; i < TABLES; i++)
        await_turn(&run->tables[i], run->tables[i].seq + 1);
    struct buf path = {0};
    directory_database(run->server->data, &path);
    struct sql *stall = sql_open(buf_text(&path), SQL_READ_WRITE);
    sqlite3_busy_timeout(sql_handle(stall), PATIENCE_MS);
    sqlite3_db_config(sql_handle(stall), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sql_begin(stall, SQL_WRITE);
    assert_null(sql_error(stall));
    for (size_t i = 0; i < TABLES; i++)
        send_move(run, &run->tables[i]);
    usleep(STALL_US);
    server_kill(run->server);
    sql_close(stall);
    buf_free(&path);
}

static void hear_the_rest(struct run *run)
{
    for (struct table *table = run->tables; table < run->tables + TABLES; table++) {
        for (size_t i = 0; i < PLAYERS; i++) {
            for (const cJSON *message; (message = peer_next(table->peers[i]));)
                note(table, message);
            peer_close(table->peers[i]);
        }
    }
}

static void kill_while_starting(struct run *run)
{
    struct child *child = child_start((struct child_options){
        .argv = WORDS("bgserver", "--listen", "127.0.0.1:0", "--data", run->server->data)});
    usleep((useconds_t)rng_below(&run->rng, MAX_START_US));
    child_signal(child, SIGKILL);
    child_expect_exit(child, 128 + SIGKILL);
    child_free(child);
}

static void check_round(struct table *table, int64_t round)
{
    const cJSON *history = peer_ok(
        table->peers[0], "{'type':'history','room':'%s','round':%" PRId64 "}", table->room, round);
    const struct seen *seen = &table->seen[round - 1];
    const cJSON *move = json_first(history, "moves");
    for (size_t i = 0; i < CELLS; i++, move = move ? move->next : NULL)
        if (seen->moves[i][0])
            assert_string_equal(move ? move->valuestring : "nothing", seen->moves[i]);
    assert_true(!seen->over || json_get(history, "result"));
}

static void resume_and_check(struct run *run, struct table *table)
{
    for (size_t i = 0; i < PLAYERS; i++) {
        table->peers[i] = peer_connect(run->server->port);
        assert_message(peer_ok(table->peers[i], "{'type':'resume','token':'%s'}", table->tokens[i]),
                       "{'rooms':['%s']}", table->room);
    }
    int64_t seen_seq = table->seq;
    await_turn(table, 0);
    assert_true(json_get_int(table->turn, "seq", 0) >= seen_seq);
    for (int64_t round = table->unchecked; round <= table->round; round++)
        check_round(table, round);
    table->unchecked = table->round;
}

/* Each finished round counts once, in its players' results and in the statistics. */
static int64_t check_counts(struct run *run)
{
    int64_t total = 0;
    for (struct table *table = run->tables; table < run->tables + TABLES; table++) {
        const cJSON *games = json_first(peer_ok(table->peers[0], "{'type':'profile'}"), "games");
        assert_int_equal(json_get_int(games, "won", 0) + json_get_int(games, "drawn", 0) +
                             json_get_int(games, "lost", 0),
                         table->round - 1);
        total += table->round - 1;
    }
    assert_message(peer_ok(run->tables[0].peers[0], "{'type':'stats','game':'tictactoe'}"),
                   "{'rounds':%" PRId64 "}", total);
    return total;
}

static int64_t setting(const char *name, int64_t fallback)
{
    const char *text = getenv(name);
    if (text && *text && !text_to_int(text, 1, INT64_MAX, &fallback))
        stop_test("%s must be a positive number", name);
    return fallback;
}

TEST(no_move_that_anyone_saw_is_lost)
{
    int64_t kills = setting("KILLS", DEFAULT_KILLS);
    int64_t seed = setting("SEED", 1);
    struct run *run = alloc_zeroed(1, sizeof *run);
    run->rng = (struct rng){(uint64_t)seed};
    run->server = server_start(FLAGS);
    for (size_t i = 0; i < TABLES; i++)
        set_table(run, &run->tables[i]);
    for (int64_t done = 0; done < kills; done++) {
        play(run);
        (done % 2 == 0 ? kill_soon : kill_while_stalled)(run);
        hear_the_rest(run);
        if (done % 3 == 2)
            kill_while_starting(run);
        server_launch(run->server, FLAGS);
        for (size_t i = 0; i < TABLES; i++)
            resume_and_check(run, &run->tables[i]);
    }
    print_message("seed %" PRId64 ": %" PRId64 " kills, %" PRId64 " moves, %" PRId64 " rounds\n",
                  seed, kills, run->moves, check_counts(run));
    for (size_t i = 0; i < TABLES * PLAYERS; i++)
        peer_close(run->tables[i / PLAYERS].peers[i % PLAYERS]);
    server_finish(run->server);
    free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_that_anyone_saw_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
