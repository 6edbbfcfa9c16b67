#include "tests/support/server.h"

#include <dirent.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>

#include "base/alloc.h"
#include "tests/support/test.h"

enum { MAX_WORDS = 48, OPEN_FOLDERS = 8 };

struct server *server_new(void)
{
    struct server *server = alloc_zeroed(1, sizeof *server);
    const char *temporary = getenv("TMPDIR");
    snprintf(server->folder, sizeof server->folder, "%s/bgserver-test-XXXXXX",
             temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(server->folder));
    snprintf(server->data, sizeof server->data, "%s/data", server->folder);
    snprintf(server->address, sizeof server->address, "127.0.0.1:0");
    return server;
}

static int await_port(struct server *server, const char *announcement)
{
    child_await(server->child, announcement);
    child_await(server->child, "127.0.0.1:");
    return (int)strtol(child_await(server->child, "\n"), NULL, 10);
}

static bool has_flag(const char *const *flags, const char *name)
{
    while (flags && *flags && strcmp(*flags, name) != 0)
        flags++;
    return flags && *flags;
}

void server_launch(struct server *server, const char *const *flags)
{
    const char *argv[MAX_WORDS + 1] = {"bgserver", "--listen", server->address, "--data",
                                       server->data};
    size_t count = 0;
    while (argv[count])
        count++;
    for (const char *const *flag = flags; flag && *flag; flag++) {
        if (count == MAX_WORDS)
            stop_test("too many flags");
        argv[count++] = *flag;
    }
    if (server->child)
        child_free(server->child);
    server->child = child_start((struct child_options){.argv = argv, .prepare = server->prepare});

    server->port = await_port(server, "listening on ");
    snprintf(server->address, sizeof server->address, "127.0.0.1:%u", (uint16_t)server->port);
    if (has_flag(flags, "--tls-listen"))
        server->tls_port = await_port(server, "tls listening on ");
    if (has_flag(flags, "--web"))
        server->web_port = await_port(server, "web listening on ");
    if (has_flag(flags, "--web-tls"))
        server->web_tls_port = await_port(server, "web-tls listening on ");
    if (has_flag(flags, "--metrics"))
        server->metrics_port = await_port(server, "metrics listening on ");
}

struct server *server_start(const char *const *flags)
{
    struct server *server = server_new();
    server_launch(server, flags);
    return server;
}

void server_stop(struct server *server)
{
    child_signal(server->child, SIGTERM);
    child_expect_exit(server->child, 0);
}

void server_kill(struct server *server)
{
    child_signal(server->child, SIGKILL);
    child_expect_exit(server->child, 128 + SIGKILL);
}

size_t server_descriptors(const struct server *server)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", server->child->pid);
    DIR *folder = opendir(path);
    if (!folder)
        stop_test("cannot list %s", path);
    size_t count = 0;
    for (struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

int64_t server_status_kib(const struct server *server, const char *field)
{
    char path[64], line[256];
    snprintf(path, sizeof path, "/proc/%d/status", server->child->pid);
    FILE *status = fopen(path, "r");
    if (!status)
        stop_test("cannot read %s", path);
    int64_t kib = -1;
    while (kib < 0 && fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            kib = strtoll(line + strlen(field) + strlen(":"), NULL, 10);
    fclose(status);
    assert_true(kib >= 0);
    return kib;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void server_finish(struct server *server)
{
    if (server->child && server->child->pid > 0)
        server_stop(server);
    if (server->child)
        child_free(server->child);
    assert_int_equal(nftw(server->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    free(server);
}
