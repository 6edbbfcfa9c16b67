/* Root restores a backup, as the manual says, for a server that runs as someone else. */
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/bgclient.h"
#include "tests/support/duel.h"
#include "tests/support/test.h"

enum { SERVICE_USER = 61234 };

static void become_the_service(void)
{
    if (setgroups(0, NULL) != 0 || setgid(SERVICE_USER) != 0 || setuid(SERVICE_USER) != 0)
        _exit(EXIT_FAILURE);
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* the change of user has cleared it */
}

static void run(const struct server *server, const char *command)
{
    child_free(bgclient_shell(server, command, 0));
}

/* As systemd does, this makes `data` a link to a directory that is the service's alone. */
static struct server *new_service(void)
{
    if (geteuid() != 0)
        skip_test("only root can run a server as another user.");
    struct server *server = server_new();
    char command[128];
    snprintf(command, sizeof command,
             "cd $2 && chmod 755 . && install -d -m 700 -o %d private && ln -s private data",
             SERVICE_USER);
    run(server, command);
    server->prepare = become_the_service;
    return server;
}

/* Runs the page's commands between its stop and its start, on our directory. */
static void restore(const struct server *server, const char *page)
{
    struct buf command = {0};
    buf_printf(&command,
               "sed -n '/^systemctl stop/,/^systemctl start/ { /^systemctl/d; s/\\\\-/-/g;"
               "  s|/var/lib/bgserver|data|g; p; }' %s | (cd $2 && sh -e)",
               page);
    run(server, command.data);
    buf_free(&command);
}

static void expect_restored_by(const char *page)
{
    struct server *server = new_service();
    server_launch(server, NULL);
    struct duel duel = duel_start(server->port);
    peer_ok(duel.x, "{'type':'move','room':'%s','move':'b2'}", duel.room);
    run(server, "$BUILD/bgserver --data $2/data --backup $2/copy.db");
    peer_ok(duel.o, "{'type':'move','room':'%s','move':'a1'}", duel.room);
    server_kill(server); /* which leaves a log beside the database */

    restore(server, page);
    server_launch(server, NULL);
    struct peer *again = peer_connect(server->port);
    peer_ok(again, "{'type':'resume','token':'%s'}", duel.o->token);
    assert_message(peer_await(again, "{'type':'state'}"), "{'move_count':1,'last':'b2'}");
    peer_close(again);
    peer_close(duel.x);
    peer_close(duel.o);
    server_finish(server);
}

TEST(the_service_opens_what_the_manual_restores)
{
    expect_restored_by("docs/operating.md");
}

TEST(the_service_opens_what_the_man_page_restores)
{
    expect_restored_by("packaging/man/bgserver.6");
}

TEST(a_file_that_is_still_roots_is_explained)
{
    struct server *home = new_service();
    run(home, "install -m 600 tests/fixtures/version_1.db $2/data/bgserver.db");
    struct child *server = child_start((struct child_options){
        .argv = WORDS("bgserver", "--listen", "127.0.0.1:0", "--data", home->data),
        .prepare = become_the_service});
    child_expect_exit(server, 1);
    assert_contains(child_errors(server),
                    "bgserver.db: it belongs to user 0, and the server runs as user 61234");
    child_free(server);
    server_finish(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_service_opens_what_the_manual_restores),
        cmocka_unit_test(the_service_opens_what_the_man_page_restores),
        cmocka_unit_test(a_file_that_is_still_roots_is_explained),
    };
    setenv("BUILD", "build", 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
