#include "tests/support/fixture.h"

#include <glob.h>
#include <sys/stat.h>

#include "store/sqlite/file/directory.h"
#include "tests/support/stored.h"
#include "tests/support/variants.h"

void fixture_check_each(void (*check)(const char *file))
{
    glob_t found;
    assert_int_equal(glob("tests/fixtures/version_*.db", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check(found.gl_pathv[i]);
    globfree(&found);
}

void fixture_install(const char *file, const struct server *server, struct buf *path)
{
    struct buf bytes = {0};
    stored_read_file(file, &bytes);
    assert_int_equal(mkdir(server->data, S_IRWXU), 0);
    directory_database(server->data, path);
    stored_write_file(buf_text(path), bytes.data, bytes.len);
    buf_free(&bytes);
}

/* A reply may have gained fields since. */
static void check_replies(const char *file, struct peer *ada)
{
    struct buf path = {0};
    struct buf lines = {0};
    buf_printf(&path, "%.*s.jsonl", (int)(strlen(file) - strlen(".db")), file);
    stored_read_file(buf_text(&path), &lines);
    assert_true(lines.len > 0);
    for (char *rest = lines.data; rest && *rest;) {
        const cJSON *reply = peer_ok(ada, "%s", strsep(&rest, "\n"));
        assert_message(reply, "%s", strsep(&rest, "\n"));
    }
    buf_free(&path);
    buf_free(&lines);
}

/* Returns how many moves it made. */
static size_t play_on(struct peer *peer, const cJSON *login)
{
    size_t moves = 0;
    for (const cJSON *room = json_first(login, "rooms"); room; room = room->next) {
        const cJSON *state = peer_await(peer, "{'type':'state','room':'%s'}", room->valuestring);
        const cJSON *move = json_first(state, "legal");
        if (!move)
            continue;
        peer_ok(peer, "{'type':'move','room':'%s','move':'%s'}", room->valuestring,
                move->valuestring);
        moves++;
    }
    return moves;
}

void fixture_check_as_ada(const char *file, struct peer *ada)
{
    const cJSON *login =
        peer_ok(ada, "{'type':'login','name':'ada','password':'fixture password'}");
    check_replies(file, ada);
    assert_true(play_on(ada, login) >= 5);
}

void fixture_check_learner(struct store *store)
{
    stepped_sql(store, "DELETE FROM rounds");
    struct query learner = {.kind = QUERY_LEARNER,
                            .learner.position.variant = variants_named("tictactoe")};
    assert_true(stepped_count(store, learner) >= 20);
}
