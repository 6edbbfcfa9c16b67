#include "tests/bench/greedy/archive.h"

#include "base/alloc.h"
#include "tests/bench/greedy/script.h"
#include "tests/bench/subject.h"
#include "tests/support/authority.h"

#define REGISTERED HANDS(OPERATOR_HAND, 1 + ACCOUNT_COUNT)

enum { SEEDED_ROUNDS = 100000, RATED_ROUNDS = 50000, PAIRS = ACCOUNT_COUNT / 2 };

struct archive {
    struct server *original;
    struct credentials credentials;
    struct token_text tokens[HAND_COUNT];
};

static void play_rated_rounds(struct mob *mob)
{
    struct hand *hosts = &mob->hands[FIRST_ACCOUNT], *opponents = hosts + PAIRS;
    mob_play(mob, (struct part){HANDS(FIRST_ACCOUNT, PAIRS),
                                LINES("create 'game':'chess','rated':true,'rounds':10000")});
    for (size_t i = 0; i < PAIRS; i++)
        memcpy(opponents[i].rooms[opponents[i].rooms_made++], hosts[i].rooms[0], CROWD_ROOM_SIZE);
    mob_play(mob, (struct part){HANDS(FIRST_ACCOUNT + PAIRS, PAIRS), LINES("join 'room':'$own'")});
    mob_play(mob, (struct part){ACCOUNTS, LINES("resign 'room':'$own'"),
                                .laps = RATED_ROUNDS / ACCOUNT_COUNT});
    /* `profile` is answered only when every round is archived. */
    mob_play(mob, (struct part){ACCOUNTS, LINES("leave 'room':'$own'", "profile")});
}

static void add_accounts(struct archive *archive)
{
    struct crowd crowd = crowd_new();
    struct tally tally;
    struct mob *mob = mob_connect(&crowd, archive->original->port, &tally);
    mob_play(mob, (struct part){REGISTERED,
                                LINES("login 'name':'$me'", "register 'password':'$password'")});
    play_rated_rounds(mob);
    for (size_t i = 0; i < HAND_COUNT; i++)
        archive->tokens[i] = mob->hands[i].token;
    mob_free(mob);
    crowd_free(&crowd);
}

struct archive *archive_new(void)
{
    struct archive *archive = alloc_zeroed(1, sizeof *archive);
    archive->original = server_new();
    archive->credentials = authority_new(archive->original->folder, "greedy");
    subject_seed(archive->original, SEEDED_ROUNDS);
    server_launch(archive->original, TRUSTING);
    add_accounts(archive);
    server_stop(archive->original);
    return archive;
}

void archive_free(struct archive *archive)
{
    server_finish(archive->original);
    free(archive);
}

/* Synced, or the server's first checkpoint would wait for the whole copy. */
static void copy_data(const struct server *from, const struct server *to)
{
    struct child *copy = child_start((struct child_options){
        .argv = WORDS("sh", "-c", "cp -Rp \"$0\" \"$1\" && sync \"$1\"/*", from->data, to->data)});
    child_expect_exit(copy, 0);
    child_free(copy);
}

struct server *archive_serve(const struct archive *archive)
{
    struct server *server = server_new();
    struct buf name = {0};
    script_write_name(OPERATOR_HAND, &name);
    copy_data(archive->original, server);
    server_launch(server,
                  WORDS("--operator", name.data, "--tls-listen", "127.0.0.1:0", "--tls-cert",
                        archive->credentials.cert, "--tls-key", archive->credentials.key));
    buf_free(&name);
    return server;
}

void archive_log_in(const struct archive *archive, struct mob *mob)
{
    for (size_t i = 0; i < HAND_COUNT; i++)
        mob->hands[i].token = archive->tokens[i];
    mob_play(mob, (struct part){HANDS(0, OPERATOR_HAND), LINES("login 'name':'$me'")});
    mob_play(mob, (struct part){REGISTERED, LINES("resume 'token':'$token'")});
}
