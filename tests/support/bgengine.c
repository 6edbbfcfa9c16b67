#include "tests/support/bgengine.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "tests/support/test.h"

enum { POLL_MS = 10 };

struct bout bout_begin(void)
{
    struct server *server = server_start(NULL);
    return (struct bout){.server = server, .ada = peer_login(server->port, "ada")};
}

/* An orphan that nobody has reaped still has a number, but no program. */
static bool is_running(const char *pid)
{
    struct buf path = {0};
    buf_printf(&path, "/proc/%s/cmdline", pid);
    FILE *command = fopen(path.data, "re");
    bool running = command && fgetc(command) != EOF;
    if (command)
        fclose(command);
    buf_free(&path);
    return running;
}

static void assert_no_engine_is_left(const struct bout *bout)
{
    char path[2 * SERVER_PATH_BYTES], pid[16];
    snprintf(path, sizeof path, "%s/pids", bout->server->folder);
    FILE *pids = fopen(path, "re");
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (pids && fscanf(pids, "%15s", pid) == 1) {
        while (is_running(pid) && clock_ms() < deadline_ms)
            poll(NULL, 0, POLL_MS);
        if (is_running(pid))
            stop_test("The engine's process %s is left.", pid);
    }
    if (pids)
        fclose(pids);
}

void bout_finish(struct bout *bout)
{
    if (bout->fish->pid != 0) {
        child_signal(bout->fish, SIGTERM);
        child_expect_exit(bout->fish, 128 + SIGTERM);
    }
    assert_no_engine_is_left(bout);
    child_free(bout->fish);
    peer_close(bout->ada);
    server_finish(bout->server);
}

static void add_words(struct vec *argv, const char *const *words)
{
    for (; *words; words++)
        vec_push(argv, alloc_text(*words));
}

static void run(struct bout *bout, const char *const *flags, const char *const *command,
                const char *const *arguments)
{
    struct vec argv = {0};
    add_words(&argv, WORDS("bgengine", bout->server->address, "--name", "fish"));
    add_words(&argv, flags);
    add_words(&argv, WORDS("--"));
    add_words(&argv, command);
    add_words(&argv, arguments);
    vec_push(&argv, NULL);
    if (bout->fish)
        child_free(bout->fish);
    bout->fish = child_start(
        (struct child_options){.argv = (const char *const *)argv.items, .env = bout->env});
    vec_free_items(&argv);
}

void bout_run(struct bout *bout, const char *const *flags, const char *const *command)
{
    run(bout, flags, command, WORDS(NULL));
}

void bout_run_scripted(struct bout *bout, const char *const *flags, const char *const *acts)
{
    run(bout, flags, WORDS("tests/support/scripted-engine", bout->server->folder), acts);
}

void bout_await_login(struct bout *bout)
{
    child_await(bout->fish, "Waiting for challenges.\n");
}

static void keep_room(struct bout *bout, const cJSON *reply)
{
    text_copy(bout->room, sizeof bout->room, json_get_string(reply, "room", ""));
}

void bout_create(struct bout *bout, const char *fields)
{
    keep_room(bout, peer_ok(bout->ada, "{'type':'create',%s}", fields));
}

void bout_challenge(struct bout *bout, const char *fields)
{
    keep_room(bout, peer_ok(bout->ada, "{'type':'challenge','name':'fish',%s}", fields));
}

static bool is_adas_turn(const struct bout *bout)
{
    const cJSON *state = peer_latest(bout->ada, "state");
    return json_get(state, "legal") && strcmp(json_get_string(state, "room", ""), bout->room) == 0;
}

void bout_move(struct bout *bout, const char *move)
{
    if (!is_adas_turn(bout))
        peer_await(bout->ada, "{'type':'state','room':'%s','turn':{'player':'ada'}}", bout->room);
    peer_ok(bout->ada, "{'type':'move','room':'%s','move':'%s'}", bout->room, move);
    bout_await_move(bout, move);
}

void bout_await_move(struct bout *bout, const char *move)
{
    peer_await(bout->ada, "{'type':'state','room':'%s','last':'%s'}", bout->room, move);
}
