/* The real bgserver, on a free port of 127.0.0.1 and a temporary data directory.
 *
 *     struct server *server = server_start(WORDS("--grace", "1"));
 *     struct peer *ada = peer_login(server->port, "ada");
 *     ...
 *     peer_close(ada);
 *     server_finish(server);
 */
#ifndef TESTS_SUPPORT_SERVER_H
#define TESTS_SUPPORT_SERVER_H

#include "tests/support/child.h"

enum { SERVER_PATH_BYTES = 256 };

struct server {
    struct child *child; /* its log is child_errors; stays after it stops, until the next start */
    int port;
    int tls_port, web_port, web_tls_port, metrics_port; /* each with its flag, as 127.0.0.1:0 */
    char address[sizeof "127.0.0.1:65535"];
    char folder[SERVER_PATH_BYTES]; /* temporary, and free for a test's own files */
    char data[SERVER_PATH_BYTES + sizeof "/data"];
    void (*prepare)(void); /* as in child_options */
};

/* Waits until it listens. `flags` may be NULL. */
struct server *server_start(const char *const *flags);
/* Stops it if it runs, and removes its folder. */
void server_finish(struct server *server);

/* One that does not run yet. */
struct server *server_new(void);
/* Starts one that does not run, on the same directory and port as before. */
void server_launch(struct server *server, const char *const *flags);
/* Sends SIGTERM and asserts exit status 0, so that a sanitizer's report fails the test. */
void server_stop(struct server *server);
/* Sends SIGKILL, and asserts that nothing else had ended it. */
void server_kill(struct server *server);

/* Of one that runs: how many it has open, and a field of /proc/PID/status such as "VmHWM". */
size_t server_descriptors(const struct server *server);
int64_t server_status_kib(const struct server *server, const char *field);

#endif
