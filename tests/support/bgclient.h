/* The real bgclient, with its state kept in a folder of the test's. */
#ifndef TESTS_SUPPORT_BGCLIENT_H
#define TESTS_SUPPORT_BGCLIENT_H

#include "tests/support/server.h"

/* A round at one keyboard, from the menu on, which X wins; and what then stands in the output. */
#define BGCLIENT_ROUND "1\n\n1\n4\n2\n5\n3\n"
#define BGCLIENT_ROUND_WON "Congratulations"
#define BGCLIENT_NAME_PROMPT "name"
#define BGCLIENT_RECONNECTING "lost"
#define BGCLIENT_FULL_SCREEN "\x1b[?1049h"

struct bgclient_options {
    const char *folder;
    const char *const *argv;
    const char *setting; /* optional: as one of child_options.env */
    bool on_pty;         /* of 80 x 24, with TERM=xterm and a UTF-8 locale */
};

struct child *bgclient_start(struct bgclient_options options);
/* Pipes `input` to it, and waits for it to exit with that status. The child is for child_free. */
struct child *bgclient_run(const char *folder, const char *const *argv, const char *input,
                           int status);
/* The same for a shell's command, which has the server's address as $1 and its folder as $2. */
struct child *bgclient_shell(const struct server *server, const char *command, int status);
/* Waits for it to exit with status 1, and that on its standard error; then frees it. */
void bgclient_expect_complaint(struct child *child, const char *complaint);

/* Asserts that its pty echoes whole lines, and that each mode that it set has been reset. */
void assert_terminal_clean(const struct child *child);

#endif
